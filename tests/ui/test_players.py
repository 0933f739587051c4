"""Choosing, adding and removing players, and two of them at one keyboard."""

import pytest

from tests.ui import climber
from wizard_duel.paths import UserFolder
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.players import Players
from wizard_duel.player.replays import kept_replays, read_replay


@pytest.fixture
def players(home):
    return Players(UserFolder(home))


def pick_level(game, number):
    from wizard_duel.ui.menus.players.editor import _LEVELS

    game.click(_LEVELS[number])


def test_each_of_a_class_is_two_presses_away_and_has_their_own_settings(game, players):
    pupils = [players.add(f"Pupil {number}") for number in range(35)]
    game.app.change_settings(large_text=True)
    game.click("Player 1")
    assert {each.name for each in pupils} <= {getattr(each, "label", "") for each in game.view.controls()}
    game.click("Pupil 34")
    assert game.shows("Change player")
    assert (
        game.app.grimoire.profile
        == game.app.save_slot.profile
        == players.last().profile
        == pupils[34].profile
    )
    assert not game.app.settings.large_text
    game.click("Pupil 34")
    game.click("Player 1")
    assert game.app.settings.large_text


def test_a_new_player_needs_a_free_name_and_starts_with_the_settings_in_use(game, players):
    players.add("Zoë")
    game.app.change_settings(music_volume=10)
    game.click("Player 1")
    game.click("New player")
    game.type("zoë")
    game.press("ENTER")
    assert game.shows("There is already a player called Zoë.")
    game.type(" 2")
    game.press("ENTER")
    assert (game.app.player.name, game.app.settings.music_volume) == ("zoë 2", 10)


def test_removing_asks_first_and_can_be_undone_after_a_restart(launch, players):
    OwnWords(players.add("Ann").profile).add("ZORBLAX")
    game = launch()
    for label in ("Player 1", "Ann", "Ann", "Edit Ann", "Remove this player", "Keep", "Remove this player"):
        game.click(label)
    assert players.find("Ann")
    game.click("Remove")
    assert (players.find("Ann"), game.app.player.name) == (None, "Player 1")

    game = launch()
    for label in ("Player 1", "Removed players", "Ann", "Ann"):
        game.click(label)
    assert game.app.own_words.read().data.words == ("ZORBLAX",)


@pytest.mark.slow
def test_a_parent_and_a_child_get_an_even_duel_and_each_keeps_their_own_words(game, players):
    game.click("One keyboard")
    for name, level in (("Mum", 3), ("Ann", 0)):
        game.type(name)
        pick_level(game, level)
        game.click("Done")
    assert game.shows("Ann gets ×1.75 health")
    game.click("Duel!")
    game.until_my_turn()
    duel = game.view.duel
    assert game.shows("Mum's turn")
    assert game.shows("Ann gets ×1.75 health")
    game.play_best_word()
    game.until_my_turn()
    assert game.shows("Ann's turn")
    game.play_out()
    game.wait(5)

    assert game.shows("Mum leads by 1 to 0." if duel.winner == "a" else "Ann leads by 1 to 0.")
    for seat, name in (("a1", "Mum"), ("b1", "Ann")):
        profile = players.find(name).profile
        played = {each.word for each in duel.events if each.kind == "cast" and each.seat == seat}
        assert set(Grimoire(profile).read().data.words) == played
        assert read_replay(kept_replays(profile)[0]).setup.b[0].handicap == duel.setup.b[0].handicap


def test_the_odds_are_evened_only_while_levels_differ_and_the_switch_is_on(game, players):
    from wizard_duel.ui.menus.duel_setup import _EVEN_SWITCH

    players.add("Ann")
    game.click("One keyboard")
    assert not game.shows("Even the odds")
    game.click("Adept")
    assert game.shows("Ann gets")
    assert players.find("Player 1").level == "master"
    game.click(_EVEN_SWITCH)
    game.click("Duel!")
    assert not any(each.handicap for each in game.view.duel.setup.seats.values())


def test_family_words_holds_in_any_duel_and_offers_no_way_round(launch, players):
    players.change(players.last(), family_words=True)
    game = launch()
    game.staged({"a1": "C R A P E"})
    game.type("CRAP")
    game.press("ENTER")
    assert game.shows("Family words is on")
    assert game.view.duel.turn == 1


def test_family_words_holds_in_a_puzzle_and_costs_no_try(launch, players):
    players.change(players.last(), family_words=True)
    game = launch()
    climber.show(game, run := climber.meet(climber.new_run(game), "typesetter"))
    game.click(game.view.controls()[0].box)
    game.type("CRAP")
    game.press("ENTER")
    assert game.shows("Family words is on")
    assert not run.scene.puzzle.guesses
