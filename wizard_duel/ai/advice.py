"""The best common word on the table, for hints and for the word that a player missed."""

from wizard_duel.ai.judge import Judge, Option, worth_of
from wizard_duel.engine.duel import Duel


def best_word(duel: Duel, target: str) -> Option:
    """A bank always spells a common word at the start of its turn, so there is always one."""
    judge = Judge(duel, duel.wizards[target])
    return max([judge.cast(word) for word in duel.words()], key=worth_of)


def better_word(duel: Duel, target: str, played: str) -> Option | None:
    """The best common word, if casting it would be worth more than casting `played`."""
    best = best_word(duel, target)
    return best if best.worth > Judge(duel, duel.wizards[target]).cast(played).worth else None
