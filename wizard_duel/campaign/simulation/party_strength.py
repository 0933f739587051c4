"""What a party's belongings do for its words, by the engine's own previews against a practice opponent."""

from bisect import bisect
from dataclasses import replace
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from wizard_duel.ai.player import choose_move
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer, worth_of
from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.dealing.refill import letters_from_words
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Damaged
from wizard_duel.engine.fields import MAX_BANK_SIZE, MAX_HEALTH, NEUTRAL
from wizard_duel.engine.specs import PATTERN, AiSpec, Entrant, WizardSpec
from wizard_duel.engine.threats import Threat

GOLD = 0.0022
"""What a piece of gold is worth, as the logarithm of a party's strength."""

_BANKS, _WORDS_A_BANK = 8, 6
_BLOW = 16
_MOST_PARRIED = 0.6
_TRUST_IN_A_CHANT = 0.4
_PATTERN = tuple(Threat((word,), _BLOW) for word in ("THUMP", "BATTER", "CLOUT", "STRIKE"))
_BANKS_IN_A_TRIAL = 30
_DUELS, _DUEL_HEALTH, _DUEL_GOLD = 6, 150, 40
_DUELS_TO_SPEND_GOLD = 8
# Duels differ by about this much through luck alone. All trials share a baseline, so it gets more of them.
_NOISE, _BASELINES = 0.08, 4


class SampleBank(NamedTuple):
    letters: str
    rolls: tuple[float, ...]
    """One for each letter, from 0 to 1, which decides its type. All builds are tried on the same luck."""
    words: tuple[str, ...]


class PartyStrength:
    """Strengths are logarithms, so that what multiplies a party's hits adds to its strength."""

    def __init__(self, content: Content, stand_in: AiSpec, seed: int, banks: int = _BANKS) -> None:
        self._content, self._seed, self._count = content, seed, banks
        self._ai = replace(
            stand_in, look_ahead=0, words_considered=min(stand_in.words_considered, _WORDS_A_BANK)
        )
        self._banks: dict[int, list[SampleBank]] = {}

    def previewed(self, party: Party) -> float:
        """How much the hero's best word in each of some banks does, with the party's relics."""
        hero = party.hero
        entrant = Entrant(
            hero.id, hero.wizard, pack=replace(party.pack, potions=()), health=hero.max_health * 2 // 3
        )
        duel = self._duel(entrant, MAX_HEALTH, 0)
        if duel.over:
            return 0.0 if duel.winner != "a" else log(MAX_HEALTH)
        size = min(duel.rules_of("a1").bank_size, MAX_BANK_SIZE)
        duel.state.turn += 2  # Past the first turn's half damage.
        best = [option for bank in self._banks_of(size) if (option := self._best_of(duel, bank))]
        impacts = [option.outcome.impact for option in best]
        parried = sum(each.shield + each.heal + min(each.drain, _BLOW) - each.self_damage for each in impacts)
        dealt = sum(option.worth for option in best) - parried
        return _strength(dealt / self._count, max(_BLOW - parried / self._count, _BLOW * (1 - _MOST_PARRIED)))

    def fought(self, party: Party, series: int = 0) -> float:
        """The same from whole duels, which also show what grows, changes tiles or makes money."""
        hero, pack, dealt, taken, turns, gold = party.hero, party.pack, 0, 0, 0, 0
        for number in range(_DUELS):
            health = hero.max_health * (2 + number % 3) // 4
            entrant = Entrant(hero.id, hero.wizard, pack=replace(pack, gold=_DUEL_GOLD), health=health)
            duel = self._duel(entrant, _DUEL_HEALTH, series * _DUELS + number)
            while not duel.over:
                duel.play(choose_move(duel, self._ai))
            blows = (each for each in duel.events if isinstance(each, Damaged) and each.seat == "b1")
            dealt += sum(each.amount + each.overkill for each in blows)
            taken += health - duel.wizards["a1"].health
            turns += duel.wizards["a1"].turns
            pack = duel.pack("a")
            gold += pack.gold - _DUEL_GOLD
        turns = max(turns, 1)
        income = GOLD * gold / _DUELS * _DUELS_TO_SPEND_GOLD
        return _strength(dealt / turns, max(_BLOW / 2 + taken / turns, _BLOW * (1 - _MOST_PARRIED))) + income

    def _duel(self, entrant: Entrant, health: int, seed: int) -> Duel:
        partner = Entrant("partner", WizardSpec(health, "Partner", pattern=_PATTERN), PATTERN)
        return Duel.start(self._content.setup([entrant], [partner]), seed)

    def _best_of(self, duel: Duel, bank: SampleBank) -> ScoredWord | None:
        wizard = duel.actor.spec
        names, odds = wizard.type_odds
        faces = []
        for letter, roll in zip(bank.letters, bank.rolls, strict=True):
            engraved = wizard.engravings[letter].type if letter in wizard.engravings else None
            faces.append((letter, engraved or names[bisect(odds, roll * odds[-1])]))
        duel.stack_bank("a1", faces)
        scorer, sealed = WordScorer(duel, duel.enemies[0]), set(duel.actor.bank.forbidden)
        words = [word for word in bank.words if sealed.isdisjoint(word)]
        if not words:
            return None
        cast = max(map(scorer.cast, words), key=worth_of)
        chant = scorer.chant(cast.outcome.word, _TRUST_IN_A_CHANT)
        return chant if duel.must_chant else max(cast, chant, key=worth_of)

    def _banks_of(self, size: int) -> list[SampleBank]:
        if size not in self._banks:
            self._banks[size] = [
                self._bank(size, Random(f"{self._seed} {each}")) for each in range(self._count)
            ]
        return self._banks[size]

    def _bank(self, size: int, luck: Random) -> SampleBank:
        lexicon, ai = self._content.words.lexicon, self._ai
        letters = "".join(
            letters_from_words("", size, lexicon.common, self._content.rules.letter_frequencies, luck)
        )
        found = lexicon.find(letters, ai.vocabulary, ai.max_word_length).tolist()
        words = luck.sample(found, min(len(found), ai.words_considered))
        return SampleBank(
            letters,
            tuple(luck.random() for _ in letters),
            tuple(lexicon.common.words[each] for each in words),
        )


class RelicTrials:
    """What each relic is worth beyond what a preview shows, found once by trying it in whole duels."""

    def __init__(self, content: Content, stand_in: AiSpec) -> None:
        self._strength = PartyStrength(content, stand_in, 0, _BANKS_IN_A_TRIAL)
        self._plain: dict[frozenset[str], tuple[Party, float]] = {}
        self._found: dict[str, float] = {}

    def unseen_worth(self, relic: Relic) -> float:
        if relic.id not in self._found:
            party, without = self._plain_party(relic.spec.needs)
            gain = self._unseen(replace(party, pack=Belongings((Relic(relic.id, relic.spec),)))) - without
            self._found[relic.id] = gain - max(min(gain, _NOISE), -_NOISE)
        return self._found[relic.id]

    def _plain_party(self, types: frozenset[str]) -> tuple[Party, float]:
        if types not in self._plain:
            weights = {NEUTRAL: 80.0} | {name: 20 / len(types) for name in sorted(types)}
            party = Party(
                (PartyMember("plain", WizardSpec(200, "Plain", letter_weights=weights), 200),), Belongings()
            )
            self._plain[types] = party, self._unseen(party, _BASELINES)
        return self._plain[types]

    def _unseen(self, party: Party, series: int = 1) -> float:
        return fmean(self._strength.fought(party, each) for each in range(series)) - self._strength.previewed(
            party
        )


def _strength(dealt: float, taken: float) -> float:
    return log(max(dealt, 1) / taken)
