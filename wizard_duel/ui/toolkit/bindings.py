"""Which command each key or button gives, and the name that labels show for it."""

import re
import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple

from wizard_duel.messages import Message
from wizard_duel.ui.toolkit.commands import DEFAULTS, Command

Device = Literal["keyboard", "controller"]
Rebound = Mapping[str, tuple[str, ...]]

# A name that these tables lack, such as A or F1, is shown as it is, in capitals.
_KEY_NAMES = {
    "Enter": Message("Enter"),
    "Esc": Message("Esc"),
    "Tab": Message("Tab"),
    "Space": Message("Space"),
    "Backspace": Message("Backspace"),
    "Delete": Message("Delete", "a key"),
    "Insert": Message("Insert"),
    "Home": Message("Home"),
    "End": Message("End"),
    "PgUp": Message("PgUp"),
    "PgDn": Message("PgDn"),
    "Up": Message("Up"),
    "Down": Message("Down"),
    "Left": Message("Left"),
    "Right": Message("Right"),
    "Full stop": Message("Full stop"),
    "Comma": Message("Comma"),
    "Minus": Message("Minus"),
    "Slash": Message("Slash"),
    "Shift": Message("Shift"),
    "Ctrl": Message("Ctrl"),
    "Alt": Message("Alt"),
}
_MAC_KEY_NAMES = _KEY_NAMES | {"Ctrl": Message("Cmd"), "Alt": Message("Option")}
_BUTTON_NAMES = {
    "leftshoulder": Message("LB"),
    "rightshoulder": Message("RB"),
    "lefttrigger": Message("LT"),
    "righttrigger": Message("RT"),
    "leftstick": Message("LS press"),
    "rightstick": Message("RS press"),
    "back": Message("View"),
    "start": Message("Start", "a controller's button"),
    "dpup": Message("D-pad up"),
    "dpdown": Message("D-pad down"),
    "dpleft": Message("D-pad left"),
    "dpright": Message("D-pad right"),
    "rightup": Message("RS up"),
    "rightdown": Message("RS down"),
    "rightleft": Message("RS left"),
    "rightright": Message("RS right"),
}
_PLAYSTATION_NAMES = _BUTTON_NAMES | {
    "a": Message("Cross"),
    "b": Message("Circle"),
    "x": Message("Square"),
    "y": Message("Triangle"),
    "leftshoulder": Message("L1"),
    "rightshoulder": Message("R1"),
    "lefttrigger": Message("L2"),
    "righttrigger": Message("R2"),
    "leftstick": Message("L3"),
    "rightstick": Message("R3"),
    "back": Message("Share", "a controller's button"),
    "start": Message("Options"),
}
DEVICE_NAMES: dict[Device, Message] = {"keyboard": Message("Keyboard"), "controller": Message("Controller")}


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
        keys = DEFAULTS[command].keys
        return tuple(key for key in keys if not re.fullmatch(r"F\d+", key)) if self._mac else keys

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
            names = _PLAYSTATION_NAMES if self.playstation else _BUTTON_NAMES
        else:
            names = _MAC_KEY_NAMES if self._mac else _KEY_NAMES
        return "+".join([names[part]() if part in names else part.upper() for part in press.name.split("+")])
