"""Which words of a wizard's own list were played in a duel."""

from typing import NamedTuple

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN
from wizard_duel.messages import join_list, tr

MOST_MISSED = 40


class FoundWords(NamedTuple):
    wizard: str
    name: str
    """The list's name."""
    found: tuple[str, ...]
    missed: tuple[str, ...]
    """Empty if they are too many to be of use, as in a theme."""
    total: int

    @property
    def score(self) -> str:
        if self.missed or len(self.found) == self.total:
            return tr("{count} of {total} found", count=len(self.found), total=self.total)
        return tr("{count} found", count=len(self.found))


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
        results.append(FoundWords(dealt[seat].name, name, tuple(sorted(found)), tuple(missed), len(words)))
    return results


def describe_found_words(duel: Duel) -> list[str]:
    return [_describe(each) for each in found_words(duel)]


def _describe(words: FoundWords) -> str:
    heading = tr("{wizard}'s list, {name}.", wizard=words.wizard, name=words.name)
    found = f"{words.score}: {join_list(words.found)}." if words.found else f"{words.score}."
    missed = [tr("Still to find: {words}.", words=join_list(words.missed))] if words.missed else []
    return " ".join([heading, found, *missed])
