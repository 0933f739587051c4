"""What the grimoire's tabs share."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr
from wizard_duel.player.records import Records
from wizard_duel.ui.menus.grimoire.book import RIGHT, BookEntry, BookPager
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Control

T = TypeVar("T")


def out_of(number: int, total: int) -> str:
    return tr("{number} of {total}", number=number, total=total)


class GrimoireTab:
    title: Message

    def __init__(self, records: Records, content: Content) -> None:
        self.records = records
        self.content = content

    @property
    def tally(self) -> str:
        """The count under its title."""
        raise NotImplementedError

    def controls(self) -> list[Control]:
        return []

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        """Draws what lies under the controls."""


class CollectionTab(GrimoireTab, Generic[T]):
    """The left page lists things to find. The right describes the one that is chosen or has the focus."""

    ruled = True
    """Whether each cell has a border."""

    def __init__(self, records: Records, content: Content, items: Sequence[T], cells: Sequence[Box]) -> None:
        super().__init__(records, content)
        self.art = TileArt(content)
        self._items = items
        self._pager = BookPager(cells)
        self.repeats = 0
        """How often the chosen thing has been pressed again, which turns a sheet of several pages."""
        self._chosen = next(filter(self.is_found, items), items[0] if items else None)
        if self._chosen is not None:
            self._pager.reveal(items.index(self._chosen))

    def is_found(self, item: T) -> bool:
        raise NotImplementedError

    def paint_cell(self, item: T, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def paint_sheet(self, item: T, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    @property
    def tally(self) -> str:
        return out_of(sum(map(self.is_found, self._items)), len(self._items))

    def controls(self) -> list[Control]:
        cards = [
            BookEntry(
                cell,
                partial(self._press, item),
                partial(self.paint_cell, item),
                item == self._chosen,
                self.ruled,
            )
            for cell, item in self._pager.placed(self._items)
        ]
        return [*cards, *self._pager.controls(len(self._items))]

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        if focus in (shown := dict(self._pager.placed(self._items))):
            self._choose(shown[focus])
        if self._chosen is not None:
            self.paint_sheet(self._chosen, canvas, RIGHT)

    def _press(self, item: T) -> None:
        self.repeats += 1
        self._choose(item)

    def _choose(self, item: T) -> None:
        if item != self._chosen:
            self._chosen, self.repeats = item, 0
