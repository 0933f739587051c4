"""The player's records."""

from collections.abc import Sequence

from wizard_duel.phrases import counted
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page, paint_table
from wizard_duel.ui.toolkit.widgets import Control, Pager

_BEST, _LONGEST = Box(40, 84, 500, 372).columns(2, 12)
_WIZARDS, _RUNS = Box(552, 84, 688, 372).columns(2, 12)
_FOUND = Box(40, 468, 1200, 170)


class GrimoireView(Page):
    heading = "Grimoire"
    scene = "library"
    panels = (_BEST, _LONGEST, _WIZARDS, _RUNS, _FOUND)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._records, notices = app.grimoire.read()
        app.notices.add(*notices)
        self._found = sorted(self._records.words)
        self._pager = Pager(60)

    def controls(self) -> Sequence[Control]:
        return [self.back_button(), *self._pager.controls(Box(540, 652, 200, 46), len(self._found))]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        records, no_words = self._records, "Finish a duel, and your words are written here."
        paint_table(
            canvas, _BEST, "Best words", [(word, str(power)) for word, power in records.best_words], no_words
        )
        paint_table(
            canvas,
            _LONGEST,
            "Longest words",
            [(word, str(len(word))) for word in records.longest_words],
            no_words,
        )
        wizards = sorted(records.wizards.values(), key=lambda record: (-record.won, record.played))
        wins = [(record.name, f"{record.won} of {record.played}") for record in wizards]
        paint_table(canvas, _WIZARDS, "Wins by wizard", wins, "No duels yet.")
        runs = [
            (run.hero_name, f"{run.difficulty}, {'won' if run.won else f'floor {run.floor}'}")
            for run in reversed(records.runs)
        ]
        title = f"Runs: {sum(run.won for run in records.runs)} won of {len(runs)}" if runs else "Runs"
        paint_table(canvas, _RUNS, title, runs, "The Tower awaits.")
        canvas.heading(f"{counted(len(self._found), 'word')} found", (_FOUND.centre[0], _FOUND.y + 26), 22)
        words = "  ·  ".join(self._pager.shown(self._found))
        canvas.paragraph(words, _FOUND.inset(24, 0).strip(48, 114), 16, theme.MUTED, align="centre")
