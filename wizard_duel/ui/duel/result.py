"""How a duel went: who won, the best words, and health over time."""

from collections.abc import Callable, Mapping, Sequence

from wizard_duel.messages import tr, tr_plural
from wizard_duel.player.announcements import News
from wizard_duel.seat.summary import DuelSummary
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.found_words import paint_found_words
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page, paint_table
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import PANEL, WELL, Button, Control

_WORDS = {"a": Box(40, 424, 290, 214), "b": Box(950, 424, 290, 214)}
_CHART = Box(342, 424, 596, 214)
_NEWS = Box(430, 112, 420, 270)
_SWITCH = Box(_CHART.centre[0] - 60, _CHART.y - 38, 120, 32)
_COLOURS = {"a": theme.GOLD, "b": theme.CYAN}


class ResultScreen(Page):
    panels = (*_WORDS.values(), _CHART)

    def __init__(
        self,
        app: App,
        summary: DuelSummary,
        arena: str,
        news: Sequence[News | str],
        buttons: Mapping[str, Callable[[], object]],
    ) -> None:
        """The first button is the main one, and going back presses the last."""
        super().__init__(app)
        self.scene = arena
        self._summary = summary
        self._news = list(map(str, news))
        self._buttons = buttons
        self._lists = summary.word_lists
        self._shown = 0
        """Which of the lists the middle panel shows. After them comes the chart."""
        lost, drawn = summary.people_lost, summary.winner is None
        self.heading = tr("A draw") if drawn else tr("Defeat") if lost else tr("Victory!")
        app.audio.play("defeat" if lost or drawn else "victory")
        if any(isinstance(line, News) and line.kind == "achievement" for line in news):
            app.audio.play("achievement")

    def controls(self) -> Sequence[Control]:
        count = len(self._buttons)
        boxes = Box.around((640, 675), 232 * count - 12, 46).columns(count, 12)
        buttons = [
            Button(box, action, label, primary=box == boxes[0])
            for box, (label, action) in zip(boxes, self._buttons.items(), strict=True)
        ]
        label = tr("Health") if self._shown == len(self._lists) - 1 else tr("Word list")
        return buttons + [Button(_SWITCH, self._switch_panel, label)] * bool(self._lists)

    def _switch_panel(self) -> None:
        self._shown = (self._shown + 1) % (len(self._lists) + 1)

    def go_back(self) -> None:
        list(self._buttons.values())[-1]()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rounds = tr_plural("{count} round", "{count} rounds", self._summary.rounds)
        canvas.text(f"{self._summary.verdict}  ({rounds})", (640, 88), 20, width=1180, outline=True)
        for side, box in _WORDS.items():
            best = self._summary.sides[side].best_words
            rows = [(word, tr("{damage:,} damage", damage=damage)) for word, damage in best]
            paint_table(canvas, box, tr("Best words"), rows, tr("No word landed."))
            self._paint_side(canvas, side)
        if self._news:
            self._paint_news(canvas)
        if self._shown < len(self._lists):
            paint_found_words(canvas, _CHART, self._lists[self._shown])
        else:
            self._paint_chart(canvas)

    def _paint_news(self, canvas: Canvas) -> None:
        text, room = "\n".join(self._news), _NEWS.inset(14, 10)
        canvas.panel(_NEWS._replace(height=round(canvas.paragraph_height(text, room, 18)) + 20), PANEL)
        canvas.paragraph(text, room, 18, theme.GREEN, align="centre")

    def _paint_side(self, canvas: Canvas, side: str) -> None:
        wizards = self._summary.sides[side].figures
        size, outward = 280 if len(wizards) == 1 else 220, 1 if side == "b" else -1
        for rank, (sprite, fallen) in reversed(list(enumerate(wizards))):
            x = 640 + outward * (320 + 196 * (rank - (len(wizards) - 1) / 2))
            paint_figure(canvas, sprite, (x, 408), size, "defeated" if fallen else "cast", side == "b")

    def _paint_chart(self, canvas: Canvas) -> None:
        canvas.heading(tr("Health over time"), (_CHART.centre[0], _CHART.y + 26), 22)
        plot = _CHART.inset(18, 0).strip(48, 152)
        canvas.panel(plot, WELL)
        canvas.rect(plot.inset(8, 0).strip(plot.height / 2, 1), theme.PLUM)
        y, line = _CHART.y + 26, plot.inset(8)
        canvas.text(tr("‹ Left side"), (plot.x, y), 16, _COLOURS["a"], align="left")
        canvas.text(tr("Right side ›"), (plot.right, y), 16, _COLOURS["b"], align="right")
        for side in _COLOURS:
            lost = self._summary.sides[side].health_lost
            points = tuple((turn / max(len(lost) - 1, 1), share) for turn, share in enumerate(lost))
            picture = canvas.picture(pictures.curve, line.width, line.height, points)
            canvas.put(picture, line.centre, colour=_COLOURS[side])
