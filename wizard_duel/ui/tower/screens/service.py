"""A choice that a shop or a rest has opened: which relic to upgrade, or which letter to change."""

from collections.abc import Sequence
from dataclasses import dataclass

from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import WELL, Control
from wizard_duel.ui.tower.parts.emblems import paint_price
from wizard_duel.ui.tower.parts.offer_cards import OfferCard, OptionRow, paint_picture, spread
from wizard_duel.ui.tower.screens.base import RunScreen

_AREA = Box(16, 132, 1248, 508)
_LETTERS_ACROSS = 9
_ROW_HEIGHT = 200


@dataclass
class _LetterCard(OfferCard):
    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, card = self.box, self.choice.card
        canvas.panel(box, WELL._replace(border=theme.GOLD if lit else theme.EDGE, opacity=0.95, radius=14))
        paint_picture(canvas, self.art, card, (box.centre[0], box.centre[1] - 6), box.width - 8)
        paint_price(canvas, self.choice.price, (box.centre[0], box.bottom - 1), not self.choice.refusal)
        canvas.tip(box, card.title, card.text, self.art.chips)


class ServiceScreen(RunScreen):
    dim = 0.6

    def choices(self) -> Sequence[Control]:
        goods = self.goods()
        if any(choice.card.letter for _, choice in goods):
            rows = _AREA.inset(60, 20).rows(3, 30)
            boxes, shape = [box for row in rows for box in spread(row, _LETTERS_ACROSS, 112, 14)], _LetterCard
            cards = [self.offer(box, *good, shape) for box, good in zip(boxes, goods, strict=False)]
        else:
            across = 1 if len(goods) <= 3 else 2 if len(goods) <= 8 else 3
            down = max(-(-len(goods) // across), 1)
            rows = _AREA.strip(0, min(_AREA.height, down * _ROW_HEIGHT)).rows(down, 8)
            boxes = [box for row in rows for box in spread(row, across, 760, 12)]
            cards = [self.offer(box, *good, OptionRow) for box, good in zip(boxes, goods, strict=False)]
        return [*cards, *self.way_out()]

    def go_back(self) -> None:
        self.choose(len(self.controller.view.choices) - 1)

    def paint(self, canvas: Canvas) -> None:
        title = self.controller.view.menu
        canvas.heading(title, (640, 98), 38, width=900, outline=True)
