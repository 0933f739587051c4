"""After a win: the gold, counted out a line at a time, and the prize."""

from collections.abc import Sequence

from wizard_duel.campaign.views.awards import award_lines, awards_among
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control
from wizard_duel.ui.tower.parts.emblems import paint_emblem, paint_glow
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import RunScreen

_LEDGER = Box(16, 170, 290, 460)
_PRIZES = Box(326, 170, 938, 460)
_NEWS_HEIGHT = 80
_AWARDS_NAMED = 3
_SECONDS_A_LINE = 0.22


class RewardScreen(RunScreen):
    dim = 0.4

    def __init__(self, controller: RunController) -> None:
        super().__init__(controller)
        self._ledger = _LEDGER if self.goods() else _LEDGER._replace(x=640, width=380)
        self.panels = (self._ledger,)
        self._earnings = controller.view.earnings
        self._counted = 0
        news = controller.take_news()
        if controller.run.in_lessons:
            # Unlocks would name what has not been taught. The run's last screen lists them.
            news = [each for each in news if each.kind not in ("relic", "hero")]
        praise = [str(each) for each in news if not each.is_award]
        awards = award_lines(awards_among(news), _AWARDS_NAMED)
        self._news = [*praise[:1], *awards] if awards else praise
        earned = {each.name for each in news if each.kind == "achievement"}
        achievements = controller.run.tower.content.achievements.values()
        self._earned_for = "\n".join(
            f"{each.name} – {each.text}" for each in achievements if each.name in earned
        )
        if awards_among(news):
            self.app.audio.play("achievement")
        self.bar.gold -= sum(line.amount for line in self._earnings)

    def choices(self) -> Sequence[Control]:
        return [*self.offers(_PRIZES), *self.way_out()]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._counted < min(len(self._earnings), int(self.time / _SECONDS_A_LINE)):
            self._counted += 1
            self.app.audio.play("coin")

    def paint(self, canvas: Canvas) -> None:
        view = self.controller.view
        canvas.heading(view.title, (self._ledger.centre[0], 118), 48, width=290, outline=True)
        if self.goods():
            canvas.text(
                tr("Choose one"), (_PRIZES.centre[0], 124), 30, face="display", width=900, outline=True
            )
        else:
            self.paint_party(canvas, (400, 610), 400, "cast")
        self._paint_ledger(canvas, self._ledger)

    def _paint_ledger(self, canvas: Canvas, box: Box) -> None:
        body, lines = box.inset(20, 0), self._earnings[: self._counted]
        paint_glow(canvas, (box.centre[0], box.y + 46), 170, theme.GOLD, 0.4)
        paint_emblem(canvas, "gold", (box.centre[0] - 52, box.y + 46), 72)
        total = f"{sum(line.amount for line in lines):+}"
        canvas.heading(total, (box.centre[0] - 8, box.y + 48), 46, align="left", width=130)
        room = (box.height - 104 - _NEWS_HEIGHT * bool(self._news)) // max(len(self._earnings), 1)
        top = box.y + 94
        for line in lines:
            reason = Box(body.x, top, body.width - 44, min(max(room, 30), 46))
            height = canvas.paragraph(line.reason, reason, 17)
            colour = theme.GOLD if line.amount >= 0 else theme.RED
            canvas.text(
                f"{line.amount:+}",
                (body.right, top + 11),
                20,
                colour,
                face="display",
                align="right",
                width=42,
            )
            top += min(height + 8, max(room, height))
        if self._news and len(lines) == len(self._earnings):
            news = Box(body.x, top + 14, body.width, box.bottom - top - 24)
            canvas.rect(body.strip(top + 4 - box.y, 1.5), theme.EDGE)
            canvas.centred("\n".join(self._news), news, 16, theme.GREEN)
            if self._earned_for:
                canvas.tip(news, "", self._earned_for)
