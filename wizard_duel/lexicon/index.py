"""Finds the words that some letters spell, by bit operations.

A *need* is a claim such as "a second E". Each word has a set of needs, and the same table is kept both
ways round: a bitset of words for each need, and an integer of needs for each word.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wizard_duel.lexicon.language import ENGLISH
from wizard_duel.lexicon.letters import WILD

Indices = NDArray[np.intp]


class WordIndex:
    def __init__(self, words: Sequence[str], alphabet: str = ENGLISH.alphabet) -> None:
        self.words = words
        spelled = np.array(words, dtype="U")
        letters = np.ascontiguousarray(spelled.view(np.uint32).reshape(len(words), -1).T)
        self.lengths: NDArray[np.uint8] = (letters != 0).sum(axis=0, dtype=np.uint8)

        # Each letter's needs are consecutive rows, closed by a row that no word needs.
        self._first_need: dict[str, int] = {}
        self._last_need: dict[str, int] = {}
        self._letter_of_need = ""
        rows: list[NDArray[np.uint8]] = []
        for letter in alphabet:
            counts = (letters == ord(letter)).sum(axis=0, dtype=np.uint8)
            self._first_need[letter] = len(rows)
            rows += [np.packbits(counts > held) for held in range(int(counts.max()) + 1)]
            self._last_need[letter] = len(rows) - 1
            self._letter_of_need = self._letter_of_need.ljust(len(rows), letter)
        self._first_bit = {letter: 1 << need for letter, need in self._first_need.items()} | {WILD: 0}
        self._real_needs = (1 << len(rows)) - 1 - sum(1 << need for need in self._last_need.values())
        self._next_need = np.array(
            [min(need + 1, self._last_need[letter]) for need, letter in enumerate(self._letter_of_need)]
        )
        self._words_by_need = np.pad(np.array(rows), ((0, 0), (0, -len(rows[0]) % 8))).view(np.uint64)
        self._tables: dict[int, NDArray[np.uint64]] = {}
        """Its first columns, for each vocabulary. Contiguous rows are read faster."""

    def find(self, letters: str, among: int | None = None) -> Indices:
        """The ascending indices of the words that `letters` spell, `among` the first so many or all.

        One of the letters may be wild.
        """
        count = len(self.words) if among is None else among
        if (table := self._tables.get(count)) is None:
            table = self._tables[count] = np.ascontiguousarray(self._words_by_need[:, : -(-count // 64)])
        unmet = self._first_unmet_needs(letters)
        lacking = table.take(unmet, axis=0)
        if WILD in letters:
            blocked = np.bitwise_or.reduce(table.take(self._next_need.take(unmet), axis=0))
            blocked |= _set_in_two_rows(lacking)
        else:
            blocked = np.bitwise_or.reduce(lacking)
        return np.unpackbits((~blocked).view(np.uint8), count=count).view(np.bool_).nonzero()[0]

    def needs_of(self, letters: str) -> int:
        """The needs that `letters` meet: `word & ~bank` is then what a bank lacks for a word."""
        needs, first_bit, real = 0, self._first_bit, self._real_needs
        for letter in letters:
            # The sum carries past the letter's needs that are met, to its next one.
            needs = (needs | needs + first_bit[letter]) & real
        return needs

    def shared(self, found: Indices, letters: str) -> NDArray[np.int64]:
        """For each word that was `found`, a bit for each of `letters` that it has too."""
        met = self.needs_of(letters)
        needs = np.array([need for need in range(met.bit_length()) if met >> need & 1], dtype=np.intp)
        held = self._words_by_need.view(np.uint8)[needs[:, None], found >> 3] >> (7 - found % 8) & 1
        bits: NDArray[np.int64] = (1 << np.arange(len(needs))) @ held
        return bits

    def lacking(self, met: int) -> NDArray[np.uint8]:
        """For every word, how many of its letters are not among the needs `met`."""
        rows = self._words_by_need[[need for need in range(met.bit_length()) if met >> need & 1]]
        held = np.unpackbits(rows.view(np.uint8), axis=1, count=len(self.words))
        lacking: NDArray[np.uint8] = self.lengths - held.sum(axis=0, dtype=np.uint8)
        return lacking

    def letters_of(self, needs: int) -> str:
        letters = ""
        while needs:
            need = needs.bit_length() - 1
            letters += self._letter_of_need[need]
            needs ^= 1 << need
        return letters

    @cached_property
    def needs(self) -> list[int]:
        """`needs_of` for every word."""
        table = np.unpackbits(self._words_by_need.view(np.uint8), axis=1, count=len(self.words))
        packed = np.ascontiguousarray(np.packbits(table, axis=0, bitorder="little").T)
        return [int.from_bytes(row, "little") for row in packed.view(f"V{packed.shape[1]}").ravel().tolist()]

    def _first_unmet_needs(self, letters: str) -> list[int]:
        unmet = self._first_need.copy()
        for letter in letters:
            if letter != WILD and unmet[letter] < self._last_need[letter]:
                unmet[letter] += 1
        return list(unmet.values())


def _set_in_two_rows(rows: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Folds `rows` in half, in place, until one is left: far fewer numpy calls than a row at a time."""
    twice = np.empty_like(rows[1:])
    while half := len(rows) // 2:
        low, high, rows = rows[:half], rows[-half:], rows[:-half]
        np.bitwise_and(low, high, out=twice[len(rows) - 1 :][:half])
        low |= high
    in_two: NDArray[np.uint64] = np.bitwise_or.reduce(twice)
    return in_two
