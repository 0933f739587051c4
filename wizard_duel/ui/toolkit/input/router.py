"""Hands presses, letters and clicks to the view in front."""

from collections.abc import Callable
from math import inf
from time import monotonic

from wizard_duel.errors import WizardDuelError
from wizard_duel.ui.toolkit.bindings import Bindings, Device, Press
from wizard_duel.ui.toolkit.commands import DIRECTIONS, REPEATING, Command
from wizard_duel.ui.toolkit.frame_rate import FrameRate
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.input.repeat_guard import InputAction, RepeatGuard
from wizard_duel.ui.toolkit.look_up import LookUp
from wizard_duel.ui.toolkit.notices import Notices
from wizard_duel.ui.toolkit.view import Actions, View

_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.07
_TOOLTIP_DELAY = 0.35
_NOWHERE = (-1, -1)
# A player who is skipping ahead may use any of these, or the mouse, so they count as one action.
_CONTINUE = (Command.CONFIRM, Command.SKIP, Command.CAST, Command.CHANT)


class InputRouter:
    def __init__(
        self, front: Callable[[], View], bindings: Bindings, notices: Notices, frame_rate: FrameRate
    ) -> None:
        self.guard = RepeatGuard()
        self.look_up = LookUp()
        self.pointer: Point = _NOWHERE
        self.by_focus = True
        """Whether the keyboard or a controller was used more recently than the mouse."""
        self.letters_are_stale = False
        """Whether the key that is down was pressed in an earlier view."""
        self._front = front
        self._bindings = bindings
        self._notices = notices
        self._frame_rate = frame_rate
        self._pointer_moved = 0.0
        self._pressed_view: View | None = None
        self._held: tuple[Press, Command] | None = None
        self._until_repeat = 0.0

    @property
    def pointer_rests(self) -> bool:
        return monotonic() - self._pointer_moved > _TOOLTIP_DELAY

    @property
    def takes_letters(self) -> bool:
        return self._front().takes_letters

    @property
    def takes_text(self) -> bool:
        return self._front().takes_text

    @property
    def can_aim(self) -> bool:
        return self._front().wheel() is not None and not self.look_up.is_open

    def reset(self) -> None:
        """Clears held keys and unfinished clicks, so that they don't act in the next view."""
        self.guard.arm()
        self.look_up.close()
        self._notices.place_again()
        self._frame_rate.wake()
        self._held = self._pressed_view = None
        self.letters_are_stale = True
        self._pointer_moved = inf  # The player has not pointed at anything in the new view yet.

    def repeat(self, seconds: float) -> None:
        """Repeats a held key. One slow frame can't start that, since the release may still be queued."""
        self._until_repeat -= min(seconds, _REPEAT_AFTER / 3)
        if self._held and self._until_repeat <= 0:
            self._until_repeat = _REPEAT_EVERY
            if action := self._offered().get(self._held[1]):
                self._do(InputAction(self._held[0].name), action)

    def press(self, press: Press) -> bool:
        """Whether it meant anything in this view."""
        self._use(press.device)
        self._held, meanings = None, self._bindings.meanings(press)
        if listener := self._front().listener():
            if not self.guard.blocks(
                InputAction("continue" if set(meanings) & set(_CONTINUE) else press.name)
            ):
                listener(press)
            return True
        offered = self._offered()
        command = next((each for each in offered if each in meanings), None)
        if command is None:
            return False
        act = InputAction("continue" if command in _CONTINUE else press.name)
        if command in DIRECTIONS or not self.guard.blocks(act):
            if command in REPEATING:
                self._held, self._until_repeat = (press, command), _REPEAT_AFTER
            self._do(act, offered[command])
        return True

    def release(self) -> None:
        self._held = None

    def type(self, character: str) -> None:
        self._use("keyboard")
        if self.takes_letters or self.takes_text:
            self.look_up.close()
            self._do(InputAction(character), lambda: self._front().type(character))

    def aim(self, stick: Point) -> None:
        self._use("controller")
        self._front().aim(stick)

    def point(self, at: Point) -> None:
        self._frame_rate.wake()
        self.pointer, self._pointer_moved, self.by_focus = at, monotonic(), False

    def click(self, at: Point, right: bool = False) -> None:
        view, act = self._front(), InputAction("continue", at)
        self.point(at)
        self._bindings.device = "keyboard"
        if self.guard.blocks(act) or self._notices.dismiss(at):
            return
        if self.look_up.is_open:
            self.look_up.close()
            return
        view.drop_focus()
        self._pressed_view = None if right else view
        self._do(act, lambda: view.right_click_at(at) if right else view.press_at(at))

    def drag(self, to: Point) -> None:
        self.point(to)
        if self._pressed_view:
            self._pressed_view.drag_to(to)

    def let_go(self, at: Point) -> None:
        view, self._pressed_view = self._pressed_view, None
        if view:
            self._do(InputAction("continue", at), lambda: view.release_at(at))

    def _offered(self) -> Actions:
        if self.look_up.is_open:
            return self.look_up.commands()
        return {**self._front().offered(), Command.LOOK_UP: self.look_up.open}

    def _use(self, device: Device) -> None:
        self.by_focus, self._bindings.device = True, device
        self._frame_rate.wake()
        if device == "controller":
            self.pointer = _NOWHERE

    def _do(self, act: InputAction, action: Callable[[], object]) -> None:
        with self.guard.during(act):
            try:
                action()
            except WizardDuelError as error:
                self._notices.add(error)
