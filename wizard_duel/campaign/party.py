"""The wizards that the player leads and all that they carry, as they stand between duels."""

from dataclasses import dataclass, replace

from wizard_duel.campaign.remembered import with_relics, with_seats
from wizard_duel.campaign.tower import Tower, with_health
from wizard_duel.content.schema.campaign import CampaignSpec, TrainingSpec
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN, Engraving, Entrant, WizardSpec


@dataclass(frozen=True)
class PartyMember:
    id: str
    wizard: WizardSpec
    """With its trainings, its engravings and its full health in this run."""
    health: int

    @property
    def max_health(self) -> int:
        return self.wizard.health

    @property
    def badly_hurt(self) -> bool:
        return self.health * 2 < self.max_health

    def recovered(self, percent: int) -> "PartyMember":
        """With a share of its lost health back. A fallen wizard always gets at least 1."""
        return replace(self, health=max(self.health - (self.health - self.max_health) * percent // 100, 1))

    def healed(self, percent: int) -> "PartyMember":
        """With a share of its full health gained, or lost if negative."""
        health = self.health + round(self.max_health * percent / 100)
        return replace(self, health=min(max(health, 1), self.max_health))

    def grown(self, full_health: int) -> "PartyMember":
        wizard = with_health(self.wizard, self.max_health + full_health)
        return PartyMember(self.id, wizard, min(self.health + max(full_health, 0), wizard.health))

    def trained(self, training: TrainingSpec) -> "PartyMember":
        weights = type_shares(self.wizard)
        for name, weight in training.add_weights.items():
            weights[name] = weights.get(name, 0) + weight
        bank_size = self.wizard.bank_size + training.add_tiles
        wizard = replace(self.wizard, letter_weights=weights, bank_size=bank_size)
        return replace(self, wizard=wizard).grown(training.add_health)

    def engraved(self, letter: str, engraving: Engraving) -> "PartyMember":
        return replace(
            self, wizard=replace(self.wizard, engravings=self.wizard.engravings | {letter: engraving})
        )


@dataclass(frozen=True)
class Party:
    members: tuple[PartyMember, ...]
    """The hero, then any allies."""
    pack: Belongings

    @property
    def hero(self) -> PartyMember:
        return self.members[0]

    @property
    def allies(self) -> tuple[PartyMember, ...]:
        return self.members[1:]

    @property
    def ids(self) -> list[str]:
        return [member.id for member in self.members]

    @property
    def relic_ids(self) -> list[str]:
        return [relic.id for relic in self.pack.relics]

    @property
    def badly_hurt(self) -> bool:
        return any(member.badly_hurt for member in self.members)

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        hero, *allies = (Entrant(each.id, each.wizard, HUMAN, health=each.health) for each in self.members)
        return (replace(hero, pack=self.pack), *allies)

    def as_in(self, duel: Duel) -> "Party":
        seated = zip(self.members, duel.wizards.values(), strict=False)
        members = (
            replace(each, health=min(max(wizard.health, 0), each.max_health)) for each, wizard in seated
        )
        pack = duel.pack("a")
        # A duel migrated from format 1 has no pack: it holds the relics as plain traits.
        return Party(tuple(members), pack if len(pack.relics) >= len(self.pack.relics) else self.pack)

    def recovered(self, tower: Tower, *, from_a_boss: bool) -> "Party":
        """After a win."""
        campaign = tower.campaign
        percent = max(tower.difficulty.recovery_percent, campaign.boss_recovery_percent * from_a_boss)
        for_allies = tower.healing(max(percent, campaign.ally_recovery_percent))
        allies = (ally.recovered(for_allies) for ally in self.allies)
        return replace(self, members=(self.hero.recovered(tower.healing(percent)), *allies))

    def relic_slots(self, campaign: CampaignSpec) -> int:
        """Those that no ally takes up."""
        return campaign.relic_slots - len(self.allies) * campaign.ally_slots

    def with_hero(self, hero: PartyMember) -> "Party":
        return replace(self, members=(hero, *self.allies))

    def with_gold(self, change: int) -> "Party":
        return replace(self, pack=replace(self.pack, gold=max(self.pack.gold + change, 0)))

    def with_relic(self, relic: Relic) -> "Party":
        return replace(self, pack=with_relics(self.pack, (*self.pack.relics, relic)))

    def without_relic(self, place: int) -> "Party":
        relics = self.pack.relics
        return replace(self, pack=with_relics(self.pack, relics[:place] + relics[place + 1 :]))

    def without_potion(self, place: int) -> "Party":
        potions = self.pack.potions
        return replace(self, pack=replace(self.pack, potions=potions[:place] + potions[place + 1 :]))

    def with_members(self, members: tuple[PartyMember, ...]) -> "Party":
        return Party(members, with_seats(self.pack, self.ids, [member.id for member in members]))

    def without_member(self, place: int) -> "Party":
        return self.with_members(self.members[:place] + self.members[place + 1 :])

    def with_relic_moved(self, place: int, to: int) -> "Party":
        relics = list(self.pack.relics)
        relics.insert(to, relics.pop(place))
        return replace(self, pack=with_relics(self.pack, relics))


def type_shares(wizard: WizardSpec) -> dict[str, float]:
    """Each letter type's percentage of new tiles."""
    whole = sum(wizard.letter_weights.values())
    return {name: 100 * weight / whole for name, weight in wizard.letter_weights.items()}
