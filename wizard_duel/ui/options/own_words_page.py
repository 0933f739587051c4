"""The words that the player has added, to read and to remove."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.widgets import Button, Control

_BOARD = Box(160, 110, 960, 500)
_CELLS = _BOARD.inset(36, 0).strip(104, 360).grid(4, 6, 12)


class OwnWordsPage(Page):
    app: App
    music = None
    panels = (_BOARD,)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("My words")
        self._pager = Pager(_CELLS)
        self._words = self._read_words()

    def controls(self) -> Sequence[Control]:
        words = [
            Button(cell, partial(self._remove, word), word) for cell, word in self._pager.placed(self._words)
        ]
        return [self.back_button(), *words, *self._pager.controls(len(self._words))]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        about = tr("When a free duel refuses a word, you can add it. Choose one here to remove it.")
        canvas.centred(about, _BOARD.inset(48, 0).strip(28, 60), 20)
        if not self._words:
            canvas.symbol("feather", _BOARD.centre, 96, theme.BRONZE)
            canvas.text(tr("None yet."), (_BOARD.centre[0], _BOARD.centre[1] + 84), 20, theme.MUTED)

    def _remove(self, word: str) -> None:
        removed = tr("{word} is no longer one of your words.", word=word)
        self.app.notices.add(*self.app.own_words.remove(word), removed)
        self._words = self._read_words()

    def _read_words(self) -> tuple[str, ...]:
        own, notices = self.app.own_words.read()
        self.app.notices.add(*notices)
        return own.words
