"""What keys mean and are called, on any system and layout, and after rebinding."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wizard_duel
from wizard_duel.errors import WizardDuelError
from wizard_duel.player.profile import Profile
from wizard_duel.player.settings import Settings, settings_store
from wizard_duel.ui.toolkit.bindings import Bindings, Press
from wizard_duel.ui.toolkit.commands import DEFAULTS, Command
from wizard_duel.ui.toolkit.rebinding import _clash, rebind

KEYS = sorted({key for binding in DEFAULTS.values() for key in binding.keys} | {"F5", "W"})
BUTTONS = sorted({button for binding in DEFAULTS.values() for button in binding.buttons})
presses = st.builds(Press, st.just("keyboard"), st.sampled_from(KEYS)) | st.builds(
    Press, st.just("controller"), st.sampled_from(BUTTONS)
)


def test_no_screen_reads_or_names_a_key():
    raw = re.compile(
        r"\bon_key_|\bon_text|\bon_mouse_|arcade\.key|import key\b|\"[^\"\n]*(Ctrl\+|Shift\+|\bF\d\b)"
    )
    ui = Path(wizard_duel.__file__).parent / "ui"
    screens = [path for path in ui.rglob("*.py") if "toolkit" not in path.relative_to(ui).parts]
    assert [path.name for path in screens if raw.search(path.read_text(encoding="utf-8"))] == []


def test_on_a_mac_every_command_has_a_key_that_the_system_leaves_alone():
    labels = {Bindings(mac=True).label(command) for command in Command}
    assert {"Cmd+I", "Cmd+L", "Cmd+D", "Cmd+F", "Cmd+Enter"} <= labels
    assert not [label for label in labels if re.fullmatch(r"|F\d+|Ctrl.*|Cmd\+([HMQW,]|Tab|Space)", label)]


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from(Command), presses), max_size=30))
def test_no_rebinding_strands_a_command_or_makes_a_key_ambiguous(changes):
    bindings = Bindings(mac=False)
    for command, press in changes:
        with suppress(WizardDuelError):
            bindings.rebound[press.device] = rebind(bindings, command, press)
            assert bindings.of(command, press.device) == (press.name,)
    for command in Command:
        for device in ("keyboard", "controller"):
            assert bindings.of(command, device) or not Bindings().of(command, device)
            for name in bindings.of(command, device):
                sharers = bindings.meanings(Press(device, name))
                assert not [other for other in sharers if other is not command and _clash(command, other)]


def cell_of(game, title):
    """The keyboard's cell in that row."""
    (row,) = [box for text, box in game.texts() if text == title]
    in_line = [each.box for each in game.view.controls() if each.box.y < row.centre[1] < each.box.bottom]
    return next(box for box in in_line if box.x > row.x)


def test_a_rebinding_keeps_one_made_in_another_window(game):
    game.click("Settings")
    game.click("Keys and buttons")
    theirs = rebind(Bindings(), Command.HINT, Press("keyboard", "F9"))
    settings_store(Profile.default()).change(lambda _: Settings(keys=theirs))
    game.click(cell_of(game, "Chant"))
    game.press("F5")
    assert {("F5",), ("F9",)} <= set(settings_store(Profile.default()).read().data.keys.values())


@pytest.mark.slow
def test_a_key_is_rebound_kept_and_reset(launch):
    game = launch()
    game.click("Settings")
    game.click("Keys and buttons")
    game.click(cell_of(game, "Chant"))
    game.press("F5")
    game.click(cell_of(game, "Hint"))
    game.press("H")
    assert game.shows("H is for spelling")

    game = launch()
    view = game.duel()
    game.until_my_turn()
    assert game.shows("F5") and not game.shows("Shift+Enter")
    game.type(game.hint().word)
    game.press("F5")
    assert view.duel.wizards["a1"].chant

    game = launch()
    for label in ("Settings", "Keys and buttons", "Reset all", "Reset"):
        game.click(label)
    assert launch().app.bindings.label(Command.CHANT) == "Shift+Enter"


@pytest.fixture
def entry(game):
    from wizard_duel.ui.toolkit.text_entry import TextEntry

    game.view.entry = TextEntry("", 9, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
    return game.view.entry


@pytest.mark.slow
@pytest.mark.parametrize("text_comes_first", [False, True])
@pytest.mark.parametrize(
    ("symbol", "text", "typed"),
    [("A", "a", "A"), ("KEY_2", "é", "2"), ("KEY_1", "&", "1"), ("F", "а", "F"), ("E", "ê", "E")],
)
def test_a_key_types_the_same_in_either_order_of_events(game, entry, text_comes_first, symbol, text, typed):
    from arcade import key

    from wizard_duel.ui.toolkit.input.keyboard import Keyboard

    keyboard = Keyboard(game.app.input, game.app.notices.add, text_comes_first)
    events = [lambda: keyboard.on_key_press(getattr(key, symbol), 0), lambda: keyboard.on_text(text)]
    for event in reversed(events) if text_comes_first else events:
        event()
    assert entry.text == typed


def test_a_letter_that_has_no_latin_key_gets_a_message(game, entry):
    game.type("ж")
    assert entry.text == "" and game.shows("Ж is not on any tile. The words are in English")
