"""What each trait is worth: its wizard's matches in a league, played again without it."""

from dataclasses import replace
from math import hypot
from typing import NamedTuple

from wizard_duel.matches.batches import BatchResult, Pairing
from wizard_duel.matches.league import League
from wizard_duel.matches.statistics import Score


class TraitWorth(NamedTuple):
    gain: float
    """The win rate with the trait, less the win rate without it."""
    margin: float
    """Half of that difference's 95% interval. It overstates the error, since both rates share their seeds."""


class Ablation:
    """Traits of one name, as a wizard may have several, are taken away together."""

    def __init__(self, league: League, matches: int) -> None:
        self._league = league
        self.pairings: list[Pairing] = []
        self._subjects: list[tuple[str, str, bool]] = []
        self._scores: dict[tuple[str, str], Score] = {}
        for name, entrant in league.entrants.items():
            for trait_name in dict.fromkeys(trait.name for trait in entrant.wizard.traits):
                self._add_pairings(name, trait_name)
        # However many traits there are, this plays about twice the league's matches at most.
        affordable = 2 * matches * len(league.pairings) // max(len(self.pairings), 1)
        self.matches = min(matches, max(affordable + affordable % 2, 2))

    def add(self, played: BatchResult) -> None:
        name, trait_name, on_side_a = self._subjects[played.position]
        score = played.tally.score if on_side_a else played.tally.score.opposite
        self._scores[name, trait_name] = self._scores.get((name, trait_name), Score()).plus(score)

    def worths(self) -> dict[tuple[str, str], TraitWorth]:
        """By entrant and trait, for those measured so far."""
        ranking = self._league.ranking()
        return {
            (name, trait_name): TraitWorth(
                ranking[name].win_rate - without.win_rate, hypot(_margin(ranking[name]), _margin(without))
            )
            for (name, trait_name), without in self._scores.items()
        }

    def _add_pairings(self, name: str, trait_name: str) -> None:
        entrants = self._league.entrants
        wizard = entrants[name].wizard
        without_trait = replace(
            wizard, traits=tuple(trait for trait in wizard.traits if trait.name != trait_name)
        )
        field = entrants | {name: replace(entrants[name], wizard=without_trait)}
        for rival in sorted(entrants.keys() - {name}):
            self.pairings.append(self._league.pairing(min(name, rival), max(name, rival), field))
            self._subjects.append((name, trait_name, name < rival))


def _margin(score: Score) -> float:
    low, high = score.interval
    return (high - low) / 2
