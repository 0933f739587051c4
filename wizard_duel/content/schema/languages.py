"""Checks that a mod's letters are in the alphabet, and that a language which it adds is complete."""

from collections.abc import Iterator

from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.problems import Problem, quoted
from wizard_duel.content.reader.shapes import ScalarShape, Shape, walk
from wizard_duel.content.schema.validation import CONTENT
from wizard_duel.engine.fields import MIN_BANK_SIZE, Spelled
from wizard_duel.lexicon import ENGLISH, TIERS, Language
from wizard_duel.messages import join_and, tr

MIN_SHORT_WORDS = 100
SECTION = ("words", "language")
_NEEDED = ("name", "alphabet", "vowels")


def spelled_kind(shape: Shape) -> Spelled | None:
    notes = shape.notes if isinstance(shape, ScalarShape) else ()
    return next((note for note in notes if isinstance(note, Spelled)), None)


def spelled_values(root: YamlNode) -> Iterator[tuple[KeyPath, YamlNode, Spelled]]:
    """Every letter, part of a word and monster's word that it names."""
    without_lists = root.holding({key: each for key, each in root.entries.items() if key != "words"})
    for path, node, shape in walk(without_lists, CONTENT):
        if isinstance(node.value, str) and not node.reported and (kind := spelled_kind(shape)):
            yield path, node, kind


def short_words(root: YamlNode, language: Language) -> set[str]:
    """The words of the three tiers that the smallest bank can hold."""
    tiers = (root.section(*SECTION, "lists", tier).bare() or language.words(tier) for tier in TIERS)
    return {word for words in tiers for word in words if len(word) <= MIN_BANK_SIZE}


def language_errors(layer: YamlNode, language: Language) -> Iterator[Problem]:
    """`language` is the one that `layer` was written for."""
    for path, node, _ in spelled_values(layer):
        text = str(node.value).upper()
        if text.isalpha() and not language.spells(text):
            message = tr(
                "expected only the letters {letters}, not {found}",
                letters=language.letters_named,
                found=quoted(str(node.value)),
            )
            yield node.problem(path, message)
    section = layer.section(*SECTION)
    if section.entries and "code" not in section.entries:
        yield section.problem(SECTION, tr("a new language needs {keys}", keys="code"))
    elif "alphabet" in section.entries and language.code != ENGLISH.code:
        yield from _missing_parts(layer, language)
    elif "alphabet" in section.entries and language.alphabet != ENGLISH.alphabet:
        yield section.problem(
            SECTION, tr("another alphabet needs another code than {code}", code=ENGLISH.code)
        )


def _missing_parts(layer: YamlNode, language: Language) -> Iterator[Problem]:
    section = layer.section(*SECTION)
    if missing := [key for key in _NEEDED if key not in section.entries]:
        yield section.problem(SECTION, tr("a new language needs {keys}", keys=join_and(missing)))
    for key in ("letter_values", "letter_frequencies"):
        given = layer.section("rules", key)
        if lacking := [letter for letter in language.alphabet if letter not in given.entries]:
            message = tr(
                "every letter needs a number here, and it lacks {letters}", letters=join_and(lacking)
            )
            yield given.problem(("rules", key), message)
    if (short := len(short_words(layer, language))) < MIN_SHORT_WORDS:
        message = tr(
            "the three tiers need at least {least} words of up to {size} letters, and have {found}",
            least=MIN_SHORT_WORDS,
            size=MIN_BANK_SIZE,
            found=short,
        )
        yield section.section("lists").problem((*SECTION, "lists"), message)
