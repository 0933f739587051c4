"""Which button is which on each controller: the mappings, and corrections to pyglet's use of them."""

import os
import sys
from collections.abc import Iterable
from typing import Any

from pyglet.input import AbsoluteAxis, Button, Controller
from pyglet.input.controller import Relation, get_mapping
from pyglet.input.controller_db import mapping_list

from wizard_duel.paths import ASSETS

_PLATFORMS = {"linux": "Linux", "darwin": "Mac OS X", "win32": "Windows"}

# The codes of Linux's input-event-codes.h. Where a button has two, the first that the device has counts.
_BUTTONS = {
    "a": (0x130,),
    "b": (0x131,),
    "x": (0x133,),
    "y": (0x134,),
    "leftshoulder": (0x136,),
    "rightshoulder": (0x137,),
    "lefttrigger": (0x138,),
    "righttrigger": (0x139,),
    "back": (0x13A, 0x9E),
    "start": (0x13B,),
    "guide": (0x13C, 0xAC),
    "leftstick": (0x13D,),
    "rightstick": (0x13E,),
    "dpup": (0x220,),
    "dpdown": (0x221,),
    "dpleft": (0x222,),
    "dpright": (0x223,),
}
_BTN_JOYSTICK = 0x120
_X, _Y, _Z, _RX, _RY, _RZ, _GAS, _BRAKE, _HAT_X, _HAT_Y = 0, 1, 2, 3, 4, 5, 9, 10, 16, 17
# As a GUID spells them. Their drivers give X's code to the top button, and all others to the left one.
_SONY_AND_NINTENDO = ("4c05", "7e05")


def load_mappings(platform: str = sys.platform) -> None:
    """Arcade puts an old list for all systems ahead of pyglet's, which takes the first line that fits."""
    own = os.environ.get("SDL_GAMECONTROLLERCONFIG", "").splitlines()
    bundled = (ASSETS / "controllers" / "linux.txt").read_text("utf-8") if platform == "linux" else ""
    tag = f"platform:{_PLATFORMS.get(platform)}"
    lines = dict.fromkeys((*own, *bundled.splitlines(), *mapping_list))
    mapping_list[:] = [line for line in lines if tag in line or "platform:" not in line]


def corrected(controller: Controller) -> Controller:
    """A Linux controller with its buttons where SDL has them. Any other is returned as it is."""
    device = controller.device
    if not all(hasattr(control, "event_code") for control in device.get_controls()):
        return controller
    buttons, axes = (_codes(device.get_controls(), kind) for kind in (Button, AbsoluteAxis))
    guid = device.get_guid()
    if listed := get_mapping(guid):
        return Controller(device, _renumbered(listed, buttons))
    found = _buttons_by_code(buttons, guid[8:12]) | _axes_by_code(axes)
    return Controller(device, {"guid": guid, "name": device.name, **found})


def _codes(controls: Iterable[Any], kind: Any) -> list[int]:
    return [control.event_code for control in controls if isinstance(control, kind)]


def _renumbered(mapping: dict[str, Any], buttons: list[int]) -> dict[str, Any]:
    """SDL numbers a pad's keyboard keys, such as an Xbox pad's Share, last. pyglet numbers them first."""
    as_sdl = sorted(buttons, key=lambda code: (code < _BTN_JOYSTICK, code))
    return mapping | {
        name: Relation("button", buttons.index(as_sdl[place.index]))
        for name, place in mapping.items()
        if isinstance(place, Relation) and place.control_type == "button" and place.index < len(buttons)
    }


def _buttons_by_code(buttons: list[int], vendor: str) -> dict[str, Relation]:
    swapped = {"x": _BUTTONS["y"], "y": _BUTTONS["x"]} if vendor in _SONY_AND_NINTENDO else {}
    return {
        name: Relation("button", buttons.index(present[0]))
        for name, codes in (_BUTTONS | swapped).items()
        if (present := [code for code in codes if code in buttons])
    }


def _axes_by_code(axes: list[int]) -> dict[str, Relation]:
    """Over Bluetooth, an Xbox pad has its right stick on the axes that are its triggers over USB."""
    right = (_RX, _RY) if _RX in axes else (_Z, _RZ)
    triggers = (_Z, _RZ) if _RX in axes and _GAS not in axes else (_BRAKE, _GAS)
    names = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
    found = {
        name: Relation("axis", axes.index(code))
        for name, code in zip(names, (_X, _Y, *right, *triggers), strict=True)
        if code in axes
    }
    if _HAT_X in axes and _HAT_Y in axes:
        found |= {"dpup": Relation("hat0", 1), "dpright": Relation("hat0", 2)}
    return found
