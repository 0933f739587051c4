"""The base of the views that show a duel, live or replayed."""

from collections.abc import Sequence

from wizard_duel.engine.specs import Setup
from wizard_duel.player.settings import Speed
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.battle_log import BattleLog
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.painting import stage
from wizard_duel.ui.duel.painting.stage import Cues
from wizard_duel.ui.duel.playback.playback import Playback
from wizard_duel.ui.duel.playback.show import Show
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.theme import Colour

SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 4.0}


class DuelScene(Screen):
    app: App
    music = "music_duel"

    def __init__(self, app: App, setup: Setup, people: Sequence[str], arena: str, caption: str = "") -> None:
        super().__init__(app)
        self.arena = arena
        self.caption = caption
        self.board = Board(setup, people)
        self.show = Show(self.board, app.audio)
        self.playback = Playback(self.board, self.show)
        self.cues = Cues()
        self._backdrop = stage.backdrop(self.board, arena)

    @property
    def backdrop(self) -> Backdrop:
        return self._backdrop

    def play_back(self, seconds: float, speed: Speed) -> None:
        self.show.particles.still = self.app.settings.reduced_motion
        self.board.swaying = not self.app.settings.reduced_motion
        if speed == "instant" and self.playback.busy:
            self.playback.skip()
        self.playback.advance(seconds * SPEEDS[speed])

    def paint(self, canvas: Canvas) -> None:
        stage.paint_stage(canvas, self.board, self.show, self.cues, self.caption)
        if figure := self.board.figures.get(self.board.desk_seat or self.board.actor):
            traits = figure.entrant.wizard.traits
            text = describe_traits(traits)
            names = list(dict.fromkeys(trait.name for trait in traits))
            brief = text if len(text) < 140 else ", ".join(names)
            canvas.paragraph(
                brief or "Point at a tile or a wizard to read what it does.",
                layout.TRAIT_PANEL.inset(8, 4),
                14,
                theme.MUTED,
                middle=True,
            )
            canvas.tip(layout.TRAIT_PANEL, figure.name, text or "No trait.")

    def paint_over(self, canvas: Canvas) -> None:
        stage.paint_tiles(canvas, self.board, self.show, self.cues)

    def open_log(self) -> None:
        self.app.push(BattleLog(self.app, self.board))

    def paint_status(self, canvas: Canvas, text: str, colour: Colour = theme.IVORY) -> None:
        canvas.text(text, layout.STATUS.centre, 17, colour, width=layout.STATUS.width)

    def paint_commentary(self, canvas: Canvas) -> None:
        """What the desk's side panels show when nobody at the keyboard is playing."""
        for side, box in zip("ab", (layout.CAST_PANEL, layout.CHANT_PANEL), strict=True):
            canvas.heading(f"Side {side.upper()}", (box.centre[0], box.y + 20), 19)
            for row, word in enumerate(self.board.words[side][-5:]):
                canvas.text(word, (box.centre[0], box.y + 46 + 22 * row), 17)
        latest = "\n".join(self.board.log[-2:])
        canvas.paragraph(latest, layout.DESK_BANK.inset(12, 4), 17, align="centre", middle=True)
        note = "The log has the whole story, and what every trait and tile does."
        canvas.paragraph(note, layout.NOTE_PANEL.inset(8, 4), 14, theme.MUTED, middle=True)
