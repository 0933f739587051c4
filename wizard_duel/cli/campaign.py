"""The `campaign` command: opens the Tower, or has an AI climb it with no window."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from wizard_duel.cli import play
from wizard_duel.cli.options import add_command, content_for
from wizard_duel.errors import WizardDuelError

if TYPE_CHECKING:
    from wizard_duel.cli.options import Commands

_DEFAULT_AI = "adept"


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "campaign", "climb the Tower, or have an AI play runs of it", _campaign)
    parser.add_argument("--difficulty", metavar="D", help="easy, normal or hard (default: normal)")
    parser.add_argument("--simulate", type=int, metavar="N", help="play N runs with no window")
    parser.add_argument("--ai", help=f"the AI that stands in for the player (default: {_DEFAULT_AI})")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="repeat a simulation (default: pick one, and print it)"
    )
    parser.add_argument("--json", action="store_true", help="print the simulation's results as JSON")


def _campaign(args: argparse.Namespace) -> None:
    if args.simulate is not None:
        _simulate(args)
    elif args.ai is not None or args.seed is not None or args.json:
        raise WizardDuelError("--ai, --seed and --json go with --simulate N")
    else:
        play.open_campaign(args)


def _simulate(args: argparse.Namespace) -> None:
    import json

    from wizard_duel.arena.running import seed_or_random
    from wizard_duel.campaign.run import DEFAULT_DIFFICULTY, known_difficulty
    from wizard_duel.campaign.simulation import Tally, play_run, stand_in_called
    from wizard_duel.cli.arena_runs import progress_bar

    if args.simulate < 1:
        raise WizardDuelError(f"--simulate needs at least 1 run, not {args.simulate}")
    content, seed, ai = content_for(args), seed_or_random(args.seed), (args.ai or _DEFAULT_AI).lower()
    difficulty = known_difficulty(content, args.difficulty or DEFAULT_DIFFICULTY)
    stand_in, tally = stand_in_called(content, ai), Tally()
    with progress_bar("Climbing", args.simulate) as show:
        for number in range(args.simulate):
            tally.add(play_run(content, difficulty, stand_in, seed, number))
            show(tally.runs)

    if args.json:
        print(json.dumps({"seed": seed, "difficulty": difficulty, "ai": ai, **tally.figures()}))
        return
    print(f"{ai} won {tally.wins} of {tally.runs} runs on {difficulty}: {tally.win_rate:.1%} (seed {seed})")
    if tally.wins:
        print(f"A won run took the party {tally.mean_turns_to_win:.0f} turns on average")
    for floor, losses in sorted(tally.lost_on_floor.items()):
        print(f"Lost on floor {floor}: {losses}")
