"""`wizard-duel tournament`."""

import argparse
import json
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from wizard_duel.cli.matches.runs import play_all, writing
from wizard_duel.cli.options import content_for, say
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.batches import Recording
from wizard_duel.matches.league import League
from wizard_duel.matches.results import standing_of
from wizard_duel.matches.running import seed_or_random


def run(args: argparse.Namespace) -> None:
    league = League(content_for(args), args.ids, args.ai, seed_or_random(args.seed))
    if args.report:
        _check_report(args.report)
    records = Recording(usage=args.report is not None)
    interrupted = play_all(league.pairings, args.matches, records, args.jobs, league.add)

    try:
        if args.json:
            _print_json(league)
        else:
            from wizard_duel.cli.matches.tables import print_league

            print_league(league)
    finally:
        # Even if the reader of the tables, such as `head`, has gone.
        if args.report:
            _write_report(league, args.report)
    if interrupted:
        raise KeyboardInterrupt


def _check_report(path: Path) -> None:
    """Finds out before the run what would otherwise waste it."""
    if missing := [name for name in ("jinja2", "matplotlib") if find_spec(name) is None]:
        raise WizardDuelError(
            f"--report needs {' and '.join(missing)}, from the report extra:"
            ' run pip install "wizard-duel[report]", or in a checkout pip install -e ".[report]"'
        )
    with writing(path):
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.resolve().unlink()


def _write_report(league: League, path: Path) -> None:
    from wizard_duel.matches.report import render_report

    page = render_report(league)
    with writing(path):
        path.write_text(page, encoding="utf-8")
    say(f"Wrote {path}")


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
