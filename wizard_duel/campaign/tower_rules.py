"""Fires the rules that act at a moment between duels, and takes away the relics that are used up."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from random import Random

from wizard_duel.campaign.facts import Fact, fact
from wizard_duel.campaign.goods.good import Good, given, lack_of_room
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.party import HeldRule, Party
from wizard_duel.campaign.run_counters import rule_tally
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.belongings import Relic
from wizard_duel.engine.bound_traits import tally_name
from wizard_duel.engine.fields import MAX_AMOUNT

_NEIGHBOURS = {"left": -1, "self": 0, "right": 1}


def fired(tower: Tower, party: Party, moment: str, floor: int) -> tuple[Party, list[Fact]]:
    """The party after this moment's rules, and what happened. A rule that does nothing keeps its use."""
    log = []
    for held in party.tower_rules(tower):
        used = party.pack.counters.get(held.tally, 0)
        if held.rule.at != moment or used == held.rule.uses:
            continue
        start, luck = party, tower.luck("rule", floor, held.tally, used)
        for good in _goods(tower, party, held, luck):
            before = party
            party = party if lack_of_room(tower, party, good) else given(tower, party, good)
            if party != before:
                gain = party.hero.health - before.hero.health
                log.append(fact("rule_gave", name=held.name, hero_gain=gain, **asdict(good)))
        party = _with_counters_raised(party, held)
        if party != start:
            counters = party.pack.counters | {held.tally: used + 1}
            party = replace(party, pack=replace(party.pack, counters=counters))
    for relic in party.pack.relics:
        if relic.spec.used_up and not uses_left(party, relic):
            party = party.without_relic(party.relic_ids.index(relic.id))
            log.append(fact("used_up", name=relic.spec.name))
    return party, log


def _goods(tower: Tower, party: Party, held: HeldRule, luck: Random) -> Iterator[Good]:
    effects = held.rule.effects
    amounts = {"gold": effects.gold, "full_health": effects.full_health, "health": effects.health_percent}
    yield from (Good(kind, amount=amount) for kind, amount in amounts.items() if amount)
    if effects.potions:
        yield from GoodsPicker(tower, party, luck).potions(effects.potions)
    if effects.upgrade:
        place = party.relic_ids.index(held.relic) + _NEIGHBOURS[effects.upgrade]
        if place in range(len(party.pack.relics)):
            yield Good("upgrade", party.relic_ids[place])


def _with_counters_raised(party: Party, held: HeldRule) -> Party:
    def counted(relic: Relic) -> Relic:
        counters = dict(relic.counters)
        for name, amount in (held.rule.effects.gain or {}).items():
            counters[name] = min(max(counters.get(name, 0) + amount, 0), MAX_AMOUNT)
        return replace(relic, counters=counters)

    relics = tuple(counted(each) if each.id == held.relic else each for each in party.pack.relics)
    return replace(party, pack=replace(party.pack, relics=relics))


def uses_left(party: Party, relic: Relic) -> int:
    """Of all the uses that it has for a whole run."""
    in_duels = sum(
        max(trait.uses - relic.counters.get(tally_name(at), 0) // trait.every, 0)
        for at, trait in enumerate(relic.spec.traits)
        if trait.uses and trait.lasts == "run"
    )
    return in_duels + sum(
        rule.uses - party.pack.counters.get(rule_tally("relic", relic.id, at), 0)
        for at, rule in enumerate(relic.spec.between_duels)
        if rule.uses
    )
