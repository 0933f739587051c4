import pytest

from tests.engine.strategies import EFFECT_VALUES
from tests.engine.table import PASS, cast, chant, stack, table, trait, wizard
from wizard_duel.engine.duel import Exposure
from wizard_duel.engine.moves import Move
from wizard_duel.text.previews import (
    describe_damage,
    describe_exposure,
    describe_hint,
    describe_missed,
    describe_side_effects,
)


def preview(duel, word="BREAD"):
    outcome = duel.preview(Move("cast", word))
    return [describe_damage(duel, outcome), *describe_side_effects(duel, outcome)]


@pytest.mark.parametrize(
    ("health", "shield", "text"),
    [(100, 0, "10 damage"), (10, 4, "10 damage (4 blocked)"), (6, 4, "10 damage, a knockout")],
)
def test_damage(health, shield, text):
    duel = table(b=wizard(health=health))
    duel.wizards["b1"].set_status("shield", shield)
    assert preview(duel) == [text]


def test_side_effects_name_the_tiles_they_take():
    duel = table("B:POISON R:FIRE E:FROST A:STORM D:THIEF", "TEA ZB K:HEAL")
    assert preview(duel)[1:] == ["3 to every enemy", "2 poison", "burns B", "freezes Z", "steals K"]


def test_counters():
    duel = table("THUNDER", "HUNT SOLID")
    chant(duel, "THUNDER")
    assert preview(duel, "SOLID")[1:] == ["knocks out 1 letter"]
    assert preview(duel, "HUNT")[1:] == ["shatters the chant"]


def test_the_price_of_a_word():
    duel = table("BREAD Z", b=wizard(trait({"event": "enemy_word"}, name="Thorns", damage=4, poison=1)))
    duel.actor.bank.burning = frozenset({duel.actor.bank.tiles[-1].id})
    assert preview(duel)[1:] == ["sets off Thorns (4 damage, 1 poison)", "you burn for 8"]


@pytest.mark.parametrize("name", sorted(EFFECT_VALUES.keys() - {"forbid", "must_chant"}))
def test_every_effect_shows_in_the_preview(name):
    duel = table(a=wizard(trait(**{name: EFFECT_VALUES[name][-1]})))
    duel.play(PASS)
    cast(duel, "SOLID")
    stack(duel, "a1", "BREAD")
    stack(duel, "b1", "TEA K:HEAL")
    duel.actor.set_status("poison", 3)
    phrases = preview(duel)
    phrases.remove("Knack!")
    assert phrases != ["10 damage"]


def test_exposure():
    assert describe_exposure(Exposure(3, 4), 1) == "The enemy holds 3 of these letters; 4 shatter it"
    assert describe_exposure(Exposure(3, 4), 2).startswith("The enemies hold 3")


def test_each_hint_gives_more_away():
    assert [describe_hint("BREAD", step) for step in (1, 2, 3, 4)] == [
        "Try a word that starts with B",
        "Try a word of 5 letters that starts with B",
        "Try BREAD",
        "Try BREAD",
    ]


def test_a_missed_word():
    duel = table("THUNDER", "HUNT")
    chant(duel, "THUNDER")
    missed = describe_missed(duel.preview(Move("cast", "HUNT")))
    assert missed == "You could have cast HUNT: 6 damage, shattering the chant."
