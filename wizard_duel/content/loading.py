"""Reads the bundled content and applies mods to it, one at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from gettext import NullTranslations
from os import PathLike
from pathlib import Path

from wizard_duel.content.bundled_cache import BundledCache
from wizard_duel.content.files.disk import FileVersion, file_version, is_file
from wizard_duel.content.files.packs import ModPack, bundled_pack, language_pack, unused_files
from wizard_duel.content.layers.applying import BaseContent, apply_mod
from wizard_duel.content.layers.changes import ContentChange, changes_made, entries_changed
from wizard_duel.content.layers.language_adapting import adapted_to_language
from wizard_duel.content.layers.order import ModRequirements
from wizard_duel.content.layers.sources import LANGUAGE, ModSource
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import ContentError, Problem, has_errors, quoted, sorted_problems
from wizard_duel.content.schema import checks
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.languages import SECTION
from wizard_duel.content.schema.validation import VALIDATOR
from wizard_duel.errors import WizardDuelError, require
from wizard_duel.lexicon import Language
from wizard_duel.messages import current_translations, join_and, tr
from wizard_duel.paths import LANGUAGES, UserFolder
from wizard_duel.translations import SOURCE_LANGUAGE, bundled_languages


class UnknownLanguageError(WizardDuelError):
    """Neither the game nor a mod in use has it."""


@dataclass(frozen=True)
class ModResult:
    """The result of applying one mod."""

    source: ModSource
    problems: tuple[Problem, ...]
    changes: tuple[ContentChange, ...] = ()
    lacks_requirement: bool = False
    """It was not applied, because a mod that it requires is not loaded."""
    entries_changed: tuple[str, ...] = ()
    """The game's own entries that it alters."""
    for_other_language: bool = False
    """It was not applied, because it is for another language."""

    @property
    def loaded(self) -> bool:
        return not has_errors(self.problems)


@dataclass(frozen=True)
class LoadedContent:
    content: Content
    root: YamlNode
    """The same content, as it was written and where."""
    outcomes: tuple[ModResult, ...]
    """In the order in which the mods were applied."""
    problems: tuple[Problem, ...]


def load_content(mods: Iterable[str | PathLike[str]] = (), language: str | None = None) -> Content:
    """The bundled content with exactly `mods` applied, in order. Raises `ContentError`.

    `language` is that of the words. By default it is the one that a mod is for, or else English.
    """
    paths = [mods] if isinstance(mods, str | PathLike) or not isinstance(mods, Iterable) else list(mods)
    for path in paths:
        require(path, str | PathLike, "a mod is the path of a file")
    require(language or "", str, "a language is a code, such as es")
    sources = [ModSource(Path(path), UserFolder.default().mods) for path in paths]
    # A program may change what it gets, so it never gets the shared object.
    return load(sources, language=language, may_share=False).content


def bundled_content(language: str = SOURCE_LANGUAGE) -> Content:
    """The game's own content, to compare with. Every caller gets the same object, and must not change it.

    For a language that a mod adds, it is the English.
    """
    return _bundled_content(language, current_translations())


@lru_cache(maxsize=8)
def _bundled_content(language: str, _texts: NullTranslations) -> Content:
    return load([], language=language if language in bundled_languages() else SOURCE_LANGUAGE).content


@cache
def bundled_language(code: str) -> Language:
    file = LANGUAGES / code / "language.yaml"
    language = ModSource(file, pack=ModPack(file.parent, (file,))).defined_language
    if language is None:
        raise WizardDuelError(tr("{file} is missing, or describes no language", file=file))
    return language


@cache
def language_coded(code: str) -> Language:
    """One of the game's own. Any other code gives a language with the English alphabet and no words."""
    return bundled_language(code) if code in bundled_languages() else Language(code=code)


def load(
    named: Sequence[ModSource],
    installed: Sequence[ModSource] = (),
    off: Sequence[ModSource] = (),
    language: str | None = None,
    *,
    may_share: bool = True,
) -> LoadedContent:
    """Skips an installed mod that is broken. Anything else that is broken raises `ContentError`.

    If no mod is applied and it `may_share`, the content is the object that `bundled_content` gives.
    """
    code = language or next((each.language_code for each in named if each.language_code), SOURCE_LANGUAGE)
    for_other_language = [each for each in (*installed, *named) if each.language_code not in ("", code)]
    sources = [each for each in (*installed, *named) if each not in for_other_language]
    native = [each for each in sources if each.language_code]
    defining_mod = _defining_mod(code, native)
    for source in native:
        source.language = source.defined_language or (
            defining_mod.language if defining_mod else bundled_language(code)
        )
    pack, bundled = _bundled_for(SOURCE_LANGUAGE if defining_mod else code)
    requirements = ModRequirements(sorted(sources, key=lambda each: each is not defining_mod), off)
    root, in_use = bundled.root, set[ModSource]()
    outcomes = [ModResult(each, (), for_other_language=True) for each in for_other_language]
    for source in requirements.in_order():
        if problems := (*source.faults, *requirements.unmet(source, in_use)):
            outcomes.append(ModResult(source, sorted_problems(problems), lacks_requirement=not source.faults))
            continue
        may_override = {*pack.main, *_files_built_on(source, requirements, outcomes)}
        applied = apply_mod(source, BaseContent(root, bundled.root, may_override))
        unused = unused_files(source.pack.others, source.files_named) if source.pack.others else ()
        found = sorted_problems(
            (*applied.problems, *requirements.duplicates(source, in_use), *unused, *source.texts.warnings)
        )
        made = (*applied.removed, *changes_made(root, applied.layer))
        outcomes.append(ModResult(source, found, made, entries_changed=entries_changed(made, bundled.root)))
        # A named mod stays even if broken, so that those after it get no errors for lacking its entries.
        if outcomes[-1].loaded or source in named:
            root = applied.root
            in_use.add(source)
    if not all(outcome.loaded for outcome in outcomes if outcome.source in named):
        raise ContentError(_all_problems(outcomes))
    if defining_mod and defining_mod not in in_use:
        raise ContentError(next(each.problems for each in outcomes if each.source is defining_mod))
    unchanged = root is bundled.root
    root = _adapted(root, code, native)
    is_shared = unchanged and may_share
    content = (
        _shared_content(bundled, code, current_translations()) if is_shared else VALIDATOR.validate(root)
    )
    of_the_whole = bundled.warnings if unchanged else checks.warnings(content, root)
    warnings = sorted_problems((*bundled.problems, *of_the_whole))
    outcomes = [_with_own_warnings(outcome, warnings) for outcome in outcomes]
    return LoadedContent(content, root, tuple(outcomes), _all_problems(outcomes, warnings))


@dataclass(eq=False)
class _Bundled:
    root: YamlNode
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    """Warnings about the content as a whole, which a mod may fix."""


@lru_cache(maxsize=4)
def _shared_content(bundled: _Bundled, code: str, _texts: NullTranslations) -> Content:
    return VALIDATOR.validate(_adapted(bundled.root, code))


def _defining_mod(code: str, native: Sequence[ModSource]) -> ModSource | None:
    """The mod that adds the language, unless it is bundled."""
    if code in bundled_languages():
        return None
    if found := next((each for each in reversed(native) if each.adds_language), None):
        if found.language_problems:
            raise ContentError(found.language_problems)
        return found
    message = tr(
        "there is no language {code}: the game has {codes}, and a mod that adds one gives its alphabet",
        code=quoted(code),
        codes=join_and(bundled_languages()),
    )
    raise UnknownLanguageError(message)


def _adapted(root: YamlNode, code: str, native: Sequence[ModSource] = ()) -> YamlNode:
    if code == SOURCE_LANGUAGE:
        return root
    files = {*language_pack(code).main, *(file for each in native for file in each.parsed_files)}
    language = LANGUAGE.validate(root.section(*SECTION))
    return adapted_to_language(root, language, lambda node: node.file in files)


def _bundled_for(code: str) -> tuple[ModPack, _Bundled]:
    pack = bundled_pack()
    if code != SOURCE_LANGUAGE:
        pack = replace(pack, main=(*pack.main, *language_pack(code).main))
    return pack, _bundled(pack, code, *map(file_version, pack.main))


@lru_cache(maxsize=4)
def _bundled(pack: ModPack, code: str, *versions: FileVersion | None) -> _Bundled:
    """Raises `ContentError` if it is broken, since no mod can be checked against it."""
    stored = BundledCache(pack, code)
    if root := stored.read():
        return _Bundled(root)
    if code == SOURCE_LANGUAGE:
        source, base = ModSource(pack.home, pack=pack), YamlNode({}, pack.home, 1)
    else:
        source = ModSource(LANGUAGES / code, pack=language_pack(code))
        base = _bundled_for(SOURCE_LANGUAGE)[1].root
    root, problems, *_ = apply_mod(source, BaseContent(base, base, pack.main))
    if has_errors(problems):
        raise ContentError(sorted_problems(problems))
    adapted = _adapted(root, code)
    warnings = tuple(checks.warnings(VALIDATOR.validate(adapted), adapted))
    # The cache would not notice a change to a picture or list that the YAML names.
    if not (problems or warnings or any(map(is_file, source.files_named))):
        stored.write(root)
    return _Bundled(root, problems, warnings)


def _files_built_on(
    source: ModSource, requirements: ModRequirements, earlier: Sequence[ModResult]
) -> list[Path]:
    """The files of the mods that it requires. Its own too, as a mod installed and named applies twice."""
    itself = [each.source for each in earlier if each.source.real_path == source.real_path]
    return [file for each in (*requirements.chains(source), *itself) for file in each.parsed_files]


def _with_own_warnings(outcome: ModResult, warnings: Sequence[Problem]) -> ModResult:
    own = [each for each in warnings if outcome.loaded and each.file in outcome.source.parsed_files]
    return replace(outcome, problems=sorted_problems((*outcome.problems, *own))) if own else outcome


def _all_problems(outcomes: Iterable[ModResult], more: Iterable[Problem] = ()) -> tuple[Problem, ...]:
    return tuple(dict.fromkeys([*(problem for each in outcomes for problem in each.problems), *more]))
