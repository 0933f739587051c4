"""What a modder is told about each kind of mistake."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wizard_duel import load_content, simulate
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.content.schema.checks import MIN_SHORT_WORDS

TOAD = "wizards:\n  toad:\n    health: 90\n"
SAMPLE = (Path(__file__).parents[1] / "samples" / "mod-1" / "toadwitch.yaml").read_text("utf-8")

MISTAKES = [
    (TOAD + "\tname: Toad\n", 4, "a tab"),
    (TOAD + "    \tname: Toad\n", 4, "a tab"),
    (TOAD + "    health: 91\n", 4, "duplicate key 'health': it is also on line 3"),
    (TOAD + "  TOAD: {health: 1}\n", 4, "duplicate key 'TOAD': it is also on line 2"),
    (TOAD + "    letter_weights: [[FIRE, 1], [FIRE, 2]]\n", 4, "duplicate key 'FIRE'"),
    ("letter_types:\n  HEX:\n    color: #ff8800\n", 3, "a colour in quotes"),
    ("letter_types:\n  HEX: {color: #ff8800, symbol: moon}\nai:\n", 2, 'put the colour in "quotes"'),
    ("letter_types:\n  HEX:\n    color: \u201c#ff8800\u201d\n", 3, "curly quotes"),
    ((TOAD + "    name: Fée\n").encode("cp1252"), 4, "encoding"),
    (TOAD.encode("utf-16")[:-1], 3, "encoding"),
    *[
        (
            TOAD + f"    letter_weights:\n      FIRE: {weight}\n",
            5,
            f"number from 0 to 1000000, not '{weight}'",
        )
        for weight in ("-1", ".inf", "inf", ".nan", "nan", "1e999", "20%", "2,5")
    ],
    (TOAD + "    letter_weights: {FIRE: 0, HEAL: 0}\n", 4, "at least one weight must be above zero"),
    (TOAD + "    letter_weights: {FIRE:1}\n", 4, "put a space after the colon"),
    (TOAD + "    letter_weights: [[FIRE, 1], [HEAL]]\n", 4, "a name and a number"),
    (TOAD.replace("90", "0"), 3, "a whole number from 1 to 9999, not '0'"),
    (TOAD.replace("90", "90.5"), 3, "a whole number"),
    (TOAD.replace("90", "9" * 900), 3, "a whole number"),
    (TOAD.replace("90", ""), 3, "found nothing"),
    (TOAD + "    bank_size: 13\n", 4, "from 5 to 12"),
    (TOAD + "    name: !!python/object/apply:os.getcwd []\n", 4, "'!!python/object/apply:os.getcwd' is not"),
    (TOAD.replace("health", "helth"), 3, "did you mean health?"),
    (TOAD.replace("wizards", "Wizard"), 1, "did you mean wizards?"),
    (TOAD + "    letter_weights:\n      NEUTRAL: 1\n      posion: 1\n", 6, "did you mean POISON?"),
    (TOAD + "    sprite: morwin\n", 4, "did you mean morwen?"),
    (TOAD + "    ai: adapt\n", 4, "did you mean adept?"),
    (TOAD + "    refill: bags\n", 4, "did you mean bag?"),
    ("wizards:\n  aldrik: {bank_size: 9}\n", 2, "did you mean aldric?"),
    ("letter_types:\n  HEX: {symbol: mooon}\n", 2, "did you mean moon?"),
    ("letter_types:\n  HEX:\n    when: {tile_types: [FIER]}\n", 3, "did you mean FIRE?"),
    ("letter_types:\n  HEX:\n    poison: 1\n", 3, "under effects"),
    ("letter_types:\n  HEX:\n    when:\n      min_length:\n", 4, "found nothing"),
    ("campaign:\n  locked_heroes:\n    - pip\n    - aldrik\n", 4, "did you mean aldric?"),
    (
        TOAD + "    traits:\n      - {name: X, when: {event: turn_start}, effects: {power: 1}}",
        5,
        "needs a word",
    ),
    (TOAD + "    traits:\n      name: X\n", 4, "a dash before each entry"),
    (TOAD + "    ai: os:system\n", 4, "no comma, @, colon"),
    (TOAD + "    ai: human\n", 4, "no AI called 'human'"),
    ("ai:\n  Human: {}\n", 2, "can't be called human"),
    *[
        (TOAD.replace("toad", f'"{name}"'), 2, "expected an id")
        for name in ("a,b", "a@b", "a:b", "-a", "../a", "")
    ],
    (TOAD + '    name: "\\e[2J"\n', 4, r"control character '\x1b'"),
    (TOAD + '    blurb: "a\\u202eb"\n', 4, r"control character '\u202e'"),
    (TOAD + "    name: \x1b[2J\n", 4, r"control character '\x1b'"),
    (TOAD + '    "\\e[2J": 1\n', 4, r"unknown key '\x1b[2J'"),
    (TOAD + "    name: Toad: the Return\n", 4, "text that holds a colon"),
    (TOAD + '    name: "Toad\n    ai: adept\n', 4, "quote is never closed"),
    (TOAD + "    name: *Toad* II\n", 4, "starts with a sign"),
    (TOAD + "    letter_weights: {FIRE: 1\n    ai: adept\n", 4, "{ is never closed"),
    (TOAD + "   name: Toad\n", 4, "indentation"),
    (TOAD + "    bank_size:9\n    ai: adept\n", 4, "space after the colon"),
    (TOAD + "\xa0\xa0\xa0\xa0name: Toad\n", 4, "special spaces"),
    (TOAD + "    bank_size:\xa09\n    ai: adept\n", 4, "special space follows the colon"),
    (f"```yaml\n{TOAD}```\n", 1, "backticks"),
    (TOAD + "    sprite: ｐｉｐ\n", 4, "did you mean pip?"),
    (TOAD + "---\nai: {}\n", 4, "second document"),
    ("wizards:\n  - toad: {health: 1}\n", 1, "not a list"),
    ("Dear diary\n", 1, "expected keys such as"),
    ("campaign: {acts: {grove: {encounters: {x: {title: X, floor: 99}}}}}", 1, "a whole number from 1 to "),
    (TOAD + "    trait: {colour: green, size: 3}\n", 4, "did you mean traits?"),
    ("wizard:\n  toad: {helth: 0, ai: nobody}\n", 1, "did you mean wizards?"),
    (
        "lettertypes: {SLIME: {}}\nwizards: {pip: {letter_weights: {SLIME: 1}}}",
        1,
        "did you mean letter_types?",
    ),
    ("rules:\n  length_bonus: [1, 2]\n", 2, "at least 10"),
    ("rules:\n  length_bonus: [1, 2, 3, 4, 5, 6, 7, 8, 9, x]\n", 2, "not 'x'"),
    ("rules:\n  letter_values: {QU: 9}\n", 2, "one letter"),
]


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES, ids=[cause for _, _, cause in MISTAKES])
def test_one_mistake_gives_one_message_with_its_line_and_cause(problems, tmp_path, text, line, cause):
    (problem,) = problems(text)
    assert str(problem).startswith(f"{tmp_path / 'mod' / '0.yaml'}:{line}: ")
    assert cause in problem.message


def test_every_problem_of_every_file_comes_in_one_go(problems):
    first = """\
wizards:
  toad:
    sprite: nobody.png
    ai: adapt
    colour: green
    ai: novice
    letter_weights: {POSION: -1}
    traits:
      - effects: {power: lots}
      - {name: X, effects: {}, when: {tile_types: FIER}}
"""
    found = problems(first, "wizards: {pip: {health: 0, letter_weights: {FIRE: 1}}}", "\tai:")
    assert [(problem.file.name, problem.line) for problem in found] == [
        *[("0.yaml", line) for line in (2, 3, 4, 5, 6, 7, 7, 9, 9, 10)],
        ("1.yaml", 1),
        ("2.yaml", 1),
    ]


def test_a_later_mod_does_not_hide_a_mistake_by_overriding_it(problems):
    (problem,) = problems(TOAD.replace("90", "0"), TOAD)
    assert problem.file.name == "0.yaml"


def test_bans_must_leave_words_for_the_smallest_bank(load, problems, content):
    short = [word for word in content.words.lexicon.common.words if len(word) <= 5]
    most = f"words: {{ban: [{', '.join(short[:-MIN_SHORT_WORDS])}]}}\nwizards: {{pip: {{bank_size: 5}}}}"
    assert simulate(load(most).setup("pip@novice", "pip@master"), matches=1, seed=1).matches == 1
    (problem,) = problems(most, f"words: {{ban: {short[-1]}}}")
    assert (problem.file.name, "too many words are banned" in problem.message) == ("1.yaml", True)


@pytest.mark.parametrize(("name", "cause"), [("gone.yaml", "can't be read"), ("", "is a folder")])
def test_a_mod_that_is_not_a_file_is_named(tmp_path, name, cause):
    with pytest.raises(ContentError, match=cause) as refusal:
        load_content([tmp_path / name])
    assert refusal.value.problems[0].file == tmp_path / name


SPLICES = st.tuples(
    st.integers(0, len(SAMPLE)),
    st.integers(0, 12),
    st.sampled_from(
        [*"[]{}:,-#&*!|>'\"?~\t\n\0\x1b\x9b é1", "", "*marsh", "<<: ", "\n  ", '"\\e"', "[]", "{}"]
    ),
)


@pytest.mark.slow
@settings(max_examples=150)
@given(splices=st.lists(SPLICES, min_size=1, max_size=3))
def test_a_mangled_mod_plays_or_is_refused_in_printable_words(write, splices):
    text = SAMPLE.replace("sprites/toad.png", "pip")
    for start, length, new in splices:
        text = text[:start] + new + text[start + length :]
    mod = write(text)
    try:
        content = load_content([mod])
    except ContentError as error:
        errors = [problem for problem in error.problems if not problem.warning]
        assert errors
        for problem in errors:
            assert (problem.file, str(problem).isprintable()) == (mod, True)
            assert 1 <= problem.line <= text.count("\n") + 1
    else:
        setup = content.setup(list(content.wizards)[-1], "pip")
        assert simulate(setup, matches=1, seed=1).matches == 1
