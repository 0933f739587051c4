"""A free duel at one keyboard, and what each of its players keeps of it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from wizard_duel.content.mod_changes import changes_in_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN, Setup, Side
from wizard_duel.messages import tr
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.players import Player, Players
from wizard_duel.player.records import DuelsRecord
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Recorder, Referee


def seated(setup: Setup, players: Mapping[str, Player]) -> Setup:
    """With each player's level and choice of words in their seat, and their name unless they play alone."""
    named = len({each.number for each in players.values()}) > 1
    seats = {
        seat: replace(each, person=players[seat].person(named=named)) if seat in players else each
        for seat, each in setup.seats.items()
    }
    return setup.with_seats(seats)


class KeyboardDuel:
    """A seat belongs to the player whom it names, or else to the owner of `grimoire`."""

    def __init__(self, grimoire: Grimoire, content: Content, setup: Setup) -> None:
        self.setup = setup
        self.mod_changes = changes_in_duel(setup)
        everyone = Players(grimoire.profile.shared)
        owner = everyone.of(grimoire.profile)
        self.players = {
            seat: (each.person and each.person.name and everyone.find(each.person.name)) or owner
            for seat, each in setup.seats.items()
            if each.player == HUMAN
        }
        self._grimoires = {
            each: grimoire if each == owner else Grimoire(each.profile, content=lambda: content)
            for each in self.players.values() or [owner]
        }

    @property
    def is_shared(self) -> bool:
        return len(self._grimoires) > 1

    def start(self, seed: int, first: Side = "a", backdrop: str = "") -> tuple[Referee, list[str]]:
        """Also returns notices. The words that any of the players has added count for all."""
        setup, notices, at_end = self.setup, list[str](), list[Recorder]()
        for player in self._grimoires:
            setup, more = OwnWords(player.profile).allowed_in(setup)
            notices += more
            at_end += [partial(self._record, player), replay_keeper(player.profile, backdrop)]
        return Referee.start(setup, seed, first, at_end=at_end), notices

    def score(self) -> str:
        """All the wins of two players against each other. Empty unless each side has just one player."""
        sides = [{each for seat, each in self.players.items() if seat[0] == side} for side in "ab"]
        if any(len(side) != 1 for side in sides) or sides[0] == sides[1]:
            return ""
        (one,), (other,) = sides
        wins = {one: self._wins(one, other), other: self._wins(other, one)}
        behind, ahead = sorted(wins, key=wins.__getitem__)
        if wins[ahead] == wins[behind]:
            return tr("The score is {wins} all.", wins=wins[ahead])
        return tr(
            "{name} leads by {wins} to {losses}.", name=ahead.name, wins=wins[ahead], losses=wins[behind]
        )

    def _wins(self, player: Player, rival: Player) -> int:
        return self._grimoires[player].read().data.rivals.get(str(rival.number), DuelsRecord("")).won

    def _record(self, player: Player, duel: Duel) -> Announcements:
        seats = [seat for seat, each in self.players.items() if each == player]
        sides = {seat[0] for seat in seats}
        rivals = {str(each.number): each.name for seat, each in self.players.items() if seat[0] not in sides}
        news, notices = self._grimoires[player].record_duel(duel, self.mod_changes, seats, rivals)
        if self.is_shared:  # There is room for only some of each player's news.
            news = [replace(each, whose=player.name) for each in news if each.kind != "longest_word"]
        return Announcements(news, notices)
