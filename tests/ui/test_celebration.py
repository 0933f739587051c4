"""A win's wreath and confetti."""

import pytest
from PIL import ImageChops


def moves(game):
    before = game.screenshot()
    game.wait(0.3)
    return ImageChops.difference(before, game.screenshot()).getbbox() is not None


@pytest.mark.slow
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_win_moves_for_a_while_unless_motion_is_reduced(game, reduced_motion):
    game.app.change_settings(speed="instant", reduced_motion=reduced_motion)
    game.duel()
    game.play_out()
    assert game.shows("Victory!")
    assert moves(game) != reduced_motion
    game.wait(6)
    assert not moves(game)
