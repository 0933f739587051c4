"""Previews a party's best words in the same few banks, against a practice opponent."""

from bisect import bisect
from collections.abc import Sequence
from math import log, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wizard_duel.campaign.simulation.duel_player import DuelPlayer
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.dealing.listed_words import dealable
from wizard_duel.engine.dealing.refill import letters_from_words
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fields import MAX_BANK_SIZE, MAX_HEALTH, NEUTRAL
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.moves import tile_picker_for
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.word_resolver import WordResolver
from wizard_duel.engine.specs import PATTERN, Entrant, WizardSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.engine.tiles import Tile

BLOW = 16
"""The damage of each of the practice opponent's threats."""
_USUAL_ROW = Trait("Usual Row", Effects(power=15, damage_percent=200))
PRACTICE_HERO = WizardSpec(200, "Plain", letter_weights={NEUTRAL: 100}, traits=(_USUAL_ROW,))
"""It has a usual row's power and percentage. On a bare hero, a relic that adds to them looks too good."""

_PATTERN = tuple(Threat((word,), BLOW) for word in ("CLOUT", "BATTER", "THUMP", "STRIKE"))
_LAST_WORD = "RIVER"
_BANKS, _MOST_WORDS, _WORDS_TRIED, _FIRST_TILES = 8, 60, 2, 8
# The share of a chant's damage that lands, and the share of turns on which a chant is an option.
_TRUST_IN_A_CHANT, _TURNS_TO_CHANT = 0.55, 0.3
# A wizard who must chant can't shatter, so takes about twice the blows, and loses many chants.
_TRUST_IN_A_FORCED_CHANT = 0.22
_POISON_TURNS = 1.5
# The share of refills that have room for a word of an attracted list.
_ATTRACTED = 0.75


class TurnOutput(NamedTuple):
    """What a party's average turn does."""

    hit: float = 0
    other_damage: float = 0
    health_saved: float = 0


class _Bank(NamedTuple):
    letters: str
    rolls: tuple[float, ...]
    """One for each letter, from 0 to 1, which decides its type. All parties are tried on the same luck."""
    words: tuple[str, ...]
    """Those that the stand-in notices."""
    noticed: float
    """Their share of all that it could play."""


def practice_duel(content: Content, entrant: Entrant, health: int = MAX_HEALTH, seed: int = 0) -> Duel:
    partner = Entrant("partner", WizardSpec(health, "Partner", pattern=_PATTERN), PATTERN)
    return Duel.start(content.setup([entrant], [partner]), seed)


class SampleBanks:
    """Measures once what each relic adds to each word, and tries a row on the words that gain most."""

    def __init__(self, content: Content, player: DuelPlayer) -> None:
        self._content, self._player = content, player
        self._banks: dict[int, list[_Bank]] = {}
        self._likings: dict[str, _WordDamages] = {}
        self._plain = _WordDamages(self._mid_duel(PRACTICE_HERO, Belongings()))

    def learn(self, relic: Relic) -> None:
        """Measures what the relic adds to each word. Until then it does not affect the choice of words."""
        self._likings[relic.id] = _WordDamages(self._mid_duel(PRACTICE_HERO, Belongings((relic,))))

    def output(self, wizard: WizardSpec, pack: Belongings) -> TurnOutput:
        duel = self._mid_duel(wizard, pack)
        if duel.over:
            return TurnOutput(MAX_HEALTH * (duel.winner == "a"))
        rules = duel.rules_of("a1")
        banks = self._banks_of(min(rules.bank_size, MAX_BANK_SIZE))
        likings = [self._likings[relic.id] for relic in pack.relics if relic.id in self._likings]
        # A stand-in that seldom notices a listed word is tried on fewer of them.
        turns, step = [], 1 if fmean(bank.noticed for bank in banks) > 1 / 2 else 2
        for number, bank in enumerate(banks):
            plain = self._plain.of(bank.words)
            liked = sum((each.of(bank.words) - plain for each in likings), start=plain)
            turn = self._best_turn(
                duel, rules, bank, [bank.words[at] for at in liked.argsort()[-_WORDS_TRIED:]]
            )
            if rules.attracts and number % step == 0:
                listed = self._listed_turn(
                    duel, rules, bank, rules.attracts[number // step % len(rules.attracts)]
                )
                share = min(_ATTRACTED * bank.noticed * step, 1) * (listed.hit > turn.hit)
                turn = TurnOutput(*(old + share * (new - old) for old, new in zip(turn, listed, strict=True)))
            turns.append(turn)
        hits, others, saved = zip(*turns, strict=True)
        # Much of a rare huge hit is wasted on an enemy that a smaller one would have beaten.
        hit = fmean(map(sqrt, hits)) ** 2
        return TurnOutput(hit, fmean(others), fmean(saved))

    def _mid_duel(self, wizard: WizardSpec, pack: Belongings) -> Duel:
        duel = practice_duel(self._content, Entrant("hero", wizard, pack=pack, health=wizard.health * 2 // 3))
        duel.state.turn += 2  # Past the first turn's half damage.
        duel.wizards["a1"].words += (_LAST_WORD,)
        if self._player.ignores == "shatter":
            duel.wizards["b1"].chant = None
        return duel

    def _listed_turn(self, duel: Duel, rules: EffectiveRules, bank: _Bank, name: str) -> TurnOutput:
        """With a word of an attracted list dealt into the bank."""
        setup, longest = duel.setup, min(len(bank.letters) - 2, self._player.ai.max_word_length)
        listed = dealable(setup.word_list(name), setup.lexicon, name in setup.words.lists)
        word = listed[int(bank.rolls[0] * len(listed))] if listed else ""
        if not 0 < len(word) <= longest:
            return TurnOutput()
        return self._best_turn(duel, rules, bank._replace(letters=word + bank.letters[len(word) :]), [word])

    def _best_turn(self, duel: Duel, rules: EffectiveRules, bank: _Bank, words: Sequence[str]) -> TurnOutput:
        state, actor = duel.state, duel.actor
        names, odds = actor.spec.type_odds
        faces = []
        for letter, roll in zip(bank.letters, bank.rolls, strict=False):
            engraved = actor.spec.engravings[letter].type if letter in actor.spec.engravings else None
            faces.append((letter, engraved or names[bisect(odds, roll * odds[-1])]))
        duel.stack_bank("a1", faces)
        resolver, speller = WordResolver(state, actor, duel.enemies[0]), tile_picker_for(state, actor)
        casts = [resolver.resolve("cast", word, tiles) for word in words if (tiles := speller.spell(word))]
        if not casts:
            return TurnOutput()
        cast = max(casts, key=lambda each: each.impact.damage)
        if self._player.ignores == "chant":
            return TurnOutput() if rules.must_chant else _output_of(cast.impact)
        traits = duel.setup.loadouts["a1"].at
        if not rules.must_chant and traits.get("chant") == traits.get("shatter" if cast.shatters else "cast"):
            chanted = cast.impact.damage * rules.chant_multiplier
        else:
            chant = resolver.resolve("chant", cast.word, cast.tiles).impact
            if rules.must_chant:
                return _output_of(chant)._replace(hit=_TRUST_IN_A_FORCED_CHANT * chant.damage)
            chanted = chant.damage
        # A geometric mean, since guards and phases waste much of a chant that is far larger than a cast.
        gain = max(_TRUST_IN_A_CHANT * chanted / max(cast.impact.damage, 1), 1) ** _TURNS_TO_CHANT
        return _output_of(cast.impact)._replace(hit=cast.impact.damage * gain)

    def _banks_of(self, size: int) -> list[_Bank]:
        if size not in self._banks:
            self._banks[size] = [self._bank(size, number) for number in range(_BANKS)]
        return self._banks[size]

    def _bank(self, size: int, number: int) -> _Bank:
        """A larger bank includes the letters of a smaller one, so that chance can't hide a tile's worth."""
        lexicon, ai, luck = self._content.words.lexicon, self._player.ai, Random(f"bank {number}")
        rolls, letters = tuple(luck.random() for _ in range(MAX_BANK_SIZE)), ""
        while len(letters) < size:
            room, frequencies = 2 if letters else _FIRST_TILES, self._content.rules.letter_frequencies
            letters += "".join(letters_from_words(letters, room, lexicon.common, frequencies, luck))
        found = lexicon.find(letters[:size], ai.vocabulary, ai.max_word_length).tolist()
        seen = sorted(found, key=lambda at: Random(at * _BANKS + number).random())[: ai.words_considered]
        words = [lexicon.common.words[at] for at in seen]
        # If there are too many words, the long ones are kept, since they are few and hit hardest.
        longest = sorted(words, key=len, reverse=True)[: _MOST_WORDS // 3]
        kept = tuple(dict.fromkeys(longest + words))[:_MOST_WORDS]
        return _Bank(letters[:size], rolls, kept, len(seen) / max(len(found), 1))


class _WordDamages:
    """The logarithm of each word's damage in one duel, spelled with plain tiles."""

    def __init__(self, duel: Duel) -> None:
        self._resolver = WordResolver(duel.state, duel.wizards["a1"], duel.wizards["b1"])
        self._values = duel.setup.rules.letter_values
        self._words: dict[str, float] = {}
        self._banks: dict[tuple[str, ...], NDArray[np.float64]] = {}

    def of(self, words: tuple[str, ...]) -> NDArray[np.float64]:
        if words not in self._banks:
            self._banks[words] = np.array([self._of_word(word) for word in words])
        return self._banks[words]

    def _of_word(self, word: str) -> float:
        if word not in self._words:
            tiles = tuple(Tile(-at, letter, self._values[letter], NEUTRAL) for at, letter in enumerate(word))
            self._words[word] = log(max(self._resolver.resolve("cast", word, tiles).impact.damage, 1))
        return self._words[word]


def _output_of(impact: Impact) -> TurnOutput:
    if not impact.changes:
        return TurnOutput(impact.damage)
    saved = min(impact.shield + impact.heal + impact.drain, 3 * BLOW) - impact.self_damage
    return TurnOutput(impact.damage, impact.storm + _POISON_TURNS * impact.poison, saved)
