"""A live duel: shows what its referee plays, and routes input to the person who is choosing."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.engine.events import Event
from wizard_duel.engine.items import Item
from wizard_duel.engine.moves import Action, IllegalMoveError, Move
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ALPHABET
from wizard_duel.phrases import sentence
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.catch_up import catch_up
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board_screen import BoardScreen
from wizard_duel.ui.duel.pause import PauseMenu
from wizard_duel.ui.duel.turn import buttons, coaching, items, status_line
from wizard_duel.ui.duel.turn.adviser import Adviser
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.duel.turn.type_ahead import TypeAhead
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.dialog import QuestionDialog
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.wheel import Wheel
from wizard_duel.ui.toolkit.widgets import Button, Control

_TYPE_AHEAD_HURRY = 3


class DuelScreen(BoardScreen):
    patience: float | None = 0.004
    """How many seconds a frame waits for a computer player's move, or for advice. None has no limit."""
    gives_advice = True
    shows_a_lesson = False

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
        """`then` is called once the end has been shown. `leaving` names the menu's way out.

        `tip` stands on the empty spell line until the first move.
        """
        duel = referee.duel
        super().__init__(app, Board(duel.setup, referee.people, duel.state.order), arena, caption)
        self.referee = referee
        self.duel = duel
        self.turn: TurnInput | None = None
        """Set while a person is choosing a move."""
        self._then = then
        self._leaving = leaving
        self._tip = tip
        self._adviser = Adviser()
        self._items: dict[str, list[Item]] = {}
        self._typed_ahead = TypeAhead()
        self._last_target = ""
        self._caught_up_to = 0
        self.playback.add(duel.events)
        if any(wizard.turns for wizard in duel.wizards.values() if not wizard.spec.is_monster):
            self.playback.skip()
            self.board.settle()
        catch_up(self.board, duel)

    @property
    def spelling(self) -> Spelling | None:
        return self.turn.spelling if self.turn else None

    @property
    def cues(self) -> Highlights:
        if self.turn is None:
            return Highlights()
        self.turn.points_at_chant = layout.CHANT_PANEL.holds(self._pointed_at)
        return self.turn.cues

    @property
    def _pointed_at(self) -> Point:
        return self.focus.centre if self.focus else self.app.input.pointer

    @property
    def _items_in_view(self) -> list[Item]:
        """Those of the person at the desk, as they were when its turn began."""
        return self._items.get(self.board.desk_seat, [])

    def refused(self, word: str) -> None:
        """Called when the player tries to play what is not a legal word."""

    def offer(self, spelling: Spelling) -> Button | None:
        """The button for which the desk's edge has room, if any is of use."""
        return buttons.sparks_button(spelling) if spelling.can_spend_sparks else None

    def advance(self, seconds: float) -> None:
        self.play_back(seconds * (_TYPE_AHEAD_HURRY if self._typed_ahead else 1), self.app.settings.speed)
        if self.turn:
            self.turn.advance(seconds)
        elif not self.playback.busy:
            self._take_next_turn()

    def controls(self) -> Sequence[Control]:
        *_, skip, log, menu = layout.BUTTONS
        shared = [
            Button(log, self.open_log, "Log", command=Command.LOG),
            Button(menu, self.go_back, "Menu", command=Command.MENU),
        ]
        if not self.board.people:
            return [Button(skip, self._skip, "Skip", command=Command.SKIP), *shared]
        ledge = items.item_buttons(self.board, self._items_in_view, self._ask_to_use, self.turn is not None)
        if spelling := self.spelling:
            ledge += filter(None, [self.offer(spelling)])
            label = "Hide count" if self.app.shows_breakdown else "The count"
            ledge.append(Button(layout.BREAKDOWN, self._toggle_breakdown, label, command=Command.BREAKDOWN))
        return [*buttons.controls(self.turn, self.board, self._commit), *ledge, *shared]

    def wheel(self) -> Wheel | None:
        aside = self.shows_a_lesson or self.app.shows_breakdown
        return self.turn.wheel(aside) if self.turn else None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.turn:
            status_line.paint_status(canvas, self.turn, self.board, self.app.bindings.device != "controller")
        elif ahead := self._typed_ahead.letters:
            self.paint_status(canvas, f"Typed ahead: {ahead[-40:]}", theme.GOLD)
        else:
            self.paint_status(canvas, status_line.while_waiting(canvas, self.board), theme.MUTED)
        if not self.board.people:
            self.paint_commentary(canvas)
        elif self.spelling and not self.spelling.line and self._tip:
            coaching.paint_tip(canvas, self._tip)
        elif self.spelling and not self.spelling.line:
            coaching.paint_advice(canvas, self._adviser.advice)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if spelling := self.spelling:
            coaching.paint_breakdown(canvas, spelling, self._pointed_at, self.app.shows_breakdown)

    def go_back(self) -> None:
        self.app.push(PauseMenu(self.app, self._leaving))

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
            (self.turn.type if self.turn else self._typed_ahead.add)(character)

    def commands(self) -> Actions:
        if self.turn:
            return self.turn.commands()
        early = self._typed_ahead.commands() if self.board.people else {}
        # Erasing is offered so that one press too many on a controller doesn't open the menu.
        return {**early, Command.SKIP: self._skip, Command.ERASE: early.get(Command.ERASE, lambda: None)}

    def right_click_at(self, at: Point) -> None:
        if self.turn:
            self.turn.right_click(at)

    def press_at(self, at: Point) -> None:
        if self.turn is None:
            if not self.click(at):
                self._skip()
        elif not (self.turn.grab(at) or self.click(at)):
            self.turn.aim_at(at)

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

    def _toggle_breakdown(self) -> None:
        self.app.shows_breakdown = not self.app.shows_breakdown

    def _take_next_turn(self) -> None:
        if self.duel.over:
            self._then()
            return
        # Only once, so that the duel is left alone while a computer player's thread is reading it.
        if self._caught_up_to != (now := len(self.duel.events)):
            catch_up(self.board, self.duel)
            self._caught_up_to = now
        if self.referee.awaits_person:
            self._begin_turn()
            return
        try:
            self._show(self.referee.poll(self.patience))
        except WizardDuelError as error:
            self.app.abandon(error)

    def _show(self, events: Sequence[Event]) -> None:
        self.playback.add(events)
        self.app.notices.add(*self.referee.take_notices())

    def _begin_turn(self) -> None:
        self._adviser.think(self.patience)
        self._items = {self.duel.actor.seat: self.duel.items()}
        self.turn = TurnInput(
            Spelling(self.duel, self.board, self._last_target), self.board, self.app.audio, self._commit
        )
        while self.turn and self._typed_ahead:
            self._typed_ahead.play_next(self.turn)

    def _ask_to_use(self, item: Item) -> None:
        if self.spelling:
            move = Move("use", target=self.spelling.target, item=item.id)
            text = items.describe_use(self.duel, self.board, item, move)
            self.app.push(
                QuestionDialog(
                    self.app, item.name, text, {"Use it": partial(self._play, move), "Keep it": None}
                )
            )

    def _commit(self, action: Action) -> None:
        if self.spelling is None:
            return
        move = self.spelling.move(action)
        if action == "swap" and not move.tiles:
            self._typed_ahead.clear()
            text = "You keep your tiles and do nothing. To swap tiles instead, put them on the line first."
            self.app.push(
                QuestionDialog(
                    self.app,
                    "Pass the turn?",
                    text,
                    {"Pass": partial(self._play, move), "Keep playing": None},
                )
            )
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        if (turn := self.turn) is None:
            return
        before = self.duel.copy(seed=0)
        try:
            self._show(self.referee.submit(move))
        except IllegalMoveError as refusal:
            turn.complain(sentence(str(refusal)))
            self.refused(move.word)
            for piece in () if self.app.settings.reduced_motion else turn.spelling.line:
                piece.wobble = 0.3
            return
        turn.let_go()
        self.turn, self.focus, self._last_target = None, None, turn.spelling.target
        self._tip = ""
        if self.gives_advice:
            self._adviser.note(before, move)
