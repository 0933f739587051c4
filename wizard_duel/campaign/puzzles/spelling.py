"""Puzzles about how words are spelled."""

from itertools import combinations
from operator import ne
from random import Random

from wizard_duel.campaign.puzzles.puzzle import HARD, Puzzle, PuzzleType, PuzzleWords
from wizard_duel.lexicon import Lexicon
from wizard_duel.messages import tr, tr_plural


def jumbled(letters: str, luck: Random) -> str:
    return "".join(luck.sample(letters, len(letters)))


def _anagram(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length = (4, 6, 9)[hardness]
    answer = luck.choice(words.sized(length, length, hardness))
    jumble = jumbled(answer, luck)
    if words.lexicon.accepts(jumble) or jumble[0] == answer[0]:
        return None
    return Puzzle("anagram", (jumble,), answer)


def _one_letter_from(word: str, lexicon: Lexicon) -> set[str]:
    return {
        word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in lexicon.language.alphabet
    } - {word}


def _ladder(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length, changes = ((3, 2), (4, 2), (5, 4))[hardness]
    rungs = [luck.choice(words.sized(length, length))]
    known = words.everyday if hardness == HARD else set(words.plain)
    for change in range(1, changes + 1):
        near = sorted(_one_letter_from(rungs[-1], words.lexicon) & known)
        rungs.append(luck.choice([word for word in near if sum(map(ne, word, rungs[0])) == change]))
    return Puzzle("ladder", (rungs[0], *["_" * length] * (changes - 1), rungs[-1]), rungs[changes // 2])


def _is_the_middle_rung(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    reached = {word}
    for _ in range(len(puzzle.rows) // 2 - 1):
        reached = {
            near for each in reached for near in _one_letter_from(each, lexicon) if lexicon.accepts(near)
        }
    return all(reached & _one_letter_from(end, lexicon) for end in (puzzle.rows[0], puzzle.rows[-1]))


def _vowels(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    least, most, vowels = ((4, 5, 1), (7, 9, 3), (7, 10, 4))[hardness]
    answers = [
        word
        for word in words.sized(least, most, hardness)
        if len(word) - len(words.language.consonants_of(word)) >= vowels
    ]
    if hardness == HARD:  # A word is much harder to recognise without its first letter.
        answers = [
            word
            for word in answers
            if not words.language.consonants_of(word[0]) and not word.startswith(("UN", "IN"))
        ]
    answer = luck.choice(answers)
    left = words.language.consonants_of(answer)
    if hardness == HARD and any(
        words.language.consonants_of(word) == left for word in words.everyday - {answer}
    ):
        return None
    return Puzzle("vowels", (left,), answer)


def _cipher(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle:
    least, most, shifts = ((3, 4, (1,)), (5, 6, (-2, -1, 2)), (7, 8, range(6, 21)))[hardness]
    answer, steps = luck.choice(words.sized(least, most, hardness)), luck.choice(shifts)
    example = luck.choice([word for word in words.sized(3, 4) if word != answer])
    given = () if hardness == HARD else (example, words.language.shifted(example, steps))
    return Puzzle("cipher", (words.language.shifted(answer, steps),), answer, given=given)


def _asks_to_decode(puzzle: Puzzle) -> str:
    if not puzzle.given:
        return tr("Each letter has moved the same distance along the alphabet. What does this say?")
    word, code = puzzle.given
    return tr("In this code, {word} is written {code}. What does this say?", word=word, code=code)


def _decodes(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    language = lexicon.language
    codes = (language.shifted(word, steps) for steps in range(len(language.alphabet)))
    return not puzzle.given and puzzle.rows[0] in codes


def _holds_in_order(puzzle: Puzzle, word: str) -> bool:
    letters = iter(word)
    return all(letter in letters for letter in puzzle.rows[0].split())


def _in_order(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    letters, answers = ((2, range(40, 9999)), (3, range(6, 26)), (4, range(1, 4)))[hardness]
    answer = luck.choice(words.sized(*((4, 5), (6, 9), (8, 11))[hardness], hardness))
    # Without the first letter, the answer can't be found by running through words that start with it.
    consonants = words.language.consonants_of(answer[hardness == HARD :])
    row = " ".join(consonants[place] for place in sorted(luck.sample(range(len(consonants)), letters)))
    puzzle, known = Puzzle("in_order", (row,), answer), words.everyday if hardness == HARD else words.plain
    needed = set(row.split())
    found = sum(_holds_in_order(puzzle, word) for word in filter(needed.issubset, known))
    return puzzle if found in answers else None


def _zipper(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length = (3, 5, 6)[hardness]
    known, answer = luck.sample(words.sized(length, length, hardness), 2)
    owners = [iter(known)] * length + [iter(answer)] * length
    luck.shuffle(owners)
    row = "".join(next(owner) for owner in owners)
    if hardness == HARD:
        return None if answer[:3] in row or known[:3] in row else Puzzle("zipper", (row,), answer)
    if answer[:3] in row or set(known) & set(answer):
        return None
    return Puzzle("zipper", (row,), answer, given=(known,))


def _asks_to_untangle(puzzle: Puzzle) -> str:
    if not puzzle.given:
        return tr("Two words are tangled here, each with its letters in order. Name either.")
    return tr(
        "Two words are tangled here, each with its letters in order. One is {word}. What is the other?",
        word=puzzle.given[0],
    )


def _leaves_a_word(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    row = puzzle.rows[0]
    return not puzzle.given and any(
        lexicon.accepts("".join(letter for at, letter in enumerate(row) if at not in places))
        for places in combinations(range(len(row)), len(word))
        if "".join(row[at] for at in places) == word
    )


def _fillings(words: PuzzleWords, row: str) -> int:
    return sum(words.lexicon.is_common(row.replace("_", letter)) for letter in words.language.alphabet)


def _acrostic(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    answer = luck.choice(words.sized(*((3, 3), (4, 5), (6, 6))[hardness], hardness))
    sizes, fillings = (
        ((4, 4), range(4, len(words.language.alphabet) + 1)) if hardness == HARD else ((5, 6), range(1, 2))
    )
    clues = [word for word in words.sized(*sizes) if answer not in word]
    rows = []
    for letter in answer:
        gapped = [word.replace(letter, "_", 1) for word in luck.sample(clues, len(clues)) if letter in word]
        row = next((each for each in gapped if each not in rows and _fillings(words, each) in fillings), None)
        if row is None:
            return None
        rows.append(row)
    return Puzzle("acrostic", tuple(rows), answer)


def _fills_each_row(puzzle: Puzzle, word: str, lexicon: Lexicon) -> bool:
    return len(word) == len(puzzle.rows) and all(
        lexicon.accepts(row.replace("_", letter)) for row, letter in zip(puzzle.rows, word, strict=True)
    )


def _secret(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    length, shown, tries = ((4, 2, 6), (4, 1, 6), (6, 0, 4))[hardness]
    answer = luck.choice(words.sized(length, length, hardness))
    if len(set(answer)) < length:
        return None
    return Puzzle("secret", (answer[:shown].ljust(length, "_"),), answer, tries=tries)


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


ANAGRAM = PuzzleType(
    lambda _: tr("Make one word of all these letters."),
    _anagram,
    lambda puzzle, word, _: sorted(word) == sorted(puzzle.rows[0]),
)
LADDER = PuzzleType(
    lambda _: tr("Each rung is a word, and changes one letter of the rung before. What is the middle one?"),
    _ladder,
    _is_the_middle_rung,
)
VOWELS = PuzzleType(
    lambda _: tr("A word has lost all its vowels. What was it?"),
    _vowels,
    lambda puzzle, word, lexicon: lexicon.language.consonants_of(word) == puzzle.rows[0],
)
CIPHER = PuzzleType(_asks_to_decode, _cipher, _decodes)
IN_ORDER = PuzzleType(
    lambda _: tr("Name any word that holds these letters in this order, with any others among them."),
    _in_order,
    lambda puzzle, word, _: _holds_in_order(puzzle, word),
)
ZIPPER = PuzzleType(_asks_to_untangle, _zipper, _leaves_a_word)
SECRET = PuzzleType(
    lambda _: tr("Guess the word. Each guess shows which letters are in place, and which belong elsewhere."),
    _secret,
    lambda puzzle, word, _: word == puzzle.answer,
    _wrong_length,
)
ACROSTIC = PuzzleType(
    lambda _: tr("Each row lacks a letter. From the top, what do they spell?"), _acrostic, _fills_each_row
)
