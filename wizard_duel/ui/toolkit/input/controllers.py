"""Turns the events of any controller, plugged in at any time, into presses and pointing."""

import re
import sys
import warnings
from contextlib import suppress

import pyglet
from pyglet.input import Controller, DeviceException
from pyglet.math import Vec2

from wizard_duel.ui.toolkit.bindings import Bindings, Press
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.input.mappings import corrected, load_mappings
from wizard_duel.ui.toolkit.input.router import InputRouter
from wizard_duel.ui.toolkit.input.stick import PRESSED, RELEASED, Flick, way_of
from wizard_duel.ui.toolkit.window import GameWindow

_PLAYSTATION = re.compile(r"PS[345]|PlayStation|DualShock|DualSense", re.IGNORECASE)


class Controllers:
    def __init__(self, router: InputRouter, bindings: Bindings, window: GameWindow) -> None:
        self._router = router
        self._bindings = bindings
        self._window = window
        self._flick = Flick()
        self._held: dict[str, str] = {}
        """For each stick, trigger and d-pad, the button that it is acting as."""
        self._manager: pyglet.input.base.ControllerManager | None = None

    def watch(self) -> None:
        load_mappings()
        # pyglet warns of a controller that no list has, though `corrected` then maps it.
        if sys.platform == "linux":
            warnings.filterwarnings("ignore", ".* has no controller mappings")
        # Without /dev/input, XInput or permission, each system fails in its own way. The keyboard remains.
        with suppress(Exception):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def advance(self) -> None:
        if (stick := self._flick.take()) and self._window.frame_rate.focused:
            self._router.aim(stick)

    def on_connect(self, controller: Controller) -> None:
        controller = corrected(controller)
        with suppress(DeviceException, OSError):
            controller.open()
        # One that is plugged in again is the same object, so these must replace its handlers.
        controller.set_handlers(
            on_button_press=self._on_button_press,
            on_button_release=lambda *_: self._router.release(),
            on_dpad_motion=self._on_dpad_motion,
            on_stick_motion=self._on_stick_motion,
            on_trigger_motion=self._on_trigger_motion,
        )

    def on_disconnect(self, controller: Controller) -> None:
        with suppress(DeviceException, OSError):
            controller.close()
        self._flick, self._held = Flick(), {}
        self._router.release()
        self._bindings.device = "keyboard"

    def _on_button_press(self, controller: Controller, name: str) -> None:
        # A controller reports to every program, whichever has the focus.
        if self._window.frame_rate.focused:
            self._bindings.playstation = bool(_PLAYSTATION.search(controller.name or ""))
            self._window.safely(self.advance)
            self._window.safely(self._router.press, Press("controller", name))

    def _on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._lean(controller, "dpad", "dp", (vector.x, -vector.y))

    def _on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        at = vector.x, -vector.y
        if stick == "rightstick":
            self._lean(controller, stick, "right", at)
        elif self._router.can_aim:
            self._flick.move(at)
            # If the stick is still held when the wheel closes, that must not count as a new push.
            self._held[stick] = (way := way_of(at, "")) and f"dp{way}"
        else:
            self._lean(controller, stick, "dp", at)

    def _on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        pulled = value > (RELEASED if self._held.get(trigger) else PRESSED)
        self._act_as(controller, trigger, trigger if pulled else "")

    def _lean(self, controller: Controller, part: str, prefix: str, at: Point) -> None:
        way = way_of(at, self._held.get(part, "").removeprefix(prefix))
        self._act_as(controller, part, way and prefix + way)

    def _act_as(self, controller: Controller, part: str, button: str) -> None:
        if button != self._held.get(part, ""):
            self._held[part] = button
            self._router.release()
            if button:
                self._on_button_press(controller, button)
