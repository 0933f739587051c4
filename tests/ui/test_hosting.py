"""Hosting a duel in the window. It listens on the loopback address, as tests/conftest.py says."""

import socket

import pytest

from tests.hosting.guests import Guest
from wizard_duel.engine.moves import Move
from wizard_duel.hosting import host
from wizard_duel.player.replays import kept_replays


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """Tests that run side by side would take the usual port from each other."""
    monkeypatch.setattr(host, "DEFAULT_PORT", 0)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def open_lobby(game):
    game.click("Host a duel")
    return game.view.room.record


def leave(game):
    game.app.pop(9)


@pytest.fixture
def hosted(game):
    """The lobby, with one guest."""
    record = open_lobby(game)
    ben = Guest(record.port)
    ben.join(record.code, level="novice")
    yield game, ben
    leave(game)


def test_the_game_listens_only_between_choosing_to_host_and_leaving(game, monkeypatch):
    asked, listen = [], host.listen
    monkeypatch.setattr(host, "listen", lambda *args: asked.append(args[0]) or listen(*args))
    game.click("Play a friend")
    game.press("ESCAPE")
    assert asked == []
    record = open_lobby(game)
    assert asked == ["127.0.0.1"]
    assert is_listening(record.port)
    assert game.shows(record.code)
    assert game.shows(f"http://127.0.0.1:{record.port}")
    assert not game.control("Duel!").enabled
    assert Guest(record.port).create()["reason"] == "join_only"
    game.click("Back")
    assert not is_listening(record.port)
    assert list(game.app.profile.folder.rglob("room-*")) == []


@pytest.mark.slow
def test_the_host_plays_a_guest_to_the_end_and_then_again(hosted):
    game, ben = hosted
    assert game.shows("Ben gets")
    game.click("Duel!")
    screen, lexicon = game.view, game.app.content.words.lexicon
    while not screen.referee.over:
        if ben.is_to_move:
            ben.move(lexicon)
        game.until_my_turn()
        if game.view is screen:
            game.play_best_word()
    game.until_my_turn()
    assert len(ben.settle().events) == len(screen.referee.events)
    assert game.view.heading == ("Victory!" if ben.table["winner"] == "a" else "Defeat")
    own_words = {each["word"] for each in ben.events if each["kind"] == "cast" and each["seat"] == "a1"}
    assert set(game.app.grimoire.read().data.words) == own_words
    assert len(kept_replays(game.app.profile)) == 1
    game.click("Rematch")
    assert ben.expect("duel")["number"] == 2


def test_an_unfinished_duel_is_there_when_the_host_comes_back(hosted):
    game, ben = hosted
    game.click("Duel!")
    game.until_my_turn()
    game.play_best_word()
    events = list(game.view.referee.events)
    leave(game)
    record = open_lobby(game)
    assert ben.last["seated"]["link"].startswith(f"http://127.0.0.1:{record.port}/")
    game.click("Continue")
    assert list(game.view.referee.events) == events
    game.wait(0.1)
    assert game.shows("Ben is away.")
    Guest(record.port, ben.token).settle().move(game.app.content.words.lexicon)
    game.until_my_turn()
    assert not game.shows("Ben is away.")


def test_the_host_can_free_a_seat_for_a_guest_who_has_lost_its_token(hosted):
    game, ben = hosted
    game.click("Duel!")
    game.press("ESCAPE")
    game.click("Show the code")
    game.click(game.view.controls()[0].box)
    game.click("Free the seat")
    assert ben.expect("unseated")["reason"] == "removed"
    record = game.view.room.record
    again = Guest(record.port)
    again.join(record.code, name="Benjamin")
    assert again.table["wizards"]["b1"]["name"].startswith("Ben")


def test_a_second_window_is_told_that_the_first_is_hosting(hosted):
    game, _ = hosted
    from wizard_duel.ui.menus.hosting import open_lobby as second

    game.app.push(second(game.app))
    assert game.shows("already hosting")


@pytest.mark.slow
def test_a_duel_that_ends_while_the_host_shows_the_code_is_still_shown_to_its_end(hosted):
    game, ben = hosted
    game.click("Duel!")
    while not ben.settle().last["view"]["result"]:
        game.until_my_turn()
        game.view.referee.submit(Move("swap"))
        game.app.pop()
        ben.settle().move(game.app.content.words.lexicon)
        game.click("Continue")
    game.until_my_turn()
    assert game.view.heading == "Defeat"
    game.click("Leave")
    ben.expect("room", where=lambda room: room["phase"] == "waiting")
    assert game.control("Duel!").enabled
