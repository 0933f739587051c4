"""Languages, their word lists, and the words that a bank of letters spells."""

from wizard_duel.lexicon.language import ENGLISH, THEMES, Language
from wizard_duel.lexicon.letters import MAX_LENGTH, MIN_LENGTH, WILD, unaccented
from wizard_duel.lexicon.lexicon import TIERS, Lexicon, Vocabulary, bundled_lexicon

__all__ = [
    "ENGLISH",
    "MAX_LENGTH",
    "MIN_LENGTH",
    "THEMES",
    "TIERS",
    "WILD",
    "Language",
    "Lexicon",
    "Vocabulary",
    "bundled_lexicon",
    "unaccented",
]
