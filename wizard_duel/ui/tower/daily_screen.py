"""The daily Tower: today's hero, a choice of difficulty, and a result to share."""

from collections.abc import Sequence
from functools import cache, partial

from wizard_duel.campaign.daily.scoring import points_text
from wizard_duel.campaign.daily.tower import DailyTower, result_on, tower_share_text
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY, describe_difficulty
from wizard_duel.campaign.tower import Tower
from wizard_duel.campaign.views.sentences import floor_text
from wizard_duel.messages import tr
from wizard_duel.player.records import RunRecord
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.dates import date_text
from wizard_duel.ui.menus.roster import paint_sheet
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, Stepper
from wizard_duel.ui.tower.routing import show_run

_SHEET = Box(40, 110, 720, 360)
_TERMS = Box(40, 482, 720, 130)
_RESULT = Box(772, 110, 468, 502)
_DIFFICULTY = Box(64, 522, 220, 50)
_LEFT_OVER = Box(688, 652, 320, 46)


class DailyTowerScreen(Page):
    app: App
    panels = (_SHEET, _TERMS, _RESULT)

    def __init__(self, app: App, difficulty: str = DEFAULT_DIFFICULTY) -> None:
        super().__init__(app)
        self.difficulty = difficulty
        self._daily = DailyTower(app.grimoire, language=app.content.language.code)
        self._tower_for = cache(lambda level: Tower(self._daily.content, level, 0, 0))
        self._art_for = cache(lambda tower: TileArt(tower.names))
        self._last_played = self._daily.day
        self._result: RunRecord | None = None
        self.heading = tr("Daily Tower: {date}", date=date_text(self._daily.day))

    def on_show_view(self) -> None:
        news, notices = self._daily.load()
        self.app.notices.add(*notices, *news)
        self._result = result_on(self.app.grimoire, self._last_played) or self._daily.result
        if run := self._daily.under_way:
            self.difficulty = run.tower.difficulty_id
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        daily, difficulties = self._daily, self._daily.content.campaign.difficulties
        controls: list[Control] = []
        if self._result:
            box = _RESULT.inset(100, 0).strip(400, 50)
            controls.append(Button(box, partial(self._copy, self._result), tr("Copy the result"), True))
        if run := daily.under_way:
            where = floor_text(run.tower, run.floor)
            controls.append(Button(FORWARD, self._climb, tr("Continue"), primary=True, note=where))
            controls.append(Button(_DIFFICULTY, lambda: None, run.tower.difficulty.name, enabled=False))
        else:
            done = self._result is not None and self._result.day == daily.day
            controls.append(Button(FORWARD, self._climb, tr("Practise") if done else tr("Climb"), not done))
            choose = partial(setattr, self, "difficulty")
            controls.append(Stepper.among(_DIFFICULTY, difficulties, self.difficulty, choose))
        if (old := daily.left_over) and old.day:
            label, where = tr("Finish {date}", date=date_text(old.day)), floor_text(old.tower, old.floor)
            controls.append(Button(_LEFT_OVER, partial(self._open, old), label, note=where))
        return [*controls, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        daily, body = self._daily, _RESULT.inset(28)
        tower = daily.under_way.tower if daily.under_way else self._tower_for(self.difficulty)
        wizard = tower.climber(daily.hero)
        paint_figure(canvas, wizard.sprite, (_SHEET.x + 160, _SHEET.bottom - 30), 300)
        art = self._art_for(tower)
        paint_sheet(canvas, wizard, art, Box(_SHEET.x + 330, _SHEET.y + 24, 366, _SHEET.height - 44))
        note = Box(_DIFFICULTY.right + 20, _TERMS.y + 12, 432, _TERMS.height - 24)
        canvas.paragraph(describe_difficulty(tower.difficulty), note, 18, middle=True)
        if self._result is None:
            about = tr(
                "Everyone climbs the same Tower today, with this hero and no mods.\n\n"
                "You get one go. It is saved apart from your own run.\n\nA new Tower comes at midnight UTC."
            )
            canvas.centred(about, body, 22)
            return
        canvas.heading(points_text(self._result.score or 0), (body.centre[0], body.y + 70), 48, width=400)
        canvas.panel(well := body.strip(140, 190), WELL)
        canvas.paragraph(tower_share_text(self._result), well.inset(16, 8), 18, theme.MUTED, middle=True)

    def _climb(self) -> None:
        self._open(self._daily.climb(self.difficulty))

    def _open(self, run: Run) -> None:
        self._last_played = run.day or self._daily.day
        show_run(self.app, self._daily.resume(run), self._daily.slot)

    def _copy(self, result: RunRecord) -> None:
        self.window.set_clipboard_text(tower_share_text(result))
        self.app.notices.add(tr("Your result is on the clipboard."))
