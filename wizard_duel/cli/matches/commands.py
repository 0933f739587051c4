"""The arguments of the commands that play matches with no window."""

import argparse
from pathlib import Path

from wizard_duel.cli.options import Commands, add_command, add_seed_option, positive_count
from wizard_duel.messages import Message, tr
from wizard_duel.startup import loading_permanently


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands,
        "simulate",
        tr("play AI against AI: one match is narrated, and more are summed up"),
        _simulate,
    )
    parser.add_argument(
        "sides",
        nargs="*",
        metavar=tr("SIDE"),
        help=tr(
            "two sides, each such as pip, pip@master, pip,rook@novice or pip@my_bot:Bot;"
            " monsters and bosses go by their ids too (default: the roster's first two wizards)"
        ),
    )
    _add_run_options(parser, 1, Message("how many matches to play (default: {default})"))
    parser.add_argument("--even", action="store_true", help=tr("even the odds between the AIs' levels"))
    parser.add_argument("--json", action="store_true", help=tr("print the results as JSON"))
    parser.add_argument("--log", type=Path, metavar=tr("FILE"), help=tr("write a line of JSON for each turn"))
    parser.add_argument("--replays", type=Path, metavar=tr("DIR"), help=tr("write a replay of each match"))

    parser = add_command(commands, "tournament", tr("play everyone against everyone"), _tournament)
    parser.add_argument("ids", nargs="*", metavar="IDS", help=tr("the wizards that play (default: all)"))
    parser.add_argument(
        "--ai", metavar=tr("AI"), help=tr("the AI or bot that plays them (default: each wizard's own)")
    )
    _add_run_options(parser, 100, Message("how many matches each pairing plays (default: {default})"))
    parser.add_argument("--json", action="store_true", help=tr("print the results as JSON"))
    parser.add_argument("--report", type=Path, metavar=tr("FILE"), help=tr("write an HTML page of charts"))

    parser = add_command(
        commands, "tune", tr("find the health at which a wizard or monster is even with the roster"), _tune
    )
    parser.add_argument("id", metavar="ID", help=tr("the wizard, monster or boss to tune"))
    parser.add_argument(
        "--ai", metavar=tr("AI"), help=tr("the AI or bot that plays both sides (default: adept)")
    )
    _add_run_options(
        parser, 1000, Message("about how many matches to play at each health (default: {default})")
    )


def _add_run_options(parser: argparse.ArgumentParser, matches: int, meaning: Message) -> None:
    parser.add_argument(
        "--matches", type=positive_count, default=matches, metavar="N", help=meaning(default=matches)
    )
    add_seed_option(parser, tr("repeat a run (default: pick one, and print it)"))
    parser.add_argument(
        "--jobs", type=positive_count, metavar="N", help=tr("how many processes to use (default: every core)")
    )


def _simulate(args: argparse.Namespace) -> None:
    with loading_permanently():
        from wizard_duel.cli.matches import simulate

    simulate.run(args)


def _tournament(args: argparse.Namespace) -> None:
    from wizard_duel.cli.matches import tournament

    tournament.run(args)


def _tune(args: argparse.Namespace) -> None:
    from wizard_duel.cli.matches import tune

    tune.run(args)
