"""The Arcade window itself."""

import arcade
import pyglet

from wizard_duel.paths import ASSETS
from wizard_duel.ui.geometry import HEIGHT, WIDTH

SMALLEST = (960, 540)


def open_game_window() -> arcade.Window:
    # Every picture is painted at the window's resolution, and multisampling would treble the cost of a frame.
    window = arcade.Window(WIDTH, HEIGHT, "Wizard Duel", resizable=True, antialiasing=False, vsync=True)
    if not arcade.headless:
        window.set_minimum_size(*SMALLEST)
        window.set_icon(pyglet.image.load(str(ASSETS / "ui" / "icon.png")))
    return window
