"""Turns a mod's `words` section into plain lists of words, from the YAML or from the files that it names."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from wizard_duel.content.files.budget import ReadingBudget
from wizard_duel.content.files.disk import is_file, listing
from wizard_duel.content.files.packs import ModPack
from wizard_duel.content.files.word_lists import list_entries, why_left_out
from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.problems import ContentError, Problem, did_you_mean, quoted
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import tr, tr_plural

MAX_WORDS = 500_000
MAX_WARNINGS = 20
LIST_ENDINGS = (".txt", ".csv", ".tsv", ".text", ".md")

_CHANGES = (("words", "add"), ("words", "ban"))
_TABLES = (("words", "lists"), ("words", "language", "lists"), ("words", "language", "themes"))
_LIKE_A_WORD = re.compile(r"(?:[^\W\d_]|[ '\u2019-]){1,30}")
_FILE_NAME = re.compile(r"[^,\n]{1,200}\.[A-Za-z]{2,5}")


class WordReader:
    """One mod has one reader, since the limit on words is for all its lists together."""

    def __init__(
        self, pack: ModPack, budget: ReadingBudget | None = None, language: Language = ENGLISH
    ) -> None:
        self._pack, self._budget = pack, budget or ReadingBudget()
        self._language = language
        self._words_left = MAX_WORDS

    def with_plain_words(self, document: YamlNode, problems: list[Problem]) -> YamlNode:
        """Raises `OverBudgetError`."""

        def plain(node: YamlNode, path: KeyPath) -> YamlNode:
            # Keys and values are left for the reader to refuse.
            return (
                node
                if node.entries
                else replace(node, value=self._words(node, path, problems), multiline=None)
            )

        for path in _CHANGES:
            if node := document.section("words").entries.get(path[1]):
                document = document.with_value(path, plain(node, path).value)
        for table in _TABLES:
            if lists := document.section(*table).entries:
                read = {key: plain(node, (*table, key)) for key, node in lists.items()}
                document = document.with_value(table, read)
        return document

    def words_of(self, value: YamlNode) -> list[str]:
        """The words of one list, which are none if it has an error."""
        return [str(word.value) for word in self._words(value, (), [])]

    def _words(self, node: YamlNode, path: KeyPath, problems: list[Problem]) -> list[YamlNode]:
        words: dict[str, YamlNode] = {}
        left_out: list[tuple[YamlNode, str]] = []
        valid_minus_invalid = Counter[Path]()
        try:
            for entry in islice(self._entries(node, path), self._words_left + 1):
                self._words_left -= 1
                text = str(entry.value)
                if complaint := why_left_out(text, self._language, banning=path == ("words", "ban")):
                    left_out.append((entry, complaint))
                elif (word := self._language.fold(text)) not in words:
                    words[word] = entry.holding(word)
                valid_minus_invalid[entry.file] += -1 if complaint else 1
        except ContentError as error:
            problems += error.problems
            return []
        if self._words_left < 0:
            message = tr("the mod is over the limit of {limit:,} words", limit=MAX_WORDS)
            problems.append(node.problem(path, message))
            self._words_left = 0
            return []
        for entry, complaint in left_out[:MAX_WARNINGS]:
            # A mod can name a file that is no list, such as private notes or passwords.
            is_in_a_list = valid_minus_invalid[entry.file] > 0 and _LIKE_A_WORD.fullmatch(str(entry.value))
            may_quote = entry.file == node.file or is_in_a_list
            unquoted = tr(
                "an entry is left out: a word has 3 to 12 letters, {letters}, and nothing else",
                letters=self._language.letters_named,
            )
            problems.append(entry.problem(path, complaint if may_quote else unquoted, warning=True))
        if more := len(left_out[MAX_WARNINGS:]):
            message = tr_plural(
                "{count:,} more entry is left out", "{count:,} more entries are left out", more
            )
            problems.append(node.problem(path, message, warning=True))
        if path not in _CHANGES and not words:
            problems.append(node.problem(path, tr("this list has no word that can be played"), warning=True))
        return list(words.values())

    def _entries(self, node: YamlNode, path: KeyPath) -> Iterator[YamlNode]:
        for each in node.items or [node]:
            if isinstance(each.value, dict):  # YAML reads a title, such as `- Week 3:`, as a key.
                for key, under in each.entries.items():
                    is_title = under.value is None or isinstance(under.value, list)
                    yield from self._entries(under, path) if is_title else [under.holding(f"{key}: ...")]
            elif isinstance(each.value, list):
                yield from self._entries(each, path) if each.value else ()
            elif each.value and not each.multiline and _FILE_NAME.fullmatch(each.value):
                yield from self._from_file(each, each.value, path, alone=each is node)
            elif each.value:
                line, text = each.multiline or (each.line, each.value)
                for entry in list_entries(text, line, whole_list=each is node or bool(each.multiline)):
                    yield YamlNode(entry.text, each.file, entry.line)

    def _from_file(self, node: YamlNode, written: str, path: KeyPath, *, alone: bool) -> Iterator[YamlNode]:
        if not written.lower().endswith(LIST_ENDINGS):
            if not alone:
                yield node
                return
            complaint = tr(
                "{name} is not a text file: save the list as plain text, ending in .txt", name=quoted(written)
            )
        elif (file := self._pack.locate(written, node.file)) is None:
            complaint = self._pack.outside(written)
        elif not is_file(file):
            beside = [each.name for each in listing(file.parent) if each != node.file]
            advice = did_you_mean(file.name, beside) or tr("there is no {file}", file=file)
            complaint = tr("{name} is missing: {advice}", name=quoted(written), advice=advice)
        else:
            yield from (
                YamlNode(each.text, file, each.line) for each in list_entries(self._budget.read_text(file))
            )
            return
        raise ContentError([node.problem(path, complaint)])
