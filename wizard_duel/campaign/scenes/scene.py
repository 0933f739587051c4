"""A moment between duels, as plain data: some text, and offers of which the player takes one."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.goods.good import Good, lack_of_room, missing
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.puzzles.puzzle import Puzzle
from wizard_duel.campaign.tower import Tower

SceneKind = Literal["story", "reward", "shop", "rest", "event", "puzzle"]


@dataclass(frozen=True)
class Offer:
    action: Literal["take", "leave", "reroll", "option"]
    goods: tuple[Good, ...] = ()
    """One for `take`. For an event's `option`, all that comes of it if it goes well."""
    price: int = 0
    label: str = ""
    option: int = 0
    """Which of its event's choices it is."""
    otherwise: tuple[Good, ...] = ()
    """What comes of an option that goes badly."""


@dataclass(frozen=True)
class Scene:
    kind: SceneKind
    title: str
    text: str
    offers: tuple[Offer, ...]
    earnings: tuple[Earning, ...] = ()
    event: str = ""
    """The id of the event that it is part of."""
    puzzle: Puzzle | None = None
    rerolls: int = 0
    takes_all: bool = False
    """Taking one offer leaves the others, as in a shop."""


def leave(label: str, *goods: Good) -> Offer:
    return Offer("leave", goods, label=label)


def takes(goods: list[Good]) -> tuple[Offer, ...]:
    return tuple(Offer("take", (good,)) for good in goods)


def refusal(tower: Tower, party: Party, offer: Offer) -> str:
    """Why the party can't take the offer as it stands, if it can't."""
    if offer.price > party.pack.gold:
        return f"That costs {offer.price} gold, and you have {party.pack.gold}."
    if offer.action == "option" and missing(party, offer.goods + offer.otherwise):
        return "You no longer have what that asks for."
    return lack_of_room(tower, party, offer.goods[0]) if offer.action == "take" else ""
