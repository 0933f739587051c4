"""Puzzles about what words mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from wizard_duel.campaign.puzzles.puzzle import HARD, Puzzle, PuzzleType, PuzzleWords
from wizard_duel.campaign.puzzles.spelling import jumbled
from wizard_duel.lexicon import WILD, Lexicon
from wizard_duel.messages import Message, tr

ONE_OF = {
    "animal": Message("an animal"),
    "food": Message("a food"),
    "body": Message("a part of the body"),
    "clothing": Message("something to wear"),
}
_TRIES_PER_PAIR = 20
_DECOYS = 4
_FEWEST_ANSWERS = 5


def _category(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    letters, answers = ((1, range(12, 9999)), (2, range(4, 13)), (4, range(1, 2)))[hardness]
    theme = luck.choice(sorted(ONE_OF))
    members = words.themed(theme, 3, 12)
    answer = luck.choice(members)
    consonants = sorted(
        set(words.language.consonants_of(answer[hardness == HARD :])) - set(words.language.plural_endings)
    )
    puzzle = Puzzle("category", (" ".join(luck.sample(consonants, letters)),), answer, theme)
    return puzzle if sum(_fits_category(puzzle, word, words.lexicon) for word in members) in answers else None


def _fits_category(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return set(puzzle.rows[0].split()) <= set(word)


def _hidden(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    theme = luck.choice(sorted(ONE_OF))
    answer, hosts = luck.choice(words.themed(theme, *((3, 3), (4, 5), (5, 7))[hardness])), words.sized(4, 6)
    hidden, decoys = answer, 0
    if hardness == HARD:
        hidden, decoys, hosts = answer[::-1], _DECOYS, hosts + words.sized(4, 6, HARD)
    hosts = [word for word in hosts if answer not in word and hidden not in word]
    cut = luck.randrange(1, len(hidden))
    before = [word for word in hosts if word.endswith(hidden[:cut]) and len(word) > cut]
    after = [word for word in hosts if word.startswith(hidden[cut:]) and len(word) > len(hidden) - cut]
    pairs = [
        _clean_pair(before, after, words.lexicon, luck),
        *(_clean_pair(hosts, hosts, words.lexicon, luck) for _ in range(decoys)),
    ]
    if not all(pairs):
        return None
    luck.shuffle(pairs)
    return Puzzle("hidden", tuple(map(" ".join, pairs)), answer, theme)


def _clean_pair(firsts: Sequence[str], seconds: Sequence[str], lexicon: Lexicon, luck: Random) -> list[str]:
    """Empty if none is found."""
    pairs = ([luck.choice(firsts), luck.choice(seconds)] for _ in range(_TRIES_PER_PAIR))
    return next((pair for pair in pairs if pair[0] != pair[1] and _joins_cleanly(pair, lexicon)), [])


def _joins_cleanly(pair: list[str], lexicon: Lexicon) -> bool:
    """The player reads across the gap, so no slur may run across it, nor a word that only players may use.

    Sensitive words are among the latter. Three letters make an obscure word too often to rule those out.
    """
    joined, gap = "".join(pair), len(pair[0])
    spans = (joined[start:end] for start in range(gap) for end in range(gap + 1, len(joined) + 1))
    return not any(
        lexicon.language.is_refused(span)
        or lexicon.language.is_refused(span[::-1])
        or (len(span) > 3 and lexicon.accepts(span) and not lexicon.is_common(span))
        for span in spans
    )


def _fits_hidden(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    if puzzle.hardness == HARD and len(word) != len(puzzle.answer):
        return False
    return any(
        first.endswith(letters[:cut]) and second.startswith(letters[cut:])
        for first, second in map(str.split, puzzle.rows)
        for letters in ((word, word[::-1]) if puzzle.hardness == HARD else (word,))
        for cut in range(1, len(word))
    )


def _spare_letter(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    theme = luck.choice(sorted(ONE_OF))
    shortest = 3 if len(words.themed(theme, 3, 3)) >= _FEWEST_ANSWERS else 4
    answer = luck.choice(words.themed(theme, *((3, shortest), (4, 6), (7, 9))[hardness]))
    if hardness == HARD:
        spare = "".join(luck.sample(words.common_letters, 2))
        return Puzzle("spare_letter", (jumbled(answer + spare, luck),), answer, theme)
    hosts = [
        word
        for word in words.lexicon.words_from(answer + WILD, "everyday")
        if len(word) > len(answer) and all(word[:at] + word[at + 1 :] != answer for at in range(len(word)))
    ]
    return Puzzle("spare_letter", (luck.choice(hosts),), answer, theme)


def _fits_spare_letter(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    row, spare = puzzle.rows[0], 2 if puzzle.hardness == HARD else 1
    return len(word) + spare == len(row) and Counter(word) <= Counter(row)


def _odd_one(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    """Every word is written backwards or jumbled, so that it takes a second look."""
    least, most, others, tries = ((3, 4, 3, 2), (5, 7, 3, 1), (6, 9, 4, 1))[hardness]
    usual, odd = luck.sample(["animal", "body", "clothing"], 2)
    only = {
        theme: [
            word for word in words.themed(theme, least, most) if words.language.themes_of(word) == (theme,)
        ]
        for theme in (usual, odd)
    }
    answer = luck.choice(only[odd])
    members = luck.sample([*luck.sample(only[usual], others), answer], others + 1)
    rows = tuple(jumbled(word, luck) if hardness == HARD else word[::-1] for word in members)
    return Puzzle("odd_one", rows, answer, tries=tries)


def _is_the_odd_one(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return puzzle.hardness == HARD and sorted(word) == sorted(puzzle.answer)


def _is_no_row(puzzle: Puzzle, word: str) -> str:
    if puzzle.hardness == HARD:
        found = sorted(word) in map(sorted, puzzle.rows)
        return "" if found else tr("{word} is not made of the letters of any row.", word=word)
    found = word[::-1] in puzzle.rows
    return "" if found else tr("{word} is not one of these, read from right to left.", word=word)


def _asks(usual: Message, hard: Message) -> Callable[[Puzzle], str]:
    def question(puzzle: Puzzle) -> str:
        thing = ONE_OF[puzzle.theme]() if puzzle.theme else ""
        return (hard if puzzle.hardness == HARD else usual)(thing=thing, length=len(puzzle.answer))

    return question


CATEGORY = PuzzleType(
    lambda puzzle: tr("Name {thing} that holds every letter shown.", thing=ONE_OF[puzzle.theme]()),
    _category,
    _fits_category,
)
HIDDEN = PuzzleType(
    _asks(
        Message("Find {thing} that runs from the end of one word into the next."),
        Message(
            "In one row, {thing} of {length} letters runs across the gap, forwards or backwards. What is it?"
        ),
    ),
    _hidden,
    _fits_hidden,
)
SPARE_LETTER = PuzzleType(
    _asks(
        Message("Throw one letter away, and make {thing} of the rest, in any order."),
        Message("Throw two letters away, and make {thing} of the rest, in any order."),
    ),
    _spare_letter,
    _fits_spare_letter,
)
ODD_ONE = PuzzleType(
    _asks(
        Message(
            "These are seen in a mirror. By its meaning, one doesn't belong. Give it the right way round."
        ),
        Message("Each row is a jumbled word. By its meaning, one doesn't belong. Give it unjumbled."),
    ),
    _odd_one,
    _is_the_odd_one,
    _is_no_row,
)
