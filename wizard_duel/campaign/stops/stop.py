"""A place on an act's map, and what defines each kind of place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple

from wizard_duel.campaign.facts import one_of
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scene import Scene
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.campaign_rules import Prize
from wizard_duel.messages import Message

STOP_KINDS: dict[str, "StopKind"] = {}
StopKindName = Annotated[str, one_of(STOP_KINDS)]
StopPrize = Literal["", Prize, "ally"]
LANES = 4


@dataclass(frozen=True)
class Stop:
    id: int
    """Its place among the act's stops, which are in the order of their floors."""
    floor: int
    lane: float
    kind: StopKindName
    leads_to: tuple[int, ...] = ()
    size: int = 0
    """How many monsters a fight has."""
    prize: StopPrize = ""
    foes: tuple[str, ...] = ()
    """Their ids. A boss is known from the start, and the others once the stop is next."""
    encounter: str = ""
    """The id of the act's encounter that the foes make up, if any."""
    lesson: str = ""
    """In the guided first climb, the id of its floor's lesson."""

    @property
    def rules(self) -> "StopKind":
        return STOP_KINDS[self.kind]

    @property
    def danger(self) -> int:
        """0 where there is no duel, and 4 for a boss."""
        return self.rules.danger or self.size


class StopContext(NamedTuple):
    """All that a stop's scenes are made from."""

    tower: Tower
    party: Party
    act: int
    stop: Stop
    events_met: Sequence[str] = ()
    remembered: Mapping[str, int] = MappingProxyType({})


@dataclass(frozen=True)
class Placement:
    """Where the map may put a stop."""

    not_before: float = 0
    """The share of the act's floors before the first one, so that kinds of stop are introduced in turn."""
    starts_act: bool = False
    """It may be on an act's first floor."""
    before_boss: bool = False
    """The floor below a boss holds only such stops, and the floor below that holds none."""
    size: int = 0
    """How many of the act's ordinary monsters it uses. Only a stop that uses some may follow one like it."""
    elites: int = 0
    odds: float = 0
    """Used if the content's `campaign.stops` does not name it."""
    possible: Callable[[Tower], bool] = lambda _: True


@dataclass(frozen=True)
class StopKind:
    name: str
    """As saves and the API give it. A picture of this name in assets/tower/emblems replaces `symbol`."""
    label: Message
    symbol: str
    colour: str
    """The name of one of the theme's colours."""
    description: Message | None = None
    placements: dict[str, Placement] = field(default_factory=dict)
    """By their keys in the content's `campaign.stops`."""
    enter: Callable[[StopContext], Scene] | None = None
    """Makes the scene that entering opens. Without it, entering starts a duel with the stop's foes."""
    refresh: Callable[[StopContext, Scene], Scene] | None = None
    """Brings its scene up to date after the party has changed."""
    title: Callable[[Tower], str] | None = None
    """Of its scene. Without it, the title is `label`."""
    backdrop: str = ""
    """Of its scene. Without one, it is the act's."""
    danger: int = 0
    """Without one, a duel's danger is its number of monsters."""
    prize: StopPrize = ""
    """Without one, a duel's prize is drawn by the odds for its danger."""
    heals: bool = False
    tips: tuple[Message, ...] = ()
    """In a guided run, for the first visit, the second and so on."""
    prize_tips: tuple[Message, ...] = ()
    """The same, for the prize after each."""
