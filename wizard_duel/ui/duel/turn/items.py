"""Potions and abilities above the desk: a click or a key says what one would do, and asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.messages import join_list, tr
from wizard_duel.seat.view import ItemView
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.painting.relic_row import STAND, paint_tag
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import ITEMS
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.item_art import item_picture, paint_potion, paint_relic
from wizard_duel.ui.toolkit.widgets import Control


@dataclass
class ItemButton(Control):
    item: ItemView
    board: Board
    ready: bool

    @property
    def usable(self) -> bool:
        return self.ready

    @property
    def label(self) -> str:
        return self.item.name

    def draw(self, canvas: Canvas, lit: bool) -> None:
        box, item, size = self.box, self.item, self.box.width - 6
        border = theme.WHITE if lit and self.ready else theme.CYAN if self.ready else theme.EDGE
        canvas.panel(box, STAND._replace(border=border, radius=box.width / 2))
        if item.source == "potion":
            potions = self.board.setup.packs[self.board.near_side].potions
            paint_potion(canvas, next(each.spec for each in potions if each.id == item.id), box.centre, size)
        elif item.source == "relic":
            relic = self.board.belongings[self.board.near_side].relics[item.id]
            paint_relic(canvas, relic.spec, box.centre, size)
        else:
            canvas.put(canvas.picture(item_picture, "", "star", theme.VIOLET, size), box.centre)
        if item.left > 1:
            paint_tag(canvas, str(item.left), (box.right, box.bottom))
        shortcut = canvas.shortcut(self.command) if self.command else ""
        note = " ".join(filter(None, [tr("It doesn't take your turn."), shortcut]))
        canvas.tip(box, item.name, f"{item.text}\n{note}", self.board.art.chips)


def item_buttons(
    board: Board, items: Sequence[ItemView], choose: Callable[[ItemView], object], ready: bool
) -> list[Control]:
    row = layout.ITEMS
    pitch = min(row.height + 3, row.width // max(len(items), 1))
    return [
        ItemButton(
            Box(row.x + pitch * number, row.bottom - pitch + 3, pitch - 3, pitch - 3),
            partial(choose, item),
            item,
            board,
            ready,
            command=ITEMS[number] if number < len(ITEMS) else None,
        )
        for number, item in enumerate(items)
    ]


def describe_use(item: ItemView) -> str:
    now = (
        tr("Now – {effects}.", effects=join_list(item.effects))
        if item.effects
        else tr("It would do nothing now.")
    )
    return f"{item.text}\n{now}"
