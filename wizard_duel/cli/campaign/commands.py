"""Opens the Tower in the window or the terminal, or has an AI climb it."""

import argparse
from pathlib import Path

from wizard_duel.cli import play
from wizard_duel.cli.options import Commands, add_command, add_seed_option, named_mods, positive_count
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "campaign", tr("climb the Tower, or have an AI play runs of it"), _campaign
    )
    parser.add_argument(
        "--text", action="store_true", help=tr("play in the terminal: continue the saved run, or start one")
    )
    parser.add_argument("--hero", metavar="ID", help=tr("the wizard who climbs"))
    parser.add_argument(
        "--difficulty", metavar="ID", help=tr("easy, normal, hard, expert or legend (default: normal)")
    )
    parser.add_argument(
        "--ascension", type=int, metavar="N", help=tr("1 to 10, above normal (default: none)")
    )
    add_seed_option(parser, tr("repeat a Tower or a simulation (default: pick one, and print it)"))
    parser.add_argument("--daily", action="store_true", help=tr("climb today's Tower, the same for everyone"))
    trial = parser.add_argument_group(tr("a test run, which is never saved or recorded"))
    start = trial.add_mutually_exclusive_group()
    start.add_argument("--floor", type=int, metavar="N", help=tr("start on the map, below this floor"))
    start.add_argument("--event", metavar="ID", help=tr("start at this event"))
    start.add_argument("--fight", metavar="ID", help=tr("start against this monster, boss or encounter"))
    trial.add_argument("--relics", action="append", metavar="ID,ID", help=tr("start with these relics"))
    simulation = parser.add_argument_group(tr("simulation"))
    simulation.add_argument("--simulate", type=int, metavar="N", help=tr("play N runs with no window"))
    simulation.add_argument(
        "--ai", metavar=tr("AI"), help=tr("the AI that stands in for the player (default: adept)")
    )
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
        "--jobs", type=positive_count, metavar="N", help=tr("how many processes play (default: every core)")
    )
    simulation.add_argument("--json", action="store_true", help=tr("print the results as JSON"))
    simulation.add_argument(
        "--report", type=Path, metavar=tr("FILE"), help=tr("write an HTML page of charts")
    )


def _campaign(args: argparse.Namespace) -> None:
    is_trial = any(each is not None for each in (args.floor, args.event, args.fight, args.relics))
    if args.daily + is_trial + (args.simulate is not None) > 1:
        raise WizardDuelError(
            tr("choose one of --daily, --simulate and a test run (--floor, --event, --fight, --relics)")
        )
    if args.daily and (named_mods(args) or {args.hero, args.seed, args.ascension} != {None}):
        raise WizardDuelError(
            tr("everyone has the same daily Tower, so it takes no --hero, --seed, --ascension or --mod")
        )
    if args.simulate is not None:
        from wizard_duel.cli.campaign.simulate import simulate_runs

        if args.text:
            raise WizardDuelError(tr("--text plays a run and --simulate measures many: choose one"))
        simulate_runs(args)
    elif args.ai is not None or args.picks or args.prefer or args.jobs or args.json or args.report:
        raise WizardDuelError(tr("--ai, --picks, --prefer, --jobs, --json and --report go with --simulate N"))
    elif args.daily or is_trial:
        from wizard_duel.cli.campaign.special_runs import play_daily, play_trial

        (play_daily if args.daily else play_trial)(args)
    elif args.text:
        from wizard_duel.cli.campaign.starting import play_in_terminal

        play_in_terminal(args)
    else:
        play.open_campaign(args)
