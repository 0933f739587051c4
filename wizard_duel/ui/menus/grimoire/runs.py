"""Finished runs, the ladder of ascensions, and wins by wizard."""

from wizard_duel.content.schema.content import Content
from wizard_duel.phrases import counted
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.player.records import Records, RunRecord
from wizard_duel.ui.menus.grimoire.tab import PAGER, SHEET, SHELF, GrimoireTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import paint_table
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import PRIMARY, WELL, Control, Pager

_LADDER = SHEET.strip(0, 124)
_WIZARDS = SHEET.strip(136, SHEET.height - 136)
_ROWS = SHELF.inset(14).rows(8, 6)


class RunsTab(GrimoireTab):
    title = "Runs"
    panels = (SHELF, _LADDER, _WIZARDS)

    def __init__(self, records: Records, content: Content) -> None:
        super().__init__(records, content)
        self._pager = Pager(len(_ROWS))

    @property
    def tally(self) -> str:
        return f"{sum(run.won for run in self.records.runs)} won of {len(self.records.runs)}"

    def controls(self) -> list[Control]:
        return self._pager.controls(PAGER, len(self.records.runs))

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        for box, run in zip(_ROWS, self._pager.shown(self.records.runs[::-1]), strict=False):
            self._paint_run(canvas, box, run)
        if not self.records.runs:
            canvas.paragraph("The Tower awaits.", SHELF, 18, theme.MUTED, align="centre", middle=True)
        self._paint_ladder(canvas)
        wizards = sorted(self.records.wizards.values(), key=lambda record: (-record.won, record.played))
        wins = [(record.name, f"{record.won} of {record.played}") for record in wizards]
        paint_table(canvas, _WIZARDS, "Wins by wizard", wins, "No duels yet.")

    def _paint_run(self, canvas: Canvas, box: Box, run: RunRecord) -> None:
        canvas.panel(box, WELL)
        if hero := self.content.wizards.get(run.hero):
            paint_portrait(canvas, hero.sprite, Box(box.x + 4, box.y + 4, box.height - 8, box.height - 8))
        left, right, y = box.x + box.height + 8, box.right - 14, box.centre[1]
        level = f"Ascension {run.ascension}" if run.ascension else run.difficulty
        details = [level, counted(run.turns, "turn")] + [f"seed {seed_label(run.seed, run.mod_changes)}"] * (
            run.score is not None
        )
        canvas.text(run.hero_name, (left, y - 10), 19, face="display", align="left", width=460)
        canvas.text("  ·  ".join(details), (left, y + 13), 14, theme.MUTED, align="left", width=460)
        verdict, colour = ("Won", theme.GOLD) if run.won else (f"Fell on floor {run.floor}", theme.IVORY)
        canvas.text(verdict, (right, y - 10), 19, colour, face="display", align="right", width=220)
        if run.score is not None:
            canvas.text(
                counted(run.score, "point"), (right, y + 13), 14, theme.MUTED, align="right", width=220
            )

    def _paint_ladder(self, canvas: Canvas) -> None:
        highest, (x, _) = self.records.highest_ascension_won, _LADDER.centre
        canvas.heading("Ascensions", (x, _LADDER.y + 26), 22)
        rungs = _LADDER.inset(18, 0).strip(50, 32).columns(max(len(self.content.campaign.ascensions), 1), 4)
        for level, box in enumerate(rungs, start=1):
            won = level <= (highest or 0)
            canvas.panel(box, (PRIMARY if won else WELL)._replace(radius=6))
            canvas.text(str(level), box.centre, 16, theme.INK if won else theme.MUTED, width=box.width - 4)
        notes = {None: "Win on normal to open the first.", 0: "The first is open."}
        note = notes.get(highest, f"Highest won: {highest}")
        canvas.text(note, (x, _LADDER.y + 102), 15, theme.MUTED, width=_LADDER.width - 24)
