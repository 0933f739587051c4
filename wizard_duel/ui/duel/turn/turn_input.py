"""Turns a person's keys and clicks into a seat's commands, and moves the tiles on the screen to match."""

import math
from collections.abc import Callable
from functools import partial
from random import shuffle

from wizard_duel.seat import commands as cmd
from wizard_duel.seat.seat import Seat
from wizard_duel.seat.view import SpellLine, TurnView
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.turn.dragging import Drag, toggle
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import TARGETS, Command
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.wheel import Wheel, WheelChoice
from wizard_duel.ui.toolkit.widgets import Control

_COMPLAINT_SECONDS = 2.5
# A quick typist casts before seeing that a letter was refused, and would cast some other word.
_SECONDS_TO_NOTICE = 0.6


class TurnInput:
    """It lasts until the seat has moved."""

    def __init__(
        self, seat: Seat, board: Board, audio: Audio, commit: Callable[[cmd.PlayLine], None]
    ) -> None:
        self.complaint = ""
        self.bank = board.figures[board.desk_seat].bank
        self._seat = seat
        self._board = board
        self._audio = audio
        self._commit = commit
        self._drag: Drag | None = None
        self._since_complaint = self._since_slip = math.inf
        self._show_line()

    @property
    def view(self) -> TurnView:
        view = self._seat.turn
        assert view is not None
        return view

    @property
    def line(self) -> list[ShownTile]:
        return self._board.line

    def highlights(self, as_chant: bool) -> Highlights:
        view = self.view
        shown = view.chant_highlights if as_chant else view.cast_highlights
        return Highlights(view.line.target, shown, self._board.pieces(), view.prompt.topic == "dare")

    def advance(self, seconds: float) -> None:
        self._since_complaint += seconds
        self._since_slip += seconds
        if self._since_complaint > _COMPLAINT_SECONDS:
            self.complaint = ""

    def controls(self) -> list[Control]:
        """Each tile and each enemy, so that the arrow keys reach them."""
        board = self._board
        in_bank = zip(board.bank_slots(board.figures[board.desk_seat]), self.bank, strict=False)
        on_line = zip(board.line_slots(), self.line, strict=True)
        tiles = [Control(slot.box, partial(self._toggle, piece)) for slot, piece in (*in_bank, *on_line)]
        seats = self.view.targets
        return tiles + [Control(board.figures[seat].place.card, partial(self._aim, seat)) for seat in seats]

    def wheel(self, aside: bool) -> Wheel:
        board, glows = self._board, self.highlights(as_chant=False).glows
        figure = board.figures[board.desk_seat]

        def paint(piece: ShownTile, canvas: Canvas, at: Point, size: float) -> None:
            mark = "sealed" if piece.tile.letter in figure.sealed else piece.mark
            if glow := glows.get(piece):
                canvas.halo(Box.around(at, size, size), glow, 4)
            canvas.put(board.art.picture(canvas, piece.tile, size, piece.letter, mark, piece.curse), at)

        in_bank = zip(board.bank_slots(figure), self.bank, strict=False)
        choices = [
            WheelChoice(slot.box, partial(paint, piece), piece in self.line) for slot, piece in in_bank
        ]
        return Wheel(
            layout.WHEEL_ASIDE[figure.seat[0]] if aside else layout.WHEEL, layout.WHEEL_RADIUS, choices
        )

    def commands(self) -> Actions:
        return {
            Command.CAST: partial(self._play, cmd.PlayLine("cast")),
            Command.CHANT: partial(self._play, cmd.PlayLine("chant")),
            Command.SWAP: partial(self._play, cmd.PlayLine("swap")),
            Command.ERASE: self._erase,
            Command.OTHER_TILE: self._exchange_last,
            Command.SHUFFLE: self.shuffle,
            Command.HINT: self.hint,
            Command.NEXT_TARGET: partial(self._aim_along, 1),
            Command.PREVIOUS_TARGET: partial(self._aim_along, -1),
            **{TARGETS[int(seat[1]) - 1]: partial(self._aim, seat) for seat in self.view.targets},
            **({Command.CLEAR: self.clear} if self.line else {}),
        }

    def type(self, letter: str) -> None:
        if self._do(cmd.TypeLetter(letter)):
            self._tile_moved(self.line[-1])
        else:
            self._since_slip = 0

    def grab(self, at: Point) -> bool:
        """Whether there was a tile there."""
        if piece := self._piece_at(at):
            self._drag = Drag(self._board, piece, at)
        return piece is not None

    def aim_at(self, at: Point) -> None:
        for seat in self.view.targets:
            place = self._board.figures[seat].place
            if place.body.holds(at) or place.chant.holds(at):
                self._aim(seat)

    def drag(self, to: Point) -> None:
        if self._drag:
            self._drag.move(to)

    def drop(self, at: Point) -> None:
        if self._drag:
            self._do(self._drag.drop(at))
            self._tile_moved(self._drag.piece)
        self.let_go()

    def let_go(self) -> None:
        self._drag = self._board.held = None

    def right_click(self, at: Point) -> None:
        if (piece := self._piece_at(at)) and piece in self.line:
            self._exchange(piece)

    def hint(self) -> None:
        self._do(cmd.AskHint())
        self._audio.play("hint")

    def toggle_sparks(self) -> None:
        self._do(cmd.ToggleSparks())

    def shuffle(self) -> None:
        shuffle(self.bank)
        self._audio.play("shuffle")

    def clear(self) -> None:
        self._do(cmd.ReturnTiles(self._spelled.tiles))
        self.complaint, self._since_slip = "", math.inf
        self._audio.play("tile_back")

    def complain(self, text: str) -> None:
        self.complaint, self._since_complaint = text, 0
        self._audio.play("refuse")

    @property
    def _spelled(self) -> SpellLine:
        line = self._seat.line
        assert line is not None
        return line

    def _do(self, command: cmd.SpellingCommand) -> bool:
        """Whether the seat accepted it."""
        if refusal := self._seat.do(command).refusal:
            self.complain(refusal.text)
        self._show_line()
        return refusal is None

    def _show_line(self) -> None:
        spelled = self._spelled
        letters = dict(zip(spelled.tiles, spelled.word, strict=True))
        pieces = {piece.tile.id: piece for piece in self.bank}
        for tile_id, piece in pieces.items():
            letter = letters.get(tile_id, "")
            piece.letter = "" if letter == piece.tile.letter else letter
        self._board.line = [pieces[tile_id] for tile_id in spelled.tiles]
        self._board.featured[spelled.target[0]] = spelled.target

    def _play(self, action: cmd.PlayLine) -> None:
        if self._since_slip > _SECONDS_TO_NOTICE:
            self._commit(action)

    def _erase(self) -> None:
        if self.line:
            self._since_slip = math.inf
            self._toggle(self.line[-1])

    def _exchange_last(self) -> None:
        if self.line:
            self._exchange(self.line[-1])

    def _aim_along(self, step: int) -> None:
        seats = self.view.targets
        self._aim(seats[(seats.index(self._spelled.target) + step) % len(seats)])

    def _piece_at(self, at: Point) -> ShownTile | None:
        return next((piece for piece in self.bank if piece.home.box.holds(at)), None)

    def _toggle(self, piece: ShownTile) -> None:
        self._do(toggle(self._board, piece))
        self._tile_moved(piece)

    def _exchange(self, piece: ShownTile) -> None:
        before = self._spelled
        if self._do(cmd.ExchangeTile(piece.tile.id)) and self._spelled != before:
            self._audio.play("tile_back")

    def _aim(self, seat: str) -> None:
        self._do(cmd.AimAt(seat))
        self._audio.play("click")

    def _tile_moved(self, moved: ShownTile) -> None:
        if self._since_slip > _SECONDS_TO_NOTICE:
            self.complaint = ""
        if moved in self.line:
            self._audio.play_tile(self.line.index(moved) + 1)
        else:
            self._audio.play("tile_back")
