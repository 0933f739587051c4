"""A stand-in that weighs each road and each good by what it would do for this party. It knows no ids."""

from functools import cache
from math import log
from random import Random

from wizard_duel.campaign.goods.good import Good, given, lack_of_room, selling_price
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.simulation.party_strength import GOLD, PartyStrength, RelicTrials
from wizard_duel.campaign.simulation.pickers import Preference, RandomPicker
from wizard_duel.campaign.stops.event import choice_of
from wizard_duel.campaign.stops.stop import Stop

SOLVES = 0.75
"""The share of puzzles that a stand-in solves."""

# Like a party's strength, these are logarithms: 0.1 is worth about a tenth more damage.
_POTION, _PICK, _ALLY = 0.05, 0.1, 0.55
_HEALTH = 0.8
# Health that is missing comes back in part, so it counts for this share.
_MISSING_HEALTH = 0.3
_PRIZES = {
    "": 0.0,
    "gold": 0.05,
    "potion": 0.04,
    "training": 0.07,
    "engraving": 0.08,
    "relic": 0.12,
    "ally": 0.12,
}
_PRIZE_A_DANGER, _COST_A_DANGER = 0.06, 0.045
# A few sample banks can overrate a relic, so it must be clearly better than one that it pushes out.
_DOUBT = 0.1
_EVENT, _SHOPPING, _PATIENCE = 0.1, 0.7, 0.75
_GOLD_TO_REROLL = 100
# Gold is worth little beyond what the next shop can use.
_SAVINGS, _SPARE_GOLD = 40, 0.25


class CarefulPicker(RandomPicker):
    def __init__(
        self, luck: Random, prefer: Preference | None, party_strength: PartyStrength, trials: RelicTrials
    ) -> None:
        super().__init__(luck, prefer)
        self._party_strength, self._trials = party_strength, trials
        self._strengths: dict[object, float] = {}
        self._gains: dict[object, float] = {}
        self._spares: dict[tuple[str, ...], int] = {}

    def take_a_road(self, run: Run) -> None:
        stops = run.climb.stops

        @cache
        def worth_onward(stop: Stop) -> float:
            ahead = max((worth_onward(stops[each]) for each in stop.leads_to), default=0.0)
            return _worth_of_stop(run, stop) + _PATIENCE * ahead

        onward = run.climb.onward
        run.choose(run.choices()[onward.index(max(onward, key=worth_onward))])

    def take_an_offer(self, run: Run, scene: Scene) -> None:
        offers = self._candidates(run, scene)
        prizes = [offer for offer in offers if offer.action == "take" and scene.kind != "shop"]
        offers = (self._prefer and self._wanted(run, prizes)) or offers
        offer = max(offers, key=lambda each: self._worth(run, scene, each)) if len(offers) > 1 else offers[0]
        if offer.action == "leave" and run.party.pack.gold >= _GOLD_TO_REROLL:
            offer = next((each for each in offers if each.action == "reroll"), offer)
        self._take(run, scene, offer)

    def _worth(self, run: Run, scene: Scene, offer: Offer) -> float:
        if offer.action == "reroll":
            return float("-inf")
        party, chance = run.party.with_gold(-offer.price), 1.0
        if offer.action == "option":
            choice = choice_of(run.tower, scene, offer)
            chance = SOLVES if choice.puzzle else choice.chance
        outcomes = ((chance, offer.goods), (1 - chance, offer.otherwise))
        return sum(odds * self._worth_with(run, party, goods) for odds, goods in outcomes if odds)

    def _worth_with(self, run: Run, party: Party, goods: tuple[Good, ...]) -> float:
        tower, gained = run.tower, 0.0
        for good in goods:
            before = party
            while good.kind != "potion" and party.pack.relics and lack_of_room(tower, party, good):
                spare = self._spare_relic(party)
                party = party.with_gold(selling_price(tower, Good("relic", party.relic_ids[spare])))
                party = party.without_relic(spare)
            party = given(tower, party, good)
            gained += self._gain(run.floor, good, before, party)
        hero, pack = party.hero, party.pack
        health = hero.health + _MISSING_HEALTH * (hero.max_health - hero.health)
        shops_ahead = run.climb.act + 1 < len(tower.acts) or any(
            run.climb.stops[each].kind == "shop" for each in run.climb.reachable
        )
        savings = min(pack.gold, _SAVINGS * shops_ahead)
        return (
            gained
            + _HEALTH * log(health)
            + GOLD * (savings + (pack.gold - savings) * _SPARE_GOLD)
            + _POTION * min(len(pack.potions), tower.campaign.potion_slots)
            + _ALLY * len(party.allies)
            + _PICK * sum(good.kind == "pick" for good in goods)
        )

    def _gain(self, floor: int, good: Good, before: Party, after: Party) -> float:
        """Found once a floor, unless the good would push out another relic than it did."""
        if after.pack.relics == before.pack.relics and good.kind not in ("training", "engraving"):
            return 0.0
        key = floor, good, frozenset(before.relic_ids).difference(after.relic_ids)
        if key not in self._gains:
            self._gains[key] = self._strength(after) - self._strength(before) - _DOUBT * len(key[-1])
        return self._gains[key]

    def _strength(self, party: Party) -> float:
        wizard, relics = party.hero.wizard, party.pack.relics
        build = (
            tuple((relic.id, *relic.counters.values()) for relic in relics),
            (wizard.bank_size, *wizard.letter_weights.items(), *wizard.engravings.items()),
        )
        if build not in self._strengths:
            unseen = sum(map(self._trials.unseen_worth, relics))
            self._strengths[build] = self._party_strength.previewed(party) + unseen
        return self._strengths[build]

    def _spare_relic(self, party: Party) -> int:
        """The place of the relic that the party would miss least."""
        held = tuple(party.relic_ids)
        if held not in self._spares:
            self._spares[held] = max(range(len(held)), key=lambda at: self._strength(party.without_relic(at)))
        return self._spares[held]


def _worth_of_stop(run: Run, stop: Stop) -> float:
    hero = run.party.hero
    missing = 1 - hero.health / hero.max_health
    if stop.rules.heals:
        return _PRIZES["training"] + missing**2
    if stop.kind == "shop":
        return GOLD * run.party.pack.gold * _SHOPPING
    if stop.rules.enter:
        return _EVENT
    return _PRIZES[stop.prize] + stop.danger * (_PRIZE_A_DANGER - _COST_A_DANGER / max(1 - missing, 0.1) ** 2)
