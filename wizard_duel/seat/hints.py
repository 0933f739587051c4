"""A hint, as sentences that give more and more away."""

from wizard_duel.ai.advice import Hint
from wizard_duel.engine.language.nouns import list_noun
from wizard_duel.messages import Message
from wizard_duel.text.naming import id_as_text

_HINTS = {
    "cast": (
        Message("Cast a word of the theme {theme}"),
        Message("Cast a word that starts with {letter}"),
        Message("Cast a word of {length} letters that starts with {letter}"),
        Message("Cast {word}"),
    ),
    "chant": (
        Message("Chant a word of the theme {theme}"),
        Message("Chant a word that starts with {letter}"),
        Message("Chant a word of {length} letters that starts with {letter}"),
        Message("Chant {word}"),
    ),
}


def describe_hint(hint: Hint, step: int) -> str:
    """Each step, from 1, gives more away."""
    steps, word = _HINTS[hint.action][0 if hint.theme else 1 :], hint.word
    return steps[min(step, len(steps)) - 1](
        theme=list_noun(id_as_text(hint.theme)), letter=word[0], length=len(word), word=word
    )
