"""Puzzles about how words are spelled."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from operator import ne
from random import Random

from wizard_duel.campaign.puzzles.puzzle import (
    BLANK,
    FIENDISH,
    HARD,
    VERY_HARD,
    Puzzle,
    PuzzleType,
    PuzzleWords,
    is_jumble_of,
    jumbled,
)
from wizard_duel.lexicon import Lexicon
from wizard_duel.messages import tr, tr_plural

_ANY = 9999
_MOST_JUMBLED_ANSWERS = 4


def _anagram(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length, blanks = ((4, 0), (6, 0), (9, 0), (9, 1), (10, 2))[hardness]
    answer = luck.choice(words.sized(length, length, hardness))
    jumble = jumbled(answer, luck, blanks)
    if words.lexicon.accepts(jumble) or jumble[0] == answer[0]:
        return None
    return Puzzle("anagram", (jumble,), answer)


def _asks_to_unjumble(puzzle: Puzzle) -> str:
    if BLANK in puzzle.rows[0]:
        return tr("Make one word of all these tiles. A blank is any letter.")
    return tr("Make one word of all these letters.")


def _one_letter_from(word: str, lexicon: Lexicon) -> set[str]:
    return {
        word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in lexicon.language.alphabet
    } - {word}


def _shortest_ladders(start: str, changes: int, known: Container[str], lexicon: Lexicon) -> list[list[str]]:
    """One to each word that takes exactly so many changes to reach."""
    ladders, reached = [[start]], {start}
    for _ in range(changes):
        shorter, ladders = ladders, []
        for rungs in shorter:
            near = sorted(word for word in _one_letter_from(rungs[-1], lexicon) - reached if word in known)
            reached.update(near)
            ladders += [[*rungs, word] for word in near]
    return ladders


def _ladder(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle:
    """If its ends differ in fewer places than it has changes, it needs a letter that neither end has."""
    length, changes, differences = ((3, 2, 2), (4, 2, 2), (5, 4, 4), (5, 4, 3), (5, 6, 5))[hardness]
    start = luck.choice(words.sized(length, length))
    ladders = _shortest_ladders(start, changes, words.known(hardness), words.lexicon)
    rungs = luck.choice([each for each in ladders if sum(map(ne, start, each[-1])) == differences])
    return Puzzle("ladder", (start, *[BLANK * length] * (changes - 1), rungs[-1]), rungs[changes // 2])


def _is_the_middle_rung(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    reached = {word}
    for _ in range(len(puzzle.rows) // 2 - 1):
        reached = {
            near for each in reached for near in _one_letter_from(each, lexicon) if lexicon.accepts(near)
        }
    return all(reached & _one_letter_from(end, lexicon) for end in (puzzle.rows[0], puzzle.rows[-1]))


def _consonants(word: str, lexicon: Lexicon, hardness: int) -> str:
    consonants = lexicon.language.consonants_of(word)
    return consonants if hardness < VERY_HARD else "".join(sorted(consonants))


@lru_cache(maxsize=4)
def _words_by_consonants(words: PuzzleWords, hardness: int) -> Counter[str]:
    return Counter(_consonants(word, words.lexicon, hardness) for word in words.known(hardness))


def _vowels(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    least, most, vowels = ((4, 5, 1), (7, 9, 3), (7, 10, 4), (7, 9, 3), (10, 12, 4))[hardness]
    answer, language = luck.choice(words.sized(least, most, hardness)), words.language
    left = _consonants(answer, words.lexicon, hardness)
    if language.vowels_in(answer) < vowels:
        return None
    if hardness >= HARD and _words_by_consonants(words, hardness)[left] > 1:
        return None
    # A word is much harder to recognise without its first letter, unless that only starts a prefix.
    if hardness == HARD and (answer[0] not in language.vowels or words.is_derived(answer)):
        return None
    return Puzzle("vowels", (left if hardness < VERY_HARD else jumbled(left, luck),), answer)


def _asks_for_vowels(puzzle: Puzzle) -> str:
    if puzzle.hardness < VERY_HARD:
        return tr("A word has lost all its vowels. What was it?")
    return tr("A word has lost all its vowels, and the rest is jumbled. What was it?")


def _has_the_consonants(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    wanted, found = (_consonants(each, lexicon, puzzle.hardness) for each in (puzzle.rows[0], word))
    return found == wanted


def _cipher(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    if hardness >= VERY_HARD:
        return _cryptogram(words, luck, hardness)
    least, most, shifts = ((3, 4, (1,)), (5, 6, (-2, -1, 2)), (7, 8, range(6, 21)))[hardness]
    answer, steps = luck.choice(words.sized(least, most, hardness)), luck.choice(shifts)
    example = luck.choice([word for word in words.sized(3, 4) if word != answer])
    given = () if hardness == HARD else (example, words.language.shifted(example, steps))
    return Puzzle("cipher", (words.language.shifted(answer, steps),), answer, given=given)


def _cryptogram(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    """The code is a shuffled alphabet, so the only clues are repeated letters and those of the example."""
    answer, alphabet = luck.choice(words.sized(8, 10, hardness)), words.language.alphabet
    example = luck.choice(words.sized(4, 5))
    shared = 2 if hardness == FIENDISH else 3
    if len(set(answer) & set(example)) != shared or len(answer) - len(set(answer)) < 2:
        return None
    code = str.maketrans(alphabet, jumbled(alphabet, luck))
    return Puzzle("cipher", (answer.translate(code),), answer, given=(example, example.translate(code)))


def _asks_to_decode(puzzle: Puzzle) -> str:
    if not puzzle.given:
        return tr("Each letter has moved the same distance along the alphabet. What does this say?")
    word, code = puzzle.given
    if puzzle.hardness < VERY_HARD:
        return tr("In this code, {word} is written {code}. What does this say?", word=word, code=code)
    return tr(
        "In this code the alphabet is shuffled, and {word} is written {code}. What could this say?",
        word=word,
        code=code,
    )


def _decodes(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    language, row = lexicon.language, puzzle.rows[0]
    if puzzle.hardness >= VERY_HARD:
        plain, coded = puzzle.given[0] + word, puzzle.given[1] + row
        return list(map(plain.index, plain)) == list(map(coded.index, coded))
    codes = (language.shifted(word, steps) for steps in range(len(language.alphabet)))
    return not puzzle.given and row in codes


def _holds_in_order(text: str, letters: Iterable[str]) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)


def _in_order(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    least, most, letters, answers = (
        (4, 5, 2, range(40, _ANY)),
        (6, 9, 3, range(6, 26)),
        (8, 11, 4, range(1, 4)),
        (8, 10, 4, range(1, 2)),
        (9, 11, 3, range(1, 3)),
    )[hardness]
    answer = luck.choice(words.sized(least, most, hardness))
    # Without the first letter, the answer can't be found by running through words that start with it.
    consonants = words.language.consonants_of(answer[hardness >= HARD :])
    rows = [" ".join(each) for each in combinations(consonants, letters)]
    known = words.plain if hardness < HARD else words.known(hardness)
    rivals = [word for word in known if hardness < VERY_HARD or len(word) == len(answer)]
    for row in luck.sample(rows, len(rows)):
        wanted = row.split()
        if sum(_holds_in_order(word, wanted) for word in filter(set(wanted).issubset, rivals)) in answers:
            return Puzzle("in_order", (row,), answer)
    return None


def _asks_in_order(puzzle: Puzzle) -> str:
    if puzzle.hardness < VERY_HARD:
        return tr("Name any word that holds these letters in this order, with any others among them.")
    return tr(
        "Name a word of {length} letters that holds these in this order, with any others among them.",
        length=len(puzzle.answer),
    )


def _fits_in_order(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return puzzle.allows_length(word) and _holds_in_order(word, puzzle.rows[0].split())


def _zipper(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length = (3, 5, 6, 6, 7)[hardness]
    other, answer = luck.sample(words.sized(length, length, hardness), 2)
    owners = [iter(other), iter(answer if hardness < VERY_HARD else jumbled(answer, luck))] * length
    luck.shuffle(owners)
    row = "".join(next(owner) for owner in owners)
    if hardness >= HARD:
        return None if answer[:3] in row or other[:3] in row else Puzzle("zipper", (row,), answer)
    if answer[:3] in row or set(other) & set(answer):
        return None
    return Puzzle("zipper", (row,), answer, given=(other,))


def _asks_to_untangle(puzzle: Puzzle) -> str:
    if puzzle.hardness >= VERY_HARD:
        return tr(
            "Take out a word of {length} letters, in order from left to right. What other word do the"
            " rest make, in any order?",
            length=len(puzzle.answer),
        )
    if not puzzle.given:
        return tr("Two words are tangled here, each with its letters in order. Name either.")
    return tr(
        "Two words are tangled here, each with its letters in order. One is {word}. What is the other?",
        word=puzzle.given[0],
    )


def _leaves_a_word(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    """Whether some way of taking it out of the row leaves another word, in order."""
    row, is_taken = puzzle.rows[0], str.__eq__ if puzzle.hardness < VERY_HARD else is_jumble_of
    return (
        not puzzle.given
        and puzzle.allows_length(word)
        and any(
            lexicon.accepts("".join(letter for at, letter in enumerate(row) if at not in places))
            for places in combinations(range(len(row)), len(word))
            if is_taken("".join(row[at] for at in places), word)
        )
    )


def _fillings(words: PuzzleWords, row: str) -> list[str]:
    return [each for each in words.language.alphabet if words.lexicon.is_common(row.replace(BLANK, each))]


def _acrostic(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    lengths, clue_lengths, fillings = (
        ((3, 3), (5, 6), range(1, 2)),
        ((4, 5), (5, 6), range(1, 2)),
        ((6, 6), (4, 4), range(4, _ANY)),
        ((7, 7), (5, 6), range(1, 3)),
        ((8, 8), (5, 6), range(2, 3)),
    )[hardness]
    answer = luck.choice(words.sized(*lengths, hardness))
    clues = [word for word in words.sized(*clue_lengths) if answer not in word]
    rows = []
    for letter in answer if hardness < VERY_HARD else jumbled(answer, luck):
        gapped = (word.replace(letter, BLANK, 1) for word in luck.sample(clues, len(clues)) if letter in word)
        fitting = (each for each in gapped if each not in rows and len(_fillings(words, each)) in fillings)
        if (row := next(fitting, None)) is None:
            return None
        rows.append(row)
    puzzle = Puzzle("acrostic", tuple(rows), answer, hardness=hardness)
    if hardness < VERY_HARD:
        return puzzle
    candidates = words.lexicon.words_from("".join(letter for row in rows for letter in _fillings(words, row)))
    answers = sum(_fills_each_row(puzzle, word, words.lexicon) for word in candidates)
    return puzzle if answers <= _MOST_JUMBLED_ANSWERS else None


def _asks_for_missing_letters(puzzle: Puzzle) -> str:
    if puzzle.hardness < VERY_HARD:
        return tr("Each row lacks a letter. From the top, what do they spell?")
    return tr("Each row lacks a letter. What word do those letters make, in any order?")


def _fills_each_row(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    def fills(rows: Sequence[str], letters: str) -> bool:
        candidates = letters[:1] if puzzle.hardness < VERY_HARD else set(letters)
        return not rows or any(
            lexicon.accepts(rows[0].replace(BLANK, letter))
            and fills(rows[1:], letters.replace(letter, "", 1))
            for letter in candidates
        )

    return len(word) == len(puzzle.rows) and fills(puzzle.rows, word)


def _secret(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length, shown = ((4, 2), (4, 1), (6, 0), (6, 0), (7, 0))[hardness]
    answer = luck.choice(words.sized(length, length, hardness))
    if hardness < VERY_HARD and len(set(answer)) < length:
        return None
    return Puzzle("secret", (answer[:shown].ljust(length, BLANK),), answer)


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


ANAGRAM = PuzzleType(_asks_to_unjumble, _anagram, lambda puzzle, word, _: is_jumble_of(puzzle.rows[0], word))
LADDER = PuzzleType(
    lambda _: tr("Each rung is a word, and changes one letter of the rung before. What is the middle one?"),
    _ladder,
    _is_the_middle_rung,
)
VOWELS = PuzzleType(_asks_for_vowels, _vowels, _has_the_consonants)
CIPHER = PuzzleType(_asks_to_decode, _cipher, _decodes)
IN_ORDER = PuzzleType(_asks_in_order, _in_order, _fits_in_order)
ZIPPER = PuzzleType(_asks_to_untangle, _zipper, _leaves_a_word)
SECRET = PuzzleType(
    lambda _: tr("Guess the word. Each guess shows which letters are in place, and which belong elsewhere."),
    _secret,
    lambda puzzle, word, _: word == puzzle.answer,
    _wrong_length,
    tries=(6, 6, 5, 4, 3),
)
ACROSTIC = PuzzleType(_asks_for_missing_letters, _acrostic, _fills_each_row)
