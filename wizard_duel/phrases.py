"""Small pieces of English."""

import unicodedata
from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '!', '?')) else '.'}"


def unaccented(text: str) -> str:
    """An accented letter, as typed in CAFÉ, is its plain tile."""
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
