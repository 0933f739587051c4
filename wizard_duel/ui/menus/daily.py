"""The daily duel: today's pairing, the duel itself, and a result to share."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.campaign.daily import DailyAttempt
from wizard_duel.campaign.daily.scoring import points_text, score_text, share_text
from wizard_duel.messages import Message, tr
from wizard_duel.player.achievement_facts import current_streak, longest_streak
from wizard_duel.player.announcements import News
from wizard_duel.seat.summary import summarise
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.menus.dates import date_text
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control

_SIDES = {"a": Box(24, 330, 400, 306), "b": Box(856, 330, 400, 306)}
_SIDE_TITLES = {"a": Message("You: {name}"), "b": Message("Rival: {name}")}
_TWIST = Box(440, 88, 400, 226)
_FIGURES = _TWIST.inset(14, 0).strip(144, 72).columns(3, 0)
_CENTRE = Box(440, 330, 400, 306)
_ABOUT = (
    Message(
        "Everyone gets the same wizards and luck today, with no mods. You get one go, saved as you play,"
        " and a new duel comes at midnight UTC."
    ),
    Message(
        "Score by winning quickly, staying healthy, spelling a strong word and shattering chants."
        " Par is what a good computer wizard scores in your place."
    ),
)


def wizard_rows(side: str, count: int) -> list[Box]:
    return _SIDES[side].inset(16, 12).rows(count, 0)


def rules_box(row: Box) -> Box:
    return row.strip(30, row.height - 30)


class DailyScreen(Page):
    app: App
    panels = (*_SIDES.values(), _TWIST, _CENTRE)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._load()

    def on_show_view(self) -> None:
        if not self._daily.under_way and (self._daily.duel.turn > 1 or self._daily.duel.over):
            self._load()
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        label = tr("Practise") if self._result else tr("Continue") if self._daily.under_way else tr("Duel!")
        play = Button(FORWARD, self._play, label, primary=not self._result)
        if self._result is None:
            return [play, self.back_button()]
        copy = Button(_CENTRE.inset(70, 0).strip(240, 48), self._copy, tr("Copy the result"), primary=True)
        return [copy, play, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for side in _SIDES:
            self._paint_side(canvas, side)
        twist, body = self._daily.twist, _TWIST.inset(20, 0)
        canvas.text(tr("Today's twist"), (body.centre[0], body.y + 24), 16, theme.MUTED, width=body.width)
        canvas.heading(twist.name, (body.centre[0], body.y + 54), 32, width=body.width)
        canvas.centred(twist.text, body.strip(74, 66), 18)
        for box, (name, figure) in zip(_FIGURES, self._figures.items(), strict=True):
            canvas.heading(str(figure), (box.centre[0], box.y + 22), 32, width=box.width - 16)
            canvas.text(name, (box.centre[0], box.bottom - 18), 16, theme.MUTED, width=box.width)
        body = _CENTRE.inset(22)
        if self._result is None:
            for row, text in zip(body.rows(len(_ABOUT), 8), _ABOUT, strict=True):
                canvas.centred(text(), row, 18)
            return
        canvas.heading(points_text(self._result.score), (body.centre[0], body.y + 18), 40)
        canvas.panel(body.strip(48, 160), WELL)
        canvas.paragraph(
            share_text(self._result, self._daily.day),
            body.strip(48, 160).inset(12, 6),
            16,
            theme.MUTED,
            middle=True,
        )

    def _paint_side(self, canvas: Canvas, side: str) -> None:
        box, twist, setup = _SIDES[side], self._daily.twist, self._daily.duel.setup
        art = TileArt(setup)
        wizards = [each.spec for seat, each in self._daily.duel.wizards.items() if seat[0] == side]
        for column, wizard in zip(box.columns(len(wizards), 0), wizards, strict=True):
            size = 250 if len(wizards) == 1 else 226
            paint_figure(canvas, wizard.sprite, (column.centre[0], box.y - 4), size, mirrored=side == "b")
        for row, wizard in zip(wizard_rows(side, len(wizards)), wizards, strict=True):
            title = _SIDE_TITLES[side](name=wizard.name)
            own = [trait for trait in wizard.traits if trait not in twist.traits]
            canvas.heading(title, (row.centre[0], row.y + 14), 21, width=row.width)
            rules = describe_traits(own, theirs=side == "b", names=setup)
            canvas.paragraph(rules, rules_box(row), 18, align="centre", chips=art.chips)

    def _load(self) -> None:
        daily = self._daily = DailyAttempt(self.app.grimoire, language=self.app.content.language.code)
        self.app.notices.add(*daily.notices)
        records = self.app.grimoire.read().data
        self._result = daily.earlier_result
        self._figures = {
            tr("Par"): daily.par,
            tr("Days in a row"): current_streak(records, daily.day),
            tr("Longest streak"): longest_streak(records),
        }
        self.scene = daily.arena
        self.heading = tr("Daily duel: {date}", date=date_text(daily.day))

    def _play(self) -> None:
        daily, referee = self._daily, self._daily.referee()
        then, caption = (
            partial(self._show_result, referee.news),
            tr("Daily duel: {twist}", twist=daily.twist.name),
        )
        leaving = tr("Save and leave") if daily.counts else tr("Leave the duel")
        self.app.push(
            DuelScreen(self.app, referee, daily.arena, then, caption, leaving, tip=daily.twist.text)
        )

    def _show_result(self, news: list[News]) -> None:
        app, daily = self.app, self._daily
        lines: list[News | str] = [score_text(daily.duel, daily.par), *news]
        app.replace(ResultScreen(app, summarise(daily.duel), daily.arena, lines, {tr("Continue"): app.pop}))

    def _copy(self) -> None:
        if self._result:
            self.window.set_clipboard_text(share_text(self._result, self._daily.day))
            self.app.notices.add(tr("Your result is on the clipboard."))
