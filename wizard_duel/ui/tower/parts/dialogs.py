"""What opens over a screen of the Tower: a thing held, a choice of what to sell, and the log."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from textwrap import wrap

from wizard_duel.campaign.views import GoodCard, HeldItem, log_lines
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import PAGE, Box
from wizard_duel.ui.toolkit.paging import LogPager
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.view import Actions
from wizard_duel.ui.toolkit.widgets import Button, Control
from wizard_duel.ui.tower.parts.offer_cards import OfferCard, paint_face, spread
from wizard_duel.ui.tower.run_controller import RunController

CardAction = tuple[str, Callable[[], object], Command | None]
"""A button's label, what it does once the dialog has closed, and its shortcut."""


class CardDialog(Overlay):
    """One card, and what can be done with it."""

    def __init__(self, controller: RunController, card: GoodCard, actions: Sequence[CardAction]) -> None:
        super().__init__(controller.app, Box.around(PAGE.centre, 620 if actions else 520, 470))
        self._art = controller.art
        self._card = card
        self._actions = actions

    def controls(self) -> Sequence[Control]:
        column = Box(self.box.right - 244, self.box.y + 24, 220, 54)
        buttons = [
            Button(column.strip(66 * number, 54), partial(self.leave_then, action), label, command=command)
            for number, (label, action, command) in enumerate(self._actions)
        ]
        close = (
            column.strip(368, 54)
            if self._actions
            else Box.around((PAGE.centre[0], self.box.bottom - 42), 220, 46)
        )
        return [*buttons, Button(close, self.go_back, tr("Close"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        face = self.box.inset(24)
        paint_face(
            canvas, self._art, self._card, face._replace(width=328) if self._actions else face.strip(0, 368)
        )


class MakeRoomDialog(Overlay):
    """The player wants something for which there is no slot, and picks what to sell for it."""

    def __init__(
        self,
        controller: RunController,
        wanted: GoodCard,
        held: Mapping[int, HeldItem],
        count: int,
        sell: Callable[[int], object],
    ) -> None:
        """`held` is by place, and `count` of them must go. `sell` is given the next place that is chosen."""
        super().__init__(controller.app, Box(24, 76, 1232, 628))
        self._controller = controller
        self._wanted = wanted
        self._held = held
        self._count = count
        self._sell = sell

    def controls(self) -> Sequence[Control]:
        across = max(-(-len(self._held) // 2), min(len(self._held), 3))
        rows = Box(330, 146, 906, 534).rows(2, 24)
        rows = rows if len(self._held) > across else [rows[0]._replace(y=220)]
        boxes = [box for row in rows for box in spread(row, across, 290, 12)]
        offers = [
            OfferCard(
                box, partial(self.leave_then, self._sell, place), held, self._controller.art, held.price
            )
            for box, (place, held) in zip(boxes, self._held.items(), strict=False)
        ]
        return [*offers, Button(Box(48, 630, 260, 50), self.go_back, tr("Sell nothing"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        heading = tr("Sell one to make room for {name}", name=self._wanted.title)
        if self._count > 1:
            heading = tr("Sell {number} to make room for {name}", number=self._count, name=self._wanted.title)
        canvas.heading(heading, (640, 112), 30, width=1160)
        paint_face(canvas, self._controller.art, self._wanted, Box(48, 146, 260, 466), lit=True)


class LogDialog(Overlay):
    _LINE_LENGTH = 92

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller.app, Box(190, 40, 900, 650))
        self._lines: list[tuple[str, str]] = []
        floor = None
        for entry_floor, text in log_lines(controller.run):
            for line in wrap(text, self._LINE_LENGTH, subsequent_indent="    "):
                self._lines.append(
                    (tr("Floor {floor}", floor=entry_floor) if entry_floor != floor else "", line)
                )
                floor = entry_floor
        self._pager = LogPager(
            Box(220, 111.5, 844, 500).rows(20, 0), Box(220, 626, 200, 44), len(self._lines)
        )

    def controls(self) -> Sequence[Control]:
        pages = self._pager.controls(len(self._lines))
        return [*pages, Button(Box(876, 626, 184, 44), self.go_back, tr("Close"), primary=True)]

    def commands(self) -> Actions:
        return {Command.LOG: self.go_back}

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.heading(tr("The story so far"), (640, 76), 30)
        for row, (floor, line) in self._pager.placed(self._lines):
            y = row.centre[1]
            canvas.heading(floor, (220, y), 16, align="left", width=80)
            canvas.text(line, (310, y), 16, theme.GOLD if floor else theme.IVORY, align="left", width=754)
