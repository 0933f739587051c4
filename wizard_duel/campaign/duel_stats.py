"""What the party, which is side A, did in a duel."""

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Countered, WordCast, WordChanted


def party_words(duel: Duel) -> list[WordCast | WordChanted]:
    return [each for each in duel.events if isinstance(each, WordCast | WordChanted) and each.seat[0] == "a"]


def party_turns(duel: Duel) -> int:
    return sum(wizard.turns for seat, wizard in duel.wizards.items() if seat[0] == "a")


def party_shatters(duel: Duel) -> int:
    return sum(isinstance(each, Countered) and each.shattered and each.seat[0] == "a" for each in duel.events)
