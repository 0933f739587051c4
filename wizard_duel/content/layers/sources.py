"""A mod as read from its files, before it is merged with any other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from wizard_duel.content.files.archives import FileError
from wizard_duel.content.files.budget import FILES_NAMED, VALUES, OverBudgetError, ReadingBudget
from wizard_duel.content.files.catalogues import ModTexts, read_texts
from wizard_duel.content.files.disk import real_path
from wizard_duel.content.files.packs import ModPack, open_pack
from wizard_duel.content.files.pictures import PICTURE_KINDS, ResolvedPicture, resolve_picture
from wizard_duel.content.layers.words import WordReader
from wizard_duel.content.reader.document import read_document
from wizard_duel.content.reader.merging import normalised
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import ContentError, Problem, printable
from wizard_duel.content.reader.validation import Validator
from wizard_duel.content.schema.languages import SECTION
from wizard_duel.content.schema.manifest import MANIFEST, MOD_FILE, Manifest
from wizard_duel.content.schema.names import WrittenReference, written_references
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import tr

LANGUAGE = Validator(Language)
_LISTS = ("lists", "themes")
_FILE_NAME = re.compile(r"[^\n]{1,250}\.[A-Za-z]{2,5}")


@dataclass(frozen=True)
class RawFile:
    """One YAML file, as it was written."""

    file: Path
    root: YamlNode | None
    """None if the file can't be read."""
    problems: tuple[Problem, ...]
    file_names: frozenset[str] = frozenset()
    """All its text that looks like the name of a file."""

    @staticmethod
    def read(file: Path, budget: ReadingBudget) -> "RawFile":
        """Raises `OverBudgetError`."""
        problems: list[Problem] = []
        try:
            root = read_document(budget.read_text(file), file, problems, partial(budget.spend, VALUES))
        except ContentError as error:
            return RawFile(file, None, (*problems, *error.problems))
        names = frozenset(_file_names(root))
        budget.spend(FILES_NAMED, len(names))
        return RawFile(file, root, tuple(problems), names)

    def files_named(self, pack: ModPack) -> set[Path]:
        """The pictures and lists that it may use, whether or not they exist."""
        found = set()
        for name in self.file_names:
            with suppress(FileError):
                found.add(pack.locate(name, self.file))
        return {path for path in found if path}


@dataclass(frozen=True)
class ParsedFile:
    """One YAML file, normalised, with its words read and its pictures found."""

    file: Path
    layer: YamlNode | None
    problems: tuple[Problem, ...]
    names: tuple[WrittenReference, ...] = ()
    pictures: tuple[tuple[WrittenReference, Problem], ...] = ()
    """What is wrong with each picture, which matters unless a later file names another."""
    removals: tuple[YamlNode, ...] = ()


class ModSource:
    def __init__(self, path: Path, folder: Path | None = None, *, pack: ModPack | None = None) -> None:
        """`folder` is the mods folder, where a lone file may use subfolders."""
        self.path = path
        self.real_path = real_path(path)
        self.name = printable(path.name or self.real_path.name)
        """The name of its file or folder."""
        self._faults: tuple[Problem, ...] = ()
        self._documents: dict[Path, RawFile] = {}
        self._pictures: dict[tuple[str, str, Path], ResolvedPicture] = {}
        self._budget, self._picture_budget = ReadingBudget(), ReadingBudget()
        try:
            self.pack = pack or open_pack(path, folder)
            self._documents = {file: RawFile.read(file, self._budget) for file in self.pack.main}
        except ContentError as error:
            self.pack, self._faults = ModPack(path, ()), error.problems
        except OverBudgetError as limit:
            self.pack, self._faults = ModPack(path, ()), (self._too_big(limit),)
        self._read_nested()
        self.language = self.defined_language or ENGLISH
        """The language of its words. If the mod does not define it, set this before they are read."""

    @cached_property
    def language_code(self) -> str:
        """The code of the only language that it is for, or "" if it is for all."""
        return str(self._language_section.section("code").value or "") if self._language_section else ""

    @property
    def adds_language(self) -> bool:
        return bool(self._language_section and "alphabet" in self._language_section.entries)

    @property
    def defined_language(self) -> Language | None:
        """The language that it adds, without its lists, unless it has `language_problems`."""
        return self._definition[0]

    @property
    def language_problems(self) -> tuple[Problem, ...]:
        """They come before all others, since no list can be read without the alphabet."""
        return self._definition[1]

    @cached_property
    def _definition(self) -> tuple[Language | None, tuple[Problem, ...]]:
        if not (self.adds_language and (section := self._language_section)):
            return None, ()
        letters = section.holding({key: each for key, each in section.entries.items() if key not in _LISTS})
        problems: list[Problem] = []
        try:
            return LANGUAGE.validate(normalised(letters, LANGUAGE.shape, problems)), ()
        except ContentError as error:
            return None, (*problems, *error.problems)

    @property
    def catalogue_files(self) -> list[Path]:
        """Its texts for the menus, in the language that it is for."""
        return [file for file in self.pack.others if file.suffix.lower() == ".po"]

    @cached_property
    def texts(self) -> ModTexts:
        return read_texts(self.catalogue_files, self.pack)

    @cached_property
    def _language_section(self) -> YamlNode | None:
        roots = (self._documents[file].root for file in self.pack.main)
        return next((found for root in roots if root and (found := root.section(*SECTION)).entries), None)

    @cached_property
    def _words(self) -> WordReader:
        return WordReader(self.pack, self._budget, self.language)

    @property
    def faults(self) -> tuple[Problem, ...]:
        """Why it can't be read. Its lists and pictures are read first, since they may be over a limit."""
        return () if self.parsed_files else self._faults

    @cached_property
    def header(self) -> YamlNode | None:
        """The `mod` section, normalised: that of the first main file that has one."""
        for document in map(self._documents.__getitem__, self.pack.main):
            if document.root and (section := document.root.entries.get("mod")):
                return normalised(document.root.holding({"mod": section}), MOD_FILE, [])
        return None

    @cached_property
    def manifest(self) -> Manifest:
        """Blank if it has none, or a faulty one, which parsing its file reports."""
        with suppress(ContentError):
            return MANIFEST.validate(self.header).mod if self.header else Manifest()
        return Manifest()

    @property
    def title(self) -> str:
        return self.manifest.name or self.name

    @cached_property
    def files_named(self) -> set[Path]:
        return set().union(*(document.files_named(self.pack) for document in self._documents.values()))

    @cached_property
    def parsed_files(self) -> dict[Path, ParsedFile]:
        try:
            return {file: self._parsed(document) for file, document in self._documents.items()}
        except OverBudgetError as limit:
            self._faults = (self._too_big(limit),)
            return {}

    def _read_nested(self) -> None:
        """If the nested files are over a limit, they are left out and the mod still loads."""
        budget = self._budget.copy()
        try:
            self._documents |= {file: RawFile.read(file, budget) for file in self.pack.nested}
            self._budget = budget
        except OverBudgetError as limit:
            message = tr("the folders in it are left out, being over the limit of {limit}", limit=limit)
            warnings = (*self.pack.warnings, Problem(self.path, 1, message, warning=True))
            self.pack = replace(self.pack, nested=(), warnings=warnings)

    def _too_big(self, limit: OverBudgetError) -> Problem:
        return Problem(self.path, 1, tr("the mod is over the limit of {limit}", limit=limit))

    def _picture(self, kind: str, written: str, file: Path) -> ResolvedPicture:
        """A picture that many entries share is read and counted once."""
        key = kind, written, file.parent
        if key not in self._pictures:
            self._pictures[key] = resolve_picture(kind, written, file, self.pack, self._picture_budget)
        return self._pictures[key]

    def _parsed(self, document: RawFile) -> ParsedFile:
        if document.root is None:
            return ParsedFile(document.file, None, document.problems)
        problems = list(document.problems)
        layer = normalised(self._words.with_plain_words(document.root, problems), MOD_FILE, problems)
        if section := layer.entries.pop("mod", None):
            problems += self._header_problems(layer.holding({"mod": section}))
        removals = tuple(layer.section("remove").items)
        layer.entries.pop("remove", None)
        names, pictures = [], []
        for each in list(written_references(layer)):
            if each.kind not in PICTURE_KINDS:
                names.append(each)
                continue
            name, complaint, warning = self._picture(each.kind, each.name, document.file)
            layer = layer if name == each.node.value else layer.with_value(each.path, name)
            if complaint:
                pictures.append((each, each.node.problem(each.path, complaint, warning=warning)))
        return ParsedFile(document.file, layer, tuple(problems), tuple(names), tuple(pictures), removals)

    def _header_problems(self, header: YamlNode) -> Iterator[Problem]:
        try:
            MANIFEST.validate(header)
        except ContentError as error:
            yield from error.problems
        if not self.header or self.header.file != header.file:
            message = tr("this section is not read: a mod has only one, in a file of its top folder")
            yield header.section("mod").problem(("mod",), message, warning=True)


def _file_names(node: YamlNode) -> Iterator[str]:
    if isinstance(node.value, str) and _FILE_NAME.fullmatch(node.value):
        yield node.value
    for child in node.items or node.entries.values():
        yield from _file_names(child)
