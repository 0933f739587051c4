from random import Random

import pytest

from wizard_duel.campaign.puzzles import KINDS, guessed, is_solved, pose
from wizard_duel.campaign.puzzles.puzzle import Puzzle, Words, words_of
from wizard_duel.campaign.puzzles.spelling import marks
from wizard_duel.campaign.tower import RunError
from wizard_duel.lexicon import Lexicon, bundled_lexicon, is_refused

LEXICON = bundled_lexicon()


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_fresh_and_solved_by_an_everyday_word(kind):
    puzzles = [pose(kind, LEXICON, Random(seed)) for seed in range(25)]
    assert len({(puzzle.rows, puzzle.answer) for puzzle in puzzles}) >= 18
    for puzzle in puzzles:
        assert puzzle.answer in words_of(LEXICON).everyday
        assert is_solved(guessed(puzzle, LEXICON, puzzle.answer.lower()))
        assert not is_solved(guessed(puzzle, LEXICON, "aria"))
        assert len(puzzle.rows) <= 5
        assert all(len(row) <= 14 and not is_refused(row) for row in puzzle.rows)


@pytest.mark.parametrize(
    ("kind", "rows", "theme", "right", "wrong"),
    [
        ("anagram", ["NTSILE"], "", "LISTEN TINSEL", "LINES"),
        ("ladder", ["COLD", "____", "CARD"], "", "CORD", "COLD CARD BOLD"),
        ("vowels", ["BRD"], "", "BREAD ABROAD", "BREADS"),
        ("in_order", ["B R D"], "", "BIRDS BOARDER", "DRAB"),
        ("category", ["G T"], "animal", "GOAT TIGER", "GATE CAT"),
        ("hidden", ["CLUB EARN"], "animal", "BEAR", "EARN CUB"),
        ("spare_letter", ["GLOAT"], "animal", "GOAT", "GOAL GOATS"),
    ],
)
def test_any_word_that_fits_is_right(kind, rows, theme, right, wrong):
    puzzle = Puzzle(kind, "", tuple(rows), "UNUSED", theme)
    solving = [word for word in f"{right} {wrong}".split() if is_solved(guessed(puzzle, LEXICON, word))]
    assert solving == right.split()


@pytest.mark.parametrize(("guess", "found"), [("TOOT", ".=.="), ("TABS", "~~~."), ("MILK", "....")])
def test_a_guess_marks_each_letter_once(guess, found):
    assert marks(Puzzle("secret", "", (), "BOAT"), guess) == found


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "one word"),
        ("a b c", "one word"),
        ("x" * 999, "one word"),
        ("qzqz", "word list"),
        ("boats", "4 letters"),
        ("milk", "already"),
    ],
)
def test_a_slip_names_its_cause(typed, cause):
    with pytest.raises(RunError, match=cause):
        guessed(Puzzle("secret", "", (), "BOAT", guesses=("MILK",)), LEXICON, typed)


@pytest.mark.parametrize("kind", KINDS)
def test_a_word_list_too_thin_for_a_puzzle_gives_none(kind):
    assert pose(kind, Lexicon({"basic": ["THE", "AND"]}), Random(1)) is None


def test_no_row_of_an_acrostic_is_its_answer():
    words = Words(Lexicon({"basic": ["QUOTE", "QUICK", "UNDER", "OTHER", "TRAIN", "EARLY"]}))
    puzzles = [puzzle for seed in range(60) if (puzzle := KINDS["acrostic"].make(words, Random(seed)))]
    assert {puzzle.rows[0] for puzzle in puzzles if puzzle.answer == "QUOTE"} == {"_UICK"}
