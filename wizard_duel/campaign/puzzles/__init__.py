"""Small word puzzles, made afresh around a common word."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from wizard_duel.campaign.puzzles import meaning, spelling
from wizard_duel.campaign.puzzles.puzzle import MIDDLING, Puzzle, PuzzleType, puzzle_words
from wizard_duel.campaign.tower import RunError
from wizard_duel.content.schema.campaign_events import PuzzleKind
from wizard_duel.engine.specs import WordChanges
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon
from wizard_duel.messages import tr
from wizard_duel.player.family_words import NOT_A_FAMILY_WORD, is_family_word

KINDS: dict[PuzzleKind, PuzzleType] = {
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
_ATTEMPTS = 2000


def pose(
    kind: PuzzleKind, lexicon: Lexicon, luck: Random, hardness: int = MIDDLING, last_answer: str = ""
) -> Puzzle | None:
    """Its answer is not `last_answer`. None only if a mod has banned so many words that none can be made."""
    for _ in range(_ATTEMPTS):
        with suppress(IndexError, ValueError):  # How `choice` and `sample` say that there are too few words.
            puzzle = KINDS[kind].make(puzzle_words(lexicon), luck, hardness)
            if not puzzle or puzzle.answer == last_answer:
                continue
            # A jumbled, mirrored or coded word can be a slur by chance.
            if not any(map(lexicon.language.is_refused, (*puzzle.rows, *puzzle.given))):
                return replace(puzzle, hardness=hardness, tries=KINDS[kind].tries[hardness])
    return None


def guessed(puzzle: Puzzle, words: WordChanges, typed: str, *, family_words: bool = False) -> Puzzle:
    """The puzzle with one more guess. A slip, or a word that can't be judged, raises `RunError` instead."""
    word, kind = words.language.typed(typed).strip(), KINDS[puzzle.kind]
    if not (MIN_LENGTH <= len(word) <= MAX_LENGTH and words.language.spells(word)):
        raise RunError(
            tr("An answer is one word of {least} to {most} letters.", least=MIN_LENGTH, most=MAX_LENGTH)
        )
    if family_words and word != puzzle.answer and not is_family_word(words, word):
        raise RunError(NOT_A_FAMILY_WORD())
    if not _solves(puzzle, words, word):
        if not words.lexicon.accepts(word):
            raise RunError(tr("{word} is not in the word list.", word=word))
        if word in puzzle.guesses:
            raise RunError(tr("You have tried {word} already.", word=word))
        if slip := kind.slip(puzzle, word):
            raise RunError(slip)
        # No theme lists every one of its things, so the player may well be right.
        if puzzle.theme and kind.fits(puzzle, word, words.lexicon):
            raise RunError(
                tr(
                    "The game doesn't know {word} as {thing}. That cost no try.",
                    word=word,
                    thing=meaning.ONE_OF[puzzle.theme](),
                )
            )
    return replace(puzzle, guesses=(*puzzle.guesses, word))


def is_solved(puzzle: Puzzle, words: WordChanges) -> bool:
    """By its last guess."""
    return bool(puzzle.guesses) and _solves(puzzle, words, puzzle.guesses[-1])


def _solves(puzzle: Puzzle, words: WordChanges, word: str) -> bool:
    # A saved puzzle's own answer stays right, even if a later release drops it from a list.
    return word == puzzle.answer or (
        words.lexicon.accepts(word)
        and KINDS[puzzle.kind].fits(puzzle, word, words.lexicon)
        and (not puzzle.theme or word in words.listed(puzzle.theme))
    )
