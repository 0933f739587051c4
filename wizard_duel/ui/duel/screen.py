"""A live duel: shows what its referee plays, and routes input to the person who is choosing."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.ai.advice import better_word
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Action, IllegalMoveError
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ALPHABET
from wizard_duel.phrases import sentence
from wizard_duel.referee.referee import Referee
from wizard_duel.text.previews import describe_missed
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.painting.stage import Cues
from wizard_duel.ui.duel.pause import Pause
from wizard_duel.ui.duel.scene import DuelScene
from wizard_duel.ui.duel.turn import desk
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.duel.turn.turn import Turn
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import TARGETS, Command
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import Button, Control

_KEPT_WHEN_EARLY = (Command.CAST, Command.CHANT, Command.SWAP, Command.ERASE, Command.OTHER_TILE, *TARGETS)
_TYPE_AHEAD_HURRY = 3


class DuelScreen(DuelScene):
    patience: float | None = 0.004
    """How many seconds a frame waits for a computer player's move. None waits until it comes."""

    def __init__(
        self,
        app: App,
        referee: Referee,
        arena: str,
        then: Callable[[], object],
        caption: str = "",
        leaving: str = "Leave the duel",
        tip: str = "",
    ) -> None:
        """`then` is called once the end has been shown. `leaving` names the menu's way out."""
        duel = referee.duel
        super().__init__(app, duel.setup, referee.people, arena, caption)
        self.referee = referee
        self.duel = duel
        self._then = then
        self._leaving = leaving
        self._tip = tip
        self.turn: Turn | None = None
        """Set while a person is choosing a move."""
        self.verdict = ""
        """What the last word that a person played missed, if anything."""
        self._typed_ahead: deque[str | Command] = deque()
        """Letters, and the commands among them, that came before the turn."""
        self._last_target = ""
        self.playback.add(duel.events)
        if duel.turn > 1:
            self.playback.skip()
            self.board.settle()

    @property
    def spelling(self) -> Spelling | None:
        return self.turn.spelling if self.turn else None

    def refused(self, word: str) -> None:
        """Called when the player tries to play what is not a legal word."""

    def advance(self, seconds: float) -> None:
        self.play_back(seconds * (_TYPE_AHEAD_HURRY if self._typed_ahead else 1), self.app.settings.speed)
        if self.turn:
            self.turn.advance(seconds)
        elif not self.playback.busy:
            self._take_next_turn()

    def controls(self) -> Sequence[Control]:
        *_, skip, log, menu = layout.BUTTONS.columns(6, 8)
        shared = [
            Button(log, self.open_log, "Log", command=Command.LOG),
            Button(menu, self.go_back, "Menu", command=Command.MENU),
        ]
        if not self.board.people:
            return [Button(skip, self._skip, "Skip", command=Command.SKIP), *shared]
        return [*desk.controls(self.turn, self.duel.setup.rules, self._commit), *shared]

    def paint(self, canvas: Canvas) -> None:
        self.cues = self.spelling.cues() if self.spelling else Cues()
        super().paint(canvas)
        if self.turn:
            self.paint_status(canvas, *desk.status(self.turn, self.board.narrator.names))
        elif ahead := "".join(stroke for stroke in self._typed_ahead if not isinstance(stroke, Command)):
            self.paint_status(canvas, f"Typed ahead: {ahead[-40:]}", theme.GOLD)
        elif self.board.actor and self.board.actor not in self.board.people:
            self.paint_status(canvas, f"{self.board.figures[self.board.actor].name}'s turn", theme.MUTED)
        if self.spelling and not self.spelling.line:
            canvas.text("Spell here", layout.SPELL_LINE.centre, 20, theme.EDGE, face="display")
        if self.board.people:
            self.paint_note(canvas)
        else:
            self.paint_commentary(canvas)

    def paint_note(self, canvas: Canvas) -> None:
        desk.paint_note(canvas, self.spelling, self.verdict)

    def go_back(self) -> None:
        self.app.push(Pause(self.app, self._leaving))

    def on_show_view(self) -> None:
        """Nothing takes the focus, so that the key that would press it casts."""

    def on_hide_view(self) -> None:
        if self.turn:
            self.turn.let_go()

    @property
    def takes_letters(self) -> bool:
        return bool(self.board.people)

    def type(self, character: str) -> None:
        if character in ALPHABET:
            self.focus = None
            self._strike(character)

    def commands(self) -> Actions:
        if self.turn:
            return self.turn.commands()
        if self._typed_ahead:
            early = {command: partial(self._strike, command) for command in _KEPT_WHEN_EARLY}
            return {**early, Command.CLEAR: self._typed_ahead.clear, Command.SKIP: self._skip}
        # Erasing is offered so that one press too many on a controller doesn't open the menu.
        early = {command: partial(self._strike, command) for command in TARGETS if self.board.people}
        return {**early, Command.SKIP: self._skip, Command.ERASE: lambda: None}

    def right_click_at(self, at: Point) -> None:
        if self.turn:
            self.turn.right_click(at)

    def press_at(self, at: Point) -> None:
        if not (self.turn and self.turn.grab(at)) and not self.click(at):
            self._skip()

    def drag_to(self, at: Point) -> None:
        if self.turn:
            self.turn.drag(at)

    def release_at(self, at: Point) -> None:
        if self.turn:
            self.turn.drop(at)

    def _skip(self) -> None:
        """Moves on at once, so that the very next click or key finds the turn that follows."""
        if self.playback.busy:
            self.playback.skip()
            self.advance(0)

    def _strike(self, stroke: str | Command) -> None:
        if self.turn is None:
            self._typed_ahead.append(stroke)
        elif not isinstance(stroke, Command):
            self.turn.type(stroke)
        elif action := self.turn.commands().get(stroke):
            action()

    def _take_next_turn(self) -> None:
        if self.duel.over:
            self._then()
        elif self.referee.awaits_person:
            self._begin_turn()
        else:
            try:
                self._show(self.referee.poll(self.patience))
            except WizardDuelError as error:
                self.app.abandon(error)

    def _show(self, events: Sequence[Event]) -> None:
        self.playback.add(events)
        self.app.notices.add(*self.referee.take_notices())

    def _begin_turn(self) -> None:
        # A chant's target may have fallen, or a trait come into play, since it was made.
        for seat, figure in self.board.figures.items():
            if figure.chant and (threat := self.duel.threat(seat)):
                figure.chant.target, figure.chant.damage = threat.target, threat.impact.damage
        spelling = Spelling(self.duel, self.board, self._last_target)
        self.turn = Turn(spelling, self.board, self.app.audio, self._commit)
        while self.turn and self._typed_ahead:
            self._strike(self._typed_ahead.popleft())

    def _commit(self, action: Action) -> None:
        if (turn := self.turn) is None:
            return
        spelling = turn.spelling
        word = spelling.word if spelling.reading.chant and action != "swap" else ""
        missed = better_word(self.duel, spelling.target, word)
        try:
            self._show(self.referee.submit(spelling.move(action)))
        except IllegalMoveError as refusal:
            turn.complain(sentence(str(refusal)))
            self.refused(spelling.word)
            for piece in () if self.app.settings.reduced_motion else spelling.line:
                piece.wobble = 0.3
            return
        turn.let_go()
        self.verdict = describe_missed(missed.outcome) if missed else "No common word was better."
        self.turn, self.focus, self._last_target = None, None, spelling.target
