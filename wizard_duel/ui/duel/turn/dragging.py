"""Tiles under the pointer: clicked, dragged to a new place, or flicked at the spell line."""

import math

from wizard_duel.seat.commands import PlaceTile, ReturnTiles
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.pointer import PointerSpeed
from wizard_duel.ui.toolkit.slots import TileSlot

_CLICK_SLOP = 8
_FLICK_SPEED = 350


def toggle(board: Board, piece: ShownTile) -> PlaceTile | ReturnTiles:
    return ReturnTiles((piece.tile.id,)) if piece in board.line else PlaceTile(piece.tile.id)


class Drag:
    def __init__(self, board: Board, piece: ShownTile, at: Point) -> None:
        self._board = board
        self.piece = piece
        self._start = at
        self._gesture = PointerSpeed(at)

    def move(self, to: Point) -> None:
        self._gesture.move(to)
        if self._board.held or math.dist(to, self._start) > _CLICK_SLOP:
            self._board.held = self.piece
            self.piece.home = TileSlot(to, self.piece.home.size)

    def drop(self, at: Point) -> PlaceTile | ReturnTiles:
        """The command for the seat. The order of the bank is the window's own, and is changed here."""
        board, piece, dragged = self._board, self.piece, self._board.held
        self._board.held = None
        across, down = self._gesture.velocity
        flicked = abs(down) > max(_FLICK_SPEED, abs(across) / 2)
        on_line = piece in board.line
        # On a slow frame a flick's speed is lost, so a tile lifted just clear of the bank counts as one too.
        lifted = not on_line and layout.SPELL_LINE.bottom < at[1] < layout.DESK_BANK.y
        if not dragged or lifted or (flicked and (down > 0) == on_line):
            return toggle(board, piece)
        if at[1] < layout.STATUS.centre[1]:
            position = sum(each.home.centre[0] < at[0] for each in board.line if each is not piece)
            return PlaceTile(piece.tile.id, position)
        figure = board.figures[board.desk_seat]
        slots = board.bank_slots(figure)
        figure.bank.remove(piece)
        figure.bank.insert(min(range(len(slots)), key=lambda n: abs(slots[n].centre[0] - at[0])), piece)
        return ReturnTiles((piece.tile.id,))
