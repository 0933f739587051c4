"""One climb of the Tower."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from secrets import randbits
from typing import Literal, NamedTuple, TypeVar
from uuid import uuid4

from wizard_duel.campaign.party import Member
from wizard_duel.campaign.rewards import Reward, draw_rewards, recruit, relic_card
from wizard_duel.campaign.tower import Encounter, Tower, scaled
from wizard_duel.content.schema.campaign import ActSpec, DifficultySpec
from wizard_duel.content.schema.catalog import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.engine.state import State
from wizard_duel.errors import WizardDuelError
from wizard_duel.phrases import listed

DEFAULT_DIFFICULTY = "normal"

Phase = Literal["encounter", "duel", "reward", "won", "lost"]
T = TypeVar("T")


class RunError(WizardDuelError):
    """The run does not allow that now. It is unchanged."""


class Hero(NamedTuple):
    id: str
    wizard: WizardSpec
    locked: bool


@dataclass(eq=False)
class Run:
    """A run as plain data. Its seed and the player's choices decide everything in it.

    | `phase`       | Show         | Then call                                             |
    |---------------|--------------|-------------------------------------------------------|
    | `encounter`   | `encounters` | `choose_encounter`                                    |
    | `duel`        | `duel`       | `duel.play` for both sides, and at last `finish_duel` |
    | `reward`      | `rewards`    | `choose_reward`                                       |
    | `won`, `lost` | the summary  |                                                       |
    """

    tower: Tower
    seed: int
    party: list[Member]
    """The hero, then any allies."""
    id: str = field(default_factory=lambda: uuid4().hex)
    floor: int = 1
    phase: Phase = "encounter"
    relic_ids: list[str] = field(default_factory=list)
    encounters: tuple[Encounter, ...] = ()
    """This floor's choice: two, or a boss alone. Once one is chosen, only that one."""
    rewards: tuple[Reward, ...] = ()
    state: State | None = None
    """This floor's duel, once it has begun."""
    turns: int = 0
    """How many turns the party took in its finished duels."""

    @classmethod
    def start(
        cls, content: Content, hero: str, difficulty: str = DEFAULT_DIFFICULTY, seed: int | None = None
    ) -> "Run":
        """With no seed, every run is different."""
        seed = randbits(32) if seed is None else seed
        tower = Tower.build(content, known_difficulty(content, difficulty), Random(f"{seed} rivals"))
        entrant = content.entrant(hero)
        wizard = scaled(entrant.wizard, tower.difficulty.party_health_percent)
        run = cls(tower, seed, [Member(entrant.id, wizard, wizard.health)])
        run._reach_floor(1)
        return run

    @property
    def hero(self) -> Member:
        return self.party[0]

    @property
    def difficulty(self) -> DifficultySpec:
        return self.tower.difficulty

    @property
    def floors(self) -> int:
        return self.tower.floors

    @property
    def act(self) -> ActSpec:
        """This floor's act, with its `name` and `arena`."""
        return self.tower.act_at(self.floor)

    @property
    def relics(self) -> list[Reward]:
        """The party's relics, as cards."""
        return [relic_card(key, self.tower.campaign.relics[key]) for key in self.relic_ids]

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @cached_property
    def duel(self) -> Duel:
        """This floor's duel, until a reward is taken. The party is side A, and its seats are `human`."""
        if self.state is None:
            raise RunError("no encounter has been chosen on this floor")
        return Duel(self.state)

    def choose_encounter(self, index: int) -> Duel:
        """Begins the duel against `encounters[index]`."""
        encounter = self._chosen("encounter", self.encounters, index)
        relics = self.tower.campaign.relics
        traits = tuple(
            replace(trait, name=relics[key].name) for key in self.relic_ids for trait in relics[key].traits
        )
        setup = self.tower.setup(tuple(member.entrant(traits) for member in self.party), encounter)
        self.duel = Duel.start(setup, self._luck("duel").getrandbits(48))
        self.state, self.encounters, self.phase = self.duel.state, (encounter,), "duel"
        return self.duel

    def finish_duel(self) -> None:
        """Moves on from a duel that is over: to the rewards, or to the run's end. A draw is a loss."""
        if self.phase != "duel" or not self.duel.over:
            raise RunError("there is no finished duel to move on from")
        fighters = [wizard for seat, wizard in self.duel.wizards.items() if seat.startswith("a")]
        self.turns += sum(wizard.turns for wizard in fighters)
        if self.duel.winner != "a":
            self.phase = "lost"
        elif self.floor == self.floors:
            self.phase = "won"
        else:
            for_hero = self.difficulty.recovery_percent
            for_ally = max(for_hero, self.tower.campaign.ally_recovery_percent)
            self.party = [
                member.recovered(wizard.health, for_hero if member is self.hero else for_ally)
                for member, wizard in zip(self.party, fighters, strict=True)
            ]
            beaten, luck = self.encounters[0], self._luck("rewards")
            self.rewards = draw_rewards(self.tower, self.party, self.relic_ids, beaten, luck)
            self.phase = "reward"

    def choose_reward(self, index: int) -> None:
        """Takes `rewards[index]`, and climbs to the next floor."""
        reward, campaign = self._chosen("reward", self.rewards, index), self.tower.campaign
        match reward.kind:
            case "relic":
                self.relic_ids.append(reward.id)
            case "training":
                self.party[0] = self.hero.trained(campaign.trainings[reward.id])
            case "ally":
                self.party.append(recruit(self.tower, reward.id))
            case "rest":
                self.party = [member.rested(campaign.rest_health) for member in self.party]
        self.rewards, self.state = (), None
        vars(self).pop("duel", None)
        self._reach_floor(self.floor + 1)

    def give_up(self) -> None:
        """Ends the run as a loss."""
        if not self.over:
            self.phase = "lost"

    def _reach_floor(self, floor: int) -> None:
        self.floor, self.phase = floor, "encounter"
        self.encounters = self.tower.encounters(floor, [each.id for each in self.party], self._luck("foes"))

    def _chosen(self, phase: Phase, options: Sequence[T], index: int) -> T:
        if self.phase != phase or index not in range(len(options)):
            raise RunError(f"{phase} {index} is not on offer")
        return options[index]

    def _luck(self, purpose: str) -> Random:
        return Random(f"{self.seed} {self.floor} {purpose}")


def heroes(content: Content, unlocked: Collection[str]) -> list[Hero]:
    """The whole roster: those who can lead a run, then the rest in the order of unlocking."""
    locked = dict.fromkeys(key for key in content.campaign.locked_heroes if key not in unlocked)
    if len(locked) == len(content.wizards):
        del locked[next(iter(locked))]
    free = [key for key in content.wizards if key not in locked]
    return [Hero(key, content.wizards[key], key in locked) for key in [*free, *locked]]


def describe_difficulty(difficulty: DifficultySpec) -> str:
    return (
        f"Enemies have {difficulty.enemy_health_percent}% of their usual health."
        f" A win restores {difficulty.recovery_percent}% of the health that you have lost."
    )


def known_difficulty(content: Content, name: str) -> str:
    """The difficulty's id, whatever its letter case."""
    difficulties = content.campaign.difficulties
    if name.lower() not in difficulties:
        raise RunError(f"there is no difficulty called {name!r}: choose {listed(difficulties, 'or')}")
    return name.lower()
