"""Reads the bundled content and applies mods to it, one at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.bundled_cache import BundledCache
from wizard_duel.content.files.disk import FileVersion, is_file, stamp
from wizard_duel.content.files.packs import ModPack, bundled_pack, unused_files
from wizard_duel.content.layers.applying import BaseContent, apply_mod
from wizard_duel.content.layers.changes import ContentChange, changes, entries_changed
from wizard_duel.content.layers.order import Requirements
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import ContentError, Problem, has_errors, in_order
from wizard_duel.content.schema import checks
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.validation import VALIDATOR
from wizard_duel.errors import require


@dataclass(frozen=True)
class ModResult:
    """The result of applying one mod."""

    source: ModSource
    problems: tuple[Problem, ...]
    changes: tuple[ContentChange, ...] = ()
    waiting: bool = False
    """It was not applied, because a mod that it requires is not loaded."""
    entries_changed: tuple[str, ...] = ()
    """The game's own entries that it alters."""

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


def load_content(mods: Iterable[str | PathLike[str]] = ()) -> Content:
    """The bundled content with exactly `mods` applied, in order. Raises `ContentError`."""
    paths = [mods] if isinstance(mods, str | PathLike) or not isinstance(mods, Iterable) else list(mods)
    for path in paths:
        require(path, str | PathLike, "a mod is the path of a file")
    return load([ModSource(Path(path)) for path in paths]).content


@cache
def bundled_content() -> Content:
    """The game's own content, to compare with. Every caller gets the same object, and must not change it."""
    return load_content()


def load(
    named: Sequence[ModSource], installed: Sequence[ModSource] = (), off: Sequence[ModSource] = ()
) -> LoadedContent:
    """Skips an installed mod that is broken. Anything else that is broken raises `ContentError`."""
    pack = bundled_pack()
    bundled = _bundled(pack, *map(stamp, pack.main))
    requirements = Requirements([*installed, *named], off)
    root, outcomes, in_use = bundled.root, list[ModResult](), set[ModSource]()
    for source in requirements.in_order():
        if problems := (*source.faults, *requirements.unmet(source, in_use)):
            outcomes.append(ModResult(source, in_order(problems), waiting=not source.faults))
            continue
        excused = {*pack.main, *_files_built_on(source, requirements, outcomes)}
        applied = apply_mod(source, BaseContent(root, bundled.root, excused))
        unused = unused_files(source.pack.others, source.files_named) if source.pack.others else ()
        found = in_order((*applied.problems, *requirements.duplicates(source, in_use), *unused))
        made = (*applied.removed, *changes(root, applied.layer))
        outcomes.append(ModResult(source, found, made, entries_changed=entries_changed(made, bundled.root)))
        # A named mod stays even if broken, so that those after it get no errors for lacking its entries.
        if outcomes[-1].loaded or source in named:
            root = applied.root
            in_use.add(source)
    if not all(outcome.loaded for outcome in outcomes if outcome.source in named):
        raise ContentError(_all_problems(outcomes))
    content = VALIDATOR.validate(root)
    of_the_whole = bundled.warnings if root is bundled.root else checks.warnings(content, root)
    warnings = in_order((*bundled.problems, *of_the_whole))
    outcomes = [_with_own_warnings(outcome, warnings) for outcome in outcomes]
    return LoadedContent(content, root, tuple(outcomes), _all_problems(outcomes, warnings))


class _Bundled(NamedTuple):
    root: YamlNode
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    """Those about the content as a whole, which a mod may fix."""


@lru_cache(maxsize=1)
def _bundled(pack: ModPack, *versions: FileVersion | None) -> _Bundled:
    """Raises `ContentError` if it is broken, since no mod can be checked against it."""
    stored = BundledCache(pack)
    if root := stored.read():
        return _Bundled(root)
    source, nothing = ModSource(pack.home, pack=pack), YamlNode({}, pack.home, 1)
    root, problems, *_ = apply_mod(source, BaseContent(nothing, nothing, pack.main))
    if has_errors(problems):
        raise ContentError(in_order(problems))
    warnings = tuple(checks.warnings(VALIDATOR.validate(root), root))
    # The cache would not notice a change to a picture or list that the YAML names.
    if not (problems or warnings or any(map(is_file, source.files_named))):
        stored.write(root)
    return _Bundled(root, problems, warnings)


def _files_built_on(
    source: ModSource, requirements: Requirements, earlier: Sequence[ModResult]
) -> list[Path]:
    """One that is both installed and named is applied twice, and does not clash with itself."""
    itself = [each.source for each in earlier if each.source.place == source.place]
    return [file for each in (*requirements.chains(source), *itself) for file in each.parsed_files]


def _with_own_warnings(outcome: ModResult, warnings: Sequence[Problem]) -> ModResult:
    own = [each for each in warnings if outcome.loaded and each.file in outcome.source.parsed_files]
    return replace(outcome, problems=in_order((*outcome.problems, *own))) if own else outcome


def _all_problems(outcomes: Iterable[ModResult], more: Iterable[Problem] = ()) -> tuple[Problem, ...]:
    return tuple(dict.fromkeys([*(problem for each in outcomes for problem in each.problems), *more]))
