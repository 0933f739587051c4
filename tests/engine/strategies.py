"""Random modded setups, drawn from the language's own definitions, and random legal play."""

from dataclasses import replace
from random import Random
from typing import get_args, get_type_hints

from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.engine.table import CONTENT, RULES
from wizard_duel.engine.belongings import Belongings, Potion, PotionSpec, Relic, RelicSpec
from wizard_duel.engine.language import Condition, Effects, Moment, Trait
from wizard_duel.engine.language.condition_keys import CONDITIONS
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.moments import OWN_WORD
from wizard_duel.engine.language.quantities import QUANTITIES
from wizard_duel.engine.language.traits import PER_MATCH, PartTrait
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import PATTERN, Engraving, Entrant, LetterType, Setup, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat


def _examples(spec, keys):
    hints = get_type_hints(spec, include_extras=True)
    return {name: TypeAdapter(list[hints[name]]).validate_python(key.examples) for name, key in keys.items()}


EFFECT_VALUES = _examples(Effects, EFFECTS)
CONDITION_VALUES = _examples(Condition, CONDITIONS)


def _some(rng, values, least, most):
    return {name: rng.choice(values[name]) for name in rng.sample(list(values), rng.randint(least, most))}


def _allowed(make):
    """Draws until the specs accept it."""
    for _ in range(5000):
        try:
            return make()
        except ValueError:
            continue
    raise AssertionError("nothing that was drawn is allowed")


def random_trait(rng, kind=Trait):
    moment = rng.choice([*get_args(Moment), "word", "word", "enemy_word"])

    def make():
        share = {"health_below": 50} if moment == "health_crossed" else {}
        return kind(
            name=rng.choice(["Knack", "Flair"]),
            when=Condition(moment, **_some(rng, CONDITION_VALUES, 0, rng.randint(0, 2)) | share),
            effects=Effects(**_some(rng, EFFECT_VALUES, 1, rng.randint(1, 3))),
            per="word" if rng.random() < 0.6 else rng.choice([*PER_MATCH, *QUANTITIES, "charge"]),
            per_every=rng.choice([1, 1, 3]),
            every=rng.choice([1, 1, 1, 2]),
            uses=rng.choice([None, None, 1, 3]),
            lasts=rng.choice(["duel", "run"]),
        )

    return _allowed(make)


def charger(kind):
    return kind(name="Charger", effects=Effects(gain={"charge": 1}))


def random_traits(rng, most, kind=Trait):
    traits = tuple(random_trait(rng, kind) for _ in range(rng.randint(0, most)))
    return (*traits, charger(kind)) if "charge" in repr(traits) else traits


def random_effects(rng):
    return Effects(**_some(rng, EFFECT_VALUES, 1, 2))


def random_letter_type(rng):
    moment = rng.choice([*sorted(OWN_WORD), "turn_start", "turn_end"])
    return _allowed(
        lambda: LetterType(
            wild=rng.random() < 0.15,
            when=Condition(moment, **_some(rng, CONDITION_VALUES, 0, 1)),
            effects=random_effects(rng),
        )
    )


def random_pack(rng):
    relics = [
        Relic(f"relic{number}", RelicSpec("Knack", random_traits(rng, 2, PartTrait) or (charger(PartTrait),)))
        for number in range(rng.choice([0, 0, 1, 3]))
    ]
    potions = [
        Potion(f"potion{number}", _allowed(lambda: PotionSpec("Brew", random_effects(rng))))
        for number in range(rng.choice([0, 0, 2]))
    ]
    return Belongings(tuple(relics), tuple(potions), rng.choice([0, 30]))


def random_threat(rng):
    words = ("HOWL", "MILDEW", "THUNDERCLAP", "ZZZ")
    return _allowed(lambda: Threat(words, rng.choice([0, 9]), random_effects(rng), quotes=rng.random() < 0.2))


def random_entrant(rng, types, place):
    monster = rng.random() < (0.3 if place else 0.1)
    spec = WizardSpec(
        health=rng.choice([1, 30, 100, 100, 300]),
        name="Merlin",
        bank_size=rng.randint(5, 12),
        refill=rng.choice(["words", "words", "bag"]),
        letter_weights={name: rng.uniform(0.1, 9) for name in rng.sample(list(types), rng.randint(1, 5))},
        traits=random_traits(rng, 3),
        pattern=tuple(random_threat(rng) for _ in range(monster * rng.randint(1, 2))),
        teeth=rng.choice([0, 3, 8]),
        weak_to=rng.choice([None, None, None, "animal"]),
        deal_from=rng.choice([None, None, None, "food"]),
        engravings=rng.choice([{}, {}, {"E": Engraving("MODDED", 9)}]),
    )
    waiting = bool(place) and rng.random() < 0.2
    return Entrant("merlin", spec, PATTERN if monster else "human", pack=random_pack(rng), waiting=waiting)


def random_setup(rng):
    types = CONTENT.letter_types | {name: random_letter_type(rng) for name in ("MODDED", "ODD")}
    statuses, curses = CONTENT.statuses, CONTENT.curses
    if rng.random() < 0.3:
        statuses = statuses | {
            "weakness": StatusSpec("Woe", damage=2, traits=random_traits(rng, 2, PartTrait))
        }
        curses = curses | {"rot": CurseSpec("Blight", locks=True, traits=random_traits(rng, 2, PartTrait))}
    rules = replace(
        RULES,
        bag_size=rng.choice([26, 120]),
        chant_multiplier=rng.choice([0.0, 2.5, 2.5, 9.0]),
        shatter_percent=rng.choice([1, 50, 50, 100]),
        sudden_death_round=rng.choice([1, 4, 8]),
        sudden_death_percent=(percent := rng.choice([5, 30])),
        sudden_death_spares_b=percent == 30,
        max_sparks=rng.choice([0, 2, 2, 12]),
    )
    a, b = (tuple(random_entrant(rng, types, place) for place in range(rng.randint(1, 3))) for _ in "ab")
    return Setup(a, b, rules, types, statuses=statuses, curses=curses)


def random_move(duel, rng):
    actor, target = duel.actor, rng.choice(duel.enemies)
    if (items := duel.items()) and rng.random() < 0.3:
        return Move("use", target=target.seat, item=rng.choice(items).id)
    if rng.random() < 0.15:
        return Move("swap", tiles=tuple(tile.id for tile in actor.bank.tiles if rng.random() < 0.5))
    if duel.must_chant or rng.random() < 0.4:
        return Move("chant", rng.choice(duel.words()), target.seat)
    sparks = rng.choice([None, rng.randint(0, actor.sparks)]) if target.chant else None
    return Move("cast", rng.choice(duel.words()), target.seat, sparks=sparks)


seeds = st.integers(-(2**63), 2**63)
setups = seeds.map(Random).map(random_setup)
