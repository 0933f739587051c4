"""Before an adventure: the level of help, speech, and the treasures that the pupil has won."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.player.players import player_of
from wizard_duel.practice.results import HelpLevel, PupilResults
from wizard_duel.practice.speech import SystemVoice
from wizard_duel.practice.spelling_list import SpellingList
from wizard_duel.practice.starting import start_adventure
from wizard_duel.practice.wording import HELP_NAMES, HELP_TEXTS
from wizard_duel.ui.app import App
from wizard_duel.ui.practice.adventure_screen import AdventureScreen
from wizard_duel.ui.practice.rewards import paint_stars, paint_treasures
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.widgets import Button, Control, card_buttons

_HERO = Box(40, 84, 320, 554)
_HELP = Box(372, 84, 868, 304)
_TREASURES = Box(372, 400, 868, 238)
_CARDS = _HELP.inset(24, 0).strip(60, 220).columns(len(HelpLevel), 14)
_SHELF = _TREASURES.inset(24, 0).strip(68, 146).grid(11, 2, 6)
_SPEECH = Box(372, 652, 330, 46)
_SYMBOLS = {HelpLevel.LOOK: "eye", HelpLevel.LETTERS: "key", HelpLevel.MIXED: "spiral"}


class PracticeStartScreen(Page):
    app: App
    panels = (_HERO, _HELP, _TREASURES)

    def __init__(self, app: App, spelling_list: SpellingList, seed: int | None = None) -> None:
        super().__init__(app)
        self.heading = spelling_list.name
        self._list, self._seed = spelling_list, seed
        self._player = player_of(app.profile)
        self._voice = SystemVoice(spelling_list.language)
        self._pager = Pager(_SHELF, Box(_TREASURES.right - 184, _TREASURES.y + 20, 160, 38))
        self._read_results()

    def on_show_view(self) -> None:
        self._read_results()
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        app, spoken = self.app, self.app.settings.spoken_words
        levels = zip(_CARDS, HelpLevel, strict=True)
        cards = card_buttons(levels, self._choose_level, self._paint_level, [app.settings.practice_help])
        has_voice = self._voice.works or self._voice.searching
        speech = tr("Spoken words: on") if spoken else tr("Spoken words: off")
        return [
            *cards,
            *self._pager.controls(len(self._treasures)),
            self.back_button(),
            Button(
                _SPEECH,
                partial(app.change_settings, spoken_words=not spoken),
                speech if has_voice else tr("No voice for these words"),
                enabled=has_voice,
            ),
            Button(FORWARD, self._start, tr("Set off"), primary=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        content, result, x, width = self.app.content, self._result, _HERO.centre[0], _HERO.width - 40
        canvas.heading(self._player.name, (x, _HERO.y + 38), 28, width=width)
        paint_figure(canvas, self._player.portrait, (x, _HERO.y + 370), 310)
        paint_stars(canvas, result.stars, content.practice.most_stars, (x, _HERO.y + 420), 48)
        known = tr("Words known: {known} of {count}", known=self._known, count=len(self._list.words))
        canvas.text(known, (x, _HERO.y + 474), 19, width=width)
        if result.best_score:
            best = tr("Best score: {score:,}", score=result.best_score)
            canvas.text(best, (x, _HERO.y + 506), 19, width=width)
        canvas.heading(tr("How much help would you like?"), (_HELP.centre[0], _HELP.y + 34), 26, width=800)
        title = tr(
            "Your treasures: {won} of {count}", won=len(self._treasures), count=len(content.campaign.relics)
        )
        canvas.heading(title, (_TREASURES.centre[0], _TREASURES.y + 38), 26, width=480)
        if self._treasures:
            paint_treasures(canvas, [each for _, each in self._pager.placed(self._treasures)], _SHELF)
        else:
            text = tr(
                "Beat a monster with no slip, or beat the boss, to win a treasure. They are yours to keep."
            )
            canvas.centred(text, _TREASURES.inset(140, 0).strip(64, 130), 21)

    def _read_results(self) -> None:
        results, relics = PupilResults(self.app.profile), self.app.content.campaign.relics
        self._result = results.of(self._list.id)
        self._known = self._result.known_count(self._list)
        self._treasures = [relics[each] for each in results.treasures() if each in relics]
        self.app.notices.add(*results.take_notices())

    def _choose_level(self, level: HelpLevel) -> None:
        self.app.change_settings(practice_help=level.value)

    def _paint_level(self, level: HelpLevel, canvas: Canvas, box: Box) -> None:
        x, points = box.centre[0], self.app.content.practice.points_per_letter[level.rank]
        chosen = level == self.app.settings.practice_help
        canvas.symbol(_SYMBOLS[level], (x, box.y + 42), 48, theme.GOLD if chosen else theme.MUTED)
        canvas.heading(HELP_NAMES[level](), (x, box.y + 90), 25, width=box.width - 24)
        canvas.centred(HELP_TEXTS[level](), box.inset(14, 0).strip(108, 72), 18)
        worth = tr("Points a letter: {points}", points=points)
        canvas.text(worth, (x, box.bottom - 24), 17, theme.MUTED, width=box.width - 24)

    def _start(self) -> None:
        app, level = self.app, HelpLevel(self.app.settings.practice_help)
        adventure = start_adventure(app.profile, app.content, self._list, level, self._seed)
        voice = self._voice if app.settings.spoken_words else None
        app.push(AdventureScreen(app, adventure, self._player.portrait, voice))
