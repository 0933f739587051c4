"""The simulated player's choices between duels, and a picker that makes them at random."""

from dataclasses import replace
from random import Random
from typing import Literal

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.goods.good import lack_of_room
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.offers import refusal
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import AiSpec

Preference = Literal["relic", "training", "ally"]


class RandomPicker:
    """Chooses at random, but rests when any of its wizards is below half health."""

    def __init__(self, luck: Random, prefer: Preference | None = None) -> None:
        """`prefer` is a kind of prize to take when it can. A relic comes next."""
        self._luck, self._prefer = luck, prefer

    def move(self, run: Run, duel: Duel, stand_in: AiSpec) -> Move:
        return choose_move(duel, stand_in)

    def take_a_road(self, run: Run) -> None:
        rests = [at for at, stop in enumerate(run.climb.onward) if stop.rules.heals and run.party.badly_hurt]
        run.choose(run.choices()[self._luck.choice(rests or range(len(run.climb.onward)))])

    def take_an_offer(self, run: Run, scene: Scene) -> None:
        offers = self._candidates(run, scene)
        prizes = [offer for offer in offers if offer.action == "take" and scene.kind != "shop"]
        offer = self._luck.choice(self._wanted(run, prizes) or prizes or offers)
        self._take(run, scene, offer)

    def _take(self, run: Run, scene: Scene, offer: Offer) -> None:
        """Sells what it must to make room. A sale can change prices, and then it may take nothing yet."""
        while offer.action == "take" and lack_of_room(run.tower, run.party, offer.goods[0]):
            if offer.goods[0].kind == "potion":
                run.sell_potion(0)
            else:
                run.sell_relic(self._spare_relic(run, run.party))
        if not (choice := run.offered()[scene.offers.index(offer)]).refusal:
            run.choose(choice)

    def _spare_relic(self, run: Run, party: Party) -> int:
        return self._luck.choice(sellable_places(party))

    def _candidates(self, run: Run, scene: Scene) -> list[Offer]:
        """Those that can be taken, perhaps after selling something."""
        party = run.party
        return [
            offer
            for offer in scene.offers
            if not refusal(run.tower, party, offer)
            or (offer.action == "take" and offer.price <= party.pack.gold and self._can_make_room(run, offer))
        ]

    def _can_make_room(self, run: Run, offer: Offer) -> bool:
        party = replace(run.party, pack=replace(run.party.pack, potions=()))
        for place in reversed(sellable_places(party)):
            party = party.without_relic(place)
        return not lack_of_room(run.tower, party, offer.goods[0])

    def _wanted(self, run: Run, prizes: list[Offer]) -> list[Offer]:
        kinds = ["rest"] * run.party.badly_hurt + [self._prefer, "relic"] * bool(self._prefer)
        by_kind = ([offer for offer in prizes if offer.goods[0].kind == kind] for kind in kinds)
        return next(filter(None, by_kind), [])


def sellable_places(party: Party) -> list[int]:
    return [place for place, relic in enumerate(party.pack.relics) if relic.spec.sellable]
