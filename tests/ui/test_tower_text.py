"""On the Tower's screens in the smallest window, rules can be read whole and nothing covers a story."""

from dataclasses import replace

import pytest

from tests.campaign.test_endless import won_run
from tests.ui import climber
from tests.ui.test_everyone import misfits
from wizard_duel.campaign.facts import quoted
from wizard_duel.campaign.first_climb_start import start_first_climb
from wizard_duel.campaign.goods.good import Good, card_of, given
from wizard_duel.campaign.goods.improvements import upgrades_for
from wizard_duel.campaign.run_steps import stop_context
from wizard_duel.campaign.scene import takes
from wizard_duel.campaign.stops.receiving import receive
from wizard_duel.ui.toolkit.geometry import Box


def wordiest_relics(run):
    relics = [Good("relic", key) for key in run.tower.campaign.relics]
    return sorted(relics, key=lambda good: -len(card_of(run.tower, run.party, good).text))


@pytest.mark.slow
def test_an_events_upgrades_are_not_cut_short(game, in_each_language, monkeypatch):
    game.resize(960, 540)
    run = climber.meet(climber.new_run(game), "typesetter")
    for good in wordiest_relics(run):
        if len(run.party.relic_ids) < 3 and upgrades_for(
            run.tower, with_it := given(run.tower, run.party, good)
        ) != upgrades_for(run.tower, run.party):
            run.party = with_it
    run.scene = receive(
        stop_context(run), [Good("pick", "upgrade")], quoted(["He opens it."]), "typesetter"
    ).scene
    climber.show(game, run)
    assert [each.card.kind for _, each in game.view.goods()] == ["upgrade"] * 3
    assert misfits(game, monkeypatch) == []


@pytest.mark.slow
def test_the_longest_rules_and_names_fit_a_shops_cards(game, in_each_language, monkeypatch):
    game.resize(960, 540)
    run = climber.enter(climber.new_run(game), "shop")
    by_rules = wordiest_relics(run)
    by_name = sorted(by_rules, key=lambda good: -len(card_of(run.tower, run.party, good).title))
    trainings = [Good("training", key) for key in run.tower.campaign.trainings]
    for goods in (by_rules[:8], by_rules[8:16], by_name[:8], trainings[:8], trainings[-8:]):
        run.scene = replace(run.scene, offers=takes(goods))
        climber.show(game, run)
        assert misfits(game, monkeypatch) == []
        game.app.pop()


def test_rules_that_a_card_has_no_room_for_are_in_its_tip(game, monkeypatch):
    monkeypatch.setattr("wizard_duel.ui.tower.screens.shop._SHELVES", Box(376, 72, 888, 350))
    run = climber.enter(climber.new_run(game), "shop")
    run.scene = replace(run.scene, offers=takes(wordiest_relics(run)[:8]))
    climber.show(game, run)
    game.draw()
    assert any(game.view.goods()[0][1].card.text in tip.text for tip in game.app.canvas.tips)


@pytest.mark.slow
@pytest.mark.parametrize("scene", ["story", "door", "event"])
def test_a_notice_never_covers_a_story(game, scene):
    content = game.app.content
    runs = {
        "story": lambda: start_first_climb(content, "easy", 1),
        "door": lambda: climber.Run.start(content, "pip", seed=1),
        "event": lambda: climber.meet(climber.new_run(game), "typesetter"),
    }
    view = climber.show(game, runs[scene]())
    game.app.notices.add("Something has happened.")
    texts = dict(game.texts())
    story = next(box for text, box in texts.items() if view.controller.view.text.splitlines()[0] in text)
    assert not texts["Something has happened."].inset(-10).overlap(story)


def test_the_offer_to_climb_on_is_there_after_closing_the_game_and_not_after_leaving(launch):
    game = launch()
    climber.show(game, won_run(game.app.content))
    game = launch()
    game.click("Continue")
    assert game.control("Climb on")
    game.press("ESCAPE")
    assert not launch().app.has_saved_run
