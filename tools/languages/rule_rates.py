"""How often each rule about words holds, beside English: `python -m tools.languages.rule_rates CODE`."""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tools.languages.content_texts import found_within
from wizard_duel.campaign.daily.matchup import daily_spec
from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.language import Condition
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.tiles import Tile
from wizard_duel.translations import SOURCE_LANGUAGE

_DUELS = 200


class RuleRate(NamedTuple):
    """The shares of a bank's everyday words that meet a rule's condition, and its counterpart's."""

    path: str
    english: float
    own: float

    @property
    def factor(self) -> float:
        least, most = sorted((self.english, self.own))
        return most / least if least else float("inf")


def rule_rates(code: str) -> Iterator[RuleRate]:
    """Leaves out a condition that the word alone does not decide, such as one about the word before."""
    english, own = _rates(SOURCE_LANGUAGE), _rates(code)
    return (
        RuleRate(path, rate, own[path])
        for path, rate in english.items()
        if 0 < round(rate, 6) < 1 and path in own
    )


def _rates(code: str) -> dict[str, float]:
    roots = {"content": bundled_content(code), "daily": daily_spec(code)}
    conditions = {path: each for name in roots for path, each in found_within(roots[name], name, Condition)}
    words, tests = (
        list(_bank_words(code)),
        {repr(each.word_tests): each.word_tests for each in conditions.values()},
    )
    shares = {
        key: sum(share for now, share in words if all(test(now, value) for test, value in each))
        for key, each in tests.items()
    }
    return {path: shares[repr(each.word_tests)] for path, each in conditions.items() if each.needs_word}


def _bank_words(code: str) -> Iterator[tuple[Situation, float]]:
    """Each everyday word of some opening banks, with its mean share of a bank's words."""
    setup, shares = bundled_content(code).setup("cinder", "vesper"), Counter[str]()
    for seed in range(_DUELS):
        duel = Duel.start(setup, seed)
        for wizard in duel.wizards.values():
            words = duel.lexicon.words_from(wizard.bank.letters, "everyday")
            shares.update(dict.fromkeys(words, 1 / (len(words) * len(duel.wizards) * _DUELS)))
    owner, enemy = duel.wizards.values()
    for word, share in shares.items():
        tiles = tuple(
            Tile(id=-1 - at, letter=letter, type=NEUTRAL, value=setup.rules.letter_values[letter])
            for at, letter in enumerate(word)
        )
        yield Situation(duel.state, owner, enemy, word, tiles, tiles), share


if __name__ == "__main__":
    for rate in sorted(rule_rates(sys.argv[1]), key=lambda each: each.factor):
        print(f"{rate.english:6.1%} {rate.own:6.1%}  ×{rate.factor:.1f}  {rate.path}")
