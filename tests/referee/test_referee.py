from threading import Event

import pytest

from wizard_duel import Duel, IllegalMoveError, Move, load_content
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import kept_replays, read_replay
from wizard_duel.referee.computer_players import ComputerPlayers
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee


def start(a="pip@human", b="rook@novice"):
    return Duel.start(load_content().setup(a, b), seed=3)


def play_out(referee, show):
    while not referee.over:
        show(
            referee.submit(referee.copy_of_duel().moves()[0]) if referee.awaits_person else referee.poll(None)
        )


def test_it_plays_the_duel_that_the_players_would_play_alone():
    alone, shown = start("pip@adept,jinx@novice"), []
    players = ComputerPlayers(alone.setup)
    opening = list(alone.events)
    while not alone.over:
        players.play(alone)
    play_out(Referee(start("pip@adept,jinx@novice")), shown.extend)
    assert opening + shown == list(alone.events)


def test_a_result_is_recorded_before_it_is_shown():
    grimoire, duel, kept_when_shown = Grimoire(Profile.default()), start(), []
    referee = Referee(duel, at_end=[grimoire.record_duel, replay_keeper(Profile.default(), "grove")])
    play_out(referee, lambda _: kept_when_shown.append(len(kept_replays(Profile.default()))))
    assert kept_when_shown[-1] == sum(kept_when_shown) == 1
    assert read_replay(kept_replays(Profile.default())[0]).backdrop == "grove"
    assert grimoire.read().data.wizards["pip"].played == 1
    assert any(each.kind == "new_words" for each in referee.news)


def test_every_legal_move_is_recorded_and_its_notices_are_told_once():
    turns = []
    referee = Referee(
        start(), after_move=[lambda duel: turns.append(duel.turn) or Announcements([], ["Full."])]
    )
    with pytest.raises(IllegalMoveError):
        referee.submit(Move("cast", "ZZZZ"))
    referee.submit(Move("swap"))
    referee.poll(None)
    assert turns == [2, 3]
    assert (referee.take_notices(), referee.take_notices()) == (["Full."], [])


def test_a_slow_controller_is_asked_once_and_holds_nobody_up():
    ready, asked = Event(), []

    class Slow:
        def choose(self, duel):
            asked.append(duel.turn)
            ready.wait(30)
            return Move("swap")

    referee = Referee(start(b="rook@human"), controllers={"a1": Slow()})
    assert referee.people == ["b1"]
    assert referee.poll() == referee.poll() == []
    with pytest.raises(IllegalMoveError, match="Quickwick's turn"):
        referee.submit(Move("swap"))
    ready.set()
    assert referee.poll(None)[0].kind == "swapped"
    assert (asked, referee.awaits_person, referee.poll()) == ([1], True, [])


def test_neither_a_controller_nor_a_person_is_handed_the_seed():
    seen = []

    class Curious:
        def choose(self, duel):
            seen.append(duel)
            return Move("swap")

    for seed in (987654321, 123456789):
        referee = Referee(Duel.start(start().setup, seed), controllers={"a1": Curious()})
        seen.append(referee.copy_of_duel())
        referee.poll(None)
    assert len({duel.state.seed for duel in seen}) == 1


def test_what_a_controller_raises_reaches_the_caller():
    class Broken:
        def choose(self, duel):
            raise LookupError("lost")

    with pytest.raises(LookupError, match="lost"):
        Referee(start(), controllers={"a1": Broken()}).poll(None)
