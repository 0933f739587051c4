"""`wizard-duel simulate`."""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryFile

from wizard_duel.cli.matches.progress import play_all
from wizard_duel.cli.options import content_for
from wizard_duel.content.mod_changes import changes_in_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.events import Event, TurnStarted
from wizard_duel.engine.specs import Entrant, Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.batches import BatchResult, Pairing, RecordingOptions
from wizard_duel.matches.results import results_of
from wizard_duel.matches.running import seed_or_random
from wizard_duel.matches.statistics import MatchTally, percent_range
from wizard_duel.messages import join_and, tr
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.referee.computer_players import check_headless
from wizard_duel.seat.odds import odds_lines
from wizard_duel.storage import writing
from wizard_duel.text.narration import Narrator


def run(args: argparse.Namespace) -> None:
    content, seed = content_for(args), seed_or_random(args.seed)
    setup = _setup(content, args.sides)
    setup = content.evened(setup) if args.even else setup
    narrated = args.matches == 1 and not args.json
    if args.replays:
        _prepare_folder(args.replays)
    tally = MatchTally()
    events: list[Event] = []

    with _log_writer(args.log) as write_log:

        def take(played: BatchResult) -> None:
            nonlocal tally
            write_log(played.log)
            events.extend(played.events)
            tally = tally.plus(played.tally)

        recording = RecordingOptions(
            log=args.log is not None, events=narrated, replays=args.replays, mods=args.profile.shared.mods
        )
        interrupted = play_all(
            [Pairing(setup, seed)], args.matches, recording, args.jobs, take, tr("Duelling")
        )

    if args.json:
        print(json.dumps(asdict(results_of(tally, seed))))
    else:
        label = seed_label(seed, changes_in_duel(setup))
        print(tr("{a} against {b}, seed {seed}", a=_side_name(setup.a), b=_side_name(setup.b), seed=label))
        for line in odds_lines(setup):
            print(tr("Even the odds: {given}", given=line))
        print(*_narration(setup, events) if narrated else _summary(tally), sep="\n")
    if interrupted:
        raise KeyboardInterrupt


def _setup(content: Content, sides: Sequence[str]) -> Setup:
    if len(sides) not in (0, 2):
        raise WizardDuelError(
            tr(
                "simulate takes two sides or none, not {count}:"
                " join a side's wizards with commas and no spaces, as in `simulate pip,rook aldric`",
                count=len(sides),
            )
        )
    a, b = sides or islice(cycle(content.wizards), 2)
    setup = content.setup(a, b)
    check_headless(setup.seats.values())
    return setup


def _prepare_folder(folder: Path) -> None:
    with writing(folder):
        if not folder.exists():
            folder.mkdir(parents=True)
        TemporaryFile(dir=folder).close()


@contextmanager
def _log_writer(path: Path | None) -> Iterator[Callable[[list[str]], None]]:
    if path is None:
        yield lambda _: None
        return

    def write(lines: list[str]) -> None:
        with writing(path):
            file.writelines(lines)
            file.flush()

    with writing(path):
        file = path.open("w", encoding="utf-8", newline="\n")
    try:
        yield write
    finally:
        with writing(path):
            file.close()


def _side_name(side: Sequence[Entrant]) -> str:
    return join_and(f"{entrant.wizard.name} ({entrant.player})" for entrant in side if not entrant.waiting)


def _narration(setup: Setup, events: Sequence[Event]) -> Iterator[str]:
    narrator, round_number = Narrator(setup), 0
    for event in events:
        if isinstance(event, TurnStarted) and event.round > round_number:
            round_number = event.round
            yield "\n" + tr("Round {number}", number=round_number)
        if line := narrator.line(event):
            yield f"  {line}"


def _summary(tally: MatchTally) -> Iterator[str]:
    (a, b), score = tally.wins, tally.score
    rows = {
        tr("Matches"): tr(
            "{matches:,} (side A won {a:,}, side B won {b:,}, {draws:,} drawn)",
            matches=tally.matches,
            a=a,
            b=b,
            draws=tally.draws,
        ),
        tr("Side A's win rate"): tr(
            "{rate:.1%} (95% interval {interval})",
            rate=score.win_rate,
            interval=percent_range(score.interval),
        ),
        tr("First mover's win rate"): f"{tally.first_mover.win_rate:.1%}",
        tr("Mean length"): tr("{turns:.1f} turns", turns=tally.mean_turns),
        tr("Reached sudden death"): f"{tally.sudden_deaths / tally.matches:.1%}",
    }
    width = max(map(len, rows))
    return (f"  {label:<{width}}  {value}" for label, value in rows.items())
