from dataclasses import replace

import pytest

from tests.engine.table import chant, setup_of, stack, table, wizard
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.levels import Person
from wizard_duel.engine.moves import Move
from wizard_duel.paths import UserFolder
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.players import Players
from wizard_duel.player.records import GRIMOIRE, Records
from wizard_duel.player.settings import settings_store
from wizard_duel.referee.referee import Referee
from wizard_duel.seat import commands as cmd
from wizard_duel.seat.advice import Adviser
from wizard_duel.seat.seat import Seat
from wizard_duel.storage import Store

TEN_WORDS = dict.fromkeys(["ANT", "BEE", "CAT", "DOG", "EEL", "FOX", "GNU", "HEN", "OWL", "PIG"], 6)


@pytest.fixture
def players(tmp_path):
    return Players(UserFolder(tmp_path))


def knowing(player, words):
    Store(Grimoire(player.profile).path, GRIMOIRE, Records).change(lambda old: replace(old, words=words))
    return player


def duel_of(*people, bank="CAT BLOCKS"):
    """With one person, the other side is a computer's."""
    setup = setup_of(b=wizard(health=900))
    a = replace(setup.a[0], person=people[0])
    b = replace(setup.b[0], person=people[1]) if people[1:] else replace(setup.b[0], player="novice")
    duel = Duel.start(replace(setup, a=(a,), b=(b,)), 1)
    stack(duel, "a1", bank)
    stack(duel, "b1", bank)
    duel.state.turn += 1
    return duel


def said(duel, word, profile=None, adviser=None):
    adviser = adviser or Adviser()
    adviser.profile = profile
    adviser.note(duel, Move("cast", word))
    return (advice := adviser.advice(None)) and advice.text


def test_a_better_word_is_offered_at_the_persons_level():
    offer = "You also had BLOCKS, which would have dealt 15 damage."
    assert said(duel_of(Person("Ann", "master")), "CAT") == offer
    assert "BLOCKS" not in (said(duel_of(Person("Ann", "novice")), "CAT") or "")


def test_a_player_with_no_named_seat_is_advised_at_their_own_level(players):
    player = knowing(players.last(), {"CAT": 4})
    players.change(player, level="master")
    assert "BLOCKS" in said(duel_of(None), "CAT", player.profile)
    players.change(players.last(), level="novice")
    assert "BLOCKS" not in (said(duel_of(None), "CAT", player.profile) or "")


def test_six_moves_follow_an_offer_without_another():
    duel, adviser, offers = duel_of(None), Adviser(), []
    for turns in range(15):
        duel.actor.turns = turns
        offers += [turns] * bool(said(duel, "CAT", adviser=adviser))
    assert offers == [0, 7, 14]


def test_a_shatter_is_praised_and_with_two_people_by_name():
    duel = duel_of(Person("Ann"), Person("Bo"))
    chant(duel, "CAT")
    assert said(duel, "ACT") == "For Bo: Well spelled! ACT shattered their spell."


def test_records_and_new_words_are_praised(players):
    profile = knowing(players.last(), TEN_WORDS | {"STOCK": 9}).profile
    assert said(duel_of(None), "BLOCKS", profile) == "BLOCKS is your most powerful word yet!"
    knowing(players.last(), TEN_WORDS | {"QUIZ": 99, "BLOCK": 13})
    assert said(duel_of(None), "BLOCKS", profile) == "BLOCKS is your longest word yet!"
    assert said(duel_of(None), "BLACK", profile) == "BLACK is a new word for you."
    assert said(duel_of(None), "BLOCK", profile) is None


def test_each_of_two_people_is_measured_against_their_own_grimoire(players):
    ann, _ = knowing(players.find_or_add("Ann"), {"BLOCK": 13}), players.find_or_add("Bo")
    assert said(duel_of(Person("Ann"), Person("Bo")), "BLOCK", ann.profile) is None
    assert (
        said(duel_of(Person("Bo"), Person("Ann")), "BLOCK", ann.profile)
        == "For Bo: BLOCK is a new word for you."
    )


def test_a_word_is_new_only_once_in_a_duel(players):
    duel = duel_of(players.last().person(), Person("Guest"))
    seat, remarks = Seat(Referee(duel)), []
    seat.adviser.profile = players.last().profile
    for _ in range(2):
        stack(duel, "a1", "BLOCKS")
        seat.refresh()
        seat.do(cmd.SpellWord("BLOCK"))
        seat.do(cmd.PlayLine("cast"))
        remarks.append("new word" in str(seat.adviser.advice(None)))
        seat.do(cmd.SwapLetters(""))
    assert remarks == [True, False]


def test_it_can_be_turned_off(players):
    profile = players.last().profile
    settings_store(profile).change(lambda old: replace(old, advice=False))
    assert said(table("CAT BLOCKS", "CATBLOCKS"), "CAT", profile) is None
