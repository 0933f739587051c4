"""The shop."""

from collections.abc import Sequence
from functools import partial
from math import sin

from wizard_duel.campaign.views import ChoiceView
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import PanelStyle
from wizard_duel.ui.toolkit.speech_bubble import paint_bubble
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control
from wizard_duel.ui.tower.parts.offer_cards import spread
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import ONWARD, RunScreen

_SHELVES = Box(376, 72, 888, 562)
_KEEPER = Box(38, 224, 304, 304)
_BUBBLE = Box(56, 150, 250, 104)
_PLEASED_SECONDS = 1.8
_COUNTER = Box(10, 522, 360, 128)
_WOOD = PanelStyle((74, 42, 34), 1, theme.GOLD, 2, 8, 0.12)
_SERVICE_ROWS = _COUNTER.inset(6).rows(3, 4)
_SERVICE_KINDS = ("menu", "slot")


class ShopScreen(RunScreen):
    music = "music_shop"
    dim = 0

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        self._stocked = self._shelf()
        """The box of each good for sale. They stay in place as others are sold."""
        self._sold: list[Box] = []
        self._remark = controller.view.speech
        self._pleased_until = 0.0

    def choices(self) -> Sequence[Control]:
        wares = [self.offer(box, *good) for box, good in zip(self._stocked, self.goods(), strict=True)]
        rerolls = [
            Button(
                ONWARD._replace(x=ONWARD.x - 238),
                partial(self.choose, index),
                tr("{action}: {price} gold", action=choice.card.title, price=choice.price),
                enabled=not choice.refusal,
                command=Command.REROLL,
            )
            for index, choice in enumerate(self.controller.view.choices)
            if choice.card.kind == "reroll"
        ]
        return [*wares, *self._services(), *rerolls, *self.way_out()]

    def goods(self) -> list[tuple[int, ChoiceView]]:
        return [each for each in super().goods() if each[1].card.kind not in _SERVICE_KINDS]

    def _services(self) -> list[Control]:
        """They can be pressed even when they would be refused, so that the player is told why."""
        services = [each for each in super().goods() if each[1].card.kind in _SERVICE_KINDS]
        services.sort(key=lambda each: each[1].card.kind != "menu")
        *halved, whole = _SERVICE_ROWS
        boxes = [*(box for row in halved for box in row.columns(2, 6)), whole]
        return [
            Button(
                box,
                partial(self.choose, index),
                tr("{action}: {price} gold", action=choice.card.title, price=choice.price)
                if choice.price
                else choice.card.title,
            )
            for box, (index, choice) in zip(boxes, services, strict=False)
        ]

    def chosen(self, index: int, choice: ChoiceView) -> None:
        if choice.card.kind in ("leave", "menu"):
            self.controller.move_on()
            return
        lines = self.controller.run.tower.lines
        if choice.card.kind == "reroll":
            self._stocked, self._sold, self._remark = self._shelf(), [], lines.shop_restocked
        else:
            if choice.card.kind not in _SERVICE_KINDS:
                self._sold.append(self._stocked.pop(index))
            self._remark = lines.shop_thanks[
                (self.controller.run.floor + len(self._sold)) % len(lines.shop_thanks)
            ]
        self._pleased_until = self.time + _PLEASED_SECONDS
        self.app.input.reset()

    def paint(self, canvas: Canvas) -> None:
        mood = "pleased" if self.time < self._pleased_until else "waiting"
        with canvas.ambient():
            canvas.image(f"tower/shopkeeper/{mood}.png", _KEEPER._replace(y=_KEEPER.y + sin(self.time * 1.6)))
        canvas.panel(_COUNTER, _WOOD)
        sign = Box(40, 78, 282, 54)
        canvas.panel(sign, _WOOD)
        canvas.heading(self.controller.view.title, sign.centre, 30, width=sign.width - 20)
        paint_bubble(canvas, self._remark, _BUBBLE, 17, (104, _BUBBLE.bottom))
        for box in self._sold:
            canvas.panel(box, WELL._replace(radius=14))
            canvas.text(tr("Sold"), box.centre, 28, theme.EDGE, face="display")

    def _shelf(self) -> list[Box]:
        count = len(self.goods())
        upper, lower = _SHELVES.rows(2, 22)
        widest = min((_SHELVES.width + 12) / max(-(-count // 2), 1) - 12, 270)
        return spread(upper, count - count // 2, widest, 12) + spread(lower, count // 2, widest, 12)
