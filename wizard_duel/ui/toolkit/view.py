"""What the shell needs of a view. `Screen` is the one to build on."""

from collections.abc import Callable, Mapping

import arcade

from wizard_duel.lexicon import Language
from wizard_duel.ui.toolkit.bindings import Press
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.wheel import Wheel

Actions = Mapping[Command, Callable[[], object]]


class View(arcade.View):
    music: str | None = "music_title"
    """None keeps that of the view below."""
    is_overlay = False
    language: Language | None = None
    """That of the letters which it takes. Left out, it is that of the view below, or the player's."""

    @property
    def backdrop(self) -> Backdrop:
        raise NotImplementedError

    def paint_all(self, canvas: Canvas, active: bool = True) -> None:
        raise NotImplementedError

    def offered(self) -> Actions:
        """All the commands that work now. Of several that share a key, the first is meant."""
        raise NotImplementedError

    @property
    def takes_letters(self) -> bool:
        """While it does, a letter's key types, and gives no command."""
        return False

    @property
    def takes_text(self) -> bool:
        """While it does, every key that prints gives `type` just what it prints, and gives no command."""
        return False

    def type(self, character: str) -> None:
        """Unless the view takes text, `character` is a letter of its language or a digit."""

    def listener(self) -> Callable[[Press], None] | None:
        """Takes presses as they are, before they have any meaning."""
        return None

    def wheel(self) -> Wheel | None:
        """Controls that a controller's stick points straight at. Without any, it acts as the arrows do."""
        return None

    def aim(self, stick: Point) -> None:
        """The stick points this way."""

    def on_leave(self) -> None:
        """It has been closed, and not only covered by another view."""

    def drop_focus(self) -> None:
        """The mouse has taken over."""

    def press_at(self, at: Point) -> None:
        """The left button went down."""

    def drag_to(self, at: Point) -> None:
        """Only follows a `press_at` in this view."""

    def release_at(self, at: Point) -> None:
        """Only follows a `press_at` in this view."""

    def right_click_at(self, at: Point) -> None:
        """The right button went down."""
