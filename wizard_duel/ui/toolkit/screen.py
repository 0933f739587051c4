"""The base of every view: its controls, the focus that moves among them, and the commands that it offers."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import DIRECTIONS, Command
from wizard_duel.ui.toolkit.focus import nearest, neighbour
from wizard_duel.ui.toolkit.geometry import PAGE, Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.text_entry import TextEntry
from wizard_duel.ui.toolkit.tooltip import paint_tooltip
from wizard_duel.ui.toolkit.view import Actions, View
from wizard_duel.ui.toolkit.wheel import Wheel
from wizard_duel.ui.toolkit.widgets import BOARD, Button, Control, Stepper

# After a stall, such as a dragged window, animations go on from where they were.
_LONGEST_FRAME = 0.25


class Screen(View):
    kept_clear: Sequence[Box] = ()
    """Where no notice should go, because something may appear there while it shows."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app.window)
        self.app = app
        self.focus: Box | None = None
        """The box of the control that the keyboard or the controller is on."""
        self.entry: TextEntry | None = None
        """Where typed letters go."""
        self.time = 0.0
        self._dragged: Box | None = None

    def controls(self) -> Sequence[Control]:
        return ()

    def commands(self) -> Actions:
        """The view's own commands, besides those that its controls name. Earlier ones win a shared key."""
        return {}

    def paint(self, canvas: Canvas) -> None:
        """Draws what lies under the controls."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draws what lies over the controls."""

    def advance(self, seconds: float) -> None:
        """Moves animations on."""

    def go_back(self) -> None:
        self.app.pop()

    def leave_then(self, action: Callable[..., object] | None, *args: object) -> None:
        """Closes this view first, so that the action may open another or replace the one below."""
        self.app.pop()
        if action:
            action(*args)

    def paint_all(self, canvas: Canvas, active: bool = True) -> None:
        self.paint(canvas)
        controls, pointer = self.controls(), self.app.input.pointer
        focused = self.focused(controls) if active else None
        # The focus frame is drawn under anything that overlaps a control's edge, such as a price.
        drawn = focused if type(focused) is not Control else None
        for control in controls:
            if control is not drawn:
                control.draw(canvas, active and control.box.holds(pointer))
        if drawn:
            _paint_focus(canvas, drawn.box)
            drawn.draw(canvas, True)
        self.paint_over(canvas)
        if focused and not drawn:
            _paint_focus(canvas, focused.box)
        if active and (wheel := self._shown_wheel(controls)):
            wheel.paint(canvas, self.focus)

    def aim(self, stick: Point) -> None:
        if wheel := self.wheel():
            self.focus = wheel.choice_at(stick).box

    def focused(self, controls: Sequence[Control]) -> Control | None:
        return next((control for control in controls if control.usable and control.box == self.focus), None)

    def focus_first(self) -> None:
        usable = self._usable()
        first = _primary(usable) or next(iter(usable), None)
        self.focus = first.box if first else None

    def drop_focus(self) -> None:
        self.focus = None

    def offered(self) -> Actions:
        usable, app = self._usable(), self.app
        focused = self.focused(usable)
        layers: list[Actions] = [
            {Command.CONFIRM: partial(self._press, focused)} if focused else {},
            {Command.ERASE: self.entry.erase} if self.entry and self.entry.text else {},
            self.commands(),
            {each.command: partial(self._press, each) for each in usable if each.command},
            {
                Command.CONFIRM: self._confirm_unfocused,
                Command.BACK: self.go_back,
                Command.NEXT: partial(self._cycle, 1),
                Command.PREVIOUS: partial(self._cycle, -1),
                **{command: partial(self._move, way) for command, way in DIRECTIONS.items()},
                Command.FULL_SCREEN: lambda: app.change_settings(full_screen=not app.settings.full_screen),
            },
        ]
        actions: dict[Command, Callable[[], object]] = {}
        for layer in layers:
            for command, action in layer.items():
                actions.setdefault(command, action)
        return actions

    @property
    def takes_letters(self) -> bool:
        return self.entry is not None

    def type(self, character: str) -> None:
        if self.entry:
            self.focus = None
            self.app.audio.play("click" if self.entry.type(character) else "refuse")

    def press_at(self, at: Point) -> None:
        control = _under(at, self._usable())
        self._dragged = control.box if control else None
        self.click(at)

    def drag_to(self, at: Point) -> None:
        for control in self._usable():
            if control.box == self._dragged:
                control.drag(at)

    def click(self, at: Point) -> bool:
        """Presses the control under the pointer, if there is one."""
        if control := _under(at, self._usable()):
            self._press(control, at)
        return control is not None

    def on_show_view(self) -> None:
        if self.app.input.by_focus and not self.focused(self.controls()):
            self.focus_first()

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_FRAME)
        self.time += seconds
        self.app.audio.begin_frame()
        self.app.notices.advance(seconds)
        self.app.input.guard.advance(delta_time)
        self.advance(seconds)
        self.app.controllers.advance()
        self.app.input.repeat(seconds)

    def on_draw(self) -> None:
        canvas, router = self.app.canvas, self.app.input
        self.app.fit_canvas()
        canvas.begin(self.backdrop)
        self.paint_all(canvas)
        if router.look_up.is_open:
            router.look_up.paint(canvas, self.focus or PAGE, None if router.by_focus else router.pointer)
        elif router.by_focus and self.focus:
            wheel = self._shown_wheel(self.controls())
            paint_tooltip(canvas, self.focus.centre, wheel.box if wheel else None)
        elif not router.by_focus and router.pointer_rests:
            paint_tooltip(canvas, router.pointer, of_text=True)
        kept_clear = [*self.kept_clear, *canvas.protected]
        self.app.notices.paint(canvas, lambda: [control.box for control in self.controls()], kept_clear)
        if canvas.finish():
            self.app.window.frame_rate.wake()

    def _shown_wheel(self, controls: Sequence[Control]) -> Wheel | None:
        """It is hidden once the focus has gone to something that is not on it."""
        wheel = self.wheel() if self.app.bindings.device == "controller" else None
        return wheel if wheel and (wheel.holds(self.focus) or not self.focused(controls)) else None

    def _usable(self) -> list[Control]:
        return [control for control in self.controls() if control.usable]

    def _confirm_unfocused(self) -> None:
        """Presses the primary button, or the control under the pointer. Without either, shows the focus."""
        usable = self._usable()
        if ready := _primary(usable) or _under(self.app.input.pointer, usable):
            self._press(ready)
        else:
            self.focus_first()

    def _cycle(self, step: int) -> None:
        usable = self._usable()
        if focused := self.focused(usable):
            self.focus = usable[(usable.index(focused) + step) % len(usable)].box
        else:
            self.focus_first()

    def _move(self, way: tuple[int, int]) -> None:
        usable = self._usable()
        focused = self.focused(usable)
        if focused is None:
            self.focus_first()
        elif isinstance(focused, Stepper) and way[0]:
            (focused.back if way[0] < 0 else focused.action)()
            self.app.audio.play("click")
        else:
            self.focus = neighbour(focused.box, [control.box for control in usable], way)

    def _press(self, control: Control, at: Point | None = None) -> None:
        if type(control) is not Control:
            self.app.audio.play("click")
        control.press(at)
        if self.app.top is self and self.focus and not self.focused(usable := self._usable()):
            self.focus = nearest(self.focus, [each.box for each in usable])


class Overlay(Screen):
    """A dialog over the view that it interrupts, which stands still meanwhile."""

    is_overlay = True
    music = None

    def __init__(self, app: Shell, box: Box) -> None:
        super().__init__(app)
        self.box = box
        self.under = app.top

    @property
    def backdrop(self) -> Backdrop:
        return self.under.backdrop

    def paint(self, canvas: Canvas) -> None:
        self.under.paint_all(canvas, active=False)
        canvas.forget_tips()
        canvas.rect(PAGE, theme.WELL, 0.65)
        canvas.panel(self.box, BOARD)


def _paint_focus(canvas: Canvas, box: Box) -> None:
    # The dark edge shows on the grimoire's pale pages.
    canvas.frame(box.inset(-6), theme.WELL, 6, 16)
    canvas.frame(box.inset(-4), theme.WHITE, 3, 14)


def _primary(controls: Sequence[Control]) -> Control | None:
    return next((control for control in controls if isinstance(control, Button) and control.primary), None)


def _under(at: Point, controls: Sequence[Control]) -> Control | None:
    return next((control for control in reversed(controls) if control.box.holds(at)), None)
