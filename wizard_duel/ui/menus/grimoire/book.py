"""The open book: where its pages are, and the ribbons, entries and tables that are drawn on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas, Picture
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import paint_flourish
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.pictures import Backdrop, PanelStyle
from wizard_duel.ui.toolkit.widgets import Button, Control, Stepper

LEFT = Box(104, 100, 496, 478)
RIGHT = Box(684, 100, 492, 510)
"""Where text goes on each page. The left one ends above the page number."""
UNDER_HEADING = 58
ENTRIES = LEFT.strip(UNDER_HEADING, LEFT.height - UNDER_HEADING)
_PAGE_NUMBER = Box(252, 584, 200, 34)
_ROW_HEIGHT = 26
_PLAIN_PAGE = PanelStyle(theme.PAPER, 1, radius=6)
_ENTRY = PanelStyle(theme.FADED_INK, 0, theme.mix(theme.PAPER, theme.FADED_INK, 0.45), 1, 6, 0)
_LIT_ENTRY = PanelStyle(theme.WHITE, 0.3, theme.FADED_INK, 1, 6, 0)
_CHOSEN_ENTRY = PanelStyle(theme.WHITE, 0.45, theme.RED_INK, 2, 6, 0)


def book_backdrop(high_contrast: bool) -> Backdrop:
    """High contrast darkens every painting, so plain pale pages are laid over this one."""
    pages = Box(62, 82, 1156, 550).columns(2, 6) if high_contrast else []
    return Backdrop("places/grimoire", panels=tuple((page, _PLAIN_PAGE) for page in pages))


@dataclass
class Ribbon(Button):
    """A bookmark that opens a chapter. The open chapter's stands higher, and reaches onto the page."""

    colour: theme.Colour = field(kw_only=True)
    chosen: bool = field(kw_only=True)

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box = (
            self.box.strip(0, self.box.height + 10) if self.chosen else self.box.strip(8, self.box.height - 8)
        )
        dimmed = 0.5 if canvas.look.high_contrast else 0 if lit or self.chosen else 0.25
        canvas.image("fittings/ribbon.webp", box, theme.mix(self.colour, theme.INK, dimmed))
        x, width = box.centre[0], box.width - 26
        colour = theme.SPARK if self.chosen else theme.IVORY
        canvas.text(self.label, (x, box.y + 24), 22, colour, face="display", width=width)
        canvas.text(self.note, (x, box.y + 47), pictures.NEVER_ENLARGED, width=width)
        if self.chosen:
            canvas.symbol("star", (x, box.y + 68), 14, theme.SPARK)


@dataclass
class BookEntry(Control):
    """One of the things listed on the left page."""

    paint: Callable[[Canvas, Box], object]
    chosen: bool
    ruled: bool

    def draw(self, canvas: Canvas, lit: bool) -> None:
        if self.chosen or lit or self.ruled:
            canvas.panel(self.box, _CHOSEN_ENTRY if self.chosen else _LIT_ENTRY if lit else _ENTRY)
        self.paint(canvas, self.box)


class PageNumber(Stepper):
    def draw(self, canvas: Canvas, lit: bool) -> None:
        box = self.box
        canvas.panel(box, _LIT_ENTRY if lit else _ENTRY)
        canvas.text(self.label, box.centre, 19, theme.BROWN_INK, face="display", width=box.width - 60)
        for arrow, x in (("‹", box.x + 20), ("›", box.right - 20)):
            canvas.text(arrow, (x, box.centre[1] - 3), 38, theme.RED_INK, face="display")


class BookPager(Pager):
    def __init__(self, cells: Sequence[Box]) -> None:
        super().__init__(cells, _PAGE_NUMBER)

    def controls(self, count: int) -> list[Control]:
        return [PageNumber(**vars(stepper)) for stepper in super().controls(count)]


def write_heading(canvas: Canvas, text: str, page: Box) -> None:
    """At the top of `page`, over a flourish."""
    canvas.caption(text, page.inset(16, 0).strip(-2, 40), 28, theme.RED_INK)
    paint_flourish(canvas, (page.centre[0], page.y + 44), theme.FADED_INK)


def write_note(canvas: Canvas, text: str, box: Box, size: float = 19) -> None:
    canvas.centred(text, box, size, theme.FADED_INK)


def write_table(canvas: Canvas, box: Box, title: str, rows: Sequence[tuple[str, str]], empty: str) -> None:
    """A titled list, each row with its number on the right. Rows that don't fit are left out."""
    canvas.text(title, (box.x, box.y + 13), 21, theme.RED_INK, face="display", align="left", width=box.width)
    canvas.rect(box.strip(28, 1.5), theme.FADED_INK, 0.7)
    body = box.strip(34, box.height - 34)
    for number, (name, figure) in enumerate(rows[: int(body.height // _ROW_HEIGHT)]):
        row = body.strip(number * _ROW_HEIGHT, _ROW_HEIGHT)
        y = row.centre[1]
        taken = canvas.text(figure, (row.right, y), 18, theme.FADED_INK, align="right", width=row.width * 0.6)
        room = round(row.width - taken - 6)
        canvas.text(name, (row.x, y), 18, theme.BROWN_INK, align="left", width=room)
    if not rows:
        canvas.paragraph(empty, body, 18, theme.FADED_INK)


def paint_seal(canvas: Canvas, box: Box, earned: bool) -> None:
    """Red wax, or the ring that marks its place."""
    if earned:
        canvas.image("fittings/seal.webp", box)
    else:
        canvas.panel(box.inset(box.width / 10), _ENTRY._replace(radius=box.width, border_width=2))


def paint_find(canvas: Canvas, picture: Picture, box: Box, found: bool) -> None:
    """A monster or a relic, or only its shadow until it has been found."""
    canvas.put(picture, box.centre, colour=theme.WHITE if found else (24, 10, 0), alpha=1 if found else 0.4)
