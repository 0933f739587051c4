"""Turns a result's spec into the goods that it gives."""

from collections.abc import Iterator
from random import Random

from wizard_duel.campaign.goods.good import Good, usual_price
from wizard_duel.campaign.goods.improvements import has_room_for_a_slot, upgrades_for
from wizard_duel.campaign.goods.items import held_goods
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.growth import level_on_offer
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_events import PlainResultSpec, ResultSpec


def is_possible(tower: Tower, party: Party, spec: ResultSpec) -> bool:
    to_lose = {"relic": party.pack.relics, "potion": party.pack.potions, None: (None,)}[spec.lose]
    has_room = not spec.slot or has_room_for_a_slot(tower, party)
    return bool(to_lose) and has_room and spec.named_relic not in party.relic_ids


def plain_goods(spec: PlainResultSpec) -> Iterator[Good]:
    amounts = {"gold": spec.gold, "full_health": spec.full_health, "health": spec.health_percent}
    yield from (Good(kind, amount=amount) for kind, amount in amounts.items() if amount)
    if spec.pick:
        yield Good("pick", spec.pick)


def goods_to_pick(tower: Tower, party: Party, kind: str, luck: Random) -> list[Good]:
    if kind == "upgrade" and (upgrades := upgrades_for(tower, party)):
        return luck.sample(upgrades, min(tower.prize_count, len(upgrades)))
    picker, usual = GoodsPicker(tower, party, luck), tower.campaign.dangers.middling.rarities
    return picker.of_kind(kind, tower.prize_count, {"rare": 1} if kind == "rare_relic" else usual)


def goods_of(tower: Tower, party: Party, spec: ResultSpec, luck: Random) -> Iterator[Good]:
    picker = GoodsPicker(tower, party, luck)
    if spec.lose:
        cheapest = min(held_goods(party, spec.lose), key=lambda good: usual_price(tower, good))
        yield Good("lose_relic" if spec.lose == "relic" else "lose_potion", cheapest.id)
    yield from plain_goods(spec)
    if spec.named_relic:
        yield Good("relic", spec.named_relic, level_on_offer(tower.content, spec.named_relic, party.act))
    if spec.relic:
        yield from picker.relics(1, {spec.relic: 1}, but=[spec.named_relic or ""])
    yield from (
        picker.potions(spec.potions) + picker.engravings(spec.engravings) + picker.trainings(spec.training)
    )
    if spec.slot:
        yield Good("slot")
    if spec.ally:
        yield from picker.ally(sorted(tower.content.wizards))
