"""Replaces the English letters and words that a language's own files have left in the content."""

from collections.abc import Callable
from functools import cached_property
from itertools import cycle
from random import Random

from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.shapes import ListShape, MappingShape, Shape, inside
from wizard_duel.content.schema.languages import spelled_kind
from wizard_duel.content.schema.validation import CONTENT
from wizard_duel.engine.fields import Spelled
from wizard_duel.lexicon import ENGLISH, Language

_ENGLISH_BY_FREQUENCY = "ETAONIHSRLDUCMWYFGPBVKJXQZ"


def adapted_to_language(
    root: YamlNode, language: Language, is_native: Callable[[YamlNode], bool]
) -> YamlNode:
    """`is_native` says whether a value was written for `language`. Those that were not change as follows.

    A monster's word becomes a basic word of the same length. A letter that the alphabet lacks becomes one
    about as common, and the five English vowels become all the language's own.
    """
    return _LanguageAdapter(root, language, is_native).adapted(root, CONTENT, ())


class _LanguageAdapter:
    def __init__(self, root: YamlNode, language: Language, is_native: Callable[[YamlNode], bool]) -> None:
        self._language, self._is_native = language, is_native
        frequencies = root.section("rules", "letter_frequencies").bare()
        ranked = sorted(language.alphabet, key=lambda letter: -float(frequencies[letter]))
        pairs = zip(_ENGLISH_BY_FREQUENCY, cycle(ranked), strict=False)
        self._letters = str.maketrans({old: new for old, new in pairs if not language.spells(old)})

    def adapted(self, node: YamlNode, shape: Shape, path: KeyPath) -> YamlNode:
        if path == ("words",):
            return node
        if isinstance(node.value, dict):
            entries = {
                key: self.adapted(each, inside(shape, key), (*path, key)) for key, each in node.value.items()
            }
            if isinstance(shape, MappingShape) and spelled_kind(shape.key):
                entries = self._by_letter(entries, is_whole_alphabet=path[0] == "rules")
            return node.holding(entries)
        if isinstance(node.value, list) and isinstance(shape, ListShape):
            if self._is_english_vowels(node, shape):
                return node.holding([node.holding(vowel) for vowel in self._language.vowels])
            return node.holding(
                [self.adapted(each, shape.item, (*path, at)) for at, each in enumerate(node.value)]
            )
        if not isinstance(node.value, str) or not (kind := spelled_kind(shape)) or self._is_native(node):
            return node
        text = node.value.upper()
        return node.holding(self._word_like(text) if kind is Spelled.WORD else text.translate(self._letters))

    def _by_letter(self, entries: dict[str, YamlNode], *, is_whole_alphabet: bool) -> dict[str, YamlNode]:
        if is_whole_alphabet:
            return {letter: entries[letter] for letter in self._language.alphabet}
        return {letter.translate(self._letters): each for letter, each in entries.items()}

    def _is_english_vowels(self, node: YamlNode, shape: ListShape) -> bool:
        if not spelled_kind(shape.item) or self._is_native(node):
            return False
        return sorted(str(each.value).upper() for each in node.items) == list(ENGLISH.vowels)

    def _word_like(self, word: str) -> str:
        nearest = min(self._basic_words, key=lambda length: abs(length - len(word)))
        return Random(word).choice(self._basic_words[nearest])

    @cached_property
    def _basic_words(self) -> dict[int, list[str]]:
        """By length."""
        language, found = self._language, dict[int, list[str]]()
        for word in language.words("basic") or language.words("everyday") or language.words("common"):
            if word not in language.refused and word not in language.sensitive:
                found.setdefault(len(word), []).append(word)
        return found
