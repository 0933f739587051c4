"""One thing gained or lost, and what it does to a party."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.belongings import Potion, Relic
from wizard_duel.engine.specs import MAX_SIDE_SIZE, Engraving
from wizard_duel.phrases import counted

GoodKind = Literal[
    "relic", "potion", "training", "engraving", "ally", "rest",
    "gold", "health", "full_health", "lose_relic", "lose_potion", "pick",
]  # fmt: skip
_MAX_VALUE = 999
_PRICE_OF_A_RELIC = 50
# The frequency, per hundred letters, at which an engraving costs its listed price.
_MIDDLING_FREQUENCY = 6


@dataclass(frozen=True)
class Good:
    kind: GoodKind
    id: str = ""
    """For `pick`, the kind of goods to pick among."""
    amount: int = 0
    """Of gold, of full health, or of health as a percentage."""
    letter: str = ""
    """An engraving's."""


def given(tower: Tower, party: Party, good: Good) -> Party:
    """The party with the good, whether or not there is room for it."""
    campaign, pack, hero = tower.campaign, party.pack, party.hero
    match good.kind:
        case "relic":
            return party.with_relic(Relic(good.id, campaign.relics[good.id]))
        case "potion":
            potion = Potion(good.id, campaign.potions[good.id])
            return replace(party, pack=replace(pack, potions=(*pack.potions, potion)))
        case "training":
            return party.with_hero(hero.trained(campaign.trainings[good.id]))
        case "engraving":
            return party.with_hero(hero.engraved(good.letter, engraving_of(tower, hero, good)))
        case "ally":
            return party.with_members((*party.members, recruit(tower, good.id)))
        case "rest":
            percent = tower.healing(campaign.rest_percent)
            rested = (each.grown(campaign.rest_health).healed(percent) for each in party.members)
            return replace(party, members=tuple(rested))
        case "gold":
            return party.with_gold(good.amount)
        case "health":
            return replace(party, members=tuple(each.healed(good.amount) for each in party.members))
        case "full_health":
            return party.with_hero(hero.grown(good.amount))
        case "lose_relic":
            return party.without_relic(party.relic_ids.index(good.id)) if holds(party, good) else party
        case "lose_potion":
            places = [place for place, each in enumerate(pack.potions) if each.id == good.id]
            return party.without_potion(places[0]) if places else party
        case "pick":
            return party
        case _:
            assert_never(good.kind)


def holds(party: Party, good: Good) -> bool:
    """Whether the party has the relic or potion that `good` names."""
    held = party.pack.potions if good.kind.endswith("potion") else party.pack.relics
    return any(each.id == good.id for each in held)


def lack_of_room(tower: Tower, party: Party, good: Good) -> str:
    """Why the party can't take the good as it stands, if it can't."""
    campaign = tower.campaign
    free = party.relic_slots(campaign) - len(party.pack.relics)
    if good.kind == "relic" and free < 1:
        return "Your relic slots are full. Sell a relic first."
    if good.kind == "potion" and len(party.pack.potions) >= campaign.potion_slots:
        return "You can carry no more potions. Sell one first."
    if good.kind == "ally" and len(party.members) >= MAX_SIDE_SIZE:
        return "Your party is full. Dismiss an ally first."
    if good.kind == "ally" and campaign.ally_slots > max(free, 0):
        slots, excess = counted(campaign.ally_slots, "relic slot"), campaign.ally_slots - free
        return f"An ally takes {slots}. Sell {counted(excess, 'relic')} first."
    return ""


def missing(party: Party, goods: Iterable[Good]) -> bool:
    """Whether they would take something that the party no longer has."""
    return any(good.kind.startswith("lose_") and not holds(party, good) for good in goods)


def recruit(tower: Tower, key: str) -> PartyMember:
    wizard = tower.climber(key, tower.campaign.ally_health_percent)
    return PartyMember(key, wizard, wizard.health)


def engraving_of(tower: Tower, hero: PartyMember, good: Good) -> Engraving:
    """The letter as it would be: a type replaces its last, and values add up."""
    spec, old = tower.campaign.engravings[good.id], hero.wizard.engravings.get(good.letter, Engraving())
    value = old.value
    if spec.add_value:
        value = tower.content.rules.letter_values[good.letter] if value is None else value
        value = min(value + spec.add_value, _MAX_VALUE)
    return Engraving(type=spec.type or old.type, value=value)


def usual_price(tower: Tower, good: Good) -> int:
    """Of a relic, a potion or an engraving, before any ascension."""
    campaign, shop = tower.campaign, tower.campaign.shop
    if good.kind == "engraving":
        frequencies = tower.content.rules.letter_frequencies
        frequency = 100 * frequencies[good.letter] / sum(frequencies.values())
        return round(campaign.engravings[good.id].price * (1 + frequency / _MIDDLING_FREQUENCY) / 2)
    if good.kind == "potion":
        price = campaign.potions[good.id].price
        return shop.potion_price if price is None else price
    relic = campaign.relics[good.id]
    return shop.relic_prices.get(relic.rarity, _PRICE_OF_A_RELIC) if relic.price is None else relic.price


def selling_price(tower: Tower, good: Good) -> int:
    return usual_price(tower, good) * tower.campaign.shop.selling_percent // 100
