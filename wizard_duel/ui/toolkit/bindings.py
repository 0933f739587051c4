"""The one table that says what a key or a button means, and what a label calls a command."""

import re
import sys
from typing import Literal, NamedTuple

from wizard_duel.ui.toolkit.commands import DEFAULTS, Command

Device = Literal["keyboard", "controller"]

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


class Press(NamedTuple):
    device: Device
    name: str
    """A key with its modifiers, such as `Ctrl+Shift+Enter`, or a controller's button."""


class Bindings:
    def __init__(self, mac: bool = sys.platform == "darwin") -> None:
        self.device: Device = "keyboard"
        """The one in use, which labels follow."""
        self._mac = mac

    def of(self, command: Command, device: Device) -> tuple[str, ...]:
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
            return _BUTTON_LABELS.get(press.name, press.name)
        return press.name.replace("Ctrl+", "Cmd+").replace("Alt+", "Option+") if self._mac else press.name
