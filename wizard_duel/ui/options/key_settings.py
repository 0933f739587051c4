"""Every command with its key and its controller button, any of which can be changed."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import Message, tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.bindings import DEVICE_NAMES, Device, Press
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import DEFAULTS, Command, Place
from wizard_duel.ui.toolkit.dialog import ask
from wizard_duel.ui.toolkit.geometry import PAGE, Box, Point
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.rebinding import rebind
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control, tab_buttons

_BODY = Box(40, 136, 1200, 504)
_HALVES = _BODY.inset(20, 10).columns(2, 28)
_ROWS_IN_A_HALF = 12
_SETTING: dict[Device, str] = {"keyboard": "keys", "controller": "buttons"}
_SECONDS_TO_PRESS = 5
_PLACES: dict[Place, Message] = {
    "everywhere": Message("Everywhere"),
    "duel": Message("Duel"),
    "tower": Message("Tower"),
    "replay": Message("Replay"),
}


class KeySettings(Page):
    music = None
    panels = (_BODY,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.heading = tr("Keys and buttons")
        self._place: Place = "duel"

    def controls(self) -> Sequence[Control]:
        tabs = tab_buttons(Box(260, 80, 760, 44), _PLACES, self._place, partial(setattr, self, "_place"))
        cells = [
            CardButton(
                box, partial(self._listen, command, device), partial(self._paint_cell, command, device)
            )
            for command, row in self._rows()
            for device, box in _cells(row).items()
        ]
        changed = bool(self.app.settings.keys or self.app.settings.buttons)
        reset = Button(FORWARD, self._reset, tr("Reset all"), enabled=changed)
        return [*tabs, *cells, self.back_button(), reset]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rows = self._rows()
        for command, row in rows:
            title = DEFAULTS[command].title()
            canvas.text(title, (row.x, row.centre[1]), 18, align="left", width=row.width - 310)
        for row in (row for _, row in rows if row.y == rows[0][1].y):
            for device, box in _cells(row).items():
                canvas.text(
                    DEVICE_NAMES[device](), (box.centre[0], box.y - 18), 16, theme.GOLD, width=box.width
                )
        canvas.text(tr("Choose one, then press its new key or button."), (615, 675), width=760, outline=True)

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

    def _listen(self, command: Command, device: Device) -> None:
        self.app.push(_KeyPrompt(self.app, command, device, partial(self._bind, command)))

    def _bind(self, command: Command, press: Press) -> None:
        app = self.app
        # The whole table is written below, so first take in what another window has bound.
        app.change_settings()
        before = {other: app.bindings.label(other, press.device) for other in Command if other is not command}
        try:
            app.change_settings(**{_SETTING[press.device]: rebind(app.bindings, command, press)})
        except WizardDuelError as refusal:
            app.notices.add(refusal)
        for other, label in before.items():
            if (now := app.bindings.label(other, press.device)) != label:
                title = DEFAULTS[other].title()
                app.notices.add(tr("“{command}” had that, and has moved to {key}.", command=title, key=now))

    def _reset(self) -> None:
        answers = {tr("Keep mine"): None, tr("Reset"): lambda: self.app.change_settings(keys={}, buttons={})}
        text = tr("Every key and button goes back to how it came.")
        ask(self.app, tr("Reset all?"), text, answers)


class _KeyPrompt(Overlay):
    """Any key might be the one wanted, so only waiting, a click or the other device cancels it."""

    def __init__(self, app: Shell, command: Command, device: Device, bind: Callable[[Press], None]) -> None:
        super().__init__(app, Box.around(PAGE.centre, 560, 190))
        self._title = DEFAULTS[command].title()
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
        prompt = tr("Press its new key.") if self._device == "keyboard" else tr("Press its new button.")
        canvas.text(prompt, (x, y + 4), 21, width=width)
        left = max(_SECONDS_TO_PRESS - int(self.time), 1)
        countdown = tr("Or wait, and it stays as it is: {seconds}", seconds=left)
        canvas.text(countdown, (x, y + 48), 17, theme.MUTED, width=width)


def _cells(row: Box) -> dict[Device, Box]:
    key, button = Box(row.right - 300, row.y, 300, row.height).columns(2, 6)
    return {"keyboard": key, "controller": button}
