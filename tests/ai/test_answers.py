from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from tests.ai.landings import landings, lies_within
from tests.engine.strategies import random_move, seeds, setups
from tests.engine.table import CONTENT, setup_of, stack, trait
from tests.engine.table import table as any_table
from tests.engine.table import wizard as any_wizard
from wizard_duel import Duel, Move
from wizard_duel.ai.advice import hint
from wizard_duel.ai.forecast import forecast
from wizard_duel.engine import events as ev
from wizard_duel.engine.belongings import Belongings, Potion
from wizard_duel.engine.language import Effects
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.engine.threats import Threat
from wizard_duel.seat.stakes_text import (
    describe_answers,
    describe_chant_stakes,
    describe_range,
    describe_risk,
)

NAMES = {"b1": "Bob", "b2": "Cy"}
FLAMES = Move("chant", "FLAMES", "b1")


def wizard(*traits, **spec):
    return any_wizard(*traits, bank_size=5, **spec)


def table(a1, b1, b=None):
    return any_table(a1, b1, b=b or wizard())


def told(duel):
    seen = forecast(duel, FLAMES)
    return [describe_risk(seen), *describe_answers(seen, NAMES)]


def test_a_chant_that_nobody_can_touch_is_exact():
    duel = table("FLAMES", "TOWNY")
    assert told(duel) == ["Can't lose letters", "Bob can't touch it"]
    assert describe_range(forecast(duel, FLAMES)) == f"{duel.preview(FLAMES).impact.damage} damage"


def test_the_low_end_is_what_the_best_answer_leaves():
    duel = table("FLAMES", "LOTSO")
    seen = forecast(duel, FLAMES)
    assert told(duel) == ["Can lose letters", "Bob can knock out 2 letters"]
    duel.play(FLAMES)
    assert seen.unanswered == duel.threat("a1").impact.damage
    duel.play(Move("cast", "LOTS"))
    assert seen.answered == landing(duel.events, "a1") < seen.unanswered


def test_letters_that_no_word_joins_are_no_risk():
    duel = table("FLAMES", "FMSOT")
    assert duel.exposure("FLAMES").held == 3
    assert forecast(duel, FLAMES).risk == "weakened"


def test_sparks_count():
    duel = table("FLAMES", "LOTSO")
    duel.wizards["b1"].sparks = 2
    assert told(duel) == ["Can be shattered", "Bob can shatter it with 1 spark"]


def test_a_tile_that_is_still_to_be_dealt_might_be_anything():
    refills_first = wizard(trait({"event": "always"}, extra_sparks=1))
    assert told(table("FLAMES", "TOWN", refills_first)) == [
        "Can lose letters",
        "Bob might knock out 1 letter",
    ]


def test_one_who_never_casts_is_no_risk():
    duel = table("FLAMES", "FLAMES", b=wizard(trait({"event": "always"}, must_chant=True)))
    assert told(duel) == ["Can't lose letters", "Bob can't cast"]


def test_each_enemy_answers_for_itself_and_their_counters_add_up():
    duel = table("FLAMES", "LOTSO", b=[wizard(), wizard()])
    stack(duel, "b2", "LOTSO")
    assert forecast(duel, FLAMES).risk == "weakened"
    stack(duel, "b2", "MOBOO")
    assert told(duel) == [
        "Can be shattered",
        "Bob can knock out 2 letters",
        "Cy can knock out 1 letter",
        "Together they can knock out the 3 that shatter it",
    ]


def test_teeth_are_certain():
    duel = table("FLAMES", "FOXYZ", b=wizard(pattern=(Threat(("HOWL",), 3),), teeth=5))
    seen = forecast(duel, FLAMES)
    assert told(duel) == ["Will be bitten", "Bob will bite out 1 letter"]
    assert seen.answered == seen.unanswered == landing(duel.play(FLAMES), "a1")


def test_a_bitten_tile_is_left_out_of_what_the_chant_does():
    duel = table("F:FIRE LAMES", "FOXYZ", b=wizard(pattern=(Threat(("HOWL",), 3),), teeth=5))
    outcome = forecast(duel, FLAMES).outcome
    assert duel.preview(FLAMES).impact.changes
    assert not outcome.impact.changes
    landed = next(
        each for each in duel.play(FLAMES) if isinstance(each, ev.ChantLanded) and each.seat == "a1"
    )
    assert outcome.steps == landed.steps


def test_a_chants_count_allows_for_a_curse_that_comes_before_it_lands():
    pours = Threat(("HOWL",), 3, CONTENT.monsters["bee"].traits[0].effects)
    duel = table("FLAMESZ", "QOXYZ", b=wizard(pattern=(pours,), teeth=5))
    seen = forecast(duel, FLAMES)
    assert "Honey" in [step.name for step in seen.steps]
    assert damage_after(seen.steps[-1]) == seen.unanswered == landing(duel.play(FLAMES), "a1")


def test_a_chant_tells_what_is_lost_before_it_lands_and_as_it_does():
    thorns = trait({"event": "enemy_word"}, damage=5)
    curls = Threat(("HOWL",), 3, Effects(shield=99))
    duel = table("FLAMES", "QOXYZ", b=wizard(thorns, pattern=(curls,), teeth=5))
    # It would fall to the chant, and so give no answer, but for the shield that it is about to raise.
    duel.wizards["b1"].health = 1
    seen = forecast(duel, FLAMES)
    assert (seen.suffered, seen.stakes.cost, describe_chant_stakes(seen, {})[0]) == (3, 5, "you take 3 first")
    duel.play(FLAMES)
    assert duel.actor.health == 100 - 3 - 5


def test_a_chanter_is_told_that_it_would_fall_first():
    duel = table("FLAMES", "TOWNY")
    duel.actor.health = 2
    duel.actor.set_status("poison", 5)
    assert told(duel)[0] == "You would fall first"


def test_a_forecast_changes_nothing():
    one, other = table("FLAMES", "LOTSO"), table("FLAMES", "LOTSO")
    forecast(one, FLAMES)
    assert one.play(FLAMES) == other.play(FLAMES)


def landing(events, seat):
    """The damage of that seat's latest chant: 0 if it was shattered, and None if it has not come down."""
    for event in reversed(events):
        if isinstance(event, ev.Countered) and event.chanter == seat and event.shattered:
            return 0
        if isinstance(event, ev.ChantLanded) and event.seat == seat:
            return damage_after(event.steps[-1])
        if isinstance(event, ev.WordChanted) and event.seat == seat:
            break
    return None


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 60))]
)
def test_with_bundled_content_what_lands_lies_in_the_range(seed):
    for _, seen, dealt in landings(seed):
        assert lies_within(dealt, seen.range)


def test_a_lone_wizard_knows_exactly_what_will_land_on_a_lone_monster():
    for monster in ("snail", "bee", "troll", "moth", "cuckoo", "weathercock"):
        duel = Duel.start(CONTENT.setup("pip", monster), 1)
        for word in duel.words()[::10]:
            least, most, open_ended = forecast(duel, Move("chant", word)).range
            assert (least, open_ended) == (most, False)


def test_the_range_is_what_gets_past_a_shield_and_the_one_that_the_enemy_could_raise():
    duel = table("FLAMES", "TOWNY")
    duel.wizards["b1"].set_status("shield", 10)
    assert forecast(duel, FLAMES).range == (20, 20, False)
    stack(duel, "b1", "T:DEF+ OWNY")
    least, most, _ = forecast(duel, FLAMES).range
    duel.play(FLAMES)
    duel.play(Move("cast", "TOWNY"))
    assert (least, most) == (100 - duel.wizards["b1"].health, 20) == (17, 20)


def test_the_range_ends_where_a_new_phase_stops_the_blow():
    second_wind = trait({"event": "health_crossed", "health_below": 91, "phase": 1}, next_phase=True)
    seen = forecast(table("FLAMES", "TOWNY", wizard(second_wind)), FLAMES)
    assert describe_range(seen) == "10 damage"
    assert describe_chant_stakes(seen, NAMES) == ["a new phase stops 20 more"]


def test_an_effect_that_knocks_out_letters_counts():
    duel = table("FLAMES", "TOWNY", wizard(trait(knock_out=2)))
    assert told(duel) == ["Can lose letters", "Bob might knock out 2 letters"]
    least = forecast(duel, FLAMES).range.least
    duel.play(FLAMES)
    assert least == landing(duel.play(Move("cast", "TOWN")), "a1")


def with_potion(seat, potion, **sides):
    setup, pack = setup_of(**sides), Belongings(potions=(Potion(potion, CONTENT.campaign.potions[potion]),))
    first, *rest = getattr(setup, seat[0])
    duel = Duel.start(replace(setup, **{seat[0]: (replace(first, pack=pack), *rest)}), 1)
    duel.state.turn += 1
    stack(duel, "a1", "FLAMES")
    stack(duel, "b1", "TOWNY")
    return duel


def test_an_enemys_potion_counts():
    assert told(with_potion("b1", "hiccups", b=wizard())) == ["Can be shattered", "Bob might shatter it"]
    assert forecast(with_potion("b1", "ironbark", b=wizard()), FLAMES).range == (0, 30, False)


def test_an_allys_potion_counts():
    assert forecast(with_potion("a1", "vinegar", a=[any_wizard(), wizard()], b=wizard()), FLAMES).range[
        :2
    ] == (
        30,
        45,
    )
    assert forecast(with_potion("a1", "vinegar", b=wizard()), FLAMES).range[:2] == (30, 30)


def test_an_ally_may_shatter_the_chant_whose_length_a_rule_asks_for():
    cuckoo = wizard(*CONTENT.monsters["cuckoo"].traits, pattern=(Threat(("STRIKE",), 3),), teeth=5)
    duel = any_table("FLAMES", "QOXYZ", a=[any_wizard(), wizard()], b=cuckoo)
    assert forecast(duel, FLAMES).range == (30, 90, False)


def test_a_count_that_others_can_raise_without_limit_leaves_the_top_open():
    duel = any_table("FLAMES", "T:POISON OWNY", a=any_wizard(trait(per="poison", power=1)), b=wizard())
    assert describe_range(forecast(duel, FLAMES)) == "30+ damage"


@settings(max_examples=15)
@pytest.mark.slow
@given(setups, seeds)
def test_any_rules_get_a_forecast_and_a_hint(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over and duel.turn < 5:
        move = random_move(duel, rng)
        if move.action == "chant":
            seen = forecast(duel, move)
            assert 0 <= seen.answered <= seen.unanswered
            assert 0 <= seen.range.least <= seen.range.most
            assert not seen.unanswered or seen.answered <= damage_after(seen.steps[-1]) <= seen.unanswered
            if seen.risk == "untouched":
                assert seen.outcome.steps == duel.preview(move).steps
        best = hint(duel, duel.enemies[0].seat)
        assert duel.preview(Move(best.action, best.word)).word == best.word
        duel.play(move)
