"""Where everything in a duel goes."""

from dataclasses import dataclass

from wizard_duel.engine.specs import Setup
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point
from wizard_duel.ui.toolkit.sprites import FEET

SPELL_LINE = Box(274, 480, 732, 68)
STATUS = Box(274, 552, 732, 30)
DESK_BANK = Box(274, 586, 732, 68)
BUTTONS = Box(274, 662, 732, 48)
CAST_PANEL = Box(22, 484, 242, 150)
CHANT_PANEL = Box(1016, 484, 242, 150)
TRAIT_PANEL = Box(22, 640, 242, 70)
NOTE_PANEL = Box(1016, 640, 242, 70)
WELLS = (SPELL_LINE, DESK_BANK, CAST_PANEL, CHANT_PANEL, TRAIT_PANEL, NOTE_PANEL)
DESK_TILE = 58


@dataclass(frozen=True)
class Place:
    """One wizard's share of the stage."""

    feet: Point
    stature: float
    """The side of its sprite's square frame."""
    facing: int
    card: Box
    name: Box
    bar: Box
    bank: Box
    bank_rows: int
    chant: Box
    shield: Point
    poison: Point
    labels: Point
    """Where numbers start to rise: clear of the face, if there is room."""
    portrait: Box | None = None

    @property
    def heart(self) -> Point:
        return self.feet[0], self.feet[1] - self.stature * 0.42

    @property
    def hand(self) -> Point:
        return self.feet[0] + self.facing * self.stature * 0.3, self.feet[1] - self.stature * 0.55

    @property
    def body(self) -> Box:
        height = self.stature * FEET * 0.9
        return Box(self.feet[0] - self.stature * 0.3, self.feet[1] - height, self.stature * 0.6, height)


def places(setup: Setup) -> dict[str, Place]:
    if len(setup.seats) == 2:
        return {"a1": _alone(1), "b1": _alone(-1)}
    sizes = {"a": len(setup.a), "b": len(setup.b)}
    return {
        seat: _in_team(1 if seat[0] == "a" else -1, int(seat[1]) - 1, sizes[seat[0]]) for seat in setup.seats
    }


def _alone(facing: int) -> Place:
    def box(x: float, y: float, width: float, height: float) -> Box:
        return Box(x if facing > 0 else WIDTH - x - width, y, width, height)

    return Place(
        feet=box(290, 452, 0, 0).centre,
        stature=288,
        facing=facing,
        card=box(10, 8, 530, 102),
        portrait=box(16, 14, 90, 90),
        name=box(114, 10, 292, 29),
        shield=box(442, 25, 0, 0).centre,
        poison=box(502, 25, 0, 0).centre,
        labels=box(480, 300, 0, 0).centre,
        bar=box(112, 40, 420, 22),
        bank=box(110, 66, 424, 40),
        bank_rows=1,
        chant=box(50, 142, 480, 44),
    )


def _in_team(facing: int, rank: int, size: int) -> Place:
    width, pitch, nearest = {1: (264, 0, 320), 2: (252, 276, 190), 3: (202, 207, 119)}[size]
    x = WIDTH / 2 - facing * (nearest + rank * pitch)
    card = Box(x - width / 2, 336, width, 125)
    return Place(
        feet=(x, 329),
        stature=220,
        facing=facing,
        card=card,
        name=card.inset(6, 0).strip(2, 29),
        shield=(card.x + 28, 322),
        poison=(card.right - 28, 322),
        labels=(x, 246),
        bar=card.inset(6, 0).strip(32, 20),
        bank=card.inset(3, 0).strip(55, 66),
        bank_rows=2,
        chant=Box(x - width / 2, 85, width, 38),
    )
