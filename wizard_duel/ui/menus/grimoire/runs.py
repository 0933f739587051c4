"""Finished runs, the ascensions won, and wins by wizard."""

from wizard_duel.campaign.daily.scoring import points_text
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.player.records import Records, RunRecord
from wizard_duel.ui.menus.dates import date_text
from wizard_duel.ui.menus.grimoire.tab import GRID, PAGER, SHEET, GrimoireTab, out_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import paint_table
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import PRIMARY, WELL, Control, Pager

_ASCENSIONS = SHEET.strip(0, 124)
_BESTS = SHEET.strip(136, 112)
_WIZARDS = SHEET.strip(260, SHEET.height - 260)
_ROWS = GRID.inset(14).rows(8, 6)


class RunsTab(GrimoireTab):
    title = Message("Runs")
    panels = (GRID, _ASCENSIONS, _BESTS, _WIZARDS)

    def __init__(self, records: Records, content: Content) -> None:
        super().__init__(records, content)
        self._pager = Pager(len(_ROWS))

    @property
    def tally(self) -> str:
        return tr(
            "{won} won of {total}",
            won=sum(run.won for run in self.records.runs),
            total=len(self.records.runs),
        )

    def controls(self) -> list[Control]:
        return self._pager.controls(PAGER, len(self.records.runs))

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        for box, run in zip(_ROWS, self._pager.shown(self.records.runs[::-1]), strict=False):
            self._paint_run(canvas, box, run)
        if not self.records.runs:
            canvas.paragraph(tr("The Tower awaits."), GRID, 18, theme.MUTED, align="centre", middle=True)
        self._paint_ascensions(canvas)
        floor, (hit, word) = self.records.deepest_floor, self.records.biggest_hit
        bests = [(tr("Deepest floor"), str(floor))] if floor else []
        bests += [(tr("Biggest hit"), tr("{word}, {hit:,}", word=word, hit=hit))] if hit else []
        paint_table(canvas, _BESTS, tr("Records"), bests, tr("None yet."))
        wizards = sorted(self.records.wizards.values(), key=lambda record: (-record.won, record.played))
        wins = [(record.name, out_of(record.won, record.played)) for record in wizards]
        paint_table(canvas, _WIZARDS, tr("Wins by wizard"), wins, tr("No duels yet."))

    def _paint_run(self, canvas: Canvas, box: Box, run: RunRecord) -> None:
        canvas.panel(box, WELL)
        if hero := self.content.wizards.get(run.hero):
            paint_portrait(canvas, hero.sprite, Box(box.x + 4, box.y + 4, box.height - 8, box.height - 8))
        left, right, y = box.x + box.height + 8, box.right - 14, box.centre[1]
        level = tr("Ascension {level}", level=run.ascension) if run.ascension else run.difficulty
        details = [level, tr_plural("{count} turn", "{count} turns", run.turns)]
        if run.day:
            details.append(tr("daily, {date}", date=date_text(run.day)))
        elif run.score is not None:
            details.append(tr("seed {seed}", seed=seed_label(run.seed, run.mod_changes)))
        canvas.text(run.hero_name, (left, y - 10), 19, face="display", align="left", width=460)
        canvas.text("  ·  ".join(details), (left, y + 13), 14, theme.MUTED, align="left", width=460)
        verdict = tr("Won") if run.won else tr("Fell on floor {floor}", floor=run.floor)
        if run.endless_floor:
            verdict = tr("Won, then floor {floor}", floor=run.endless_floor)
        colour = theme.GOLD if run.won else theme.IVORY
        canvas.text(verdict, (right, y - 10), 19, colour, face="display", align="right", width=220)
        if run.score is not None:
            canvas.text(points_text(run.score), (right, y + 13), 14, theme.MUTED, align="right", width=220)

    def _paint_ascensions(self, canvas: Canvas) -> None:
        highest, (x, _) = self.records.highest_ascension_won, _ASCENSIONS.centre
        canvas.heading(tr("Ascensions"), (x, _ASCENSIONS.y + 26), 22)
        boxes = (
            _ASCENSIONS.inset(18, 0).strip(50, 32).columns(max(len(self.content.campaign.ascensions), 1), 4)
        )
        for level, box in enumerate(boxes, start=1):
            won = level <= (highest or 0)
            canvas.panel(box, (PRIMARY if won else WELL)._replace(radius=6))
            canvas.text(str(level), box.centre, 16, theme.INK if won else theme.MUTED, width=box.width - 4)
        notes = {None: tr("Win on normal to open the first."), 0: tr("The first is open.")}
        note = notes.get(highest, tr("Highest won: {level}", level=highest))
        canvas.text(note, (x, _ASCENSIONS.y + 102), 15, theme.MUTED, width=_ASCENSIONS.width - 24)
