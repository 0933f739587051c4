"""The `campaign` command: opens the Tower, or has an AI climb it with no window."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from wizard_duel.cli import play
from wizard_duel.cli.options import add_command, add_seed_option, content_for, say
from wizard_duel.errors import WizardDuelError

if TYPE_CHECKING:
    from wizard_duel.campaign.simulation import RunTally
    from wizard_duel.cli.options import Commands

_DEFAULT_AI = "adept"


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "campaign", "climb the Tower, or have an AI play runs of it", _campaign)
    parser.add_argument("--difficulty", metavar="D", help="easy, normal or hard (default: normal)")
    parser.add_argument("--simulate", type=int, metavar="N", help="play N runs with no window")
    parser.add_argument("--ai", help=f"the AI that stands in for the player (default: {_DEFAULT_AI})")
    parser.add_argument(
        "--prefer",
        type=str.lower,
        choices=("relic", "training", "ally"),
        help="the kind of reward that the AI takes when it can (default: any)",
    )
    add_seed_option(parser, "repeat a simulation (default: pick one, and print it)")
    parser.add_argument("--json", action="store_true", help="print the simulation's results as JSON")


def _campaign(args: argparse.Namespace) -> None:
    if args.simulate is not None:
        _simulate(args)
    elif args.ai is not None or args.seed is not None or args.prefer or args.json:
        raise WizardDuelError("--ai, --prefer, --seed and --json go with --simulate N")
    else:
        play.open_campaign(args)


def _simulate(args: argparse.Namespace) -> None:
    from wizard_duel.campaign.run import DEFAULT_DIFFICULTY, known_difficulty
    from wizard_duel.campaign.simulation import RunTally, play_run, stand_in_called
    from wizard_duel.cli.matches.runs import progress_bar
    from wizard_duel.matches.running import seed_or_random

    if args.simulate < 1:
        raise WizardDuelError(f"--simulate needs at least 1 run, not {args.simulate}")
    content, seed, ai = content_for(args), seed_or_random(args.seed), (args.ai or _DEFAULT_AI).lower()
    difficulty = known_difficulty(content, args.difficulty or DEFAULT_DIFFICULTY)
    stand_in, tally = stand_in_called(content, ai), RunTally()
    try:
        with progress_bar("Climbing", args.simulate) as show:
            for number in range(args.simulate):
                tally.add(play_run(content, difficulty, stand_in, seed, number, args.prefer))
                show(tally.runs)
    except KeyboardInterrupt:
        say(f"Interrupted after {tally.runs:,} of {args.simulate:,} runs.")
        if tally.runs:
            _print_results(tally, seed, difficulty, ai, as_json=args.json)
        raise
    _print_results(tally, seed, difficulty, ai, as_json=args.json)


def _print_results(tally: RunTally, seed: int, difficulty: str, ai: str, *, as_json: bool) -> None:
    from wizard_duel.phrases import counted

    if as_json:
        print(json.dumps({"seed": seed, "difficulty": difficulty, "ai": ai, **tally.figures()}))
        return
    runs = counted(tally.runs, "run")
    print(f"{ai} won {tally.wins} of {runs} on {difficulty}: {tally.win_rate:.1%} (seed {seed})")
    if tally.wins:
        print(f"A won run took the party {tally.mean_turns_to_win:.0f} turns on average")
    for floor, losses in sorted(tally.lost_on_floor.items()):
        print(f"Lost on floor {floor}: {losses}")
