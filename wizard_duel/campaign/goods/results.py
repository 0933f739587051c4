"""Turns a result's YAML into real goods."""

from collections.abc import Iterator
from random import Random

from wizard_duel.campaign.goods.good import Good, usual_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_events import PlainResultSpec, ResultSpec


def is_possible(party: Party, spec: ResultSpec) -> bool:
    to_lose = {"relic": party.pack.relics, "potion": party.pack.potions, None: (None,)}[spec.lose]
    return bool(to_lose) and spec.named_relic not in party.relic_ids


def plain_goods(spec: PlainResultSpec) -> Iterator[Good]:
    amounts = {"gold": spec.gold, "full_health": spec.full_health, "health": spec.health_percent}
    yield from (Good(kind, amount=amount) for kind, amount in amounts.items() if amount)
    if spec.pick:
        yield Good("pick", spec.pick)


def goods_of(tower: Tower, party: Party, spec: ResultSpec, luck: Random) -> Iterator[Good]:
    picker, pack = GoodsPicker(tower, party, luck), party.pack
    if spec.lose:
        held = [Good(spec.lose, each.id) for each in (pack.relics if spec.lose == "relic" else pack.potions)]
        cheapest = min(held, key=lambda good: usual_price(tower, good))
        yield Good("lose_relic" if spec.lose == "relic" else "lose_potion", cheapest.id)
    yield from plain_goods(spec)
    if spec.named_relic:
        yield Good("relic", spec.named_relic)
    if spec.relic:
        yield from picker.relics(1, {spec.relic: 1}, but=[spec.named_relic or ""])
    yield from (
        picker.potions(spec.potions) + picker.engravings(spec.engravings) + picker.trainings(spec.training)
    )
    if spec.ally:
        yield from picker.ally(sorted(tower.content.wizards))
