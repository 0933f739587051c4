"""Finished runs, the ascensions won, and wins by wizard."""

from wizard_duel.campaign.daily.scoring import points_text
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.player.records import Records, RunRecord
from wizard_duel.ui.menus.dates import date_text
from wizard_duel.ui.menus.grimoire.book import (
    ENTRIES,
    LEFT,
    RIGHT,
    BookPager,
    paint_seal,
    write_heading,
    write_note,
    write_table,
)
from wizard_duel.ui.menus.grimoire.tab import GrimoireTab, out_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import Control

_ASCENSIONS = RIGHT.strip(0, 140)
_BESTS = RIGHT.strip(150, 90)
_WIZARDS = RIGHT.strip(254, RIGHT.height - 260)
_ROWS = ENTRIES.rows(6, 4)


class RunsTab(GrimoireTab):
    title = Message("Runs")

    def __init__(self, records: Records, content: Content) -> None:
        super().__init__(records, content)
        self._pager = BookPager(_ROWS)

    @property
    def tally(self) -> str:
        return tr(
            "{won} won of {total}",
            won=sum(run.won for run in self.records.runs),
            total=len(self.records.runs),
        )

    def controls(self) -> list[Control]:
        return self._pager.controls(len(self.records.runs))

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        for box, run in self._pager.placed(self.records.runs[::-1]):
            self._paint_run(canvas, box, run)
        if not self.records.runs:
            write_note(canvas, tr("The Tower awaits."), LEFT, 24)
        self._paint_ascensions(canvas)
        floor, (hit, word) = self.records.deepest_floor, self.records.biggest_hit
        bests = [(tr("Deepest floor"), str(floor))] if floor else []
        bests += (
            [(tr("Biggest hit, with overkill"), tr("{word}, {hit:,}", word=word, hit=hit))] if hit else []
        )
        write_table(canvas, _BESTS, tr("Records"), bests, tr("None yet."))
        wizards = sorted(self.records.wizards.values(), key=lambda record: (-record.won, record.played))
        wins = [(record.name, out_of(record.won, record.played)) for record in wizards]
        write_table(canvas, _WIZARDS, tr("Wins by wizard"), wins, tr("No duels yet."))

    def _paint_run(self, canvas: Canvas, box: Box, run: RunRecord) -> None:
        canvas.rect(box.strip(box.height + 1, 1), theme.FADED_INK, 0.35)
        if hero := self.content.wizards.get(run.hero):
            paint_portrait(canvas, hero.sprite, Box(box.x + 4, box.y + 4, box.height - 8, box.height - 8))
        left, right, y = box.x + box.height + 6, box.right, box.centre[1]
        level = tr("Ascension {level}", level=run.ascension) if run.ascension else run.difficulty
        details = [level, tr_plural("{count} turn", "{count} turns", run.turns)]
        if run.day:
            details.append(tr("daily, {date}", date=date_text(run.day)))
        elif run.score is not None:
            details.append(tr("seed {seed}", seed=seed_label(run.seed, run.mod_changes)))
        verdict = tr("Won") if run.won else tr("Fell on floor {floor}", floor=run.floor)
        if run.endless_floor:
            verdict = tr("Won, then floor {floor}", floor=run.endless_floor)
        colour = theme.RED_INK if run.won else theme.FADED_INK
        taken = canvas.text(verdict, (right, y - 21), 18, colour, face="display", align="right", width=220)
        room = round(right - left - taken - 8)
        canvas.text(
            run.hero_name, (left, y - 21), 20, theme.BROWN_INK, face="display", align="left", width=room
        )
        if run.score is not None:
            details.insert(0, points_text(run.score))
        canvas.paragraph(" · ".join(details), Box(left, y - 9, right - left, 42), 16, theme.FADED_INK)

    def _paint_ascensions(self, canvas: Canvas) -> None:
        highest, (x, _) = self.records.highest_ascension_won, _ASCENSIONS.centre
        write_heading(canvas, tr("Ascensions"), _ASCENSIONS)
        boxes = _ASCENSIONS.strip(62, 46).columns(max(len(self.content.campaign.ascensions), 1), 2)
        for level, box in enumerate(boxes, start=1):
            won, size = level <= (highest or 0), min(box.width, box.height)
            paint_seal(canvas, Box.around(box.centre, size, size), won)
            colour = theme.IVORY if won else theme.FADED_INK
            canvas.text(str(level), box.centre, 18, colour, face="display", width=box.width)
        notes = {None: tr("Win on normal to open the first."), 0: tr("The first is open.")}
        note = notes.get(highest, tr("Highest won: {level}", level=highest))
        canvas.text(note, (x, _ASCENSIONS.y + 124), 17, theme.FADED_INK, width=_ASCENSIONS.width - 24)
