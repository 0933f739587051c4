"""A move put together one action at a time. The actions are numbered alike in every setup of one language."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import MAX_SIDE_SIZE

ITEM_SLOTS = 8
_SPARKS_SPENT = {"cast": None, "cast with no spark": 0, "cast with one spark": 1}
_AIMS = tuple(f"aim {place}" for place in range(1, MAX_SIDE_SIZE + 1))
_USES = tuple(f"use {slot}" for slot in range(1, ITEM_SLOTS + 1))
_MOVES = (
    *("cast", "chant", "swap", "pass"),
    *("cast with no spark", "cast with one spark", "cast with every spark"),
    *_AIMS,
    *_USES,
)


@cache
def action_numbers(alphabet: str) -> dict[str, int]:
    """By name, in order."""
    return {name: number for number, name in enumerate((*alphabet, *_MOVES))}


class MoveDraft:
    """The actor's move so far. Every action that it allows leads on to a legal move."""

    def __init__(self, duel: Duel, words: Sequence[str]) -> None:
        self._duel = duel
        self.letters = ""
        self.target: str | None = None
        self._narrow_to(words)

    def mask(self) -> NDArray[np.int8]:
        numbers = action_numbers(self._duel.setup.language.alphabet)
        mask = np.zeros(len(numbers), np.int8)
        mask[[numbers[name] for name in self.allowed]] = 1
        return mask

    def take(self, action: str) -> Move | None:
        """Takes one of `allowed`, and gives the move if that finishes it."""
        if action in self.onward:
            self.letters += action
            self._narrow_to(self.onward[action])
            return None
        if action in _AIMS:
            self.target = self._enemy_seat(_AIMS.index(action))
            self.allowed = self._allowed()
            return None
        actor = self._duel.actor
        if action in _USES:
            return Move("use", item=self._duel.items()[_USES.index(action)].id, target=self.target)
        if action in ("swap", "pass"):
            return Move("swap", tiles=tuple(tile.id for tile in actor.bank.tiles if action == "swap"))
        if action == "chant":
            return Move("chant", self.letters, self.target)
        return Move("cast", self.letters, self.target, sparks=self._sparks_for(action))

    def _narrow_to(self, words: Sequence[str]) -> None:
        place = len(self.letters)
        self.is_word = self.letters in words
        self.onward: defaultdict[str, list[str]] = defaultdict(list)
        """The words that can still be completed, by their next letter."""
        for word in words:
            if len(word) > place:
                self.onward[word[place]].append(word)
        self.allowed = self._allowed()

    def _allowed(self) -> list[str]:
        duel, allowed = self._duel, list(self.onward)
        if not self.letters:
            allowed += _USES[: len(duel.items())]
            if self.target is None:
                allowed += ["swap", "pass", *self._aims()]
        elif self.is_word:
            allowed += ["chant"] if duel.must_chant else ["chant", "cast", *self._spark_choices()]
        return allowed

    def _aims(self) -> list[str]:
        living = [enemy.seat for enemy in self._duel.enemies]
        if len(living) == 1 or not self.onward:
            return []
        return [aim for place, aim in enumerate(_AIMS) if self._enemy_seat(place) in living]

    def _spark_choices(self) -> list[str]:
        most = self._spendable_sparks()
        choices = ["cast with no spark", "cast with one spark", "cast with every spark"]
        return choices[: most + 1] if most else []

    def _sparks_for(self, cast: str) -> int | None:
        return _SPARKS_SPENT[cast] if cast in _SPARKS_SPENT else self._spendable_sparks()

    def _spendable_sparks(self) -> int:
        duel = self._duel
        if not (duel.actor.sparks and any(enemy.chant for enemy in duel.enemies)):
            return 0
        outcome = duel.preview(Move("cast", self.letters, self.target, sparks=0))
        chant = duel.wizards[outcome.target].chant
        return max(min(duel.actor.sparks, chant.needed - len(outcome.strikes)), 0) if chant else 0

    def _enemy_seat(self, place: int) -> str:
        return f"{'b' if self._duel.actor.seat[0] == 'a' else 'a'}{place + 1}"
