"""A run's end: the hero's ending, the score, the road, the build and the seed."""

from collections.abc import Sequence

from wizard_duel.campaign.views import GoodCard, summary
from wizard_duel.campaign.views.awards import award_lines, awards_among
from wizard_duel.messages import grouped, tr, tr_plural
from wizard_duel.player.mod_notices import seed_label
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.celebration import SETTLED, paint_confetti, paint_wreath, pop_in
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.health_bar import paint_health_bar
from wizard_duel.ui.toolkit.letter_tiles import paint_word_in_tiles
from wizard_duel.ui.toolkit.page import BANNER, DARK_BANNER, paint_banner, paint_flourish
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import BOARD, PANEL, WELL, Button, Control
from wizard_duel.ui.tower.parts.dialogs import LogDialog
from wizard_duel.ui.tower.parts.emblems import paint_disc, paint_stop_emblem, stop_colour
from wizard_duel.ui.tower.parts.offer_cards import paint_picture
from wizard_duel.ui.tower.run_controller import RunController
from wizard_duel.ui.tower.screens.base import ONWARD

_ENDING = Box(388, 404, 492, 160)
_SCORE = Box(20, 100, 352, 464)
_WORD = Box(896, 100, 364, 108)
_BUILD = Box(896, 224, 364, 164)
_NEWS = Box(896, 404, 364, 160)
_ROAD = Box(20, 580, 1240, 58)
_WREATH = (_ENDING.centre[0], 244)
_SUGGESTION = Box(448, ONWARD.y, 340, ONWARD.height)
_CLIMB_ON = Box(800, ONWARD.y, 222, ONWARD.height)
_AWARDS_NAMED = 2
_ALONE_SECONDS = 3
_SLIDE = 400


class EndingScreen(Screen):
    def __init__(self, controller: RunController) -> None:
        super().__init__(controller.app)
        self._controller = controller
        self._summary = summary(controller.run)
        earned = [
            *(entry.fact for entry in controller.run.journal.log),
            *awards_among(controller.take_news()),
        ]
        self._awards = "\n".join(award_lines(earned))
        self._awards_in_brief = "\n".join(award_lines(earned, _AWARDS_NAMED))
        held = controller.holdings
        build: list[GoodCard] = [*(relic.card for relic in held.relics), *held.party[1:], *held.engravings]
        cells = _BUILD.inset(14, 0).strip(44, 108).grid(max(6, -(-len(build) // 2)), 2, 4)
        self._build = list(zip(cells, build, strict=False))
        # Of an endless climb, the road shows the last round.
        floors = controller.run.tower.floors
        first = (self._summary.floor - 1) // floors * floors + 1
        self._road = dict(enumerate(_ROAD.inset(18, 6).columns(floors, 0), start=first))

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self._controller.run.arena, 0.1 if self._summary.won else 0.5)

    def controls(self) -> Sequence[Control]:
        visited = (self._road[each.floor] for each in self._summary.road if each.floor in self._road)
        readable = [_NEWS, *(box for box, _ in self._build), *visited]
        climb_on = Button(_CLIMB_ON, self._climb_on, tr("Climb on"), note=tr("Endless. Your win is safe."))
        return [
            Button(ONWARD, self.go_back, tr("To the gate"), primary=True),
            *([climb_on] if self._controller.run.can_climb_on else []),
            Button(
                ONWARD._replace(x=16, width=300),
                self._copy_seed,
                tr(
                    "Seed {seed}", seed=seed_label(self._summary.seed, self._controller.run.tower.mod_changes)
                ),
                note=tr("Copy it for a friend"),
            ),
            Button(
                ONWARD._replace(x=328, width=108),
                lambda: self.app.push(LogDialog(self._controller)),
                tr("Log"),
                command=Command.LOG,
            ),
            *(Control(box, lambda: None) for box in readable),
        ]

    def paint(self, canvas: Canvas) -> None:
        won, time = self._summary.won, SETTLED if self.app.settings.reduced_motion else self.time
        if won:
            paint_wreath(canvas, _WREATH, 300, time)
            paint_confetti(canvas, time)
        title = self._controller.view.title
        paint_banner(canvas, title, 4, 88, BANNER if won else DARK_BANNER, pop_in(time, 0))
        self._paint_hero(canvas)
        # After a win only the hero shows at first, and then the side boards slide in.
        away = _SLIDE * (1 - pop_in(time, _ALONE_SECONDS, 0.7)) if won else 0
        canvas.shift = (-away, 0)
        self._paint_score(canvas)
        canvas.shift = (away, 0)
        self._paint_best_word(canvas, time - won * _ALONE_SECONDS)
        self._paint_build(canvas)
        self._paint_awards(canvas)
        canvas.shift = (0, 0)
        self._paint_road(canvas)
        if suggestion := self._summary.suggestion:
            canvas.panel(_SUGGESTION, PANEL)
            canvas.centred(suggestion, _SUGGESTION.inset(12, 4), 18, theme.CYAN)

    def _paint_awards(self, canvas: Canvas) -> None:
        news = self._awards_in_brief
        if news != self._awards:
            canvas.tip(_NEWS, tr("Earned on the way"), self._awards)
        _paint_board(canvas, _NEWS, tr("Earned on the way"))
        body, colour = _NEWS.inset(16, 0).strip(40, 110), theme.GREEN if news else theme.MUTED
        canvas.centred(news or tr("Nothing this time."), body, 17, colour)

    def _paint_hero(self, canvas: Canvas) -> None:
        ended, view, x = self._summary, self._controller.view, _ENDING.centre[0]
        paint_figure(canvas, view.sprite, (x, 358), 250, "cast" if ended.won else "defeated")
        meter = Box.around((x, 378), 240, 26)
        paint_health_bar(canvas, meter, ended.health / ended.max_health)
        canvas.text(
            tr("{health} of {full} health", health=ended.health, full=ended.max_health),
            meter.centre,
            16,
            theme.WHITE,
            outline=True,
            width=230,
        )
        _paint_board(canvas, _ENDING)
        canvas.centred(view.text, _ENDING.inset(24, 12), 22)

    def _paint_score(self, canvas: Canvas) -> None:
        ended, body, x = self._summary, _SCORE.inset(20, 0), _SCORE.centre[0]
        _paint_board(canvas, _SCORE, tr("Score"))
        canvas.text(grouped(ended.score), (x, _SCORE.y + 78), 60, face="display", width=body.width)
        level = tr("Ascension {level}", level=ended.ascension) if ended.ascension else ""
        terms = " · ".join(
            filter(None, (ended.difficulty, level, tr_plural("{count} turn", "{count} turns", ended.turns)))
        )
        canvas.text(terms, (x, _SCORE.y + 126), 17, theme.MUTED, width=body.width)
        paint_flourish(canvas, (x, _SCORE.y + 150), theme.BRONZE)
        for number, line in enumerate(ended.points):
            y = _SCORE.y + 176 + min(32, 262 // max(len(ended.points) - 1, 1)) * number
            canvas.text(line.reason, (body.x, y), 17, align="left", width=body.width - 76)
            canvas.heading(grouped(line.amount), (body.right, y), 19, align="right", width=72)

    def _paint_best_word(self, canvas: Canvas, time: float) -> None:
        word, hit = self._summary.best_word, self._summary.best_hit
        title = tr("Biggest hit, with overkill: {hit:,}", hit=hit) if word else tr("Biggest hit")
        _paint_board(canvas, _WORD, title)
        paint_word_in_tiles(canvas, word, _WORD.inset(14, 0).strip(46, 48), time - 0.5)
        if not word:
            canvas.text(tr("Not a word."), (_WORD.centre[0], _WORD.y + 70), 17, theme.MUTED)

    def _paint_build(self, canvas: Canvas) -> None:
        _paint_board(canvas, _BUILD, tr("Build"))
        for box, card in self._build:
            canvas.panel(box, WELL)
            paint_picture(canvas, self._controller.art, card, box.centre, min(box.width, box.height) - 10)
            canvas.tip(box, card.title, card.text, self._controller.art.chips)
        if not self._build:
            canvas.text(tr("Empty pockets."), (_BUILD.centre[0], _BUILD.y + 96), 17, theme.MUTED)

    def _paint_road(self, canvas: Canvas) -> None:
        _paint_board(canvas, _ROAD)
        visits = {visit.floor: visit for visit in self._summary.road}
        first, *_, last = self._road.values()
        size, y = round(min(first.width - 3, 46)), _ROAD.centre[1]
        start, reached = first.centre[0], self._road[self._summary.floor].centre[0]
        canvas.rect(Box(start, y - 1, last.centre[0] - start, 2), theme.PLUM)
        canvas.rect(Box(start, y - 1.5, reached - start, 3), theme.GOLD)
        for floor, box in self._road.items():
            if visit := visits.get(floor):
                paint_disc(canvas, box.centre, size, stop_colour(visit.kind), 1.5)
                paint_stop_emblem(canvas, visit.kind, box.centre, round(size * 0.78))
                canvas.tip(box, tr("Floor {floor}", floor=floor), visit.title)
            else:
                paint_disc(canvas, box.centre, 12, theme.EDGE, 1.5)

    def go_back(self) -> None:
        """Leaving turns down the offer to climb on. Closing the game does not."""
        if self._controller.run.can_climb_on:
            self._controller.do(self._controller.run.give_up)
        super().go_back()

    def _climb_on(self) -> None:
        if self._controller.do(self._controller.run.climb_on, "reward"):
            self._controller.move_on()

    def _copy_seed(self) -> None:
        self.window.set_clipboard_text(str(self._summary.seed))
        self.app.notices.add(
            tr("The seed is on the clipboard. For the same Tower, a friend needs the same mods too.")
            if self._controller.run.tower.mod_changes
            else tr(
                "The seed is on the clipboard. With the same hero and difficulty, it gives the same Tower."
            )
        )


def _paint_board(canvas: Canvas, box: Box, heading: str = "") -> None:
    canvas.panel(box.inset(-4), BOARD)
    if heading:
        canvas.heading(heading, (box.centre[0], box.y + 24), 22, width=box.width - 52)
