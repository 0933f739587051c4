"""The Arcade window itself: where it opens, when it draws, and how errors in its events are handled."""

import sys
from collections.abc import Callable
from typing import Any

import arcade
import pyglet
from PIL import Image

from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit.frame_rate import TICK, FrameRate
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH
from wizard_duel.ui.toolkit.key_positions import by_position, latin_letter, take_composed
from wizard_duel.ui.toolkit.window_size import SMALLEST, Size, fitted, shrunk

_MAC = sys.platform == "darwin"
# pyglet converts an icon pixel by pixel, which slows the start, and only the macOS dock shows a large one.
_ICON_SIDE = 256 if _MAC else 64
_NEVER = 1e6
_KEYSTROKE = 0.2


class GameWindow(arcade.Window):
    """It is hidden until `reveal`."""

    on_error: Callable[[Exception], None] | None = None

    def __init__(self) -> None:
        self.frame_rate = FrameRate()
        self.types_by_position: Callable[[str], bool] = lambda letter: True
        """Whether a layout that lacks this Latin letter types it where a US keyboard has it."""
        if not _MAC:
            # Sizes are in pixels, as the screen's are. A Mac gives both in points.
            pyglet.options.dpi_scaling = "real"
        super().__init__(
            WIDTH,
            HEIGHT,
            "Wizard Duel",
            resizable=True,
            visible=False,
            vsync=True,
            # Pictures are painted at the window's resolution, and multisampling trebles the cost of a frame.
            antialiasing=False,
            # `draw` sets the pace, in place of Arcade's clock.
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )

    def reveal(self, remembered: Size | None = None) -> None:
        if arcade.headless:
            return
        screen = self.screen
        room = screen.width, screen.height
        width, height = fitted(room, 1 if _MAC else screen.get_scale(), remembered)
        self.set_size(width, height)
        self.set_minimum_size(*shrunk(SMALLEST, room))
        self.set_icon(_icon())
        self.set_visible()
        self.set_location(screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2)

    def run(self, view: arcade.View | None = None) -> None:
        if arcade.headless:
            arcade.run(view)
        else:
            # Given no interval, as by Arcade, pyglet's loop for Apple silicon spins.
            pyglet.app.run(TICK)

    def draw(self, dt: float) -> None:
        if seconds := self.frame_rate.tick(dt):
            self.dispatch_event("on_update", seconds)
            if not self.closed:
                super().draw(seconds)

    def draw_now(self) -> None:
        """Shows a frame before `run`. Until then, pyglet would only queue an `on_draw` event."""
        self.dispatch_events()
        if self.current_view and not self.closed:
            self.safely(self.current_view.on_draw)
            self.flip()

    def dispatch_event(self, *args: Any) -> None:
        """Windows and macOS call this from C, where an exception would be lost."""
        self.safely(super().dispatch_event, *args)

    def safely(self, action: Callable[..., object], *args: object) -> None:
        try:
            action(*args)
        except Exception as error:
            if self.on_error is None:
                raise
            self.on_error(error)

    def switch_full_screen(self, full_screen: bool) -> None:
        """Waits for the key's release, since a window that is being recreated can miss that event."""

        def switch(_seconds: float) -> None:
            self.set_fullscreen(full_screen)
            # On X11, a key that was held longer would have its next press taken for a repeat.
            getattr(self, "pressed_keys", set()).clear()
            self.frame_rate.hidden, self.frame_rate.focused = False, True

        if self.fullscreen != full_screen and not arcade.headless:
            pyglet.clock.schedule_once(switch, _KEYSTROKE)

    def on_hide(self) -> None:
        self.frame_rate.hidden = True

    def on_show(self) -> None:
        self.frame_rate.hidden = False

    def on_activate(self) -> None:
        self.frame_rate.focused = True

    def on_deactivate(self) -> None:
        self.frame_rate.focused = False

    def _create(self) -> None:
        """Arcade does not pass pyglet's `file_drops` on."""
        self._file_drops = True
        super()._create()

    def _event_drag_enter(self, event: Any) -> None:
        """Only X11 calls this. pyglet's own raises if a drag offers up to three formats, as most do."""
        source, flags, *formats = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in formats else None

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """Only X11 calls this. It is the last place at which pyglet still has a key's position."""
        letter = latin_letter(event.xkey)
        if letter and self.types_by_position(letter.upper()):
            text, symbol = super()._event_text_symbol(event)
            return by_position(event.xkey, text and letter, symbol)
        # With the pointer over the window, keys go to its child, where dead keys are not composed.
        event.xkey.window = self._window
        text, symbol = super()._event_text_symbol(event)
        text = text or take_composed(event.xkey, self._x_ic)
        return by_position(event.xkey, text, symbol)


def _icon() -> pyglet.image.ImageData:
    with Image.open(ASSETS / "ui" / "icon.png") as image:
        icon = image.resize((_ICON_SIDE, _ICON_SIDE), Image.Resampling.LANCZOS)
    # A negative pitch says that the rows run from the top down.
    return pyglet.image.ImageData(icon.width, icon.height, "RGBA", icon.tobytes(), pitch=-4 * icon.width)
