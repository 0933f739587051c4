"""Reads the bundled content and lays mods over it, one at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path

from wizard_duel.content.mods.files import bundled_files, mod_files
from wizard_duel.content.reader.document import read_document
from wizard_duel.content.reader.layering import overlay, tidy
from wizard_duel.content.reader.nodes import Node
from wizard_duel.content.reader.problems import MAX_PROBLEMS, ContentError, Problem
from wizard_duel.content.schema.catalog import Content
from wizard_duel.content.schema.checks import check, references
from wizard_duel.content.schema.pictures import resolve_sprite
from wizard_duel.content.schema.validation import CONTENT, sketch, validate
from wizard_duel.paths import CONFIG


def load_content(mods: Iterable[str | PathLike[str]] = ()) -> Content:
    """The bundled content with exactly `mods` laid over it, in order. Raises `ContentError`."""
    stack = ContentLayers.bundled()
    for mod in [mods] if isinstance(mods, str | PathLike) else mods:
        stack = stack.with_mod(Path(mod))
    return stack.finish()


@dataclass(frozen=True)
class ContentLayers:
    """The files laid so far. Adding to it gives a new stack, so a broken mod can be dropped whole."""

    root: Node
    content: Content
    """Only a sketch while the stack is broken, and its sprites are as written."""
    problems: tuple[Problem, ...]
    wizards: tuple[str, ...] = ()
    """The ids that the last layer adds or changes."""

    @staticmethod
    def bundled() -> "ContentLayers":
        """Raises `ContentError` if the bundled content is broken, since no mod can be judged against it."""
        nothing = Node({}, CONFIG, 1)
        stack = ContentLayers(nothing, sketch(nothing), ())._with_files(bundled_files())
        if stack.broken:
            raise ContentError(stack.problems)
        return stack

    @property
    def broken(self) -> bool:
        return not all(problem.warning for problem in self.problems)

    def with_mod(self, mod: Path) -> "ContentLayers":
        try:
            return self._with_files(mod_files(mod))
        except ContentError as error:
            return ContentLayers(self.root, self.content, self.problems + error.problems)

    def finish(self) -> Content:
        """The content, with its sprites resolved. Raises `ContentError` if the stack is broken."""
        if self.broken:
            raise ContentError(self.problems)
        root = self.root
        for path, kind, name in references(self.content):
            if kind == "sprite" and isinstance((node := root.find(path)).value, str):
                sprite = resolve_sprite(name, node.file)
                root = root if sprite == name else root.with_value(path, sprite)
        return self.content if root is self.root else validate(root)

    def _with_files(self, files: list[Path]) -> "ContentLayers":
        root, wizards = self.root, dict[str, Node]()
        found: list[Problem] = []
        complete = True
        for file in files:
            try:
                layer = tidy(read_document(file, found), CONTENT, found)
            except ContentError as error:
                found += error.problems
                complete = False
                continue
            wizards |= layer.section("wizards").entries
            root = overlay(root, layer, CONTENT)
        content = None
        # After a file that can't be read, the rest would be blamed for lacking what that one holds.
        if complete and len(found) <= MAX_PROBLEMS:
            try:
                content = validate(root)
            except ContentError as error:
                found += error.problems
                content = sketch(root) if len(found) <= MAX_PROBLEMS else None
        if content is None:
            return ContentLayers(self.root, self.content, self.problems + _in_order(found))
        found += islice(check(content, root), MAX_PROBLEMS + 1)
        # Warnings are worked out afresh, since a mod may mend what an earlier one was warned of.
        errors = [problem for problem in self.problems if not problem.warning]
        return ContentLayers(
            root, content, tuple(dict.fromkeys((*errors, *_in_order(found)))), tuple(wizards)
        )


def _in_order(found: list[Problem]) -> tuple[Problem, ...]:
    problems = sorted(found, key=lambda problem: (problem.file, problem.line))
    if len(problems) > MAX_PROBLEMS and not all(problem.warning for problem in problems):
        cut = problems[MAX_PROBLEMS]
        problems[MAX_PROBLEMS:] = [Problem(cut.file, cut.line, f"stopped after {MAX_PROBLEMS:,} problems")]
    return tuple(problems)
