"""The endless climb, the daily Tower and test runs, in the window."""

import pytest

from tests.campaign.test_endless import won_run
from tests.campaign.test_trial_runs import stored
from tests.ui.climber import new_run, show


@pytest.mark.slow
def test_a_win_offers_the_endless_climb_and_the_grimoire_shows_its_floor(game):
    from wizard_duel.ui.menus.grimoire.runs import RunsTab

    run = won_run(game.app.content)
    show(game, run)
    assert [each.won for each in game.app.grimoire.read().data.runs] == [True]
    game.click("Climb on")
    assert game.shows(f"Floor {run.tower.floors + 1}")
    controller = game.view.controller
    while not run.duel:
        controller.do(lambda: run.choose(run.choices()[0], wait=True))
    controller.do(run.give_up)
    controller.move_on()
    assert game.shows("Your win stands.")
    assert not game.shows("Climb on")
    tab = RunsTab(game.app.grimoire.read().data, game.app.content)
    game.view.paint = lambda canvas: tab.paint(canvas, None)
    assert game.shows(f"Won, then floor {run.tower.floors + 1}")
    assert game.shows("Deepest floor")


def test_the_daily_tower_opens_from_the_towers_page_and_gives_a_result_to_share(game):
    from wizard_duel.ui.tower.start_screen import TowerStartScreen

    game.app.push(TowerStartScreen(game.app))
    for label in ("Daily Tower", "Normal", "Climb"):
        game.click(label)
    game.press("ESCAPE")
    game.click("Save and leave")
    assert not game.app.has_saved_run
    game.click("Continue")
    controller = game.view.controller
    controller.do(controller.run.give_up)
    controller.move_on()
    game.click("To the gate")
    game.click("Copy the result")
    assert ", Hard\nFell on floor 1" in game.app.window.get_clipboard_text()
    assert game.control("Practise")


@pytest.mark.slow
def test_a_test_run_from_the_workshop_changes_no_stored_file(game, home):
    from wizard_duel.ui.workshop.workshop import Workshop

    game.app.save_slot.save(new_run(game))
    game.app.push(Workshop(game.app))
    game.click("Test run")
    game.wait(2)
    before, relic = stored(home), next(iter(game.app.content.campaign.relics))
    game.view.start, game.view.relics = ("fight", next(iter(game.app.content.campaign.final_bosses))), [relic]
    game.click("Start")
    for seat, wizard in game.view.duel.wizards.items():
        wizard.health = 1 if seat[0] == "b" else wizard.health
    assert relic in [each.id for each in game.view.duel.pack("a").relics]
    game.play_out()
    game.click("To the gate")
    assert game.shows("Nothing is saved or recorded.")
    assert stored(home) == before
