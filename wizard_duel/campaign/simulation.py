"""Whole runs with an AI standing in for the player, to measure difficulty."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.rewards import RewardKind
from wizard_duel.campaign.run import Run
from wizard_duel.content.schema.catalog import Content
from wizard_duel.engine.specs import AiSpec
from wizard_duel.errors import WizardDuelError
from wizard_duel.phrases import listed


@dataclass
class RunTally:
    """What some finished runs came to."""

    wins: int = 0
    winning_turns: int = 0
    lost_on_floor: Counter[int] = field(default_factory=Counter)

    def add(self, run: Run) -> None:
        if run.phase == "won":
            self.wins += 1
            self.winning_turns += run.turns
        else:
            self.lost_on_floor[run.floor] += 1

    @property
    def runs(self) -> int:
        return self.wins + self.lost_on_floor.total()

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs

    @property
    def mean_turns_to_win(self) -> float | None:
        """The party's own turns, in the runs that it won."""
        return round(self.winning_turns / self.wins, 1) if self.wins else None

    def figures(self) -> dict[str, object]:
        return {
            "runs": self.runs,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "mean_turns_to_win": self.mean_turns_to_win,
            "lost_on_floor": dict(sorted(self.lost_on_floor.items())),
        }


def stand_in_called(content: Content, name: str) -> AiSpec:
    if name not in content.ai:
        raise WizardDuelError(f"there is no AI called {name!r}: choose {listed(content.ai, 'or')}")
    return content.ai[name]


def take_step(run: Run, stand_in: AiSpec, luck: Random, prefer: RewardKind | None = None) -> None:
    """One action, with an encounter chosen at random."""
    if run.phase == "encounter":
        run.choose_encounter(luck.randrange(len(run.encounters)))
    elif run.phase == "reward":
        run.choose_reward(_pick_reward(run, luck, prefer))
    elif run.duel.over:
        run.finish_duel()
    else:
        duel = run.duel
        duel.play(choose_move(duel, duel.setup.seats[duel.actor.seat].ai or stand_in))


def play_run(
    content: Content,
    difficulty: str,
    stand_in: AiSpec,
    seed: int,
    number: int,
    prefer: RewardKind | None = None,
) -> Run:
    """The `number`th run of `seed`, to its end, with any wizard of the roster as its hero."""
    luck = Random(f"{seed} run {number}")
    run = Run.start(content, luck.choice(sorted(content.wizards)), difficulty, luck.getrandbits(32))
    while not run.over:
        take_step(run, stand_in, luck, prefer)
    return run


def _pick_reward(run: Run, luck: Random, prefer: RewardKind | None) -> int:
    """A rest if anyone is below half health, then the preferred kind or a relic. With no preference, any."""
    kinds = [reward.kind for reward in run.rewards]
    if any(member.badly_hurt for member in run.party):
        return kinds.index("rest")
    wanted = [kind for kind in (prefer, "relic") if prefer and kind in kinds]
    return kinds.index(wanted[0]) if wanted else luck.randrange(len(kinds))
