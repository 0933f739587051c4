"""Gives goods to the party, and makes the scene that reports them."""

from collections.abc import Iterable
from dataclasses import asdict

from wizard_duel.campaign.facts import Fact, fact
from wizard_duel.campaign.goods.good import Good, given, lack_of_room
from wizard_duel.campaign.goods.results import goods_to_pick
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.stops.offers import OfferResult
from wizard_duel.campaign.stops.stop import StopContext


def receive(
    here: StopContext, goods: Iterable[Good], notes: Iterable[Fact] = (), event: str = ""
) -> OfferResult:
    """Goods for which there is no room stay on offer, so that the player can make some."""
    tower, party, stop = here.tower, here.party, here.stop
    notes, waiting, picks = list(notes), list[Good](), list[Good]()
    for good in goods:
        if good.kind == "pick":
            picks = goods_to_pick(tower, party, good.id, tower.luck("pick", stop.floor, stop.id))
        elif lack_of_room(tower, party, good):
            waiting.append(good)
        else:
            before, party = party, given(tower, party, good)
            notes.append(fact("received", hero_gain=party.hero.health - before.hero.health, **asdict(good)))
    way_out = Offer("decline" if picks else "leave_behind" if waiting else "go_on")
    offers = (*takes(dict.fromkeys(picks + waiting)), way_out)
    return OfferResult(
        party, Scene("reward", offers, tuple(notes), event=event, takes_all=not picks), tuple(notes)
    )
