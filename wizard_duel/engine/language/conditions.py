"""Every key of `when`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import eq
from typing import Annotated, Any, Literal, Optional, TypeVar

from pydantic import Field

from wizard_duel.engine.fields import (
    Count,
    Id,
    Length,
    Letters,
    ListName,
    Points,
    Share,
    StatusName,
    TypeName,
)
from wizard_duel.engine.language.keys import Key, Sparse, Wording, key_parts, made_of
from wizard_duel.engine.language.moments import WITH_WORD, Moment
from wizard_duel.engine.language.quantities import bounded, is_of_word, measure, noun, vowels_in
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.lexicon import themes_of
from wizard_duel.phrases import counted, listed

Test = Callable[[Situation, Any], bool]
Tests = tuple[tuple[Test, Any], ...]
SomeTest = TypeVar("SomeTest", bound=Test)
Habit = Literal["opening", "length", "letter"]
Amounts = dict[Id, Points]


@dataclass(frozen=True, eq=False)
class ConditionKey(Key):
    test: Test
    of_word: bool | Callable[[Any], bool]


CONDITIONS: dict[str, ConditionKey] = {}


def condition(
    says: Wording, examples: Sequence[Any], of_word: bool | Callable[[Any], bool] = True
) -> Callable[[SomeTest], SomeTest]:
    """Wording that is a function gets the value and the whole condition. A word's follows "Words"."""

    def register(test: SomeTest) -> SomeTest:
        key = ConditionKey(*key_parts(test, None), says, examples, test, of_word)
        CONDITIONS[key.name] = key
        return test

    return register


def _either(yes: str, no: str) -> Wording:
    return lambda wanted, _: yes if wanted else no


def _one_of(says: str) -> Wording:
    return lambda names, _: says.format(listed(names, "or"))


def _span(least: int | None, most: int | None, what: str) -> str:
    if least is None:
        return f"up to {counted(most, what)}" if most else f"no {what}s"
    if most is None:
        return f"{least} or more {what}s"
    return f"exactly {counted(most, what)}" if least == most else f"{least} to {most} {what}s"


_PARTS = [["S", "T"], ["E"], ["A", "E", "I", "O", "U"], ["RE", "ING"]]
_BOTH = [True, False]


@condition(lambda least, when: f"of {_span(least, when.max_length, 'letter')}", [5, 3])
def min_length(now: Situation, least: Length) -> bool:
    """The word has at least this many letters."""
    return len(now.word) >= least


@condition(lambda most, when: "" if when.min_length else f"of {_span(None, most, 'letter')}", [4, 6])
def max_length(now: Situation, most: Length) -> bool:
    """The word has at most this many letters."""
    return len(now.word) <= most


@condition(_either("of even length", "of odd length"), _BOTH)
def even_length(now: Situation, wanted: bool) -> bool:
    """The word has an even number of letters."""
    return (len(now.word) % 2 == 0) is wanted


@condition(
    lambda name, _: f"that have as many letters as there are {noun(name, 2)}", ["chant_letter", "charge"]
)
def length_is(now: Situation, name: Id) -> bool:
    """The word's length equals this quantity or counter."""
    return len(now.word) == measure(name, now)


@condition(_one_of("that start with {}"), _PARTS)
def starts_with(now: Situation, starts: tuple[Letters, ...]) -> bool:
    """The word starts with one of these."""
    return now.word.startswith(starts)


@condition(_one_of("that end in {}"), _PARTS)
def ends_with(now: Situation, endings: tuple[Letters, ...]) -> bool:
    """The word ends with one of these."""
    return now.word.endswith(endings)


@condition(_one_of("with {}"), _PARTS)
def holds(now: Situation, parts: tuple[Letters, ...]) -> bool:
    """The word holds one of these."""
    return any(map(now.word.count, parts))


@condition(_one_of("with no {}"), _PARTS)
def lacks(now: Situation, parts: tuple[Letters, ...]) -> bool:
    """The word holds none of these."""
    return not any(map(now.word.count, parts))


@condition(_either("with a double letter", "with no double letter"), _BOTH)
def doubled_letter(now: Situation, wanted: bool) -> bool:
    """The word has one letter twice in a row."""
    return any(map(eq, now.word, now.word[1:])) is wanted


@condition(_either("that repeat a letter", "that repeat no letter"), _BOTH)
def repeated_letter(now: Situation, wanted: bool) -> bool:
    """The word has some letter more than once, anywhere."""
    return (len(set(now.word)) < len(now.word)) is wanted


@condition(lambda least, when: f"with {_span(least, when.max_vowels, 'vowel')}", [2, 1])
def min_vowels(now: Situation, least: Count) -> bool:
    """The word has at least this many of A, E, I, O and U."""
    return vowels_in(now.word) >= least


@condition(lambda most, when: f"with {_span(None, most, 'vowel')}" if when.min_vowels is None else "", [2, 0])
def max_vowels(now: Situation, most: Count) -> bool:
    """The word has at most this many of A, E, I, O and U."""
    return vowels_in(now.word) <= most


@condition(
    _either("that start where the last word ended", "that don't start where the last word ended"), _BOTH
)
def chain(now: Situation, wanted: bool) -> bool:
    """The word starts with the last letter of its speller's previous word."""
    return now.previous_word.endswith(now.word[0]) is wanted


@condition(_either("that start as the last word did", "that start differently from the last word"), _BOTH)
def alliterates(now: Situation, wanted: bool) -> bool:
    """The word starts with the same letter as its speller's previous word."""
    return now.previous_word.startswith(now.word[0]) is wanted


@condition(_either("that are longer than the last word", "that are no longer than the last word"), _BOTH)
def longer(now: Situation, wanted: bool) -> bool:
    """The word is longer than its speller's previous word."""
    return (len(now.word) > len(now.previous_word)) is wanted


@condition(_either("that read the same backwards", "that read differently backwards"), _BOTH)
def palindrome(now: Situation, wanted: bool) -> bool:
    """The word reads the same backwards."""
    return (now.word == now.word[::-1]) is wanted


@condition(_either("that start and end with the same letter", "that start and end differently"), _BOTH)
def same_ends(now: Situation, wanted: bool) -> bool:
    """The word's first and last letters are the same."""
    return (now.word[0] == now.word[-1]) is wanted


@condition("that start with {} letters in alphabetical order", [3, 4])
def alphabetical(now: Situation, count: Length) -> bool:
    """The word's first so many letters are in alphabetical order."""
    start = list(now.word[:count])
    return len(start) == count and start == sorted(start)


@condition(_either("that use the whole bank", "that leave tiles in the bank"), _BOTH)
def whole_bank(now: Situation, wanted: bool) -> bool:
    """The word uses every tile of a full bank."""
    return now.whole_bank is wanted


@condition(_either("that you have not played before", "that you have played before"), _BOTH)
def new_word(now: Situation, wanted: bool) -> bool:
    """The speller's side has not played the word in this duel, or in this run of the Tower."""
    return (now.scene.has_played(now.speller, now.word) <= now.hanging) is wanted


@condition(_either("that are chanted", "that are cast, not chanted"), _BOTH)
def chanted(now: Situation, wanted: bool) -> bool:
    """The word is a chant. It is for `enemy_word`: one's own have moments of their own."""
    return now.chanted is wanted


@condition(_one_of("on the {} list"), [["animal"], ["food", "plant"]])
def in_list(now: Situation, names: tuple[ListName, ...]) -> bool:
    """The word is in one of these themes, or of the lists under `words.lists`."""
    return any(now.word in now.scene.word_list(name) for name in names)


@condition(_either("on any theme", "on no theme"), _BOTH)
def themed(now: Situation, wanted: bool) -> bool:
    """The word is in at least one of the themes."""
    return bool(themes_of(now.word)) is wanted


@condition("with your favourite {}", ["opening", "length", "letter"])
def habit(now: Situation, which: Habit) -> bool:
    """The word has the `opening` letter, `length` or `letter` that its side has used most in this run."""
    return False  # Binding puts the habit itself in this one's place, so that players can read it.


@condition(lambda types, _: WordTile(types=types).describe(), [["FIRE"], ["NEUTRAL", "WILD"]])
def tile_types(now: Situation, types: tuple[TypeName, ...]) -> bool:
    """The word uses a tile of one of these types."""
    return any(tile.type in types for tile in now.tiles)


@condition(
    lambda wanted, _: wanted.describe(),
    [{"place": 3}, {"place": -1, "letters": ["S", "E"]}, {"typed": True}, {"min_value": 2}, {"curse": "rot"}],
)
def tile(now: Situation, wanted: WordTile) -> bool:
    """The word has a tile like this, by `place`, `letters`, `types`, `typed`, `curse` and `min_value`.
    In a letter type it means the tile itself."""
    return bool(wanted.matches(now))


@condition("[you are|it is] below {}% health", [50, 100], of_word=False)
def health_below(now: Situation, share: Share) -> bool:
    """One's own health is below this percentage."""
    return now.owner.health * 100 < share * now.owner.max_health


@condition("[the enemy is|you are] below {}% health", [50, 100], of_word=False)
def enemy_health_below(now: Situation, share: Share) -> bool:
    """The enemy's health is below this percentage."""
    return now.enemy.health * 100 < share * now.enemy.max_health


@condition(
    _either("[the enemy is|you are] poisoned", "[the enemy is|you are] not poisoned"), _BOTH, of_word=False
)
def enemy_poisoned(now: Situation, wanted: bool) -> bool:
    """The enemy is poisoned."""
    return (now.enemy.poison > 0) is wanted


@condition(
    _either("[the enemy is|you are] chanting", "[the enemy is|you are] not chanting"), _BOTH, of_word=False
)
def enemy_chanting(now: Situation, wanted: bool) -> bool:
    """The enemy has a chant hanging."""
    return (now.enemy.chant is not None) is wanted


@condition(_either("the round is even", "the round is odd"), _BOTH, of_word=False)
def even_round(now: Situation, wanted: bool) -> bool:
    """The round's number is even."""
    return (now.scene.round % 2 == 0) is wanted


@condition("[you have|it has] {}", ["weakness", "shield"], of_word=False)
def status(now: Situation, name: StatusName) -> bool:
    """One has this status."""
    return name in now.owner.statuses


@condition("[the enemy has|you have] {}", ["weakness", "shield"], of_word=False)
def enemy_status(now: Situation, name: StatusName) -> bool:
    """The enemy has this status."""
    return name in now.enemy.statuses


@condition("", [2, 1], of_word=False)
def phase(now: Situation, number: Annotated[int, Field(ge=1, le=9)]) -> bool:
    """One is in this phase. A duel starts in phase 1, and rules of other phases are not shown."""
    return now.owner.phase == number


def _bounds(bound: str) -> Wording:
    return lambda amounts, _: " and ".join(bounded(name, bound, count) for name, count in amounts.items())


def _any_of_word(amounts: Amounts) -> bool:
    return any(map(is_of_word, amounts))


@condition(_bounds("at least"), [{"shield": 5}, {"consonant": 3}, {"charge": 2}], _any_of_word)
def at_least(now: Situation, amounts: Amounts) -> bool:
    """Each of these quantities or counters is at least so much."""
    return all(measure(name, now) >= amount for name, amount in amounts.items())


@condition(_bounds("at most"), [{"spark": 0}, {"tile_left": 5}, {"charge": 1}], _any_of_word)
def at_most(now: Situation, amounts: Amounts) -> bool:
    """Each of these quantities or counters is at most so much."""
    return all(measure(name, now) <= amount for name, amount in amounts.items())


def _joined(joiner: str) -> Wording:
    def describe(parts: Sequence["Condition"], when: "Condition") -> str:
        of_word = any(part.needs_word for part in parts)
        return f"{',' * (len(parts) > 2)} {joiner} ".join(part.describe(of_word) for part in parts)

    return describe


def _need_word(parts: Sequence["Condition"]) -> bool:
    return any(part.needs_word for part in parts)


_PAIRS = [[{"max_length": 4}, {"holds": ["S"]}], [{"health_below": 50}, {"enemy_chanting": True}]]


@condition(_joined("or"), _PAIRS, _need_word)
def any_(now: Situation, parts: tuple["Condition", ...]) -> bool:
    """At least one of these conditions holds."""
    return any(part.met(now) for part in parts)


@condition(_joined("and"), _PAIRS, _need_word)
def all_(now: Situation, parts: tuple["Condition", ...]) -> bool:
    """All of these conditions hold."""
    return all(part.met(now) for part in parts)


_OPPOSITES = {
    "that start with": "that don't start with",
    "that end": "that don't end",
    "with a": "without a",
    "on the": "not on the",
}


def _negated(part: "Condition", _: object) -> str:
    text = part.describe(part.needs_word)
    if not part.needs_word:
        return f"it is not so that {text}"
    if len(part.given) == 1:
        for opening, opposite in _OPPOSITES.items():
            if text.startswith(opening):
                return opposite + text.removeprefix(opening)
    return f"other than those {text}"


@condition(_negated, [{"starts_with": ["S"]}, {"health_below": 50}], lambda part: part.needs_word)
def not_(now: Situation, part: Optional["Condition"]) -> bool:
    """This condition does not hold."""
    return part is None or not part.met(now)


_EVENT = Key("event", Moment, "word", "The moment at which the rest is checked.", "", ())


@made_of([_EVENT, *CONDITIONS.values()])
class Condition(Sparse):
    """When effects apply. Everything given must hold."""

    def __init__(self, event: Moment = "word", **values: Any) -> None:
        super().__init__(event=event, **values)

    def __post_init__(self) -> None:
        for least, most in (("min_length", "max_length"), ("min_vowels", "max_vowels")):
            if self.given.get(least, 0) > self.given.get(most, 12):
                raise ValueError(f"{least} is above {most}, so no word can match")
        if any(part.event != "word" for part in self.parts):
            raise ValueError("event belongs at the top of when, not inside any, all or not")
        if any(part.habit for part in self.parts):
            raise ValueError("habit belongs at the top of when, not inside any, all or not")
        if self.needs_word and not self.has_word and self.event != "set_off":
            raise ValueError(f"{min(self._keys(True))} can't be checked at event {self.event}")
        if self.event == "health_crossed" and not self.health_below:
            raise ValueError("event health_crossed needs health_below, the share to drop past")

    @property
    def has_word(self) -> bool:
        return self.event in WITH_WORD

    @property
    def needs_word(self) -> bool:
        return bool(self.word_tests)

    @property
    def parts(self) -> Iterator["Condition"]:
        """The conditions inside it, at any depth."""
        for part in filter(None, (*self.any, *self.all, getattr(self, "not"))):
            yield part
            yield from part.parts

    @cached_property
    def word_tests(self) -> Tests:
        return tuple((CONDITIONS[name].test, self.given[name]) for name in self._keys(True))

    @cached_property
    def duel_tests(self) -> Tests:
        """These come out the same for every word, so they are asked once a turn."""
        return tuple((CONDITIONS[name].test, self.given[name]) for name in self._keys(False))

    def met(self, now: Situation) -> bool:
        return passes(self.duel_tests, now) and passes(self.word_tests, now)

    def phrases(self, of_word: bool) -> list[str]:
        """Its clauses about the word, or those about the duel."""
        sayings = ((CONDITIONS[name].says, self.given[name]) for name in self._keys(of_word))
        phrases = [says(value, self) if callable(says) else says.format(value) for says, value in sayings]
        return _merged([phrase for phrase in phrases if phrase])

    def describe(self, after_words: bool) -> str:
        """All of it, to follow "words" or else "while"."""
        of_duel = " and ".join(self.phrases(False))
        return " ".join(
            filter(None, [*self.phrases(True), f"while {of_duel}" if of_duel and after_words else of_duel])
        )

    def _keys(self, of_word: bool) -> list[str]:
        keys = ((CONDITIONS[name], value) for name, value in self.given.items() if name != "event")
        return [
            key.name
            for key, value in keys
            if (key.of_word(value) if callable(key.of_word) else key.of_word) is of_word
        ]


def passes(tests: Tests, now: Situation) -> bool:
    for test, value in tests:  # noqa: SIM110 (a generator doubles this hot loop's cost)
        if not test(now, value):
            return False
    return True


def _merged(phrases: list[str]) -> list[str]:
    """Joins clauses that open alike: "with a double letter and no E"."""
    openings = ("of ", "on ", "with ", "that ")
    merged = []
    for opening in openings:
        if alike := [phrase.removeprefix(opening) for phrase in phrases if phrase.startswith(opening)]:
            merged.append(opening + listed(alike))
    return merged + [phrase for phrase in phrases if not phrase.startswith(openings)]
