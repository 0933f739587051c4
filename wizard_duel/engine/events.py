"""What happens in a duel, in order. The window, the narration, replays and statistics all read these.

Events carry the values that they leave behind, so a reader needs no rules to follow a duel. `seat` is
always the wizard that the event is about. Replays store them by `kind` and field name.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.chant import Strikes
from wizard_duel.engine.specs import Side
from wizard_duel.engine.tiles import Tile

Tiles = tuple[Tile, ...]
Mark = Literal["burning", "frozen", "clear"]
Cause = Literal["word", "chant", "trait", "storm", "poison", "burn", "recoil", "sudden_death"]


@dataclass(slots=True)
class TurnStarted:
    seat: str
    turn: int
    round: int
    kind: Literal["turn_started"] = "turn_started"


@dataclass(slots=True)
class Dealt:
    seat: str
    tiles: Tiles
    kind: Literal["dealt"] = "dealt"


@dataclass(slots=True)
class Swapped:
    seat: str
    tiles: Tiles
    kind: Literal["swapped"] = "swapped"


@dataclass(slots=True)
class Discarded:
    seat: str
    tiles: Tiles
    reason: Literal["repair", "sealed", "replaced"]
    kind: Literal["discarded"] = "discarded"


@dataclass(slots=True)
class WordCast:
    seat: str
    target: str
    word: str
    tiles: Tiles
    power: int
    kind: Literal["cast"] = "cast"


@dataclass(slots=True)
class WordChanted:
    seat: str
    target: str
    word: str
    tiles: Tiles
    power: int
    damage: int
    """What it will deal if nothing changes."""
    needed: int
    """How many letters shatter it."""
    kind: Literal["chanted"] = "chanted"


@dataclass(slots=True)
class Countered:
    seat: str
    chanter: str
    word: str
    """The chant's word."""
    strikes: Strikes
    shattered: bool
    damage: int
    """What is left of the chant's damage."""
    needed: int
    kind: Literal["countered"] = "countered"


@dataclass(slots=True)
class ChantLanded:
    seat: str
    target: str
    word: str
    tiles: Tiles
    """The tiles that survived."""
    power: int
    kind: Literal["chant_landed"] = "chant_landed"


@dataclass(slots=True)
class TraitFired:
    seat: str
    name: str
    kind: Literal["trait_fired"] = "trait_fired"


@dataclass(slots=True)
class Echoed:
    seat: str
    target: str
    word: str
    kind: Literal["echoed"] = "echoed"


@dataclass(slots=True)
class Damaged:
    seat: str
    source: str
    cause: Cause
    amount: int
    """The health lost."""
    absorbed: int
    health: int
    shield: int
    kind: Literal["damaged"] = "damaged"


@dataclass(slots=True)
class Healed:
    seat: str
    source: str
    cause: Literal["heal", "drain"]
    amount: int
    health: int
    kind: Literal["healed"] = "healed"


@dataclass(slots=True)
class Shielded:
    seat: str
    amount: int
    shield: int
    kind: Literal["shielded"] = "shielded"


@dataclass(slots=True)
class PoisonChanged:
    seat: str
    cause: Literal["poisoned", "faded", "cleansed"]
    amount: int
    poison: int
    kind: Literal["poison_changed"] = "poison_changed"


@dataclass(slots=True)
class TilesMarked:
    seat: str
    tiles: Tiles
    mark: Mark
    kind: Literal["tiles_marked"] = "tiles_marked"


@dataclass(slots=True)
class LettersSealed:
    seat: str
    letters: str
    """All that this wizard can't spell with from now on."""
    kind: Literal["letters_sealed"] = "letters_sealed"


@dataclass(slots=True)
class TileStolen:
    seat: str
    victim: str
    tile: Tile
    kind: Literal["tile_stolen"] = "tile_stolen"


@dataclass(slots=True)
class SuddenDeathBegan:
    round: int
    kind: Literal["sudden_death_began"] = "sudden_death_began"


@dataclass(slots=True)
class Fell:
    seat: str
    kind: Literal["fell"] = "fell"


@dataclass(slots=True)
class Ended:
    winner: Side | None
    kind: Literal["ended"] = "ended"


Event = Annotated[
    TurnStarted
    | Dealt
    | Swapped
    | Discarded
    | WordCast
    | WordChanted
    | Countered
    | ChantLanded
    | TraitFired
    | Echoed
    | Damaged
    | Healed
    | Shielded
    | PoisonChanged
    | TilesMarked
    | LettersSealed
    | TileStolen
    | SuddenDeathBegan
    | Fell
    | Ended,
    Field(discriminator="kind"),
]
