"""Controls. A view makes them afresh whenever they are needed, so they hold no state and can't go stale."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar

from wizard_duel.messages import Message
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.nine_slice import NineSlice
from wizard_duel.ui.toolkit.pictures import NEVER_ENLARGED, PanelStyle

T = TypeVar("T")

_TALL_BUTTON = 80

PANEL = PanelStyle()
DIALOG = PanelStyle(opacity=0.97, border=theme.GOLD, border_width=2, radius=16)
BOARD = DIALOG._replace(opacity=1, nine_slice=NineSlice("board", 2, (34, 34)))
"""Carved wood in a gilt frame, for a page's panels and for dialogs."""
WELL = PanelStyle(theme.WELL, 0.7, theme.WALNUT, 1, 10, 0)
BUTTON = PanelStyle(theme.PLUM, 1, theme.EDGE, 1.5, 10, 0.14)
BUTTON_LIT = BUTTON._replace(fill=theme.mix(theme.PLUM, theme.VIOLET, 0.22), border=theme.VIOLET)
BUTTON_OFF = PanelStyle(theme.NIGHT, 0.8, theme.PLUM, 1.5, 10, 0)
PRIMARY = PanelStyle(theme.mix(theme.GOLD, theme.ORANGE, 0.2), 1, (255, 232, 170), 1.5, 10, 0.18)
PRIMARY_LIT = PRIMARY._replace(fill=theme.mix(theme.GOLD, theme.WHITE, 0.25))
POWER = PanelStyle((38, 92, 196), 1, (170, 208, 255), 2.5, 14, 0.2)
MULTIPLIER = PanelStyle((198, 44, 66), 1, (255, 184, 168), 2.5, 14, 0.2)
CHOSEN = BUTTON._replace(border=theme.GOLD, border_width=2.5)
_CARD = PanelStyle(
    theme.mix(theme.WALNUT, theme.WELL, 0.55), 0.96, theme.mix(theme.BRONZE, theme.INK, 0.4), radius=10
)


def _plaque(style: PanelStyle, picture: str) -> PanelStyle:
    return style._replace(nine_slice=NineSlice(picture, 3, (11, 11), most_growth=1.1))


_PLAQUES = {False: _plaque(BUTTON, "button"), True: _plaque(BUTTON_LIT, "button_lit")}
"""By whether the button is lit."""
_MAIN_PLAQUES = {False: _plaque(PRIMARY, "main_button"), True: _plaque(PRIMARY_LIT, "main_button_lit")}


@dataclass
class Control:
    """An area that does something when it is clicked, or chosen while it has the focus."""

    box: Box
    action: Callable[[], object]
    command: Command | None = field(default=None, kw_only=True)
    """Presses it from anywhere in the view. A button shows the key under its label."""

    def draw(self, canvas: Canvas, lit: bool) -> None:
        """A plain `Control` draws nothing: the view draws what is in its box."""

    @property
    def usable(self) -> bool:
        return True

    def press(self, at: Point | None) -> None:
        self.action()

    def drag(self, to: Point) -> None:
        """The pointer has moved since it pressed this control, and is still down."""


@dataclass
class Button(Control):
    label: str
    primary: bool = False
    enabled: bool = True
    note: str = ""
    """Shown under the label, in place of any shortcut."""

    @property
    def usable(self) -> bool:
        return self.enabled

    def draw(self, canvas: Canvas, lit: bool) -> None:
        colour = self._draw_face(canvas, lit)
        (x, y), width = self.box.centre, self.box.width - 16
        if note := self.note or (self.command and canvas.shortcut(self.command)):
            size = round(self.box.height * 0.4)
            canvas.text(self.label, (x, y - max(size * 0.36, 9)), size, colour, face="display", width=width)
            note_size = 20 if self.box.height >= _TALL_BUTTON else NEVER_ENLARGED
            canvas.text(note, (x, y + size * 0.62 + 1), note_size, colour, width=width)
        else:
            canvas.text(
                self.label, (x, y), min(self.box.height * 0.5, 25), colour, face="display", width=width
            )

    def _draw_face(self, canvas: Canvas, lit: bool) -> theme.Colour:
        """Returns the colour for its text."""
        if not self.enabled:
            style, colour = BUTTON_OFF, theme.mix(theme.MUTED, theme.NIGHT, 0.3)
        elif self.primary:
            style, colour = _MAIN_PLAQUES[lit], theme.INK
        else:
            style, colour = _PLAQUES[lit], theme.IVORY
        canvas.panel(self.box, style)
        if self.primary:
            canvas.protected.append(self.box)
        return colour


@dataclass
class SymbolButton(Button):
    """A button with a symbol: beside its label and note, or over a label that has no note."""

    symbol: str = field(kw_only=True)

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, colour = self.box, self._draw_face(canvas, lit)
        x, y = box.centre
        if self.note:
            left, width = box.x + 82, box.width - 94
            canvas.symbol(self.symbol, (box.x + 42, y), 44, theme.GOLD)
            canvas.text(self.label, (left, y - 14), 26, colour, face="display", align="left", width=width)
            canvas.text(self.note, (left, y + 17), 18, colour, align="left", width=width)
        else:
            canvas.symbol(self.symbol, (x, y - 16), 42, theme.GOLD)
            canvas.text(self.label, (x, y + 27), 23, colour, face="display", width=box.width - 16)


@dataclass
class CardButton(Control):
    """A button whose face the view paints."""

    paint: Callable[[Canvas, Box], object]
    chosen: bool = False
    enabled: bool = True

    @property
    def usable(self) -> bool:
        return self.enabled

    def draw(self, canvas: Canvas, lit: bool) -> None:
        style = CHOSEN if self.chosen else BUTTON_OFF if not self.enabled else BUTTON if lit else _CARD
        canvas.panel(self.box, style)
        self.paint(canvas, self.box)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


@dataclass
class Stepper(Control):
    """A value that steps either way: by its ends, or by Left and Right. `action` steps forward."""

    back: Callable[[], object]
    label: str

    @classmethod
    def over(
        cls,
        box: Box,
        values: Sequence[T],
        value: T,
        choose: Callable[[T], object],
        label: str,
        wraps: bool = True,
    ) -> "Stepper":
        at, last = values.index(value) if value in values else 0, len(values) - 1
        after, before = ((at + 1) % len(values), at - 1) if wraps else (min(at + 1, last), max(at - 1, 0))
        return cls(box, lambda: choose(values[after]), lambda: choose(values[before]), label)

    @classmethod
    def among(
        cls, box: Box, named: Mapping[str, _Named], key: str, choose: Callable[[str], object]
    ) -> "Stepper":
        """Over a table's keys, showing each entry's name. A key that the table lacks is shown as it is."""
        return cls.over(box, list(named), key, choose, named[key].name if key in named else key)

    def press(self, at: Point | None) -> None:
        (self.back if at and at[0] < self.box.x + self.box.width / 3 else self.action)()

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box = self.box
        canvas.panel(box, _PLAQUES[lit])
        canvas.text(self.label, box.centre, min(box.height * 0.5, 19), width=box.width - 48)
        for arrow, x in (("‹", box.x + 16), ("›", box.right - 16)):
            canvas.text(arrow, (x, box.centre[1] - 2), 28, theme.GOLD)


def card_buttons(
    placed: Iterable[tuple[Box, T]],
    press: Callable[[T], object],
    paint: Callable[[T, Canvas, Box], object],
    chosen: Container[object] = (),
) -> list[Control]:
    return [
        CardButton(box, partial(press, item), partial(paint, item), item in chosen) for box, item in placed
    ]


def tab_buttons(
    row: Box, labels: Mapping[T, Message], chosen: T, choose: Callable[[T], object]
) -> list[Control]:
    tabs = zip(row.columns(len(labels), 10), labels, strict=True)
    return [Button(box, partial(choose, tab), labels[tab](), primary=tab == chosen) for box, tab in tabs]
