"""Plays events back on the board, one after another.

Each event is a script: a generator that changes the board and yields the seconds to wait. Skipping runs
the same scripts without the waits, so the board ends up the same either way.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from wizard_duel.engine import events as ev
from wizard_duel.ui.duel.board.board import Board, Figure, HangingChant
from wizard_duel.ui.duel.board.pieces import Piece
from wizard_duel.ui.duel.playback.show import Show
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.geometry import HEIGHT
from wizard_duel.ui.toolkit.slots import Slot

Script = Iterator[float]

_FLIGHT = 0.3
_BETWEEN_THROWS = 0.035
# A turn in which much happens speeds up from here on, so that none outstays three seconds.
_LEISURE_SECONDS = 2.0
_HURRY = 3.5


class Playback:
    def __init__(self, board: Board, show: Show) -> None:
        self._board = board
        self._show = show
        self._queue: deque[ev.Event] = deque()
        self._script: Script | None = None
        self._wait = 0.0
        self._turn_seconds = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._script or self._queue)

    def add(self, events: Iterable[ev.Event]) -> None:
        self._queue.extend(events)

    def advance(self, seconds: float) -> None:
        """Moves the scripts, the board and the show on by one clock."""
        if self.busy:
            self._turn_seconds += seconds
            seconds *= _HURRY if self._turn_seconds > _LEISURE_SECONDS else 1
        self._board.advance(seconds)
        self._show.advance(seconds)
        self._wait -= seconds
        while self._wait <= 0 and self.busy:
            self._wait += self._step()
        self._wait = max(self._wait, 0)

    def skip(self) -> None:
        self._show.muted = True
        while self.busy:
            self._step()
        self._show.muted = False
        self._board.flying, self._wait = [], 0

    def _step(self) -> float:
        if self._script is None:
            self._script = self._play(self._queue.popleft())
        wait = next(self._script, None)
        if wait is None:
            self._script = None
        return wait or 0

    def _play(self, event: ev.Event) -> Script:
        self._log(event)
        match event:
            case ev.SuddenDeathBegan():
                self._show.banner("Sudden death", theme.RED, "sudden_death")
                yield 0.7
            case ev.Ended():
                yield 1.1
            case _:
                yield from self._play_on(self._board.figures[event.seat], event)

    def _play_on(self, figure: Figure, event: ev.Event) -> Script:
        board, show = self._board, self._show
        match event:
            case ev.TurnStarted():
                board.start_turn(event.seat, event.round)
                self._turn_seconds = 0
                if event.seat in board.people:
                    show.sound("turn")
                else:
                    yield 0.2
            case ev.Dealt():
                yield from self._deal(figure, event.tiles)
            case ev.Swapped():
                show.label("Swaps" if event.tiles else "Passes", figure, theme.IVORY)
                show.sound("shuffle")
                self._discard(figure, event.tiles)
                yield 0.35
            case ev.Discarded():
                self._discard(figure, event.tiles)
            case ev.WordCast():
                yield from self._cast(figure, event)
            case ev.WordChanted():
                yield from self._chant(figure, event)
            case ev.ChantLanded():
                yield from self._land_chant(figure, event)
            case ev.Damaged():
                yield from self._hurt(figure, event)
            case ev.TileStolen():
                piece = board.take(board.figures[event.victim], event.tile)
                figure.bank.append(piece)
                show.theft(piece)
                yield 0.3
            case ev.Fell():
                yield from self._fall(figure)
            case _:
                yield from self._change_status(figure, event)

    def _change_status(self, figure: Figure, event: ev.Event) -> Script:
        show = self._show
        match event:
            case ev.TraitFired():
                show.label(event.name, figure, theme.GOLD)
                show.sound("trait")
                return
            case ev.Echoed():
                figure.strike("cast")
                show.banner(event.word, theme.VIOLET, "cast")
                yield 0.4
            case ev.Healed():
                figure.health = event.health
                show.heal(figure, event)
            case ev.Shielded():
                figure.shield = event.shield
                show.shield(figure, event.amount)
            case ev.PoisonChanged():
                figure.poison = event.poison
                if event.cause != "poisoned":
                    return
                show.poison(figure, event.amount)
            case ev.TilesMarked():
                for piece in filter(None, map(figure.piece_for, event.tiles)):
                    piece.mark = event.mark
                    show.mark(piece)
            case ev.LettersSealed():
                figure.sealed = event.letters
        yield 0.08

    def _deal(self, figure: Figure, tiles: ev.Tiles) -> Script:
        self._show.sound("refill")
        for tile in tiles:
            self._board.deal(figure, tile)
            yield 0.025 if self._board.actor else 0.012

    def _discard(self, figure: Figure, tiles: ev.Tiles) -> None:
        for tile in tiles:
            piece = self._board.take(figure, tile)
            on_desk = figure.seat == self._board.desk_seat
            self._throw(
                piece, Slot((piece.x, HEIGHT + 60), piece.size) if on_desk else Slot(figure.place.heart, 6)
            )

    def _spell(self, figure: Figure, word: str, tiles: ev.Tiles) -> Script:
        """Lays the word out tile by tile, unless a person has done so already."""
        board = self._board
        laid_out = [piece.tile for piece in board.line] == list(tiles)
        board.line = board.line if laid_out else []
        for tile, letter in zip(tiles, word, strict=False):
            if piece := figure.piece_for(tile):
                piece.letter = letter
                if not laid_out:
                    board.line.append(piece)
                    self._show.tile_placed(len(board.line))
                    yield 0.085
        board.words[figure.seat[0]].append(word)
        if not laid_out:
            yield 0.4

    def _cast(self, figure: Figure, event: ev.WordCast) -> Script:
        yield from self._spell(figure, event.word, event.tiles)
        figure.strike("cast")
        self._show.conjure(figure, event.power, "cast")
        pieces = [self._board.take(figure, tile) for tile in event.tiles]
        self._hover(pieces)
        if self._queue and isinstance(counter := self._queue[0], ev.Countered):
            self._log(self._queue.popleft())
            yield from self._counter(figure, counter, pieces)
            figure.strike("cast")
        yield from self._hurl(pieces, self._board.figures[event.target])
        self._show.typed_tiles_land(event.tiles, self._board.figures[event.target])

    def _counter(self, figure: Figure, event: ev.Countered, pieces: list[Piece]) -> Script:
        """The matching letters fly into the chant first. They are taken out of `pieces`."""
        chanter = self._board.figures[event.chanter]
        if (chant := chanter.chant) is None:
            return
        slots, gap = self._board.chant_slots(chanter), min(0.09, _FLIGHT / len(event.strikes))
        strikers = [pieces[position] for position, _ in event.strikes]
        for striker, (_, position) in zip(strikers, event.strikes, strict=True):
            pieces.remove(striker)
            self._throw(striker, slots[position])
            yield gap
        yield _FLIGHT - gap * len(strikers)
        for _, position in event.strikes:
            if struck := chant.pieces[position]:
                self._show.knock(struck, figure.place.facing)
            chant.pieces[position], chant.needed = None, max(chant.needed - 1, 0)
            yield gap
        chant.damage, chant.needed = event.damage, event.needed
        if event.shattered:
            self._show.shatter(chanter)
            self._drop_chant(chanter)
            yield 0.25

    def _chant(self, figure: Figure, event: ev.WordChanted) -> Script:
        yield from self._spell(figure, event.word, event.tiles)
        figure.strike("cast")
        self._show.conjure(figure, event.power, "chant")
        pieces: list[Piece | None] = [self._board.take(figure, tile) for tile in event.tiles]
        figure.chant = HangingChant(pieces, event.target, event.damage, event.needed)
        yield 0.4

    def _land_chant(self, figure: Figure, event: ev.ChantLanded) -> Script:
        figure.strike("cast")
        self._show.conjure(figure, 2 * event.power, "chant_land")
        yield 0.15
        pieces = list(filter(None, figure.chant.pieces)) if figure.chant else []
        figure.chant = None
        self._hover(pieces)
        yield from self._hurl(pieces, self._board.figures[event.target])
        self._show.typed_tiles_land(event.tiles, self._board.figures[event.target])

    def _hurl(self, pieces: list[Piece], target: Figure) -> Script:
        for piece in pieces:
            self._throw(piece, Slot(target.place.heart, 36))
            yield _BETWEEN_THROWS
        yield _FLIGHT - _BETWEEN_THROWS if pieces else 0

    def _hurt(self, figure: Figure, event: ev.Damaged) -> Script:
        figure.health, figure.shield = event.health, event.shield
        if event.amount:
            figure.since_hurt = 0
            figure.strike("hurt")
        self._show.damage(figure, event)
        yield 0.08 if event.cause == "storm" else 0.25

    def _fall(self, figure: Figure) -> Script:
        figure.fallen, figure.shield, figure.poison = True, 0, 0
        figure.strike("defeated")
        self._show.sound("fall")
        self._drop_chant(figure)
        for piece in figure.bank.copy():
            self._show.tumble(self._board.take(figure, piece.tile))
        yield 0.45

    def _drop_chant(self, figure: Figure) -> None:
        for piece in filter(None, figure.chant.pieces if figure.chant else ()):
            self._show.tumble(piece)
        figure.chant = None

    def _hover(self, pieces: list[Piece]) -> None:
        """Keeps tiles in the air, where they are, until each is thrown."""
        for piece in pieces:
            piece.throw(Slot((piece.x, piece.y - 24), piece.size), seconds=60, arc=0)
        self._board.flying += pieces

    def _throw(self, piece: Piece, end: Slot) -> None:
        piece.throw(end, _FLIGHT, arc=0 if self._show.particles.still else abs(end.centre[0] - piece.x) / 7)
        if piece not in self._board.flying:
            self._board.flying.append(piece)

    def _log(self, event: ev.Event) -> None:
        if line := self._board.narrator.line(event):
            self._board.log.append(line)
