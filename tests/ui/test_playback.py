"""The board follows the duel through its events alone."""

import math
from itertools import pairwise
from random import Random

import pytest

from tests.duels import play_out
from tests.engine.strategies import random_move, random_setup
from wizard_duel.engine.chant import GONE
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.tiles import Tile
from wizard_duel.referee.referee import Referee

TEAMS = ("cinder@novice,rook@adept,jinx@master", "isolde@novice,zahir@adept,morwen@novice")


def assert_board_matches(view):
    board, duel = view.board, view.duel
    assert set(board.figures) == {seat for seat, wizard in duel.wizards.items() if not wizard.waiting}
    assert (board.belongings["a"].gold or 0) == duel.pack("a").gold
    for seat, figure in board.figures.items():
        wizard = duel.wizards[seat]
        for shown in ("health", "statuses", "sparks", "phase", "fallen"):
            assert getattr(figure, shown) == getattr(wizard, shown), shown
        if wizard.fallen:
            continue
        bank = wizard.bank
        assert {each.tile: (each.mark, each.curse) for each in figure.bank} == {
            tile: (
                "burning" if tile.id in bank.burning else "frozen" if tile.id in bank.frozen else "clear",
                bank.curses.get(tile.id, ""),
            )
            for tile in bank.tiles
        }
        if wizard.spec.is_monster:
            assert [each.tile for each in figure.bank] == bank.tiles, "a bite names its teeth by their places"
        standing = figure.chant and "".join(
            (each.letter or each.tile.letter) if each else GONE for each in figure.chant.pieces
        )
        assert standing == (wizard.chant and wizard.chant.standing)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("skipping", [False, True])
@pytest.mark.parametrize(
    "sides", [TEAMS, ("collector@adept,jinx@novice", "caller,curser"), ("collector@novice", "author")]
)
def test_the_board_ends_each_turn_as_the_duel_stands(staged_game, sides, seed, skipping):
    view = staged_game.duel(*sides, seed)
    while True:
        view.playback.advance(0.1)
        if skipping:
            view.playback.skip()
        while view.playback.busy:
            view.playback.advance(0.1)
        assert_board_matches(view)
        if view.duel.over:
            break
        view.playback.add(view.referee.poll(None))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_board_follows_and_draws_whatever_a_mod_can_say(game, seed):
    from wizard_duel.ui.duel.screen import DuelScreen

    rng = Random(seed)
    duel = Duel.start(random_setup(rng), seed)
    game.app.push(view := DuelScreen(game.app, Referee(duel), "grove", game.app.pop))
    while True:
        view.playback.advance(rng.random())
        if rng.random() < 0.1:
            view.paint_all(game.app.canvas)
        view.playback.skip()
        assert_board_matches(view)
        if duel.over:
            break
        view.playback.add(duel.play(random_move(duel, rng)))


def test_the_board_never_invents_a_tile(game):
    view = game.staged({"a1": "B R E A D S O N E T"})
    with pytest.raises(KeyError):
        view.board.take(view.board.figures["a1"], Tile(9999, "B", 3, "NEUTRAL"))


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 540), (300, 200)])
def test_every_frame_of_a_duel_can_be_drawn(game, size):
    """A window manager may ignore the smallest size."""
    game.app.window.set_minimum_size(1, 1)
    game.resize(*size)
    game.app.change_settings(speed="fast")
    view = game.duel(*TEAMS, seed=2)
    while game.view is view:
        view.on_update(0.25)
        assert game.texts()
    assert game.shows("Best hits, with overkill")


def test_health_changes_only_when_the_tiles_arrive(game):
    view = game.staged({"a1": "B R E A D S O N E T"})
    enemy = view.board.figures["b1"]
    full = enemy.health
    game.type("bread")
    pieces = view.board.line.copy()
    game.wait(1)
    game.press("ENTER")
    assert view.duel.wizards["b1"].health < full == enemy.health
    game.until(lambda: enemy.health < full)
    assert all(math.dist(each.centre, enemy.place.chest) < 150 for each in pieces)


def test_a_glide_is_the_same_at_any_frame_rate(game):
    places = []
    for frame in (1 / 20, 1 / 240):
        view = game.staged({"a1": "B R E A D S O N E T"})
        game.type("t")
        game.wait(0.1, frame)
        (tile,) = view.board.line
        assert math.dist(tile.centre, tile.home.centre) > 20
        places.append(tile.centre)
    assert math.dist(*places) < 0.01


@pytest.mark.slow
def test_no_tile_ever_jumps(game):
    view = game.duel(*TEAMS)
    before, longest = {}, 0
    for _ in range(240 * 15):
        view.on_update(1 / 240)
        now = {each: each.centre for each in view.board.pieces()}
        longest = max([longest, *(math.dist(before[each], at) for each, at in now.items() if each in before)])
        before = now
    assert 0 < longest < 120


def test_a_stolen_tile_glides_from_bank_to_bank(game):
    view = game.staged({"a1": "B:THIEF R E A D S O N E T", "b1": "Q:POISON T H U N D E R A S"})
    loot = view.board.figures["b1"].bank[0]
    game.type("bread")
    game.press("ENTER")
    game.until(lambda: loot in view.board.figures["a1"].bank)
    assert view.board.figures["b1"].place.card.holds(loot.centre)
    game.wait(2)
    assert view.board.figures["a1"].place.card.holds(loot.centre)


@pytest.mark.parametrize(("reduced_motion", "tumbling"), [(False, 7), (True, 0)])
def test_a_shattered_chant_tumbles(game, reduced_motion, tumbling):
    game.app.change_settings(reduced_motion=reduced_motion)
    view = game.staged({"a1": "T H U N D E R A S O", "b1": "H U N T S O I L A M"})
    game.type("thunder")
    game.press("ENTER", modifiers=1)
    game.type("hunt")
    game.press("ENTER")
    game.until(lambda: view.duel.turn == 3 and view.board.figures["a1"].chant is None)
    assert len(view.effects.debris) == tumbling


@pytest.mark.slow
@pytest.mark.parametrize("sides", [TEAMS, ("aldric@archmage", "bramble@master")])
def test_an_ai_turn_is_under_three_seconds_of_animation(game, sides):
    for seed in range(5):
        view = game.duel(*sides, seed)
        starts, actor = [], ""
        while not view.duel.over:
            view.on_update(1 / 30)
            if view.board.actor != actor:
                actor = view.board.actor
                starts.append(view.time)
        assert max(later - earlier for earlier, later in pairwise(starts)) < 3


def test_each_skip_plays_a_turn(game):
    view = game.duel("pip@adept", "rook@adept")
    game.press("SPACE", "SPACE", "SPACE")
    assert view.duel.turn == 4


def test_instant_speed_plays_a_turn_a_frame(game):
    game.app.change_settings(speed="instant")
    view = game.duel("pip@adept", "rook@adept")
    unwatched = Duel.start(view.duel.setup, 1)
    play_out(unwatched)
    game.wait(unwatched.turn / 30)
    assert game.view is not view
    assert view.duel.events == unwatched.events
