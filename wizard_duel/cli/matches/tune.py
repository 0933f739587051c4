"""`wizard-duel tune`."""

import argparse
from dataclasses import replace
from functools import partial

from wizard_duel.cli.console import eprint
from wizard_duel.cli.matches.progress import progress_bar
from wizard_duel.cli.options import content_for
from wizard_duel.content.mod_changes import changes_in_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.specs import Entrant
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.against_roster import MEASURING_AI, against_the_roster
from wizard_duel.matches.batches import in_batches
from wizard_duel.matches.running import seed_or_random
from wizard_duel.matches.statistics import Score, percent_range
from wizard_duel.matches.tuning import even_health
from wizard_duel.matches.workers import BatchRunner, batch_runner, worker_count
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.referee.bots import BotError
from wizard_duel.referee.computer_players import check_headless

_NEVER_EVEN = {
    "too strong": Message("{id} is too strong at any health: with {health} it wins {score}, seed {seed}."),
    "too weak": Message("{id} is too weak at any health: with {health} it wins {score}, seed {seed}."),
}


def run(args: argparse.Namespace) -> None:
    if {"@", ","} & set(args.id):
        raise WizardDuelError(tr("tune takes one wizard's id alone: name its player with --ai"))
    content, seed = content_for(args), seed_or_random(args.seed)
    ai = args.ai or MEASURING_AI
    entrant = content.entrant(args.id, ai)
    pairings, each = against_the_roster(content, entrant, args.matches, seed, ai)
    check_headless(pairings[0].setup.seats.values())
    label = seed_label(
        seed, tuple(change for pairing in pairings for change in changes_in_duel(pairing.setup))
    )
    with batch_runner(worker_count(args.jobs, pairings, each)) as play:
        trials = _Trials(content, entrant, ai, play)
        try:
            health, verdict = even_health(partial(trials.measure, seed), entrant.wizard.health, args.matches)
            # The search favours a health that looked even by chance, so measure it again on another seed.
            score = trials.measure(seed + 1, health, args.matches)
        except KeyboardInterrupt:
            eprint("\n  ".join([tr("Interrupted, seed {seed}.", seed=label), *trials.lines()]))
            raise
        except BotError as error:
            note = tr("Side A's health was {health} at the time.", health=trials.health)
            raise BotError(f"{error}\n{note}") from error
    slots = {"id": entrant.id, "health": health, "score": _describe_score(score), "seed": label}
    if verdict != "even":
        advice = (
            tr("Change its threats, traits or teeth instead.")
            if entrant.wizard.is_monster
            else tr("Change its letter weights, traits or bank size instead.")
        )
        raise WizardDuelError(f"{_NEVER_EVEN[verdict](**slots)} {advice}")
    # A line of YAML, to paste into a mod.
    print(
        f"health: {health}  #",
        tr("was {old}; {id} wins {score}, seed {seed}", old=entrant.wizard.health, **slots),
    )


class _Trials:
    def __init__(self, content: Content, entrant: Entrant, ai: str, play: BatchRunner) -> None:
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
        with progress_bar(tr("Trying health {health}", health=health), each * len(pairings)) as show:
            for played in self._play(in_batches(pairings, each)):
                score = score.plus(played.tally.score)
                show(score.matches)
        self._scores[health] = score
        return score

    def lines(self) -> list[str]:
        return [
            tr("health {health} wins {score}", health=health, score=_describe_score(score))
            for health, score in sorted(self._scores.items())
        ]


def _describe_score(score: Score) -> str:
    return tr_plural(
        "{rate:.1%} ({interval}) of {count:,} match",
        "{rate:.1%} ({interval}) of {count:,} matches",
        score.matches,
        rate=score.win_rate,
        interval=percent_range(score.interval),
    )
