"""Puzzles about what words mean."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from wizard_duel.campaign.puzzles.puzzle import (
    HARD,
    VERY_HARD,
    Puzzle,
    PuzzleType,
    PuzzleWords,
    is_jumble_of,
    jumbled,
)
from wizard_duel.lexicon import MAX_LENGTH, WILD, Lexicon
from wizard_duel.messages import Message, tr, tr_plural

ONE_OF = {
    "animal": Message("an animal"),
    "food": Message("a food"),
    "body": Message("a part of the body"),
    "clothing": Message("something to wear"),
}
_DISTINCT_THEMES = ("animal", "body", "clothing")
"""Food is left out of the odd one, since many animals and some parts of the body are food too."""
_TRIES_PER_PAIR = 20


def _any_thing(words: PuzzleWords, luck: Random, least: int, most: int, hardness: int) -> tuple[str, str]:
    """A theme and one of its things. Each thing is as likely, so that a small theme doesn't repeat."""
    return luck.choice(
        [(theme, word) for theme in sorted(ONE_OF) for word in words.themed(theme, least, most, hardness)]
    )


def _category(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    shortest, letters, answers = (
        (3, 1, range(12, 9999)),
        (3, 2, range(4, 13)),
        (3, 4, range(1, 2)),
        (6, 3, range(1, 2)),
        (6, 2, range(1, 2)),
    )[hardness]
    theme, answer = _any_thing(words, luck, shortest, MAX_LENGTH, hardness)
    members, language = words.themed(theme, shortest, MAX_LENGTH, hardness), words.language
    consonants = set(language.consonants_of(answer[hardness >= HARD :])) - set(language.plural_endings)
    row = " ".join(luck.sample(sorted(consonants), letters))
    puzzle = Puzzle("category", (row,), answer, theme, hardness=hardness)
    return puzzle if sum(_fits_category(puzzle, word, words.lexicon) for word in members) in answers else None


def _asks_for_a_member(puzzle: Puzzle) -> str:
    thing = ONE_OF[puzzle.theme]()
    if puzzle.hardness < VERY_HARD:
        return tr("Name {thing} that holds every letter shown.", thing=thing)
    return tr(
        "Name {thing} of {length} letters that holds every letter shown.",
        thing=thing,
        length=len(puzzle.answer),
    )


def _fits_category(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return puzzle.allows_length(word) and set(puzzle.rows[0].split()) <= set(word)


def _hidden(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    least, most, decoys = ((3, 3, 0), (4, 5, 0), (5, 7, 4), (5, 6, 3), (6, 8, 5))[hardness]
    theme, answer = _any_thing(words, luck, least, most, hardness)
    hidden = answer if hardness < HARD else answer[::-1] if hardness == HARD else jumbled(answer, luck)
    hosts = words.sized(4, 6) + (words.sized(4, 6, HARD) if hardness >= HARD else [])
    hosts = [word for word in hosts if answer not in word and hidden not in word]
    cut = luck.randrange(1, len(hidden))
    head, tail = hidden[:cut], hidden[cut:]
    is_part = str.__eq__ if hardness < VERY_HARD else is_jumble_of
    before = [word for word in hosts if len(word) > len(head) and is_part(word[-len(head) :], head)]
    after = [word for word in hosts if len(word) > len(tail) and is_part(word[: len(tail)], tail)]
    pairs = [
        _clean_pair(before, after, words.lexicon, luck),
        *(_clean_pair(hosts, hosts, words.lexicon, luck) for _ in range(decoys)),
    ]
    if not all(pairs) or (hardness >= HARD and answer[:-1] in "".join(pairs[0])):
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


def _asks_what_is_hidden(puzzle: Puzzle) -> str:
    if puzzle.hardness < HARD:
        question = Message("Find {thing} that runs from the end of one word into the next.")
    elif puzzle.hardness == HARD:
        question = Message(
            "In one row, {thing} of {length} letters runs across the gap, forwards or backwards. What is it?"
        )
    else:
        question = Message("In one row, {length} letters that run across the gap make {thing}, in any order.")
    return question(thing=ONE_OF[puzzle.theme](), length=len(puzzle.answer))


def _fits_hidden(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    spans = {
        first[-cut:] + second[: len(word) - cut]
        for first, second in map(str.split, puzzle.rows)
        for cut in range(1, len(word))
    }
    if puzzle.hardness < HARD:
        return word in spans
    if len(word) != len(puzzle.answer):
        return False
    if puzzle.hardness == HARD:
        return word in spans or word[::-1] in spans
    return any(is_jumble_of(span, word) for span in spans)


def _spare_letter(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    least, most, spare = ((3, 4, 1), (4, 6, 1), (7, 9, 2), (7, 9, 4), (7, 8, 6))[hardness]
    theme, answer = _any_thing(words, luck, least, most, hardness)
    if hardness >= HARD:
        row = jumbled(answer + "".join(luck.sample(words.common_letters, spare)), luck)
        return Puzzle("spare_letter", (row,), answer, theme)
    hosts = [
        word
        for word in words.lexicon.words_from(answer + WILD, "everyday")
        if len(word) > len(answer) and all(word[:at] + word[at + 1 :] != answer for at in range(len(word)))
    ]
    return Puzzle("spare_letter", (luck.choice(hosts),), answer, theme)


def _asks_to_throw_away(puzzle: Puzzle) -> str:
    return tr_plural(
        "Throw one letter away, and make {thing} of the rest, in any order.",
        "Throw {count} letters away, and make {thing} of the rest, in any order.",
        len(puzzle.rows[0]) - len(puzzle.answer),
        thing=ONE_OF[puzzle.theme](),
    )


def _fits_spare_letter(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return len(word) == len(puzzle.answer) and Counter(word) <= Counter(puzzle.rows[0])


def _odd_one(words: PuzzleWords, luck: Random, hardness: int) -> Puzzle | None:
    """Every word is written backwards or jumbled, so that it takes a second look."""
    least, most, others, blanks = ((3, 4, 3, 0), (5, 7, 3, 0), (6, 9, 4, 0), (6, 9, 4, 1), (7, 9, 5, 2))[
        hardness
    ]
    usual, odd = luck.sample(_DISTINCT_THEMES, 2)
    language = words.language
    only = {
        theme: [
            word
            for word in words.themed(theme, least, most, hardness)
            if language.themes_of(word) == (theme,)
        ]
        for theme in (usual, odd)
    }
    answer = luck.choice(only[odd])
    members = luck.sample([*luck.sample(only[usual], others), answer], others + 1)
    rows = tuple(jumbled(word, luck, blanks) if hardness >= HARD else word[::-1] for word in members)
    # A row that could also be a thing of another theme would make another answer right.
    for word, row in zip(members, rows, strict=True):
        other_themes = set(_DISTINCT_THEMES) - {odd if word == answer else usual}
        if any(is_jumble_of(row, thing) for theme in other_themes for thing in language.theme_nouns(theme)):
            return None
    return Puzzle("odd_one", rows, answer)


def _asks_for_the_odd_one(puzzle: Puzzle) -> str:
    if puzzle.hardness < HARD:
        return tr(
            "These are seen in a mirror. By its meaning, one doesn't belong. Give it the right way round."
        )
    if puzzle.hardness == HARD:
        return tr("Each row is a jumbled word. By its meaning, one doesn't belong. Give it unjumbled.")
    return tr("Each row is a jumbled word, and a blank is any letter. By its meaning, which doesn't belong?")


def _is_the_odd_one(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return puzzle.hardness >= HARD and any(
        is_jumble_of(row, word) and is_jumble_of(row, puzzle.answer) for row in puzzle.rows
    )


def _is_no_row(puzzle: Puzzle, word: str) -> str:
    if puzzle.hardness >= HARD:
        found = any(is_jumble_of(row, word) for row in puzzle.rows)
        return "" if found else tr("{word} is not made of the letters of any row.", word=word)
    found = word[::-1] in puzzle.rows
    return "" if found else tr("{word} is not one of these, read from right to left.", word=word)


CATEGORY = PuzzleType(_asks_for_a_member, _category, _fits_category)
HIDDEN = PuzzleType(_asks_what_is_hidden, _hidden, _fits_hidden)
SPARE_LETTER = PuzzleType(_asks_to_throw_away, _spare_letter, _fits_spare_letter)
ODD_ONE = PuzzleType(_asks_for_the_odd_one, _odd_one, _is_the_odd_one, _is_no_row, tries=(2, 1, 1, 1, 1))
