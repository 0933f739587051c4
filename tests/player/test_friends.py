"""Players against each other in the terminal, and the levels that their results suggest."""

import io

import pytest

from wizard_duel import Duel
from wizard_duel.ai.player import choose_move
from wizard_duel.cli import main
from wizard_duel.engine.levels import LEVELS
from wizard_duel.paths import UserFolder
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.players import Players
from wizard_duel.referee.keyboard_duel import KeyboardDuel, seated


@pytest.fixture
def players(home):
    return Players(UserFolder(home))


@pytest.fixture
def play(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("pass\nquit\n"))
        status = main(["play", *arguments, "--text", "--seed", "1"])
        return status, "".join(capsys.readouterr())

    return run


def test_people_of_different_levels_are_evened_unless_they_say_not(players, play):
    players.add("Ann", level="novice")
    sides = ("pip,jinx", "rook@human,basalt@human", "--player", "Mum", "--friend", "ann")
    _, printed = play(*sides)
    assert "Even the odds: Ann (b2) gets ×1.5 health" in printed
    assert printed.index("It is Mum's turn.") < printed.index("It is Ann's turn.")
    assert "Even the odds" not in play(*sides, "--no-even")[1]


def test_the_computer_is_evened_only_on_request(play):
    assert "Even the odds" not in play("pip", "rook@archmage")[1]
    assert "Even the odds: Pip Quickwick gets" in play("pip", "rook@archmage", "--even")[1]
    assert "even already" in play("pip", "rook@adept", "--even")[1]


def test_a_friend_with_no_seat_is_refused_and_not_created(players, play):
    status, printed = play("pip", "rook", "--friend", "Ann")
    assert (status, players.find("Ann")) == (2, None)
    assert "rook@human" in printed


def played_out(content, setup, player, seed, levels):
    duel = KeyboardDuel(Grimoire(player.profile, lambda: content), content, setup)
    referee, _ = duel.start(seed)
    while not referee.over:
        now = referee.copy_of_duel()
        referee.submit(choose_move(now, content.ai[levels[now.actor.seat]]))
    return duel


def test_the_score_counts_every_duel_and_follows_a_new_name(content, players):
    mum, ann = players.add("Mum"), players.add("Ann")
    setup = content.setup("pip@human", "pip@human")
    for seed, (a, b) in enumerate([(mum, ann), (mum, ann), (ann, mum)]):
        played_out(content, seated(setup, {"a1": a, "b1": b}), a, seed, {"a1": "master", "b1": "novice"})
    ann = players.change(ann, name="Annie")
    duel = KeyboardDuel(Grimoire(ann.profile), content, seated(setup, {"a1": ann, "b1": mum}))
    assert duel.score() == "Mum leads by 2 to 1."


@pytest.mark.parametrize("helped", [True, False])
def test_a_win_with_a_handicap_is_kept_out_of_the_tallies_that_achievements_read(content, players, helped):
    player = players.change(players.last(), level="novice")
    setup = seated(content.setup("pip@human", "rook@apprentice"), {"a1": player})
    duel = Duel.start(content.evened(setup) if helped else setup, 1)
    while not duel.over:
        duel.play(choose_move(duel, duel.setup.seats[duel.actor.seat].ai or content.ai["master"]))
    grimoire = Grimoire(player.profile, lambda: content)
    grimoire.record_duel(duel)
    assert duel.winner == "a"
    assert grimoire.read().data.words
    assert bool(grimoire.read().data.foes) != helped


@pytest.mark.parametrize("level", LEVELS[::2])
def test_playing_like_a_grade_suggests_it_until_the_player_chooses(content, players, level):
    assert players.last().suggested_level is None
    for seed in range(5):
        setup = content.setup("cinder@human", "vesper@human")
        played_out(content, setup, players.last(), seed, {"a1": level, "b1": level})
    assert players.last().level == level
    assert players.change(players.last(), level="master").level == "master"
