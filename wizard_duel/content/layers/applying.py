"""Applies one mod to the content so far, and checks what it touched."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.layers.changes import ContentChange, changes_made, clashes
from wizard_duel.content.layers.removing import broken_by, remove_entries
from wizard_duel.content.layers.sources import ModSource, ParsedFile
from wizard_duel.content.reader.merging import overlay, touched_part
from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import MAX_PROBLEMS, ContentError, Problem, has_errors
from wizard_duel.content.schema import checks
from wizard_duel.content.schema.names import unknown_names
from wizard_duel.content.schema.validation import CONTENT, VALIDATOR
from wizard_duel.lexicon import Language
from wizard_duel.messages import tr


class AppliedMod(NamedTuple):
    root: YamlNode
    problems: tuple[Problem, ...]
    layer: YamlNode
    """The mod's own files, merged."""
    removed: tuple[ContentChange, ...] = ()


class BaseContent(NamedTuple):
    """What a mod is applied to."""

    root: YamlNode
    bundled: YamlNode
    may_override: Collection[Path] = ()
    """The files that it may write over without a warning."""


def apply_mod(source: ModSource, base: BaseContent) -> AppliedMod:
    """A nested file that is broken, or is an old copy of a main one, is left out with a warning."""
    main = [source.parsed_files[file] for file in source.pack.main]
    nested = {file: source.parsed_files[file] for file in source.pack.nested}
    dropped = [problem for parsed in nested.values() for problem in _superseded(parsed, main)]
    first = None
    while True:
        for problem in dropped:
            nested.pop(problem.file, None)
        applied = _apply_files([*nested.values(), *main], base, source.language)
        first = first or applied
        errors = [problem for problem in applied.problems if not problem.warning]
        if not errors or not nested:
            break
        theirs = [_left_out(problem) for problem in errors if problem.file in nested]
        reason = tr("this file is left out, since with it: {message}", message=errors[0].message)
        # An error in a merged entry is reported against the main file, which comes last.
        suspects = [file for file, parsed in nested.items() if any(_overlapping(parsed, main))] or nested
        dropped += theirs or [Problem(file, 1, reason, warning=True) for file in suspects]
    if errors:  # Leaving nested files out did not help, so report the errors with all of them in.
        return first._replace(problems=(*first.problems, *source.pack.warnings))
    return applied._replace(problems=(*applied.problems, *dropped, *source.pack.warnings))


def _apply_files(files: Sequence[ParsedFile], base: BaseContent, language: Language) -> AppliedMod:
    root, own = base.root, base.root.holding({})
    found = [problem for parsed in files for problem in parsed.problems]
    # After a file that can't be read, the rest would get errors for lacking what that one holds.
    if any(parsed.layer is None for parsed in files) or (len(found) > MAX_PROBLEMS and has_errors(found)):
        return AppliedMod(root, tuple(found), own)
    root, removed, problems = remove_entries(
        root, base.bundled, [each for parsed in files for each in parsed.removals]
    )
    found += problems
    for layer in (parsed.layer for parsed in files if parsed.layer):
        found += clashes(root, layer, base.bundled, base.may_override)
        root, own = overlay(root, layer, CONTENT), overlay(own, layer, CONTENT)
    try:
        VALIDATOR.validate(touched_part(root, own, CONTENT), root)
    except ContentError as error:
        found += error.problems
    found += islice(
        unknown_names((each for parsed in files for each in parsed.names), root), MAX_PROBLEMS + 1
    )
    found += (problem for parsed in files for picture, problem in parsed.pictures if picture.is_current(root))
    found += checks.errors(root, own, language)
    if removed:
        found += islice(broken_by(removed, root), MAX_PROBLEMS + 1)
    return AppliedMod(root, tuple(found), own, removed)


def _overlapping(parsed: ParsedFile, main: Sequence[ParsedFile]) -> Iterator[ContentChange]:
    """The values that `parsed` sets, except those in an entry that no main file has."""
    for other in main:
        if other.layer and parsed.layer:
            yield from (each for each in changes_made(other.layer, parsed.layer) if not each.is_entry)


def _superseded(parsed: ParsedFile, main: Sequence[ParsedFile]) -> list[Problem]:
    """A warning, if `parsed` sets a value that a main file sets too."""
    for change in _overlapping(parsed, main):
        if change.before and not change.grows:
            message = tr(
                "this file is left out as an old copy, since {name} sets this too",
                name=change.before.file.name,
            )
            return [change.after.problem(change.path, message, warning=True)]
    return []


def _left_out(problem: Problem) -> Problem:
    return replace(
        problem, message=tr("this file is left out: {message}", message=problem.message), warning=True
    )
