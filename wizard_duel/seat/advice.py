"""Praise for a person's last move and, seldom, a better one."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial

from wizard_duel.ai.advice import WordPlay
from wizard_duel.ai.review import as_played, better_play
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.levels import DEFAULT_LEVEL
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import HUMAN, Setup
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.messages import Message, tr
from wizard_duel.player.achievement_facts import Spell
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.players import Player, Players, player_of
from wizard_duel.player.profile import Profile
from wizard_duel.player.settings import settings_store
from wizard_duel.seat.view import AdviceView

_EXECUTOR = ThreadPoolExecutor(1, "adviser")
# After a better move has been offered, the person makes this many moves before another is.
_QUIET_MOVES = 6
# Among a newcomer's first words, nearly every one would be a record.
_WORDS_BEFORE_RECORDS = 10

_STRONGEST = Message("{word} is your most powerful word yet!")
_LONGEST = Message("{word} is your longest word yet!")
_SHATTER = Message("Well spelled! {word} shattered their spell.")
_KNOCKOUT = Message("Well spelled! {word} was a knockout.")
_WHOLE_BANK = Message("Well spelled! {word} used all your tiles.")
_GUARD = Message("Well spelled! {word} broke a guard.")
_NEW_WORD = Message("{word} is a new word for you.")
_OFFER_KNOCKOUT = Message("You also had {word}, which would have been a knockout.")
_OFFER_CAST = Message("You also had {word}, which would have dealt {damage:,} damage.")
_OFFER_CHANT = Message("You could also have chanted {word}, for at least {damage:,} damage.")
_OFFER_KNOCKOUT_AT = Message("You also had {word}, which would have knocked out {target}.")
_OFFER_CAST_AT = Message("You also had {word}, which would have dealt {damage:,} damage to {target}.")
_OFFER_CHANT_AT = Message("You could also have chanted {word} at {target}, for at least {damage:,} damage.")


@dataclass(frozen=True)
class _Remark:
    """It is put into words only when it is read, so that it is in its reader's language."""

    message: Message
    word: str
    is_praise: bool = True
    facts: Mapping[str, object] = field(default_factory=dict)


class Adviser:
    """It works on a thread: against a team, advice can take half a second, which would stall the window."""

    def __init__(self) -> None:
        self.profile: Profile | None = None
        """That of the player at this computer, which gives their settings, level and grimoire."""
        self._work: partial[_Remark | None] | None = None
        self._remark: Future[_Remark | None] | None = None
        self._addressee = ""
        self._quiet_until: dict[str, int] = {}

    def note(self, before: Duel, move: Move, earlier: Sequence[Event] = ()) -> None:
        """`before` is a copy of the duel, which nothing else may use; `earlier` is its events."""
        self._work, self._remark = partial(self._remark_on, before, move, earlier), None
        setup = before.setup
        people = {_person(setup, seat) for seat, each in setup.seats.items() if each.player == HUMAN}
        self._addressee = setup.seats[before.actor.seat].name if len(people) > 1 else ""

    def advice(self, seconds: float | None) -> AdviceView | None:
        """Starts the work if need be, and waits that long for it. With None it waits until it is done."""
        if self._work:
            self._remark, self._work = _EXECUTOR.submit(self._work), None
        if not (self._remark and wait([self._remark], seconds).done and (remark := self._remark.result())):
            return None
        text = remark.message(word=remark.word, **remark.facts)
        if self._addressee:
            text = tr("For {name}: {advice}", name=self._addressee, advice=text)
        return AdviceView(text, "best" if remark.is_praise else "missed", remark.word)

    def _remark_on(self, duel: Duel, move: Move, earlier: Sequence[Event]) -> _Remark | None:
        if move.action == "use" or (self.profile and not settings_store(self.profile).read().data.advice):
            return None
        setup, player, played = duel.setup, self._player(duel), as_played(duel, move)
        mover = _person(setup, duel.actor.seat)
        seats = [seat for seat in setup.seats if _person(setup, seat) == mover]
        known = _known_words(player, setup.language.code, seats, earlier) if player else None
        if played and (praise := _praise(played, known or {})):
            return _Remark(praise, played.outcome.word)
        moves = sum(duel.wizards[seat].turns for seat in seats)
        if moves >= self._quiet_until.get(mover, 0):
            who = setup.seats[duel.actor.seat].person or player
            level = bundled_content().ai[who.level if who else DEFAULT_LEVEL]
            if better := better_play(duel, move, level):
                self._quiet_until[mover] = moves + 1 + _QUIET_MOVES
                return _offer(duel, better)
        word = played.outcome.word if played else ""
        # The grimoire keeps no word that only a mod accepts, so such a word would be new every time.
        if known is not None and word not in known and bundled_lexicon(language=setup.language).accepts(word):
            return _Remark(_NEW_WORD, word)
        return None

    def _player(self, duel: Duel) -> Player | None:
        """The player at this computer who moved, if that can be told."""
        if self.profile is None:
            return None
        setup = duel.setup
        if (person := setup.seats[duel.actor.seat].person) and person.name:
            return Players(self.profile.shared).find(person.name)
        sides = {seat[0] for seat, each in setup.seats.items() if each.player == HUMAN}
        return player_of(self.profile) if len(sides) == 1 else None


def _person(setup: Setup, seat: str) -> str:
    """The same for all the seats that one person plays. Seats with no named person count by their side."""
    entrant = setup.seats[seat]
    return (entrant.person and entrant.person.name) or seat[0] if entrant.player == HUMAN else ""


def _known_words(
    player: Player, language: str, seats: Sequence[str], earlier: Sequence[Event]
) -> dict[str, int]:
    """Each word that they have played, in this duel or before it, with the most power that it has had."""
    known = dict(Grimoire(player.profile).read().data.words_in(language))
    for event in earlier:
        if isinstance(event, Spell) and event.seat in seats:
            known[event.word] = max(event.power, known.get(event.word, 0))
    return known


def _praise(played: WordPlay, known: Mapping[str, int]) -> Message | None:
    outcome, is_cast = played.outcome, played.action == "cast"
    has_records = len(known) >= _WORDS_BEFORE_RECORDS
    feats = (
        (has_records and outcome.power > max(known.values()), _STRONGEST),
        (has_records and len(outcome.word) > max(map(len, known)), _LONGEST),
        (is_cast and outcome.impact.kills, _KNOCKOUT),
        (outcome.shatters, _SHATTER),
        (is_cast and outcome.guard_hit and not outcome.guard_hit.strength, _GUARD),
        (outcome.whole_bank, _WHOLE_BANK),
    )
    return next((message for is_done, message in feats if is_done), None)


def _offer(duel: Duel, better: WordPlay) -> _Remark:
    outcome, has_choice = better.outcome, len(duel.enemies) > 1
    if better.action == "chant":
        message = _OFFER_CHANT_AT if has_choice else _OFFER_CHANT
    elif outcome.impact.kills:
        message = _OFFER_KNOCKOUT_AT if has_choice else _OFFER_KNOCKOUT
    else:
        message = _OFFER_CAST_AT if has_choice else _OFFER_CAST
    facts = {"damage": better.least_damage, "target": duel.wizards[outcome.target].spec.name}
    return _Remark(message, outcome.word, is_praise=False, facts=facts)
