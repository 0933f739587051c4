"""A run's log, the stops that it visited, and its totals."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wizard_duel.campaign.duel_stats import party_shatters, party_turns, party_words
from wizard_duel.campaign.facts import Fact, fact
from wizard_duel.campaign.stops.stop import StopKindName
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Said
from wizard_duel.engine.fields import StoredName
from wizard_duel.seat.summary import best_words


class LogEntry(NamedTuple):
    floor: int
    fact: Fact


class Visit(NamedTuple):
    floor: int
    kind: StopKindName
    names: tuple[StoredName, ...] = ()
    """From the content: those of its foes, its encounter or its event."""


@dataclass
class Journal:
    log: list[LogEntry] = field(default_factory=list)
    road: list[Visit] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    """The ids of those met."""
    remembered: dict[str, int] = field(default_factory=dict)
    """The counters that events keep."""
    turns: int = 0
    """The party's own, in its finished duels."""
    shatters: int = 0
    gold_earned: int = 0
    puzzles_solved: int = 0
    best_word: str = ""
    best_hit: int = 0
    words: int = 0
    """How many the party has played."""
    letters: int = 0
    """In those words."""

    def write(self, floor: int, *facts: Fact) -> None:
        self.log += [LogEntry(floor, each) for each in facts]

    def add_duel(self, floor: int, duel: Duel) -> None:
        self.turns += party_turns(duel)
        self.shatters += party_shatters(duel)
        for spell in party_words(duel):
            self.words, self.letters = self.words + 1, self.letters + len(spell.word)
        for word, damage in best_words(duel, "a")[:1]:
            if damage > self.best_hit:
                self.best_word, self.best_hit = word, damage
        said = (each for each in duel.events if isinstance(each, Said))
        self.write(
            floor, *(fact("said", name=duel.wizards[each.seat].spec.name, text=each.text) for each in said)
        )
