"""Turns the window's mouse events into clicks on the page."""

from collections.abc import Callable

import arcade

from wizard_duel.ui.toolkit.geometry import Point
from wizard_duel.ui.toolkit.input.router import InputRouter


class Mouse:
    def __init__(self, router: InputRouter, to_page: Callable[[float, float], Point]) -> None:
        self._router = router
        self._to_page = to_page

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._router.point(self._to_page(x, y))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in (arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_RIGHT):
            self._router.click(self._to_page(x, y), right=button == arcade.MOUSE_BUTTON_RIGHT)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self._router.drag(self._to_page(x, y))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._router.let_go(self._to_page(x, y))
