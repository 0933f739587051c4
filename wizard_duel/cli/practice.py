"""`practice`: a list in the window or the terminal, or a report of everyone's results."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import Commands, add_command, add_seed_option, installed_for
from wizard_duel.cli.play import live_content_for
from wizard_duel.messages import tr

if TYPE_CHECKING:
    from wizard_duel.practice.spelling_list import SpellingList


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "practice", tr("practise a spelling list, or report on it"), _practice)
    parser.add_argument("list", metavar=tr("LIST"), help=tr("the list's id"))
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument("--text", action="store_true", help=tr("play in the terminal"))
    ways.add_argument(
        "--report", type=Path, metavar=tr("FILE"), help=tr("write every player's results, as .csv or .html")
    )
    parser.add_argument(
        "--level",
        choices=("look", "letters", "mixed"),
        help=tr("the help: see the word first, get its letters, or get them among others; it is remembered"),
    )
    parser.add_argument(
        "--speech", action=argparse.BooleanOptionalAction, help=tr("hear the words or not; it is remembered")
    )
    add_seed_option(parser, tr("repeat an adventure's order and enemies"))


def _practice(args: argparse.Namespace) -> None:
    from wizard_duel.practice.list_store import ListStore

    spelling_list = ListStore(args.profile.shared).get(args.list)
    if args.report:
        _report(args, spelling_list)
        return
    _remember_choices(args)
    if args.text:
        from wizard_duel.cli.practice_session import practise_in_terminal

        practise_in_terminal(args.profile, installed_for(args).content, spelling_list, args.seed)
        return
    from wizard_duel.ui.launch import open_window

    app = open_window(live_content_for(args), args.profile)
    from wizard_duel.ui.practice.start_screen import PracticeStartScreen

    app.push(PracticeStartScreen(app, spelling_list, args.seed))
    app.run()


def _report(args: argparse.Namespace, spelling_list: SpellingList) -> None:
    from wizard_duel.practice.class_results import class_results
    from wizard_duel.practice.report import write_class_report

    results = class_results(args.profile.shared, spelling_list)
    write_class_report(results, args.report)
    eprint(*results.notices, tr("Wrote {path}", path=args.report))


def _remember_choices(args: argparse.Namespace) -> None:
    from dataclasses import replace

    from wizard_duel.player.settings import settings_store

    asked = {"practice_help": args.level, "spoken_words": args.speech}
    if changes := {key: value for key, value in asked.items() if value is not None}:
        eprint(*settings_store(args.profile).change(lambda old: replace(old, **changes)).notices)
