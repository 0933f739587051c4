"""Tiles under the pointer: clicked, dragged to a new place, or flicked at the spell line."""

import math

from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.pointer import PointerSpeed
from wizard_duel.ui.toolkit.slots import TileSlot

_CLICK_SLOP = 8
_FLICK_SPEED = 350


class Drag:
    def __init__(self, board: Board, spelling: Spelling, piece: ShownTile, at: Point) -> None:
        self._board = board
        self._spelling = spelling
        self._piece = piece
        self._start = at
        self._gesture = PointerSpeed(at)

    def move(self, to: Point) -> None:
        self._gesture.move(to)
        if self._board.held or math.dist(to, self._start) > _CLICK_SLOP:
            self._board.held = self._piece
            self._piece.home = TileSlot(to, self._piece.home.size)

    def drop(self, at: Point) -> ShownTile:
        spelling, piece, dragged = self._spelling, self._piece, self._board.held
        self._board.held = None
        across, down = self._gesture.velocity
        flicked = abs(down) > max(_FLICK_SPEED, abs(across) / 2)
        on_line = piece in spelling.line
        # On a slow frame a flick's speed is lost, so a tile lifted just clear of the bank counts as one too.
        lifted = not on_line and layout.SPELL_LINE.bottom < at[1] < layout.DESK_BANK.y
        if not dragged or lifted or (flicked and (down > 0) == on_line):
            spelling.toggle(piece)
        elif at[1] < layout.STATUS.centre[1]:
            spelling.place(
                piece, sum(each.home.centre[0] < at[0] for each in spelling.line if each is not piece)
            )
        else:
            slots = self._board.bank_slots(self._board.figures[self._board.desk_seat])
            spelling.move_in_bank(
                piece, min(range(len(slots)), key=lambda n: abs(slots[n].centre[0] - at[0]))
            )
        return piece
