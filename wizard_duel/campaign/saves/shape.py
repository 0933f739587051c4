"""What a saved run holds. `python -m tools.shapes` checks changes to any class that is named here.

Wizards and the catalogue are stored by their YAML keys, and the duel as the engine's snapshot.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.campaign.endless import Summit
from wizard_duel.campaign.journal import Journal
from wizard_duel.campaign.party import PartyMember
from wizard_duel.campaign.scene import Scene
from wizard_duel.campaign.stops.offers import OFFER_KINDS
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.content.schema.campaign_growth import Level
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.snapshot import Snapshot

Fingerprint = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]


@dataclass(frozen=True)
class StoredRun:
    id: str
    catalogue: Fingerprint | Content
    """It names the file beside this one that holds the run's content. A format 1 file held the content."""
    seed: int
    difficulty: str
    ascension: int
    guided: bool
    party: Annotated[tuple[PartyMember, ...], Field(min_length=1)]
    relics: dict[str, dict[str, int]]
    """Each one's counters by its id, in the order of the slots."""
    potions: tuple[str, ...]
    gold: int
    words_played: tuple[str, ...]
    counters: dict[str, int]
    act: int
    stops: tuple[Stop, ...]
    path: tuple[int, ...]
    scene: Scene | None
    duel: Snapshot | None
    result: Literal["won", "lost"] | None
    journal: Journal
    mod_changes: tuple[str, ...] = ()
    relic_levels: dict[str, Level] = field(default_factory=dict)
    extra_slots: int = 0
    region: str = ""
    after_duel: Scene | None = None
    summit: Summit | None = None
    day: date | None = None

    def __post_init__(self) -> None:
        if self.scene and any(offer.action not in OFFER_KINDS for offer in self.scene.offers):
            raise ValueError("no such kind of offer is known")
