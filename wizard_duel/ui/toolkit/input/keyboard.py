"""Turns the window's key events into presses and letters."""

import sys
from collections.abc import Callable
from string import ascii_uppercase, digits

from arcade import key

from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit.bindings import Press
from wizard_duel.ui.toolkit.input.router import InputRouter

_MOVING_KEYS = ("Up", "Down", "Left", "Right", "Home", "End", "Insert", "Delete")
_OTHER_KEYS = ("Tab", "Space", "Backspace", "Comma", "Minus", "Slash", *(f"F{n}" for n in range(1, 13)))
_NAMES = {
    key.ENTER: "Enter",
    key.NUM_ENTER: "Enter",
    key.ESCAPE: "Esc",
    key.PAGEUP: "PgUp",
    key.PAGEDOWN: "PgDn",
    key.PERIOD: "Full stop",
    # Only X11 tells these apart: the number pad with Num Lock off.
    key.NUM_PAGE_UP: "PgUp",
    key.NUM_PAGE_DOWN: "PgDn",
    **{getattr(key, f"NUM_{name.upper()}"): name for name in _MOVING_KEYS},
    **{getattr(key, f"{row}_{digit}"): digit for row in ("KEY", "NUM") for digit in digits},
    **{getattr(key, name.upper()): name for name in (*ascii_uppercase, *_MOVING_KEYS, *_OTHER_KEYS)},
}
_MODIFIERS = {
    "Ctrl+": key.MOD_CTRL | key.MOD_COMMAND,
    "Alt+": key.MOD_ALT | key.MOD_OPTION,
    "Shift+": key.MOD_SHIFT,
}


_LETTERS, _DIGITS = frozenset(ascii_uppercase), frozenset(digits)
_PRINTING = frozenset({*_LETTERS, *_DIGITS, "Space", "Comma", "Minus", "Slash", "Full stop"})
# Greek and Hebrew have these on letter keys. Other punctuation there is a Latin layout's, such as Dvorak's.
_PUNCTUATED_LETTERS = {("Q", ";"), ("Q", "/"), ("W", "'")}


class Keyboard:
    def __init__(
        self,
        router: InputRouter,
        notify: Callable[[str], None],
        text_comes_first: bool = sys.platform == "darwin",
        language: Callable[[], Language] = lambda: ENGLISH,
    ) -> None:
        self._router = router
        self._notify = notify
        self._language = language
        self._digit_waits = False
        """A key of the number row is down, and its text will say whether it is a letter or a command."""
        self._text_comes_first = text_comes_first
        self._early_text = ""
        self._down = (0, "")
        """The symbol and the name of the latest key."""
        self._may_type_name = False
        """In another script, a letter key types its Latin letter: once, even if it prints two."""

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        router, name = self._router, _NAMES.get(symbol, "")
        held = "".join(prefix for prefix, mask in _MODIFIERS.items() if modifiers & mask)
        plain, self._down, router.letters_are_stale = held in ("", "Shift+"), (symbol, name), False
        self._may_type_name = plain
        typing = (name in _LETTERS and router.takes_letters) or (name in _PRINTING and router.takes_text)
        # Other languages need the letters that some layouts have there, such as É on AZERTY.
        self._digit_waits = (
            plain and name in _DIGITS and router.takes_letters and self._language().code != ENGLISH.code
        )
        if name and not (plain and typing) and not self._digit_waits:
            self._press(held + name)
        early, self._early_text = self._early_text, ""
        self._write(early)
        # Otherwise pyglet closes the window on Escape.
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

    def _press(self, name: str) -> None:
        digit = name.removeprefix("Shift+")
        if not self._router.press(Press("keyboard", name)) and digit in _DIGITS:
            self._router.type(digit)

    def _write(self, text: str) -> None:
        """Letters go by what the layout prints. In English the number row has only digits."""
        name, language = self._down[1], self._language()
        if self._router.takes_text and not self._router.letters_are_stale:
            for character in filter(str.isprintable, text):
                self._router.type(character)
            return
        if self._digit_waits and text and not text.isalpha():
            self._digit_waits = False
            self._press(name)
        if (
            (name in _DIGITS and not self._digit_waits)
            or self._router.letters_are_stale
            or not self._router.takes_letters
        ):
            return
        printed = language.typed(text)
        if letters := [character for character in printed if language.spells(character)]:
            for letter in letters:
                self._router.type(letter)
        elif name in _LETTERS and language.spells(name):
            if self._may_type_name and (not text.isascii() or (name, text) in _PUNCTUATED_LETTERS):
                self._may_type_name = False
                self._router.type(name)
        elif foreign := next(filter(str.isalpha, printed), ""):
            self._notify(
                tr(
                    "{letter} is not on any tile. The words are in {language}, with {letters}.",
                    letter=foreign,
                    language=language.name,
                    letters=language.letters_named,
                )
            )
