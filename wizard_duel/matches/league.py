"""Everyone against everyone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from wizard_duel.content.schema.content import Content
from wizard_duel.engine.specs import Entrant
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.batches import BatchResult, Pairing
from wizard_duel.matches.statistics import MatchTally, Score
from wizard_duel.matches.usage import UsageCounts
from wizard_duel.messages import tr
from wizard_duel.referee.bots import Bots, check_bots
from wizard_duel.referee.computer_players import check_headless

# Pairings grow with the square of this, and each one is held in memory.
MAX_ENTRANTS = 64


class League:
    """A tournament's pairings, and its results so far."""

    def __init__(
        self, content: Content, ids: Sequence[str], ai: str | None, seed: int, bots: Bots | None = None
    ) -> None:
        """Ids may be joined by commas, and name their players: `pip@master,rook`. No ids mean the roster."""
        ids = [each for text in ids for each in text.split(",") if each.strip()]
        self.seed = seed
        self.content, self._bots = content, bots or {}
        check_bots(self._bots)
        self.entrants = _entrants(content, ids or list(content.wizards), ai, self._bots)
        self._names = list(combinations(sorted(self.entrants), 2))
        self.pairings = [self.pairing(a, b, self.entrants) for a, b in self._names]
        self.tally = MatchTally()
        self.usage = UsageCounts()
        self.match_ups: dict[str, dict[str, Score]] = {name: {} for name in self.entrants}
        """Each entrant's score against each that it has met."""

    def pairing(self, a: str, b: str, entrants: Mapping[str, Entrant]) -> Pairing:
        seats = {"a1": entrants[a], "b1": entrants[b]}
        bots = {seat: self._bots[each.player] for seat, each in seats.items() if each.player in self._bots}
        return Pairing(self.content.setup([entrants[a]], [entrants[b]]), pairing_seed(self.seed, a, b), bots)

    def add(self, played: BatchResult) -> None:
        a, b = self._names[played.position]
        score = self.match_ups[a].get(b, Score()).plus(played.tally.score)
        self.match_ups[a][b], self.match_ups[b][a] = score, score.opposite
        self.tally = self.tally.plus(played.tally)
        self.usage.merge(played.usage, {"a": a, "b": b})

    def ranking(self) -> dict[str, Score]:
        """The total score of each entrant who has played, best first."""
        scores = {
            name: Score(*map(sum, zip(*row.values(), strict=True)))
            for name, row in self.match_ups.items()
            if row
        }
        return dict(sorted(scores.items(), key=lambda item: (-item[1].win_rate, item[0])))


def pairing_seed(seed: int, a: str, b: str) -> int:
    """Each pairing has a seed of its own, which does not depend on who else takes part."""
    return Random(f"{seed} {a} {b}").getrandbits(40)


def _entrants(content: Content, ids: Sequence[str], ai: str | None, bots: Bots) -> dict[str, Entrant]:
    if not 2 <= len(ids) <= MAX_ENTRANTS:
        raise WizardDuelError(
            tr(
                "a tournament takes 2 to {most} wizards, not {count}: name those that should play",
                most=MAX_ENTRANTS,
                count=len(ids),
            )
        )
    entrants: dict[str, Entrant] = {}
    for text in ids:
        wizard_id, _, player = map(str.strip, text.partition("@"))
        if (chosen := player or ai) and chosen in bots:
            entrant = replace(content.entrant(wizard_id), player=chosen, ai=None)
        else:
            entrant = content.entrant(wizard_id, chosen)
        name = f"{entrant.id}@{entrant.player}" if player else entrant.id
        if name in entrants:
            raise WizardDuelError(
                tr("{name} is named twice: each wizard enters a tournament once", name=name)
            )
        entrants[name] = entrant
    check_headless(entrants.values())
    return entrants
