"""No click or key that was meant for one view acts in the next."""

import pytest


def name_of(game):
    return type(game.view).__name__


@pytest.fixture
def stairs(game):
    """Views that each lead to the next by a button in the same place. Gives the steps taken."""
    from wizard_duel.ui.toolkit.geometry import Box
    from wizard_duel.ui.toolkit.page import FORWARD, Page
    from wizard_duel.ui.toolkit.widgets import Button

    taken = []

    class Step(Page):
        def controls(self):
            return [Button(Box(40, 40, 99, 40), self.climb, "Aside"), Button(FORWARD, self.climb, "On", True)]

        def climb(self):
            taken.append(self)
            game.app.push(Step(game.app))

    game.app.push(Step(game.app))
    game.wait(1)
    return taken


def test_a_double_click_acts_once(game, stairs):
    game.click("On")
    game.wait(0.4)
    game.click("On", hasty=True)
    assert len(stairs) == 1
    game.wait(0.6)
    game.click("On", hasty=True)
    assert len(stairs) == 2


def test_a_second_click_that_waited_behind_a_slow_frame_is_ignored(game, stairs):
    game.click("On")
    game.wait(2, frame=2)
    game.click("On", hasty=True)
    assert len(stairs) == 1


def test_a_quick_click_somewhere_else_is_meant(game, stairs):
    game.click("On")
    game.click("Aside", hasty=True)
    assert len(stairs) == 2


@pytest.mark.parametrize("key", ["ENTER", "SPACE"])
def test_hammering_a_key_acts_once(game, stairs, key):
    game.press("ENTER")
    for _ in range(10):
        game.wait(0.2)
        game.press(key, hasty=True)
    assert len(stairs) == 1


def test_a_doubled_escape_goes_back_once(game, stairs):
    game.click("On")
    game.press("ESCAPE")
    game.press("ESCAPE", hasty=True)
    assert name_of(game) == "Step"


def test_a_view_that_comes_by_itself_ignores_what_was_on_its_way(game, stairs):
    game.view.climb()
    game.press("ESCAPE", "ENTER", hasty=True)
    game.click("On", hasty=True)
    assert len(stairs) == 1 and game.view is not stairs[0]


def test_after_the_mouse_the_first_enter_presses_the_main_button(game, stairs):
    game.click("Aside")
    assert game.view.focus is None
    game.press("ENTER")
    assert len(stairs) == 2


def test_a_held_key_neither_types_nor_erases_in_the_next_view(game, stairs):
    from arcade import key

    from wizard_duel.ui.toolkit.text_entry import TextEntry

    game.view.entry = first = TextEntry("Answer", 9, text="ABCDEF")
    game.app.keyboard.on_key_press(key.BACKSPACE, key.MOD_SHIFT)
    game.wait(0.5)
    assert first.text in ("ABCD", "ABC")
    game.view.climb()
    game.view.entry = second = TextEntry("Answer", 9, text="AB")
    game.wait(2)
    game.app.keyboard.on_key_press(key.E, 0)
    game.view.climb()
    game.view.entry = second
    game.app.keyboard.on_text("e")
    assert second.text == "AB"
    game.type("c")
    assert second.text == "ABC"


def test_a_pointer_left_lying_opens_no_tooltip_in_the_next_view(game, stairs, monkeypatch):
    monkeypatch.setattr("wizard_duel.ui.toolkit.input.router._TOOLTIP_DELAY", -1)
    game.click("On")
    assert not game.app.input.pointer_rests
    game.app.input.point((5, 5))
    assert game.app.input.pointer_rests
