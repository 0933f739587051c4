"""What can be checked of the guest's page without a browser."""

import re
from pathlib import Path

from wizard_duel import hosting
from wizard_duel.hosting.labels import LABELS
from wizard_duel.paths import ASSETS

PAGE = Path(hosting.__file__).parent / "page"
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.*"))


def test_the_scripts_and_the_labels_agree():
    assert set(re.findall(r'label\("(\w+)"', SOURCE)) <= set(LABELS)
    assert [key for key in LABELS if f'"{key}"' not in SOURCE] == []


def test_the_page_makes_no_markup_from_text_and_names_no_other_site():
    assert re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?://", SOURCE) == []


def test_the_art_that_the_page_names_exists():
    sounds = re.findall(r'(?:playSound\(|#show\([^"\n;]*, )"(\w+)"\)', SOURCE)
    symbols = re.findall(r'icon(?:Button)?\("(\w+)"', SOURCE)
    named = re.findall(r"art/([\w/-]+\.\w+)", SOURCE)
    assert all([sounds, symbols, named])
    named += [f"sounds/{each}.wav" for each in sounds] + [f"symbols/{each}.png" for each in symbols]
    assert [each for each in named if not (ASSETS / each).is_file()] == []


def test_the_page_knows_which_curses_have_a_picture():
    known = re.findall(r"\w+", re.search(r"PAINTED_CURSES = \[(.*)\]", SOURCE)[1])
    assert sorted(known) == sorted(path.stem for path in (ASSETS / "curses").glob("*.png"))
