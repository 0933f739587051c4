"""Before a newcomer's first run: it says that the climb is guided, and asks only how hard it should be."""

from collections.abc import Sequence
from functools import partial

from wizard_duel.campaign import first_climb_start
from wizard_duel.campaign.first_climb.script import first_climb_script
from wizard_duel.campaign.run_options import fresh_seed
from wizard_duel.content.schema.campaign_rules import DifficultySpec
from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.widgets import Button, CardButton, Control
from wizard_duel.ui.tower.routing import climb
from wizard_duel.ui.tower.start_screen import TowerStartScreen

_PANEL = Box(420, 96, 820, 530)
_BODY = _PANEL.inset(36, 0)


def new_run_screen(app: App) -> Screen:
    is_guided = first_climb_start.is_offered(app.content, app.grimoire.read().data) and not app.has_saved_run
    return FirstClimbScreen(app) if is_guided else TowerStartScreen(app)


class FirstClimbScreen(Page):
    app: App
    panels = (_PANEL,)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = tr("Your first climb")

    def controls(self) -> Sequence[Control]:
        levels = first_climb_start.difficulties(self.app.content)
        boxes = _BODY.strip(206, 294).rows(len(levels), 12)
        return [
            *(
                CardButton(box, partial(self._begin, key), partial(_paint_level, level))
                for box, (key, level) in zip(boxes, levels.items(), strict=True)
            ),
            Button(FORWARD, lambda: self.app.replace(TowerStartScreen(self.app)), tr("Skip the lessons")),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        script = first_climb_script(self.app.content.language)
        hero = self.app.content.wizards[script.hero]
        paint_figure(canvas, hero.sprite, (220, 560), 400)
        canvas.text(tr("You are {name}.", name=hero.name), (220, 596), 24, width=380, outline=True)
        canvas.centred(script.welcome, _BODY.strip(24, 110), 24)
        question = tr("Which words do you find? Choose one to begin.")
        canvas.heading(question, (_BODY.centre[0], _BODY.y + 168), 28, width=_BODY.width)

    def _begin(self, difficulty: str) -> None:
        app = self.app
        seed = fresh_seed(app.content, app.grimoire.read().data)
        app.pop()
        climb(app, first_climb_start.start_first_climb(app.content, difficulty, seed))


def _paint_level(level: DifficultySpec, canvas: Canvas, box: Box) -> None:
    canvas.heading(level.name, (box.x + 24, box.centre[1]), 32, align="left", width=150)
    canvas.paragraph(
        level.suits, Box(box.x + 190, box.y + 6, box.width - 210, box.height - 12), 22, middle=True
    )
