"""Linux's controllers, as pyglet makes them from devices with the codes that their drivers give."""

import sys
from unittest.mock import Mock

import pytest

from tools.controllers import linux_mappings
from wizard_duel.paths import ASSETS

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="evdev is Linux's"),
    pytest.mark.filterwarnings("ignore:.* has no controller mappings"),
]

SHARED = {"a": "BTN_A", "b": "BTN_B", "leftshoulder": "BTN_TL", "rightshoulder": "BTN_TR"}
SHARED |= {"back": "BTN_SELECT", "start": "BTN_START", "leftstick": "BTN_THUMBL", "rightstick": "BTN_THUMBR"}
XBOX = SHARED | {"x": "BTN_X", "y": "BTN_Y"}
BY_POSITION = SHARED | {"x": "BTN_WEST", "y": "BTN_NORTH"}
USB = {"rightx": "ABS_RX", "righty": "ABS_RY", "lefttrigger": "ABS_Z", "righttrigger": "ABS_RZ"}
BLUETOOTH = {"rightx": "ABS_Z", "righty": "ABS_RZ", "lefttrigger": "ABS_BRAKE", "righttrigger": "ABS_GAS"}
UNUSED = "BTN_C BTN_Z BTN_TL2 BTN_TR2"
# The GUID, whether a list has it, its buttons, its axes, and the keys that it has besides.
PADS = {
    "Xbox 360": ("030000005e0400008e02000014010000", True, XBOX, USB, ""),
    "Xbox Series, with Share": ("030000005e040000120b000001050000", True, XBOX, USB, "KEY_RECORD"),
    "Xbox Series, new firmware": ("030000005e040000120b000099050000", False, XBOX, USB, "KEY_RECORD"),
    "Xbox, Bluetooth": ("050000005e040000130b000005050000", True, XBOX, BLUETOOTH, f"{UNUSED} KEY_RECORD"),
    "Xbox, Bluetooth, new firmware": ("050000005e040000130b000099050000", False, XBOX, BLUETOOTH, UNUSED),
    "Another maker's Xbox pad": ("03000000aaaa0000bbbb000001010000", False, XBOX, USB, ""),
    "DualSense": ("030000004c050000e60c000011810000", True, BY_POSITION, USB, "BTN_TL2 BTN_TR2"),
    "A new PlayStation pad": ("030000004c050000bbbb000011810000", False, BY_POSITION, USB, "BTN_TL2 BTN_TR2"),
    "A new Nintendo pad": ("030000007e050000bbbb000011810000", False, BY_POSITION, USB, ""),
}


@pytest.fixture
def mappings(display):
    import arcade  # noqa: F401  It adds its list to pyglet's.
    from pyglet.input.controller_db import mapping_list

    from wizard_duel.ui.toolkit.input import mappings

    before = list(mapping_list)
    yield mappings
    mapping_list[:] = before


def evdev_device(guid, names):
    from pyglet.input.base import Device
    from pyglet.input.linux import evdev

    device = Device(None, "Fake")
    device.named = {}
    for name in names:
        code = getattr(evdev, name)
        if name.startswith("ABS"):
            label, reach = evdev._abs_names.get(code), 1 if "HAT" in name else 100
            control = evdev.EvdevAbsoluteAxis(label, -reach, reach, inverted=label == "hat_y")
        else:
            control = evdev.EvdevButton(None)
        control.event_type, control.event_code = (
            evdev.EV_ABS if name.startswith("ABS") else evdev.EV_KEY,
            code,
        )
        device.named[name] = control
    device.controls = sorted(device.named.values(), key=lambda control: control.event_code)
    device.get_controls, device.get_guid, device.ff_types = lambda: device.controls, lambda: guid, []
    return device


def plug_in(pad):
    from pyglet.input.linux.evdev import _create_controller

    guid, _, buttons, axes, more = PADS[pad]
    always = ["BTN_MODE", "ABS_X", "ABS_Y", "ABS_HAT0X", "ABS_HAT0Y"]
    return _create_controller(evdev_device(guid, [*buttons.values(), *axes.values(), *always, *more.split()]))


@pytest.mark.parametrize("pad", PADS)
def test_every_control_is_itself(mappings, pad):
    from pyglet.input.controller import get_mapping

    guid, listed, buttons, axes, _ = PADS[pad]
    mappings.load_mappings()
    assert bool(get_mapping(guid)) == listed
    controller = mappings.corrected(plug_in(pad))
    controls, pressed = controller.device.named, []
    controller.set_handlers(on_button_press=lambda _, name: pressed.append(name))
    for code in buttons.values():
        controls[code].value = 1
    assert pressed == list(buttons)
    for name, code in (axes | {"leftx": "ABS_X", "lefty": "ABS_Y"}).items():
        assert getattr(controller, name) == 0
        controls[code].value = 100
        assert getattr(controller, name) > 0
    controls["ABS_HAT0X"].value, controls["ABS_HAT0Y"].value = 1, -1
    assert tuple(controller.dpad) == (1, 1)


def test_the_game_hears_x_from_a_pad_that_no_list_has(game, monkeypatch):
    from wizard_duel.ui.toolkit.bindings import Press

    monkeypatch.setattr(game.app.input, "press", press := Mock())
    game.app.controllers.on_connect(controller := plug_in("Another maker's Xbox pad"))
    controller.device.named["BTN_X"].value = 1
    press.assert_called_once_with(Press("controller", "x"))


@pytest.mark.parametrize(
    ("platform", "name"), [("linux", "Linux"), ("darwin", "Mac OS X"), ("win32", "Windows")]
)
def test_only_this_systems_mappings_count(mappings, platform, name):
    from pyglet.input.controller import add_mappings_from_string, get_mapping

    guid = "f" * 32
    for system in ("Linux", "Mac OS X", "Windows", "Android"):
        add_mappings_from_string(f"{guid},{system},a:b0,platform:{system},")
    mappings.load_mappings(platform)
    assert get_mapping(guid)["name"] == name


def test_the_players_own_mapping_comes_first(mappings, monkeypatch):
    from pyglet.input.controller import get_mapping

    guid = PADS["Xbox 360"][0]
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", f"{guid},Mine,a:b1,platform:Linux,")
    mappings.load_mappings()
    assert get_mapping(guid)["name"] == "Mine"


def test_pyglet_reads_and_uses_every_bundled_mapping(mappings):
    from pyglet.input.controller import get_mapping

    mappings.load_mappings()
    lines = (ASSETS / "controllers" / "linux.txt").read_text("utf-8").splitlines()
    names = {tuple(line.split(",")[:2]) for line in lines}
    assert len(lines) > 200 and all((guid, get_mapping(guid)["name"]) in names for guid, _ in names)


def test_the_tool_takes_only_mappings_that_always_hold_on_linux():
    kept = [f"{'a' * 32},Pad,a:b0,", f"{'b' * 32},Pad,a:b0,platform:Linux,"]
    others = [f"{'c' * 32},Pad,a:b0,{rest}," for rest in ("platform:Windows", "crc:1234", "hint:LABELS:=1")]
    for between in ("\0", "\r\n"):
        assert linux_mappings(between.join(others + kept).encode()) == kept
