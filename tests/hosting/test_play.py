"""Duels between guests, through the real socket."""

from threading import Event

import pytest

from tests.hosting.guests import play_out
from wizard_duel.referee.computer_players import ComputerPlayers


def kinds(events):
    return [event["kind"] for event in events]


def status(seat, wanted):
    return lambda room: room["seats"][seat]["status"] == wanted


@pytest.mark.slow
def test_two_guests_see_the_same_duel_and_one_press_begins_the_rematch(host, lexicon):
    ana, ben = host.pair()
    play_out([ana, ben], lexicon)
    assert ana.events == ben.events
    assert len(ana.events) == ana.table["event_count"]
    assert ana.last["room"]["wins"][ana.last["view"]["result"]["winner"]] == 1

    ben.send("rematch", after=1)
    assert ana.expect("duel")["number"] == 2
    ana.send("rematch", after=1)
    assert ana.settle().last["duel"]["number"] == 2
    assert ben.is_to_move


def test_a_guest_plays_the_computer(host, lexicon):
    ana = host.guest()
    ana.create(computer="novice")
    assert ana.last["room"]["seats"]["b1"]["status"] == "computer"
    play_out([ana], lexicon)
    assert any(event["kind"] in ("cast", "chanted") and event["seat"] == "b1" for event in ana.events)


@pytest.mark.slow
def test_the_first_player_may_give_a_teams_empty_seats_to_the_computer(host, lexicon):
    ana, ben = host.guest(), host.guest()
    assert ben.join(ana.create(size=2)["code"], side="a")["seat"] == "a2"
    ben.send("start", computer="novice")
    assert ben.expect("refused")["reason"] == "not_yours"
    ana.send("start", computer="novice")
    ben.expect("view")
    play_out([ana, ben], lexicon)
    assert sorted(ana.table["wizards"]) == ["a1", "a2", "b1", "b2"]


def test_a_code_may_be_typed_in_lower_case_with_spaces(host):
    code = host.guest().create()["code"].lower()
    assert host.guest().join(f" {code[:3]}-{code[3:]} ")["seat"] == "b1"


def test_a_reload_keeps_the_seat_and_the_word_and_the_other_side_sees_it(host, lexicon):
    ana, ben = host.pair()
    ana.command("spell", word=(word := ana.best_word(lexicon)), action="chant")
    ana.socket.close_socket()
    assert ben.expect("room", where=status("a1", "away"))["seats"]["a1"]["note"] == "Ana is away."
    back = host.guest(ana.token).settle()
    assert (back.seat, back.last["view"]["turn"]["line"]["word"]) == ("a1", word)
    assert back.last["view"]["commands_done"] == 1
    ben.expect("room", where=status("a1", "here"))


def test_a_guest_who_comes_back_is_told_what_it_missed_without_replaying_it(host, lexicon):
    ana, ben = host.pair()
    ben.socket.close_socket()
    word = ana.best_word(lexicon)
    ana.move(lexicon)
    back = host.guest(ben.token).settle()
    assert back.events == []
    assert word in back.last["duel"]["log"][0]


def test_a_command_sent_again_or_out_of_order_is_ignored(host, lexicon):
    ana, ben = host.pair()
    typed = ana.command("type", letter=ana.best_word(lexicon)[0])
    ana.send("command", **typed)
    ana.send("command", **typed | {"number": 3})
    assert len(ana.settle().last["view"]["turn"]["line"]["word"]) == 1

    passed = ana.command("swap", letters="")
    ben.settle().command("swap", letters="")
    for number in (1, passed["number"]):
        ana.send("command", **passed | {"number": number})
    assert ana.is_to_move
    assert kinds(ana.events).count("swapped") == 2


def test_a_second_tab_takes_the_seat_from_the_first(host):
    ana, _ = host.pair()
    second = host.guest(ana.token)
    assert ana.expect("unseated")["reason"] == "replaced"
    ana.command("swap", letters="")
    assert ana.last["refused"]["reason"] == "no_seat"
    ana.socket.close()
    assert second.is_to_move
    assert second.last["room"]["seats"]["a1"]["status"] == "here"


def test_the_computer_plays_on_for_a_guest_who_leaves_and_the_last_to_leave_closes_the_room(host):
    ana, ben = host.pair()
    ana.send("leave")
    ben.expect("view", where=lambda view: view["turn"])
    assert ben.last["room"]["seats"]["a1"]["status"] == "left"
    assert host.guest(ana.token).expect("refused")["reason"] == "unknown_token"
    ben.send("leave")
    ben.expect("unseated")
    assert host.server.directory.rooms == []
    assert list(host.folder.root.rglob("room-*")) == []


@pytest.fixture
def endless_thought(monkeypatch):
    thinking, release, choose = Event(), Event(), ComputerPlayers.choose

    def choose_late(self, duel):
        thinking.set()
        release.wait(60)
        return choose(self, duel)

    monkeypatch.setattr(ComputerPlayers, "choose", choose_late)
    yield thinking
    release.set()


@pytest.mark.slow
def test_a_thinking_computer_holds_up_nobody(host, lexicon, endless_thought):
    waiting = host.guest()
    waiting.create(computer="archmage")
    waiting.move(lexicon)
    assert endless_thought.wait(20)
    play_out(host.pair(), lexicon)
    assert host.guest(waiting.token).settle().table["actor"] == "b1"
