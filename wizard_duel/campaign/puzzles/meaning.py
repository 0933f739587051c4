"""Puzzles about what words mean."""

from collections.abc import Callable
from random import Random

from wizard_duel.campaign.puzzles.puzzle import Puzzle, PuzzleType, PuzzleWords
from wizard_duel.campaign.puzzles.spelling import is_the_answer
from wizard_duel.lexicon import WILD, Lexicon, themes_of
from wizard_duel.messages import Message, tr

ONE_OF = {
    "animal": Message("an animal"),
    "food": Message("a food"),
    "body": Message("a part of the body"),
    "clothing": Message("something to wear"),
}
_ANSWERS_TO_A_CATEGORY = 4


def _category(words: PuzzleWords, luck: Random) -> Puzzle | None:
    theme = luck.choice(sorted(ONE_OF))
    members = words.themed(theme, 3, 9)
    answer = luck.choice(members)
    consonants = sorted(set(answer) - set("AEIOUS"))
    if len(consonants) < len("BC"):
        return None
    puzzle = Puzzle("category", (" ".join(luck.sample(consonants, 2)),), answer, theme)
    answers = sum(_fits_category(puzzle, word, words.lexicon) for word in members)
    return puzzle if answers >= _ANSWERS_TO_A_CATEGORY else None


def _fits_category(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return set(puzzle.rows[0].split()) <= set(word)


def _hidden(words: PuzzleWords, luck: Random) -> Puzzle | None:
    theme = luck.choice(sorted(ONE_OF))
    answer, hosts = luck.choice(words.themed(theme, 4, 5)), words.sized(4, 6)
    cut = luck.randrange(1, len(answer))
    before = [word for word in hosts if word.endswith(answer[:cut]) and len(word) > cut]
    after = [word for word in hosts if word.startswith(answer[cut:]) and len(word) > len(answer) - cut]
    if not (before and after):
        return None
    return Puzzle("hidden", (f"{luck.choice(before)} {luck.choice(after)}",), answer, theme)


def _fits_hidden(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    first, second = puzzle.rows[0].split()
    return any(first.endswith(word[:cut]) and second.startswith(word[cut:]) for cut in range(1, len(word)))


def _without_each_letter(word: str) -> list[str]:
    return [word[:place] + word[place + 1 :] for place in range(len(word))]


def _spare_letter(words: PuzzleWords, luck: Random) -> Puzzle | None:
    theme = luck.choice(sorted(ONE_OF))
    answer = luck.choice(words.themed(theme, 4, 6))
    longer = (word for word in words.lexicon.words_from(answer + WILD, "everyday") if len(word) > len(answer))
    hosts = [word for word in longer if answer not in _without_each_letter(word)]
    if not hosts:
        return None
    return Puzzle("spare_letter", (luck.choice(hosts),), answer, theme)


def _fits_spare_letter(puzzle: Puzzle, word: str, _: Lexicon) -> bool:
    return sorted(word) in map(sorted, _without_each_letter(puzzle.rows[0]))


def _odd_one(words: PuzzleWords, luck: Random) -> Puzzle | None:
    """Every word is written backwards, so that it takes a second look."""
    usual, odd = luck.sample(["animal", "body", "clothing"], 2)
    only = {
        theme: [word for word in words.themed(theme, 4, 7) if themes_of(word) == (theme,)]
        for theme in (usual, odd)
    }
    answer = luck.choice(only[odd])
    rows = [word[::-1] for word in (*luck.sample(only[usual], 3), answer)]
    luck.shuffle(rows)
    return Puzzle("odd_one", tuple(rows), answer, tries=1)


def _not_in_the_mirror(puzzle: Puzzle, word: str) -> str:
    return (
        ""
        if word[::-1] in puzzle.rows
        else tr("{word} is not one of these, read from right to left.", word=word)
    )


def _about_its_theme(question: Message) -> Callable[[Puzzle], str]:
    return lambda puzzle: question(thing=ONE_OF[puzzle.theme]())


CATEGORY = PuzzleType(
    _about_its_theme(Message("Name {thing} that holds both of these letters.")), _category, _fits_category
)
HIDDEN = PuzzleType(
    _about_its_theme(Message("Find {thing} that runs from the end of one word into the next.")),
    _hidden,
    _fits_hidden,
)
SPARE_LETTER = PuzzleType(
    _about_its_theme(Message("Throw one letter away, and make {thing} of the rest, in any order.")),
    _spare_letter,
    _fits_spare_letter,
)
ODD_ONE = PuzzleType(
    lambda _: tr(
        "These are seen in a mirror. By its meaning, one doesn't belong. Give it the right way round."
    ),
    _odd_one,
    is_the_answer,
    _not_in_the_mirror,
)
