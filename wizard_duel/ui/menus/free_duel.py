"""A duel between any sides, in which the player's own words count."""

from secrets import randbits

from wizard_duel.engine.specs import Setup, Side
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.player.announcements import News
from wizard_duel.player.mod_notices import duel_notice
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.players import Player
from wizard_duel.practice.list_store import ListStore
from wizard_duel.referee.keyboard_duel import KeyboardDuel
from wizard_duel.seat.odds import odds_in_brief
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.painting.stage import arena_for
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import CHOSEN, Button

_OTHER_SIDE: dict[Side, Side] = {"a": "b", "b": "a"}
_HANDOVER = {"a": Box(410, 422, 310, 54), "b": Box(550, 422, 310, 54)}
"""On the edge of the desk, towards the mover's side."""


class FreeDuel(DuelScreen):
    def __init__(
        self,
        app: App,
        setup: Setup,
        seed: int | None = None,
        first: Side = "a",
        *,
        mod_notice_shown: bool = False,
    ) -> None:
        self._setup = setup
        self._first = first
        self._refused = ""
        """The word that was last refused."""
        seed = randbits(32) if seed is None else seed
        self._people, arena = KeyboardDuel(app.grimoire, app.content, setup), arena_for(seed)
        referee, notices = self._people.start(seed, first, arena)
        app.notices.add(*notices)
        if not mod_notice_shown and (notice := duel_notice(self._people.mod_changes)):
            app.notices.add(notice)
        odds = tr("Even the odds: {given}", given=given) if (given := odds_in_brief(setup)) else ""
        super().__init__(app, referee, arena, self._show_result, tip=odds)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.turn and self._people.is_shared:
            seat = self.turn.view.seat
            box = _HANDOVER[seat[0]]
            if self.seat.table.sides[seat[0]].relics:
                box = box._replace(y=layout.RELICS.y - box.height - 6)
            _paint_handover(canvas, self._people.players[seat], box)

    def offer(self, turn: TurnInput) -> Button | None:
        if turn.view.is_unknown_word and turn.view.line.word == self._refused:
            return Button(
                layout.OFFER,
                self._add_word,
                tr("Add {word} to my words", word=self._refused),
                command=Command.ADD_WORD,
            )
        return super().offer(turn)

    def refused(self, word: str) -> None:
        may_be_a_slip = ListStore(self.app.profile.shared).may_be_a_slip(word, self._setup)
        self._refused = "" if may_be_a_slip else word

    def _show_result(self) -> None:
        app = self.app
        setup, other = self._setup, _OTHER_SIDE[self._first]
        buttons = {
            tr("Rematch"): lambda: app.replace(FreeDuel(app, setup, first=other, mod_notice_shown=True)),
            tr("Leave"): app.pop,
        }
        score = self._people.score()
        news: list[News | str] = [score, *self.referee.news] if score else [*self.referee.news]
        app.replace(ResultScreen(app, self.seat.summary(), self.arena, news, buttons))

    def _add_word(self) -> None:
        word, self._refused = self._refused, ""
        mover = self._people.players[self.seat.table.actor]
        try:
            notices = OwnWords(mover.profile, self._setup.language).add(word, self._setup.words.ban)
        except WizardDuelError as refusal:
            self.app.notices.add(refusal)
        else:
            self.app.notices.add(*notices, tr("{word} will count from your next free duel on.", word=word))


def _paint_handover(canvas: Canvas, player: Player, box: Box) -> None:
    canvas.panel(box, CHOSEN)
    inside = box.inset(6)
    paint_portrait(canvas, player.portrait, inside._replace(width=inside.height))
    room = inside._replace(x=inside.x + inside.height + 4, width=inside.width - inside.height - 4)
    canvas.caption(tr("{name}'s turn", name=player.name), room, 28, theme.GOLD)
