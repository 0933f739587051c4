"""Which words of a wizard's own list were played in a duel."""

from typing import NamedTuple

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN

MOST_MISSED = 40


class FoundWords(NamedTuple):
    seat: str
    name: str
    """The list's."""
    found: tuple[str, ...]
    missed: tuple[str, ...]
    """Empty if they are too many to be of use, as in a theme."""
    total: int

    @property
    def score(self) -> str:
        if self.missed or len(self.found) == self.total:
            return f"{len(self.found)} of {self.total} found"
        return f"{len(self.found)} found"


def found_words(duel: Duel) -> list[FoundWords]:
    """For each person who is dealt a list, or if there is none, each computer player who is."""
    dealt = {seat: each for seat, each in duel.setup.seats.items() if each.wizard.deal_from}
    seats = [seat for seat, each in dealt.items() if each.player == HUMAN] or dealt
    results = []
    for seat in seats:
        name = str(dealt[seat].wizard.deal_from)
        words = duel.setup.word_list(name).difference(duel.setup.words.ban)
        found = words.intersection(duel.wizards[seat].words)
        missed = sorted(words - found) if len(words) - len(found) <= MOST_MISSED else []
        results.append(FoundWords(seat, name, tuple(sorted(found)), tuple(missed), len(words)))
    return results


def describe_found_words(duel: Duel) -> list[str]:
    lines = []
    for each in found_words(duel):
        found = f": {', '.join(each.found)}" if each.found else ""
        missed = f" Still to find: {', '.join(each.missed)}." if each.missed else ""
        lines.append(f"{duel.wizards[each.seat].spec.name}'s list, {each.name}. {each.score}{found}.{missed}")
    return lines
