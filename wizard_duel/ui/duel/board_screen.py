"""The base of the views that show a duel, live or replayed."""

from wizard_duel.messages import tr
from wizard_duel.player.settings import Speed
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.battle_log import BattleLog
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.layout import KEPT_CLEAR
from wizard_duel.ui.duel.painting import stage
from wizard_duel.ui.duel.playback.playback import Playback
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.audio import first_tune
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.theme import Colour

SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 4.0}


class BoardScreen(Screen):
    app: App

    def __init__(self, app: App, board: Board, arena: str, caption: str = "") -> None:
        super().__init__(app)
        self.arena = arena
        self.caption = caption
        self.board = board
        self.effects = VisualEffects(board, app.audio)
        self.playback = Playback(board, self.effects)
        self.kept_clear = KEPT_CLEAR
        self.music = music_for(board)

    @property
    def backdrop(self) -> Backdrop:
        return stage.backdrop(self.board, self.arena)

    @property
    def highlights(self) -> Highlights:
        return Highlights()

    def play_back(self, seconds: float, speed: Speed) -> None:
        self.effects.particles.still = self.app.settings.reduced_motion
        self.board.animated = not self.app.settings.reduced_motion
        if speed == "instant" and self.playback.busy:
            self.playback.skip()
        self.playback.advance(seconds * (SPEEDS[speed] if self.playback.busy else 1))

    def paint(self, canvas: Canvas) -> None:
        stage.paint_stage(canvas, self.board, self.effects, self.highlights, self.caption)

    def paint_over(self, canvas: Canvas) -> None:
        stage.paint_tiles(canvas, self.board, self.effects, self.highlights)

    def open_log(self) -> None:
        self.app.push(BattleLog(self.app, self.board))

    def paint_status(self, canvas: Canvas, text: str, colour: Colour = theme.IVORY) -> None:
        canvas.text(text, layout.STATUS.centre, 17, colour, width=layout.STATUS.width)

    def paint_commentary(self, canvas: Canvas) -> None:
        """What the desk shows when nobody at the keyboard is playing."""
        log = self.board.log
        for side, panel in zip("ab", (layout.CAST_PANEL, layout.CHANT_PANEL), strict=True):
            box = panel.inset(12, 0)
            canvas.heading(tr("Side {side}", side=side.upper()), (box.x, box.y + 18), 19, align="left")
            canvas.paragraph(" · ".join(reversed(log.words[side][-6:])), box.strip(32, 44), 16)
        latest = "\n".join(log.lines[-2:])
        canvas.centred(latest, layout.DESK_BANK.inset(12, 4), 17)


def music_for(board: Board, of_the_place: str | None = None) -> str:
    """A boss's own, or else the place's, if the game has it."""
    return first_tune([*(figure.spec.music for figure in board.figures.values()), of_the_place])
