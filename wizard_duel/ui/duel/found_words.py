"""The result's panel for a wizard who is dealt a list: its words, with those that were found lit."""

from wizard_duel.messages import tr
from wizard_duel.text.found_words import FoundWords
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box

_ROWS = 5
_COLUMNS = 4


def paint_found_words(canvas: Canvas, box: Box, words: FoundWords) -> None:
    body = box.inset(22, 0).strip(46, box.height - 58)
    canvas.heading(f"{words.wizard}: {words.score}", (body.centre[0], box.y + 28), 22, width=body.width - 20)
    shown = [*words.found, *words.missed]
    if len(shown) > (room := _ROWS * _COLUMNS):
        shown[room - 1 :] = [tr("and {count} more", count=len(shown) - room + 1)]
    if not shown:
        canvas.text(
            tr("None of the list's words was played."), body.centre, 16, theme.MUTED, width=body.width
        )
    for cell, word in zip(body.grid(_COLUMNS, _ROWS, 0), shown, strict=False):
        y, found = cell.centre[1], word in words.found
        if found:
            canvas.symbol("star", (cell.x + 7, y), 14, theme.GOLD)
        canvas.text(
            word,
            (cell.x + 18, y),
            17,
            theme.GOLD if found else theme.MUTED,
            align="left",
            width=cell.width - 22,
        )
