"""Plays runs, here or on other processes. A run depends only on its plan and its number."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from random import Random
from typing import Literal
from uuid import uuid4

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY, with_every_relic
from wizard_duel.campaign.simulation.careful_picker import SOLVES, CarefulPicker
from wizard_duel.campaign.simulation.duel_player import DuelPlayer, Ignored
from wizard_duel.campaign.simulation.pickers import Preference, RandomPicker
from wizard_duel.campaign.simulation.relic_trials import RelicTrials
from wizard_duel.campaign.simulation.tally import RunTallier, RunTally
from wizard_duel.content.mod_changes import content_for_tower
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.playing.monsters import openness
from wizard_duel.engine.specs import AiSpec
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.running import map_in_order
from wizard_duel.matches.workers import worker_pool, workers_for
from wizard_duel.messages import join_or, tr

STUDIED_RUNS = 20
"""Monsters' chants are counted in this many runs at most: judging them costs more than all the rest."""
_RUNS_A_BATCH = 5


@dataclass(frozen=True)
class SimulationPlan:
    content: Content = field(compare=False)
    stand_in: AiSpec = field(compare=False)
    seed: int
    difficulty: str = DEFAULT_DIFFICULTY
    ascension: int = 0
    hero: str | None = None
    """Left out, the wizards of the roster take turns, locked or not."""
    picks: Literal["random", "careful"] = "random"
    prefer: Preference | None = None
    studied_runs: int = STUDIED_RUNS
    ignores: Ignored = ""
    """Only with careful picks."""
    id: str = field(default_factory=lambda: uuid4().hex)
    """By which a worker knows a plan that it has seen."""


def stand_in_called(content: Content, name: str) -> AiSpec:
    if name not in content.ai:
        raise WizardDuelError(
            tr("there is no AI called {name!r}: choose {ids}", name=name, ids=join_or(content.ai))
        )
    return content.ai[name]


def simulate(plan: SimulationPlan, runs: int, jobs: int | None = 1) -> Iterator[RunTally]:
    """A tally for every few runs, in order. No `jobs` means every core."""
    workers = workers_for(jobs, runs // (2 * _RUNS_A_BATCH))
    size = _RUNS_A_BATCH if workers > 1 else 1
    batches = (range(start, min(start + size, runs)) for start in range(0, runs, size))
    with worker_pool(workers) as pool:
        yield from map_in_order(partial(_play_batch, plan), batches, pool, 4 * workers)


def play_run(plan: SimulationPlan, number: int) -> tuple[Run, RunTally]:
    luck, roster = Random(f"{plan.seed} run {number}"), sorted(content_for_tower(plan.content, None).wizards)
    hero = plan.hero or roster[(plan.seed + number) % len(roster)]
    seed = with_every_relic(plan.content, luck.getrandbits(32))
    run = Run.start(plan.content, hero, plan.difficulty, seed, plan.ascension)
    picker = RandomPicker(luck, plan.prefer)
    if plan.picks == "careful":
        picker = CarefulPicker(luck, plan.prefer, DuelPlayer(plan.stand_in, plan.ignores), _trials(plan))
    tallier, studied = RunTallier(run), set[tuple[int, str, int]]()
    tallied = None
    while not run.over:
        if run.scene:
            tallier.see_scene(run.scene)
        elif run.duel and number < plan.studied_runs:
            _study_chants(run.duel, run.floor, tallier.tally, studied)
        party, act, in_scene = run.party, run.climb.act, run.scene is not None
        take_step(run, plan.stand_in, picker, luck)
        if in_scene:
            tallier.see_row(act, party)
        if run.last_duel and run.last_duel.over and run.last_duel is not tallied:
            tallied = run.last_duel
            tallier.see_duel(tallied, party)
    return run, tallier.see_end()


def take_step(run: Run, stand_in: AiSpec, picker: RandomPicker, luck: Random) -> None:
    """One action of the player's."""
    if run.duel:
        run.play(picker.move(run, run.duel, stand_in))
    elif run.scene is None:
        picker.take_a_road(run)
    elif run.scene.puzzle is None:
        picker.take_an_offer(run, run.scene)
    elif luck.random() < SOLVES[stand_in.vocabulary][run.scene.puzzle.hardness]:
        run.answer(run.scene.puzzle.answer)
    else:
        run.choose(run.choices()[0])


def _study_chants(duel: Duel, floor: int, tally: RunTally, studied: set[tuple[int, str, int]]) -> None:
    """Each chant once, when the wizard that it is aimed at first has the move."""
    for monster in duel.enemies:
        chant, key = monster.chant, (floor, monster.seat, len(monster.words))
        if monster.spec.is_monster and chant and chant.target == duel.actor.seat and key not in studied:
            studied.add(key)
            found = openness(duel.state, monster)
            tally.monster_chants.update(
                faced=1, open=int(found.open), open_to_best_hit=int(found.to_best_hit)
            )


def _play_batch(plan: SimulationPlan, numbers: range) -> RunTally:
    plan, tally = _first_copy(plan), RunTally()
    for number in numbers:
        tally.add(play_run(plan, number)[1])
    return tally


@lru_cache(maxsize=1)
def _first_copy(plan: SimulationPlan) -> SimulationPlan:
    """A worker gets a new copy of the plan with each batch. The first is reused, for its caches."""
    return plan


@lru_cache(maxsize=1)
def _trials(plan: SimulationPlan) -> RelicTrials:
    return RelicTrials(plan.content, DuelPlayer(plan.stand_in, plan.ignores))
