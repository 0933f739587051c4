"""Opens the Tower in the window or the terminal, or has an AI climb it."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_duel.cli import play
from wizard_duel.cli.options import add_command, add_seed_option, count
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr

if TYPE_CHECKING:
    from wizard_duel.cli.options import Commands


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "campaign", tr("climb the Tower, or have an AI play runs of it"), _campaign
    )
    parser.add_argument(
        "--text", action="store_true", help=tr("play in the terminal: continue the saved run, or start one")
    )
    parser.add_argument("--hero", metavar="ID", help=tr("the wizard who climbs"))
    parser.add_argument("--difficulty", metavar="D", help=tr("easy, normal or hard (default: normal)"))
    parser.add_argument(
        "--ascension", type=int, metavar="N", help=tr("1 to 10, above normal (default: none)")
    )
    add_seed_option(parser, tr("repeat a Tower or a simulation (default: pick one, and print it)"))
    simulation = parser.add_argument_group(tr("simulation"))
    simulation.add_argument("--simulate", type=int, metavar="N", help=tr("play N runs with no window"))
    simulation.add_argument("--ai", help=tr("the AI that stands in for the player (default: adept)"))
    simulation.add_argument(
        "--picks",
        type=str.lower,
        choices=("random", "careful"),
        help=tr("how it chooses roads and goods (default: random)"),
    )
    simulation.add_argument(
        "--prefer",
        type=str.lower,
        choices=("relic", "training", "ally"),
        help=tr("the kind of prize that it takes when it can (default: any)"),
    )
    simulation.add_argument(
        "--jobs", type=count, metavar="N", help=tr("how many processes play (default: every core)")
    )
    simulation.add_argument("--json", action="store_true", help=tr("print the results as JSON"))
    simulation.add_argument("--report", type=Path, metavar="FILE", help=tr("write an HTML page of charts"))


def _campaign(args: argparse.Namespace) -> None:
    if args.simulate is not None:
        from wizard_duel.cli.campaign.simulate import simulate_runs

        if args.text:
            raise WizardDuelError(tr("--text plays a run and --simulate measures many: choose one"))
        simulate_runs(args)
    elif args.ai is not None or args.picks or args.prefer or args.jobs or args.json or args.report:
        raise WizardDuelError(tr("--ai, --picks, --prefer, --jobs, --json and --report go with --simulate N"))
    elif args.text:
        from wizard_duel.cli.campaign.session import play_in_terminal

        play_in_terminal(args)
    else:
        play.open_campaign(args)
