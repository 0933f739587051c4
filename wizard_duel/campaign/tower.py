"""All that is fixed when a run starts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from random import Random

from wizard_duel.content.loading import bundled_content
from wizard_duel.content.mod_changes import ModChanges
from wizard_duel.content.schema.campaign import ActSpec, CampaignSpec, PlaceSpec, TowerLinesSpec
from wizard_duel.content.schema.campaign_rules import AscensionSpec, DifficultySpec
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.fields import MAX_HEALTH
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.errors import WizardDuelError

PLAIN_SEEDS = 1_000_000
"""A seed's digits above these say which lockable relics are in its Tower, so a friend's is the same."""
_USUAL_PRIZES = 3


class RunError(WizardDuelError):
    """The run does not allow that now. It is unchanged."""


@dataclass(frozen=True, eq=False)
class Tower:
    """A run keeps the content that it started with, so that it still works if its mods are removed."""

    content: Content
    difficulty_id: str
    ascension: int
    seed: int
    mod_changes: ModChanges = ()
    """What mods had changed when the run began. Kept, since the bundled content changes between releases."""

    @property
    def campaign(self) -> CampaignSpec:
        return self.content.campaign

    @property
    def lines(self) -> TowerLinesSpec:
        """A run that began before its content had these uses the bundled ones."""
        lines = self.campaign.lines or bundled_content().campaign.lines
        assert lines is not None
        return lines

    @property
    def difficulty(self) -> DifficultySpec:
        return self.campaign.difficulties[self.difficulty_id]

    @cached_property
    def names(self) -> Content:
        """The content with the difficulty's limit on draining, as rules are played and described here."""
        rules = self.content.rules
        limit = min(rules.drain_limit_percent, self.difficulty.drain_limit_percent)
        return replace(self.content, rules=replace(rules, drain_limit_percent=limit))

    @cached_property
    def ascensions(self) -> list[AscensionSpec]:
        """The rules in force."""
        return list(self.campaign.ascensions.values())[: self.ascension]

    @cached_property
    def acts(self) -> list[ActSpec]:
        return list(self.campaign.acts.values())

    @cached_property
    def first_floors(self) -> list[int]:
        """Of each act, below the top."""
        return list(accumulate((act.floors for act in self.acts[:-1]), initial=1))

    @cached_property
    def floors(self) -> int:
        return sum(act.floors for act in self.acts) + bool(self.campaign.final_bosses)

    @cached_property
    def locked_relics(self) -> frozenset[str]:
        unlocked = abs(self.seed) // PLAIN_SEEDS
        return frozenset(
            key for bit, key in enumerate(self.content.lockable_relics) if not unlocked >> bit & 1
        )

    @property
    def prize_count(self) -> int:
        """How many prizes a win offers."""
        return max(_USUAL_PRIZES - sum(rule.fewer_cards for rule in self.ascensions), 1)

    def luck(self, *purpose: object) -> Random:
        """A random generator that is the same for the same purpose, so that reloading rerolls nothing."""
        return Random(repr((self.seed % PLAIN_SEEDS, *purpose)))

    def act(self, act: int) -> ActSpec:
        """Act numbers keep rising in the endless climb, which repeats the acts in order."""
        return self.acts[act % len(self.acts)]

    def act_id(self, act: int) -> str:
        return list(self.campaign.acts)[act % len(self.acts)]

    def first_floor(self, act: int) -> int:
        rounds, place = divmod(act, len(self.acts))
        return rounds * self.floors + self.first_floors[place]

    def has_final_boss(self, floor: int) -> bool:
        return bool(self.campaign.final_bosses) and floor % self.floors == 0

    def regions(self, act: int) -> dict[str, PlaceSpec]:
        """An act's regions by id. Its own comes first, with an empty id."""
        others = {key: each for key, each in self.campaign.regions.items() if each.act == self.act_id(act)}
        replaced = any(each.replaces_own for each in others.values())
        return {**({} if replaced else {"": self.act(act)}), **others}

    def region(self, act: int, key: str) -> PlaceSpec:
        return self.campaign.regions[key] if key else self.act(act)

    def price(self, usual: float) -> int:
        return round(usual * percent_factor(sum(rule.price_percent for rule in self.ascensions)))

    def healing(self, percent: int) -> int:
        return min(
            round(percent * percent_factor(sum(rule.healing_percent for rule in self.ascensions))), 100
        )

    def climber(self, key: str, percent: int = 100) -> WizardSpec:
        """A wizard of the roster, with the health that it has in the party."""
        harder = percent_factor(sum(rule.party_health_percent for rule in self.ascensions))
        wizard = self.content.wizards[key]
        return with_health(
            wizard, wizard.health * self.difficulty.party_health_percent * percent * harder / 10_000
        )


def percent_factor(percent: float) -> float:
    """The factor that adds `percent`."""
    return max(1 + percent / 100, 0)


def entry_for_act(values: Sequence[int], act: int) -> int:
    """From a list by act, whose last entry holds for all later acts."""
    return values[min(act, len(values) - 1)]


def with_health(wizard: WizardSpec, health: float) -> WizardSpec:
    return replace(wizard, health=min(max(round(health), 1), MAX_HEALTH))
