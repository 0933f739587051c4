"""Choosing the sides of a free duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.content.mod_changes import in_duel
from wizard_duel.engine.specs import HUMAN, MAX_SIDE_SIZE, Setup
from wizard_duel.messages import tr, tr_context, tr_plural
from wizard_duel.player.mod_notices import added_words_notice, duel_notice
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.menus.roster import RosterGrid, paint_sheet
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_figure, paint_portrait
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import PANEL, Button, CardButton, Control, Stepper

_SIDES = {"a": Box(40, 80, 570, 246), "b": Box(670, 80, 570, 246)}
_ROSTER = Box(40, 338, 630, 302)
_SHEET = Box(682, 338, 558, 302)
_NOTICE = Box(290, 648, 700, 56)
_FIRST_OPPONENT = "apprentice"
# By seat. The first does well with short words, so a newcomer starts with a fair fight.
_FIRST_PICKS = ("cinder", "vesper", "pip", "morwen", "aldric", "isolde")


@dataclass(eq=False)
class _SeatChoice:
    wizard: str
    player: str


class DuelSetup(Page):
    app: App
    scene = "library"
    panels = (*_SIDES.values(), _ROSTER, _SHEET)

    def __init__(self, app: App, two_people: bool = False) -> None:
        super().__init__(app)
        self.heading = tr("Free duel")
        self._content = app.content
        # The player's own wizards come first, where they need no paging.
        modded = [key for mod in app.live_content.library.mods for key in mod.wizards]
        self._wizards = {key: self._content.wizards[key] for key in (*modded, *self._content.wizards)}
        self._art = TileArt(self._content.letter_types, names=self._content)
        self._grid = RosterGrid(_ROSTER.inset(12), 6, 2)
        wizards = iter(_FIRST_PICKS)
        opponent = HUMAN if two_people else _FIRST_OPPONENT
        pairs = [
            (_SeatChoice(next(wizards), HUMAN), _SeatChoice(next(wizards), opponent))
            for _ in range(MAX_SIDE_SIZE)
        ]
        self._seats = {"a": [pair[0] for pair in pairs], "b": [pair[1] for pair in pairs]}
        self._sizes = {"a": 1, "b": 1}
        self._chosen = self._seats["a"][0]
        self._words_notice = added_words_notice(self._content.words)
        self._notices: dict[str, str] = {}
        """By the seats chosen, since comparing content takes too long for every frame."""

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        players = [HUMAN, *self._content.ai]
        for side, panel in _SIDES.items():
            size = self._sizes[side]
            box = Box(panel.right - 192, panel.y + 10, 180, 36)
            sizes = range(1, MAX_SIDE_SIZE + 1)
            controls.append(
                Stepper.over(
                    box,
                    sizes,
                    size,
                    partial(self._resize, side),
                    tr_plural("{count} wizard", "{count} wizards", size),
                )
            )
            cells = Box.around((panel.centre[0], panel.y + 146), 184 * size - 8, 180).columns(size, 8)
            for cell, seat in zip(cells, self._seats[side], strict=False):
                paint = partial(self._paint_seat, seat, side == "b")
                controls.append(
                    CardButton(cell.strip(0, 138), partial(self._select, seat), paint, seat is self._chosen)
                )
                label = tr("Person") if seat.player == HUMAN else tr("AI: {name}", name=seat.player)
                choose = partial(setattr, seat, "player")
                controls.append(Stepper.over(cell.strip(144, 36), players, seat.player, choose, label))
        controls += self._grid.controls(self._wizards, self._chosen.wizard, self._assign)
        return [*controls, self.back_button(), Button(FORWARD, self._begin, tr("Duel!"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for side, panel in _SIDES.items():
            canvas.heading(
                tr("Side {letter}", letter=side.upper()), (panel.x + 16, panel.y + 28), align="left"
            )
        canvas.text(tr_context("versus", "v"), (640, 200), 44, theme.GOLD, face="display", outline=True)
        if notice := self._notice():
            canvas.panel(_NOTICE, PANEL)
            canvas.paragraph(notice, _NOTICE.inset(10, 4), 16, theme.ORANGE, align="centre", middle=True)
        else:
            canvas.text(
                tr("Choose a seat, then the wizard to sit in it."), (640, 675), 17, theme.IVORY, outline=True
            )
        wizard = self._content.wizards[self._chosen.wizard]
        paint_figure(canvas, wizard.sprite, (_SHEET.x + 112, _SHEET.bottom - 40), 216)
        paint_sheet(canvas, wizard, self._art, Box(_SHEET.x + 226, _SHEET.y + 14, 318, _SHEET.height - 28))

    def _paint_seat(self, seat: _SeatChoice, mirrored: bool, canvas: Canvas, box: Box) -> None:
        wizard = self._content.wizards[seat.wizard]
        paint_portrait(canvas, wizard.sprite, Box(box.centre[0] - 50, box.y + 8, 100, 100), mirrored)
        canvas.caption(wizard.name, box.inset(6, 0).strip(107, 29), 17)

    def _select(self, seat: _SeatChoice) -> None:
        self._chosen = seat
        self._grid.pager.reveal(list(self._wizards).index(seat.wizard))

    def _assign(self, wizard: str) -> None:
        self._chosen.wizard = wizard

    def _resize(self, side: str, size: int) -> None:
        self._sizes[side] = size
        self._select(self._seats[side][size - 1])

    def _notice(self) -> str:
        choice = repr((self._seats, self._sizes))
        if choice not in self._notices:
            self._notices[choice] = duel_notice(in_duel(self._setup())) or self._words_notice
        return self._notices[choice]

    def _begin(self) -> None:
        self.app.push(FreeDuel(self.app, self._setup(), mod_notice_shown=True))

    def _setup(self) -> Setup:
        a, b = (
            [self._content.entrant(seat.wizard, seat.player) for seat in seats[: self._sizes[side]]]
            for side, seats in self._seats.items()
        )
        return self._content.setup(a, b)
