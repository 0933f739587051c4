"""Every player of this computer, to choose one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wizard_duel.messages import tr
from wizard_duel.player.players import Player
from wizard_duel.text.levels import LEVEL_NAMES
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.players.editor import PlayerEditor
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.player_button import PlayerButton
from wizard_duel.ui.toolkit.widgets import Button, Control

_BOARD = Box(40, 88, 1200, 548)
_LARGE_CARD, _LARGE_COLUMNS = (264, 240), 4
_SMALL_GRID = (5, 8)
_PAGER = Box(222, 652, 150, 46)
_EXTRAS = Box(384, 652, 624, 46).columns(2, 12)


class _PlayerGrid(Page):
    """A few players get large cards, and a class fits on one page of small ones."""

    app: App
    panels = (_BOARD,)

    def __init__(self, app: App, heading: str) -> None:
        super().__init__(app)
        self.heading = heading
        self._players: list[Player] = []
        self._pager = Pager([], _PAGER)

    def _cards(self, press: Callable[[Player], object], marked: Player | None = None) -> list[Control]:
        self._pager.cells = _card_boxes(len(self._players))
        cards = [
            PlayerButton(
                box,
                partial(press, each),
                each.name,
                primary=marked is not None and marked.number == each.number,
                note=LEVEL_NAMES[each.level](),
                portrait=each.portrait,
            )
            for box, each in self._pager.placed(self._players)
        ]
        return [*cards, self.back_button(), *self._pager.controls(len(self._players))]


def _card_boxes(count: int) -> list[Box]:
    if count > 2 * _LARGE_COLUMNS:
        return _BOARD.inset(24, 22).grid(*_SMALL_GRID, 4)
    rows = 1 if count <= _LARGE_COLUMNS else 2
    columns, (width, height) = max(-(-count // rows), 1), _LARGE_CARD
    area = Box.around(_BOARD.centre, (width + 16) * columns - 16, (height + 16) * rows - 16)
    return area.grid(columns, rows, 16)


class PlayerChooser(_PlayerGrid):
    def __init__(
        self,
        app: App,
        choose: Callable[[Player], object],
        current: Player | None,
        others: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        """The page closes before `choose` is called, or one of the `others`, which are buttons by label."""
        super().__init__(app, tr("Who is playing?"))
        self._choose = choose
        self._current = current
        self._others = others
        self._any_removed = False

    def on_show_view(self) -> None:
        self._players, self._any_removed = self.app.players.all(), bool(self.app.players.removed())
        self.app.notices.add(*self.app.players.take_notices())
        if self._current:
            number = self._current.number
            self._current = next((each for each in self._players if each.number == number), self.app.player)
        super().on_show_view()

    def controls(self) -> Sequence[Control]:
        app = self.app
        extras: dict[str, Callable[[], object]] = {
            label: partial(self.leave_then, action) for label, action in (self._others or {}).items()
        }
        if self._any_removed and not extras:
            extras[tr("Removed players")] = lambda: app.push(_RemovedPlayers(app))
        if self._current:
            extras[tr("Edit {name}", name=self._current.name)] = partial(self._edit, self._current)
        return [
            *self._cards(self._pick, self._current),
            *(
                Button(box, extras[label], label)
                for box, label in zip(_EXTRAS[-len(extras) :], extras, strict=False)
            ),
            Button(FORWARD, self._add, tr("New player")),
        ]

    def _edit(self, player: Player) -> None:
        self.app.push(PlayerEditor(self.app, player, lambda _: self.app.pop()))

    def _add(self) -> None:
        self.app.push(PlayerEditor(self.app, None, partial(self.leave_then, self._pick)))

    def _pick(self, player: Player) -> None:
        self.leave_then(self._choose, player)


class _RemovedPlayers(_PlayerGrid):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Choose who to bring back"))
        self._players = app.players.removed()

    def controls(self) -> Sequence[Control]:
        return self._cards(self._restore)

    def _restore(self, player: Player) -> None:
        if self.app.change_players(lambda players: players.restore(player)):
            self.app.pop()
