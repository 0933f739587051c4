"""The daily duel: today's pairing, the duel itself, and a result to share."""

from collections.abc import Sequence

from wizard_duel.campaign.daily import Daily
from wizard_duel.phrases import counted
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.result import Result
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control

_SIDES = {"a1": Box(40, 490, 360, 146), "b1": Box(880, 490, 360, 146)}
_CENTRE = Box(420, 180, 440, 456)


class DailyBoard(Page):
    app: App
    panels = (*_SIDES.values(), _CENTRE)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._daily = Daily()
        self._result = self._daily.earlier_result(app.grimoire)
        self.scene = self._daily.arena
        self.heading = f"Daily duel: {self._daily.day.day} {self._daily.day:%B %Y}"

    def on_show_view(self) -> None:
        self._result = self._daily.earlier_result(self.app.grimoire)
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        play = Button(FORWARD, self._play, "Practise" if self._result else "Duel!", primary=not self._result)
        if self._result is None:
            return [play, self.back_button()]
        copy = Button(_CENTRE.inset(100, 0).strip(386, 48), self._copy, "Copy the result", primary=True)
        return [copy, play, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for seat, box in _SIDES.items():
            wizard = self._daily.duel.wizards[seat].spec
            paint_figure(canvas, wizard.sprite, (box.centre[0], box.y - 16), 340, mirrored=seat == "b1")
            title = f"{'You' if seat == 'a1' else 'Rival'}: {wizard.name}"
            canvas.heading(title, (box.centre[0], box.y + 26), 22, width=box.width - 24)
            canvas.paragraph(describe_traits(wizard.traits), box.inset(18, 0).strip(46, 92), align="centre")
        body = _CENTRE.inset(26)
        about = (
            "Everyone gets the same wizards and the same luck today, with no mods. Win quickly, stay healthy,"
            " spell a strong word and shatter chants to score. Your first result is the one that counts."
            " A new duel comes at midnight UTC."
        )
        canvas.paragraph(about, body.strip(0, 160), 18, align="centre")
        headline = counted(self._result.score, "point") if self._result else "Not played yet"
        canvas.heading(headline, (body.centre[0], body.y + (196 if self._result else 270)), 40)
        if self._result:
            canvas.panel(body.strip(236, 106), WELL)
            canvas.paragraph(
                self._result.share, body.strip(236, 106).inset(12, 6), 16, theme.MUTED, middle=True
            )

    def _play(self) -> None:
        app, daily = self.app, Daily(self._daily.day)
        referee = daily.referee(app.grimoire)

        def show_result() -> None:
            parts = ", ".join(
                f"{name.lower()} {points}" for name, points in daily.score_parts.items() if points
            )
            score = f"{counted(daily.result.score, 'point')}: {parts}" if parts else "No points"
            app.replace(
                Result(app, daily.duel, daily.arena, [score, *referee.news[:1]], {"Continue": app.pop})
            )

        app.push(DuelScreen(app, referee, daily.arena, show_result, "Daily duel"))

    def _copy(self) -> None:
        if self._result:
            self.window.set_clipboard_text(self._result.share)
            self.app.notices.add("Your result is on the clipboard.")
