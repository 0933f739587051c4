"""The Tower's gate: continue the saved run, or choose a hero and a difficulty for a new one."""

from collections.abc import Sequence

from wizard_duel.campaign.run import DEFAULT_DIFFICULTY, Run, describe_difficulty, heroes
from wizard_duel.campaign.tower import scaled
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.roster import RosterGrid, paint_sheet
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.dialog import Question
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import Button, Control, Stepper
from wizard_duel.ui.tower.climb import Climb

_ROSTER = Box(40, 84, 520, 554)
_SHEET = Box(572, 84, 668, 360)
_DIFFICULTY = Box(572, 456, 668, 85)
_SAVED = Box(572, 553, 668, 85)
_FIRST_HERO = "cinder"


class Gate(Page):
    app: App
    heading = "The Tower"
    panels = (_ROSTER, _SHEET, _DIFFICULTY, _SAVED)

    def __init__(self, app: App, difficulty: str = DEFAULT_DIFFICULTY) -> None:
        super().__init__(app)
        self._content = app.content
        self._art = TileArt(self._content.letter_types)
        self._grid = RosterGrid(_ROSTER.inset(12), 4, 3)
        self._difficulty = difficulty
        self._hero = _FIRST_HERO
        self._saved: Run | None = None

    def on_show_view(self) -> None:
        self._load()
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        difficulties = self._content.campaign.difficulties
        box, name = Box(_DIFFICULTY.x + 18, _DIFFICULTY.y + 20, 200, 46), difficulties[self._difficulty].name
        controls = [
            *self._grid.controls(self._wizards, self._hero, self._choose_hero, self._locked),
            Stepper.over(box, list(difficulties), self._difficulty, self._choose_difficulty, name),
        ]
        if self._saved:
            controls.append(Button(box._replace(y=_SAVED.y + 20), self._continue, "Continue", primary=True))
        begin = Button(
            FORWARD, self._ask_to_begin, "New run", not self._saved, self._hero not in self._locked
        )
        return [*controls, self.back_button(), begin]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        difficulty = self._content.campaign.difficulties[self._difficulty]
        wizard = scaled(self._wizards[self._hero], difficulty.party_health_percent)
        paint_figure(canvas, wizard.sprite, (_SHEET.x + 156, _SHEET.bottom - 40), 296)
        paint_sheet(canvas, wizard, self._art, Box(_SHEET.x + 312, _SHEET.y + 22, 338, _SHEET.height - 44))
        if self._hero in self._locked:
            canvas.text(
                "Win runs to unlock this hero.",
                (FORWARD.x - 16, 675),
                18,
                theme.ORANGE,
                align="right",
                outline=True,
            )
        about = describe_difficulty(difficulty)
        canvas.paragraph(about, Box(_DIFFICULTY.x + 236, _DIFFICULTY.y + 8, 416, 69), middle=True)
        if run := self._saved:
            text = (
                f"{run.hero.wizard.name} waits on floor {run.floor} of {run.floors} ({run.difficulty.name})."
            )
            canvas.paragraph(text, Box(_SAVED.x + 236, _SAVED.y + 8, 416, 69), 18, theme.GOLD, middle=True)
        else:
            text = (
                "Nine floors, three bosses, and a reward after every win. The run saves itself after"
                " each move."
            )
            canvas.paragraph(text, _SAVED.inset(20, 8), 17, theme.MUTED, align="centre", middle=True)

    def _load(self) -> None:
        self._saved, news, notices = self.app.save_slot.load()
        self.app.notices.add(*notices, *news)
        roster = heroes(self._content, self.app.grimoire.read().data.unlocked_heroes)
        self._wizards = {hero.id: hero.wizard for hero in roster}
        self._locked = {hero.id for hero in roster if hero.locked}

    def _choose_hero(self, hero: str) -> None:
        self._hero = hero

    def _choose_difficulty(self, difficulty: str) -> None:
        self._difficulty = difficulty

    def _continue(self) -> None:
        if self._saved:
            self.app.push(Climb(self.app, self._saved).view())

    def _ask_to_begin(self) -> None:
        if self._saved is None:
            self._begin()
            return
        text = (
            f"A new run ends the one in which {self._saved.hero.wizard.name} stands on floor"
            f" {self._saved.floor}."
        )
        self.app.push(
            Question(self.app, "Give up your run?", text, {"Keep it": None, "Start anew": self._begin})
        )

    def _begin(self) -> None:
        if self._saved:
            self._saved.give_up()
            Climb(self.app, self._saved).save()
        climb = Climb(self.app, Run.start(self._content, self._hero, self._difficulty))
        climb.save()
        self.app.push(climb.view())
