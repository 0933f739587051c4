"""Turns the window's key events into presses and letters."""

import sys
from collections.abc import Callable
from string import ascii_uppercase, digits

from arcade import key

from wizard_duel.phrases import unaccented
from wizard_duel.ui.toolkit.bindings import Press
from wizard_duel.ui.toolkit.input.router import Router

_NAMES = {
    key.ENTER: "Enter",
    key.NUM_ENTER: "Enter",
    key.ESCAPE: "Esc",
    key.PAGEUP: "PgUp",
    key.PAGEDOWN: "PgDn",
    key.PERIOD: "Full stop",
    **{getattr(key, f"{row}_{digit}"): digit for row in ("KEY", "NUM") for digit in digits},
    **{getattr(key, name): name for name in (*ascii_uppercase, *(f"F{n}" for n in range(1, 13)))},
    **{
        getattr(key, name.upper()): name
        for name in [
            "Up",
            "Down",
            "Left",
            "Right",
            "Tab",
            "Space",
            "Backspace",
            "Delete",
            "Insert",
            "Home",
            "End",
            "Comma",
            "Minus",
            "Slash",
        ]
    },
}
_MODIFIERS = {
    "Ctrl+": key.MOD_CTRL | key.MOD_COMMAND,
    "Alt+": key.MOD_ALT | key.MOD_OPTION,
    "Shift+": key.MOD_SHIFT,
}


_LETTERS, _DIGITS = frozenset(ascii_uppercase), frozenset(digits)


class Keyboard:
    def __init__(
        self, router: Router, notify: Callable[[str], None], text_comes_first: bool = sys.platform == "darwin"
    ) -> None:
        self._router = router
        self._notify = notify
        self._text_comes_first = text_comes_first
        self._early_text = ""
        self._down = (0, "")
        """The symbol and the name of the latest key."""

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        router, name = self._router, _NAMES.get(symbol, "")
        held = "".join(prefix for prefix, mask in _MODIFIERS.items() if modifiers & mask)
        plain, self._down, router.letters_are_stale = held in ("", "Shift+"), (symbol, name), False
        if name and not (plain and name in _LETTERS and router.takes_letters):
            commanded = router.press(Press("keyboard", held + name))
            if plain and name in _DIGITS and not commanded:
                router.type(name)
        early, self._early_text = self._early_text, ""
        self._write(early)
        # Left to itself, pyglet closes the window on Escape.
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol == self._down[0]:
            self._router.letters_are_stale, self._early_text = False, ""
            self._router.release()

    def on_deactivate(self) -> None:
        self._router.release()

    def on_text(self, text: str) -> None:
        if self._text_comes_first:
            self._early_text = text
        else:
            self._write(text)

    def _write(self, text: str) -> None:
        """Letters go by what the layout prints, except on the number row, where AZERTY has É."""
        name = self._down[1]
        if name in _DIGITS or self._router.letters_are_stale or not self._router.takes_letters:
            return
        for character in unaccented(text).upper():
            if character in _LETTERS:
                self._router.type(character)
            elif character.isalpha() and name in _LETTERS:
                self._router.type(name)
            elif character.isalpha():
                self._notify(f"{character} is not on any tile. The game spells in English, with A to Z.")
