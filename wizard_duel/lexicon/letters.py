"""What holds for the words of every language."""

import unicodedata

MIN_LENGTH = 3
MAX_LENGTH = 12
WILD = "?"


def unaccented(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
