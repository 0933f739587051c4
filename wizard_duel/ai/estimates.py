"""Estimates the next bank, how much of a chant will land, and who will win."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt
from statistics import NormalDist

from wizard_duel.ai.change_values import status_damage
from wizard_duel.engine.chant import matches, tiles_to_shatter
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.tiles import Tile, letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import WILD, Language

_SURVIVES_A_POSSIBLE_SHATTER = 0.15
_MARKED_TILE = 2.0
_SPARK_IN_HITS = 0.12
_GUARD_STRENGTH_IN_HITS = 0.5
_TURN_IN_HITS = 1.1
_SPREAD_IN_TURNS = 0.45
_MOST_TURNS_FORESEEN = 10
_NORMAL = NormalDist()

# What a tile left in the bank adds to the next turn's best word, against a new one in its place.
# They come from a regression over 3,000 turns of the roster, in English.
_KEPT = -1.2
_KEPT_PLURAL, _KEPT_WILD, _KEPT_VOWEL, _KEPT_AWKWARD = 1.0, 2.5, 0.3, -1.4
_KEPT_TWICE = -1.0
_KEPT_TYPED = 2.5


@lru_cache(maxsize=4)
def _kept_letters(language: Language) -> dict[str, float]:
    return (
        dict.fromkeys(language.plural_endings, _KEPT_PLURAL)
        | dict.fromkeys(language.vowels, _KEPT_VOWEL)
        | dict.fromkeys(language.awkward_letters, _KEPT_AWKWARD)
        | {WILD: _KEPT_WILD}
    )


def kept_tiles_worth(duel: Duel, leaving: Sequence[Tile]) -> float:
    worth, typed, seen = 0.0, duel.setup.active_types, ""
    by_letter = _kept_letters(duel.setup.language)
    for tile in duel.actor.bank.tiles:
        if tile not in leaving:
            worth += _KEPT + by_letter.get(tile.letter, 0)
            worth += _KEPT_TWICE * (tile.letter in seen) + _KEPT_TYPED * (tile.type in typed)
            seen += tile.letter
    return worth


def share_that_lands(duel: Duel, chanter: Wizard) -> Callable[[str], float]:
    """For a word that `chanter` chants, given the letters and sparks that its enemies hold."""
    enemies, percent = duel.state.enemies_of(chanter), duel.rules_of(chanter.seat).shatter_percent
    letters = "".join([letters_of(enemy.bank.usable) for enemy in enemies])
    sparks = sum(enemy.sparks for enemy in enemies)

    def share(word: str) -> float:
        held = matches(word, letters)
        open_to_shatter = held + sparks >= tiles_to_shatter(len(word), percent)
        return (1 - held / len(word)) * (_SURVIVES_A_POSSIBLE_SHATTER if open_to_shatter else 1)

    return share


def chance_to_win(duel: Duel, side: str, hit: float, lead: float) -> float:
    """Treats the duel as a race in which a wizard's turn deals about `hit`, and `side` leads by `lead`."""
    if duel.over:
        return 0.5 if duel.winner is None else float(duel.winner == side)
    hit = max(hit, 1)
    ours, theirs = duel.state.living(side), duel.state.living("b" if side == "a" else "a")
    our_turns = (_damage_left_to_deal(duel, theirs, ours, hit) - lead) / (_TURN_IN_HITS * hit * len(ours))
    their_turns = _damage_left_to_deal(duel, ours, theirs, hit) / (_TURN_IN_HITS * hit * len(theirs))
    if duel.actor.side == side:
        return _wins_race(our_turns, their_turns)
    return 1 - _wins_race(their_turns, our_turns)


def _damage_left_to_deal(duel: Duel, defenders: list[Wizard], attackers: list[Wizard], hit: float) -> float:
    """The damage that the attackers have yet to deal."""
    left = 0.0
    for wizard in defenders:
        bank = wizard.bank
        left += wizard.health + wizard.shield + _SPARK_IN_HITS * hit * wizard.sparks
        left += _GUARD_STRENGTH_IN_HITS * hit * sum(wizard.guards)
        left -= sum(status_damage(duel.setup.statuses[name], held) for name, held in wizard.statuses.items())
        left -= _MARKED_TILE * (len(bank.burning) + len(bank.frozen) + len(bank.curses))
    for wizard in attackers:
        if threat := duel.threat(wizard.seat):
            left -= threat.impact.damage * share_that_lands(duel, wizard)(threat.word)
    return left


def _wins_race(first: float, second: float) -> float:
    """The chance that whoever moves first finishes first, given the turns that each needs on average."""
    shrink = max(first / _MOST_TURNS_FORESEEN, second / _MOST_TURNS_FORESEEN, 1)

    def done(needed: float, turns: int) -> float:
        return _NORMAL.cdf((turns - needed / shrink) / (_SPREAD_IN_TURNS * sqrt(turns))) if turns else 0

    return sum(
        (done(first, turn) - done(first, turn - 1)) * (1 - done(second, turn - 1))
        for turn in range(1, 2 * _MOST_TURNS_FORESEEN)
    )
