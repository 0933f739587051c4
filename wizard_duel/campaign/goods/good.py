"""One thing gained or lost, and what each kind of good must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from wizard_duel.campaign.facts import one_of
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.fields import Spec
from wizard_duel.messages import tr

GOOD_KINDS: dict[str, "GoodKind"] = {}


@dataclass(frozen=True)
class Good:
    kind: Annotated[str, one_of(GOOD_KINDS)]
    id: str = ""
    """For `pick`, the kind of goods to pick among."""
    amount: int = 0
    """Of gold, of full health, or of health as a percentage. For a relic, its upgrades."""
    letter: str = ""
    """An engraving's."""

    @property
    def rules(self) -> "GoodKind":
        return GOOD_KINDS[self.kind]


@dataclass(frozen=True)
class GoodCard:
    """Its picture is the first that it has of `sprites`, `picture`, a tile of `letter`, and `symbol`."""

    kind: str
    id: str
    title: str
    text: str
    label: str = ""
    """A small heading, such as "Rare relic"."""
    flavour: str = ""
    symbol: str = ""
    picture: str = ""
    sprites: tuple[str, ...] = ()
    color: str = ""
    letter: str = ""
    letter_type: str = ""
    value: int = 0
    variety: str = ""
    """A relic's rarity, or for an event's option, `puzzle` or `gamble`."""
    level: int = 0
    """A relic's upgrades."""


class GoodKind(ABC):
    frees = ""
    """The kind of good for which this one makes room, by taking one away."""

    @abstractmethod
    def give(self, tower: Tower, party: Party, good: Good) -> Party:
        """The party with the good, whether or not there is room for it."""

    @abstractmethod
    def card(self, tower: Tower, party: Party, good: Good) -> GoodCard: ...

    def name(self, tower: Tower, good: Good) -> str:
        """Empty for a plain change, such as some gold."""
        return ""

    def specs(self, tower: Tower, good: Good) -> Sequence[Spec]:
        """The rules that its card describes."""
        return ()

    def receipt(self, tower: Tower, party: Party, good: Good, hero_gain: int) -> str:
        """What the player reads once an event has given it. `hero_gain` is the health that it brought."""
        return mention(tower, party, good)

    def lack_of_room(self, tower: Tower, party: Party) -> str:
        """Why the party has no room for one now. Empty if it has room."""
        return ""

    def is_missing(self, party: Party, good: Good) -> bool:
        """Whether it would take something that the party no longer has."""
        return False

    def price(self, tower: Tower, good: Good) -> int:
        """In a shop, before any ascension."""
        return 0


def given(tower: Tower, party: Party, good: Good) -> Party:
    return good.rules.give(tower, party, good)


def card_of(tower: Tower, party: Party, good: Good) -> GoodCard:
    return good.rules.card(tower, party, good)


def lack_of_room(tower: Tower, party: Party, good: Good) -> str:
    return good.rules.lack_of_room(tower, party)


def usual_price(tower: Tower, good: Good) -> int:
    return good.rules.price(tower, good)


def selling_price(tower: Tower, good: Good) -> int:
    return usual_price(tower, good) * tower.campaign.shop.selling_percent // 100


def mention(tower: Tower, party: Party, good: Good) -> str:
    """The good as one line of a list."""
    card = card_of(tower, party, good)
    if not card.title:
        return card.text
    if not card.label:
        return tr("{name} – {meaning}", name=card.title, meaning=card.text)
    return tr("{name} ({kind}) – {rules}", name=card.title, kind=card.label, rules=card.text)
