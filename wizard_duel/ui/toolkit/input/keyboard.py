"""Turns the window's key events into presses and letters."""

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


class Keyboard:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._commanded = False

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._router.letters_are_stale = self._commanded = False
        if name := _NAMES.get(symbol):
            held = "".join(prefix for prefix, mask in _MODIFIERS.items() if modifiers & mask)
            if not (name in ascii_uppercase and held in ("", "Shift+") and self._router.takes_letters):
                self._commanded = self._router.press(Press("keyboard", held + name))
        # Left to itself, pyglet closes the window on Escape.
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._router.letters_are_stale = self._commanded = False
        self._router.release()

    def on_deactivate(self) -> None:
        self._router.release()

    def on_text(self, text: str) -> None:
        if not (self._commanded or self._router.letters_are_stale):
            for character in unaccented(text).upper():
                if character in ascii_uppercase + digits:
                    self._router.type(character)
