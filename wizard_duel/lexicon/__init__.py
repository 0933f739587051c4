"""The word list, and the words that a bank of letters spells."""

from wizard_duel.lexicon.letters import ALPHABET, WILD, unaccented
from wizard_duel.lexicon.lexicon import (
    MAX_LENGTH,
    MIN_LENGTH,
    Lexicon,
    Vocabulary,
    bundled_lexicon,
    is_refused,
)
from wizard_duel.lexicon.themes import THEMES, theme_nouns, theme_words, themes_of

__all__ = [
    "ALPHABET",
    "MAX_LENGTH",
    "MIN_LENGTH",
    "THEMES",
    "WILD",
    "Lexicon",
    "Vocabulary",
    "bundled_lexicon",
    "is_refused",
    "theme_nouns",
    "theme_words",
    "themes_of",
    "unaccented",
]
