"""The start of an act, where the player chooses its region."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import HEIGHT, WIDTH, Box
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import PANEL, Control
from wizard_duel.ui.tower.parts.offer_cards import OfferCard, spread
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen

_PREMISE = Box(140, 126, 1000, 84)
_CARD_HEIGHT = 440
_PICTURE_HEIGHT = 220


def _view_of(look: pictures.RenderOptions, arena: str, width: float, height: float) -> Image.Image:
    """The part of a backdrop that a duel's desk leaves in sight, cropped to fill the size."""
    size = look.pixels(width), look.pixels(height)
    scale = max(size[0] / WIDTH, size[1] / pictures.DESK_TOP)
    whole = pictures.scenery(arena, (round(WIDTH * scale), round(HEIGHT * scale)))
    left, bottom = (whole.width - size[0]) // 2, round(pictures.DESK_TOP * scale)
    image = whole.crop((left, bottom - size[1], left + size[0], bottom))
    image.putalpha(pictures.rounded(size, look.pixels(8)))
    return image


@dataclass
class RegionCard(OfferCard):
    def draw(self, canvas: Canvas, lit: bool) -> None:
        card, border = self.choice.card, theme.GOLD if lit else theme.EDGE
        canvas.panel(self.box, PANEL._replace(opacity=0.97, border=border, border_width=3 if lit else 2))
        picture, body = self.box.inset(10, 0).strip(10, _PICTURE_HEIGHT), self.box.inset(18, 0)
        canvas.put(canvas.picture(_view_of, card.picture, picture.width, picture.height), picture.centre)
        feet = picture.right - 110, picture.bottom - 6
        paint_figure(canvas, card.sprites[0], feet, 200, "cast" if lit else "idle", mirrored=True)
        canvas.heading(card.title, (body.centre[0], picture.bottom + 28), 28, width=body.width)
        canvas.centred(card.text, body.strip(278, 78), 19)
        canvas.centred(card.flavour, body.strip(360, 70), 16, theme.MUTED)


class DoorScreen(RunScreen):
    dim = 0.7
    shows_engravings = False

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        self.scene = "title"

    def choices(self) -> Sequence[Control]:
        goods, top = self.goods(), _PREMISE.bottom if self.controller.view.text else 160
        boxes = spread(Box(16, top, 1248, _CARD_HEIGHT), len(goods), 580, 24)
        return [self.offer(box, *good, RegionCard) for box, good in zip(boxes, goods, strict=True)]

    def paint(self, canvas: Canvas) -> None:
        view = self.controller.view
        canvas.heading(view.title, (640, 98 if view.text else 114), 36, width=900)
        if view.text:
            canvas.protected.append(_PREMISE)
            canvas.paragraph(view.text, _PREMISE.inset(0, 4), 18, align="centre")
