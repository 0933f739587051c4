"""The words that the player has found."""

from collections import Counter

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.records import Records
from wizard_duel.ui.menus.grimoire.tab import BODY, PAGER, GrimoireTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import paint_table
from wizard_duel.ui.toolkit.widgets import Control, Pager

_BEST, _LONGEST = BODY._replace(width=500).columns(2, 12)
_FOUND = Box(552, BODY.y, 688, BODY.height)
_COLUMNS, _ROWS = 5, 17
_EMPTY = Message("Finish a duel, and your words are written here.")


class WordsTab(GrimoireTab):
    title = Message("Words")
    panels = (_BEST, _LONGEST, _FOUND)

    def __init__(self, records: Records, content: Content) -> None:
        super().__init__(records, content)
        self._found = sorted(records.words)
        self._pager = Pager(_COLUMNS * _ROWS)

    @property
    def tally(self) -> str:
        return tr_plural("{count} word found", "{count} words found", len(self._found))

    def controls(self) -> list[Control]:
        return self._pager.controls(PAGER, len(self._found))

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        words = self.records.words
        ranked = Counter(words).most_common(_ROWS)
        best = [(word, str(power)) for word, power in ranked]
        longest = [(word, str(len(word))) for word in sorted(words, key=len, reverse=True)[:_ROWS]]
        paint_table(canvas, _BEST, tr("Best words"), best, _EMPTY())
        paint_table(canvas, _LONGEST, tr("Longest words"), longest, _EMPTY())
        paint_table(canvas, _FOUND, tr("A to Z"), [], "" if self._found else _EMPTY())
        columns = _FOUND.inset(24, 0).strip(50, 26 * _ROWS).columns(_COLUMNS, 8)
        cells = [cell for column in columns for cell in column.rows(_ROWS, 0)]
        for cell, word in zip(cells, self._pager.shown(self._found), strict=False):
            canvas.text(word, (cell.x, cell.centre[1]), 15, theme.MUTED, align="left", width=cell.width)
