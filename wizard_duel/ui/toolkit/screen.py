"""The base of every view: page coordinates, the pointer, keyboard focus and tooltips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import arcade
from arcade import key

from wizard_duel.errors import WizardDuelError
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import HEIGHT, PAGE, WIDTH, Box, Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.widgets import DIALOG, Button, Control, Stepper

if TYPE_CHECKING:
    from wizard_duel.ui.app import App

ENTER_KEYS = (key.ENTER, key.NUM_ENTER)
ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, -1), key.DOWN: (0, 1)}

# After a stall, such as a dragged window, animations go on from where they were.
_LONGEST_FRAME = 0.25
_TIP_WIDTH = 300


class Screen(arcade.View):
    music = "music_title"

    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self.app = app
        self.focus: Box | None = None
        """The box of the control that has the keyboard."""
        self.time = 0.0

    @property
    def backdrop(self) -> Backdrop:
        raise NotImplementedError

    def controls(self) -> Sequence[Control]:
        return ()

    def paint(self, canvas: Canvas) -> None:
        """Draws what lies under the controls."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draws what lies over the controls."""

    def advance(self, seconds: float) -> None:
        """Moves animations on."""

    def go_back(self) -> None:
        self.app.pop()

    def paint_all(self, canvas: Canvas, active: bool = True) -> None:
        self.paint(canvas)
        controls = self.controls()
        for control in controls:
            control.draw(
                canvas, active and (control.box == self.focus or control.box.holds(self.app.pointer))
            )
        self.paint_over(canvas)
        if active and (focused := self.focused(controls)):
            canvas.frame(focused.box.inset(-4), theme.WHITE, 3, 14)

    def focused(self, controls: Sequence[Control]) -> Control | None:
        return next((control for control in controls if control.usable and control.box == self.focus), None)

    def click(self, at: Point) -> bool:
        """Presses the control under the pointer, if there is one."""
        for control in reversed(self.controls()):
            if control.usable and control.box.holds(at):
                self._press(control, at)
                return True
        return False

    def on_show_view(self) -> None:
        if self.focus is None and self.app.by_keyboard:
            self.focus_first()

    def focus_first(self) -> None:
        usable = [control for control in self.controls() if control.usable]
        primary = [control for control in usable if isinstance(control, Button) and control.primary]
        self.focus = (primary or usable)[0].box if usable else None

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_FRAME)
        self.time += seconds
        self.app.notices.advance(seconds)
        self.advance(seconds)

    def on_draw(self) -> None:
        canvas = self.app.canvas
        canvas.fit(self.app.settings.high_contrast)
        canvas.begin(self.backdrop)
        self.paint_all(canvas)
        self._paint_tooltip(canvas)
        self.app.notices.paint(canvas)
        canvas.finish()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.point_at(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.focus, self.app.by_keyboard = None, False
        at = self.app.point_at(x, y)
        if button == arcade.MOUSE_BUTTON_LEFT and not self.app.notices.dismiss(at):
            self.press_at(at)

    def press_at(self, at: Point) -> None:
        self.click(at)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.app.by_keyboard = True
        if symbol == key.F11:
            self.app.change_settings(full_screen=not self.app.settings.full_screen)
        else:
            self.press_key(symbol, modifiers)
        return True

    def press_key(self, symbol: int, modifiers: int) -> None:
        controls = [control for control in self.controls() if control.usable]
        focused = self.focused(controls)
        if symbol == key.ESCAPE:
            self.go_back()
        elif symbol not in (*ENTER_KEYS, *ARROWS, key.SPACE, key.TAB):
            return
        elif focused is None:
            self.focus_first()
        elif symbol == key.TAB:
            step = -1 if modifiers & key.MOD_SHIFT else 1
            self.focus = controls[(controls.index(focused) + step) % len(controls)].box
        elif symbol not in ARROWS:
            self._press(focused, None)
        elif isinstance(focused, Stepper) and symbol in (key.LEFT, key.RIGHT):
            self._press(focused, (focused.box.x if symbol == key.LEFT else focused.box.right, 0))
        else:
            self.focus = _neighbour(focused.box, [control.box for control in controls], ARROWS[symbol])

    def _press(self, control: Control, at: Point | None) -> None:
        if type(control) is not Control:
            self.app.audio.play("click")
        try:
            control.press(at)
        except WizardDuelError as error:
            self.app.notices.add(str(error))

    def _paint_tooltip(self, canvas: Canvas) -> None:
        if self.app.by_keyboard and self.focus:
            at = self.focus.centre
        elif not self.app.by_keyboard and self.app.pointer_rests:
            at = self.app.pointer
        else:
            return
        tip = next((tip for tip in reversed(canvas.tips) if tip.area.holds(at)), None)
        if tip is None:
            return
        text = Box(0, 0, _TIP_WIDTH - 24, 330)
        height = canvas.paragraph_height(tip.text, text, 15) + 46
        x = min(max(tip.area.centre[0] - _TIP_WIDTH / 2, 8), WIDTH - _TIP_WIDTH - 8)
        y = tip.area.bottom + 8 if tip.area.y - height < 16 else tip.area.y - height - 8
        box = Box(x, min(y, HEIGHT - height - 8), _TIP_WIDTH, height)
        canvas.panel(box, DIALOG._replace(radius=10, border_width=1))
        canvas.heading(tip.title, (box.x + 12, box.y + 20), 18, align="left", width=text.width)
        canvas.paragraph(tip.text, text._replace(x=box.x + 12, y=box.y + 35), 15)


class Overlay(Screen):
    """A dialog over the view that it interrupts, which stands still meanwhile."""

    def __init__(self, app: App, box: Box) -> None:
        super().__init__(app)
        self.box = box
        self.under = app.top
        self.music = self.under.music

    @property
    def backdrop(self) -> Backdrop:
        return self.under.backdrop

    def paint(self, canvas: Canvas) -> None:
        self.under.paint_all(canvas, active=False)
        canvas.tips.clear()
        canvas.rect(PAGE, theme.WELL, 0.65)
        canvas.panel(self.box, DIALOG._replace(opacity=1))


def _neighbour(start: Box, boxes: list[Box], direction: tuple[int, int]) -> Box:
    """The nearest box that lies that way, preferring those in line."""

    def along(box: Box) -> float:
        return (box.centre[0] - start.centre[0]) * direction[0] + (
            box.centre[1] - start.centre[1]
        ) * direction[1]

    def cost(box: Box) -> float:
        gap_x = max(box.x - start.right, start.x - box.right, 0)
        gap_y = max(box.y - start.bottom, start.y - box.bottom, 0)
        ahead, aside = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
        return ahead + 6 * aside + (abs(box.centre[0] - start.centre[0]) + along(box)) / 100

    reach = (start.width if direction[0] else start.height) / 2
    return min((box for box in boxes if along(box) > reach), key=cost, default=start)
