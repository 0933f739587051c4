"""Makes a mod from a class's list, and brings it up to date when the list is corrected."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple
from zlib import crc32

import yaml

from wizard_duel.content.files.disk import listing, read_text, real_path
from wizard_duel.content.files.packs import ModPack, is_yaml
from wizard_duel.content.layers.words import WordReader
from wizard_duel.content.loading import language_coded
from wizard_duel.content.mods.entry_copies import SCHEMA_LINE, as_yaml
from wizard_duel.content.mods.file_names import replaced_mods, unused_path
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.starter import (
    MAX_ID,
    activate,
    check_free,
    checked_id,
    file_for,
    filled_template,
    id_from,
    numbered,
    write_new,
)
from wizard_duel.content.reader.document import read_document
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import ContentError, printable
from wizard_duel.engine.fields import fold_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH, THEMES, Language
from wizard_duel.messages import tr
from wizard_duel.storage.disk import read_bytes, write_atomically

_USUAL_BANK = 10
# This line of the template distinguishes a mod that the game made from one that the user wrote.
_SIGNATURE = "# A wizard who is dealt the words of your list."
_SCHEMA_ON_THIS_COMPUTER = re.compile(r"\A# yaml-language-server: \$schema=file:\S*")


class ListMod(NamedTuple):
    path: Path
    wizard_id: str
    earlier_copy: Path | None = None


class InstalledListMod(NamedTuple):
    path: Path
    wizard_id: str
    text: str
    document: YamlNode
    list_name: str

    @property
    def name(self) -> str:
        name = self.document.section("wizards", self.wizard_id, "name").value
        return name if name and isinstance(name, str) else self.wizard_id

    @property
    def language(self) -> Language:
        return language_coded(str(self.document.section("words", "language", "code").value or ENGLISH.code))

    @property
    def words(self) -> list[str]:
        return _words_of(self.document.section("words", "lists", self.list_name), self.language)


def installed_list_mods(folder: Path) -> dict[str, InstalledListMod]:
    """The mods that any release made from a list, by their wizards' ids, whatever their files are called."""
    found = {}
    for path in filter(is_yaml, listing(folder)):
        try:
            text = read_text(path).replace("\r\n", "\n")
            if _SIGNATURE not in text:
                continue
            document = read_document(text, path, [])
        except ContentError:
            continue
        for wizard_id in document.section("wizards").entries:
            name = str(document.section("wizards", wizard_id, "deal_from").value)
            if name in document.section("words", "lists").entries:
                found[fold_id(wizard_id)] = InstalledListMod(path, wizard_id, text, document, name)
    return found


def write_list_mod(
    folder: Path,
    wizard_id: str,
    words: Sequence[str],
    source: Path | None,
    named_mods: Sequence[Path] = (),
    language: str = ENGLISH.code,
) -> ListMod:
    """Writes a wizard who is dealt `words`, or gives them to the one that an earlier list made."""
    wizard_id, installed = checked_id(wizard_id), load_installed(named_mods, folder, language)
    if made := installed_list_mods(folder).get(wizard_id):
        if made.language.code != language:
            message = tr(
                "the list {id} is in the language {code}: choose that language, or another id",
                id=wizard_id,
                code=made.language.code,
            )
            raise WizardDuelError(message)
        return _update(folder, made, words, source)
    check_free(folder, wizard_id, installed)
    text = filled_template(
        "list",
        wizard_id,
        list=as_yaml(numbered(wizard_id, {*THEMES, *installed.written.section("words", "lists").entries})),
        words=_list_value(folder, words, source, installed.content.language, 6).rstrip(),
        language="" if language == ENGLISH.code else f"\n  language: {{code: {as_yaml(language)}}}",
        bank=str(max(_USUAL_BANK, *map(len, words))),
    )
    return ListMod(write_new(file_for(folder, wizard_id), text), wizard_id)


def ids_like(name: str) -> Iterator[str]:
    """An id made from `name`, and then that id with 2, 3 and so on."""
    stem = id_from(name) or "list"
    if len(stem) > MAX_ID - 3:
        # Long names often differ only at their ends.
        stem = f"{stem[: MAX_ID - 8].rstrip('_')}_{crc32(stem.encode()) % 10_000}"
    return (stem if number == 1 else f"{stem}_{number}" for number in count(1))


def _list_value(
    folder: Path, words: Sequence[str], source: Path | None, language: Language, depth: int
) -> str:
    """The words as YAML, or the name of `source` if it is in the mods folder and gives the same words."""
    name = real_path(source).name if source and real_path(source).parent == real_path(folder) else ""
    if name and _words_of(YamlNode(name, folder / "any.yaml", 1), language) == list(words):
        return f"{as_yaml(name)}\n"
    return "|\n" + indent("\n".join(words).lower(), " " * depth) + "\n"


def _words_of(value: YamlNode, language: Language) -> list[str]:
    """`value` is written in a file of the mods folder."""
    return WordReader(ModPack(real_path(value.file.parent), ()), language=language).words_of(value)


def _update(folder: Path, made: InstalledListMod, words: Sequence[str], source: Path | None) -> ListMod:
    """Changes only the list, and the bank if it is too small, so that the user's other edits stay."""
    path, wizard_id = made.path, made.wizard_id
    text = _replaced(
        made.text,
        ("words", "lists", made.list_name),
        lambda depth: _list_value(folder, words, source, made.language, depth),
    )
    bank_path, longest = ("wizards", wizard_id, "bank_size"), max(map(len, words))
    bank = str(made.document.section(*bank_path).value)
    if bank.isdecimal() and int(bank) < longest:
        text = _replaced(text, bank_path, lambda _: str(longest))
    text = _SCHEMA_ON_THIS_COMPUTER.sub(SCHEMA_LINE, text)
    try:
        after = _words_of(
            read_document(text, path, []).section("words", "lists", made.list_name), made.language
        )
    except ContentError:
        after = []
    if after != list(words):
        raise WizardDuelError(
            tr("{path} has been rearranged: edit its list, or choose another id", path=printable(str(path)))
        )
    copy = None
    if text != made.text:
        copy = unused_path(replaced_mods(folder) / path.name)
        write_atomically(copy, read_bytes(path))
        write_atomically(path, text.encode())
    activate(path)
    return ListMod(path, wizard_id, copy)


def _replaced(text: str, keys: Sequence[str], value_at_depth: Callable[[int], str]) -> str:
    """`text` with the value at `keys` replaced and its comments kept, or as it was if there is none."""
    node: Any = yaml.compose(text, yaml.BaseLoader)
    key = node
    for name in keys:
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        if not (found := [pair for pair in pairs if pair[0].value == name]):
            return text
        key, node = found[0]
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        # A list with dashes ends only where the next key begins.
        node = node.value[-1]
    value, rest = value_at_depth(key.start_mark.column + 2), text[node.end_mark.index :]
    rest = rest.lstrip(" ") if value.endswith("\n") else rest
    return f"{text[: key.end_mark.index]}: {value}{rest}"
