"""A word's meanings, as lines to show."""

from collections.abc import Sequence

from wizard_duel.lexicon.meanings import Meaning
from wizard_duel.messages import Message, tr

_PARTS_OF_SPEECH = {
    "noun": Message("noun: {meaning}"),
    "verb": Message("verb: {meaning}"),
    "adjective": Message("adjective: {meaning}"),
    "adverb": Message("adverb: {meaning}"),
}


def describe_meanings(word: str, meanings: Sequence[Meaning], most: int = 3) -> list[str]:
    """A line for each of the first `most`, or one line to say that there is none."""
    lines, base = [], ""
    for meaning in meanings[:most]:
        if meaning.base != base:
            base = meaning.base
            lines.append(tr("A form of {base}.", base=base) if base else tr("Also, as {word}:", word=word))
        lines.append(_describe(meaning))
    return lines or [tr("The dictionary has no meaning for {word}.", word=word)]


def _describe(meaning: Meaning) -> str:
    if known := _PARTS_OF_SPEECH.get(meaning.part_of_speech):
        return known(meaning=meaning.text)
    return f"{meaning.part_of_speech}: {meaning.text}" if meaning.part_of_speech else meaning.text
