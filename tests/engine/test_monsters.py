from collections import Counter
from dataclasses import replace

import pytest

from tests.engine.table import (
    CONTENT,
    PASS,
    all_of,
    cast,
    chant,
    only,
    stack,
    table,
    trait,
    traits_in_phase,
    wizard,
)
from wizard_duel import Duel, Move
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.language import Effects
from wizard_duel.engine.playing.monsters import openness
from wizard_duel.engine.threats import Threat
from wizard_duel.lexicon import ENGLISH

CAST = {key: monster for key, monster in CONTENT.monsters.items() if not monster.minion}


def beast(teeth="XQZ", bank="BREAD"):
    threat = Threat(("THUNDER",), 70, Effects(poison=7, burn=1))
    return table(bank, teeth, a=wizard(health=500), b=wizard(pattern=(threat,)))


def against(enemy, hero="cinder", seed=1, **changes):
    entrant = CONTENT.entrant(hero)
    entrant = replace(entrant, wizard=replace(entrant.wizard, health=999), **changes)
    return Duel.start(CONTENT.setup([entrant], enemy), seed)


@pytest.mark.parametrize(("word", "damage", "poison"), [("ZOO", 70, 7), ("HUT", 40, 4), ("HUNT", 0, 0)])
def test_knocking_letters_out_weakens_all_of_a_threat_and_shattering_stops_it(word, damage, poison):
    events = cast(beast(bank=word), word)
    assert sum(each.amount for each in all_of("damaged", events) if each.cause == "chant") == damage
    assert sum(each.amount for each in all_of("poison_changed", events) if each.cause == "poisoned") == poison


@pytest.mark.parametrize(("teeth", "landed"), [("XQZ", [25]), ("BXZ", [20]), ("BRE", [])])
def test_teeth_bite_their_letters_out_of_a_chant_and_are_shed(teeth, landed):
    duel = beast(teeth)
    events = chant(duel, "BREAD")
    assert [each.amount for each in all_of("damaged", events) if each.seat == "b1"] == landed
    assert "".join(tile.letter for tile in only("discarded", events).tiles) == (teeth.rstrip("XQZ") or "X")
    assert len(duel.wizards["b1"].bank.tiles) == 3


def test_a_frozen_tooth_does_not_bite():
    duel = beast("BXZ")
    duel.wizards["b1"].bank.frozen = frozenset({duel.wizards["b1"].bank.tiles[0].id})
    assert not all_of("countered", chant(duel, "BREAD"))


@pytest.mark.parametrize("teeth", ["STL", "ZST"])
@pytest.mark.parametrize("bank", ["B:FIRE READ", "B:FIRE R:FROST EAD"])
def test_fire_takes_a_tooth_that_stays_to_hurt(teeth, bank):
    duel = beast(teeth, bank=bank)
    burns = [each.amount for each in all_of("damaged", cast(duel, "BREAD")) if each.cause == "burn"]
    assert burns == [duel.setup.rules.burn_damage]


def test_a_friend_waits_off_the_table_until_called_and_comes_once():
    duel = against("wolf")
    assert [enemy.seat for enemy in duel.enemies] == ["b1"]
    for _ in range(6):
        duel.play(PASS)
    assert only("summoned", duel.events).seat == "b2"
    assert [enemy.seat for enemy in duel.enemies] == ["b1", "b2"]


def test_the_biographer_has_read_the_run():
    history = ("PLANET", "POLLEN", "PILLOW", "BELL")
    duel = against("biographer", pack=Belongings(history=history))
    whens = {bound.name: bound.trait.when for bound in duel.setup.loadouts["b1"].traits}
    assert whens["Your Usual Opening"].starts_with == ("P",)
    assert whens["Your Usual Length"].max_length == 6
    assert whens["Your Pet Letter"].holds == ("L",)
    assert duel.wizards["b1"].chant.word in history
    stack(duel, "a1", "BELL")
    assert duel.preview(Move("cast", "BELL")).impact.damage == 0


def test_the_cast_is_complete_and_no_two_rules_are_alike():
    assert Counter((each.act, each.elite) for each in CAST.values()) == {
        (act, elite): 2 if elite else 6
        for act in (*CONTENT.campaign.acts, *CONTENT.campaign.regions)
        for elite in (True, False)
    }
    assert len({each.sprite for each in CAST.values()}) == len(CAST)

    def shape(monster):
        return frozenset(
            (*each.when.given, each.per, *each.effects.given, repr(each.effects.curse))
            for each in monster.traits
        )

    assert len(set(map(shape, CAST.values()))) == len(CAST)
    assert not any(
        ENGLISH.is_refused(word) for each in CAST.values() for threat in each.pattern for word in threat.words
    )


@pytest.mark.parametrize("key", CONTENT.bosses)
def test_a_boss_stands_tall_speaks_and_changes_its_rules(key):
    boss = CONTENT.bosses[key]
    duel = against([replace(CONTENT.entrant(key), health=boss.health // 2 + 1)])
    before = traits_in_phase(duel, "b1")
    while duel.wizards["b1"].phase == 1 and not duel.over:
        duel.play(choose_move(duel, CONTENT.ai["adept"]))
    assert traits_in_phase(duel, "b1") != before
    assert len(all_of("said", duel.events)) >= 3
    assert boss.height > 1.2
    assert boss.music == key


@pytest.mark.slow
def test_most_chants_have_an_answer_which_is_seldom_the_best_hit():
    seen = []
    for seed, key in enumerate([*CAST] * 2):
        duel = against(key, list(CONTENT.wizards)[seed % 12], seed)
        while not duel.over and duel.round < 5:
            seen += [openness(duel.state, enemy) for enemy in duel.enemies if enemy.chant]
            duel.play(choose_move(duel, CONTENT.ai["adept"]))
    assert 0.5 <= sum(each.open for each in seen) / len(seen) <= 0.8
    assert sum(each.to_best_hit for each in seen) / len(seen) <= 1 / 3


@pytest.mark.parametrize("key", [key for key, each in CONTENT.fighters.items() if each.weak_to])
def test_a_weakness_can_be_spelled_on_at_least_half_of_the_turns(key):
    theme, turns = CONTENT.fighters[key].weak_to, []
    for seed in range(6):
        duel = against(key, seed=seed)
        while not duel.over and duel.round < 6:
            if duel.actor.seat == "a1":
                turns.append(any(word in duel.state.word_list(theme) for word in duel.words("everyday")))
            duel.play(choose_move(duel, CONTENT.ai["adept"]))
    assert sum(turns) >= len(turns) / 2


def test_a_pattern_keeps_its_place_across_a_new_phase():
    pattern = tuple(Threat((word,), 1) for word in ("ONE", "TWO", "SIX"))
    turning = trait({"event": "health_crossed", "health_below": 95, "phase": 1}, next_phase=True)
    duel = table("BRAID", "XQZ", b=wizard(turning, pattern=pattern))
    cast(duel, "BRAID")
    duel.play(PASS)
    monster = duel.wizards["b1"]
    assert (monster.phase, monster.words) == (2, ("ONE", "TWO", "SIX"))
