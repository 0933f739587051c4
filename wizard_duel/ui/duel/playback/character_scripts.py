"""Scripts for arrivals, defeats, changes of phase and speech."""

from wizard_duel.engine import events as ev
from wizard_duel.messages import Message, tr
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.playback.event_queue import EventQueue, Script
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects
from wizard_duel.ui.toolkit import theme

_LETTERS_READ_A_SECOND = 22
_SECONDS_TO_LOOK = 1.2
_PHASES = {2: Message("Second phase"), 3: Message("Third phase")}
_LATER_PHASE = Message("Phase {number}")


class CharacterScripts:
    def __init__(self, board: Board, effects: VisualEffects, queue: EventQueue) -> None:
        self._board = board
        self._effects = effects
        self._queue = queue

    def introduce_bosses(self) -> Script:
        for boss in [figure for figure in self._board.figures.values() if figure.is_boss]:
            self._board.introducing, boss.since_arrival = boss, 0
            self._effects.sound("boss_entrance")
            yield 0.7
            boss.make_gesture("cast")
            self._effects.quake(boss, theme.VIOLET)
            yield from self._queue.linger(_reading_time(boss.spec.blurb))
            self._board.introducing = None

    def say(self, event: ev.Said) -> Script:
        """The duel waits for a boss's line, and goes on during anyone else's."""
        figure = self._board.figures[event.seat]
        if figure.speech_seconds > _SECONDS_TO_LOOK:
            yield from self._queue.linger(figure.speech_seconds - _SECONDS_TO_LOOK)
        figure.speech, figure.speech_seconds = event.text, _reading_time(event.text) + _SECONDS_TO_LOOK
        yield from self._queue.linger(_reading_time(event.text) if figure.is_boss else 0.15)

    def summon(self, event: ev.Summoned) -> Script:
        self._board.add_wizards(event.seat)
        friend = self._board.figures[event.seat]
        friend.health, friend.since_arrival = event.health, 0
        self._effects.arrive(friend)
        yield from self._queue.linger(0.7)

    def change_phase(self, event: ev.PhaseChanged) -> Script:
        figure = self._board.figures[event.seat]
        figure.phase = event.phase
        figure.make_gesture("cast")
        self._effects.banner(_PHASES.get(event.phase, _LATER_PHASE)(number=event.phase), theme.RED, "phase")
        self._effects.quake(figure, theme.RED)
        yield from self._queue.linger(1.1)

    def change_guard(self, event: ev.GuardChanged) -> Script:
        figure, effects = self._board.figures[event.seat], self._effects
        at = figure.guard_box(event.place).centre
        figure.guards = {
            place: left for place, left in (figure.guards | {event.place: event.strength}).items() if left
        }
        if event.cause == "raised":
            effects.sound("shield")
            yield 0.08
            return
        effects.sound("knock" if event.strength else "shatter")
        colour = theme.GOLD if event.cause == "broken" else theme.BLUE
        effects.particles.burst("particles/shard.png", at, colour, 4 if event.strength else 16, 300, 22)
        yield 0.1 if event.strength else 0.25

    def flee(self, event: ev.Fled) -> Script:
        figure = self._board.figures[event.seat]
        figure.fled, figure.health = True, 0
        self._effects.label(tr("Runs away!"), figure, theme.ORANGE)
        self._effects.sound("thief")
        self._clear_away(figure)
        yield 0.8

    def fall(self, event: ev.Fell) -> Script:
        figure = self._board.figures[event.seat]
        figure.make_gesture("defeated")
        self._effects.sound("fall")
        self._clear_away(figure)
        if figure.is_boss:
            self._effects.quake(figure, theme.GOLD)
        yield 0.45

    def _clear_away(self, figure: ShownWizard) -> None:
        figure.fallen, figure.statuses, figure.sparks, figure.guards = True, {}, 0, {}
        self._effects.drop_chant(figure)
        for piece in figure.bank.copy():
            self._effects.tumble(self._board.take(figure, piece.tile))

    def begin_sudden_death(self) -> Script:
        self._effects.banner(tr("Sudden death"), theme.RED, "sudden_death")
        yield 0.7

    def end(self) -> Script:
        speaking = max(figure.speech_seconds for figure in self._board.figures.values())
        yield from self._queue.linger(max(speaking - _SECONDS_TO_LOOK, 1.1))


def _reading_time(text: str) -> float:
    return min(0.8 + len(text) / _LETTERS_READ_A_SECOND, 6)
