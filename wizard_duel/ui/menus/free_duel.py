"""A duel between any sides, in which the player's own words count."""

from functools import partial
from secrets import randbits

from wizard_duel.content.mod_changes import in_duel
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.player.mod_notices import duel_notice
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.painting.stage import arena_for
from wizard_duel.ui.duel.result import ResultScreen
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.widgets import Button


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
        with_own_words, notices = app.own_words.allowed_in(setup)
        changes = in_duel(setup)
        app.notices.add(*notices)
        if not mod_notice_shown and (notice := duel_notice(changes)):
            app.notices.add(notice)
        arena = arena_for(seed)
        record = partial(app.grimoire.record_duel, mod_changes=changes)
        referee = Referee.start(
            with_own_words, seed, first, at_end=[record, replay_keeper(app.profile, arena)]
        )
        super().__init__(app, referee, arena, self._show_result)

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
        self._refused = word

    def _show_result(self) -> None:
        app = self.app
        setup, other = self._setup, _OTHER_SIDE[self._first]
        buttons = {
            tr("Rematch"): lambda: app.replace(FreeDuel(app, setup, first=other, mod_notice_shown=True)),
            tr("Leave"): app.pop,
        }
        app.replace(ResultScreen(app, self.seat.summary(), self.arena, self.referee.news, buttons))

    def _add_word(self) -> None:
        word, self._refused = self._refused, ""
        try:
            notices = self.app.own_words.in_language(self._setup.language).add(word, self._setup.words.ban)
        except WizardDuelError as refusal:
            self.app.notices.add(str(refusal))
        else:
            self.app.notices.add(*notices, tr("{word} will count from your next free duel on.", word=word))


_OTHER_SIDE: dict[Side, Side] = {"a": "b", "b": "a"}
