"""Random modded setups, and random legal play."""

from dataclasses import replace
from random import Random
from typing import get_args

from hypothesis import strategies as st

from tests.engine.table import CONTENT, RULES
from wizard_duel.engine.effects import OWN_WORD, Condition, Effects, Moment, Trait
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import Entrant, LetterType, Setup, WizardSpec

SOME_LETTERS = [("E",), ("S", "T"), ("A", "E", "I", "O", "U")]
SOME_PARTS = [*SOME_LETTERS, ("RE", "ING")]

EFFECT_VALUES = {
    "power": [-20, -2, 3],
    "damage_percent": [-100, -30, 50, 300],
    "damage": [2, 30],
    "storm": [1, 12],
    "echo_percent": [50, 200],
    "shield": [3, 999],
    "shield_percent": [30, 1000],
    "heal": [3, 999],
    "heal_percent": [25, 1000],
    "drain_percent": [25, 1000],
    "cleanse": [1, 99],
    "poison": [1, 9],
    "burn": [1, 12],
    "freeze": [1, 12],
    "steal": [1, 12],
    "self_damage": [1, 40],
    "forbid": SOME_LETTERS,
    "must_chant": [True],
}
CONDITION_VALUES = {
    "min_length": [3, 5],
    "max_length": [4, 6],
    "starts_with": SOME_PARTS,
    "ends_with": SOME_PARTS,
    "holds": SOME_PARTS,
    "lacks": SOME_PARTS,
    "doubled_letter": [True, False],
    "repeated_letter": [True, False],
    "min_vowels": [1, 2],
    "max_vowels": [0, 2],
    "chain": [True, False],
    "tile_types": [("MODDED",), ("NEUTRAL", "WILD")],
    "health_below": [50, 100],
    "enemy_health_below": [50, 100],
    "enemy_poisoned": [True, False],
    "enemy_chanting": [True, False],
}


def _some(rng, values, least, most):
    return {name: rng.choice(values[name]) for name in rng.sample(list(values), rng.randint(least, most))}


def _allowed(rng, moments, make):
    """Draws conditions and effects until the specs accept the pair."""
    moment = rng.choice(sorted(moments))
    while True:
        try:
            when = Condition(moment, **_some(rng, CONDITION_VALUES, 0, 2))
            return make(when=when, effects=Effects(**_some(rng, EFFECT_VALUES, 1, 3)))
        except ValueError:
            continue


def random_trait(rng):
    def make(**parts):
        return Trait("Knack", per=rng.choice(["word", "word", "letter", "vowel", "held"]), **parts)

    return _allowed(rng, get_args(Moment), make)


def random_letter_type(rng):
    return _allowed(rng, OWN_WORD, lambda **parts: LetterType(wild=rng.random() < 0.15, **parts))


def random_setup(rng):
    types = CONTENT.letter_types | {name: random_letter_type(rng) for name in ("MODDED", "ODD")}

    def entrant():
        spec = WizardSpec(
            health=rng.choice([1, 30, 100, 100, 300]),
            name="Merlin",
            bank_size=rng.randint(5, 12),
            refill=rng.choice(["words", "words", "bag"]),
            letter_weights={name: rng.uniform(0.1, 9) for name in rng.sample(list(types), rng.randint(1, 5))},
            traits=tuple(random_trait(rng) for _ in range(rng.randint(0, 3))),
        )
        return Entrant("merlin", spec)

    rules = replace(
        RULES,
        bag_size=rng.choice([26, 120]),
        chant_multiplier=rng.choice([0.0, 2.5, 2.5, 9.0]),
        shatter_percent=rng.choice([1, 50, 50, 100]),
        sudden_death_round=rng.choice([1, 4, 8]),
        sudden_death_percent=rng.choice([5, 30]),
    )
    a, b = (tuple(entrant() for _ in range(rng.randint(1, 3))) for _ in "ab")
    return Setup(a, b, rules, types)


def random_move(duel, rng):
    actor = duel.actor
    if rng.random() < 0.15:
        return Move("swap", tiles=tuple(tile.id for tile in actor.bank.tiles if rng.random() < 0.5))
    action = "chant" if actor.spec.must_chant or rng.random() < 0.4 else "cast"
    return Move(action, rng.choice(duel.words()), rng.choice(duel.enemies).seat)


seeds = st.integers(-(2**63), 2**63)
setups = seeds.map(Random).map(random_setup)
