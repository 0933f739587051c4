"""Choosing the sides of a free duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wizard_duel.content.mod_changes import in_duel
from wizard_duel.engine.specs import HUMAN, MAX_SIDE_SIZE, Setup
from wizard_duel.messages import tr, tr_plural
from wizard_duel.player.mod_notices import added_words_notice, duel_notice
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.menus.roster import RosterGrid, paint_sheet
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import BOARD, CHOSEN, WELL, Button, Control, Stepper

_SIDES = {"a": Box(16, 84, 420, 370), "b": Box(844, 84, 420, 370)}
_SHEET = Box(446, 84, 388, 322)
_FEET = 346
_FIGURE_SIZES = {1: 250, 2: 220, 3: 176}
"""By the number of wizards on the side."""
_ROSTER = Box(24, 494, 1232, 144)
_PAGER = Box(222, 652, 150, 46)
_NOTICE = Box(384, 646, 624, 62)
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

    def __init__(self, app: App, two_people: bool = False) -> None:
        super().__init__(app)
        self.heading = tr("One keyboard") if two_people else tr("Free duel")
        self._content = app.content
        # The player's own wizards come first, where they need no paging.
        modded = [key for mod in app.live_content.library.mods for key in mod.wizards]
        self._wizards = {key: self._content.wizards[key] for key in (*modded, *self._content.wizards)}
        self._art = TileArt(self._content.letter_types, names=self._content)
        self._grid = RosterGrid(_ROSTER, 12, 1, _PAGER)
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

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.scene, 0.1, desk=True, panels=((_SHEET, BOARD),))

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        players = [HUMAN, *self._content.ai]
        for side, panel in _SIDES.items():
            size = self._sizes[side]
            box = Box.around((panel.centre[0], 40), 190, 40)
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
            for column, seat in self._columns(side):
                controls.append(Control(column.strip(30, 270), partial(self._select, seat)))
                computer = tr("AI: {name}", name=seat.player) if size < MAX_SIDE_SIZE else seat.player
                label = tr("Person") if seat.player == HUMAN else computer
                choose = partial(setattr, seat, "player")
                controls.append(Stepper.over(column.strip(310, 40), players, seat.player, choose, label))
        controls += self._grid.controls(self._wizards, self._chosen.wizard, self._assign)
        return [*controls, self.back_button(), Button(FORWARD, self._begin, tr("Duel!"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for side in _SIDES:
            for column, seat in self._columns(side):
                self._paint_seat(canvas, column, seat, side)
        notice = self._notice()
        text, colour = (
            notice or tr("Choose a wizard above, then a face to replace them."),
            theme.ORANGE if notice else theme.MUTED,
        )
        canvas.paragraph(text, _NOTICE, 17, colour, align="centre", middle=True)
        paint_sheet(canvas, self._content.wizards[self._chosen.wizard], self._art, _SHEET.inset(26, 22))

    def _columns(self, side: str) -> list[tuple[Box, _SeatChoice]]:
        size, area = self._sizes[side], _SIDES[side]
        columns = Box.around(area.centre, min(area.width, 250 * size), area.height).columns(size, 6)
        return list(zip(columns, self._seats[side], strict=False))

    def _paint_seat(self, canvas: Canvas, column: Box, seat: _SeatChoice, side: str) -> None:
        wizard, chosen = self._content.wizards[seat.wizard], seat is self._chosen
        x, size = column.centre[0], _FIGURE_SIZES[self._sizes[side]]
        if chosen:
            glow = canvas.picture(pictures.asset, "particles/glow.png", 128, 128)
            canvas.put(glow, (x, _FEET - size * 0.4), (size / 90, size / 80), colour=theme.GOLD, alpha=0.7)
        paint_figure(canvas, wizard.sprite, (x, _FEET), size, "cast" if chosen else "idle", side == "b")
        plate = column.strip(_FEET - column.y, 44)
        canvas.panel(plate, CHOSEN if chosen else WELL._replace(opacity=0.9, border=theme.BRONZE))
        # The sheet has the whole of a name that is too long for a narrow plate.
        name = wizard.name if len(wizard.name) <= plate.width / 6 else wizard.name.split()[0]
        canvas.caption(name, plate.inset(5, 2), 20)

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
