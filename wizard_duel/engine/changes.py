"""The primitive changes that effects produce. Combat, the AI and previews handle these, never effects.

`seat` is always the wizard who is changed.
"""

from dataclasses import dataclass

from wizard_duel.engine import events as ev


@dataclass(slots=True)
class Hit:
    seat: str
    amount: int
    cause: ev.Cause


@dataclass(slots=True)
class Heal:
    seat: str
    amount: int
    cause: ev.HealCause


@dataclass(slots=True)
class StatusChange:
    seat: str
    status: str
    amount: int


@dataclass(slots=True)
class MarkTiles:
    seat: str
    tiles: ev.Tiles
    mark: ev.Mark


@dataclass(slots=True)
class CurseTiles:
    seat: str
    tiles: ev.Tiles
    curse: str
    """Empty to lift theirs."""


@dataclass(slots=True)
class Theft:
    seat: str
    tiles: ev.Tiles


@dataclass(slots=True)
class RewriteTiles:
    seat: str
    before: ev.Tiles
    tiles: ev.Tiles


@dataclass(slots=True)
class DestroyTiles:
    seat: str
    tiles: ev.Tiles


@dataclass(slots=True)
class NewTile:
    """What is left empty is dealt by chance."""

    seat: str
    letter: str = ""
    type: str = ""
    value: int | None = None


@dataclass(slots=True)
class KnockOut:
    seat: str
    places: tuple[int, ...]
    """The letters that leave its chant."""


@dataclass(slots=True)
class SparksChange:
    seat: str
    amount: int


@dataclass(slots=True)
class GoldChange:
    seat: str
    amount: int


@dataclass(slots=True)
class CounterChange:
    seat: str
    holder: str
    """The wizard or relic that owns the counter."""
    name: str
    amount: int


@dataclass(slots=True)
class Summon:
    seat: str


@dataclass(slots=True)
class NextPhase:
    seat: str


@dataclass(slots=True)
class Flee:
    seat: str


@dataclass(slots=True)
class Say:
    seat: str
    text: str


TileChange = MarkTiles | CurseTiles | Theft | RewriteTiles | DestroyTiles | NewTile
Change = (
    Hit
    | Heal
    | StatusChange
    | TileChange
    | KnockOut
    | SparksChange
    | GoldChange
    | CounterChange
    | Summon
    | NextPhase
    | Flee
    | Say
)
