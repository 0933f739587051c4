"""Where everything in a duel goes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point
from wizard_duel.ui.toolkit.sprites import FEET

SPELL_LINE = Box(318, 480, 644, 62)
STATUS = Box(318, 542, 644, 24)
DESK_BANK = Box(318, 566, 644, 62)
CAST_PANEL = Box(318, 631, 320, 86)
CHANT_PANEL = Box(642, 631, 320, 86)
RULES = {"a": Box(12, 480, 302, 198), "b": Box(966, 480, 302, 237)}
HINT, SWAP = Box(12, 681, 198, 36).columns(2, 4)
SHUFFLE, CLEAR = Box(214, 681, 100, 36).columns(2, 4)
WELLS = (SPELL_LINE, DESK_BANK, CAST_PANEL, CHANT_PANEL, *RULES.values())
DESK_TILE = 58

# The row along the top edge of the desk.
GOLD = Box(12, 445, 88, 30)
ITEMS = Box(106, 432, 290, 45)
RELICS = Box(420, 430, 440, 47)
OFFER = Box(866, 431, 232, 46)
"""A button that is only sometimes of use, such as the one for sparks."""
BREAKDOWN, LOOK_UP, LOG, MENU = Box(1104, 438, 164, 38).columns(4, 4)
BUTTONS = (*Box(12, 679, 302, 40).columns(3, 4), *Box(966, 431, 302, 46).columns(3, 4))
"""For a duel that is only watched."""

LESSON = Box(376, 212, 528, 163)
"""Between two wizards, below their chants and above a guard."""
COUNT_LINE = Box(290, 356, 700, 54)
METER = Box(450, 246, 380, 62)
BREAKDOWN_TOTALS = {"a": Box(316, 378, 370, 34), "b": Box(594, 378, 370, 34)}
"""The foot of a preview's list, on the speller's side, so that the target's chant stays in view."""
BREAKDOWN_ASIDE = Box(8, 378, 362, 34)
"""Where it goes while a lesson takes the middle."""
WHEEL, WHEEL_RADIUS = (640, 306), 84
WHEEL_ASIDE = {"a": (140, 300), "b": (1140, 300)}
"""Where it goes while a lesson, a tip or the count takes the middle."""
KEPT_CLEAR = (Box(0, 0, WIDTH, 236), Box(0, 426, WIDTH, 294))
"""The cards with their chants, and the desk with its relics. Notices go between them."""

GROUND = 427
SPARK_PITCH = 22
_LETTER_WIDTH = 8.3
_TEAM_SIZE = 204
"""Any taller, and a figure would reach the plate of its chant."""
_CARD_WIDTHS = {3: 340, 4: 272, 5: 228, 6: 192}
"""By the number of wizards."""


@dataclass(frozen=True)
class WizardLayout:
    """Where one wizard's figure, card and labels go."""

    feet: Point
    size: float
    """The side of its sprite's square frame."""
    facing: int
    card: Box
    name: Box
    bar: Box
    bank: Box
    bank_rows: int
    chant: Box
    tokens: Box
    """For its statuses, below a card that holds a bank."""
    labels: Point
    """Where numbers start to rise: clear of the face, if there is room."""
    speech: Box
    lowest_guard: Box | None
    """The rest stand above it. A team has no room, so its guards are listed with its rules."""
    portrait: Box | None = None

    @property
    def chest(self) -> Point:
        return self.feet[0], self.feet[1] - self.size * 0.42

    @property
    def hand(self) -> Point:
        return self.feet[0] + self.facing * self.size * 0.3, self.feet[1] - self.size * 0.55

    @property
    def body(self) -> Box:
        height = self.size * FEET * 0.9
        return Box(self.feet[0] - self.size * 0.3, self.feet[1] - height, self.size * 0.6, height)

    @property
    def teeth(self) -> Box:
        """A monster's bank leaves room for tokens: beside it on a wide card, else below."""
        if self.portrait:
            return Box(self.bank.right - 170 if self.mirrored else self.bank.x + 6, self.bank.y + 1, 164, 38)
        return self.bank.inset(6, 0).strip(3, 32)

    @property
    def tokens_beside_teeth(self) -> Box:
        if self.portrait:
            x = self.bank.x + 6 if self.mirrored else self.teeth.right + 10
            return Box(x, self.bank.y, self.bank.width - 186, self.bank.height)
        return self.bank.inset(2, 0).strip(39, 26)

    @property
    def sparks_by_name(self) -> bool:
        """On a narrow card they take the end of the bar instead."""
        return self.portrait is not None

    def spark(self, number: int) -> Point:
        """From 0, which is at the far end of their row."""
        row, along = self.name if self.sparks_by_name else self.bar, SPARK_PITCH * (number + 0.5)
        return row.x + along if self.mirrored else row.right - along, row.centre[1]

    @property
    def mirrored(self) -> bool:
        """Whether its card is laid out from right to left."""
        return self.portrait is not None and self.facing < 0


class StageLayout(NamedTuple):
    places: dict[str, WizardLayout]
    round: Box
    """Between the two sides' cards. The order of turns goes below it."""


def arrange(heights: Mapping[str, float], longest_name: int = 0) -> StageLayout:
    """`heights` are those of the wizards on the table, by seat. `longest_name` is in letters."""
    if len(heights) == 2:
        places = {seat: _alone(_facing(seat), height) for seat, height in heights.items()}
        return StageLayout(places, Box(550, 8, 180, 46))
    width, places, edges = _CARD_WIDTHS[len(heights)], {}, []
    for side, facing in (("a", 1), ("b", -1)):
        seats = [seat for seat in heights if seat[0] == side]
        front = WIDTH / 2 - facing * (WIDTH / 2 - 2 - len(seats) * (width + 4))
        edges.append(front)
        for rank, seat in enumerate(seats):
            x = front - facing * (rank * (width + 4) + width / 2)
            places[seat] = _in_team(facing, x, width, heights[seat], len(seats) == 1, longest_name)
    return StageLayout(places, Box.around((sum(edges) / 2, 34), min(edges[1] - edges[0] - 10, 150), 56))


def _facing(seat: str) -> int:
    return 1 if seat[0] == "a" else -1


def _alone(facing: int, height: float) -> WizardLayout:
    def box(x: float, y: float, width: float, height: float) -> Box:
        return Box(x if facing > 0 else WIDTH - x - width, y, width, height)

    return WizardLayout(
        feet=box(200 if height <= 1 else 176, GROUND, 0, 0).centre,
        size=round(min(272 * height, 300)),
        facing=facing,
        card=box(10, 8, 530, 102),
        portrait=box(16, 14, 90, 90),
        name=box(114, 10, 416, 29),
        bar=box(112, 40, 420, 22),
        bank=box(110, 66, 424, 40),
        bank_rows=1,
        chant=box(322, 118, 312, 39),
        tokens=box(10, 113, 300, 26),
        labels=box(440, 300, 0, 0).centre,
        speech=box(344, 226, 330, 110),
        lowest_guard=box(330, 378, 262, 42),
    )


def _in_team(
    facing: int, x: float, width: float, height: float, alone: bool, longest_name: int
) -> WizardLayout:
    card = Box(x - width / 2, 3, width, 120)
    second_line = 13 * (longest_name * _LETTER_WIDTH > width)
    return WizardLayout(
        feet=(x, GROUND),
        size=round(min(_TEAM_SIZE * height, width + 10, _TEAM_SIZE)),
        facing=facing,
        card=card,
        name=card.inset(6, 0).strip(1, 27 + second_line),
        bar=card.inset(5, 0).strip(27 + second_line, 23),
        bank=card.inset(3, 0).strip(52 + second_line, 64 - second_line),
        bank_rows=2,
        chant=card.inset(6, 0).strip(127, 38),
        tokens=card.inset(2, 0).strip(117, 26),
        labels=(x, 310),
        speech=RULES["a" if facing > 0 else "b"].inset(4).strip(4, 110),
        lowest_guard=Box.around((x + facing * 226, 403), 236, 42) if alone else None,
    )
