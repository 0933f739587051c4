"""The duel as it is shown. It lags behind the real one, and changes only as events are played back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from wizard_duel.engine.specs import Entrant, Setup
from wizard_duel.engine.tiles import Tile
from wizard_duel.text.narration import Narrator
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.pieces import Piece
from wizard_duel.ui.duel.layout import DESK_TILE, Place
from wizard_duel.ui.toolkit.geometry import HEIGHT, closing, lerp
from wizard_duel.ui.toolkit.slots import Slot, slots
from wizard_duel.ui.toolkit.sprites import Pose
from wizard_duel.ui.toolkit.tile_art import TileArt

_TRAIL_DELAY = 0.45


@dataclass
class HangingChant:
    pieces: list[Piece | None]
    """None where a tile was knocked out."""
    target: str
    damage: int
    needed: int


@dataclass(eq=False)
class Figure:
    """A wizard as it is shown."""

    seat: str
    name: str
    entrant: Entrant
    place: Place
    health: int
    bar: float
    """The health that the bar shows, which follows `health` quickly."""
    trail: float
    """The health that the bar's trail shows, which follows it slowly."""
    shield: int = 0
    poison: int = 0
    sealed: str = ""
    bank: list[Piece] = field(default_factory=list)
    chant: HangingChant | None = None
    fallen: bool = False
    gesture: Pose = "idle"
    gesture_age: float = math.inf
    since_hurt: float = math.inf

    @property
    def pose(self) -> Pose:
        return "defeated" if self.fallen else self.gesture if self.gesture_age < 0.65 else "idle"

    def strike(self, pose: Pose) -> None:
        self.gesture, self.gesture_age = pose, 0

    def piece_for(self, tile: Tile) -> Piece | None:
        return next((piece for piece in self.bank if piece.tile.id == tile.id), None)

    def advance(self, seconds: float) -> None:
        self.gesture_age += seconds
        self.since_hurt += seconds
        self.bar = lerp(self.bar, self.health, closing(16, seconds))
        if self.since_hurt > _TRAIL_DELAY:
            self.trail = lerp(self.trail, self.health, closing(4, seconds))


class Board:
    def __init__(self, setup: Setup, people: Sequence[str]) -> None:
        """`people` are the seats that are played at this keyboard."""
        self.setup = setup
        self.art = TileArt(setup.letter_types)
        self.narrator = Narrator(setup)
        self.figures: dict[str, Figure] = {}
        for seat, place in layout.places(setup).items():
            entrant = setup.seats[seat]
            health = entrant.starting_health
            self.figures[seat] = Figure(
                seat, self.narrator.names[seat], entrant, place, health, health, health
            )
        self.people = people
        self.actor = ""
        self.round = 1
        self.desk_seat = self.people[0] if self.people else ""
        """Whose bank lies on the desk: the person who acts or acted last."""
        self.line: list[Piece] = []
        """The word being spelled. Its tiles keep their places in their bank until the word is played."""
        self.flying: list[Piece] = []
        self.held: Piece | None = None
        """The tile that is being dragged."""
        self.log: list[str] = []
        self.words: dict[str, list[str]] = {"a": [], "b": []}
        self.time = 0.0
        self.swaying = True
        """Whether chants bob and pulse. Reduced motion stills them."""

    def start_turn(self, seat: str, round_number: int) -> None:
        self.actor, self.round = seat, round_number
        if seat in self.people:
            self.desk_seat = seat

    def deal(self, figure: Figure, tile: Tile) -> None:
        """A new tile rises from under the desk, or leaves its wizard's hand."""
        on_desk = figure.seat == self.desk_seat
        start = (
            Slot((layout.DESK_BANK.right, HEIGHT + 60), DESK_TILE) if on_desk else Slot(figure.place.heart, 6)
        )
        figure.bank.append(Piece.at(tile, start))

    def take(self, figure: Figure, tile: Tile) -> Piece:
        """Takes a tile out of a bank."""
        piece = figure.piece_for(tile) or Piece.at(tile, Slot(figure.place.heart, 6))
        figure.bank = [each for each in figure.bank if each is not piece]
        self.line = [each for each in self.line if each is not piece]
        piece.mark = "clear"
        return piece

    def bank_slots(self, figure: Figure) -> list[Slot]:
        count = max(figure.entrant.wizard.bank_size, len(figure.bank))
        if figure.seat == self.desk_seat:
            return slots(layout.DESK_BANK, count, DESK_TILE)
        return slots(
            figure.place.bank, count, 38 if figure.place.bank_rows == 1 else 30, figure.place.bank_rows
        )

    def line_slots(self) -> list[Slot]:
        return slots(layout.SPELL_LINE, len(self.line), DESK_TILE)

    def chant_slots(self, figure: Figure) -> list[Slot]:
        """Long chants in narrow places take two rows, so that their letters stay legible."""
        count, box = len(figure.chant.pieces) if figure.chant else 0, figure.place.chant
        if box.width / max(count, 1) < 25:
            return slots(box._replace(height=62), count, 30, rows=2)
        return slots(box, count, box.height)

    def pieces(self) -> list[Piece]:
        figures = self.figures.values()
        hanging = [piece for each in figures if each.chant for piece in each.chant.pieces if piece]
        return [piece for each in figures for piece in each.bank] + hanging + self.flying

    def advance(self, seconds: float) -> None:
        self.time += seconds
        self._assign_homes()
        for figure in self.figures.values():
            figure.advance(seconds)
        for piece in self.pieces():
            piece.advance(seconds)
        self.flying = [piece for piece in self.flying if piece.flight and piece.flight.progress < 1]

    def settle(self) -> None:
        """Puts everything at rest, as when a saved duel is opened."""
        self._assign_homes()
        self.flying = []
        for piece in self.pieces():
            piece.settle()
        for figure in self.figures.values():
            figure.bar = figure.trail = figure.health
            figure.gesture_age = math.inf

    def _assign_homes(self) -> None:
        homes: dict[Piece, Slot] = {}
        for figure in self.figures.values():
            homes.update(zip(figure.bank, self.bank_slots(figure), strict=False))
            if figure.chant:
                for n, ((x, y), size) in enumerate(self.chant_slots(figure)):
                    if piece := figure.chant.pieces[n]:
                        homes[piece] = Slot(
                            (x, y + 3 * self.swaying * math.sin(self.time * 3 + n * 0.7)), size
                        )
        homes.update(zip(self.line, self.line_slots(), strict=True))
        for piece, home in homes.items():
            if piece is not self.held:
                piece.home = home
