"""What all commands share."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from wizard_duel.cli.console import eprint
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import join_list, tr
from wizard_duel.paths import UserFolder
from wizard_duel.startup import loading_permanently
from wizard_duel.translations import SOURCE_LANGUAGE, bundled_languages

if TYPE_CHECKING:
    from wizard_duel.content.mods.installed import InstalledContent
    from wizard_duel.content.schema.content import Content
    from wizard_duel.player.profile import Profile


T = TypeVar("T")
Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    add_content_options(parser)
    parser.set_defaults(run=run)
    return parser


def add_content_options(parser: argparse.ArgumentParser, *, top_level: bool = False) -> None:
    """These options work before and after the command's name, so each place has its own `dest`."""
    place = "early" if top_level else "late"
    parser.set_defaults(late_mods=[], late_no_mods=False)
    parser.add_argument(
        "--mod",
        dest=f"{place}_mods",
        action="append",
        default=[],
        type=Path,
        metavar=tr("FILE"),
        help=tr("apply a mod (a YAML file, a folder or a zip) to the content; repeatable"),
    )
    parser.add_argument(
        "--no-mods", dest=f"{place}_no_mods", action="store_true", help=tr("leave out the mods folder")
    )
    parser.add_argument(
        "--player",
        default=None if top_level else argparse.SUPPRESS,
        metavar=tr("NAME"),
        help=tr("act as this player, who is created if new; by default, the last player"),
    )
    parser.add_argument(
        "--language",
        default=None if top_level else argparse.SUPPRESS,
        type=str.lower,
        metavar=tr("CODE"),
        help=tr(
            "the language of the words, such as es, and of the texts if it has them; by default, the player's"
        ),
    )


def add_seed_option(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument("--seed", type=_seed, metavar="N", help=meaning)


def positive_count(text: str) -> int:
    return _whole_number(text, 1, 10**9)


def port_number(text: str) -> int:
    return _whole_number(text, 0, 65535)


def _seed(text: str) -> int:
    return _whole_number(text, -(10**20), 10**20)


def _whole_number(text: str, least: int, most: int) -> int:
    try:
        number = int(text)
    except ValueError:
        message = tr("{text!r} is not a whole number in plain digits", text=text)
        raise argparse.ArgumentTypeError(message) from None
    if not least <= number <= most:
        raise argparse.ArgumentTypeError(
            tr("must be from {least:,} to {most:,}, not {number}", least=least, most=most, number=number)
        )
    return number


def chosen_profile(args: argparse.Namespace) -> Profile:
    from wizard_duel.player.players import Players

    players = Players(UserFolder.default())
    player = players.last() if args.player is None else players.choose(players.find_or_add(args.player))
    eprint(*players.take_notices())
    return player.profile


def named_mods(args: argparse.Namespace) -> list[Path]:
    return [*args.early_mods, *args.late_mods]


def named_mods_only(args: argparse.Namespace) -> bool:
    return bool(args.early_no_mods or args.late_no_mods)


def mods_folder_for(args: argparse.Namespace) -> Path | None:
    return None if named_mods_only(args) else args.profile.shared.mods


def open_mods(args: argparse.Namespace, language: str, more: Sequence[Path] = ()) -> InstalledContent:
    """The content with the mods that the command line asks for, and `more`."""
    named, folder = [*named_mods(args), *more], args.profile.shared.mods
    with loading_permanently():
        from wizard_duel.content.mods.installed import load_installed

        return load_installed(named, folder, language, named_only=named_mods_only(args))


def content_for(args: argparse.Namespace) -> Content:
    return installed_for(args).content


def installed_for(args: argparse.Namespace) -> InstalledContent:
    """Says on stderr which mods the content holds and which it skips."""
    installed = in_chosen_language(args, partial(open_mods, args))
    report_mods(installed)
    return installed


def in_chosen_language(args: argparse.Namespace, load: Callable[[str], T]) -> T:
    """A language that the player chose earlier must not stop the game when its mod is gone or broken."""
    try:
        return load(args.language)
    except WizardDuelError as error:
        if not args.is_language_a_setting or args.language in bundled_languages():
            raise
        eprint(
            str(error), tr("The language {code} can't be used, so the words are English.", code=args.language)
        )
    args.language = SOURCE_LANGUAGE
    return load(args.language)


def report_mods(installed: InstalledContent) -> None:
    if installed.switches_problem:
        eprint(str(installed.switches_problem))
    for mod in installed.mods:
        if mod.enabled and not mod.loaded:
            eprint(tr("Skipped the broken mod {name}:", name=mod.name), *map(str, mod.problems))
    announce_mods(installed)


def announce_mods(installed: InstalledContent) -> None:
    if names := [mod.name for mod in installed.mods if mod.loaded and not mod.for_other_language]:
        eprint(tr("Loaded mods: {names}", names=join_list(names)))
