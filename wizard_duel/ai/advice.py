"""The best common word on the table, for hints and for the word that a player missed."""

from wizard_duel.ai.judge import Judge, Option, worth_of
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import speller_for
from wizard_duel.lexicon import ALPHABET, WILD


def best_word(duel: Duel, target: str) -> Option:
    """A bank always spells a common word at the start of its turn, so there is always one."""
    judge = Judge(duel, duel.wizards[target])
    return max([judge.cast(word) for word in duel.words()], key=worth_of)


def better_word(duel: Duel, target: str, played: str) -> Option | None:
    """The best common word, if casting it would be worth more than casting `played`, if any."""
    best = best_word(duel, target)
    if played and best.worth <= Judge(duel, duel.wizards[target]).cast(played).worth:
        return None
    return best


def wild_letters(duel: Duel, target: str, pattern: str) -> str:
    """The letters that make a word of `pattern`, which has one wild: common words first, then the best."""
    bank, judge = duel.actor.bank, Judge(duel, duel.wizards[target])
    words = {letter: pattern.replace(WILD, letter) for letter in ALPHABET if letter not in bank.forbidden}
    speller = speller_for(duel.state, duel.actor)
    fitting = [letter for letter, word in words.items() if duel.lexicon.accepts(word) and speller.spell(word)]
    fitting.sort(
        key=lambda letter: (not duel.lexicon.is_common(words[letter]), -judge.cast(words[letter]).worth)
    )
    return "".join(fitting)
