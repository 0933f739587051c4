"""The JSON messages between a guest's page and the host, on the WebSocket at `socket` beside the page.

The host answers `hello` with `welcome`, and with `seated` too if it has a token. It answers `create` and
`join` with `seated`, `command` with `view`, `leave` with `unseated` and `ping` with `pong`. Any request may
be `refused`. A seated guest is also sent `room`, `duel` and `view` whenever those change.

Every move changes a view's `stamp`. A page keeps its commands until then, and after reconnecting sends those
that the host has not counted, so none is lost or obeyed twice.

A picture is an address relative to the page. Text is finished, in the guest's language.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from wizard_duel.engine.events import Event
from wizard_duel.engine.levels import DEFAULT_LEVEL, PlayerLevel
from wizard_duel.hosting.records import SideSize
from wizard_duel.seat.commands import SeatCommand
from wizard_duel.seat.summary import DuelSummary
from wizard_duel.seat.view import MeaningView, TableView, TurnView
from wizard_duel.text.glossary import Term

# From the page.


@dataclass(frozen=True)
class HelloRequest:
    """The first message. Send it again to change the language."""

    languages: tuple[str, ...] = ()
    """The browser's, best first."""
    token: str = ""
    kind: Literal["hello"] = "hello"


@dataclass(frozen=True)
class GuestChoices:
    name: str
    wizard: str
    level: PlayerLevel = DEFAULT_LEVEL


@dataclass(frozen=True)
class CreateRequest:
    guest: GuestChoices
    size: SideSize = 1
    computer: PlayerLevel | None = None
    """The grade that plays the other side. Without one, friends join it."""
    even: bool | None = None
    """By default the odds are evened between people, and not against the computer."""
    kind: Literal["create"] = "create"


@dataclass(frozen=True)
class JoinRequest:
    guest: GuestChoices
    code: str
    side: Literal["", "a", "b"] = ""
    """The side that the guest would rather be on."""
    kind: Literal["join"] = "join"


@dataclass(frozen=True)
class ChangeRequest:
    """For the next duel."""

    wizard: str
    level: PlayerLevel
    kind: Literal["change"] = "change"


@dataclass(frozen=True)
class StartRequest:
    computer: PlayerLevel = DEFAULT_LEVEL
    """The grade that takes the empty seats."""
    kind: Literal["start"] = "start"


@dataclass(frozen=True)
class CommandRequest:
    """It is ignored unless it is the next command at the present stamp, so sending it twice is safe."""

    stamp: str
    number: int
    """From 1 at each stamp."""
    command: SeatCommand
    kind: Literal["command"] = "command"


@dataclass(frozen=True)
class RematchRequest:
    after: int
    """The number of the duel that has ended."""
    kind: Literal["rematch"] = "rematch"


@dataclass(frozen=True)
class LeaveRequest:
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class PingRequest:
    """A page can't see the WebSocket's own pings, so this tells it whether the host is there."""

    kind: Literal["ping"] = "ping"


SeatedRequest = ChangeRequest | StartRequest | CommandRequest | RematchRequest | LeaveRequest
GuestRequest = HelloRequest | CreateRequest | JoinRequest | PingRequest | SeatedRequest
REQUEST_JSON: TypeAdapter[GuestRequest] = TypeAdapter(Annotated[GuestRequest, Field(discriminator="kind")])

# From the host.


@dataclass(frozen=True)
class WizardCard:
    name: str
    blurb: str
    health: int
    rules: tuple[tuple[str, str], ...]
    """Each rule's name and sentence."""
    pictures: dict[str, str]
    """By pose: `portrait`, `idle`, `cast`, `hurt` and `defeated`."""


@dataclass(frozen=True)
class WelcomeMessage:
    version: str
    """It changes with the page's files. A page that has seen another should reload."""
    language: str
    languages: dict[str, str]
    """Those in which the page can be read, by code."""
    labels: dict[str, str]
    wizards: dict[str, WizardCard]
    levels: dict[str, str]
    level_notes: dict[str, str]
    can_create: bool
    """False for a window, whose guests only join."""
    kind: Literal["welcome"] = "welcome"


@dataclass(frozen=True)
class SeatedMessage:
    seat: str
    token: str
    code: str
    link: str
    qr: str
    """The link as a `data:` picture, if the room has an open seat."""
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True)
class UnseatedMessage:
    reason: Literal["left", "removed", "replaced"]
    """After `replaced` the token still works: another tab has the seat."""
    text: str
    kind: Literal["unseated"] = "unseated"


@dataclass(frozen=True)
class OccupantView:
    name: str
    wizard: str
    level: PlayerLevel
    status: Literal["here", "away", "left", "computer"]
    note: str
    """A sentence, for one who is away or has left."""


@dataclass(frozen=True)
class RoomMessage:
    phase: Literal["waiting", "playing", "over"]
    seats: dict[str, OccupantView | None]
    even: bool
    odds: tuple[str, ...]
    """The handicaps that even the odds between the present seats."""
    can_start: bool
    wins: dict[str, int]
    kind: Literal["room"] = "room"


@dataclass(frozen=True)
class MarkLook:
    """How a letter type, a status or a curse looks."""

    name: str
    text: str
    color: str
    symbol: str


@dataclass(frozen=True)
class DuelMessage:
    """All that stays the same through one duel."""

    number: int
    arena: str
    pictures: dict[str, dict[str, str]]
    """By seat, then by pose."""
    belongings: dict[str, str]
    """The picture of each relic and potion, by id."""
    letter_types: dict[str, MarkLook]
    """Plain ones are left out."""
    statuses: dict[str, MarkLook]
    curses: dict[str, MarkLook]
    terms: tuple[Term, ...]
    typed_letters: dict[str, str]
    """The letters that each character of a keyboard stands for."""
    log: tuple[str, ...]
    """What happened before the events of the next view."""
    kind: Literal["duel"] = "duel"


@dataclass(frozen=True)
class ViewMessage:
    stamp: str
    commands_done: int
    events: tuple[Event, ...]
    """All since the last view."""
    lines: tuple[str, ...]
    """A sentence for each event, or "" for one that needs none."""
    table: TableView | None
    """As it stands after the events. None if it has not changed."""
    turn: TurnView | None
    result: DuelSummary | None
    meaning: MeaningView | None = None
    """The answer to the guest's last `meaning` command."""
    kind: Literal["view"] = "view"


@dataclass(frozen=True)
class RefusedMessage:
    request: str
    """The kind of the request, or "" if it could not be read."""
    reason: str
    text: str
    kind: Literal["refused"] = "refused"


@dataclass(frozen=True)
class PongMessage:
    kind: Literal["pong"] = "pong"


HostMessage = (
    WelcomeMessage
    | SeatedMessage
    | UnseatedMessage
    | RoomMessage
    | DuelMessage
    | ViewMessage
    | RefusedMessage
    | PongMessage
)
MESSAGE_JSON: TypeAdapter[HostMessage] = TypeAdapter(Annotated[HostMessage, Field(discriminator="kind")])
