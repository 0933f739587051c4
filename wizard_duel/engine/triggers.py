"""Decides whether a condition holds, and how many times a trait fires."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import eq
from typing import Any

from wizard_duel.engine.effects import Condition, Trait
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard

VOWELS = "AEIOU"


@dataclass(slots=True)
class Situation:
    """What conditions look at, from the side of the wizard who owns them."""

    owner: Wizard
    enemy: Wizard
    word: str = ""
    tiles: Sequence[Tile] = ()
    previous_word: str = ""


def _vowels(word: str) -> int:
    return sum(map(word.count, VOWELS))


_TESTS: dict[str, Callable[[Any, Situation], bool]] = {
    "min_length": lambda least, now: len(now.word) >= least,
    "max_length": lambda most, now: len(now.word) <= most,
    "starts_with": lambda starts, now: now.word.startswith(starts),
    "ends_with": lambda endings, now: now.word.endswith(endings),
    "holds": lambda parts, now: any(map(now.word.count, parts)),
    "lacks": lambda parts, now: not any(map(now.word.count, parts)),
    "doubled_letter": lambda wanted, now: any(map(eq, now.word, now.word[1:])) is wanted,
    "repeated_letter": lambda wanted, now: (len(set(now.word)) < len(now.word)) is wanted,
    "min_vowels": lambda least, now: _vowels(now.word) >= least,
    "max_vowels": lambda most, now: _vowels(now.word) <= most,
    "chain": lambda wanted, now: now.previous_word.endswith(now.word[0]) is wanted,
    "tile_types": lambda types, now: any(tile.type in types for tile in now.tiles),
    "health_below": lambda share, now: now.owner.health * 100 < share * now.owner.max_health,
    "enemy_health_below": lambda share, now: now.enemy.health * 100 < share * now.enemy.max_health,
    "enemy_poisoned": lambda wanted, now: (now.enemy.poison > 0) is wanted,
    "enemy_chanting": lambda wanted, now: (now.enemy.chant is not None) is wanted,
}


def holds(condition: Condition, now: Situation) -> bool:
    for name, value in condition.given.items():  # noqa: SIM110 (a generator doubles this hot loop's cost)
        if not _TESTS[name](value, now):
            return False
    return True


def times_fired(trait: Trait, now: Situation) -> int:
    if not holds(trait.when, now):
        return 0
    match trait.per:
        case "word":
            return 1
        case "letter":
            return len(now.word)
        case "vowel":
            return _vowels(now.word)
        case "held":
            return sum(map(now.word.count, trait.when.holds))
