"""`wizard-duel tournament`."""

import argparse
import json
from dataclasses import asdict

from wizard_duel.cli.matches.progress import play_all
from wizard_duel.cli.options import installed_for
from wizard_duel.cli.reports import check_report, origin_of, write_report
from wizard_duel.content.mods.installed import InstalledContent
from wizard_duel.matches.ablation import Ablation
from wizard_duel.matches.batches import RecordingOptions
from wizard_duel.matches.league import League
from wizard_duel.matches.results import standing_of
from wizard_duel.matches.running import seed_or_random
from wizard_duel.messages import tr


def run(args: argparse.Namespace) -> None:
    installed = installed_for(args)
    league = League(installed.content, args.ids, args.ai, seed_or_random(args.seed))
    if args.report:
        check_report(args.report)
    recording = RecordingOptions(usage=args.report is not None)
    interrupted = play_all(league.pairings, args.matches, recording, args.jobs, league.add, tr("Duelling"))

    try:
        if args.json:
            _print_json(league)
        else:
            from wizard_duel.cli.matches.tables import print_league

            print_league(league)
    finally:
        # Even if the reader of the tables, such as `head`, has gone.
        if args.report:
            interrupted = _report(args, installed, league, interrupted)
    if interrupted:
        raise KeyboardInterrupt


def _report(args: argparse.Namespace, installed: InstalledContent, league: League, interrupted: bool) -> bool:
    """Measures the traits, unless `interrupted`, and writes the page. Returns whether Ctrl-C was pressed."""
    from wizard_duel.reports.tournament import tournament_page

    ablation = Ablation(league, args.matches)
    player = ["--ai", args.ai] if args.ai else []
    command = ["tournament", *args.ids, *player, "--matches", args.matches, "--seed", league.seed]
    try:
        if ablation.pairings and not interrupted:
            interrupted = play_all(
                ablation.pairings,
                ablation.matches,
                RecordingOptions(),
                args.jobs,
                ablation.add,
                tr("Measuring traits"),
            )
    except KeyboardInterrupt:
        interrupted = True
    write_report(tournament_page(league, ablation.worths(), origin_of(args, installed, command)), args.report)
    return interrupted


def _print_json(league: League) -> None:
    wizards = {
        name: asdict(standing_of(score))
        | {"against": {rival: each.win_rate for rival, each in league.match_ups[name].items()}}
        for name, score in league.ranking().items()
    }
    tally = league.tally
    figures = {
        "seed": league.seed,
        "matches": tally.matches,
        "first_mover_win_rate": tally.first_mover.win_rate,
        "mean_turns": tally.mean_turns,
    }
    print(json.dumps(figures | {"wizards": wizards}))
