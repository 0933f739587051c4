"""Choosing the sides of a free duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from wizard_duel.content.mod_changes import changes_in_duel
from wizard_duel.engine.even_odds import is_evened_by_default
from wizard_duel.engine.levels import LEVELS, PlayerLevel
from wizard_duel.engine.specs import HUMAN, MAX_SIDE_SIZE, Setup
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.mod_notices import added_words_notice, duel_notice
from wizard_duel.player.players import Player
from wizard_duel.referee.keyboard_duel import seated
from wizard_duel.seat.odds import odds_in_brief, odds_lines
from wizard_duel.text.levels import LEVEL_NAMES
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.free_duel import FreeDuel
from wizard_duel.ui.menus.players.chooser import PlayerChooser
from wizard_duel.ui.menus.roster import RosterGrid, paint_sheet
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.pictures import Backdrop
from wizard_duel.ui.toolkit.player_button import PlayerButton
from wizard_duel.ui.toolkit.portraits import paint_figure
from wizard_duel.ui.toolkit.setting_controls import Switch
from wizard_duel.ui.toolkit.tile_art import TileArt
from wizard_duel.ui.toolkit.widgets import BOARD, CHOSEN, WELL, Button, Control, Stepper

_SIDES = {"a": Box(16, 84, 420, 370), "b": Box(844, 84, 420, 370)}
_SHEET = Box(446, 84, 388, 322)
_EVEN = Box(450, 414, 380, 50)
_EVEN_SWITCH = Box(_EVEN.right - 138, _EVEN.y + 4, 130, 42)
_FEET = 318
_FIGURE_SIZES = {1: 236, 2: 210, 3: 176}
"""By the number of wizards on the side."""
_NOTICE = Box(384, 646, 624, 62)
_AI_NAMES = {str(level): name for level, name in LEVEL_NAMES.items()} | {"oracle": Message("Oracle")}
"""A mod's own AI goes by its id."""
_NARROW = 160
_FIRST_OPPONENT = "apprentice"
# By seat. The first does well with short words, so a newcomer starts with a fair fight.
_FIRST_PICKS = ("cinder", "vesper", "pip", "morwen", "aldric", "isolde")


@dataclass(eq=False)
class _SeatChoice:
    wizard: str
    player: Player | None
    """None for the computer."""
    ai: str = _FIRST_OPPONENT


class _DuelPlan(NamedTuple):
    setup: Setup
    can_even: bool
    is_even: bool
    notice: str


class DuelSetup(Page):
    app: App
    scene = "library"

    def __init__(self, app: App, friend: Player | None = None) -> None:
        super().__init__(app)
        self.heading = tr("One keyboard") if friend else tr("Free duel")
        self._content = app.content
        self._art = TileArt(self._content)
        self._grid = RosterGrid.on_the_desk(self._content.wizards, app.live_content.library.mods)
        faces = [each.portrait for each in (app.player, friend) if friend and each]
        own = [face for face in faces if face in self._content.wizards]
        wizards = iter([*own, *(each for each in _FIRST_PICKS if each not in own)])
        pairs = [
            (_SeatChoice(next(wizards), app.player), _SeatChoice(next(wizards), friend))
            for _ in range(MAX_SIDE_SIZE)
        ]
        self._seats = {"a": [pair[0] for pair in pairs], "b": [pair[1] for pair in pairs]}
        self._sizes = {"a": 1, "b": 1}
        self._chosen = self._seats["a"][0]
        self._words_notice = added_words_notice(self._content.words)
        self._wants_even: bool | None = None
        """None until the switch is pressed."""
        self._plan: tuple[str, _DuelPlan] | None = None
        """With the choices that it is for, since making it takes too long for every frame."""

    def on_show_view(self) -> None:
        """A player may have been changed or removed meanwhile, or be suggested another level."""
        self._reread_players()
        super().on_show_view()

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.scene, 0.1, desk=True, panels=((_SHEET, BOARD),))

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        for side, panel in _SIDES.items():
            size, sizes = self._sizes[side], range(1, MAX_SIDE_SIZE + 1)
            box = Box.around((panel.centre[0], 40), 190, 40)
            label = tr_plural("{count} wizard", "{count} wizards", size)
            controls.append(Stepper.over(box, sizes, size, partial(self._resize, side), label))
            for column, seat in self._columns(side):
                controls += self._seat_controls(column, seat)
        if (plan := self._planned()).can_even:
            controls.append(
                Switch(_EVEN_SWITCH, partial(setattr, self, "_wants_even", not plan.is_even), plan.is_even)
            )
        controls += self._grid.controls(self._chosen.wizard, self._assign)
        return [*controls, self.back_button(), Button(FORWARD, self._begin, tr("Duel!"), primary=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for side in _SIDES:
            for column, seat in self._columns(side):
                self._paint_seat(canvas, column, seat, side)
        plan = self._planned()
        if plan.can_even:
            canvas.panel(_EVEN, WELL._replace(opacity=0.9, border=theme.BRONZE))
            at = _EVEN.x + 16, _EVEN.centre[1]
            canvas.text(tr("Even the odds"), at, 23, face="display", align="left", width=216)
        odds = odds_lines(plan.setup)
        brief = odds_in_brief(plan.setup)
        if len(odds) > 1:
            brief = tr("{brief} Point here to see what each one gets.", brief=brief)
        text = brief or plan.notice or tr("Choose a wizard above, then a face to replace them.")
        colour = theme.GREEN if odds else theme.ORANGE if plan.notice else theme.MUTED
        if odds:
            canvas.tip(_NOTICE, tr("Even the odds"), "\n".join(odds))
        canvas.centred(text, _NOTICE, 17, colour)
        paint_sheet(canvas, self._content.wizards[self._chosen.wizard], self._art, _SHEET.inset(26, 22))

    def _seat_controls(self, column: Box, seat: _SeatChoice) -> list[Control]:
        who, level = column.strip(282, 44), column.strip(330, 40)
        choose = partial(self._choose_player, seat)
        controls = [Control(column.strip(30, 246), partial(self._select, seat))]
        if player := seat.player:
            label, change = LEVEL_NAMES[player.level](), partial(self._set_level, player)
            return [
                *controls,
                PlayerButton(who, choose, player.name, portrait=player.portrait),
                Stepper.over(level, LEVELS, player.level, change, label, wraps=False),
            ]
        name = _AI_NAMES[seat.ai]() if seat.ai in _AI_NAMES else seat.ai
        label = tr("AI: {name}", name=name) if column.width > _NARROW else name
        return [
            *controls,
            PlayerButton(who, choose, tr("Computer"), portrait=""),
            Stepper.over(level, list(self._content.ai), seat.ai, partial(setattr, seat, "ai"), label),
        ]

    def _choose_player(self, seat: _SeatChoice) -> None:
        take_seat = partial(setattr, seat, "player")
        self.app.push(
            PlayerChooser(self.app, take_seat, seat.player, {tr("Computer"): partial(take_seat, None)})
        )

    def _set_level(self, player: Player, level: PlayerLevel) -> None:
        self.app.change_players(lambda players: players.change(player, level=level))
        self._reread_players()

    def _reread_players(self) -> None:
        present = {each.number: each for each in self.app.players.all()}
        for seat in (*self._seats["a"], *self._seats["b"]):
            seat.player = seat.player and present.get(seat.player.number, self.app.player)
        self._plan = None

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
        self._grid.reveal(seat.wizard)

    def _assign(self, wizard: str) -> None:
        self._chosen.wizard = wizard

    def _resize(self, side: str, size: int) -> None:
        self._sizes[side] = size
        self._select(self._seats[side][size - 1])

    def _begin(self) -> None:
        setup = self._planned().setup
        self.app.push(FreeDuel(self.app, setup, mod_notice_shown=not odds_lines(setup)))

    def _planned(self) -> _DuelPlan:
        choices = repr((self._seats, self._sizes, self._wants_even))
        if self._plan is None or self._plan[0] != choices:
            self._plan = choices, self._make_plan()
        return self._plan[1]

    def _make_plan(self) -> _DuelPlan:
        content, setup = self._content, self._setup()
        can_even, wanted = content.can_even(setup), self._wants_even
        is_even = can_even and (is_evened_by_default(setup, content.even_odds) if wanted is None else wanted)
        setup = content.evened(setup) if is_even else setup
        return _DuelPlan(setup, can_even, is_even, duel_notice(changes_in_duel(setup)) or self._words_notice)

    def _setup(self) -> Setup:
        sides = {side: seats[: self._sizes[side]] for side, seats in self._seats.items()}
        a, b = (
            [self._content.entrant(seat.wizard, HUMAN if seat.player else seat.ai) for seat in seats]
            for seats in sides.values()
        )
        players = {
            f"{side}{number}": seat.player
            for side, seats in sides.items()
            for number, seat in enumerate(seats, start=1)
            if seat.player
        }
        return seated(self._content.setup(a, b), players)
