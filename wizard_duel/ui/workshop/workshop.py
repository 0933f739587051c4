"""The Workshop: one wizard, monster, boss or relic as its YAML now is, reloaded whenever that is saved."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import choice
from secrets import randbits

from wizard_duel.content.files.disk import on_disk
from wizard_duel.content.mods.starter import free_id, write_copy, write_starter
from wizard_duel.content.reader.problems import has_errors
from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.engine.events import Dealt
from wizard_duel.engine.specs import HUMAN
from wizard_duel.matches.fairness import FairnessCheck
from wizard_duel.messages import tr
from wizard_duel.paths import is_bundled
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.item_art import paint_relic
from wizard_duel.ui.toolkit.page import FORWARD
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.slots import slots
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Button, Control, Stepper, card_buttons
from wizard_duel.ui.workshop import panels
from wizard_duel.ui.workshop.picker import SubjectPicker
from wizard_duel.ui.workshop.reloading_page import ReloadingPage, brief
from wizard_duel.ui.workshop.subjects import KINDS, WorkshopSubject, content_to_test, last_modded, subjects
from wizard_duel.ui.workshop.trial_run import TrialRunScreen

_FIGURE = Box(40, 84, 340, 410)
_SHEET = Box(392, 84, 440, 296)
_RULE_PAGER = Box(_SHEET.right - 138, _SHEET.y + 96, 120, 30)
_SIDE = Box(844, 84, 396, 296)
_BANK = Box(392, 392, 848, 102)
_SAMPLE = Box(_BANK.x + 152, _BANK.y + 22, _BANK.width - 166, 58)
_PROBLEMS = Box(40, 506, 792, 132)
_PROBLEM_TEXT = _PROBLEMS.inset(18, 0).strip(42, 84)
_FAIRNESS = Box(844, 506, 396, 132)


class Workshop(ReloadingPage):
    scene = "library"
    panels = (_FIGURE, _SHEET, _SIDE, _BANK, _PROBLEMS, _FAIRNESS)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Workshop")
        self.subject = last_modded(app.live_content.library)
        self.check: FairnessCheck | None = None
        self._problems = Pager(_PROBLEM_TEXT.rows(2, 2), Box(_PROBLEMS.right - 160, _PROBLEMS.y + 8, 150, 30))
        self._subjects = subjects(app.content)
        self._seed = randbits(32)
        self.reloaded()

    def reloaded(self) -> None:
        live = self.app.live_content
        known = subjects(live.library.content)
        # A save with a mistake in it takes the subject out of the content. It stays shown meanwhile.
        if self.subject.path in known or not has_errors(live.problems):
            added = [subject for path, subject in known.items() if path not in self._subjects]
            self._library, self._subjects = live.library, known
            self._art = TileArt(live.library.content)
            self.app.canvas.forget()  # A picture's file may have changed under the same name.
            self.select(added[0] if added else known.get(self.subject.path) or next(iter(known.values())))

    def select(self, subject: WorkshopSubject) -> None:
        self.subject = subject
        self._trial, self._tried = content_to_test(self._library.content, subject)
        self._stop_checking()
        self.check = None
        self._rule_pager = Pager([panels.rules_box(_SHEET)], _RULE_PAGER)
        self._deal()

    def controls(self) -> Sequence[Control]:
        top, subject, writable = _FIGURE.inset(12), self.subject, bool(self.app.live_content.folder)
        new, copy, edit, fair, trial = (
            Box(x, 652, width, 46) for x, width in ((220, 146), (376, 270), (656, 80), (746, 126), (882, 128))
        )
        tabs = zip(top.strip(0, 68).grid(2, 2, 4), KINDS, strict=True)
        return [
            *card_buttons(tabs, self._browse, _paint_tab, [subject.kind]),
            Stepper.over(top.strip(74, 38), self._of_kind(subject.kind), subject, self.select, subject.id),
            Button(Box(_BANK.x + 14, _BANK.y + 48, 124, 38), self._deal_again, tr("Deal again")),
            *self._problems.controls(len(self.app.live_content.problems)),
            *self._rule_pager.controls(len(self._rule_pages)),
            self.back_button(),
            Button(new, self._new_wizard, tr("New wizard"), enabled=writable),
            Button(copy, self._copy, tr("Make my own from this"), enabled=writable),
            Button(edit, partial(self.open_outside, self._file), tr("Edit"), enabled=self._is_editable),
            Button(fair, self._check_fairness, tr("Is it fair?")),
            Button(trial, self._set_up_a_run, tr("Test run")),
            Button(FORWARD, self._test, tr("Test duel"), primary=True),
        ]

    def on_hide_view(self) -> None:
        self._stop_checking()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        spec, x, tried = self.subject.spec, _FIGURE.centre[0], self._trial.wizards[self._tried]
        if isinstance(spec, RelicSpec):
            paint_relic(canvas, spec, (x, _FIGURE.y + 250), 160)
            panels.paint_relic_sheet(canvas, _SHEET, self._art, spec)
            panels.paint_uses(canvas, _SIDE, spec, tried.name)
        else:
            paint_figure(canvas, spec.sprite, (x, _FIGURE.bottom - 42), 250)
            ((_, rules),) = self._rule_pager.placed(self._rule_pages)
            panels.paint_fighter_sheet(canvas, _SHEET, self._art, spec, rules)
            if spec.is_monster:
                panels.paint_pattern(canvas, _SIDE, spec, self._art)
            else:
                panels.paint_weights(canvas, _SIDE, spec, self._art)
        origin = tr("The game's own") if is_bundled(self._file) else self._file.name
        canvas.text(origin, (x, _FIGURE.bottom - 20), 16, theme.MUTED, width=_FIGURE.width - 24)
        title = tr("Sample teeth") if tried.is_monster else tr("Sample bank")
        canvas.heading(title, (_BANK.x + 16, _BANK.y + 26), 21, align="left", width=130)
        for tile, slot in zip(self._sample, slots(_SAMPLE, len(self._sample), 58), strict=True):
            self._art.draw(canvas, tile, *slot)
        self._paint_problems(canvas)
        if isinstance(spec, RelicSpec):
            purpose = tr("Plays {name}, holding it, against the roster, AI against AI.", name=tried.name)
        else:
            purpose = tr("Plays {name} against the roster, AI against AI.", name=tried.name)
        panels.paint_fairness(canvas, _FAIRNESS, self.check, purpose, judged=self.subject.kind == "wizards")

    @property
    def _file(self) -> Path:
        return self._library.file_of(*self.subject.path)

    @property
    def _is_editable(self) -> bool:
        return not is_bundled(self._file) and on_disk(self._file) == self._file

    @property
    def _is_foe(self) -> bool:
        return self.subject.kind == "bosses" or self._trial.wizards[self._tried].is_monster

    @property
    def _rule_pages(self) -> list[str]:
        if isinstance(spec := self.subject.spec, RelicSpec):
            return []
        return panels.rules_in_pages(self.app.canvas, _SHEET, self._art, spec, self._is_foe)

    def _of_kind(self, kind: str) -> list[WorkshopSubject]:
        return [subject for subject in self._subjects.values() if subject.kind == kind]

    def _paint_problems(self, canvas: Canvas) -> None:
        problems = self.app.live_content.problems
        title = tr("Problems: {count}", count=len(problems)) if problems else tr("No problems")
        colour = theme.ORANGE if problems else theme.GREEN
        canvas.text(title, (_PROBLEMS.x + 18, _PROBLEMS.y + 23), 21, colour, face="display", align="left")
        for row, problem in self._problems.placed(problems):
            canvas.paragraph(brief(problem, self.folder), row, 16)
            canvas.tip(row, tr("Problem"), str(problem))
        if not problems:
            start = tr("To change it, make your own from it, and edit that.")
            advice = tr("Edit {file} in any text editor.", file=self._file) if self._is_editable else start
            message = tr("{advice} This page follows each save.", advice=advice)
            canvas.paragraph(message, _PROBLEM_TEXT, 16, theme.MUTED)

    def _browse(self, kind: str) -> None:
        self.app.push(SubjectPicker(self.app, kind, self._of_kind(kind), self.subject, self.select))

    def _deal(self) -> None:
        trial = self._trial
        referee = Referee.start(
            trial.setup([trial.entrant(self._tried)], [trial.entrant(self._rival())]), self._seed
        )
        dealt = (event.tiles for event in referee.events if isinstance(event, Dealt) and event.seat == "a1")
        self._sample = list(next(dealt, ()))

    def _deal_again(self) -> None:
        self._seed = randbits(32)
        self._deal()

    def _rival(self) -> str:
        spellers = [key for key, each in self._trial.wizards.items() if not each.is_monster]
        return choice([key for key in spellers if key != self._tried] or [self._tried])

    def _new_wizard(self) -> None:
        self._begin(write_starter(self.folder, free_id("my_wizard", self.app.live_content.library)))

    def _copy(self) -> None:
        self._begin(write_copy(self.folder, self._library, self.subject.path))

    def _begin(self, file: Path) -> None:
        self.app.notices.add(tr("Wrote {file}", file=file))
        self.refresh()
        self.open_outside(file)

    def _check_fairness(self) -> None:
        self._stop_checking()
        self.check = FairnessCheck(self._trial, self._tried)

    def _stop_checking(self) -> None:
        if self.check:
            self.check.cancel()

    def _set_up_a_run(self) -> None:
        self.app.push(TrialRunScreen(self.app, self._library.content, self.subject))

    def _test(self) -> None:
        trial = self._trial
        own, other = (self._rival(), self._tried) if self._is_foe else (self._tried, self._rival())
        self.app.push(FreeDuel(self.app, trial.setup([trial.entrant(own, HUMAN)], [trial.entrant(other)])))


def _paint_tab(kind: str, canvas: Canvas, box: Box) -> None:
    canvas.text(KINDS[kind](), box.centre, 16, face="display", width=box.width - 10)
