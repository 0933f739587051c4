"""Every command with its key and its controller button, any of which can be changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from wizard_duel.errors import WizardDuelError
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.bindings import Device, Press
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import DEFAULTS, Command, Place
from wizard_duel.ui.toolkit.dialog import QuestionDialog
from wizard_duel.ui.toolkit.geometry import PAGE, Box, Point
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.rebinding import rebind
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control

_BODY = Box(40, 136, 1200, 504)
_HALVES = _BODY.inset(20, 10).columns(2, 28)
_ROWS_IN_A_HALF = 12
_SETTING: dict[Device, str] = {"keyboard": "keys", "controller": "buttons"}
_SECONDS_TO_PRESS = 5


class KeySettings(Page):
    heading = "Keys and buttons"
    panels = (_BODY,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.music = app.top.music
        self._place: Place = "Duel"

    def controls(self) -> Sequence[Control]:
        places = get_args(Place)
        tabs = [
            Button(box, partial(self._show, place), place, primary=place == self._place)
            for box, place in zip(Box(260, 80, 760, 44).columns(len(places), 10), places, strict=True)
        ]
        cells = [
            CardButton(
                box, partial(self._listen, command, device), partial(self._paint_cell, command, device)
            )
            for command, row in self._rows()
            for device, box in _cells(row).items()
        ]
        changed = bool(self.app.settings.keys or self.app.settings.buttons)
        return [*tabs, *cells, self.back_button(), Button(FORWARD, self._reset, "Reset all", enabled=changed)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rows = self._rows()
        for command, row in rows:
            title = DEFAULTS[command].title
            canvas.text(title, (row.x, row.centre[1]), 18, align="left", width=row.width - 310)
        for row in (row for _, row in rows if row.y == rows[0][1].y):
            for device, box in _cells(row).items():
                canvas.text(device.title(), (box.centre[0], box.y - 18), 16, theme.GOLD, width=box.width)
        canvas.text("Choose one, then press its new key or button.", (615, 675), width=760, outline=True)

    def _rows(self) -> list[tuple[Command, Box]]:
        commands = [command for command, binding in DEFAULTS.items() if binding.place == self._place]
        halves = _HALVES if len(commands) > _ROWS_IN_A_HALF else [_BODY.inset(300, 10)]
        count = max(_ROWS_IN_A_HALF, -(-len(commands) // 2))
        rows = [row for half in halves for row in half.rows(count + 1, 4)[1:]]
        return list(zip(commands, rows[: len(commands)], strict=True))

    def _paint_cell(self, command: Command, device: Device, canvas: Canvas, box: Box) -> None:
        label = self.app.bindings.label(command, device)
        changed = command in self.app.bindings.rebound[device]
        colour = theme.GOLD if changed else theme.IVORY if label else theme.MUTED
        canvas.text(label or "–", box.centre, 17, colour, width=box.width - 12)

    def _show(self, place: Place) -> None:
        self._place = place

    def _listen(self, command: Command, device: Device) -> None:
        self.app.push(_Listening(self.app, command, device, partial(self._bind, command)))

    def _bind(self, command: Command, press: Press) -> None:
        app = self.app
        # The whole table is written below, so first take in what another window has bound.
        app.change_settings()
        before = {other: app.bindings.label(other, press.device) for other in Command if other is not command}
        try:
            app.change_settings(**{_SETTING[press.device]: rebind(app.bindings, command, press)})
        except WizardDuelError as refusal:
            app.notices.add(str(refusal))
        for other, label in before.items():
            if (now := app.bindings.label(other, press.device)) != label:
                app.notices.add(f"“{DEFAULTS[other].title}” had that, and has moved to {now}.")

    def _reset(self) -> None:
        answers = {"Keep mine": None, "Reset": lambda: self.app.change_settings(keys={}, buttons={})}
        self.app.push(
            QuestionDialog(self.app, "Reset all?", "Every key and button goes back to how it came.", answers)
        )


class _Listening(Overlay):
    """Any key might be the one wanted, so only waiting, a click or the other device calls it off."""

    def __init__(self, app: Shell, command: Command, device: Device, bind: Callable[[Press], None]) -> None:
        super().__init__(app, Box.around(PAGE.centre, 560, 190))
        self._title = DEFAULTS[command].title
        self._device = device
        self._bind = bind

    def listener(self) -> Callable[[Press], None]:
        return self._hear

    def _hear(self, press: Press) -> None:
        self.app.pop()
        if press.device == self._device:
            self._bind(press)

    def press_at(self, at: Point) -> None:
        self.app.pop()

    def advance(self, seconds: float) -> None:
        if self.time > _SECONDS_TO_PRESS:
            self.app.pop()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (x, y), width = self.box.centre, self.box.width - 48
        canvas.heading(self._title, (x, y - 48), 30, width=width)
        canvas.text(
            f"Press its new {'key' if self._device == 'keyboard' else 'button'}.", (x, y + 4), 21, width=width
        )
        left = max(_SECONDS_TO_PRESS - int(self.time), 1)
        canvas.text(f"Or wait, and it stays as it is: {left}", (x, y + 48), 17, theme.MUTED, width=width)


def _cells(row: Box) -> dict[Device, Box]:
    key, button = Box(row.right - 300, row.y, 300, row.height).columns(2, 6)
    return {"keyboard": key, "controller": button}
