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


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh", "echo")) else f"{noun}s"


def with_article(noun: str) -> str:
    """A lone capital is read by its name, as in "an S tile"."""
    first = noun.split()[0].rstrip(",")
    return f"{'an' if first[0].upper() in ('AEFHILMNORSX' if len(first) == 1 else 'AEIOU') else 'a'} {noun}"


def ordinal(number: int) -> str:
    """From 1 to 12."""
    names = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
    return names.split()[number - 1]
