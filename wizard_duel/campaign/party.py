"""The wizards that the player leads, as they stand between duels."""

from dataclasses import dataclass, replace

from wizard_duel.campaign.tower import with_health, with_traits
from wizard_duel.content.schema.campaign import TrainingSpec
from wizard_duel.engine.language import Trait
from wizard_duel.engine.specs import HUMAN, Entrant, WizardSpec


@dataclass(frozen=True)
class Member:
    id: str
    wizard: WizardSpec
    """With its trainings and its full health in this run, and without the party's relics."""
    health: int

    @property
    def max_health(self) -> int:
        return self.wizard.health

    @property
    def badly_hurt(self) -> bool:
        return self.health * 2 < self.max_health

    def entrant(self, relic_traits: tuple[Trait, ...]) -> Entrant:
        return Entrant(self.id, with_traits(self.wizard, relic_traits), HUMAN, health=self.health)

    def recovered(self, health_left: int, percent: int) -> "Member":
        """Rounds up, so that the fallen stand again."""
        return replace(self, health=health_left - (health_left - self.max_health) * percent // 100)

    def rested(self, extra_health: int) -> "Member":
        wizard = with_health(self.wizard, self.max_health + extra_health)
        return Member(self.id, wizard, wizard.health)

    def trained(self, training: TrainingSpec) -> "Member":
        weights = type_shares(self.wizard)
        for name, weight in training.add_weights.items():
            weights[name] = weights.get(name, 0) + weight
        wizard = replace(
            with_health(self.wizard, self.max_health + training.add_health),
            letter_weights=weights,
            bank_size=self.wizard.bank_size + training.add_tiles,
        )
        return Member(self.id, wizard, self.health + wizard.health - self.max_health)


def type_shares(wizard: WizardSpec) -> dict[str, float]:
    """Each letter type's percentage of new tiles."""
    whole = sum(wizard.letter_weights.values())
    return {name: 100 * weight / whole for name, weight in wizard.letter_weights.items()}
