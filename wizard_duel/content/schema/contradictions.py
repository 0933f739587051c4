"""Finds the keys of a condition that can't all be true at once."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from wizard_duel.engine.fighter import POISON
from wizard_duel.engine.language import Condition
from wizard_duel.lexicon import ENGLISH, MAX_LENGTH, MIN_LENGTH
from wizard_duel.messages import tr

_PARTS_OF_WORDS = ("holds", "starts_with", "ends_with")
_OPPOSED: list[tuple[tuple[str, Any], tuple[str, Any]]] = [
    (("doubled_letter", True), ("repeated_letter", False)),
    (("same_ends", True), ("repeated_letter", False)),
    (("palindrome", True), ("repeated_letter", False)),
    (("palindrome", True), ("same_ends", False)),
    (("chanted", True), ("event", "cast")),
    (("chanted", True), ("event", "chant_shattered")),
    (("chanted", False), ("event", "chant_landed")),
    (("enemy_poisoned", False), ("enemy_status", POISON)),
]
# A longer condition is checked in part, since its keys are compared in pairs.
_MOST_COMPARED = 40

Demand = tuple[str, Any]
"""A key of `when`, and its value."""


def contradictions(when: Condition) -> Iterator[str]:
    """The contradictions among its own keys and the keys under `all`."""
    demands = list(_demands(when))[:_MOST_COMPARED]
    for one, other in product(demands, repeat=2):
        if (one, other) in _OPPOSED or _clash(one, other):
            yield tr("{one} and {other} can't both hold", one=_written(one), other=_written(other))
        elif one[0] in _PARTS_OF_WORDS:
            for part in one[1][:_MOST_COMPARED]:
                if _rules_out(other, part):
                    yield tr(
                        "{key} asks for {part}, which {other} rules out",
                        key=one[0],
                        part=part,
                        other=_written(other),
                    )
    for key, opposite in demands:
        if key == "not" and all(each in demands for each in list(_demands(opposite))[:_MOST_COMPARED]):
            yield tr("`not` rules out all that the rest of the condition allows")
    if when.any and all(any(contradictions(part)) for part in when.any):
        yield tr("none of the conditions under `any` can hold")
    if when.even_length is not None:
        lengths = range(when.min_length or MIN_LENGTH, (when.max_length or MAX_LENGTH) + 1)
        if all((length % 2 == 0) is not when.even_length for length in lengths):
            yield tr("even_length rules out the only length that is allowed, {lengths}", lengths=lengths[0])


def _demands(when: Condition) -> Iterator[Demand]:
    yield from ((key, value) for key, value in when.given.items() if key != "all")
    for part in when.all:
        yield from _demands(part)


def _clash(one: Demand, other: Demand) -> bool:
    match one, other:
        case (("min_length" | "min_vowels" | "alphabetical", least), ("max_length", most)) | (
            ("min_vowels", least),
            ("max_vowels", most),
        ):
            return bool(least > most)
        case ("at_least", lows), ("at_most", highs):
            return any(low > highs.get(name, low) for name, low in lows.items())
        case ("tile", tile), ("max_length", most):
            return bool(abs(tile.place) > most)
        case ("tile", tile), ("lacks", parts):
            return bool(tile.letters) and set(tile.letters) <= set(parts)
        case ("phase", first), ("phase", second):
            return bool(first < second)
        case (key, True), (other_key, False):
            return key == other_key
    return False


def _rules_out(demand: Demand, part: str) -> bool:
    match demand:
        case "lacks", lacked:
            return any(each in part for each in lacked[:_MOST_COMPARED])
        case "max_length", most:
            return bool(len(part) > most)
        case "max_vowels", most:
            # Other vowels go uncounted, which can only hide a contradiction.
            return bool(ENGLISH.vowels_in(part) > most)
        case "repeated_letter", False:
            return len(set(part)) < len(part)
    return False


def _written(demand: Demand) -> str:
    key, value = demand
    return f"{key}: {str(value).lower()}" if isinstance(value, int | str) else key
