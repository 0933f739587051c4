"""Lays one mod over the content so far, and checks what it touched."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.layers.changes import ContentChange, changes, clashes
from wizard_duel.content.layers.sources import ModSource, ParsedFile
from wizard_duel.content.reader.merging import narrow, overlay
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import MAX_PROBLEMS, ContentError, Problem, has_errors
from wizard_duel.content.schema import checks
from wizard_duel.content.schema.names import unknown_names
from wizard_duel.content.schema.validation import CONTENT, VALIDATOR


class AppliedMod(NamedTuple):
    root: YamlNode
    problems: tuple[Problem, ...]
    layer: YamlNode
    """The mod's own files, laid over each other."""


class BaseContent(NamedTuple):
    """What a mod is laid on."""

    root: YamlNode
    bundled: YamlNode
    excused: Collection[Path] = ()
    """The files that it may write over without a warning."""


def apply_mod(source: ModSource, ground: BaseContent) -> AppliedMod:
    """A deeper file that is broken, or is an old copy of a main one, is left out with a warning."""
    main = [source.sheets[file] for file in source.pack.main]
    deeper = {file: source.sheets[file] for file in source.pack.deeper}
    dropped = [problem for sheet in deeper.values() for problem in _superseded(sheet, main)]
    first = None
    while True:
        for problem in dropped:
            deeper.pop(problem.file, None)
        laid = _lay_sheets([*deeper.values(), *main], ground)
        first = first or laid
        errors = [problem for problem in laid.problems if not problem.warning]
        if not errors or not deeper:
            break
        theirs = [_left_out(problem) for problem in errors if problem.file in deeper]
        reason = f"this file is left out, since with it: {errors[0].message}"
        # A mistake in a merged entry is laid at the door of the main file, which comes last.
        suspects = [file for file, sheet in deeper.items() if any(_shared(sheet, main))] or deeper
        dropped += theirs or [Problem(file, 1, reason, warning=True) for file in suspects]
    if errors:  # The main files need the deeper ones after all, so those ones' errors count.
        return first._replace(problems=(*first.problems, *source.pack.warnings))
    return laid._replace(problems=(*laid.problems, *dropped, *source.pack.warnings))


def _lay_sheets(sheets: Sequence[ParsedFile], ground: BaseContent) -> AppliedMod:
    root, own = ground.root, ground.root.holding({})
    found = [problem for sheet in sheets for problem in sheet.problems]
    # After a file that can't be read, the rest would be blamed for lacking what that one holds.
    if any(sheet.layer is None for sheet in sheets) or (len(found) > MAX_PROBLEMS and has_errors(found)):
        return AppliedMod(root, tuple(found), own)
    for layer in (sheet.layer for sheet in sheets if sheet.layer):
        found += clashes(root, layer, ground.bundled, ground.excused)
        root, own = overlay(root, layer, CONTENT), overlay(own, layer, CONTENT)
    try:
        VALIDATOR.validate(narrow(root, own, CONTENT), root)
    except ContentError as error:
        found += error.problems
    found += islice(unknown_names((each for sheet in sheets for each in sheet.names), root), MAX_PROBLEMS + 1)
    found += (problem for sheet in sheets for picture, problem in sheet.pictures if picture.stands_in(root))
    found += checks.errors(root, own)
    return AppliedMod(root, tuple(found), own)


def _shared(sheet: ParsedFile, main: Sequence[ParsedFile]) -> Iterator[ContentChange]:
    """What `sheet` sets, other than in entries that no main file has."""
    for other in main:
        if other.layer and sheet.layer:
            yield from (each for each in changes(other.layer, sheet.layer) if not each.is_entry)


def _superseded(sheet: ParsedFile, main: Sequence[ParsedFile]) -> list[Problem]:
    """A warning, if `sheet` sets a value that a main file sets too."""
    for change in _shared(sheet, main):
        if change.before and not change.grows:
            message = f"this file is left out as an old copy, since {change.before.file.name} sets this too"
            return [change.after.problem(change.path, message, warning=True)]
    return []


def _left_out(problem: Problem) -> Problem:
    return replace(problem, message=f"this file is left out: {problem.message}", warning=True)
