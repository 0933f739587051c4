"""Potions and abilities on the desk's edge: a click or a key says what one would do, and asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.engine.belongings import PotionSpec
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.items import Item
from wizard_duel.engine.moves import Move
from wizard_duel.phrases import sentence
from wizard_duel.text.descriptions import describe_potion, describe_trait
from wizard_duel.text.previews import describe_impact
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.painting.relic_row import STAND, paint_tag
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.belongings import keepsake, paint_potion, paint_relic
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import ITEMS
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control


@dataclass
class ItemButton(Control):
    item: Item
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
        if item.kind == "potion":
            paint_potion(canvas, _potion(self.board, item), box.centre, size)
        elif item.bound.source == "relic":
            relic = self.board.belongings[self.board.near_side].relics[item.id]
            paint_relic(canvas, relic.spec, box.centre, size)
        else:
            canvas.put(canvas.picture(keepsake, "", "star", theme.VIOLET, size), box.centre)
        if item.left > 1:
            paint_tag(canvas, str(item.left), (box.right, box.bottom))
        shortcut = canvas.shortcut(self.command) if self.command else ""
        text = f"{_describe(self.board, item)}\nIt doesn't take your turn. {shortcut}".strip()
        canvas.tip(box, item.name, text, self.board.art.chips)


def item_buttons(
    board: Board, items: Sequence[Item], choose: Callable[[Item], object], ready: bool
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


def describe_use(duel: Duel, board: Board, item: Item, move: Move) -> str:
    """What it does, and what that comes to as the duel stands."""
    impact = duel.preview_use(move)
    phrases = [f"{impact.damage:,} damage to {board.figures[impact.enemy].name}"] if impact.damage else []
    now = ", ".join(phrases + describe_impact(duel, impact)) or "it would do nothing"
    return f"{_describe(board, item)}\nNow – {sentence(now)}"


def _describe(board: Board, item: Item) -> str:
    if item.kind == "potion":
        return describe_potion(_potion(board, item), board.setup.statuses, names=board.setup)
    return board.glossary.explained(describe_trait(item.trait, names=board.setup), item.trait)


def _potion(board: Board, item: Item) -> PotionSpec:
    return next(each.spec for each in board.setup.packs[board.near_side].potions if each.id == item.id)
