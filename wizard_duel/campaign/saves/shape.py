"""What a saved run holds. These classes are its stored shape and nothing else, so the live ones can change.

Wizards and the catalogue are stored by their YAML keys, and the duel as the engine's snapshot.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.content.schema.campaign_events import PuzzleKind
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.snapshot import Snapshot
from wizard_duel.engine.specs import WizardSpec

StopKind = Literal["fight", "rival", "elite", "boss", "shop", "event", "rest"]
GoodKind = Literal[
    "relic", "potion", "training", "engraving", "ally", "rest",
    "gold", "health", "full_health", "lose_relic", "lose_potion", "pick",
]  # fmt: skip
Fingerprint = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]


@dataclass(frozen=True)
class StoredMember:
    id: str
    wizard: WizardSpec
    health: int


@dataclass(frozen=True)
class StoredStop:
    floor: int
    lane: float
    kind: StopKind
    leads_to: tuple[int, ...]
    size: int
    prize: Literal["", "gold", "potion", "relic", "training", "engraving", "ally"]
    foes: tuple[str, ...]
    encounter: str


@dataclass(frozen=True)
class StoredGood:
    kind: GoodKind
    id: str = ""
    amount: int = 0
    letter: str = ""


@dataclass(frozen=True)
class StoredOffer:
    action: Literal["take", "leave", "reroll", "option"]
    goods: tuple[StoredGood, ...] = ()
    price: int = 0
    label: str = ""
    option: int = 0
    otherwise: tuple[StoredGood, ...] = ()


@dataclass(frozen=True)
class StoredPuzzle:
    kind: PuzzleKind
    question: str
    rows: tuple[str, ...]
    answer: str
    theme: str
    tries: int
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class StoredScene:
    kind: Literal["story", "reward", "shop", "rest", "event", "puzzle"]
    title: str
    text: str
    offers: tuple[StoredOffer, ...]
    earnings: tuple[tuple[str, int], ...] = ()
    event: str = ""
    puzzle: StoredPuzzle | None = None
    rerolls: int = 0
    takes_all: bool = False


@dataclass(frozen=True)
class StoredJournal:
    turns: int
    log: tuple[tuple[int, str], ...] = ()
    road: tuple[tuple[int, StopKind, str], ...] = ()
    events: tuple[str, ...] = ()
    shatters: int = 0
    gold_earned: int = 0
    puzzles_solved: int = 0
    best_word: str = ""
    best_hit: int = 0
    recent_hits: tuple[int, ...] = ()


@dataclass(frozen=True)
class StoredRun:
    id: str
    catalogue: Fingerprint | Content
    """It names the file beside this one that holds the run's content. A format 1 file held the content."""
    seed: int
    difficulty: str
    ascension: int
    guided: bool
    party: Annotated[tuple[StoredMember, ...], Field(min_length=1)]
    relics: dict[str, dict[str, int]]
    """Each one's counters by its id, in the order of the slots."""
    potions: tuple[str, ...]
    gold: int
    words_played: tuple[str, ...]
    counters: dict[str, int]
    act: int
    stops: tuple[StoredStop, ...]
    path: tuple[int, ...]
    scene: StoredScene | None
    duel: Snapshot | None
    result: Literal["won", "lost"] | None
    journal: StoredJournal
    mod_changes: tuple[str, ...] = ()
