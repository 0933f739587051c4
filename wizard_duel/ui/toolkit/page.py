"""The look that the views outside a duel share: a banner over carved boards, in a painted room."""

from wizard_duel.messages import tr_context
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import WIDTH, Box, Point
from wizard_duel.ui.toolkit.nine_slice import NineSlice
from wizard_duel.ui.toolkit.pictures import Backdrop, PanelStyle
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import BOARD, Button

FORWARD = Box(1020, 652, 220, 46)
"""Where a page's main button goes."""
BANNER = PanelStyle(border=theme.GOLD, nine_slice=NineSlice("banner", 2.5, (84, 24), most_growth=2))
DARK_BANNER = PanelStyle(nine_slice=NineSlice("dark_banner", 2.5, (84, 24), most_growth=2))


class Page(Screen):
    heading = ""
    scene = "study"
    panels: tuple[Box, ...] = ()

    @property
    def backdrop(self) -> Backdrop:
        return room_with_boards(self.scene, self.panels)

    def back_button(self) -> Button:
        return Button(Box(40, 652, 170, 46), self.go_back, tr_context("to the page before", "Back"))

    def paint(self, canvas: Canvas) -> None:
        paint_banner(canvas, self.heading)


def room_with_boards(scene: str, boards: tuple[Box, ...]) -> Backdrop:
    # Half of a board's frame lies outside its box, which leaves more room for the contents.
    return Backdrop(scene, 0.2, panels=tuple((box.inset(-4), BOARD) for box in boards))


def paint_banner(
    canvas: Canvas, text: str, top: float = 4, height: float = 68, style: PanelStyle = BANNER, zoom: float = 1
) -> None:
    """A heading on a cloth banner that is as long as it needs."""
    ends = height * 2.8
    label = canvas.label(text, round(height * 0.48), face="display", width=1200 - ends, outline=True)
    cloth = canvas.picture(pictures.panel, round(max(label.width + ends, height * 5.5)), height, style)
    canvas.put(cloth, (WIDTH / 2, top + height / 2), (zoom, zoom))
    # The banner's tails hang below the band that the text is on.
    lift = 0 if canvas.look.high_contrast else 0.08 * zoom
    canvas.put(label, (WIDTH / 2, top + height * (0.5 - lift)), (zoom, zoom), colour=theme.IVORY)


def paint_flourish(canvas: Canvas, centre: Point, colour: theme.Colour) -> None:
    canvas.image("fittings/flourish.webp", Box.around(centre, 270, 18), colour)
