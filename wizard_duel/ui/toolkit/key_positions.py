"""On X11, names digit keys and letters that the layout lacks by their position, as Windows does.

It also keeps a letter that a dead key composes in order with the keys around it.
"""

from ctypes import byref, create_string_buffer
from string import ascii_lowercase
from typing import Any

from pyglet.window import key

_NUMBER_ROW = dict(enumerate("1234567890", start=10))
_LETTER_ROWS = {
    code: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for code, letter in enumerate(row, start=first)
}
_PRINTING_KEYS = (*range(10, 62), 94)
_LATIN = frozenset(map(ord, ascii_lowercase))
# The bits of an event's state that say which of several layouts is in use.
_GROUP = 0x6000


def by_position(event: Any, text: str | None, symbol: int) -> tuple[str | None, int]:
    """The text and symbol of an XKeyEvent, given what pyglet made of it."""
    code = event.keycode
    if code in _NUMBER_ROW:
        return text, ord(_NUMBER_ROW[code])
    if _unshifted(event, code) == key.TAB:
        # With Shift it is ISO_Left_Tab, which pyglet does not know.
        return text, key.TAB
    if letter := latin_letter(event):
        return text, ord(letter)
    return text, symbol


def latin_letter(event: Any) -> str:
    """The letter that a US keyboard has on this key, if the layout has it nowhere."""
    letter = _LETTER_ROWS.get(event.keycode, "")
    if not letter or _unshifted(event, event.keycode) in _LATIN:
        return ""
    return letter if all(_unshifted(event, other) != ord(letter) for other in _PRINTING_KEYS) else ""


def take_composed(event: Any, input_context: Any) -> str | None:
    """The accented letter, if this key has just completed a dead key's.

    Xlib puts its event at the head of the queue. pyglet would find it only after the keys that follow.
    """
    from pyglet.libs.x11 import xlib

    following = xlib.XEvent()
    if event.type == xlib.KeyPress and xlib.XQLength(event.display):
        xlib.XPeekEvent(event.display, byref(following))
        if following.type == xlib.KeyPress and not following.xkey.keycode:
            xlib.XNextEvent(event.display, byref(following))
            text = create_string_buffer(128)
            size = xlib.Xutf8LookupString(input_context, following.xkey, text, len(text) - 1, None, None)
            return text.raw[:size].decode(errors="ignore")
    return None


def _unshifted(event: Any, code: int) -> int:
    """The symbol that a key has with no modifier held, in the event's layout."""
    from pyglet.libs.x11 import xlib

    plain, symbol = xlib.XKeyEvent.from_buffer_copy(event), xlib.KeySym()
    plain.keycode, plain.state = code, event.state & _GROUP
    xlib.XLookupString(plain, None, 0, byref(symbol), None)
    return symbol.value
