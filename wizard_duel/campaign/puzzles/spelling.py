"""Puzzles about how words are spelled."""

from operator import ne
from random import Random

from wizard_duel.campaign.puzzles.puzzle import Puzzle, PuzzleType, PuzzleWords
from wizard_duel.lexicon import ALPHABET, Lexicon
from wizard_duel.messages import tr, tr_plural

_VOWELS = "AEIOU"
_SECRET_TRIES = 6


def _anagram(words: PuzzleWords, luck: Random) -> Puzzle | None:
    answer = luck.choice(words.sized(6, 6))
    jumble = "".join(luck.sample(answer, len(answer)))
    if words.lexicon.accepts(jumble) or jumble[0] == answer[0]:
        return None
    return Puzzle("anagram", (jumble,), answer)


def _one_step(word: str, other: str) -> bool:
    return len(word) == len(other) and sum(map(ne, word, other)) == 1


def _ladder(words: PuzzleWords, luck: Random) -> Puzzle | None:
    rungs = words.sized(4, 4)
    answer = luck.choice(rungs)
    near = [word for word in rungs if _one_step(word, answer)]
    ends = [(top, foot) for top in near for foot in near if top != foot and not _one_step(top, foot)]
    if not ends:
        return None
    top, foot = luck.choice(ends)
    return Puzzle("ladder", (top, "_" * len(answer), foot), answer)


def _consonants(word: str) -> str:
    return "".join(letter for letter in word if letter not in _VOWELS)


def _vowels(words: PuzzleWords, luck: Random) -> Puzzle | None:
    answer = luck.choice(words.sized(7, 9))
    left = _consonants(answer)
    if len(answer) - len(left) < len("AEI"):
        return None
    return Puzzle("vowels", (left,), answer)


def _shifted(word: str, steps: int) -> str:
    return "".join(ALPHABET[(ALPHABET.index(letter) + steps) % len(ALPHABET)] for letter in word)


def _cipher(words: PuzzleWords, luck: Random) -> Puzzle:
    example, answer = luck.choice(words.sized(3, 4)), luck.choice(words.sized(5, 6))
    steps = luck.choice((-2, -1, 1, 2))
    return Puzzle("cipher", (_shifted(answer, steps),), answer, given=(example, _shifted(example, steps)))


def _holds_in_order(puzzle: Puzzle, word: str) -> bool:
    letters = iter(word)
    return all(letter in letters for letter in puzzle.rows[0].split())


def _in_order(words: PuzzleWords, luck: Random) -> Puzzle | None:
    answer = luck.choice(words.sized(6, 9))
    consonants = _consonants(answer)
    if len(consonants) < len("BCDF"):
        return None
    row = " ".join(consonants[place] for place in sorted(luck.sample(range(len(consonants)), 3)))
    puzzle = Puzzle("in_order", (row,), answer)
    # Enough answers that one will come to mind, and few enough that it takes a moment.
    return puzzle if 6 <= sum(_holds_in_order(puzzle, word) for word in words.plain) <= 25 else None


def _zipper(words: PuzzleWords, luck: Random) -> Puzzle | None:
    known, answer = luck.sample(words.sized(5, 5), 2)
    owners = [iter(known)] * len(known) + [iter(answer)] * len(answer)
    luck.shuffle(owners)
    row = "".join(next(owner) for owner in owners)
    if answer[:3] in row or set(known) & set(answer):
        return None
    return Puzzle("zipper", (row,), answer, given=(known,))


def _fillings(words: PuzzleWords, row: str) -> int:
    return sum(words.lexicon.is_common(row.replace("_", letter)) for letter in ALPHABET)


def _acrostic(words: PuzzleWords, luck: Random) -> Puzzle | None:
    answer = luck.choice(words.sized(4, 5))
    clues = [word for word in words.sized(5, 6) if answer not in word]
    rows = []
    for letter in answer:
        gapped = [word.replace(letter, "_", 1) for word in luck.sample(clues, len(clues)) if letter in word]
        row = next((each for each in gapped if each not in rows and _fillings(words, each) == 1), None)
        if row is None:
            return None
        rows.append(row)
    return Puzzle("acrostic", tuple(rows), answer)


def _fills_each_row(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    return len(word) == len(puzzle.rows) and all(
        lexicon.accepts(row.replace("_", letter)) for row, letter in zip(puzzle.rows, word, strict=True)
    )


def _secret(words: PuzzleWords, luck: Random) -> Puzzle | None:
    answer = luck.choice(words.sized(4, 4))
    if len(set(answer)) < len(answer):
        return None
    return Puzzle("secret", (answer[0] + "_" * (len(answer) - 1),), answer, tries=_SECRET_TRIES)


def _wrong_length(puzzle: Puzzle, word: str) -> str:
    length = len(puzzle.answer)
    return (
        ""
        if len(word) == length
        else tr_plural("The word has {count} letter.", "The word has {count} letters.", length)
    )


def marks(puzzle: Puzzle, guess: str) -> str:
    """For the secret word: `=` is in place, `~` belongs elsewhere, and `.` is absent or one too many."""
    if puzzle.kind != "secret":
        return ""
    pairs = list(zip(guess, puzzle.answer, strict=True))
    unplaced, found = [wanted for letter, wanted in pairs if letter != wanted], ""
    for letter, wanted in pairs:
        found += "=" if letter == wanted else "~" if letter in unplaced else "."
        if found[-1] == "~":
            unplaced.remove(letter)
    return found


def is_the_answer(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    """For a puzzle whose clues allow only one word."""
    return word == puzzle.answer


ANAGRAM = PuzzleType(
    lambda _: tr("Make one word of all these letters."),
    _anagram,
    lambda puzzle, word, _: sorted(word) == sorted(puzzle.rows[0]),
)
LADDER = PuzzleType(
    lambda _: tr("Each rung changes one letter of the rung before. What is the missing word?"),
    _ladder,
    lambda puzzle, word, _: all(_one_step(word, end) for end in puzzle.rows[::2]),
)
VOWELS = PuzzleType(
    lambda _: tr("A word has lost every A, E, I, O and U. What was it?"),
    _vowels,
    lambda puzzle, word, _: _consonants(word) == puzzle.rows[0],
)
CIPHER = PuzzleType(
    lambda puzzle: tr(
        "In this code, {word} is written {code}. What does this say?",
        word=puzzle.given[0],
        code=puzzle.given[1],
    ),
    _cipher,
    is_the_answer,
)
IN_ORDER = PuzzleType(
    lambda _: tr("Name any word that holds these three letters in this order, with any others among them."),
    _in_order,
    lambda puzzle, word, _: _holds_in_order(puzzle, word),
)
ZIPPER = PuzzleType(
    lambda puzzle: tr(
        "Two words are tangled here, each with its letters in order. One is {word}. What is the other?",
        word=puzzle.given[0],
    ),
    _zipper,
    is_the_answer,
)
SECRET = PuzzleType(
    lambda _: tr("Guess the word. Each guess shows which letters are in place, and which belong elsewhere."),
    _secret,
    is_the_answer,
    _wrong_length,
)
ACROSTIC = PuzzleType(
    lambda _: tr("Each row lacks a letter. From the top, what do they spell?"), _acrostic, _fills_each_row
)
