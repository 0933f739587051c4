"""Every key of `when`, and the three that combine the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Optional

# Each module registers its keys as it is imported.
from wizard_duel.engine.language import duel_conditions, word_conditions  # noqa: F401
from wizard_duel.engine.language.condition_keys import CONDITIONS, Tests, condition, passes
from wizard_duel.engine.language.keys import KeyDefinition, SparseSpec, Wording, made_of
from wizard_duel.engine.language.moments import WITH_WORD, Moment
from wizard_duel.engine.language.situation import Situation
from wizard_duel.phrases import listed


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
    # A word that had the tile which a rule asks for does not come to lack it by being countered.
    whole = now if now.tiles is now.spelled else replace(now, tiles=now.spelled)
    return part is None or not part.met(whole)


_EVENT = KeyDefinition("event", Moment, "word", "The moment at which the rest is checked.", "", ())


@made_of([_EVENT, *CONDITIONS.values()])
class Condition(SparseSpec):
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
        return passes(now, self.duel_tests) and passes(now, self.word_tests)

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


def _merged(phrases: list[str]) -> list[str]:
    """Joins clauses that open alike: "with a double letter and no E"."""
    openings = ("of ", "on ", "with ", "that ")
    merged = []
    for opening in openings:
        if alike := [phrase.removeprefix(opening) for phrase in phrases if phrase.startswith(opening)]:
            merged.append(opening + listed(alike))
    return merged + [phrase for phrase in phrases if not phrase.startswith(openings)]
