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


def set_full_screen(window: arcade.Window, full_screen: bool) -> None:
    """Switches once the key press that asked for it has been dealt with."""

    def switch(_seconds: float) -> None:
        window.set_fullscreen(full_screen)
        # X11 makes a new window, which never hears the key come up and would take its next press for a
        # repeat.
        getattr(window, "pressed_keys", set()).clear()

    if window.fullscreen != full_screen and not arcade.headless:
        pyglet.clock.schedule_once(switch, 0)
