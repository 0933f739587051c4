"""Words by meaning: OAK is a plant, and SALMON an animal, a food and a colour."""

from functools import cache

from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon.shipped import read_list

THEMES: tuple[str, ...] = (
    "animal",
    "food",
    "plant",
    "body",
    "color",
    "light",
    "water",
    "sound",
    "clothing",
    "money",
)


@cache
def theme_words(name: str) -> frozenset[str]:
    """A theme's words, in upper case. Some are for players only: the game chooses among the common ones."""
    return _read_theme("themes", name)


@cache
def theme_nouns(name: str) -> frozenset[str]:
    """The theme's common, singular nouns that plainly name a thing of it: CAKE, but not DINE or DATE."""
    return _read_theme("themes/nouns", name)


def themes_of(word: str) -> tuple[str, ...]:
    """The themes that hold `word`, in the order of `THEMES`."""
    return _themes_by_word().get(word.upper(), ())


def _read_theme(folder: str, name: str) -> frozenset[str]:
    if name not in THEMES:
        raise WizardDuelError(f"a theme is one of {', '.join(THEMES)}, not {name!r}")
    return frozenset(read_list(f"{folder}/{name}"))


@cache
def _themes_by_word() -> dict[str, tuple[str, ...]]:
    themes: dict[str, tuple[str, ...]] = {}
    for name in THEMES:
        for word in theme_words(name):
            themes[word] = (*themes.get(word, ()), name)
    return themes
