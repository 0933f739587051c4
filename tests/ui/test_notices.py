"""Notices lie over a view, but not over what the player needs."""

from itertools import combinations

import pytest


def hidden_by_a_notice(game):
    """The text and the controls that it touches."""
    game.app.notices.add("The mod Frogs is broken, and was skipped.")
    (_, notice), *others = reversed(game.texts())
    boxes = [*others, *((each, each.box) for each in game.view.controls() if hasattr(each, "label"))]
    return [what for what, box in boxes if notice.inset(0, -10).overlap(box)]


@pytest.mark.parametrize("page", [None, "Settings", "Replays"])
def test_a_notice_hides_nothing_on_a_page(game, page):
    if page:
        game.click(page)
    game.draw()
    hidden = hidden_by_a_notice(game)
    assert [each for each in hidden if each == page or not isinstance(each, str)] == []


@pytest.mark.slow
@pytest.mark.parametrize("sides", [("cinder", "moth"), ("cinder,aldric,rook", "wolf,moth,eel")])
def test_a_notice_hides_nothing_as_a_duel_starts_or_once_chants_hang(game, sides):
    game.duel(*sides)
    assert hidden_by_a_notice(game) == []
    game.wait(2)
    game.type(game.hint().word)
    game.wait(1)
    assert hidden_by_a_notice(game) == []


def test_notices_do_not_hide_each_other(game):
    game.app.notices.add("One", "Two", "Three")
    boxes = [box for text, box in game.texts() if text in ("One", "Two", "Three")]
    assert len(boxes) == 3 and not any(a.inset(0, -10).overlap(b) for a, b in combinations(boxes, 2))
