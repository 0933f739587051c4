"""A live duel: shows what its referee plays, and passes input to the seat of the people at the keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.engine.events import Event
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.referee.referee import Referee
from wizard_duel.seat.commands import MoveCommand, PlayLine, UseItem
from wizard_duel.seat.seat import Seat
from wizard_duel.seat.view import ItemView, TurnView
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board_screen import BoardScreen
from wizard_duel.ui.duel.pause import PauseMenu
from wizard_duel.ui.duel.turn import buttons, coaching, items, status_line
from wizard_duel.ui.duel.turn.desk_button import DeskButton
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.duel.turn.type_ahead import TypeAhead
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.wheel import Wheel
from wizard_duel.ui.toolkit.widgets import Button, Control

_TYPE_AHEAD_HURRY = 3


class DuelScreen(BoardScreen):
    longest_wait: float | None = 0.004
    """How many seconds a frame waits for a computer player's move, or for advice. None has no limit."""

    def __init__(
        self,
        app: App,
        referee: Referee,
        arena: str,
        then: Callable[[], object],
        caption: str = "",
        leaving: str = "",
        tip: str = "",
    ) -> None:
        """`then` is called once the end has been shown. `leaving` names the menu's way out.

        `tip` is shown on the empty spell line until the first move.
        """
        self.referee = referee
        self.language = referee.setup.language
        self.seat = Seat(referee, family_words=app.player.family_words)
        self.seat.adviser.profile = app.profile
        super().__init__(app, Board(referee.setup, referee.people, self.seat.table.order), arena, caption)
        self.turn: TurnInput | None = None
        """Set while a person is choosing a move."""
        self._then = then
        self._leaving = leaving or tr("Leave the duel")
        self._tip = tip
        self._items: dict[str, Sequence[ItemView]] = {}
        """Those of the last person to choose, by seat. They stay in view between that person's turns."""
        self._typed_ahead = TypeAhead()
        self.playback.add(referee.events)
        if not referee.just_begun:
            self.playback.skip()
            self.board.settle()
        self.board.catch_up(self.seat.table)

    @property
    def spelling(self) -> TurnView | None:
        return self.turn.view if self.turn else None

    @property
    def highlights(self) -> Highlights:
        return self.turn.highlights(layout.CHANT_PANEL.holds(self._pointed_at)) if self.turn else Highlights()

    @property
    def _pointed_at(self) -> Point:
        return self.focus.centre if self.focus else self.app.input.pointer

    @property
    def gives_advice(self) -> bool:
        return True

    @property
    def shows_themes(self) -> bool:
        return True

    @property
    def shows_a_lesson(self) -> bool:
        return False

    def warning(self) -> str:
        """Asked as each person's turn starts. What it says is shown as the tip."""
        return ""

    def refused(self, word: str) -> None:
        """Called when the player tries to play what is not a legal word."""

    def offer(self, turn: TurnInput) -> Button | None:
        """The one extra button that there is room for above the desk, if any is of use."""
        return buttons.sparks_button(turn) if turn.view.can_spend_sparks else None

    def advance(self, seconds: float) -> None:
        self.play_back(seconds * (_TYPE_AHEAD_HURRY if self._typed_ahead else 1), self.app.settings.speed)
        if self.turn:
            self.turn.advance(seconds)
        elif not self.playback.busy:
            self._take_next_turn()

    def controls(self) -> Sequence[Control]:
        shared: list[Control] = [
            DeskButton(
                layout.LOOK_UP,
                self.app.input.look_up.open,
                tr("Look things up"),
                command=Command.LOOK_UP,
                symbol="question",
            ),
            DeskButton(layout.LOG, self.open_log, tr("Log"), command=Command.LOG, symbol="scroll"),
            DeskButton(layout.MENU, self.go_back, tr("Menu"), command=Command.MENU, symbol="menu"),
        ]
        if not self.board.people:
            return [Button(layout.BUTTONS[0], self._skip, tr("Skip"), command=Command.SKIP), *shared]
        held = self.turn.view.items if self.turn else self._items.get(self.board.desk_seat, ())
        extras = items.item_buttons(self.board, held, self._ask_to_use, self.turn is not None)
        if self.turn:
            extras += filter(None, [self.offer(self.turn)])
            label = tr("Hide count") if self.app.shows_breakdown else tr("The count")
            extras.append(
                DeskButton(
                    layout.BREAKDOWN, self._toggle_breakdown, label, command=Command.BREAKDOWN, symbol="sum"
                )
            )
        return [*buttons.controls(self.turn, self.board, self._commit), *extras, *shared]

    def wheel(self) -> Wheel | None:
        aside = self.shows_a_lesson or self.app.shows_breakdown
        return self.turn.wheel(aside) if self.turn else None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.turn:
            status_line.paint_status(canvas, self.turn, self.board, self.shows_themes)
        elif ahead := self._typed_ahead.letters:
            self.paint_status(canvas, tr("Typed ahead: {letters}", letters=ahead[-40:]), theme.GOLD)
        else:
            self.paint_status(canvas, status_line.while_waiting(canvas, self.board), theme.MUTED)
        if not self.board.people:
            self.paint_commentary(canvas)
        elif self.turn and not self.turn.line and self._tip:
            coaching.paint_tip(canvas, self._tip)
        elif self.turn and not self.turn.line:
            advises = self.gives_advice and self.app.settings.advice
            coaching.paint_advice(canvas, self.seat.adviser.advice(0) if advises else None, self.board.setup)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if spelling := self.spelling:
            coaching.paint_breakdown(
                canvas, spelling, self._pointed_at, self.app.shows_breakdown, self.shows_a_lesson
            )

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
        if character.isalpha():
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
        if self.referee.over:
            self._then()
            return
        self.board.catch_up(self.seat.table)
        if self.referee.awaits_person:
            self._begin_turn()
            return
        try:
            self._show(self.referee.poll(self.longest_wait))
        except WizardDuelError as error:
            self.app.abandon(error)

    def _show(self, events: Sequence[Event]) -> None:
        self.playback.add(events)
        self.app.notices.add(*self.referee.take_notices())

    def _begin_turn(self) -> None:
        self._tip = self.warning() or self._tip
        if self.gives_advice:
            self.seat.adviser.advice(self.longest_wait)
        self.turn = TurnInput(self.seat, self.board, self.app.audio, self._commit)
        while self.turn and self._typed_ahead:
            self._typed_ahead.play_next(self.turn)

    def _ask_to_use(self, item: ItemView) -> None:
        answers = {tr("Use it"): partial(self._play, UseItem(item.id)), tr("Keep it"): None}
        ask(self.app, item.name, items.describe_use(item), answers)

    def _commit(self, command: PlayLine) -> None:
        if command.action != "swap" or self.board.line:
            self._play(command)
            return
        self._typed_ahead.clear()
        text = tr("You keep your tiles and do nothing. To swap tiles instead, put them on the line first.")
        answers = {tr("Pass"): partial(self._play, command), tr("Keep playing"): None}
        ask(self.app, tr("Pass the turn?"), text, answers)

    def _play(self, command: MoveCommand) -> None:
        if (turn := self.turn) is None:
            return
        before, result = turn.view, self.seat.do(command)
        if result.refusal:
            turn.complain(result.refusal.text)
            self.refused(before.line.word)
            for piece in () if self.app.settings.reduced_motion else turn.line:
                piece.wobble = 0.3
            return
        turn.let_go()
        self.turn, self.focus, self._tip, self._items = None, None, "", {before.seat: before.items}
        self._show(result.events)
