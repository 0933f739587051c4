"""Scripts for spelling, counting, chanting, countering and landing a word."""

from collections.abc import Sequence

from wizard_duel.engine import events as ev
from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_threat
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.board.shown_wizard import HangingChant, ShownWizard
from wizard_duel.ui.duel.playback.count_script import count_up
from wizard_duel.ui.duel.playback.event_queue import EventQueue, Script
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.geometry import HEIGHT
from wizard_duel.ui.toolkit.slots import TileSlot

_FLIGHT = 0.3
_BETWEEN_THROWS = 0.03


class WordScripts:
    def __init__(self, board: Board, effects: VisualEffects, queue: EventQueue) -> None:
        self._board = board
        self._effects = effects
        self._queue = queue
        self.counted: set[tuple[str, str]] = set()
        """The seats and names of the rules that this turn's count has shown already."""

    def cast(self, event: ev.WordCast) -> Script:
        figure = self._board.figures[event.seat]
        yield from self._spell(figure, event.word, event.tiles)
        pieces = [self._board.take(figure, tile) for tile in event.tiles]
        yield from self._count(figure, pieces, event.steps)
        figure.make_gesture("cast")
        self._effects.spell_leaves_hand(figure, event.power, "cast")
        self._hover(pieces)
        sparks = figure.sparks
        if isinstance(spent := self._queue.upcoming, ev.SparksChanged) and spent.amount < 0:
            self._queue.take()
            sparks = spent.sparks
        if isinstance(counter := self._queue.upcoming, ev.Countered) and not counter.bite:
            self._queue.take()
            strikers = [pieces[position] for position, _ in counter.strikes]
            pieces = [piece for piece in pieces if piece not in strikers]
            yield from self._strike(counter, strikers, figure.sparks - sparks)
            figure.make_gesture("cast")
        figure.sparks = sparks
        yield from self._throw_at_target(pieces, event)

    def chant(self, event: ev.WordChanted) -> Script:
        figure = self._board.figures[event.seat]
        chant = HangingChant([], event.target, event.damage, event.needed, word=event.word)
        if event.threat < 0:
            yield from self._spell(figure, event.word, event.tiles)
            chant.pieces += [self._board.take(figure, tile) for tile in event.tiles]
        else:
            chant.pieces += [ShownTile.at(tile, TileSlot(figure.place.hand, 6)) for tile in event.tiles]
            chant.threat = threat = figure.spec.pattern[event.threat]
            if threat.effects.is_described:
                chant.effects = describe_threat(threat, damage=0, names=self._board.setup)
        figure.make_gesture("cast")
        self._effects.spell_leaves_hand(figure, event.power, "chant")
        figure.chant = chant
        figure.next_threat, figure.next_damage = event.next_threat, None
        if event.whole_bank:
            self._effects.banner(tr("The whole bank"), theme.GOLD, "reward")
        yield 0.4

    def land_chant(self, event: ev.ChantLanded) -> Script:
        figure = self._board.figures[event.seat]
        pieces = list(filter(None, figure.chant.pieces)) if figure.chant else []
        figure.chant = None
        # A monster's word has no power to count: its threat said what it would do.
        yield from self._count(figure, pieces, () if figure.spec.is_monster else event.steps)
        figure.make_gesture("cast")
        self._effects.spell_leaves_hand(figure, 2 * event.power, "chant_land")
        self._hover(pieces)
        yield 0.12
        yield from self._throw_at_target(pieces, event)

    def counter(self, event: ev.Countered) -> Script:
        """A counter without a cast: a monster's bite, or an effect."""
        biter = self._board.figures[event.seat]
        teeth = [biter.bank[place] for place, _ in event.strikes] if event.bite else []
        biter.make_gesture("cast")
        yield from self._strike(event, teeth, 0)

    def echo(self, event: ev.Echoed) -> Script:
        self._board.figures[event.seat].make_gesture("cast")
        self._effects.banner(event.word, theme.VIOLET, "cast")
        yield 0.4

    def discard(self, figure: ShownWizard, tiles: ev.Tiles) -> None:
        on_desk = figure.seat == self._board.desk_seat
        for tile in tiles:
            piece = self._board.take(figure, tile)
            end = TileSlot((piece.x, HEIGHT + 60), piece.size) if on_desk else TileSlot(figure.place.chest, 6)
            self._throw(piece, end)

    def _spell(self, figure: ShownWizard, word: str, tiles: ev.Tiles) -> Script:
        """Lays the word out tile by tile, unless a person has done so already."""
        board = self._board
        laid_out = [piece.tile for piece in board.line] == list(tiles)
        board.line = board.line if laid_out else []
        for piece, letter in zip(map(figure.piece_for, tiles), word, strict=True):
            piece.letter = letter
            if not laid_out:
                board.line.append(piece)
                self._effects.tile_placed(len(board.line))
                yield 0.06
        if not laid_out:
            yield 0.3

    def _count(self, figure: ShownWizard, pieces: list[ShownTile], steps: Sequence[ev.Step]) -> Script:
        self.counted = {(step.seat, step.content_name) for step in steps}
        for piece in pieces:
            piece.sway = 0
        if steps:
            yield from count_up(self._board, self._effects, figure, pieces, steps)

    def _strike(self, event: ev.Countered, strikers: list[ShownTile], sparks: int) -> Script:
        """Letters fly into the chant, and then sparks."""
        figure, chanter = self._board.figures[event.seat], self._board.figures[event.chanter]
        if (chant := chanter.chant) is None:
            return
        slots, places = self._board.chant_slots(chanter), [place for _, place in event.strikes]
        gap = min(0.09, _FLIGHT / max(len(places), 1))

        def knock_out(place: int) -> None:
            if struck := chant.pieces[place]:
                self._effects.knock(struck, figure.place.facing, event.bite)
            chant.pieces[place], chant.needed = None, max(chant.needed - 1, 0)

        for striker, place in zip(strikers, places, strict=False):
            self._throw(striker, slots[place], leaves=not event.bite)
            yield gap
        yield _FLIGHT - gap * len(strikers) if strikers else 0
        for place in places:
            knock_out(place)
            yield gap
        for tooth in strikers if event.bite else ():
            tooth.flight = None
        for number, place in enumerate(event.sparked):
            figure.sparks -= number < sparks
            start = figure.place.spark(figure.sparks) if number < sparks else figure.place.hand
            self._effects.throw_spark(start, slots[place].centre, _FLIGHT)
            yield _FLIGHT
            knock_out(place)
        chant.damage, chant.needed = event.damage, event.needed
        if event.shattered:
            self._effects.shatter(chanter)
            yield 0.25

    def _throw_at_target(self, pieces: list[ShownTile], event: ev.WordCast | ev.ChantLanded) -> Script:
        target = self._board.figures[event.target]
        for piece in pieces:
            self._throw(piece, TileSlot(target.place.chest, 36))
            yield _BETWEEN_THROWS
        yield _FLIGHT - _BETWEEN_THROWS if pieces else 0
        self._effects.typed_tiles_land(event.tiles, target)

    def _hover(self, pieces: list[ShownTile]) -> None:
        """Keeps tiles in the air, where they are, until each is thrown."""
        for piece in pieces:
            piece.throw(TileSlot((piece.x, piece.y - 24), piece.size), seconds=60, arc=0)
        self._board.flying += pieces

    def _throw(self, piece: ShownTile, end: TileSlot, leaves: bool = True) -> None:
        """Unless it `leaves`, it still has its place in a bank."""
        piece.throw(
            end, _FLIGHT, arc=0 if self._effects.particles.still else abs(end.centre[0] - piece.x) / 7
        )
        if leaves and piece not in self._board.flying:
            self._board.flying.append(piece)
