"""A seat's highlights, matched to the tiles on the screen."""

from collections.abc import Iterable

from wizard_duel.seat.view import HighlightView
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.toolkit import theme

_NOTHING = HighlightView((), (), (), None, {}, ())


class Highlights:
    def __init__(
        self,
        target: str = "",
        view: HighlightView = _NOTHING,
        pieces: Iterable[ShownTile] = (),
        loses_dare: bool = False,
    ) -> None:
        colours = dict.fromkeys(view.answers, theme.ORANGE) | dict.fromkeys(view.counters, theme.CYAN)
        colours |= dict.fromkeys(view.sparked, theme.SPARK)
        self.target, self.view, self.loses_dare = target, view, loses_dare
        self.marks = dict(view.marks)
        self.glows = {piece: colours[piece.tile.id] for piece in pieces if piece.tile.id in colours}
        self.sparked = [piece for piece in self.glows if piece.tile.id in view.sparked]
        self.losses = view.losses
        self.weakened = view.weakened
        self.guard, self.guards_if_chanted = view.guard, view.guards_if_chanted
        self.firing = {rule.key: rule.note for rule in view.firing}
        self.only_if_chanted = {rule.key for rule in view.firing if rule.only_if_chanted}
