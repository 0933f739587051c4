"""Scripts for who comes and goes, and for what they say."""

from wizard_duel.engine import events as ev
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.playback.event_queue import EventQueue, Script
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects
from wizard_duel.ui.toolkit import theme

_LETTERS_READ_A_SECOND = 22
_SECONDS_TO_LOOK = 1.2
_PHASES = {2: "Second phase", 3: "Third phase"}


class CharacterScripts:
    def __init__(self, board: Board, show: VisualEffects, reel: EventQueue) -> None:
        self._board = board
        self._show = show
        self._reel = reel

    def introduce_bosses(self) -> Script:
        for boss in [figure for figure in self._board.figures.values() if figure.is_boss]:
            self._board.introducing, boss.since_arrival = boss, 0
            self._show.sound("boss_entrance")
            yield 0.7
            boss.strike("cast")
            self._show.quake(boss, theme.VIOLET)
            yield from self._reel.linger(_reading_time(boss.spec.blurb))
            self._board.introducing = None

    def say(self, event: ev.Said) -> Script:
        """A boss is heard out. Anyone else talks while the duel goes on."""
        figure = self._board.figures[event.seat]
        if figure.speech_seconds > _SECONDS_TO_LOOK:
            yield from self._reel.linger(figure.speech_seconds - _SECONDS_TO_LOOK)
        figure.speech, figure.speech_seconds = event.text, _reading_time(event.text) + _SECONDS_TO_LOOK
        yield from self._reel.linger(_reading_time(event.text) if figure.is_boss else 0.15)

    def summon(self, event: ev.Summoned) -> Script:
        self._board.seat(event.seat)
        friend = self._board.figures[event.seat]
        friend.health, friend.since_arrival = event.health, 0
        self._show.arrive(friend)
        yield from self._reel.linger(0.7)

    def change_phase(self, event: ev.PhaseChanged) -> Script:
        figure = self._board.figures[event.seat]
        figure.phase = event.phase
        figure.strike("cast")
        self._show.banner(_PHASES.get(event.phase, f"Phase {event.phase}"), theme.RED, "phase")
        self._show.quake(figure, theme.RED)
        yield from self._reel.linger(1.1)

    def fall(self, event: ev.Fell) -> Script:
        figure = self._board.figures[event.seat]
        figure.fallen, figure.statuses, figure.sparks = True, {}, 0
        figure.strike("defeated")
        self._show.sound("fall")
        self._show.drop_chant(figure)
        for piece in figure.bank.copy():
            self._show.tumble(self._board.take(figure, piece.tile))
        if figure.is_boss:
            self._show.quake(figure, theme.GOLD)
        yield 0.45

    def begin_sudden_death(self) -> Script:
        self._show.banner("Sudden death", theme.RED, "sudden_death")
        yield 0.7

    def end(self) -> Script:
        speaking = max(figure.speech_seconds for figure in self._board.figures.values())
        yield from self._reel.linger(max(speaking - _SECONDS_TO_LOOK, 1.1))


def _reading_time(text: str) -> float:
    return min(0.8 + len(text) / _LETTERS_READ_A_SECOND, 6)
