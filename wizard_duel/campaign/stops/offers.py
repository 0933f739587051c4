"""What each kind of offer must be able to do, and the kinds that any scene may have: taking and leaving."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import NamedTuple

from wizard_duel.campaign.facts import Fact, fact
from wizard_duel.campaign.goods.good import Good, GoodCard, card_of, given, lack_of_room, mention
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Offer, Scene
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import Message, tr


class OfferResult(NamedTuple):
    party: Party
    scene: Scene | None
    """None if the party leaves the stop."""
    log: tuple[Fact, ...] = ()
    remembered: dict[str, int] | None = None
    """The counters that events keep, if they have changed."""
    foes: tuple[str, ...] = ()
    """If there are any, the party fights them now, and a win gives the first offer of `scene`."""
    region: str | None = None
    """The id of the region that the party enters, if it chose one."""


class OfferKind:
    """By default, it gives its goods and leaves the stop."""

    def __init__(self, label: Message | None = None) -> None:
        self._label = label

    def choice_kind(self, offer: Offer) -> str:
        return "leave"

    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        return self._label() if self._label else ""

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        return GoodCard(
            "leave", "leave", self.label(tower, party, scene, offer), mentions(tower, party, offer.goods)
        )

    def obstacle(self, tower: Tower, party: Party, offer: Offer) -> str:
        """Why the party can't take it now, other than its price."""
        return ""

    def menu(self, tower: Tower, party: Party, offer: Offer) -> tuple[Offer, ...]:
        """The offers that it opens a choice among, if it does."""
        return ()

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        """Its price has been paid."""
        party, log = here.party, []
        for good in offer.goods:
            party = given(here.tower, party, good)
            if good.rules.name(here.tower, good):
                log.append(fact("bought" if offer.price else "chose", price=offer.price, **asdict(good)))
        return OfferResult(party, None, tuple(log))


class TakeOffer(OfferKind):
    def choice_kind(self, offer: Offer) -> str:
        return offer.goods[0].kind

    def label(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> str:
        good = offer.goods[0]
        return good.rules.name(tower, good) or card_of(tower, party, good).text

    def card(self, tower: Tower, party: Party, scene: Scene, offer: Offer) -> GoodCard:
        return card_of(tower, party, offer.goods[0])

    def obstacle(self, tower: Tower, party: Party, offer: Offer) -> str:
        return lack_of_room(tower, party, offer.goods[0])

    def accept(self, here: StopContext, scene: Scene, offer: Offer) -> OfferResult:
        taken, left = super().accept(here, scene, offer), list(scene.offers)
        left.remove(offer)
        return taken._replace(scene=replace(scene, offers=tuple(left))) if scene.takes_all else taken


OFFER_KINDS: dict[str, OfferKind] = {
    "take": TakeOffer(),
    "climb": OfferKind(Message("Climb")),
    "decline": OfferKind(Message("Take nothing")),
    "go_on": OfferKind(Message("Go on")),
    "leave": OfferKind(Message("Leave")),
    "leave_behind": OfferKind(Message("Leave it behind")),
    "walk_on": OfferKind(Message("Walk on")),
}
"""A stop's module adds the kinds that only its own scenes have."""


def refusal(tower: Tower, party: Party, offer: Offer) -> str:
    """Why the party can't take the offer now, if it can't."""
    if offer.price > party.pack.gold:
        return tr("That costs {price} gold, and you have {gold}.", price=offer.price, gold=party.pack.gold)
    return OFFER_KINDS[offer.action].obstacle(tower, party, offer)


def mentions(tower: Tower, party: Party, goods: Iterable[Good]) -> str:
    """Plain changes share a line, and each named thing has its own."""
    goods, plain, named = list(goods), list[str](), list[str]()
    freed = {good.rules.frees for good in goods}
    for good in goods:
        line = mention(tower, party, good)
        if good.kind not in freed and lack_of_room(tower, party, good):
            line += " " + tr("You would have to make room.")
        (named if good.rules.name(tower, good) else plain).append(line)
    return "\n".join(filter(None, [" ".join(plain), *named]))
