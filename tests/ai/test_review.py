from dataclasses import replace
from random import Random

import pytest

from tests.engine.strategies import random_move, random_setup
from tests.engine.table import CONTENT, chant, table, trait, wizard
from wizard_duel.ai.review import better_play
from wizard_duel.campaign.growth import relic_at
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.counters import belongings_of
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.levels import LEVELS
from wizard_duel.engine.moves import Move

MASTER = CONTENT.ai["master"]


def better(duel, word, action="cast", level=MASTER):
    play = better_play(duel, Move(action, word), level)
    return play and play.outcome.word


def move_of(play):
    outcome = play.outcome
    return Move(
        play.action, outcome.word, outcome.target, tuple(each.id for each in outcome.tiles), outcome.sparks
    )


def after(duel, move):
    trial = Duel(duel.state.copy(0))
    return trial, trial.play(move)


def test_only_a_much_better_word_is_offered():
    duel = table("CAT BLOCKS", "CATBLOCKS")
    assert better(duel, "CAT") == "BLOCKS"
    assert better(duel, "BLOCK") is None


def test_a_chant_is_offered_only_if_it_cannot_be_shattered():
    assert better_play(table("JUMPY", "TOTOO"), Move("cast", "YUM"), MASTER).action == "chant"
    assert better_play(table("JUMPY", "JUMPY"), Move("cast", "YUM"), MASTER).action == "cast"


def test_a_weaker_word_is_not_offered_to_avoid_a_rule():
    thorns = trait({"event": "enemy_word", "min_length": 5}, damage=20)
    assert better(table("SPARKLES", "SPARKLES", b=wizard(thorns)), "SPARKLES") is None


@pytest.mark.parametrize(
    "effects", [{"heal": 1}, {"shield": 1}, {"gold": 1}, {"spark": 1}, {"gain": {"notch": 1}}]
)
def test_no_word_is_offered_that_gives_up_a_rules_gain(effects):
    rule = Trait("Tally", Effects(**effects), Condition(starts_with=("C",)))
    duel = table("CAT BLOCKS", "CATBLOCKS", a=wizard(rule))
    duel.actor.health -= 10
    assert (better(duel, "CAT") or "C").startswith("C")
    assert better(duel, "SAT") is not None


def test_no_word_is_offered_that_gives_up_an_enemys_helpful_rule():
    gift = trait({"event": "enemy_word", "max_length": 3}, give={"shield": 2})
    assert better(table("CAT BLOCKS", "CATBLOCKS", b=wizard(gift)), "CAT") is None


def test_a_shatter_is_never_given_up_for_damage():
    duel = table("TEN", "TEN BLACK", b=wizard(trait({"starts_with": ("B",)}, power=60)))
    chant(duel, "TEN")
    assert duel.preview(Move("cast", "NET")).shatters
    assert (play := better_play(duel, Move("cast", "NET"), MASTER)) is None or play.outcome.shatters


def test_damage_that_a_new_phase_would_stop_makes_no_word_better():
    second_wind = trait({"event": "health_crossed", "health_below": 99, "phase": 1}, next_phase=True)
    assert better(table("FLAYING SE", b=wizard(second_wind)), "FLY") is None


def test_a_cast_that_wins_by_poison_is_not_faulted():
    duel = table("C:POISON AT DOGE", b=wizard(health=1000))
    duel.wizards["b1"].health = duel.preview(Move("cast", "CAT")).impact.allowed_damage + 1
    assert better(duel, "CAT") is None


@pytest.mark.parametrize("level", LEVELS)
def test_the_word_is_one_that_the_level_knows_and_within_reach(level):
    duel, ai = table("SCHOLASTIC", "XYZ"), CONTENT.ai[level]
    word = better(duel, "SIT", level=ai)
    assert word in duel.words(ai.vocabulary)
    assert len(word) <= min(ai.max_word_length, 6)


@pytest.mark.slow
def test_under_any_rules_an_offer_deals_more_and_gives_up_no_shatter_healing_or_shield():
    offers = 0
    for seed in range(200):
        rng = Random(seed)
        duel = Duel.start(random_setup(rng), seed)
        while not duel.over and duel.turn < 4:
            move = random_move(duel, rng)
            if move.action == "cast" and (play := better_play(duel, move, CONTENT.ai["novice"])):
                played, offered = duel.preview(move), duel.preview(move_of(play))
                assert offered.impact.damage > played.impact.past_shield
                assert offered.shatters or offered.impact.kills or not played.shatters
                assert offered.impact.heal >= played.impact.heal
                assert offered.impact.shield >= played.impact.shield
                offers += 1
            duel.play(move)
    assert offers >= 5


def test_with_any_relic_that_grows_all_run_an_offered_cast_leaves_it_as_grown():
    growing = {
        key: relic
        for key, relic in CONTENT.campaign.relics.items()
        if any(each.lasts == "run" and each.effects.gain and each.when.word_tests for each in relic.traits)
    }
    offers = 0
    for seed, key in enumerate(growing):
        hero = replace(CONTENT.entrant("pip", "human"), pack=Belongings((relic_at(CONTENT, key, 1),)))
        duel = Duel.start(CONTENT.setup([hero], [CONTENT.entrant("pip", "human")]), seed)
        duel.state.turn += 1
        for word in sorted(duel.words(), key=len)[:3]:
            if play := better_play(duel, Move("cast", word), CONTENT.ai["novice"]):
                mine, _ = after(duel, Move("cast", word))
                theirs, _ = after(duel, move_of(play))
                if play.action == "chant":
                    theirs.play(Move("swap"))
                kept, offered = (belongings_of(each.state, "a").relics[0].counters for each in (mine, theirs))
                assert all(offered.get(name, 0) >= count for name, count in kept.items()), (key, word)
                offers += 1
    assert offers > 5
