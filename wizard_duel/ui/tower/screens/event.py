"""An event or the opening: its picture, its few lines, and its choices or what came of one."""

from collections.abc import Sequence
from itertools import accumulate

from wizard_duel.campaign.views import ChoicesView, ChoiceView
from wizard_duel.paths import ASSETS
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.parts.emblems import paint_disc, paint_glow
from wizard_duel.ui.tower.parts.offer_cards import OptionRow
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen

_PAGE = Box(470, 80, 794, 560)
_WIDE_PAGE = Box(16, 80, 1248, 560)
"""For upgrades, which give a relic's rules twice. It takes the picture's place."""
_OPTIONS_HEIGHT, _TALL_OPTIONS_HEIGHT, _GAP = 340, 390, 10
_VIGNETTES = frozenset(file.stem for file in (ASSETS / "tower" / "events").glob("*.png"))


def paint_vignette(canvas: Canvas, view: ChoicesView, centre: Point, size: float) -> None:
    """A mod's event has a sprite or a symbol."""
    paint_glow(canvas, centre, size * 1.5, theme.VIOLET, 0.5)
    if view.sprite:
        paint_figure(canvas, view.sprite, (centre[0], centre[1] + size * 0.44), size)
    elif view.picture in _VIGNETTES:
        canvas.image(f"tower/events/{view.picture}.png", Box.around(centre, size, size))
    else:
        paint_disc(canvas, centre, round(size * 0.64), theme.VIOLET, 5)
        canvas.symbol(view.symbol, centre, round(size * 0.36), theme.IVORY)


class EventScreen(RunScreen):
    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        view = controller.view
        self._asks = view.phase == "event" or any(each.choice.kind == "opening" for each in view.choices)
        self._is_wide = any(each.card.kind == "upgrade" for each in view.choices)
        self._page = _PAGE if self._asks or self.goods() else _PAGE.inset(0, 80)
        self._page = _WIDE_PAGE if self._is_wide else self._page
        self._body = self._page.inset(24, 0)
        self.panels = (self._page,)

    def choices(self) -> Sequence[Control]:
        if self._asks:
            view = self.controller.view
            room = _OPTIONS_HEIGHT if view.phase == "event" else _TALL_OPTIONS_HEIGHT
            return self._rows(list(enumerate(view.choices)), room)
        if self._is_wide:
            return [*self._rows(self.goods(), _TALL_OPTIONS_HEIGHT), *self.way_out()]
        return [*self.offers(self._body.strip(_PAGE.height - 374, 350)), *self.way_out()]

    def _rows(self, choices: list[tuple[int, ChoiceView]], room: float) -> list[Control]:
        art, body = self.controller.art, self._body
        wanted = [OptionRow.text_height(self.app.canvas, art, choice, body.width) for _, choice in choices]
        squeeze = min((room - OptionRow.FRAME_HEIGHT * len(wanted)) / max(sum(wanted), 1), 1)
        heights = [OptionRow.FRAME_HEIGHT + round(height * max(squeeze, 0)) + _GAP for height in wanted]
        tops = accumulate(heights, initial=body.height - sum(heights) - 12)
        return [
            self.offer(body.strip(top, height - _GAP), *choice, OptionRow)
            for choice, top, height in zip(choices, tops, heights, strict=False)
        ]

    def paint(self, canvas: Canvas) -> None:
        view, page = self.controller.view, self._page
        if not self._is_wide:
            paint_vignette(canvas, view, (238, 356), 440)
        canvas.heading(view.title, (page.centre[0], page.y + 40), 36, width=self._body.width)
        choices = [control.box for control in self.choices()]
        bottom = min([page.bottom - 16, *(box.y for box in choices)])
        words = Box(page.x + 44, page.y + 66, page.width - 88, bottom - page.y - 72)
        canvas.protected += [words, *choices]
        # If there is room, a gap separates the event's text from its result.
        text, size = (view.text, 21) if self.goods() else (view.text.replace("\n", "\n\n"), 22)
        canvas.centred(text, words, size, chips=self.controller.art.chips)
