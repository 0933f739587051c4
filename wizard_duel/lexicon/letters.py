"""What holds for the words of every language."""

import unicodedata

MIN_LENGTH = 3
MAX_LENGTH = 12
WILD = "?"
LETTER = r"[A-Za-z\u00c0-\u1fff]"
"""A pattern for a letter of any alphabet, which JSON Schema can read too."""


def unaccented(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
