from random import Random

import pytest
from hypothesis import given, settings

from tests.engine.strategies import random_move, seeds, setups
from tests.engine.table import CONTENT, stack, trait
from tests.engine.table import table as any_table
from tests.engine.table import wizard as any_wizard
from wizard_duel import Duel, Move
from wizard_duel.ai.advice import hint, review
from wizard_duel.ai.answers import forecast
from wizard_duel.ai.player import choose_move
from wizard_duel.ai.wording import (
    describe_advice,
    describe_answers,
    describe_range,
    describe_risk,
    describe_wait,
)
from wizard_duel.engine import events as ev
from wizard_duel.engine.language import Effects
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.engine.threats import Threat

NAMES = {"b1": "Bob", "b2": "Cy"}
FLAMES = Move("chant", "FLAMES", "b1")


def wizard(*traits, **spec):
    return any_wizard(*traits, bank_size=5, **spec)


def table(a1, b1, b=None):
    return any_table(a1, b1, b=b or wizard())


def told(duel):
    seen = forecast(duel, FLAMES)
    return [describe_risk(seen), *describe_answers(seen, NAMES)]


def test_a_chant_that_nobody_can_touch_is_safe_and_exact():
    duel = table("FLAMES", "TOWNY")
    assert told(duel) == ["Safe", "Bob can't touch it"]
    assert describe_range(forecast(duel, FLAMES)) == f"{duel.preview(FLAMES).impact.damage} damage"


def test_the_low_end_is_what_the_best_answer_leaves():
    duel = table("FLAMES", "LOTSO")
    seen = forecast(duel, FLAMES)
    assert told(duel) == ["Can be weakened", "Bob can knock out 2 letters"]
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
    assert told(table("FLAMES", "TOWN", refills_first)) == ["Can be weakened", "Bob can knock out 1 letter"]


def test_one_who_never_casts_is_no_risk():
    duel = table("FLAMES", "FLAMES", b=wizard(trait({"event": "always"}, must_chant=True)))
    assert told(duel) == ["Safe", "Bob can't cast"]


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
    assert (seen.suffered, seen.cost, describe_wait(seen)) == (3, 5, "you take 3 first")
    duel.play(FLAMES)
    assert duel.actor.health == 100 - 3 - 5


def test_advice_names_the_trait_that_a_better_word_avoids():
    duel = table(
        "FLAMES", "TOWNY", b=wizard(trait({"event": "enemy_word", "min_length": 6}, name="Thorns", damage=40))
    )
    duel.wizards["b1"].sparks = 3
    assert "avoided Thorns" in describe_advice(review(duel, Move("cast", "FLAMES")))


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


def forecasts_and_landings(seed):
    luck, ai = Random(seed), CONTENT.ai["master"]
    ours = [luck.choice(list(CONTENT.wizards))]
    theirs = luck.sample(list(CONTENT.fighters), luck.choice([1, 1, 2, 3]))
    duel, seen = Duel.start(CONTENT.setup(",".join(ours), ",".join(theirs)), seed), None
    while not duel.over:
        move = choose_move(duel, duel.setup.seats[duel.actor.seat].ai or ai)
        if duel.actor.seat == "a1" and move.word:
            move = Move("chant", move.word, move.target)
            seen = forecast(duel, move)
        events = duel.play(move)
        if seen and (damage := landing(events, "a1")) is not None:
            yield seen, damage
            seen = None


@pytest.mark.parametrize("seed", range(40))
def test_the_real_landing_lies_in_the_range(seed):
    for seen, damage in forecasts_and_landings(seed):
        assert seen.answered <= damage <= seen.unanswered
        assert seen.risk != "safe" or damage == seen.unanswered


@settings(max_examples=15)
@given(setups, seeds)
def test_any_rules_get_a_forecast_advice_and_a_hint(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over and duel.turn < 5:
        move = random_move(duel, rng)
        if move.action == "chant":
            seen = forecast(duel, move)
            assert 0 <= seen.answered <= seen.unanswered
            assert not seen.unanswered or seen.answered <= damage_after(seen.steps[-1]) <= seen.unanswered
            if not any(answer.bite for answer in seen.answers):
                assert seen.outcome.steps == duel.preview(move).steps
        advice, best = review(duel, move), hint(duel, duel.enemies[0].seat)
        assert advice is None or describe_advice(advice).endswith(".")
        assert duel.preview(Move(best.action, best.word)).word == best.word
        duel.play(move)
