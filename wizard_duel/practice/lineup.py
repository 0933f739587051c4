"""Chooses an adventure's words, its place and its enemies, and shares the words out among them."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from random import Random
from typing import TypeVar

from wizard_duel.content.schema.campaign import PlaceSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.practice import PracticeSpec
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.practice.letters import as_tiles
from wizard_duel.practice.results import PupilResults
from wizard_duel.practice.spelling_list import ListWord, SpellingList

T = TypeVar("T")

# Shorter words are not checked against names, since nearly every name holds one, such as THE.
_SHORTEST_GIVEN_AWAY = 4


@dataclass(eq=False)
class PracticeWord:
    word: ListWord
    source: SpellingList
    clue: str | None = None
    """Looked up when the word is first asked."""
    tries: int = 0
    right_first_time: bool = False


@dataclass(eq=False)
class PracticeFoe:
    spec: WizardSpec
    words: deque[PracticeWord]
    """Those that it has still to ask for."""
    is_boss: bool = False
    flawless: bool = True


def chosen_words(
    spec: PracticeSpec,
    own: SpellingList,
    others: Sequence[SpellingList],
    results: PupilResults,
    today: date,
    rng: Random,
) -> list[PracticeWord]:
    """The words that need practice most come first, in case the lesson ends before the adventure does."""
    earlier = results.of(own.id)

    def need(word: ListWord) -> tuple[bool, date, bool]:
        result = earlier.of(word.spelling)
        return not result.is_due(today), result.last_day or date.min, result.known

    words = sorted(rng.sample(own.words, len(own.words)), key=need)[: spec.most_words]
    due = []
    for other in others:
        if other.id != own.id and other.language == own.language and (past := results.of(other.id)).words:
            due += [PracticeWord(each, other) for each in other.words if past.of(each.spelling).is_due(today)]
    chosen = [PracticeWord(each, own) for each in words]
    for review in rng.sample(due, min(len(due), spec.review_words)):
        chosen.insert(rng.randint(1, len(chosen)), review)
    return chosen


def chosen_foes(
    content: Content, words: Sequence[PracticeWord], rng: Random
) -> tuple[PlaceSpec, list[PracticeFoe]]:
    """Monsters of one place, the elite ones later, and then one of its bosses."""
    spec = content.practice
    asked = [tiles for each in words if len(tiles := as_tiles(each.word.spelling)) >= _SHORTEST_GIVEN_AWAY]
    (_, place_id), place = rng.choice(
        _without_answers(content.campaign.places.items(), lambda each: each[1].name, asked)
    )
    residents = (each for each in content.monsters.values() if each.act == place_id and not each.minion)
    candidates = _without_answers(residents, lambda each: each.name, asked)
    before_boss = max(len(words) - spec.boss_words, 0)
    count = min(ceil(before_boss / spec.words_per_monster), spec.most_monsters, len(candidates))
    monsters = sorted(rng.sample(candidates, count), key=lambda each: each.elite)
    foes, start = [], 0
    for number, monster in enumerate(monsters, 1):
        end = before_boss * number // count
        foes.append(PracticeFoe(monster, deque(words[start:end])))
        start = end
    boss = rng.choice(_without_answers(place.bosses.values(), lambda each: each.name, asked))
    return place, [*foes, PracticeFoe(boss, deque(words[start:]), is_boss=True)]


def _without_answers(choices: Iterable[T], name_of: Callable[[T], str], answers: Sequence[str]) -> list[T]:
    """Those whose names hold the fewest of the words, since a name stays in view."""
    counted = [(sum(word in as_tiles(name_of(each)) for word in answers), each) for each in choices]
    fewest = min((count for count, _ in counted), default=0)
    return [each for count, each in counted if count == fewest]
