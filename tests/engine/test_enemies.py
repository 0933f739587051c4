"""Guards, deadly threats, fleeing, and tiles that work from the bank."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.engine.table import CONTENT, PASS, all_of, cast, chant, kinds, only, stack, table, trait, wizard
from wizard_duel import Duel, Move, load_content
from wizard_duel.ai.forecast import forecast
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Condition
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.engine.snapshot import restore, take
from wizard_duel.engine.specs import Entrant, LetterType
from wizard_duel.engine.threats import Threat
from wizard_duel.text.descriptions import describe_letter_type, describe_trait, guard_words
from wizard_duel.text.narration import Narrator

MOD = load_content([Path(__file__).parents[2] / "examples" / "enemies"])
NO_E, LONG = Guard("No E", Condition(lacks=("E",))), Guard("Long", Condition(min_length=6))
HUGE = wizard(trait(multiply=100), name="Ann")
GRADES = [name for name in CONTENT.ai if name != "longest"]


def guarded(*guards, a=None, bank="BREADS", traits=()):
    return table(bank, a=a, b=wizard(*traits, guards=guards, name="Bob"))


def again(duel, word):
    duel.play(PASS)
    stack(duel, "a1", word)
    return cast(duel, word)


def example(monster, bank="BREAD", hero=None, gold=0):
    hero = Entrant("hero", hero or wizard(health=500), pack=Belongings(gold=gold))
    duel = Duel.start(MOD.setup([hero], monster), seed=1)
    duel.state.turn += 1
    stack(duel, "a1", bank)
    return duel


def test_a_word_breaks_one_guard_that_it_meets_and_deals_its_full_damage():
    duel = guarded(LONG, NO_E, bank="BRANDS")
    plain = table("BRANDS").preview(Move("cast", "BRANDS")).impact.damage
    assert only("damaged", cast(duel, "BRANDS")).amount == plain
    assert duel.wizards["b1"].standing_guards == [1]


def test_other_words_deal_less_and_wear_the_first_guard_down():
    duel = guarded(NO_E, LONG)
    outcome = duel.preview(Move("cast", "BREAD"))
    assert outcome.impact.damage == damage_after(outcome.steps[-1]) == round(outcome.power * 0.4)
    assert outcome.steps[-1].name == "Guarded"
    assert only("guard_changed", cast(duel, "BREAD")).strength == 1
    assert only("guard_changed", again(duel, "BREAD")).cause == "worn"
    assert duel.wizards["b1"].standing_guards == [1]


def test_no_blow_takes_the_health_that_guards_hold_back():
    duel = guarded(NO_E, LONG, NO_E, a=HUGE, bank="BRAND")
    impact = duel.preview(Move("cast", "BRAND")).impact
    assert (impact.health_lost, impact.kills) == (70, False)
    assert only("damaged", cast(duel, "BRAND")).health == 30
    assert only("damaged", again(duel, "BRAND")).health == 15
    assert "fell" in kinds(again(duel, "BRANDS"))


def test_poison_stops_at_a_guard_too():
    duel = guarded(NO_E)
    duel.wizards["b1"].set_status("poison", 500)
    assert only("damaged", duel.play(PASS)).health == 15


def test_guards_return_with_a_phase_and_hold_health_above_it():
    turn = trait({"event": "health_crossed", "health_below": 50, "phase": 1}, next_phase=True)
    duel = guarded(replace(NO_E, phases=(1, 2)), LONG, a=HUGE, bank="BRAND", traits=[turn])
    assert only("damaged", cast(duel, "BRAND")).health == 49 + 15
    assert [each.cause for each in all_of("guard_changed", again(duel, "BRANDS"))] == ["broken", "raised"]
    assert (duel.wizards["b1"].health, duel.wizards["b1"].standing_guards) == (49, [0])


@pytest.mark.parametrize(
    ("word", "standing", "health"), [("BREAD", [0, 1, 2], 45), ("BRAND", [0, 2], 30), ("BRANDS", [2], 15)]
)
def test_a_chant_breaks_the_first_two_guards_that_it_fits(word, standing, health):
    duel = guarded(LONG, NO_E, LONG, a=HUGE, bank=word)
    assert duel.preview(Move("chant", word)).impact.health_lost == 100 - health
    chant(duel, word)
    duel.play(PASS)
    assert (duel.wizards["b1"].standing_guards, duel.wizards["b1"].health) == (standing, health)


def test_a_chant_that_fits_two_guards_breaks_those():
    assert guarded(LONG, NO_E, NO_E, bank="BRAND").preview(Move("chant", "BRAND")).guard_hit.removed == (1, 2)


def test_a_chant_breaks_guards_as_it_lands_and_its_forecast_is_exact():
    duel = example("gatekeeper", "BUMPY", replace(HUGE, health=500))
    seen = forecast(duel, Move("chant", "BUMPY"))
    events = chant(duel, "BUMPY")
    hit = next(each for each in all_of("damaged", events) if each.seat == "b1")
    assert ([each.place for each in all_of("guard_changed", events)], hit.health) == ([0, 2], 59 + 18)
    assert seen.range[:2] == (hit.amount, hit.amount)


def test_guards_survive_a_save():
    duel = guarded(NO_E, LONG)
    cast(duel, "BREAD")
    assert restore(take(duel.state)).wizards["b1"].guards == (1, 2)


@pytest.mark.parametrize(
    "when", [{}, {"health_below": 50}, {"event": "cast", "min_length": 4}, {"new_word": True}]
)
def test_a_guard_must_be_about_the_word_alone(when):
    with pytest.raises(ValueError, match="guard"):
        Guard("Odd", Condition(**when))


def deadly(word="MIGHTY", bank="BREADS", **keys):
    return table(bank, "", b=wizard(health=900, teeth=0, pattern=(Threat((word,), 40, deadly=True),)), **keys)


def test_a_deadly_threat_lands_in_full_unless_it_is_shattered():
    duel = deadly(bank="MISTY")
    weakened = cast(duel, "SIT")
    assert only("countered", weakened).damage == 40
    assert damage_after(only("chant_landed", weakened).steps[-1]) == 40 == 100 - duel.actor.health
    assert "chant_landed" not in kinds(cast(deadly(bank="MISTY"), "MIST"))


@pytest.mark.parametrize("grade", GRADES)
def test_every_grade_gives_up_damage_to_break_a_guard_or_shatter_a_deadly_threat(grade):
    def usually(duel, does):
        moves = [choose_move(duel, CONTENT.ai[grade], Random(seed)) for seed in range(6)]
        return sum(bool(does(duel.preview(move))) for move in moves) >= 4

    assert usually(guarded(NO_E, NO_E, bank="BREADS"), lambda outcome: outcome.guard_hit.met)
    assert usually(deadly("TRICKY", "BRITZECA"), lambda outcome: outcome.shatters)


def test_a_thief_flees_with_its_loot_and_sets_off_nothing_about_falling():
    duel = example("magpie", gold=100)
    events = [event for _ in range(4) for event in duel.play(PASS)]
    assert kinds(events)[-2:] == ["fled", "ended"]
    assert (duel.winner, duel.pack("a").gold, all_of("fell", events)) == ("a", 60, [])
    assert "Magpie runs away!" in Narrator(duel.setup).lines(events)


def test_a_thief_that_is_beaten_gives_its_loot_back():
    duel = example("magpie", hero=replace(HUGE, health=500), gold=100)
    duel.play(PASS)
    assert duel.pack("a").gold == 90
    cast(duel, "BREAD")
    assert (duel.over, duel.pack("a").gold) == (True, 100)


def test_a_forecast_says_when_the_target_will_be_gone():
    duel = example("magpie")
    for _ in range(3):
        duel.play(PASS)
    seen = forecast(duel, Move("chant", duel.words()[0]))
    assert (seen.too_late, seen.range.most) == (True, 0)


def test_a_tile_can_work_on_the_casts_that_leave_it_in_the_bank():
    types = {"LANTERN": MOD.letter_types["LANTERN"]}
    duel = table("BREAD S:LANTERN", types=types)
    kept, spent = (duel.preview(Move("cast", word)) for word in ("BREAD", "BEARS"))
    assert (kept.impact.damage, spent.impact.damage) == (kept.power * 1.5, spent.power)
    assert (kept.steps[-1].name, kept.steps[-1].amounts) == ("LANTERN", "×1.5")
    assert "in your bank" in describe_letter_type(types["LANTERN"], names=MOD)
    with pytest.raises(ValueError, match="event: cast"):
        LetterType(in_bank=True)


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ({"starts_with": tuple("ABCDEFGHIJKLM")}, "Words that start with A to M"),
        ({"all": tuple(Condition(holds=(letter,)) for letter in "TEA")}, "Words with T, E and A"),
        ({"in_list": ("animal",)}, "Animal words"),
        ({"chanted": True, "min_length": 5}, "Chants of 5 or more letters"),
    ],
)
def test_conditions_read_plainly(when, words):
    assert guard_words(Guard("Any", Condition(**when)), names=CONTENT) == words


def test_equal_bounds_read_as_one():
    rule = trait({"at_least": {"hoop": 1}, "at_most": {"hoop": 1}}, gain={"hoop": 1})
    assert "While you have exactly 1 Hoop," in describe_trait(rule, names=CONTENT)
