"""Keyboard layouts: X11's real ones, and the events that Windows and macOS send for theirs."""

import subprocess
import time
from string import ascii_uppercase

import pytest

from wizard_duel.ui.toolkit.text_entry import TextEntry

# X11's key codes.
US_LETTERS = [*range(24, 34), *range(38, 47), *range(52, 59)]
QWERTY = "QWERTYUIOPASDFGHJKLZXCVBNM"
SHIFT, TAB, BACKSPACE, PAD_RIGHT = 50, 23, 22, 85


def strike(game, layout, *steps):
    """Each step is a list of keys to press in turn, or an xdotool command."""
    window = game.app.window
    window.activate()
    window.dispatch_events()
    game.pause()
    words = [word for step in steps for word in (step.split() if isinstance(step, str) else ["key", *step])]
    subprocess.run(["setxkbmap", *layout.split()], check=True)
    try:
        subprocess.run(["xdotool", *map(str, words)], check=True)
        time.sleep(0.2)
        window.dispatch_events()
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def shifted(codes):
    return f"keydown {SHIFT}", codes, f"keyup {SHIFT}"


@pytest.fixture
def entry(game):
    game.view.entry = TextEntry("", 99, ascii_uppercase + "123")
    return game.view.entry


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["us", "ru", "gr", "il", "ara", "ir", "th", "in", "am", "tm"])
def test_letters_that_a_layout_lacks_are_where_a_us_keyboard_has_them(game, entry, layout):
    strike(game, layout, US_LETTERS, *shifted(US_LETTERS))
    assert entry.text == QWERTY * 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "more_keys", "typed"),
    [
        ("fr", [47], "AZERTYUIOPQSDFGHJKLWXCVBNM"),
        ("de", [], "QWERTZUIOPASDFGHJKLYXCVBNM"),
        ("us dvorak", [47, 59, 60, 61], "PYFGCRLAOEUIDHTNQJKXBMSWVZ"),
        # Turkish has a dotless I and a dotted one.
        ("tr", [48], QWERTY + "I"),
    ],
)
def test_a_latin_layout_types_its_own_letters_and_no_others(game, entry, layout, more_keys, typed):
    strike(game, layout, US_LETTERS + more_keys)
    assert entry.text == typed and set(typed) == set(ascii_uppercase)


def test_the_layout_in_use_counts_when_there_are_two(game, entry):
    strike(game, "fr,ru", [24, 58, "Cyrillic_shorti", "Cyrillic_softsign"])
    assert entry.text == "AQM"


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["us", "fr", "th"])
def test_the_number_row_gives_digits_and_backspace_works_with_shift(game, entry, layout):
    strike(game, layout, [10, 11, 12], *shifted([BACKSPACE]))
    assert entry.text == "12"


def test_shift_tab_moves_the_focus_back(game):
    strike(game, "us", [TAB, TAB])
    second = game.view.focus
    strike(game, "us", [TAB, TAB], *shifted([TAB, TAB]))
    assert game.view.focus == second


def test_the_number_pads_arrows_move_the_focus(game):
    strike(game, "us", [TAB])
    first = game.view.focus
    strike(game, "us", [PAD_RIGHT])
    assert game.view.focus != first


@pytest.mark.slow
@pytest.mark.parametrize("text_comes_first", [False, True], ids=["Windows", "macOS"])
@pytest.mark.parametrize(
    ("name", "texts", "typed"),
    [
        ("Q", [";"], "Q"),
        ("Q", ["/"], "Q"),
        ("W", ["'"], "W"),
        ("B", ["لا"], "B"),
        ("B", ["ل", "ا"], "B"),
        ("H", ["\N{THAI CHARACTER MAI THO}"], "H"),
        ("Q", ["a"], "A"),
        ("Q", ["'"], ""),
        ("M", [","], ""),
    ],
)
def test_other_systems_name_the_key_and_send_its_text(game, entry, text_comes_first, name, texts, typed):
    from arcade import key

    from wizard_duel.ui.toolkit.input.keyboard import Keyboard

    keyboard = Keyboard(game.app.input, game.app.notices.add, text_comes_first)
    if not text_comes_first:
        keyboard.on_key_press(getattr(key, name), 0)
    for text in texts:
        keyboard.on_text(text)
    if text_comes_first:
        keyboard.on_key_press(getattr(key, name), 0)
    assert entry.text == typed and not game.app.notices.texts
