"""What is played in matches: the moves, the words, the traits, and what each letter type adds."""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Countered, Event, SparksChanged, Swapped, WordCast, WordChanted
from wizard_duel.engine.moves import Move
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.word_resolver import resolve


@dataclass
class UsageCounts:
    words: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """How often each word was played, by side or by entrant."""
    actions: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each side or entrant did each thing that `_actions` names."""
    fired: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each side's or entrant's traits fired, by their names."""
    tiles_cast: Counter[str] = field(default_factory=Counter)
    """By letter type."""
    added: Counter[tuple[str, str]] = field(default_factory=Counter)
    """What those tiles added to their words, by letter type and measure."""

    def note(self, duel: Duel, move: Move) -> None:
        """Call it before `move` is played."""
        if move.action in ("swap", "use"):
            return
        outcome = duel.preview(move)
        # A bot may play any accepted word, but the game shows only those that it would choose itself.
        if duel.lexicon.is_common(outcome.word):
            self.words[duel.actor.seat[0]][outcome.word] += 1
        # What a chant does depends on the counters to come, so only a cast can be measured exactly.
        if move.action == "chant":
            return
        types = [tile.type for tile in outcome.tiles]
        self.tiles_cast.update(types)
        whole, target = _measures(outcome.impact), duel.wizards[outcome.target]
        for name in duel.setup.active_types.keys() & types:
            plain = tuple(tile._replace(type="") if tile.type == name else tile for tile in outcome.tiles)
            without = _measures(resolve(duel.state, duel.actor, target, "cast", outcome.word, plain).impact)
            for measure, amount in whole.items():
                # A tile that makes a word lethal takes away its poison and burns, at no real loss.
                self.added[name, measure] += max(amount - without[measure], 0)

    def note_events(self, duel: Duel) -> None:
        """Call it once `duel` is over."""
        for event in duel.events:
            self.actions.update((seat[0], action) for seat, action in _actions(event))
            if event.kind == "trait_fired":
                self.fired[event.seat[0], event.name] += 1

    def merge(self, other: "UsageCounts", names: dict[str, str]) -> None:
        """`names` says who played each of `other`'s sides."""
        for side, words in other.words.items():
            # Interned, or every entrant would hold its own copy of every word.
            self.words[names[side]].update({sys.intern(word): times for word, times in words.items()})
        self.actions.update({(names[side], action): times for (side, action), times in other.actions.items()})
        self.fired.update({(names[side], trait): times for (side, trait), times in other.fired.items()})
        self.tiles_cast.update(other.tiles_cast)
        self.added.update(other.added)


def _actions(event: Event) -> list[tuple[str, str]]:
    """Pairs of a seat and what it did."""
    match event:
        case WordCast() | WordChanted() | Swapped():
            return [(event.seat, "moved"), (event.seat, event.kind)]
        case Countered():
            shatter = [(event.seat, "shattered"), (event.chanter, "lost a chant")]
            return shatter * event.shattered + [(event.seat, "spent a spark")] * len(event.sparked)
        case SparksChanged():
            return [(event.seat, "earned a spark")] * event.amount
    return []


def _measures(impact: Impact) -> dict[str, int]:
    return {
        "damage": impact.damage + impact.storm,
        "shield": impact.shield,
        "healing": impact.heal + impact.drain,
        "poison": impact.poison,
        "burned": len(impact.burned),
        "frozen": len(impact.frozen),
        "stolen": len(impact.stolen),
    }
