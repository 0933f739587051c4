"""All that is fixed when a run starts, and the encounters that each floor draws from it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from wizard_duel.content.schema.campaign import (
    FLOORS_PER_ACT,
    ActSpec,
    CampaignSpec,
    DifficultySpec,
    EncounterSpec,
)
from wizard_duel.content.schema.catalog import Content
from wizard_duel.engine.fields import MAX_HEALTH, NEUTRAL
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import AiSpec, Entrant, LetterType, Setup, WizardSpec, WordChanges
from wizard_duel.text.descriptions import describe_trait

ENCOUNTERS_SHOWN = 2
MAX_TRAITS = 50
# More than a run can meet, and few enough that a huge roster does not slow every save.
_MAX_RIVALS = 24


@dataclass(frozen=True)
class Encounter:
    """A fight on offer."""

    title: str
    entrants: tuple[Entrant, ...]
    """The enemies, with the health and the AI that they will have."""
    boss: bool = False

    @property
    def description(self) -> str:
        """What the enemies' traits do, one a line."""
        traits = [trait for entrant in self.entrants for trait in entrant.wizard.traits]
        return "\n".join(dict.fromkeys(f"{trait.name}: {describe_trait(trait)}" for trait in traits))


@dataclass(frozen=True)
class Tower:
    """A run's own copy of the content, so that it outlives its mods."""

    campaign: CampaignSpec
    difficulty_id: str
    rivals: dict[str, WizardSpec]
    """The wizards that encounters are drawn from."""
    locked_heroes: dict[str, str]
    """Names by id, in the order of unlocking."""
    ai: dict[str, AiSpec]
    rules: Rules
    letter_types: dict[str, LetterType]
    words: WordChanges

    @classmethod
    def build(cls, content: Content, difficulty_id: str, luck: Random) -> "Tower":
        roster = content.wizards
        rivals = {key: roster[key] for key in luck.sample(sorted(roster), min(len(roster), _MAX_RIVALS))}
        locked = {key: roster[key].name for key in content.campaign.locked_heroes}
        return cls(
            content.campaign, difficulty_id, rivals, locked,
            content.ai, content.rules, content.letter_types, content.words,
        )  # fmt: skip

    @property
    def difficulty(self) -> DifficultySpec:
        return self.campaign.difficulties[self.difficulty_id]

    @property
    def floors(self) -> int:
        return len(self.campaign.acts) * FLOORS_PER_ACT

    def act_at(self, floor: int) -> ActSpec:
        return list(self.campaign.acts.values())[(floor - 1) // FLOORS_PER_ACT]

    def encounters(self, floor: int, party: Collection[str], luck: Random) -> tuple[Encounter, ...]:
        """What `floor` offers a party with these ids. Nobody meets their own double if it can be helped."""
        act, allies = self.act_at(floor), len(party) - 1
        if floor % FLOORS_PER_ACT == 0:
            key = luck.choice(sorted(act.bosses))
            boss = self._enemy(key, act.bosses[key], act.bosses[key].ai, 100, allies)
            return (Encounter(boss.wizard.name, (boss,), boss=True),)
        fitting = [each for each in act.encounters.values() if each.floor == floor % FLOORS_PER_ACT]
        chosen = (luck.sample(fitting, len(fitting)) * ENCOUNTERS_SHOWN)[:ENCOUNTERS_SHOWN]
        strangers = [key for key in self.rivals if key not in party] or list(self.rivals)
        queue = iter(luck.sample(strangers, len(strangers)) * sum(each.size for each in chosen))
        return tuple(
            Encounter(each.title, tuple(self._rival(next(queue), each, allies) for _ in range(each.size)))
            for each in chosen
        )

    def setup(self, party: tuple[Entrant, ...], encounter: Encounter) -> Setup:
        used = {NEUTRAL}.union(*(entrant.wizard.letter_weights for entrant in party + encounter.entrants))
        letter_types = {name: kind for name, kind in self.letter_types.items() if name in used}
        return Setup(party, encounter.entrants, self.rules, letter_types, self.words)

    def _rival(self, key: str, encounter: EncounterSpec, allies: int) -> Entrant:
        wizard = with_traits(self.rivals[key], encounter.traits)
        return self._enemy(key, wizard, encounter.ai, encounter.health_percent, allies)

    def _enemy(self, key: str, wizard: WizardSpec, ai_id: str, health_percent: int, allies: int) -> Entrant:
        difficulty = self.difficulty
        ai_id = difficulty.replace_ai.get(ai_id, ai_id)
        ai = self.ai[ai_id]
        ai = replace(ai, chant_chance=max(ai.chant_chance, difficulty.min_chant_chance))
        for_allies = 100 + allies * self.campaign.enemy_health_per_ally
        wizard = scaled(wizard, health_percent, difficulty.enemy_health_percent, for_allies)
        if damage := allies * self.campaign.enemy_damage_per_ally:
            wizard = with_traits(wizard, (Trait("Rising Fury", Effects(damage_percent=damage)),))
        return Entrant(key, wizard, ai_id, ai)


def scaled(wizard: WizardSpec, *percentages: int) -> WizardSpec:
    """The wizard with its health multiplied by each percentage."""
    health = float(wizard.health)
    for percent in percentages:
        health *= percent / 100
    return with_health(wizard, round(health))


def with_health(wizard: WizardSpec, health: int) -> WizardSpec:
    return replace(wizard, health=min(max(health, 1), MAX_HEALTH))


def with_traits(wizard: WizardSpec, extra: tuple[Trait, ...]) -> WizardSpec:
    return replace(wizard, traits=(wizard.traits + extra)[:MAX_TRAITS])
