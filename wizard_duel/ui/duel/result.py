"""How a duel went: the winner in a wreath, the best words, and health over time."""

from collections.abc import Callable, Mapping, Sequence

from wizard_duel.messages import tr, tr_plural
from wizard_duel.player.announcements import News
from wizard_duel.seat.summary import DuelSummary
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.found_words import paint_found_words
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.celebration import SETTLED, paint_confetti, paint_wreath, pop_in
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_tiles import paint_word_in_tiles
from wizard_duel.ui.toolkit.page import BANNER, DARK_BANNER, Page, paint_banner
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import BOARD, WELL, Button, Control

_WORDS = {"a": Box(24, 476, 320, 168), "b": Box(936, 476, 320, 168)}
_CHART = Box(360, 476, 560, 168)
_NEWS = {"a": Box(20, 152, 364, 312), "b": Box(896, 152, 364, 312)}
"""By the side in the middle. The other side stands opposite."""
_VERDICT = Box(0, 104, 1280, 42)
_BEST_WORD = Box(400, 414, 480, 52)
_FEET = 410
_SWITCH = Box(24, 656, 170, 46)
_COLOURS = {"a": theme.GOLD, "b": theme.CYAN}


class ResultScreen(Page):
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
        self._won = not (lost or drawn)
        self._featured = summary.winner or "a"
        app.audio.play("victory" if self._won else "defeat")
        if any(isinstance(line, News) and line.kind == "achievement" for line in news):
            app.audio.play("achievement")

    def controls(self) -> Sequence[Control]:
        count = len(self._buttons)
        boxes = Box.around((640, 679), 232 * count - 12, 46).columns(count, 12)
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
        time = SETTLED if self.app.settings.reduced_motion else self.time
        if self._won:
            paint_wreath(canvas, (640, 286), 340, time)
        for side in _WORDS:
            self._paint_side(canvas, side)
        if self._won:
            paint_confetti(canvas, time)
        # The boards are not part of the backdrop, since the rays pass behind them.
        for box in (*_WORDS.values(), _CHART):
            canvas.panel(box.inset(-4), BOARD)
        paint_banner(canvas, self.heading, 4, 100, BANNER if self._won else DARK_BANNER, pop_in(time, 0))
        rounds = tr_plural("{count} round", "{count} rounds", self._summary.rounds)
        canvas.rect(_VERDICT, theme.WELL, 0.6)
        verdict = f"{self._summary.verdict}  ({rounds})"
        canvas.centred(verdict, _VERDICT.inset(24, 0), 22)
        if hits := self._summary.sides[self._featured].best_words:
            paint_word_in_tiles(canvas, hits[0][0], _BEST_WORD, time - 0.5)
        for side, box in _WORDS.items():
            _paint_best_words(canvas, box, self._summary.sides[side].best_words)
        if self._news:
            self._paint_news(canvas)
        if self._shown < len(self._lists):
            paint_found_words(canvas, _CHART, self._lists[self._shown])
        else:
            self._paint_chart(canvas)

    def _paint_news(self, canvas: Canvas) -> None:
        area = _NEWS[self._featured]
        text, room = "\n".join(self._news), area.inset(24, 20)
        height = max(round(canvas.paragraph_picture(text, room, 20).height) + 40, 90)
        board = Box.around(area.centre, area.width, height)
        canvas.panel(board, BOARD)
        canvas.centred(text, room, 20, theme.SPARK)

    def _paint_side(self, canvas: Canvas, side: str) -> None:
        wizards, outward = self._summary.sides[side].figures, 1 if side == "b" else -1
        if side == self._featured:
            middle, size, pitch = 640, 270 if len(wizards) == 1 else 220, 150
        else:
            middle, size, pitch = 640 + outward * 440, 210 if len(wizards) == 1 else 160, 110
        for rank, (sprite, fallen) in reversed(list(enumerate(wizards))):
            x = middle + outward * pitch * (rank - (len(wizards) - 1) / 2)
            paint_figure(canvas, sprite, (x, _FEET), size, "defeated" if fallen else "cast", side == "b")

    def _paint_chart(self, canvas: Canvas) -> None:
        y, plot = _CHART.y + 30, _CHART.inset(22, 0).strip(50, _CHART.height - 68)
        canvas.heading(tr("Health over time"), (_CHART.centre[0], y), 22, width=240)
        canvas.panel(plot, WELL)
        canvas.rect(plot.inset(8, 0).strip(plot.height / 2, 1), theme.WALNUT)
        line = plot.inset(8)
        canvas.text(tr("‹ Left side"), (plot.x + 8, y), 16, _COLOURS["a"], align="left")
        canvas.text(tr("Right side ›"), (plot.right - 8, y), 16, _COLOURS["b"], align="right")
        for side in _COLOURS:
            lost = self._summary.sides[side].health_lost
            points = tuple((turn / max(len(lost) - 1, 1), share) for turn, share in enumerate(lost))
            picture = canvas.picture(pictures.curve, line.width, line.height, points)
            canvas.put(picture, line.centre, colour=_COLOURS[side])


def _paint_best_words(canvas: Canvas, box: Box, words: Sequence[tuple[str, int]]) -> None:
    """Each with its damage. Those that don't fit are left out."""
    canvas.heading(tr("Best hits, with overkill"), (box.centre[0], box.y + 30), 22, width=box.width - 64)
    body = box.inset(24, 0).strip(50, box.height - 64)
    for number, (word, damage) in enumerate(words[: int(body.height // 26)]):
        y, dealt = body.y + 13 + 26 * number, tr("{damage:,} damage", damage=damage)
        taken = canvas.text(dealt, (body.right, y), 17, theme.MUTED, align="right", width=body.width * 0.6)
        canvas.caption(word, Box(body.x, y - 13, round(body.width - taken - 8), 27), 17, align="left")
    if not words:
        canvas.centred(tr("No word landed."), body, 16, theme.MUTED)
