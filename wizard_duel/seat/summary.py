"""How a finished duel went: who won, the best words, and health over time."""

from collections.abc import Sequence
from dataclasses import dataclass

from wizard_duel.engine import events as ev
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN
from wizard_duel.text.found_words import FoundWords, describe_found_words, found_words
from wizard_duel.text.narration import Narrator


@dataclass(frozen=True)
class SideSummary:
    figures: tuple[tuple[str, bool], ...]
    """The sprite of each wizard who took part, and whether it fell."""
    best_words: tuple[tuple[str, int], ...]
    health_lost: tuple[float, ...]
    """As a share of the side's full health, at the start of each turn and at the end."""


@dataclass(frozen=True)
class DuelSummary:
    winner: str | None
    people_lost: bool
    """All the people were on one side, which did not win."""
    verdict: str
    rounds: int
    sides: dict[str, SideSummary]
    word_lists: tuple[FoundWords, ...]
    word_list_lines: tuple[str, ...]


def summarise(duel: Duel, own_seats: Sequence[str] = ()) -> DuelSummary:
    """It is for the people in `own_seats`, and by default for all."""
    everyone = [seat for seat, entrant in duel.setup.seats.items() if entrant.player == HUMAN]
    people = {seat[0] for seat in own_seats or everyone}
    return DuelSummary(
        winner=duel.winner,
        people_lost=len(people) == 1 and duel.winner not in people,
        verdict=Narrator(duel.setup).line(ev.Ended(duel.winner)),
        rounds=duel.round,
        sides={side: _side_summary(duel, side) for side in "ab"},
        word_lists=tuple(found_words(duel)),
        word_list_lines=tuple(describe_found_words(duel)),
    )


def best_words(duel: Duel, side: str) -> tuple[tuple[str, int], ...]:
    """The words that landed, best first. Damage counts shields and overkill, but not what guards stopped."""
    word, hits = "", []
    for event in duel.events:
        if isinstance(event, ev.WordCast | ev.ChantLanded):
            word = event.word
        elif isinstance(event, ev.Damaged) and event.cause in ("word", "chant") and event.source[0] == side:
            hits.append((word, event.amount + event.absorbed + event.overkill))
    return tuple(sorted(hits, key=lambda hit: -hit[1]))


def _side_summary(duel: Duel, side: str) -> SideSummary:
    wizards = [each for seat, each in duel.wizards.items() if seat[0] == side and not each.waiting]
    health = {each.seat: duel.setup.seats[each.seat].starting_health for each in wizards}
    full = sum(duel.setup.seats[seat].full_health for seat in health)
    lost = []
    for event in duel.events:
        if isinstance(event, ev.TurnStarted | ev.Ended):
            lost.append(1 - sum(health.values()) / full)
        elif isinstance(event, ev.Damaged | ev.Healed) and event.seat in health:
            health[event.seat] = event.health
    figures = tuple((each.spec.sprite, each.fallen) for each in wizards)
    return SideSummary(figures, best_words(duel, side), tuple(lost))
