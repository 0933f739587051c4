"""The letters that tiles can show."""

import unicodedata
from string import ascii_uppercase

ALPHABET = ascii_uppercase
WILD = "?"


def unaccented(text: str) -> str:
    """An accented letter, as typed in CAFÉ, stands for its plain tile."""
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
