import re
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from tests.campaign.runs import at_a_puzzle
from wizard_duel.campaign.puzzles import KINDS, guessed, is_solved, pose
from wizard_duel.campaign.puzzles.puzzle import EASY, FIENDISH, HARD, MIDDLING, VERY_HARD, Puzzle, PuzzleWords
from wizard_duel.campaign.puzzles.spelling import marks
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.trial_runs import start_trial
from wizard_duel.campaign.views import view
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.specs import WordChanges
from wizard_duel.lexicon import ENGLISH, Lexicon, bundled_lexicon

LEXICON, WORDS = bundled_lexicon(), WordChanges()
THEMED = ("category", "hidden", "spare_letter")


def outcome(puzzle, word, words=WORDS):
    try:
        return "right" if is_solved(guessed(puzzle, words, word), words) else "wrong"
    except RunError:
        return "free"


@cache
def posed(kind, hardness=MIDDLING, count=60, lexicon=LEXICON):
    return [pose(kind, lexicon, Random(seed), hardness) for seed in range(count)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_each_step_has_more_letters_to_find(kind):
    def size(puzzle):
        if kind in ("secret", "acrostic"):
            return "".join(puzzle.rows).count("_")
        return len(puzzle.answer) + len("".join(puzzle.rows))

    easy, middling, hard = (sum(map(size, posed(kind, each, 10))) for each in (EASY, MIDDLING, HARD))
    assert easy < middling < hard


@pytest.mark.parametrize(
    ("kind", "rows", "theme", "right", "wrong"),
    [
        ("ladder", ["COLD", "____", "____", "____", "WARM"], "", "CARD WORD", "BOLT WARM"),
        ("cipher", ["SXUUH"], "", "CHEER JOLLY", "SHEER"),
        ("zipper", ["CDAOTG"], "", "CAT DOG", "COD GOAT"),
        ("hidden", ["CLUB EARN", "SOFTA OGRE"], "animal", "BEAR GOAT", "EARN"),
        ("spare_letter", ["GLOATS"], "animal", "GOAT", "GOATS"),
        ("odd_one", ["TAOC", "EABR"], "", "COAT TACO", "BEAR"),
    ],
)
def test_any_word_that_fits_a_hard_puzzle_is_right(kind, rows, theme, right, wrong):
    puzzle = Puzzle(
        kind, tuple(rows), right.split()[0] if kind == "odd_one" else "NONE", theme, hardness=HARD
    )
    assert [word for word in f"{right} {wrong}".split() if outcome(puzzle, word) == "right"] == right.split()


@pytest.mark.parametrize(
    ("kind", "rows", "given", "right", "wrong"),
    [
        ("anagram", ["NT_ILS"], "", "LISTEN TINSEL INSULT", "LINES LINTEL"),
        ("vowels", ["DRB"], "", "BREAD DRAB RABID", "BREADS BAR"),
        ("in_order", ["B R D"], "", "BOARD BIRDS", "BOARDER DRABS"),
        ("cipher", ["XQQZ"], "OWL QAB", "BOOK MOON", "BEEN TOOL TOOT BOAT"),
        ("zipper", ["CGADTO"], "", "DOG GOD", "CAT COG"),
        ("acrostic", ["PLAN_", "_OAST", "CH_IR"], "", "CAT ACT TAB", "MAT CATS"),
        ("ladder", ["COLD", *["____"] * 5, "WASP"], "", "WARD", "CORD BOLT"),
        ("odd_one", ["TA_C", "EABR"], "", "COAT CART", "BEAR"),
        ("category", ["G T"], "", "GOAT GNAT", "TIGER"),
        ("hidden", ["FORGO TABLE", "CRAB EACH"], "", "GOAT BEAR", "CAT MOLE"),
        ("spare_letter", ["GLOATSBR"], "", "GOAT BOAR", "GOATS BAT"),
    ],
)
def test_any_word_that_fits_a_very_hard_puzzle_is_right(kind, rows, given, right, wrong):
    answer = "COAT" if kind == "odd_one" else "X" * len(right.split()[0])
    theme = "animal" if kind in THEMED else ""
    puzzle = Puzzle(kind, tuple(rows), answer, theme, given=tuple(given.split()), hardness=VERY_HARD)
    assert [word for word in f"{right} {wrong}".split() if outcome(puzzle, word) == "right"] == right.split()


@pytest.mark.parametrize(
    ("steps", "shown", "tries"),
    [
        ("easy, middling, hard", ["Easy", "Middling", "Hard"], [3, 3, 3]),
        ("hard, very_hard, fiendish", ["Hard", "Very hard", "Fiendish"], [3, 2, 1]),
    ],
)
def test_the_steps_follow_the_difficulty_and_their_cards_say_so(modded, steps, shown, tries):
    content = modded(f"campaign: {{difficulties: {{hard: {{puzzles: [{steps}]}}}}}}")
    key = next(key for key, each in content.campaign.events.items() if each.choices[0].puzzle == "anagram")
    run = start_trial(content, "pip", "hard", ("event", key), seed=1)
    assert re.findall(r"([A-Z][a-z ]+) puzzle:", view(run).choices[0].card.text) == shown
    for name, left in zip(shown, tries, strict=True):
        run.choose(next(each.choice for each in view(run).choices if each.card.label == f"{name} puzzle"))
        assert view(run).puzzle.tries_left == left
        run.answer(run.scene.puzzle.answer)
    assert run.journal.puzzles_solved == 3


@pytest.mark.slow
@pytest.mark.parametrize("hardness", range(FIENDISH + 1))
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("code", ["en", "es"])
def test_each_kind_is_fresh_and_solved_by_a_familiar_word(code, kind, hardness):
    words = bundled_content(code).words
    puzzles = posed(kind, hardness, 12, words.lexicon)
    assert len({(puzzle.rows, puzzle.answer) for puzzle in puzzles}) >= 9
    for puzzle in puzzles:
        assert (words.lexicon.is_everyday if hardness <= HARD else words.lexicon.is_common)(puzzle.answer)
        assert hardness < HARD or KINDS[kind].fits(puzzle, puzzle.answer, words.lexicon)
        assert outcome(puzzle, puzzle.answer.lower(), words) == "right"
        assert outcome(puzzle, "kiwis", words) != "right"
        assert kind != "hidden" or not any(puzzle.answer in word for word in puzzle.rows[0].split())
        assert len(puzzle.rows) <= 8
        assert all(len(row) <= 14 and not words.language.is_refused(row) for row in puzzle.rows)


@pytest.mark.parametrize(
    ("kind", "rows", "theme", "right", "wrong"),
    [
        ("anagram", ["NTSILE"], "", "LISTEN TINSEL", "LINES"),
        ("ladder", ["COLD", "____", "CARD"], "", "CORD", "COLD CARD BOLD"),
        ("vowels", ["BRD"], "", "BREAD ABROAD", "BREADS"),
        ("in_order", ["B R D"], "", "BIRDS BOARDER", "DRAB"),
        ("category", ["G T"], "animal", "GOAT TIGER", "GATE CAT"),
        ("hidden", ["CLUB EARN"], "animal", "BEAR", "EARN CUB"),
        ("acrostic", ["_OAST", "CH_IR", "PLAN_"], "", "CAT BAT RAT", "MAT CATS"),
        ("spare_letter", ["GLOAT"], "animal", "GOAT", "GOAL GOATS"),
    ],
)
def test_any_word_that_fits_is_right(kind, rows, theme, right, wrong):
    puzzle = Puzzle(kind, tuple(rows), "NONE", theme)
    solving = [word for word in f"{right} {wrong}".split() if outcome(puzzle, word) == "right"]
    assert solving == right.split()


@pytest.mark.parametrize(("guess", "found"), [("TOOT", ".=.="), ("TABS", "~~~."), ("MILK", "....")])
def test_a_guess_marks_each_letter_once(guess, found):
    assert marks(Puzzle("secret", (), "BOAT"), guess) == found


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
        guessed(Puzzle("secret", (), "BOAT", guesses=("MILK",)), WORDS, typed)


@pytest.mark.parametrize("kind", KINDS)
def test_a_word_list_too_thin_for_a_puzzle_gives_none(kind):
    assert pose(kind, Lexicon({"basic": ["THE", "AND"]}), Random(1)) is None


def test_no_row_of_an_acrostic_is_its_answer():
    words = PuzzleWords(Lexicon({"basic": ["QUOTE", "QUICK", "UNDER", "OTHER", "TRAIN", "EARLY"]}))
    puzzles = [
        puzzle for seed in range(60) if (puzzle := KINDS["acrostic"].make(words, Random(seed), MIDDLING))
    ]
    assert {puzzle.rows[0] for puzzle in puzzles if puzzle.answer == "QUOTE"} == {"_UICK"}


@cache
def every_word():
    return "\n".join(LEXICON.accepted_from(ENGLISH.alphabet * 12))


def matching(pattern):
    return set(re.findall(f"^{pattern}$", every_word(), re.MULTILINE))


def fitting(puzzle):
    """Every word that is spelled as the question and the rows ask, found without the puzzle's own judge."""
    rows, capitals = puzzle.rows, re.findall("[A-Z]{3,}", KINDS[puzzle.kind].question(puzzle))
    match puzzle.kind:
        case "acrostic":
            letters = (
                [each for each in ENGLISH.alphabet if LEXICON.accepts(row.replace("_", each))] for row in rows
            )
            return set(filter(LEXICON.accepts, map("".join, product(*letters))))
        case "anagram" | "spare_letter":
            length = len(rows[0]) - (puzzle.kind == "spare_letter")
            return {word for word in LEXICON.accepted_from(rows[0]) if len(word) == length}
        case "ladder":
            top, foot = (
                {end[:at] + letter + end[at + 1 :] for at in range(4) for letter in ENGLISH.alphabet} - {end}
                for end in (rows[0], rows[2])
            )
            return set(filter(LEXICON.accepts, top & foot))
        case "vowels":
            return matching("[AEIOU]*".join(["", *rows[0], ""]))
        case "in_order":
            return matching(".*".join(["", *rows[0].split(), ""]))
        case "category":
            return {word for word in ENGLISH.theme_words(puzzle.theme) if set(rows[0].split()) <= set(word)}
        case "hidden":
            first, second = rows[0].split()
            pieces = {first[a:] + second[: b + 1] for a in range(len(first)) for b in range(len(second))}
            return set(filter(LEXICON.accepts, pieces))
        case "cipher":
            steps = ord(capitals[0][0]) - ord(capitals[1][0])
            return {
                "".join(ENGLISH.alphabet[(ENGLISH.alphabet.index(letter) + steps) % 26] for letter in rows[0])
            }
        case "zipper":
            places = (
                at for at in combinations(range(10), 5) if "".join(rows[0][n] for n in at) == capitals[0]
            )
            rests = ("".join(letter for n, letter in enumerate(rows[0]) if n not in at) for at in places)
            return set(filter(LEXICON.accepts, rests))


@pytest.mark.slow
@pytest.mark.parametrize("kind", sorted(KINDS.keys() - {"secret", "odd_one"}))
def test_no_word_that_fits_what_was_shown_costs_a_try(kind):
    for puzzle in posed(kind)[: 12 if kind in ("vowels", "in_order") else None]:
        words = fitting(puzzle)
        assert puzzle.answer in words
        for word in words:
            known = not puzzle.theme or (word in ENGLISH.theme_words(puzzle.theme) and LEXICON.accepts(word))
            assert outcome(puzzle, word) == ("right" if known else "free"), (puzzle, word)


@pytest.mark.slow
@pytest.mark.parametrize("kind", THEMED)
def test_a_theme_puzzles_answer_is_a_thing_of_the_theme(kind):
    assert all(puzzle.answer in ENGLISH.theme_nouns(puzzle.theme) for puzzle in posed(kind))


def test_only_one_of_the_mirrored_words_is_odd_and_no_other_word_costs_the_try():
    for puzzle in posed("odd_one"):
        usual = {row[::-1] for row in puzzle.rows} - {puzzle.answer}
        (theme,) = {theme for word in usual for theme in ENGLISH.themes_of(word)}
        assert usual <= ENGLISH.theme_nouns(theme)
        assert puzzle.answer not in ENGLISH.theme_words(theme)
        assert {outcome(puzzle, word) for word in usual} == {"wrong"}
        assert {outcome(puzzle, word) for word in ("ARIA", *puzzle.rows)} == {"free"}


def test_a_word_of_unknown_meaning_is_free_unless_its_letters_are_wrong_or_a_mod_lists_it():
    puzzle = Puzzle("category", ("G T",), "GOAT", "animal")
    with pytest.raises(RunError, match=r"doesn't know GATE as an animal\. That cost no try"):
        guessed(puzzle, WORDS, "gate")
    assert outcome(puzzle, "CAT") == "wrong"
    assert outcome(puzzle, "GRUNTLEBUG", WordChanges(lists={"animal": ("GRUNTLEBUG",)})) == "right"


@pytest.mark.slow
def test_a_saved_puzzle_goes_on_though_it_was_set_and_judged_by_older_rules(first_at, launch):
    run = first_at("puzzle")
    puzzle = Puzzle("acrostic", ("_OAST", "CH_IR", "PLAN_"), "CAT", guesses=("BAT",))
    run.scene = replace(run.scene, puzzle=puzzle)
    launch().save(run)
    run = launch().load().run
    run.answer("dog")
    assert view(run).puzzle.tries_left == 1
    run.answer("bat")
    assert view(run).text.startswith("BAT is right.")
    assert outcome(Puzzle("spare_letter", ("OWNER",), "WORE", "food"), "WORE") == "right"


def test_a_clue_calls_a_letter_absent_only_if_it_is(content):
    run, luck = at_a_puzzle(content), Random(1)
    repeating = sorted(word for word in matching("....") if len(set(word)) < 4)
    for puzzle in posed("secret"):
        run.scene = replace(run.scene, puzzle=replace(puzzle, guesses=tuple(luck.sample(repeating, 5))))
        for guess in view(run).puzzle.guesses:
            for letter in guess.word:
                held = puzzle.answer.count(letter)
                assert (f"{letter} not in it" in guess.text) == (not held)
                assert (f"{letter} one too many" in guess.text) == (0 < held < guess.word.count(letter))


@pytest.mark.slow
@pytest.mark.parametrize("hardness", [EASY, MIDDLING, HARD])
def test_no_word_that_only_players_may_use_runs_across_a_gap(hardness):
    for seed in range(40):
        for first, second in map(str.split, pose("hidden", LEXICON, Random(seed), hardness).rows):
            for start, end in product(range(len(first)), range(1, len(second) + 1)):
                span = first[start:] + second[:end]
                assert not ENGLISH.is_refused(span)
                assert len(span) < 4 or LEXICON.is_common(span) or not LEXICON.accepts(span)


def small_words():
    tiers = {
        "basic": ["CAT", "CATS", "RING", "TALK", "TALKING"],
        "everyday": ["CASTLE", "CASTLES"],
        "common": ["QUARTZ", "TALKER", "CATTY"],
    }
    return PuzzleWords(Lexicon(tiers))


def test_a_harder_puzzle_has_a_rarer_answer_and_none_is_another_word_with_an_ending():
    words = small_words()
    assert [words.sized(3, 9, each) for each in range(FIENDISH + 1)] == [
        *[["CAT", "RING", "TALK"]] * 2,
        ["CASTLE"],
        *[["CATTY", "QUARTZ"]] * 2,
    ]
    assert (words.sized(3, 3), words.sized(4, 4)) == (["CAT"], ["RING", "TALK"])
    assert [len(words.known(each)) for each in range(FIENDISH + 1)] == [5, 5, 7, 10, 10]


@pytest.mark.parametrize(
    ("kind", "phrases"),
    [
        ("vowels", ["vowels. What"] * 3 + ["jumbled"] * 2),
        ("in_order", ["any word"] * 3 + ["of 4 letters"] * 2),
        ("category", ["animal that"] * 3 + ["of 4 letters"] * 2),
        ("acrostic", ["From the top"] * 3 + ["in any order"] * 2),
        ("hidden", ["from the end"] * 2 + ["or backwards"] + ["in any order"] * 2),
        ("odd_one", ["mirror"] * 2 + ["unjumbled"] + ["a blank"] * 2),
        ("zipper", ["One is CAT"] * 2 + ["Name either"] + ["Take out a word of 4"] * 2),
        ("cipher", ["code, CAT is written DBU"] * 2 + ["same distance"] + ["shuffled, and CAT"] * 2),
    ],
)
def test_the_question_states_the_rule_of_its_hardness(kind, phrases):
    for hardness, phrase in enumerate(phrases):
        given = () if hardness == HARD else ("CAT", "DBU")
        puzzle = Puzzle(kind, ("ROW",), "GOAT", "animal", given=given, hardness=hardness)
        assert phrase in KINDS[kind].question(puzzle)


@pytest.mark.parametrize("hardness", range(FIENDISH + 1))
def test_blanks_and_spare_letters_grow_and_tries_shrink_with_the_hardness(hardness):
    kinds = ("anagram", "odd_one", "secret", "spare_letter", "cipher")
    anagram, odd_one, secret, spare, cipher = (pose(kind, LEXICON, Random(1), hardness) for kind in kinds)
    assert {row.count("_") for row in (*anagram.rows, *odd_one.rows)} == {(0, 0, 0, 1, 2)[hardness]}
    assert (len(anagram.answer), len(odd_one.rows)) == ((4, 4), (6, 4), (9, 5), (9, 5), (10, 6))[hardness]
    assert secret.rows[0].rstrip("_") == secret.answer[: (2, 1, 0, 0, 0)[hardness]]
    assert len(spare.rows[0]) - len(spare.answer) == (1, 1, 2, 4, 6)[hardness]
    assert bool(cipher.given) == (hardness != HARD)
    assert (secret.tries, odd_one.tries) == ((6, 2), (6, 1), (5, 1), (4, 1), (3, 1))[hardness]
    assert outcome(replace(anagram, answer="NONE"), anagram.answer) == "right"


def test_a_hard_puzzle_of_letters_in_order_does_not_need_the_first():
    words = PuzzleWords(Lexicon({"basic": ["CAT"], "everyday": ["BACHELOR"]}))
    assert {KINDS["in_order"].make(words, Random(seed), HARD).rows for seed in range(9)} == {("C H L R",)}


@pytest.mark.slow
@pytest.mark.parametrize("hardness", range(FIENDISH + 1))
def test_the_rows_of_a_puzzle_at_each_hardness(hardness):
    kinds = ("hidden", "ladder", "acrostic", "category", "in_order", "zipper")
    hidden, ladder, acrostic, category, in_order, zipper = (
        pose(kind, LEXICON, Random(1), hardness) for kind in kinds
    )
    assert len(hidden.rows) == (1, 1, 5, 4, 6)[hardness]
    assert (len(ladder.answer), len(ladder.rows)) == ((3, 3), (4, 3), (5, 5), (5, 5), (5, 7))[hardness]
    assert len(acrostic.rows) in ((3,), (4, 5), (6,), (7,), (8,))[hardness]
    assert len(category.rows[0].split()) == (1, 2, 4, 3, 2)[hardness]
    assert len(in_order.rows[0].split()) == (2, 3, 4, 4, 3)[hardness]
    assert len(zipper.rows[0]) == 2 * len(zipper.answer) == (6, 10, 12, 12, 14)[hardness]
