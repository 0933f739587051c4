"""A person's turn at the desk: what each command and click does to the word, and how it answers."""

import math
from collections.abc import Callable
from functools import partial

from wizard_duel.engine.moves import Action, Move
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.turn.dragging import Drag
from wizard_duel.ui.duel.turn.highlighting import cues_for
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.toolkit import pictures
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import TARGETS, Command
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.wheel import Wheel, WheelChoice
from wizard_duel.ui.toolkit.widgets import Control

_COMPLAINT_SECONDS = 2.5
# A quick typist casts before seeing that a letter was refused, and would cast some other word.
_SECONDS_TO_NOTICE = 0.6


class TurnInput:
    def __init__(
        self, spelling: Spelling, board: Board, audio: Audio, commit: Callable[[Action], None]
    ) -> None:
        self.spelling = spelling
        self.complaint = ""
        self._board = board
        self._audio = audio
        self._commit = commit
        self._drag: Drag | None = None
        self._cues: tuple[tuple[Move, bool], Highlights] | None = None
        self.points_at_chant = False
        self._since_complaint = self._since_slip = math.inf
        board.featured[spelling.target[0]] = spelling.target

    def advance(self, seconds: float) -> None:
        self._since_complaint += seconds
        self._since_slip += seconds
        if self._since_complaint > _COMPLAINT_SECONDS:
            self.complaint = ""

    def controls(self) -> list[Control]:
        """Each tile and each enemy, so that the arrow keys reach them."""
        board, spelling = self._board, self.spelling
        in_bank = zip(board.bank_slots(board.figures[board.desk_seat]), spelling.bank, strict=False)
        on_line = zip(board.line_slots(), spelling.line, strict=True)
        tiles = [Control(slot.box, partial(self._toggle, piece)) for slot, piece in (*in_bank, *on_line)]
        seats = [enemy.seat for enemy in spelling.duel.enemies]
        return tiles + [Control(board.figures[seat].place.card, partial(self._aim, seat)) for seat in seats]

    def wheel(self, aside: bool) -> Wheel:
        board, spelling = self._board, self.spelling
        figure = board.figures[board.desk_seat]

        def paint(piece: ShownTile, canvas: Canvas, at: Point, size: float) -> None:
            mark = "sealed" if piece.tile.letter in figure.sealed else piece.mark
            if glow := self.cues.glows.get(piece):
                canvas.put(canvas.picture(pictures.halo, size, size, 4), at, colour=glow)
            canvas.put(board.art.picture(canvas, piece.tile, size, piece.letter, mark, piece.curse), at)

        in_bank = zip(board.bank_slots(figure), spelling.bank, strict=False)
        spokes = [
            WheelChoice(slot.box, partial(paint, piece), piece in spelling.line) for slot, piece in in_bank
        ]
        return Wheel(
            layout.WHEEL_ASIDE[figure.seat[0]] if aside else layout.WHEEL, layout.WHEEL_RADIUS, spokes
        )

    @property
    def cues(self) -> Highlights:
        """Worked out again only when the line, the target or the button pointed at has changed."""
        key = self.spelling.move("cast"), self.points_at_chant
        if self._cues is None or self._cues[0] != key:
            self._cues = key, cues_for(self.spelling, self._board, self.points_at_chant)
        return self._cues[1]

    def commands(self) -> Actions:
        enemies = self.spelling.duel.enemies
        return {
            Command.CAST: partial(self._play, "cast"),
            Command.CHANT: partial(self._play, "chant"),
            Command.SWAP: partial(self._play, "swap"),
            Command.ERASE: self._erase,
            Command.OTHER_TILE: self._exchange_last,
            Command.SHUFFLE: self.shuffle,
            Command.HINT: self.hint,
            Command.NEXT_TARGET: partial(self._aim_along, 1),
            Command.PREVIOUS_TARGET: partial(self._aim_along, -1),
            **{TARGETS[int(enemy.seat[1]) - 1]: partial(self._aim, enemy.seat) for enemy in enemies},
            **({Command.CLEAR: self.clear} if self.spelling.line else {}),
        }

    def type(self, letter: str) -> None:
        if self.spelling.type_letter(letter):
            self._answer(self.spelling.line[-1])
        else:
            self.complain(f"No usable {letter} in your bank")
            self._since_slip = 0

    def grab(self, at: Point) -> bool:
        """Whether there was a tile there."""
        if piece := self._piece_at(at):
            self._drag = Drag(self._board, self.spelling, piece, at)
        return piece is not None

    def aim_at(self, at: Point) -> None:
        for enemy in self.spelling.duel.enemies:
            place = self._board.figures[enemy.seat].place
            if place.body.holds(at) or place.chant.holds(at):
                self._aim(enemy.seat)

    def drag(self, to: Point) -> None:
        if self._drag:
            self._drag.move(to)

    def drop(self, at: Point) -> None:
        if self._drag:
            self._answer(self._drag.drop(at))
        self.let_go()

    def let_go(self) -> None:
        self._drag = self._board.held = None

    def right_click(self, at: Point) -> None:
        if (piece := self._piece_at(at)) and piece in self.spelling.line:
            self._exchange(piece)

    def hint(self) -> None:
        self.spelling.hints += 1
        self._audio.play("hint")

    def shuffle(self) -> None:
        self.spelling.shuffle()
        self._audio.play("shuffle")

    def clear(self) -> None:
        self.spelling.put_back(self.spelling.line)
        self.complaint, self._since_slip = "", math.inf
        self._audio.play("tile_back")

    def complain(self, text: str) -> None:
        self.complaint, self._since_complaint = text, 0
        self._audio.play("refuse")

    def _play(self, action: Action) -> None:
        if self._since_slip > _SECONDS_TO_NOTICE:
            self._commit(action)

    def _erase(self) -> None:
        if self.spelling.line:
            self._since_slip = math.inf
            self._toggle(self.spelling.line[-1])

    def _exchange_last(self) -> None:
        if self.spelling.line:
            self._exchange(self.spelling.line[-1])

    def _aim_along(self, step: int) -> None:
        seats = [enemy.seat for enemy in self.spelling.duel.enemies]
        self._aim(seats[(seats.index(self.spelling.target) + step) % len(seats)])

    def _piece_at(self, at: Point) -> ShownTile | None:
        return next((piece for piece in self.spelling.bank if piece.home.box.holds(at)), None)

    def _toggle(self, piece: ShownTile) -> None:
        self.spelling.toggle(piece)
        self._answer(piece)

    def _exchange(self, piece: ShownTile) -> None:
        if self.spelling.exchange(piece):
            self._audio.play("tile_back")

    def _aim(self, seat: str) -> None:
        self.spelling.target = self._board.featured[seat[0]] = seat
        self._audio.play("click")

    def _answer(self, moved: ShownTile) -> None:
        if self._since_slip > _SECONDS_TO_NOTICE:
            self.complaint = ""
        if moved in self.spelling.line:
            self._audio.play_tile(self.spelling.line.index(moved) + 1)
        else:
            self._audio.play("tile_back")
