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

EASY, MIDDLING, HARD = range(3)
"""A puzzle's hardness. Each kind has a table of three entries, indexed by it."""


@dataclass(frozen=True)
class Puzzle:
    kind: PuzzleKind
    rows: tuple[str, ...]
    """Capitals to show as tiles. An underscore is a blank, and a space is a gap."""
    answer: str
    """An everyday word that solves it. Any other word that fits solves it too."""
    theme: str = ""
    tries: int = 3
    guesses: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    """The words that its question names."""
    hardness: Annotated[int, Field(ge=EASY, le=HARD)] = MIDDLING

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.guesses)


class PuzzleWords:
    """The everyday words that puzzles are made from."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language = lexicon, lexicon.language
        self._basic = lexicon.words_from(self.language.alphabet * MAX_LENGTH, "basic")

    @cached_property
    def everyday(self) -> frozenset[str]:
        return frozenset(self.lexicon.words_from(self.language.alphabet * MAX_LENGTH, "everyday"))

    @cached_property
    def plain(self) -> list[str]:
        """The most familiar words, without those that only add an ending to another."""
        return [word for word in self._basic if not self._is_inflected(word)]

    @cached_property
    def rarer(self) -> list[str]:
        """The same, of the other everyday words."""
        return sorted(word for word in self.everyday.difference(self._basic) if not self._is_inflected(word))

    @cached_property
    def common_letters(self) -> list[str]:
        """Nine of them, in order."""
        return sorted(letter for letter, _ in Counter("".join(self.plain)).most_common(9))

    def sized(self, least: int, most: int, hardness: int = MIDDLING) -> list[str]:
        return [
            word for word in (self.rarer if hardness == HARD else self.plain) if least <= len(word) <= most
        ]

    def themed(self, theme: str, least: int, most: int) -> list[str]:
        """Things of the theme. Its other words, such as DINE for food, are never set as answers."""
        return sorted(
            word for word in self.language.theme_nouns(theme) & self.everyday if least <= len(word) <= most
        )

    def _is_inflected(self, word: str) -> bool:
        if word.endswith(self.language.other_endings) and len(word) > len("RING"):
            return True
        stems = {word.removesuffix(ending) for ending in self.language.plural_endings} - {word}
        return not self.everyday.isdisjoint(stems)


@lru_cache(maxsize=2)
def words_of(lexicon: Lexicon) -> PuzzleWords:
    return PuzzleWords(lexicon)


class PuzzleType(NamedTuple):
    question: Callable[[Puzzle], str]
    make: Callable[[PuzzleWords, Random, int], Puzzle | None]
    """For a hardness. It may return None, and is then called again."""
    fits: Callable[[Puzzle, str, Lexicon], bool]
    """Whether a real word is spelled as it asks. If it has a `theme`, the word must be of that too."""
    slip: Callable[[Puzzle, str], str] = lambda _puzzle, _word: ""
    """Why a word is a typing slip rather than a guess, if it is one."""
