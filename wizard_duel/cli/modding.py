"""The commands for looking at content and making more: `check`, `new`, `wizards` and `words`."""

from __future__ import annotations

import argparse
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import Commands, add_command, announce_mods, content_for, named_mods, open_mods
from wizard_duel.content.reader.problems import ContentError, has_errors, printable
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import Message, join_list, tr, tr_plural

if TYPE_CHECKING:
    from wizard_duel.engine.specs import WizardSpec
    from wizard_duel.lexicon import Language
    from wizard_duel.text.naming import NameSource

MAX_LETTERS = 30
_ALWAYS_SHOWN = ("health", "name", "blurb", "sprite", "bank_size", "refill", "letter_weights", "traits", "ai")


def add_commands(commands: Commands) -> None:
    check = add_command(commands, "check", tr("report every problem in the content and the mods"), _check)
    check.add_argument("files", nargs="*", type=Path, metavar=tr("FILE"), help=tr("further mods to check"))
    new = add_command(
        commands, "new", tr("write a starter mod into the mods folder, and print its path"), _new
    )
    new.add_argument("id", metavar="ID", help=tr("the new wizard's id, such as toadwitch"))
    new.add_argument(
        "--list",
        type=Path,
        metavar=tr("FILE"),
        help=tr("deal it the words of this .txt, .md, .csv, .xlsx or .docx file"),
    )
    new.add_argument(
        "--column", metavar=tr("NAME"), help=tr("the list's column: its header, its number, or all")
    )
    new.add_argument("--sheet", metavar=tr("NAME"), help=tr("the workbook's sheet: its name, or all"))
    new.add_argument(
        "--part", choices=("first", "rest", "all", "none"), help=tr("the part of each line with the words")
    )
    new.add_argument(
        "--headings", choices=("yes", "no"), help=tr("whether lines that look like headings are")
    )
    wizards = add_command(commands, "wizards", tr("list the roster"), _wizards)
    wizards.add_argument("--json", action="store_true", help=tr("print every wizard's keys as JSON"))
    words = add_command(commands, "words", tr("print the words that some letters spell, best first"), _words)
    words.add_argument("letters", metavar=tr("LETTERS"), help=tr("such as readbjson; ? is a wild tile"))


def _check(args: argparse.Namespace) -> None:
    installed = open_mods(args, args.language, args.files)
    for code in sorted({mod.language for mod in installed.mods if mod.for_other_language}):
        problems = (*installed.problems, *open_mods(args, code, args.files).problems)
        installed = replace(installed, problems=tuple(dict.fromkeys(problems)))
    announce_mods(installed)
    for mod in installed.mods:
        if mod.entries_changed:
            message = tr(
                "{name} changes the game's own {entries_changed}",
                name=mod.name,
                entries_changed=join_list(mod.entries_changed),
            )
            eprint(message)
    if off := [mod.name for mod in installed.mods if not mod.enabled]:
        eprint(tr("Turned off, so not checked: {off}", off=join_list(off)))
    if has_errors(installed.problems):
        raise ContentError(installed.problems)
    eprint(*map(str, installed.problems))
    content = installed.content
    counts = [
        tr_plural("{count} wizard", "{count} wizards", len(content.wizards)),
        tr_plural("{count} letter type", "{count} letter types", len(content.letter_types)),
        tr_plural("{count} AI", "{count} AIs", len(content.ai)),
    ]
    if warnings := len(installed.problems):
        message = tr_plural(
            "No errors, {count} warning: {counts}.",
            "No errors, {count} warnings: {counts}.",
            warnings,
            counts=join_list(counts),
        )
        print(message)
    else:
        print(tr("No problems: {counts}.", counts=join_list(counts)))


def _new(args: argparse.Namespace) -> None:
    from wizard_duel.cli.class_lists import answers_in, make_list
    from wizard_duel.content.mods.starter import write_starter
    from wizard_duel.engine.fields import fold_id

    if args.list:
        make_list(args)
    elif answers_in(args):
        raise WizardDuelError(tr("--column, --sheet, --part and --headings need --list FILE"))
    else:
        print(printable(str(write_starter(args.profile.shared.mods, args.id, named_mods(args)))))
        command = f"wizard-duel play {fold_id(args.id)} pip"
        eprint(tr("Edit that file, then try it: {command}", command=command))


def _wizards(args: argparse.Namespace) -> None:
    content = content_for(args)
    wizards = content.wizards
    if args.json:
        print(json.dumps(_as_json(wizards), indent=2))
    else:
        print(*(_as_text(name, wizard, content) for name, wizard in wizards.items()), sep="\n\n")


def _as_json(wizards: dict[str, WizardSpec]) -> dict[str, object]:
    """As a mod would write them: beyond the keys that all have, only those that differ from the default."""
    from pydantic import TypeAdapter

    from wizard_duel.engine.specs import WizardSpec

    adapter, roster = TypeAdapter(WizardSpec), dict[str, object]()
    for name, wizard in wizards.items():
        given = adapter.dump_python(wizard, mode="json", exclude_defaults=True)
        traits = [
            written | {"when": {"event": trait.when.event, **written.get("when", {})}, "per": trait.per}
            for trait, written in zip(wizard.traits, given.get("traits", ()), strict=True)
        ]
        roster[name] = {key: getattr(wizard, key) for key in _ALWAYS_SHOWN} | given | {"traits": traits}
    return roster


def _as_text(wizard_id: str, wizard: WizardSpec, names: NameSource) -> str:
    from wizard_duel.text.descriptions import describe_rules

    total = sum(wizard.letter_weights.values())
    odds = [f"{name} {weight / total:.0%}" for name, weight in wizard.letter_weights.items() if weight]
    from_a_bag = Message("{health} health, {size} tiles from a bag: {odds}")
    build = (
        from_a_bag if wizard.refill == "bag" else Message("{health} health, {size} tiles from words: {odds}")
    )
    lines = [
        f"{wizard_id}: {wizard.name}",
        wizard.blurb,
        build(health=wizard.health, size=wizard.bank_size, odds=join_list(odds)),
        *(f"{name}. {text}" for name, text in describe_rules(wizard, names=names)),
    ]
    return "\n    ".join(filter(None, lines))


def _words(args: argparse.Namespace) -> None:
    content = content_for(args)
    letters = _read_letters(args.letters, content.language)

    def power(word: str) -> int:
        by_wild = {letter for letter in word if word.count(letter) > letters.count(letter)}
        return content.rules.power_of(word) - sum(content.rules.letter_values[each] for each in by_wild)

    lexicon = content.words.lexicon
    words = lexicon.accepted_from(letters)
    if words:
        print(*sorted(words, key=lambda word: (-power(word), not lexicon.is_common(word), word)), sep="\n")
    else:
        eprint(tr("{letters} spells no word.", letters=letters))


def _read_letters(text: str, language: Language) -> str:
    """Spaces and commas between the letters are ignored."""
    letters = language.typed(re.sub(r"[\s,]", "", text))
    if not 0 < len(letters) <= MAX_LETTERS:
        raise WizardDuelError(
            tr("expected 1 to {limit} letters, not {letters:,}", limit=MAX_LETTERS, letters=len(letters))
        )
    if stray := [each for each in letters.replace("?", "") if not language.spells(each)]:
        message = tr(
            "expected the letters {letters}, or ? for a wild, not {stray!r}",
            letters=language.letters_named,
            stray=stray[0],
        )
        raise WizardDuelError(message)
    if letters.count("?") > 1:
        raise WizardDuelError(tr("expected at most one ?, since a bank holds at most one wild"))
    return letters
