"""A controller: pyglet's own class, over a device whose controls the test moves."""

import math

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation

BUTTONS = ["a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder", "leftstick", "rightstick"]
BUTTONS += ["dpup", "dpdown", "dpleft", "dpright"]
AXES = ["leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"]
FULL = 32767
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class FakeDevice(Device):
    def __init__(self):
        super().__init__(None, "Fake")
        self.controls = {name: Button(name) for name in BUTTONS} | {
            name: AbsoluteAxis(name, 0 if "trigger" in name else -FULL, FULL) for name in AXES
        }

    def get_controls(self):
        return list(self.controls.values())


class Pad:
    def __init__(self, game, name="Some pad"):
        self.game, self.device = game, FakeDevice()
        mapping = {button: Relation("button", at) for at, button in enumerate(BUTTONS)}
        mapping |= {axis: Relation("axis", at) for at, axis in enumerate(AXES)}
        self.controller = Controller(self.device, {"name": name, "guid": "0", **mapping})
        game.app.controllers.on_connect(self.controller)

    def set(self, name, value):
        self.device.controls[name].value = round(value * FULL) if name in AXES else bool(value)

    def press(self, *names, hasty=False):
        for name in names:
            if not hasty:
                self.game.pause()
            if way := WAYS.get(name.removeprefix("right")):
                self.tilt(*way, stick="right")
                self.tilt(0, 0, stick="right")
            else:
                self.set(name, 1)
                self.set(name, 0)

    def tilt(self, across, down, stick="left"):
        self.set(f"{stick}x", across)
        self.set(f"{stick}y", down)

    def flick(self, turn):
        """Out and back, `turn` of a circle clockwise from the top. As on a real one, an axis at a time."""
        for reach in (0.3, 0.7, 1, 0.65, 0.2, -0.15, 0):
            self.tilt(reach * math.sin(turn * math.tau), -reach * math.cos(turn * math.tau))

    def routes(self, goal=None):
        """The d-pad's shortest way to each control, or to as many as come before the `goal`."""
        view = self.game.view
        if not view.focused(view.controls()):
            self.press("dpup")
        start, steppers = view.focus, {each.box for each in view.controls() if hasattr(each, "back")}
        routes, waiting = {start: []}, [start]
        while waiting and goal not in routes:
            here = waiting.pop(0)
            for button in ("dpup", "dpdown") if here in steppers else ("dpup", "dpdown", "dpleft", "dpright"):
                view.focus = here
                self.press(button)
                if view.focus not in routes:
                    routes[view.focus] = [*routes[here], button]
                    waiting.append(view.focus)
        view.focus = start
        return routes

    def walk_to(self, target):
        """`target` is a label or a box."""
        box = self.game.control(target).box if isinstance(target, str) else target
        self.press(*self.routes(box)[box])

    def choose(self, target):
        self.game.reveal(target, self.choose)
        self.walk_to(target)
        self.press("a")
