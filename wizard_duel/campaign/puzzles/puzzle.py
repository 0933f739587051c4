"""A small word puzzle, and what each kind of puzzle must be able to do."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field

from wizard_duel.content.schema.campaign_events import PuzzleKind
from wizard_duel.lexicon import MAX_LENGTH, Lexicon

EASY, MIDDLING, HARD, VERY_HARD, FIENDISH = range(5)
"""A puzzle's hardness. Each kind has tables of five entries, indexed by it."""
BLANK = "_"
_SHORTEST_STEM = 4


@dataclass(frozen=True)
class Puzzle:
    kind: PuzzleKind
    rows: tuple[str, ...]
    """Capitals to show as tiles. An underscore is a blank, and a space is a gap."""
    answer: str
    """A common word that solves it. Any other word that fits solves it too."""
    theme: str = ""
    tries: int = 3
    guesses: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    """The words that its question names."""
    hardness: Annotated[int, Field(ge=EASY, le=FIENDISH)] = MIDDLING

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.guesses)

    def allows_length(self, word: str) -> bool:
        """For the kinds whose question, from very hard on, names the answer's length."""
        return self.hardness < VERY_HARD or len(word) == len(self.answer)


class PuzzleWords:
    """The words that puzzles are made from: the harder the puzzle, the rarer the words."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language = lexicon, lexicon.language
        self._basic, self.everyday, self._common = (
            frozenset(lexicon.words_from(self.language.alphabet * MAX_LENGTH, tier))
            for tier in ("basic", "everyday", "common")
        )

    @cached_property
    def plain(self) -> list[str]:
        """The most familiar words, without those that only add an ending to another."""
        return sorted(word for word in self._basic if not self._is_inflected(word))

    @cached_property
    def _rarer(self) -> list[str]:
        return sorted(word for word in self.everyday - self._basic if not self._is_inflected(word))

    @cached_property
    def _rarest(self) -> list[str]:
        rest = self._common - self.everyday
        return sorted(word for word in rest if not (self._is_inflected(word) or self.is_derived(word)))

    @cached_property
    def common_letters(self) -> list[str]:
        """Nine of them, in order."""
        return sorted(letter for letter, _ in Counter("".join(self.plain)).most_common(9))

    def sized(self, least: int, most: int, hardness: int = MIDDLING) -> list[str]:
        """The words that may be an answer."""
        pool = self.plain if hardness < HARD else self._rarer if hardness == HARD else self._rarest
        return [word for word in pool if least <= len(word) <= most]

    def known(self, hardness: int) -> frozenset[str]:
        """The words that a player who takes on this hardness is expected to know, in all their forms."""
        return self._basic if hardness < HARD else self.everyday if hardness == HARD else self._common

    def themed(self, theme: str, least: int, most: int, hardness: int) -> list[str]:
        """Things of the theme. Its other words, such as DINE for food, are never set as answers."""
        things = self.language.theme_nouns(theme) & self.known(max(hardness, HARD))
        return sorted(word for word in things if least <= len(word) <= most)

    def is_derived(self, word: str) -> bool:
        """Whether it is another word with a short prefix or suffix, which would give it away."""
        stems = (stem for cut in range(1, 5) for stem in (word[cut:], word[:-cut]))
        return any(len(stem) >= _SHORTEST_STEM and stem in self._common for stem in stems)

    def _is_inflected(self, word: str) -> bool:
        if word.endswith(self.language.other_endings) and len(word) > len("RING"):
            return True
        stems = {word.removesuffix(ending) for ending in self.language.plural_endings} - {word}
        return not self._common.isdisjoint(stems)


@lru_cache(maxsize=2)
def puzzle_words(lexicon: Lexicon) -> PuzzleWords:
    return PuzzleWords(lexicon)


class PuzzleType(NamedTuple):
    question: Callable[[Puzzle], str]
    make: Callable[[PuzzleWords, Random, int], Puzzle | None]
    """For a hardness. It may return None, and is then called again."""
    fits: Callable[[Puzzle, str, Lexicon], bool]
    """Whether a real word is spelled as it asks. If it has a `theme`, the word must be of that too."""
    slip: Callable[[Puzzle, str], str] = lambda _puzzle, _word: ""
    """Why a word is a typing slip rather than a guess, if it is one."""
    tries: tuple[int, ...] = (3, 3, 3, 2, 1)
    """For each hardness."""


def jumbled(letters: str, luck: Random, blanks: int = 0) -> str:
    """In a random order, with blanks in place of so many of them."""
    kept = luck.sample(letters, len(letters) - blanks) + [BLANK] * blanks
    return "".join(luck.sample(kept, len(kept)))


def is_jumble_of(row: str, word: str) -> bool:
    """A blank stands for any letter."""
    return len(row) == len(word) and Counter(row.replace(BLANK, "")) <= Counter(word)
