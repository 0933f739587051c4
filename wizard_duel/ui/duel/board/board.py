"""The duel as it is shown. It lags behind the real one, and changes only as events are played back.

The desk is the lower part of the window, which holds a person's bank, the spell line and the buttons.
"""

import math
from collections.abc import Sequence

from wizard_duel.engine.specs import Setup
from wizard_duel.engine.tiles import Tile
from wizard_duel.seat.rulebook import Rulebook, RuleState
from wizard_duel.seat.view import DareView, TableView
from wizard_duel.text.glossary import Glossary
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.belongings import ShownBelongings
from wizard_duel.ui.duel.board.count import ShownCount
from wizard_duel.ui.duel.board.log import DuelLog
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.layout import DESK_TILE
from wizard_duel.ui.toolkit.geometry import HEIGHT
from wizard_duel.ui.toolkit.slots import TileSlot, slots
from wizard_duel.ui.toolkit.tile_art import TileArt


class Board:
    def __init__(self, setup: Setup, people: Sequence[str], order: Sequence[str]) -> None:
        """`people` are the seats that are played at this keyboard, and `order` is that of the turns."""
        self.setup = setup
        self.people = people
        self.order = order
        self.art = TileArt(setup)
        self.log = DuelLog(setup, people)
        self.rulebook = Rulebook(setup)
        self.glossary = Glossary(setup)
        self.belongings = {side: ShownBelongings(pack, setup) for side, pack in setup.packs.items()}
        self.figures: dict[str, ShownWizard] = {}
        """Those on the table. A friend who has yet to be summoned has none."""
        self.add_wizards(*[seat for seat, entrant in setup.seats.items() if not entrant.waiting])
        self.actor = ""
        self.round = 1
        self.desk_seat = self.people[0] if self.people else ""
        """Whose bank lies on the desk: the person who acts or acted last."""
        self.featured = {"a": "a1", "b": "b1"}
        """For each side, whose rules are on the desk."""
        self.line: list[ShownTile] = []
        """The word being spelled. Its tiles keep their places in their bank until the word is played."""
        self.flying: list[ShownTile] = []
        self.held: ShownTile | None = None
        """The tile that is being dragged."""
        self.count: ShownCount | None = None
        self.introducing: ShownWizard | None = None
        """The boss whose name is being shown."""
        self.dare: DareView | None = None
        self.time = 0.0
        self.animated = True
        """False with reduced motion, when nothing bobs, pulses or swells."""

    @property
    def near_side(self) -> str:
        """Whose relics and gold are shown above the desk."""
        return (self.desk_seat or "a")[0]

    @property
    def raised(self) -> list[ShownTile]:
        """The word that is being counted."""
        return self.count.pieces if self.count and self.count.since_release is None else []

    def is_enemy(self, figure: ShownWizard) -> bool:
        return figure.seat[0] != self.near_side

    def rule_state(self, figure: ShownWizard) -> RuleState:
        """As it is shown, which may be behind the duel."""
        curses = frozenset(piece.curse for piece in figure.bank if piece.curse)
        return RuleState(
            figure.seat, self.is_enemy(figure), figure.phase, figure.sealed, curses, tuple(figure.statuses)
        )

    def catch_up(self, table: TableView) -> None:
        """Copies the facts that no event carries, once every event has been played back."""
        self.dare = table.dare
        for seat, figure in self.figures.items():
            wizard = table.wizards[seat]
            figure.counters, figure.bank_size = wizard.counters, wizard.bank_size
            figure.spark_slots, figure.spark_length = wizard.max_sparks, wizard.spark_length
            # A chant's target may have fallen, or a trait come into play, since it was made.
            if figure.chant and wizard.chant:
                figure.chant.target, figure.chant.damage = wizard.chant.target, wizard.chant.damage
                figure.chant.brief_effects = wizard.chant.effects
            if wizard.next_threat and wizard.chant:
                figure.next_threat, figure.next_damage = wizard.next_threat.place, wizard.next_threat.damage
        for side, belongings in self.belongings.items():
            for relic in table.sides[side].relics:
                belongings.relics[relic.id].counters = relic.counters

    def add_wizards(self, *seats: str) -> None:
        """Adds wizards to the board, and moves those already there to make room."""
        entrants = {seat: self.setup.seats[seat] for seat in sorted([*self.figures, *seats])}
        heights = {seat: entrant.wizard.height for seat, entrant in entrants.items()}
        self.stage = layout.arrange(heights, max(len(self.log.names[seat]) for seat in entrants))
        for seat, entrant in entrants.items():
            place = self.stage.places[seat]
            if seat in self.figures:
                self.figures[seat].place = place
            else:
                self.figures[seat] = ShownWizard(seat, self.log.names[seat], entrant, place, self.setup.rules)

    def start_turn(self, seat: str, round_number: int) -> None:
        self.actor, self.round, self.line = seat, round_number, []
        if seat in self.people:
            self.desk_seat = seat
        if seat in self.people or not self.people:
            self.featured[seat[0]] = seat

    def deal(self, figure: ShownWizard, tile: Tile) -> None:
        """A new tile rises from under the desk, or leaves its wizard's hand."""
        on_desk = figure.seat == self.desk_seat
        start = (
            TileSlot((layout.DESK_BANK.right, HEIGHT + 60), DESK_TILE)
            if on_desk
            else TileSlot(figure.place.chest, 6)
        )
        figure.hold(ShownTile.at(tile, start))

    def take(self, figure: ShownWizard, tile: Tile) -> ShownTile:
        """Takes a tile out of a bank, which must hold it."""
        piece = figure.piece_for(tile)
        figure.bank.remove(piece)
        self.line = [each for each in self.line if each is not piece]
        piece.mark, piece.curse = "clear", ""
        return piece

    def bank_slots(self, figure: ShownWizard) -> list[TileSlot]:
        place = figure.place
        if figure.spec.is_monster:
            count = max(figure.spec.teeth, len(figure.bank))
            return slots(place.teeth, count, 38)
        count = max(figure.bank_size, len(figure.bank))
        if figure.seat == self.desk_seat:
            return slots(layout.DESK_BANK, count, DESK_TILE)
        return slots(place.bank, count, 38 if place.bank_rows == 1 else 30, place.bank_rows)

    def line_slots(self) -> list[TileSlot]:
        return slots(layout.SPELL_LINE, len(self.line), DESK_TILE)

    def chant_slots(self, figure: ShownWizard) -> list[TileSlot]:
        """Long chants in narrow places take two rows, so that their letters stay legible."""
        count, box = len(figure.chant.pieces) if figure.chant else 0, figure.place.chant
        if not (figure.place.portrait or figure.spec.is_monster or figure.seat == self.desk_seat):
            box = box._replace(y=figure.place.tokens.bottom + 3)
        if box.width / max(count, 1) < 24:
            return slots(box._replace(height=50), count, 25, rows=2)
        return slots(box, count, box.height)

    def pieces(self) -> list[ShownTile]:
        figures = self.figures.values()
        hanging = [piece for each in figures if each.chant for piece in each.chant.pieces if piece]
        return [piece for each in figures for piece in each.bank] + hanging + self.raised + self.flying

    def advance(self, seconds: float) -> None:
        self.time += seconds
        self._assign_homes()
        for figure in self.figures.values():
            figure.advance(seconds)
        for belongings in self.belongings.values():
            belongings.advance(seconds)
        for piece in self.pieces():
            piece.advance(seconds)
            if not self.animated:
                piece.since_pop = math.inf
        if self.count:
            self.count.advance(seconds)
        self.flying = [piece for piece in self.flying if piece.flight and piece.flight.progress < 1]

    def settle(self) -> None:
        """Moves everything to its place at once, as when a saved duel is opened."""
        self._assign_homes()
        self.flying, self.count = [], None
        for piece in self.pieces():
            piece.settle()
        for figure in self.figures.values():
            figure.settle()

    def _assign_homes(self) -> None:
        homes: dict[ShownTile, TileSlot] = {}
        for figure in self.figures.values():
            homes.update(zip(figure.bank, self.bank_slots(figure), strict=False))
            if figure.chant:
                for n, slot in enumerate(self.chant_slots(figure)):
                    if piece := figure.chant.pieces[n]:
                        homes[piece] = slot
                        piece.sway = 2.5 * self.animated * math.sin(self.time * 3 + n * 0.7)
        homes.update(zip(self.line, self.line_slots(), strict=True))
        if raised := self.raised:
            homes.update(zip(raised, slots(layout.COUNT_LINE, len(raised), DESK_TILE), strict=True))
        for piece, home in homes.items():
            if piece is not self.held:
                piece.home = home
