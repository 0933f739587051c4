"""The Arcade window itself."""

import sys

import arcade
import pyglet
from PIL import Image

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH

SMALLEST = (960, 540)
# pyglet converts an icon pixel by pixel, which slows the start, and only the macOS dock shows a large one.
_ICON_SIDE = 256 if sys.platform == "darwin" else 64


def open_game_window() -> arcade.Window:
    # Every picture is painted at the window's resolution, and multisampling would treble the cost of a frame.
    window = arcade.Window(WIDTH, HEIGHT, "Wizard Duel", resizable=True, antialiasing=False, vsync=True)
    if not arcade.headless:
        window.set_minimum_size(*SMALLEST)
        window.set_icon(_icon())
    return window


def _icon() -> pyglet.image.ImageData:
    with Image.open(ASSETS / "ui" / "icon.png") as image:
        icon = image.resize((_ICON_SIDE, _ICON_SIDE), Image.Resampling.LANCZOS)
    # A negative pitch says that the rows run from the top down.
    return pyglet.image.ImageData(icon.width, icon.height, "RGBA", icon.tobytes(), pitch=-4 * icon.width)


def set_full_screen(window: arcade.Window, full_screen: bool) -> None:
    """Switches once the key press that asked for it has been dealt with."""

    def switch(_seconds: float) -> None:
        window.set_fullscreen(full_screen)
        # X11 makes a new window, which never hears the key come up and would take its next press for a
        # repeat.
        getattr(window, "pressed_keys", set()).clear()

    if window.fullscreen != full_screen and not arcade.headless:
        pyglet.clock.schedule_once(switch, 0)
