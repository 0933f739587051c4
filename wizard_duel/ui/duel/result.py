"""How a duel went: who won, the best words, and health over time."""

from collections.abc import Callable, Mapping, Sequence

from wizard_duel.engine import events as ev
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN
from wizard_duel.phrases import counted
from wizard_duel.player.grimoire import ACHIEVEMENT_NEWS
from wizard_duel.text.found_words import found_words
from wizard_duel.text.narration import Narrator
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.found_words import paint_found_words
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box, Point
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
        duel: Duel,
        arena: str,
        news: Sequence[str],
        buttons: Mapping[str, Callable[[], object]],
    ) -> None:
        """The first button is the main one, and going back presses the last."""
        super().__init__(app)
        self.scene = arena
        self._duel = duel
        self._news = news
        self._buttons = buttons
        self._verdict = (
            f"{Narrator(duel.setup).line(ev.Ended(duel.winner))}  ({counted(duel.round, 'round')})"
        )
        self._curves = health_over_time(duel)
        self._words = {side: best_words(duel, side) for side in _WORDS}
        self._lists = found_words(duel)
        self._shown = 0
        """Which of the lists the middle panel shows. After them comes the chart."""
        people = {seat[0] for seat, entrant in duel.setup.seats.items() if entrant.player == HUMAN}
        lost = len(people) == 1 and duel.winner not in people
        self.heading = "A draw" if duel.winner is None else "Defeat" if lost else "Victory!"
        app.audio.play("defeat" if lost or duel.winner is None else "victory")
        if any(line.startswith(ACHIEVEMENT_NEWS) for line in news):
            app.audio.play("achievement")

    def controls(self) -> Sequence[Control]:
        count = len(self._buttons)
        boxes = Box.around((640, 675), 232 * count - 12, 46).columns(count, 12)
        buttons = [
            Button(box, action, label, primary=box == boxes[0])
            for box, (label, action) in zip(boxes, self._buttons.items(), strict=True)
        ]
        label = "Health" if self._shown == len(self._lists) - 1 else "Word list"
        return buttons + [Button(_SWITCH, self._switch_panel, label)] * bool(self._lists)

    def _switch_panel(self) -> None:
        self._shown = (self._shown + 1) % (len(self._lists) + 1)

    def go_back(self) -> None:
        list(self._buttons.values())[-1]()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self._verdict, (640, 88), 20, width=1180, outline=True)
        for side, box in _WORDS.items():
            paint_table(canvas, box, "Best words", self._words[side], "No word landed.")
            self._paint_side(canvas, side)
        if self._news:
            self._paint_news(canvas)
        if self._shown < len(self._lists):
            words = self._lists[self._shown]
            paint_found_words(canvas, _CHART, words, self._duel.wizards[words.seat].spec.name)
        else:
            self._paint_chart(canvas)

    def _paint_news(self, canvas: Canvas) -> None:
        text, room = "\n".join(self._news), _NEWS.inset(14, 10)
        canvas.panel(_NEWS._replace(height=round(canvas.paragraph_height(text, room, 18)) + 20), PANEL)
        canvas.paragraph(text, room, 18, theme.GREEN, align="centre")

    def _paint_side(self, canvas: Canvas, side: str) -> None:
        wizards = [
            wizard for seat, wizard in self._duel.wizards.items() if seat[0] == side and not wizard.waiting
        ]
        size, outward = 280 if len(wizards) == 1 else 220, 1 if side == "b" else -1
        for rank, wizard in reversed(list(enumerate(wizards))):
            x = 640 + outward * (320 + 196 * (rank - (len(wizards) - 1) / 2))
            paint_figure(
                canvas,
                wizard.spec.sprite,
                (x, 408),
                size,
                "defeated" if wizard.fallen else "cast",
                side == "b",
            )

    def _paint_chart(self, canvas: Canvas) -> None:
        canvas.heading("Health over time", (_CHART.centre[0], _CHART.y + 26), 22)
        plot = _CHART.inset(18, 0).strip(48, 152)
        canvas.panel(plot, WELL)
        canvas.rect(plot.inset(8, 0).strip(plot.height / 2, 1), theme.PLUM)
        y, line = _CHART.y + 26, plot.inset(8)
        canvas.text("‹ Left side", (plot.x, y), 16, _COLOURS["a"], align="left")
        canvas.text("Right side ›", (plot.right, y), 16, _COLOURS["b"], align="right")
        for side in _COLOURS:
            picture = canvas.picture(pictures.curve, line.width, line.height, self._curves[side])
            canvas.put(picture, line.centre, colour=_COLOURS[side])


def health_over_time(duel: Duel) -> dict[str, tuple[Point, ...]]:
    """Each side's lost share of its full health, at the start of each turn and at the end."""
    seats = {seat: entrant for seat, entrant in duel.setup.seats.items() if not duel.wizards[seat].waiting}
    health = {seat: entrant.starting_health for seat, entrant in seats.items()}
    moments = []
    for event in duel.events:
        if isinstance(event, ev.Damaged | ev.Healed):
            health[event.seat] = event.health
        elif isinstance(event, ev.TurnStarted | ev.Ended):
            moments.append(health.copy())
    curves = {}
    for side in "ab":
        own = [seat for seat in seats if seat[0] == side]
        full = sum(seats[seat].full_health for seat in own)
        curves[side] = tuple(
            (number / max(len(moments) - 1, 1), 1 - sum(moment[seat] for seat in own) / full)
            for number, moment in enumerate(moments)
        )
    return curves


def best_words(duel: Duel, side: str) -> list[tuple[str, str]]:
    """Those that landed, with their damage before shields."""
    word, hits = "", []
    for event in duel.events:
        if isinstance(event, ev.WordCast | ev.ChantLanded):
            word = event.word
        elif isinstance(event, ev.Damaged) and event.cause in ("word", "chant") and event.source[0] == side:
            hits.append((word, event.amount + event.absorbed + event.overkill))
    return [(word, f"{hit:,} damage") for word, hit in sorted(hits, key=lambda each: -each[1])]
