"""Names X11's keys as Windows does its own: digits, and letters of other scripts, by where they lie."""

from pyglet.window import key

_NUMBER_ROW = dict(enumerate("1234567890", start=10))
_LETTER_ROWS = {
    code: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for code, letter in enumerate(row, start=first)
}


def by_position(symbol: int, keycode: int) -> int:
    if keycode in _NUMBER_ROW:
        return ord(_NUMBER_ROW[keycode])
    if keycode in _LETTER_ROWS and symbol == key.user_key(keycode):
        return ord(_LETTER_ROWS[keycode])
    return symbol
