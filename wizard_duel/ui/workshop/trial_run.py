"""Sets up a test run: a hero, a difficulty, where to start, and relics."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.trial_runs import StartKind, start_trial, starting_points
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, join_list, tr
from wizard_duel.text.descriptions import describe_relic
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.item_art import paint_relic
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Button, Control, Stepper, card_buttons
from wizard_duel.ui.tower.routing import show_run
from wizard_duel.ui.workshop.subjects import WorkshopSubject

_PLAN = Box(40, 84, 320, 554)
_LIST = Box(372, 84, 868, 554)
_CELLS = _LIST.inset(14).strip(52, 474).grid(4, 10, 6)
_PAGER = Box(806 - 90, 652, 180, 46)
_TABS: dict[StartKind | None, Message] = {
    "floor": Message("Start at a floor"),
    "event": Message("Start at an event"),
    "fight": Message("Start at a fight"),
    None: Message("Relics"),
}


class TrialRunScreen(Page):
    app: App
    scene = "library"
    panels = (_PLAN, _LIST)

    def __init__(self, app: App, content: Content, subject: WorkshopSubject) -> None:
        """It begins with the Workshop's subject chosen."""
        super().__init__(app)
        self.heading = tr("Test run")
        self._content, self._points = content, starting_points(content)
        self._art = TileArt(content)
        difficulties = content.campaign.difficulties
        self.hero = subject.id if subject.kind == "wizards" else next(iter(content.wizards))
        self.difficulty = (
            DEFAULT_DIFFICULTY if DEFAULT_DIFFICULTY in difficulties else next(iter(difficulties))
        )
        self.relics = [subject.id] if subject.kind == "relics" else []
        self.start: tuple[StartKind, str] = ("floor", "1")
        if subject.kind in ("monsters", "bosses") and subject.id in self._points["fight"]:
            self.start = ("fight", subject.id)
        self._open(self.start[0])

    def controls(self) -> Sequence[Control]:
        wizards, difficulties = self._content.wizards, self._content.campaign.difficulties
        hero, difficulty = _PLAN.inset(14).strip(236, 92).rows(2, 8)
        tabs = zip(_LIST.inset(14).strip(0, 40).columns(len(_TABS), 6), _TABS, strict=True)
        return [
            Stepper.among(hero, wizards, self.hero, partial(setattr, self, "hero")),
            Stepper.among(difficulty, difficulties, self.difficulty, partial(setattr, self, "difficulty")),
            *card_buttons(tabs, self._open, _paint_tab, [self._tab]),
            *card_buttons(self._pager.placed(self._listed), self._pick, self._paint_cell, self._chosen),
            self.back_button(),
            *self._pager.controls(len(self._listed)),
            Button(FORWARD, self._begin, tr("Start"), primary=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, (kind, key) = _PLAN.inset(14), self.start
        paint_figure(canvas, self._content.wizards[self.hero].sprite, (body.centre[0], body.y + 222), 220)
        canvas.heading(self._points[kind][key].name, (body.centre[0], body.y + 356), 24, width=body.width)
        names = join_list(self._content.campaign.relics[each].name for each in self.relics)
        canvas.paragraph(names or tr("No relics."), body.strip(378, 108), 17, align="centre")
        note = tr("Nothing is saved or recorded.")
        canvas.text(note, (body.centre[0], body.bottom - 14), 16, theme.MUTED, width=body.width)

    @property
    def _listed(self) -> list[str]:
        entries = self._points[self._tab] if self._tab else self._content.campaign.relics
        return list(entries) if self._tab == "floor" else sorted(entries, key=lambda key: entries[key].name)

    @property
    def _chosen(self) -> list[str]:
        kind, key = self.start
        return self.relics if self._tab is None else [key] if kind == self._tab else []

    def _open(self, tab: StartKind | None) -> None:
        self._tab, self._pager = tab, Pager(_CELLS, _PAGER)
        self._pager.reveal(next((at for at, key in enumerate(self._listed) if key in self._chosen), 0))

    def _pick(self, key: str) -> None:
        if self._tab:
            self.start = self._tab, key
        elif key in self.relics:
            self.relics.remove(key)
        else:
            self.relics.append(key)

    def _paint_cell(self, key: str, canvas: Canvas, box: Box) -> None:
        if self._tab:
            canvas.caption(self._points[self._tab][key].name, box.inset(6, 2), 17)
            return
        relic = self._content.campaign.relics[key]
        paint_relic(canvas, relic, (box.x + 24, box.centre[1]), 34)
        canvas.caption(
            relic.name, Box(box.x + 46, box.y + 2, box.width - 52, box.height - 4), 16, align="left"
        )
        canvas.tip(box, relic.name, describe_relic(relic, names=self._content), self._art.chips)

    def _begin(self) -> None:
        try:
            run = start_trial(self._content, self.hero, self.difficulty, self.start, self.relics)
        except RunError as error:
            self.app.notices.add(tr("The run can't start: {problem}.", problem=error))
        else:
            show_run(self.app, run, None)


def _paint_tab(tab: StartKind | None, canvas: Canvas, box: Box) -> None:
    canvas.text(_TABS[tab](), box.centre, 19, face="display", width=box.width - 10)
