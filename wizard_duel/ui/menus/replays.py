"""The kept duels, and watching one."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from wizard_duel.engine import events as ev
from wizard_duel.messages import tr, tr_context
from wizard_duel.player.replays import MAX_KEPT_REPLAYS, Replay, kept_replays, read_replay
from wizard_duel.storage import StorageError
from wizard_duel.text.narration import Narrator
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board_screen import SPEEDS, BoardScreen
from wizard_duel.ui.duel.painting.stage import arena_for
from wizard_duel.ui.menus.dates import date_text
from wizard_duel.ui.options.settings import SPEED_NAMES
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import Button, Control, card_buttons

_LIST = Box(40, 84, 1200, 554)
_ROWS = _LIST.inset(18).rows(7, 6)


class ReplayList(Page):
    app: App
    panels = (_LIST,)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Replays")
        self._paths = kept_replays(app.profile)
        self._pager = Pager(_ROWS)
        self._opened: dict[Path, Replay | StorageError] = {}

    def controls(self) -> Sequence[Control]:
        cards = card_buttons(self._pager.placed(self._paths), self._watch, self._paint_row)
        return [*cards, *self._pager.controls(len(self._paths)), self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._paths:
            canvas.symbol("hourglass", (_LIST.centre[0], _LIST.centre[1] - 90), 110, theme.BRONZE)
            canvas.text(
                tr("Finish a duel, and it is kept here. The latest {most} stay.", most=MAX_KEPT_REPLAYS),
                _LIST.centre,
                20,
                theme.MUTED,
            )

    def _open(self, path: Path) -> Replay | StorageError:
        if path not in self._opened:
            try:
                self._opened[path] = read_replay(path, self.app.profile.shared.mods)
            except StorageError as error:
                self._opened[path] = error
        return self._opened[path]

    def _paint_row(self, path: Path, canvas: Canvas, box: Box) -> None:
        replay = self._open(path)
        if isinstance(replay, StorageError):
            canvas.paragraph(str(replay), box.inset(16, 6), 16, theme.ORANGE, middle=True)
            return
        for seat, entrant in replay.setup.seats.items():
            offset = (30 + 60 * (int(seat[1]) - 1)) * (1 if seat[0] == "b" else -1)
            face = Box.around(
                (box.x + 204 + offset * 1.05 + (12 if offset > 0 else -12), box.centre[1]), 56, 56
            )
            paint_portrait(canvas, entrant.wizard.sprite, face, seat[0] == "b")
        canvas.heading(tr_context("versus", "v"), (box.x + 204, box.centre[1]), 20)
        endings = [event for event in replay.events if isinstance(event, ev.Ended)]
        verdict = Narrator(replay.setup).line(endings[0]) if endings else tr("An unfinished duel.")
        canvas.caption(verdict, Box(box.x + 420, box.y + 3, box.width - 436, 42), 19, align="left")
        if replay.played:
            when = replay.played.astimezone()
            canvas.text(
                tr("{date}, {time:%H:%M}", date=date_text(when), time=when),
                (box.x + 420, box.y + 54),
                16,
                theme.MUTED,
                align="left",
            )

    def _watch(self, path: Path) -> None:
        replay = self._open(path)
        if isinstance(replay, StorageError):
            self.app.notices.add(replay)
        else:
            self.app.push(ReplayScreen(self.app, replay))


class ReplayScreen(BoardScreen):
    def __init__(self, app: App, replay: Replay, start: int = 0) -> None:
        """With a `start`, it opens paused after that many turns."""
        board = Board(replay.setup, (), _order_of_turns(replay))
        super().__init__(app, board, replay.backdrop or arena_for(replay.seed), tr("Replay"))
        self._replay = replay
        self._turns: list[list[ev.Event]] = [[]]
        for event in replay.events:
            self._turns[-1].append(event)
            if isinstance(event, ev.TurnStarted):
                self._turns.append([])
        self.shown = 0
        """How many turns have been handed to the playback."""
        self.paused = self._stepping = False
        self._speed = app.settings.speed
        for _ in range(start):
            self._step()
            self.playback.skip()
            self.board.settle()

    def advance(self, seconds: float) -> None:
        self._stepping &= self.playback.busy
        if self.paused and self.playback.busy and not self._stepping:
            return
        if not (self.paused or self.playback.busy):
            self._feed()
        self.play_back(seconds, self._speed)

    def controls(self) -> Sequence[Control]:
        back, pause, step, speed, log, leave = layout.BUTTONS
        return [
            Button(
                back,
                self._step_back,
                tr_context("one turn of a replay", "Back"),
                enabled=self.shown > 1,
                command=Command.STEP_BACK,
            ),
            Button(
                pause,
                self._toggle_pause,
                tr("Play") if self.paused else tr("Pause"),
                primary=True,
                command=Command.PLAY_PAUSE,
            ),
            Button(step, self._step, tr("Step"), enabled=self.shown < len(self._turns), command=Command.STEP),
            Button(speed, self._next_speed, SPEED_NAMES[self._speed](), note=tr("Speed")),
            Button(log, self.open_log, tr("Log"), command=Command.LOG),
            Button(leave, self.go_back, tr("Leave"), command=Command.BACK),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_commentary(canvas)
        self.paint_status(
            canvas,
            tr("Turn {number} of {total}", number=max(self.shown - 1, 0), total=len(self._turns) - 1),
            theme.MUTED,
        )

    def _feed(self) -> None:
        if self.shown < len(self._turns):
            self.playback.add(self._turns[self.shown])
            self.shown += 1

    def _step(self) -> None:
        self.playback.skip()
        self._feed()
        self.paused = self._stepping = True

    def _step_back(self) -> None:
        earlier = ReplayScreen(self.app, self._replay, max(self.shown - 1, 1))
        earlier.focus, earlier._speed = self.focus, self._speed
        self.app.replace(earlier)
        # The player sees no change of view, so a second press must step again and not be ignored.
        self.app.input.guard.disarm()

    def _toggle_pause(self) -> None:
        self.paused, self._stepping = not self.paused, False

    def _next_speed(self) -> None:
        speeds = list(SPEEDS)
        self._speed = speeds[(speeds.index(self._speed) + 1) % len(speeds)]


def _order_of_turns(replay: Replay) -> list[str]:
    """That of the round in which most wizards moved."""
    turns = [event for event in replay.events if isinstance(event, ev.TurnStarted)]
    rounds = [[turn.seat for turn in group] for _, group in groupby(turns, key=lambda turn: turn.round)]
    return max(rounds, key=len, default=[])
