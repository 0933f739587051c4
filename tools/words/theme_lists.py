"""Builds each theme's words from the stems in themes/NAME.txt.

A stem under `[nouns]`, `[verbs]` or `[adjectives]` brings its regular forms, one under `[exact]` brings only
itself, and `[except]` takes a form out.
"""

from collections.abc import Callable

from tools.words import inflect, labels

_ENDINGS: dict[str, Callable[[str], set[str]]] = {
    "NOUNS": inflect.plurals,
    "VERBS": inflect.verb_forms,
    "ADJECTIVES": inflect.comparisons,
    "EXACT": lambda _word: set(),
}


def build_theme(name: str, playable: set[str]) -> set[str]:
    """The stems in themes/`name`.txt, and those of their inflections that are `playable`."""
    sections = labels.read_sections(f"themes/{name}")
    look_alikes = sections.pop("EXCEPT", set())
    words: set[str] = set()
    for heading, stems in sections.items():
        if unknown := stems - playable:
            raise labels.LabelError(f"themes/{name}.txt: not in the dictionary: {' '.join(sorted(unknown))}")
        words = words.union(stems, *map(_ENDINGS[heading], stems))
    return (words & playable) - look_alikes


def build_nouns(name: str, allowed: set[str]) -> set[str]:
    """The theme's entries in theme_nouns.txt. `allowed` holds its words that the game may choose."""
    nouns = labels.read_sections("theme_nouns")[name.upper()]
    if strays := nouns - allowed:
        raise labels.LabelError(
            f"theme_nouns.txt: not in both the {name} theme and a tier: {' '.join(sorted(strays))}"
        )
    return nouns
