"""The AI values every effect: none can be dropped from its judgement unnoticed."""

import pytest

from tests.engine.strategies import EFFECT_VALUES
from tests.engine.table import CONTENT, PASS, cast, chant, setup_of, stack, table, trait, wizard
from wizard_duel import Duel
from wizard_duel.ai.word_scorer import WordScorer
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.specs import Entrant

HARMFUL = {"self_damage", "reset", "spread_curse", "drop_gold", "flee"}
# These give no more than a line or a rule, and the last two tests cover those that are worth something.
NO_CHANGE = {"say", "revive_percent", *(name for name, key in EFFECTS.items() if key.stage == "rules")}


def busy_table(*traits):
    """A position in which every effect has something to work on."""
    helpers = trait({"event": "duel_start"}, gain={"charge": 2}), trait({"event": "set_off"}, power=1)
    pack = Belongings(gold=9)
    a = Entrant("ann", wizard(*traits, *helpers), pack=pack), Entrant("cub", wizard(), waiting=True)
    setup = setup_of()
    duel = Duel.start(type(setup)(**vars(setup) | {"a": a, "b": (Entrant("bob", wizard(), pack=pack),)}), 1)
    duel.play(PASS)
    stack(duel, "b1", "SOLID")
    cast(duel, "SOLID")
    duel.play(PASS)
    stack(duel, "b1", "THOUSANDS")
    chant(duel, "THOUSANDS")
    stack(duel, "a1", "BREAD XO L:POISON I")
    stack(duel, "b1", "TEA K:HEAL")
    ann = duel.actor
    ann.health, ann.bank.curses, duel.wizards["b1"].sparks = 40, {ann.bank.tiles[5].id: "rot"}, 1
    ann.set_status("poison", 3)
    return duel


def worth(duel, action="cast"):
    judge = WordScorer(duel, duel.wizards["b1"])
    return (judge.cast("BREAD") if action == "cast" else judge.chant("BREAD", 1)).worth


@pytest.mark.parametrize("name", sorted(EFFECTS.keys() - NO_CHANGE))
def test_each_effect_moves_the_worth_of_a_word_the_right_way(name):
    with_it = worth(busy_table(trait(name="Flair", **{name: EFFECT_VALUES[name][0]})))
    assert (with_it < worth(busy_table())) if name in HARMFUL else (with_it > worth(busy_table()))


@pytest.mark.parametrize("name", sorted(EFFECTS.keys() - NO_CHANGE))
def test_each_effect_changes_what_happens(name):
    def happened(*traits):
        return [
            each for each in cast(busy_table(*traits), "BREAD") if each.kind not in ("trait_fired", "cast")
        ]

    assert happened(trait(name="Flair", **{name: EFFECT_VALUES[name][0]})) != happened()


def test_it_values_a_chant_by_its_own_multiplier():
    bent = busy_table(trait({"event": "always"}, extra_chant_multiplier=1))
    assert worth(bent, "chant") > worth(busy_table(), "chant")


def test_it_does_not_count_on_a_kill_that_will_be_cheated():
    def weighed(*traits):
        duel = Duel.start(setup_of(b=wizard(*traits, health=4)), 1)
        stack(duel, "a1", "BREAD")
        return worth(duel)

    assert (
        weighed(trait({"event": "about_to_fall"}, revive_percent=100)) < CONTENT.rules.burn_damage < weighed()
    )


@pytest.mark.parametrize(
    ("statuses", "cast_for", "lands_for"),
    [({"fury": 1}, 28, 35), ({"fury": 2}, 28, 70), ({"weakness": 1}, 10, 35)],
)
def test_a_chant_is_weighed_without_the_statuses_that_fade_before_it_lands(statuses, cast_for, lands_for):
    duel = table("THUNDER", "SOLID", max_sparks=0)
    duel.actor.statuses.update(statuses)
    scorer = WordScorer(duel, duel.enemies[0])
    assert (scorer.cast("THUNDER").worth, scorer.chant("THUNDER", 1).worth) == (cast_for, lands_for)
