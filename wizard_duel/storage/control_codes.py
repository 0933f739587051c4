"""Keeps the text of a stored file from acting on a terminal."""

import re
from typing import Any

# Control codes other than tab and newline, line separators, and the marks that reverse the text after them.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def without_control_codes(plain: Any) -> Any:
    """A copy of JSON data, with a replacement character for each control code in a key or a value.

    Replacing them, and not refusing the file, means that a code which the game itself stored loses nothing.
    """
    if isinstance(plain, str):
        return _CONTROL.sub("\ufffd", plain)
    if isinstance(plain, list):
        return [without_control_codes(value) for value in plain]
    if isinstance(plain, dict):
        return {without_control_codes(key): without_control_codes(value) for key, value in plain.items()}
    return plain
