"""Chooses each road and good by what it would do for this party, from its rules and never its id."""

from collections import Counter
from dataclasses import replace
from functools import cache
from heapq import nlargest
from math import log
from random import Random

from wizard_duel.campaign.goods.good import Good, given, lack_of_room, selling_price
from wizard_duel.campaign.goods.items import held_goods
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.simulation.duel_player import DuelPlayer
from wizard_duel.campaign.simulation.party_strength import GOLD, PartyStrength, reads_gold, reads_its_place
from wizard_duel.campaign.simulation.pickers import Preference, RandomPicker, sellable_places
from wizard_duel.campaign.simulation.relic_trials import RelicTrials
from wizard_duel.campaign.stops.event_options import choice_of, possible_outcomes
from wizard_duel.campaign.stops.offers import OFFER_KINDS, refusal
from wizard_duel.campaign.stops.opening import opening_of
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import AiSpec

SOLVES = {
    "basic": (0.85, 0.45, 0.05, 0.02, 0),
    "everyday": (0.95, 0.75, 0.25, 0.1, 0.03),
    "common": (1, 0.92, 0.7, 0.5, 0.3),
}
"""The share of puzzles that a stand-in is taken to solve, by its vocabulary and their hardness."""

# Like a party's strength, these are logarithms: 0.1 is worth about a tenth more damage.
_POTION, _HEALTH = 0.05, 0.8
# What a slot will be worth to later relics, while there are enough duels left to find them.
_SLOT, _DUELS_TO_FILL_A_SLOT = 0.3, 8
# Lost health is partly recovered after each duel, so only this share of it counts.
_MISSING_HEALTH = 0.3
_PRIZES = {"gold": 0.06, "potion": 0.04, "training": 0.08, "engraving": 0.08, "relic": 0.25, "ally": 0.08}
_PRIZE_A_DANGER, _COST_A_DANGER, _DANGER_OF_AN_EVENT = 0.06, 0.045, 2
# A few sample banks can overrate a relic, so it must be clearly better than the one that it replaces.
_DOUBT = 0.08
_EVENT, _SHOPPING, _PATIENCE = 0.1, 0.9, 0.75
_GOLD_AFTER_A_REROLL = 60
# Gold is worth little beyond what the next shop can use.
_SAVINGS, _SPARE_GOLD = 60, 0.4
_LETTERS_WEIGHED = 1
_DUELS_A_FLOOR = 0.65
# The outlook is renewed only every few floors, so that strengths can be reused.
_FLOORS_AN_OUTLOOK = 6


class CarefulPicker(RandomPicker):
    def __init__(
        self, luck: Random, prefer: Preference | None, player: DuelPlayer, trials: RelicTrials
    ) -> None:
        super().__init__(luck, prefer)
        self._player, self._party_strength = player, PartyStrength(trials)
        self._arranged: list[str] = []
        self._gains: dict[object, float] = {}
        self._spares: dict[object, int] = {}

    def move(self, run: Run, duel: Duel, stand_in: AiSpec) -> Move:
        return self._player.choose(duel, _duels_left(run))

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
        if scene.menu:
            offers = self._menu_of(run, scene.menu) or offers
        prizes = [offer for offer in offers if offer.action == "take" and scene.kind != "shop"]
        offers = (self._prefer and self._wanted(run, prizes)) or offers
        # Ties, such as between two regions, are broken at random.
        self._luck.shuffle(offers)
        offer = max(offers, key=lambda each: self._worth(run, scene, each)) if len(offers) > 1 else offers[0]
        if offer.action == "leave":
            spare = run.party.pack.gold - _GOLD_AFTER_A_REROLL
            offer = next((each for each in offers if each.action == "reroll" and each.price <= spare), offer)
        self._take(run, scene, offer)
        if run.party.relic_ids != self._arranged and run.phase != "shop" and not (run.duel or run.over):
            self._arrange(run)

    def _arrange(self, run: Run) -> None:
        for key in [relic.id for relic in run.party.pack.relics if reads_its_place(relic.spec)]:
            place = run.party.relic_ids.index(key)
            run.move_relic(place, self._best_place(run, run.party, place))
        self._arranged = run.party.relic_ids

    def _best_place(self, run: Run, party: Party, place: int) -> int:
        places = sorted(range(len(party.pack.relics)), key=lambda to: to != place)
        return max(places, key=lambda to: self._strength(run, party.with_relic_moved(place, to)))

    def _worth(self, run: Run, scene: Scene, offer: Offer) -> float:
        if offer.action == "reroll":
            return float("-inf")
        if inner := self._menu_of(run, offer):
            return max(self._worth(run, scene, each) for each in inner)
        outcomes, fight = [(1.0, offer.goods)], 0.0
        if offer.action in ("option", "harder_puzzle"):
            outcomes = possible_outcomes(run.tower, scene, offer, SOLVES[self._player.ai.vocabulary])
            if choice_of(run.tower, scene, offer).fight:
                fight = _worth_of_danger(run.party, _DANGER_OF_AN_EVENT)
        elif offer.action == "opening":
            chance = opening_of(run.tower, offer).chance
            outcomes = [(chance, offer.goods), (1 - chance, offer.otherwise)]
        return fight + sum(
            odds * self._worth_with(run, goods, offer.price) for odds, goods in outcomes if odds
        )

    def _menu_of(self, run: Run, offer: Offer) -> list[Offer]:
        """What is worth weighing in the menu that the offer opens. Of letters, only the party's commonest."""
        tower, party = run.tower, run.party
        inner = [
            each
            for each in OFFER_KINDS[offer.action].menu(tower, party, offer)
            if not refusal(tower, party, each)
        ]
        uses = Counter("".join(party.pack.history)) if inner else Counter()
        by_letter = (each for each in inner if each.goods[0].letter)
        favourites = nlargest(_LETTERS_WEIGHED, by_letter, key=lambda each: uses[each.goods[0].letter])
        return favourites or inner

    def _worth_with(self, run: Run, goods: tuple[Good, ...], price: int) -> float:
        """The worth of a copy of the party that has bought the goods, less the strength that it has now."""
        tower, party, sold = run.tower, run.party.with_gold(-price), 0
        for good in goods:
            while good.kind != "potion" and sellable_places(party) and lack_of_room(tower, party, good):
                spare = self._spare_relic(run, party)
                party = party.with_gold(selling_price(tower, held_goods(party, "relic")[spare]))
                party, sold = party.without_relic(spare), sold + 1
            party = given(tower, party, good)
        picks = sum(_PRIZES.get(good.id, 0) for good in goods if good.kind == "pick")
        return self._gain(run, party, goods, price) + _worth_of_means(run, party) + picks - _DOUBT * sold

    def _gain(self, run: Run, party: Party, goods: tuple[Good, ...], price: int) -> float:
        """The strength gained. It is cached for each outlook, and a change of relics for each row too."""
        now = run.party
        wizard = replace(
            party.hero.wizard, health=now.hero.max_health, letter_odds=now.hero.wizard.letter_odds
        )
        if party.pack.relics == now.pack.relics and wizard == now.hero.wizard and not reads_gold(party):
            return 0.0
        row = now.relic_ids if party.relic_ids != now.relic_ids else ()
        key = _outlook_floor(run), goods, price, *row
        if key not in self._gains:
            after = self._strength(run, self._with_new_relic_placed(run, party))
            self._gains[key] = after - self._strength(run, now)
        return self._gains[key]

    def _with_new_relic_placed(self, run: Run, party: Party) -> Party:
        for place, relic in enumerate(party.pack.relics):
            if relic.id not in run.party.relic_ids and reads_its_place(relic.spec):
                return party.with_relic_moved(place, self._best_place(run, party, place))
        return party

    def _strength(self, run: Run, party: Party) -> float:
        hero = replace(party.hero, wizard=party.with_tiles_grown(run.tower, party.hero.wizard))
        return self._party_strength.of(
            party.with_hero(hero), _duels_left(run), _outlook_floor(run) / run.tower.floors
        )

    def _spare_relic(self, run: Run, party: Party) -> int:
        """The place of the relic that is worth least to the party."""
        key = *party.relic_ids, run.climb.act
        if key not in self._spares:
            places = sellable_places(party)
            self._spares[key] = max(places, key=lambda at: self._strength(run, party.without_relic(at)))
        return self._spares[key]


def _outlook_floor(run: Run) -> int:
    return run.floor - run.floor % _FLOORS_AN_OUTLOOK


def _duels_left(run: Run) -> float:
    return max(run.tower.floors - _outlook_floor(run) - _FLOORS_AN_OUTLOOK / 2, 0) * _DUELS_A_FLOOR


def _worth_of_means(run: Run, party: Party) -> float:
    """The worth of all that a party has, apart from the strength of its hero's words."""
    campaign, hero, pack, allies = run.tower.campaign, party.hero, party.pack, len(party.allies)
    shops_ahead = (
        run.climb.act + 1 < len(run.tower.acts)
        or (campaign.shop.before_final_boss and run.floor < run.tower.floors - 1)
        or any(run.climb.stops[each].kind == "shop" for each in run.climb.reachable)
    )
    savings = min(pack.gold, _SAVINGS)
    tougher_enemies = (1 + allies * campaign.enemy_health_per_ally / 100) * (
        1 + allies * campaign.enemy_damage_per_ally / 100
    )
    return (
        _HEALTH * log(hero.health + _MISSING_HEALTH * (hero.max_health - hero.health))
        + GOLD * (savings + (pack.gold - savings) * _SPARE_GOLD) * shops_ahead
        + _POTION * min(len(pack.potions), party.potion_slots(run.tower))
        + _SLOT * party.relic_slots(run.tower) * min(_duels_left(run) / _DUELS_TO_FILL_A_SLOT, 1)
        # An ally hits for less than the hero, but also shatters, breaks guards and takes blows.
        + log((1 + allies) / tougher_enemies)
    )


def _worth_of_stop(run: Run, stop: Stop) -> float:
    hero = run.party.hero
    missing = 1 - hero.health / hero.max_health
    if stop.rules.heals:
        return _PRIZES["training"] + missing**2
    if stop.kind == "shop":
        return GOLD * run.party.pack.gold * _SHOPPING
    if stop.rules.enter:
        return _EVENT
    return _PRIZES.get(stop.prize, 0) + _worth_of_danger(run.party, stop.danger)


def _worth_of_danger(party: Party, danger: int) -> float:
    """A duel's gold and growth, less its risk."""
    health = max(party.hero.health / party.hero.max_health, 0.1)
    return danger * (_PRIZE_A_DANGER - _COST_A_DANGER / health**2)
