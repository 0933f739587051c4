"""How a monster picks its next threat, and a word that its target can shatter, but not with its best hit."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from random import Random
from typing import NamedTuple

from wizard_duel.engine.chant import GONE, tiles_to_shatter
from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.language.situation import RuleOrigin, Situation
from wizard_duel.engine.moves import tile_picker_for
from wizard_duel.engine.resolving.word_resolver import WordResolver, resolve_chant
from wizard_duel.engine.state import State
from wizard_duel.engine.threats import Threat
from wizard_duel.engine.tiles import letters_of
from wizard_duel.engine.wizard import Wizard

# The hardest hit is nearly always among this many of the words with the most plain power.
_HITS_WEIGHED = 8
_QUOTES_TRIED = 20
# At most this share of the bank's longest words should shatter a deadly threat, or it falls by accident.
_SHARE_OF_LONGEST, _LONGEST_WORDS = 0.25, 20


class ThreatOpenness(NamedTuple):
    open: bool
    """An everyday word in the target's bank would shatter it without sparks."""
    to_best_hit: bool
    """The hardest-hitting of the bank's everyday words would."""


def next_threat(state: State, monster: Wizard) -> int:
    """The place in its pattern of the next threat whose condition holds."""
    pattern = monster.spec.pattern
    now = Situation(
        state, monster, most_hurt(state.enemies_of(monster)), origin=RuleOrigin("threat", "", monster.seat)
    )
    places = [(monster.step + ahead) % len(pattern) for ahead in range(len(pattern))]
    return next((place for place in places if pattern[place].when.met(now)), places[0])


def threat_damage(state: State, monster: Wizard, place: int) -> int | None:
    """What that threat of its pattern would deal as the duel stands. None while it has no chant to go by."""
    if monster.chant is None:
        return None
    following = replace(monster.chant, threat=place, standing=monster.chant.word)
    return resolve_chant(state, monster, following).impact.damage


def choose_word(state: State, monster: Wizard, target: Wizard, threat: Threat, rng: Random) -> str:
    words = _candidates(state, monster, target, threat, rng)
    if target.spec.is_monster or len(words) == 1:
        return words[0]
    answers = _CounterWords(state, target, monster, _HITS_WEIGHED)
    percent = rules_of(state, monster).shatter_percent
    leave_open = rng.random() < state.setup.rules.answer_chance
    if threat.deadly:
        return min(
            words,
            key=lambda word: answers.rank_as_deadly(
                word, tiles_to_shatter(len(word), percent) - target.sparks
            ),
        )

    def rank(word: str) -> tuple[bool, bool]:
        openness = answers.openness_of(word, tiles_to_shatter(len(word), percent))
        return openness.to_best_hit, openness.open is not leave_open

    return min(words, key=rank)


def openness(state: State, monster: Wizard) -> ThreatOpenness:
    """How its hanging chant stands against its target's bank."""
    chant = monster.chant
    assert chant is not None
    answers = _CounterWords(state, state.wizards[chant.target], monster)
    return answers.openness_of(chant.standing.replace(GONE, ""), chant.needed)


def _candidates(state: State, monster: Wizard, target: Wizard, threat: Threat, rng: Random) -> list[str]:
    words: Sequence[str] = threat.words
    if threat.quotes:
        said = filter(state.setup.lexicon.is_common, state.words_of(target.side))
        words = nlargest(_QUOTES_TRIED, dict.fromkeys(said), key=len) or words
    fresh = [word for word in words if word not in monster.words[-2:]] or list(words)
    rng.shuffle(fresh)
    return fresh


class _CounterWords:
    """The everyday words in a wizard's bank, as letters to knock out of a monster's chant."""

    def __init__(self, state: State, wizard: Wizard, monster: Wizard, weighed: int | None = None) -> None:
        lexicon, bank = state.setup.lexicon, wizard.bank
        self._index = index = lexicon.common
        found = lexicon.find(letters_of(bank.usable), "everyday", without=bank.forbidden).tolist()
        self._needs = [index.needs[each] for each in found]
        words = [index.words[each] for each in found]
        self._longest = nlargest(_LONGEST_WORDS, self._needs, key=int.bit_count)
        if weighed:
            words = nlargest(weighed, nlargest(3 * weighed, words, key=len), key=state.power_of)
        resolver, picker = WordResolver(state, wizard, monster), tile_picker_for(state, wizard)

        def hit(word: str) -> int:
            return resolver.resolve("cast", word, picker.spell(word) or (), sparks=0).impact.damage

        self._best = index.needs_of(max(words, key=hit, default=""))

    def rank_as_deadly(self, letters: str, needed: int) -> tuple[bool, bool, float, int]:
        """Lowest for a chant that many words shatter, but few of the longest, and not the best hit."""
        chant = self._index.needs_of(letters)
        answers, longest, best = (
            sum((word & chant).bit_count() >= needed for word in words)
            for words in (self._needs, self._longest, [self._best])
        )
        return not answers, bool(best), max(longest, _SHARE_OF_LONGEST * len(self._longest)), -answers

    def openness_of(self, letters: str, needed: int) -> ThreatOpenness:
        chant = self._index.needs_of(letters)
        is_open = any((word & chant).bit_count() >= needed for word in self._needs)
        return ThreatOpenness(is_open, (self._best & chant).bit_count() >= needed)
