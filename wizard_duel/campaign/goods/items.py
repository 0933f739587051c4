"""The goods that take up a slot: relics and potions."""

from collections.abc import Sequence
from dataclasses import replace

from wizard_duel.campaign.goods.good import Good, GoodCard, GoodKind
from wizard_duel.campaign.growth import potion_in, relic_at, tile_effects_in
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.belongings import Relic
from wizard_duel.engine.fields import Spec
from wizard_duel.engine.references import references
from wizard_duel.messages import Message, tr
from wizard_duel.text.descriptions import describe_letter_type, describe_potion, describe_relic
from wizard_duel.text.naming import type_name

_DEFAULT_RELIC_PRICE = 50
SOLD_FOR = {"relic": "relic", "potion": "potion", "ally": "relic"}
"""For each kind of good that needs room, the kind that is sold to make it."""
RARITY_NAMES = {
    "common": Message("Common relic"),
    "uncommon": Message("Uncommon relic"),
    "rare": Message("Rare relic"),
    "boss": Message("Boss relic"),
}


class RelicGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return party.with_relic(relic_at(tower.content, good.id, good.amount))

    def name(self, tower: Tower, good: Good) -> str:
        return Relic(good.id, tower.campaign.relics[good.id], level=good.amount).title

    def specs(self, tower: Tower, good: Good) -> Sequence[Spec]:
        return [tower.campaign.relics[good.id]]

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        relic = relic_at(tower.content, good.id, good.amount).spec
        text = describe_relic(relic, names=tower.names) + _unfamiliar_tile(tower, party, relic)
        label, looks = RARITY_NAMES[relic.rarity](), (relic.flavour, relic.symbol, relic.picture)
        title = self.name(tower, good)
        return GoodCard("relic", good.id, title, text, label, *looks, variety=relic.rarity, level=good.amount)

    def lack_of_room(self, tower: Tower, party: Party) -> str:
        full = len(party.pack.relics) >= party.relic_slots(tower)
        return tr("Your relic slots are full. Sell a relic first.") if full else ""

    def price(self, tower: Tower, good: Good) -> int:
        relic, prices = tower.campaign.relics[good.id], tower.campaign.shop.relic_prices
        plain = prices.get(relic.rarity, _DEFAULT_RELIC_PRICE) if relic.price is None else relic.price
        return plain + good.amount * tower.campaign.shop.upgrade_price


class PotionGood(GoodKind):
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        potions = (*party.pack.potions, potion_in(tower.content, good.id, party.act))
        return replace(party, pack=replace(party.pack, potions=potions))

    def name(self, tower: Tower, good: Good) -> str:
        return tower.campaign.potions[good.id].name

    def specs(self, tower: Tower, good: Good) -> Sequence[Spec]:
        return [tower.campaign.potions[good.id]]

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        potion = potion_in(tower.content, good.id, party.act).spec
        text = describe_potion(potion, tower.content.statuses, names=tower.names)
        text += _unfamiliar_tile(tower, party, potion)
        looks = potion.flavour, "potion", potion.picture
        return GoodCard("potion", good.id, potion.name, text, tr("Potion"), *looks, color=potion.color)

    def lack_of_room(self, tower: Tower, party: Party) -> str:
        full = len(party.pack.potions) >= party.potion_slots(tower)
        return tr("You can carry no more potions. Sell one first.") if full else ""

    def price(self, tower: Tower, good: Good) -> int:
        price = tower.campaign.potions[good.id].price
        return tower.campaign.shop.potion_price if price is None else price


class LostRelic(GoodKind):
    frees = "relic"

    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        return party if self.is_missing(party, good) else party.without_relic(party.relic_ids.index(good.id))

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        return GoodCard(good.kind, good.id, "", tr("Give up {name}.", name=RelicGood().name(tower, good)))

    def is_missing(self, party: Party, good: Good) -> bool:
        return good.id not in party.relic_ids


class LostPotion(GoodKind):
    frees = "potion"

    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        places = [place for place, each in enumerate(party.pack.potions) if each.id == good.id]
        return party.without_potion(places[0]) if places else party

    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard:
        return GoodCard(good.kind, good.id, "", tr("Give up {name}.", name=PotionGood().name(tower, good)))

    def is_missing(self, party: Party, good: Good) -> bool:
        return all(each.id != good.id for each in party.pack.potions)


def held_goods(party: Party, kind: str) -> list[Good]:
    """The party's relics, or its potions."""
    if kind == "relic":
        return [Good(kind, each.id, each.level) for each in party.pack.relics]
    return [Good(kind, each.id) for each in party.pack.potions]


def each_tile(tower: Tower, letter_type: str, act: int = 0) -> str:
    effects = tile_effects_in(tower.content, letter_type, act)
    rule = describe_letter_type(
        replace(tower.content.letter_types[letter_type], effects=effects), names=tower.names
    )
    return tr("Each {type} tile – {rule}", type=type_name(letter_type, tower.content), rule=rule)


def _unfamiliar_tile(tower: Tower, party: Party, spec: Spec) -> str:
    """A line for the one letter type that a good is about, if the hero is never dealt it."""
    match list({each.name for each in references(spec) if each.kind == "letter type"}):
        case [name] if not party.hero.wizard.letter_weights.get(name):
            return "\n" + each_tile(tower, name, party.act)
    return ""
