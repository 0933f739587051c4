"""A moment between duels, as plain data: some facts to read, and offers of which the player takes one."""

from collections.abc import Iterable
from dataclasses import dataclass

from wizard_duel.campaign.facts import Earning, Fact
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.puzzles.puzzle import Puzzle


@dataclass(frozen=True)
class Offer:
    action: str
    """The name of its `OfferKind`."""
    goods: tuple[Good, ...] = ()
    """One for `take`. For an event's `option`, all that comes of it if it goes well."""
    price: int = 0
    option: int = 0
    """Which of its event's choices it is. For a `region`, which act."""
    otherwise: tuple[Good, ...] = ()
    """What comes of an option that goes badly."""
    further: tuple[tuple[Good, ...], ...] = ()
    """What comes of each of an option's later results: its harder puzzles, or its other outcomes."""
    result: int = 0
    """Which of the option's results `goods` is."""
    region: str = ""
    """The id of the region that it leads to. It is empty for the act's own."""

    @property
    def at_stake(self) -> tuple[Good, ...]:
        return tuple(good for goods in (self.goods, self.otherwise, *self.further) for good in goods)


@dataclass(frozen=True)
class Scene:
    kind: str
    """`story`, `door`, `reward`, `puzzle`, or the kind of the stop that opened it."""
    offers: tuple[Offer, ...]
    notes: tuple[Fact, ...] = ()
    earnings: tuple[Earning, ...] = ()
    event: str = ""
    """The id of the event that it is part of."""
    puzzle: Puzzle | None = None
    rerolls: int = 0
    takes_all: bool = False
    """Taking one offer leaves the others, as in a shop."""
    menu: Offer | None = None
    """The offer that opened the present ones, such as a choice of relics to upgrade."""
    behind_menu: tuple[Offer, ...] = ()
    """The offers that come back when the menu closes."""
    page: str = ""
    """Which of its event's pages it is part of. Empty for the first."""
    next_page: str = ""
    """The page of its event that opens when it closes."""
    dare_prize: tuple[Good, ...] = ()
    """Given when it closes."""


def takes(goods: Iterable[Good]) -> tuple[Offer, ...]:
    return tuple(Offer("take", (good,)) for good in goods)
