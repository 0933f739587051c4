"""Family words: a player's setting that also refuses the language's sensitive words."""

from wizard_duel.engine.moves import IllegalMoveError
from wizard_duel.engine.specs import WordChanges
from wizard_duel.messages import Message

NOT_A_FAMILY_WORD = Message("Family words is on, so try another word.")


def is_family_word(words: WordChanges, word: str) -> bool:
    """A word on a teacher's or a mod's list is allowed. One that a player added is not."""
    return word not in words.language.sensitive or any(word in each for each in words.lists.values())


def check_family_word(words: WordChanges, word: str) -> None:
    if not is_family_word(words, word):
        raise IllegalMoveError(NOT_A_FAMILY_WORD(), "family_words")
