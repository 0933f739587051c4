from dataclasses import replace
from random import Random

import pytest

from tests.engine.table import CONTENT, chant, stack, table, wizard
from wizard_duel.ai.estimates import chance_to_win, kept_tiles_worth
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move

ORACLE = CONTENT.ai["oracle"]
SHORTSIGHTED = replace(ORACLE, look_ahead=0)


def test_it_finds_a_word_that_only_the_whole_common_list_holds():
    duel = table("SPHINXES")
    assert "SPHINXES" not in duel.words("everyday")
    assert choose_move(duel, ORACLE).word == "SPHINXES"


def test_it_sees_no_tile_to_come():
    duel = Duel.start(CONTENT.setup("cinder", "jinx"), 1)
    moves = {choose_move(Duel(duel.state.copy(seed)), ORACLE, Random(1)) for seed in range(3)}
    assert len(moves) == 1


def test_looking_ahead_it_shields_itself_from_a_knockout_that_it_can_see():
    duel = table("JAZZ BED:DEF+", "MOB")
    duel.actor.health, duel.wizards["b1"].health = 6, 60
    duel.play(choose_move(duel, ORACLE))
    assert not duel.preview(Move("cast", "MOB")).impact.kills


def test_it_chants_what_the_enemy_holds_the_letters_for_but_no_word():
    duel = table("JUMP", "MJSEE")
    assert duel.exposure("JUMP").held >= duel.exposure("JUMP").needed
    assert choose_move(duel, ORACLE).action == "chant"
    assert choose_move(duel, SHORTSIGHTED).action == "cast"


def test_in_a_team_it_turns_from_the_most_hurt_to_stop_a_chant():
    duel = table("THUNDER", "ZOO", b=[wizard(name="Bob"), wizard(name="Cy")])
    duel.play(Move("swap"))
    duel.play(Move("swap"))
    stack(duel, "b2", "HUNDRED")
    chant(duel, "HUNDRED")
    duel.wizards["b1"].health = 80
    assert choose_move(duel, ORACLE).target == "b2"


def test_it_would_rather_keep_an_s_than_two_awkward_letters():
    duel = table("SVV")
    ess, *vees = duel.actor.bank.tiles
    assert kept_tiles_worth(duel, vees) > kept_tiles_worth(duel, [ess])


def test_the_chance_to_win_favours_the_mover_and_the_healthier_and_adds_up():
    duel = table()
    even = chance_to_win(duel, "a", 20, 0)
    assert 0.5 < even < 0.8
    assert even + chance_to_win(duel, "b", 20, 0) == pytest.approx(1)
    duel.actor.health = 10
    assert chance_to_win(duel, "a", 20, 0) < 0.01
