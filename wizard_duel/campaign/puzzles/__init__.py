"""Small word puzzles, made afresh around an everyday answer."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from wizard_duel.campaign.puzzles import meaning, spelling
from wizard_duel.campaign.puzzles.puzzle import Kind, Puzzle, words_of
from wizard_duel.campaign.tower import RunError
from wizard_duel.content.schema.campaign_events import PuzzleKind
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon
from wizard_duel.phrases import unaccented

KINDS: dict[PuzzleKind, Kind] = {
    "acrostic": spelling.ACROSTIC,
    "anagram": spelling.ANAGRAM,
    "category": meaning.CATEGORY,
    "cipher": spelling.CIPHER,
    "hidden": meaning.HIDDEN,
    "in_order": spelling.IN_ORDER,
    "ladder": spelling.LADDER,
    "odd_one": meaning.ODD_ONE,
    "secret": spelling.SECRET,
    "spare_letter": meaning.SPARE_LETTER,
    "vowels": spelling.VOWELS,
    "zipper": spelling.ZIPPER,
}
_ATTEMPTS = 200


def pose(kind: PuzzleKind, lexicon: Lexicon, luck: Random) -> Puzzle | None:
    """None only if a mod has banned so many words that no such puzzle can be made."""
    for _ in range(_ATTEMPTS):
        with suppress(IndexError, ValueError):  # How `choice` and `sample` say that there are too few words.
            if puzzle := KINDS[kind].make(words_of(lexicon), luck):
                return puzzle
    return None


def guessed(puzzle: Puzzle, lexicon: Lexicon, typed: str) -> Puzzle:
    """The puzzle with one more guess. A slip of the fingers raises `RunError`, and costs no try."""
    word = unaccented(typed).strip().upper()
    if not (MIN_LENGTH <= len(word) <= MAX_LENGTH and word.isascii() and word.isalpha()):
        raise RunError(f"an answer is one word of {MIN_LENGTH} to {MAX_LENGTH} letters")
    if not lexicon.accepts(word):
        raise RunError(f"{word} is not in the word list")
    if word in puzzle.guesses:
        raise RunError(f"you have tried {word} already")
    if puzzle.kind == "secret" and len(word) != len(puzzle.answer):
        raise RunError(f"the word has {len(puzzle.answer)} letters")
    return replace(puzzle, guesses=(*puzzle.guesses, word))


def is_solved(puzzle: Puzzle) -> bool:
    return any(KINDS[puzzle.kind].fits(puzzle, word) for word in puzzle.guesses)
