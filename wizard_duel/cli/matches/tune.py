"""`wizard-duel tune`."""

import argparse
from dataclasses import replace
from functools import partial

from wizard_duel.cli.matches.progress import percent_range, progress_bar
from wizard_duel.cli.options import content_for, say
from wizard_duel.content.mod_changes import in_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.specs import Entrant
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.against_roster import EVEN_HANDED_AI, against_the_roster
from wizard_duel.matches.batches import plan
from wizard_duel.matches.running import seed_or_random
from wizard_duel.matches.statistics import Score
from wizard_duel.matches.tuning import even_health
from wizard_duel.matches.workers import Runner, runner, worker_count
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.referee.bots import BotError
from wizard_duel.referee.players import check_headless


def run(args: argparse.Namespace) -> None:
    if {"@", ","} & set(args.id):
        raise WizardDuelError("tune takes one wizard's id alone: name its player with --ai")
    content, seed = content_for(args), seed_or_random(args.seed)
    ai = args.ai or EVEN_HANDED_AI
    entrant = content.entrant(args.id, ai)
    pairings, each = against_the_roster(content, entrant, args.matches, seed, ai)
    check_headless(pairings[0].setup.seats.values())
    label = seed_label(seed, tuple(change for pairing in pairings for change in in_duel(pairing.setup)))
    with runner(worker_count(args.jobs, pairings, each)) as play:
        trials = _Trials(content, entrant, ai, play)
        try:
            health, verdict = even_health(partial(trials.measure, seed), entrant.wizard.health, args.matches)
            # The search picked the health that looked most even on its own luck, so check it on other luck.
            score = trials.measure(seed + 1, health, args.matches)
        except KeyboardInterrupt:
            say("\n  ".join([f"Interrupted, seed {label}.", *trials.lines()]))
            raise
        except BotError as error:
            raise BotError(f"{error}\nSide A's health was {trials.health} at the time.") from error
    if verdict != "even":
        levers = (
            "threats, traits or teeth" if entrant.wizard.is_monster else "letter weights, traits or bank size"
        )
        raise WizardDuelError(
            f"{entrant.id} is {verdict} at any health: with {health} it wins {_described(score)},"
            f" seed {label}. Change its {levers} instead."
        )
    print(
        f"health: {health}  # was {entrant.wizard.health}; {entrant.id} wins {_described(score)},"
        f" seed {label}"
    )


class _Trials:
    def __init__(self, content: Content, entrant: Entrant, ai: str, play: Runner) -> None:
        self._content = content
        self._entrant = entrant
        self._ai = ai
        self._play = play
        self._scores: dict[int, Score] = {}
        self.health = entrant.wizard.health

    def measure(self, seed: int, health: int, matches: int) -> Score:
        self.health = health
        entrant = replace(self._entrant, wizard=replace(self._entrant.wizard, health=health))
        pairings, each = against_the_roster(self._content, entrant, matches, seed, self._ai)
        score = Score()
        with progress_bar(f"Trying health {health}", each * len(pairings)) as show:
            for played in self._play(plan(pairings, each)):
                score = score.plus(played.tally.score)
                show(score.matches)
        self._scores[health] = score
        return score

    def lines(self) -> list[str]:
        return [f"health {health} wins {_described(score)}" for health, score in sorted(self._scores.items())]


def _described(score: Score) -> str:
    return f"{score.win_rate:.1%} ({percent_range(score.interval)}) of {score.matches:,} matches"
