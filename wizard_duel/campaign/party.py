"""The wizards that the player leads and all that they carry, as they stand between duels."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from wizard_duel.campaign.growth import potion_in, tile_traits
from wizard_duel.campaign.run_counters import rule_tally, with_relics, with_seats
from wizard_duel.campaign.tower import Tower, percent_factor, with_health
from wizard_duel.content.schema.campaign import TrainingSpec
from wizard_duel.engine.belongings import MAX_POTIONS, MAX_RELICS, Belongings, Relic
from wizard_duel.engine.between_duels import TowerRule
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fields import MAX_TRAITS
from wizard_duel.engine.specs import HUMAN, Engraving, Entrant, WizardSpec

_MOST_PRIZES = 4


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


class HeldRule(NamedTuple):
    rule: TowerRule
    name: str
    """Of the relic, wizard, difficulty or ascension that has it."""
    tally: str
    """The key in the pack's counters that counts its uses."""
    relic: str


@dataclass(frozen=True)
class Party:
    members: tuple[PartyMember, ...]
    """The hero, then any allies."""
    pack: Belongings
    extra_slots: int = 0
    """The relic slots that it has bought or been given."""
    act: int = 0
    """Its potions and tiles grow with the act, as do the relics that it is offered."""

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

    def entrants_in(self, tower: Tower) -> tuple[Entrant, ...]:
        """With the growth of their tiles."""
        return tuple(
            replace(each, wizard=self.with_tiles_grown(tower, each.wizard)) for each in self.entrants
        )

    def with_tiles_grown(self, tower: Tower, wizard: WizardSpec) -> WizardSpec:
        traits = (*wizard.traits, *tile_traits(tower.content, wizard, self.act))
        return replace(wizard, traits=traits[:MAX_TRAITS])

    def in_act(self, tower: Tower, act: int) -> "Party":
        potions = tuple(potion_in(tower.content, each.id, act) for each in self.pack.potions)
        return replace(self, act=act, pack=replace(self.pack, potions=potions))

    def tower_rules(self, tower: Tower) -> Iterator[HeldRule]:
        """All that act between duels, in the order in which they fire."""
        holders = [
            ("difficulty", "", tower.difficulty.name, tower.difficulty.between_duels),
            *(
                ("ascension", str(at), each.name, each.between_duels)
                for at, each in enumerate(tower.ascensions)
            ),
            *(("wizard", each.id, each.wizard.name, each.wizard.between_duels) for each in self.members),
            *(("relic", each.id, each.spec.name, each.spec.between_duels) for each in self.pack.relics),
        ]
        for kind, key, name, rules in holders:
            for at, rule in enumerate(rules):
                yield HeldRule(rule, name, rule_tally(kind, key, at), key if kind == "relic" else "")

    def constant_effect(self, tower: Tower, effect: str) -> int:
        """The sum of an effect that holds all the time, such as `price_percent`."""
        return sum(getattr(each.rule.effects, effect) for each in self.tower_rules(tower))

    def shop_price(self, tower: Tower, usual: int) -> int:
        """The price is never below the selling price, so that buying and selling can't earn gold."""
        price = tower.price(usual * percent_factor(self.constant_effect(tower, "price_percent")))
        return max(price, -(-usual * tower.campaign.shop.selling_percent // 100))

    def prize_cards(self, tower: Tower) -> int:
        return min(max(tower.prize_count + self.constant_effect(tower, "prize_cards"), 1), _MOST_PRIZES)

    def as_in(self, duel: Duel) -> "Party":
        seated = zip(self.members, duel.wizards.values(), strict=False)
        members = (
            replace(each, health=min(max(wizard.health, 0), each.max_health)) for each, wizard in seated
        )
        pack = duel.pack("a")
        # A duel migrated from format 1 has no pack: it holds the relics as plain traits.
        pack = pack if len(pack.relics) >= len(self.pack.relics) else self.pack
        return replace(self, members=tuple(members), pack=pack)

    def recovered(self, tower: Tower, *, from_a_boss: bool) -> "Party":
        """After a win."""
        campaign = tower.campaign
        percent = max(tower.difficulty.recovery_percent, campaign.boss_recovery_percent * from_a_boss)
        for_allies = tower.healing(max(percent, campaign.ally_recovery_percent))
        allies = (ally.recovered(for_allies) for ally in self.allies)
        return replace(self, members=(self.hero.recovered(tower.healing(percent)), *allies))

    def row_length(self, tower: Tower) -> int:
        slots = tower.campaign.relic_slots + self.extra_slots + self.constant_effect(tower, "relic_slots")
        return min(max(slots, 1), MAX_RELICS)

    def relic_slots(self, tower: Tower) -> int:
        """The slots for relics, less those that allies occupy."""
        return self.row_length(tower) - len(self.allies) * tower.campaign.ally_slots

    def potion_slots(self, tower: Tower) -> int:
        return min(
            max(tower.campaign.potion_slots + self.constant_effect(tower, "potion_slots"), 0), MAX_POTIONS
        )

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
        pack = with_seats(self.pack, self.ids, [member.id for member in members])
        return replace(self, members=members, pack=pack)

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
