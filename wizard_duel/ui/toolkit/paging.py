"""Shows a long list a page at a time."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from wizard_duel.messages import tr
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control, Stepper

T = TypeVar("T")

_PAGE_FOOT = Box(540, 652, 200, 46)


class Pager:
    def __init__(self, cells: Sequence[Box], stepper_box: Box = _PAGE_FOOT) -> None:
        """A page has an item in each of the `cells`."""
        self.cells = cells
        self.page = 0
        self._stepper_box = stepper_box

    def placed(self, items: Sequence[T]) -> list[tuple[Box, T]]:
        self.page = min(self.page, self._pages(len(items)) - 1)
        start = self.page * len(self.cells)
        return list(zip(self.cells, items[start : start + len(self.cells)], strict=False))

    def reveal(self, index: int) -> None:
        self.page = index // len(self.cells)

    def controls(self, count: int) -> list[Control]:
        """The stepper that turns the pages, if there are several."""
        if (pages := self._pages(count)) == 1:
            return []
        label = tr("{page} of {pages}", page=self.page + 1, pages=pages)
        return [
            Stepper.over(self._stepper_box, range(pages), self.page, partial(setattr, self, "page"), label)
        ]

    def _pages(self, count: int) -> int:
        return max(-(-count // len(self.cells)), 1)


class LogPager(Pager):
    """It opens on the last page, which is full. The first has the lines that are left over."""

    def __init__(self, cells: Sequence[Box], stepper_box: Box, count: int) -> None:
        super().__init__(cells, stepper_box)
        self.page = self._pages(count) - 1

    def placed(self, items: Sequence[T]) -> list[tuple[Box, T]]:
        end = len(items) - (self._pages(len(items)) - 1 - self.page) * len(self.cells)
        return list(zip(self.cells, items[max(end - len(self.cells), 0) : end], strict=False))


def paginate(items: Iterable[T], height_of: Callable[[T], float], room: float) -> list[list[tuple[float, T]]]:
    """For items of different heights. Each is given with its distance from the top of its page."""
    pages: list[list[tuple[float, T]]] = [[]]
    top = 0.0
    for item in items:
        height = height_of(item)
        if top + height > room and pages[-1]:
            pages.append([])
            top = 0
        pages[-1].append((top, item))
        top += height
    return pages
