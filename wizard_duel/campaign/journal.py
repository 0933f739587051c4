"""A run's log, the stops that it visited, and its totals."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median_low
from typing import NamedTuple

from wizard_duel.campaign.duel_stats import party_shatters, party_turns, party_words
from wizard_duel.campaign.facts import Fact, fact
from wizard_duel.campaign.stops.stop import StopKindName
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Said, TurnStarted, WordCast, WordChanted

_RECENT_WORDS = 6


class LogEntry(NamedTuple):
    floor: int
    fact: Fact


class Visit(NamedTuple):
    floor: int
    kind: StopKindName
    names: tuple[str, ...] = ()
    """From the content: those of its foes, its encounter or its event."""


@dataclass
class Journal:
    log: list[LogEntry] = field(default_factory=list)
    road: list[Visit] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    """The ids of those met."""
    turns: int = 0
    """The party's own, in its finished duels."""
    shatters: int = 0
    gold_earned: int = 0
    puzzles_solved: int = 0
    best_word: str = ""
    best_hit: int = 0
    recent_hits: list[int] = field(default_factory=list)

    @property
    def usual_hit(self) -> int:
        return median_low(self.recent_hits or [0])

    def write(self, floor: int, *facts: Fact) -> None:
        self.log += [LogEntry(floor, each) for each in facts]

    def add_duel(self, floor: int, duel: Duel) -> None:
        self.turns += party_turns(duel)
        self.shatters += party_shatters(duel)
        self.recent_hits = [*self.recent_hits, *_at_full_strength(duel)][-_RECENT_WORDS:]
        for spell in party_words(duel):
            if spell.hit > self.best_hit:
                self.best_word, self.best_hit = spell.word, spell.hit
        said = (each for each in duel.events if isinstance(each, Said))
        self.write(
            floor, *(fact("said", name=duel.wizards[each.seat].spec.name, text=each.text) for each in said)
        )


def _at_full_strength(duel: Duel) -> Iterator[int]:
    """The damage of each of the party's words: a chant's as a chant, and the first turn's unhalved."""
    percent = 100
    for event in duel.events:
        if isinstance(event, TurnStarted):
            percent = (event.turn == 1 and duel.setup.rules.first_turn_percent) or 100
        elif isinstance(event, WordCast | WordChanted) and event.seat[0] == "a":
            yield (event.damage if isinstance(event, WordChanted) else event.hit) * 100 // percent
