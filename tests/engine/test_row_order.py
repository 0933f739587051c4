"""Rules that read a relic's place in the row."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from wizard_duel import Duel, Move
from wizard_duel.engine.belongings import Belongings, Relic, RelicSpec
from wizard_duel.engine.bound_traits import copied_by


def relic(key, **trait):
    return Relic(key, TypeAdapter(RelicSpec).validate_python({"name": key, "traits": [trait]}))


SHORT = relic("short", when={"max_length": 3}, effects={"shield": 1})
ANY_WORD = relic("any", effects={"shield": 1})
CHANTS = relic("chants", when={"event": "chant_landed"}, effects={"shield": 1})
LIKE_LEFT = relic("like_left", when={"like_relic": "left"}, effects={"power": 10})
LIKE_RIGHT = relic("like_right", when={"like_relic": "right"}, effects={"power": 10})
PER_LEFT = relic("per_left", per="relic_to_left", effects={"power": 10})
PER_RIGHT = relic("per_right", per="relic_to_right", effects={"power": 10})
MIRROR = relic("mirror", when={"event": "always"}, effects={"copy_relic": "left"})


@pytest.mark.parametrize(
    ("row", "move", "extra_power"),
    [
        ([SHORT, LIKE_LEFT], "cast CAT", 10),
        ([SHORT, LIKE_LEFT], "cast CART", 0),
        ([LIKE_LEFT, SHORT], "cast CAT", 0),
        ([LIKE_RIGHT, SHORT], "cast CAT", 10),
        ([ANY_WORD, LIKE_LEFT], "cast CAT", 0),
        ([LIKE_RIGHT, LIKE_LEFT], "cast CAT", 0),
        ([CHANTS, LIKE_LEFT], "cast CAT", 0),
        ([CHANTS, LIKE_LEFT], "chant CAT", 10),
        ([SHORT, LIKE_LEFT, MIRROR], "cast CAT", 20),
        ([PER_LEFT, SHORT, ANY_WORD], "cast CAT", 0),
        ([SHORT, ANY_WORD, PER_LEFT], "cast CAT", 20),
        ([SHORT, PER_RIGHT, ANY_WORD], "cast CAT", 10),
    ],
)
def test_a_relic_reads_its_neighbours(content, row, move, extra_power):
    action, word = move.split()
    assert (
        holding(content, row).preview(Move(action, word)).power == content.rules.power_of(word) + extra_power
    )


@pytest.mark.parametrize(("word", "extra_power"), [("CAT", 10), ("EAR", 0)])
def test_a_neighbour_that_asks_for_a_shatter_is_met_only_by_one(content, word, extra_power):
    shatters = relic("shatters", when={"event": "chant_shattered"}, effects={"shield": 1})
    duel = holding(content, [shatters, LIKE_LEFT])
    duel.play(Move("swap"))
    duel.stack_bank("b1", [(letter, "NEUTRAL") for letter in "COST"])
    duel.play(Move("chant", "COST"))
    assert duel.preview(Move("cast", word)).power == content.rules.power_of(word) + extra_power


def holding(content, row):
    hero = content.entrant("rook")
    hero = replace(hero, wizard=replace(hero.wizard, traits=()), pack=Belongings(tuple(row)))
    duel = Duel.start(content.setup([hero], "pip"), 1)
    duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "CARTE"])
    return duel


def test_a_copy_follows_other_copies_to_the_original_but_never_round_a_circle():
    rightwards = relic("rightwards", when={"event": "always"}, effects={"copy_relic": "right"})
    one, other = (relic(name, effects={"power": 1}) for name in ("one", "other"))
    row = [MIRROR, one, MIRROR, MIRROR, rightwards, other, rightwards, MIRROR, rightwards]
    copied = [copied_by(row, place) for place in range(len(row))]
    assert copied == [None, None, one, one, other, None, None, None, None]
