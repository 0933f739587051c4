"""What happens in a duel, in order. The window, the narration, replays and statistics all read these.

Events carry the values that result from them, so a reader needs no rules to follow a duel. `seat` is
always the wizard that the event is about. Replays store them by `kind` and field name.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from wizard_duel.engine.chant import Strikes
from wizard_duel.engine.fields import StoredLine, StoredName
from wizard_duel.engine.tiles import Tile
from wizard_duel.messages import Message, tr, tr_plural

Tiles = tuple[Tile, ...]
Mark = Literal["burning", "frozen", "clear"]
Cause = Literal["word", "chant", "trait", "storm", "poison", "burn", "recoil", "sudden_death", "status"]
Source = Literal["tile", "length", "trait", "relic", "potion", "status", "curse", "threat", "rule"]
HealCause = Literal["heal", "drain", "revive"]
GuardCause = Literal["raised", "broken", "worn"]
PoisonCause = Literal["poisoned", "faded", "cleansed"]

WEAK_SPOT_NAME = Message("Weak Spot")
HANDICAP_NAME = Message("Even the odds")
_RULE_NAMES = {
    "knocked_out": Message("Knocked out"),
    "whole_bank": Message("Whole bank"),
    "chant": Message("Chant"),
    "first_turn": Message("First turn"),
    "guarded": Message("Guarded"),
    "echo": Message("Echo"),
    "limit": Message("Limit"),
}


def shown_rule_name(name: str) -> str:
    """Rules have their names from the content, except those that `weak_to` and a handicap make."""
    return next((own() for own in (WEAK_SPOT_NAME, HANDICAP_NAME) if own.english == name), name)


@dataclass(slots=True)
class Step:
    """One step of a word's count. After the last, damage is `power` × `multiplier`, rounded, + `bonus`."""

    __pydantic_config__ = ConfigDict(serialize_by_alias=True)

    source: Source
    seat: str
    id: str
    """A tile's id as text, or the id of a relic, status, curse or rule."""
    content_name: Annotated[StoredName, Field(alias="name")]
    """A tile's letter, or a name from the content."""
    boosts: Annotated[str, Field(alias="note")]
    """What it does to the power and the multiplier, in symbols, such as "+3 +25% ×2"."""
    power: float
    multiplier: float
    bonus: int
    added_damage: int = 0
    """What this step adds to `bonus`."""
    word_length: int = 0
    """For the length bonus."""
    again: bool = False
    """The tile fires once more."""

    @property
    def name(self) -> str:
        if self.source == "rule" and self.id in _RULE_NAMES:
            return _RULE_NAMES[self.id]()
        if self.word_length:
            return tr_plural("{count} letter", "{count} letters", self.word_length)
        if self.again:
            return tr("{letter} again", letter=self.content_name)
        return shown_rule_name(self.content_name)

    @property
    def amounts(self) -> str:
        """All that it adds, in symbols. Empty if it does something other than damage."""
        return f"{self.boosts} {self.added_damage:+}".strip() if self.added_damage else self.boosts

    @property
    def note(self) -> str:
        """As `amounts`, with added damage called so."""
        damage = tr("{amount:+} damage", amount=self.added_damage) if self.added_damage else ""
        return f"{self.boosts} {damage}".strip()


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
    reason: Literal["repair", "sealed", "replaced", "destroyed", "shed"]
    kind: Literal["discarded"] = "discarded"


@dataclass(slots=True)
class WordCast:
    seat: str
    target: str
    word: str
    tiles: Tiles
    power: int
    hit: int = 0
    """Its damage, before shields."""
    whole_bank: bool = False
    steps: tuple[Step, ...] = ()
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
    hit: int = 0
    """The damage that it would have dealt as a cast."""
    whole_bank: bool = False
    threat: int = -1
    """For a monster, this chant's place in its pattern. Its tiles are new, and were never in a bank."""
    next_threat: int = -1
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
    sparked: tuple[int, ...] = ()
    """Places in the chant that sparks or an effect knocked out, besides `strikes`."""
    bite: bool = False
    """A monster's teeth did it, so `strikes` start from places in its bank."""
    kind: Literal["countered"] = "countered"


@dataclass(slots=True)
class ChantLanded:
    seat: str
    target: str
    word: str
    tiles: Tiles
    """The tiles that survived."""
    power: int
    whole_bank: bool = False
    steps: tuple[Step, ...] = ()
    lapsed: tuple[StoredName, ...] = ()
    """The chanter's rules that added to its damage when it was chanted, and no longer do, by name."""
    kind: Literal["chant_landed"] = "chant_landed"


@dataclass(slots=True)
class TraitFired:
    seat: str
    name: StoredName
    source: Source = "trait"
    id: str = ""
    """The id of the relic, status or curse that it belongs to."""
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
    overkill: int = 0
    status: str = ""
    rules: tuple[str, ...] = ()
    """For the causes `trait` and `recoil`: the traits, relics, curses or potions that dealt it, by name."""
    kind: Literal["damaged"] = "damaged"


@dataclass(slots=True)
class Healed:
    seat: str
    source: str
    cause: HealCause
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
    cause: PoisonCause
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
class TilesCursed:
    seat: str
    tiles: Tiles
    curse: str
    """Empty when their curses are lifted."""
    kind: Literal["tiles_cursed"] = "tiles_cursed"


@dataclass(slots=True)
class TilesChanged:
    seat: str
    tiles: Tiles
    """They keep their ids, and have a new letter, value or type."""
    kind: Literal["tiles_changed"] = "tiles_changed"


@dataclass(slots=True)
class SparksChanged:
    seat: str
    amount: int
    sparks: int
    kind: Literal["sparks_changed"] = "sparks_changed"


@dataclass(slots=True)
class StatusChanged:
    """For every status but poison, and shield gained, which have events of their own."""

    seat: str
    status: str
    amount: int
    stacks: int
    kind: Literal["status_changed"] = "status_changed"


@dataclass(slots=True)
class CounterChanged:
    seat: str
    relic: str
    """Empty for a counter of the wizard's own."""
    name: str
    value: int
    kind: Literal["counter_changed"] = "counter_changed"


@dataclass(slots=True)
class GoldChanged:
    seat: str
    amount: int
    gold: int
    kind: Literal["gold_changed"] = "gold_changed"


@dataclass(slots=True)
class ItemUsed:
    seat: str
    id: str
    name: StoredName
    potion: bool
    kind: Literal["item_used"] = "item_used"


@dataclass(slots=True)
class Summoned:
    seat: str
    caller: str
    health: int
    kind: Literal["summoned"] = "summoned"


@dataclass(slots=True)
class PhaseChanged:
    seat: str
    phase: int
    kind: Literal["phase_changed"] = "phase_changed"


@dataclass(slots=True)
class GuardChanged:
    seat: str
    place: int
    """Among the guards of its wizard's spec."""
    cause: GuardCause
    strength: int
    """At 0 it is down."""
    kind: Literal["guard_changed"] = "guard_changed"


@dataclass(slots=True)
class Fled:
    """It leaves the duel, and from then on counts as fallen."""

    seat: str
    kind: Literal["fled"] = "fled"


@dataclass(slots=True)
class Said:
    seat: str
    text: StoredLine
    kind: Literal["said"] = "said"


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
    winner: Literal["a", "b"] | None
    kind: Literal["ended"] = "ended"


SeatEvent = (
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
    | TilesCursed
    | TilesChanged
    | SparksChanged
    | StatusChanged
    | CounterChanged
    | GoldChanged
    | ItemUsed
    | Summoned
    | PhaseChanged
    | GuardChanged
    | Fled
    | Said
    | Fell
)
Event = Annotated[SeatEvent | SuddenDeathBegan | Ended, Field(discriminator="kind")]
