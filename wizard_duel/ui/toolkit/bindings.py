"""The one table that says what a key or a button means, and what a label calls a command."""

import re
import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple

from wizard_duel.ui.toolkit.commands import DEFAULTS, Command

Device = Literal["keyboard", "controller"]
Rebound = Mapping[str, tuple[str, ...]]

_BUTTON_LABELS = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS press",
    "rightstick": "RS press",
    "back": "View",
    "start": "Start",
    **{f"dp{way}": f"D-pad {way}" for way in ("up", "down", "left", "right")},
    **{f"right{way}": f"RS {way}" for way in ("up", "down", "left", "right")},
}
_PLAYSTATION_LABELS = _BUTTON_LABELS | {
    "a": "Cross",
    "b": "Circle",
    "x": "Square",
    "y": "Triangle",
    "leftshoulder": "L1",
    "rightshoulder": "R1",
    "lefttrigger": "L2",
    "righttrigger": "R2",
    "leftstick": "L3",
    "rightstick": "R3",
    "back": "Share",
    "start": "Options",
}


class Press(NamedTuple):
    device: Device
    name: str
    """A key with its modifiers, such as `Ctrl+Shift+Enter`, or a controller's button."""


class Bindings:
    def __init__(self, mac: bool = sys.platform == "darwin") -> None:
        self.device: Device = "keyboard"
        """The one in use, which labels follow."""
        self.playstation = False
        """Whether the controller in use has shapes on its buttons."""
        self.rebound: Mapping[Device, Rebound] = {"keyboard": {}, "controller": {}}
        self._mac = mac

    def of(self, command: Command, device: Device) -> tuple[str, ...]:
        if command in self.rebound[device]:
            return self.rebound[device][command]
        if device == "controller":
            return DEFAULTS[command].buttons
        return tuple(key for key in DEFAULTS[command].keys if not (self._mac and re.fullmatch(r"F\d+", key)))

    def meanings(self, press: Press) -> list[Command]:
        """A chord that means nothing counts as one without Shift, which typists hold down for capitals."""
        for name in (press.name, press.name.replace("Shift+", "")):
            if found := [command for command in Command if name in self.of(command, press.device)]:
                return found
        return []

    def label(self, command: Command, device: Device | None = None) -> str:
        """Empty if nothing on the device gives that command."""
        device = device or self.device
        names = self.of(command, device)
        return self.describe(Press(device, names[0])) if names else ""

    def describe(self, press: Press) -> str:
        if press.device == "controller":
            return (_PLAYSTATION_LABELS if self.playstation else _BUTTON_LABELS).get(press.name, press.name)
        return press.name.replace("Ctrl+", "Cmd+").replace("Alt+", "Option+") if self._mac else press.name
