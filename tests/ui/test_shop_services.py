"""Upgrades, letters, harder puzzles and replacing a relic, in the window."""

from dataclasses import replace

import pytest

from tests.ui.climber import enter, meet, new_run, show, win
from tests.ui.test_views import assert_text_fits
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.scene import Offer, takes


@pytest.mark.slow
def test_a_relic_is_upgraded_from_the_shop(game):
    run = enter(new_run(game, relics=2, gold=200), "shop")
    show(game, run)
    game.click("Upgrade a relic")
    game.wait(1)
    game.click(game.view.choices()[0].label)
    game.wait(1)
    assert [relic.level for relic in run.party.pack.relics] == [1, 0]
    assert game.shows("+1")
    assert game.shows("Upgrade a relic")


def test_escape_closes_a_menu_for_nothing(game):
    run = enter(new_run(game, gold=200), "shop")
    show(game, run)
    before = run.scene, run.gold
    game.click("Less of a letter")
    game.wait(1)
    assert len(game.view.choices()) == 27
    game.press("ESCAPE")
    assert (run.scene, run.gold) == before


def test_a_prize_takes_the_place_of_the_relic_sold_for_it(game):
    run = win(enter(new_run(game, relics=6), "fight"))
    show(game, run)
    prize, sold = run.offered()[0], run.party.pack.relics[2]
    game.click(prize.label)
    game.wait(1)
    game.click(sold.spec.name)
    assert (run.phase, run.party.relic_ids[2]) == ("map", prize.target.goods[0].id)


@pytest.mark.slow
def test_nothing_is_sold_for_an_ally_until_enough_is_chosen(launch, write_mod):
    write_mod("campaign: {ally_slots: 2}")
    game = launch()
    run = win(enter(new_run(game, relics=6), "fight"))
    run.scene = replace(run.scene, offers=(*takes([Good("ally", "pip")]), Offer("decline")))
    show(game, run)
    before, (first, second, *kept) = run.party, run.party.pack.relics
    for then in ("Sell nothing", second.spec.name):
        assert run.party == before
        game.click("Pip Quickwick")
        assert game.shows("Sell 2 to make room")
        game.click(first.spec.name)
        assert game.shows("Sell one to make room")
        game.click(then)
    assert (run.party.ids[1:], list(run.party.pack.relics)) == (["pip"], kept)


def test_an_upgrade_is_pictured_as_its_relic(game, monkeypatch):
    from wizard_duel.ui.tower.parts.offer_cards import paint_picture

    show(game, enter(new_run(game, relics=2, gold=200), "shop"))
    game.click("Upgrade a relic")
    game.wait(1)
    offer, canvas, drawn = game.view.choices()[0], game.app.canvas, []
    monkeypatch.setattr(canvas, "put", lambda picture, *rest, **options: drawn.append(picture))
    for card in (offer.choice.card, replace(offer.choice.card, kind="relic")):
        paint_picture(canvas, offer.art, card, (100, 100), 76)
    upgrade, relic = drawn
    assert upgrade is relic


def test_a_full_row_of_upgrades_is_shown_whole(game):
    show(game, enter(new_run(game, relics=6, gold=200), "shop"))
    game.click("Upgrade a relic")
    assert_text_fits(game)


def test_the_offer_of_a_harder_puzzle_is_shown_whole(game):
    events = game.app.content.campaign.events
    run = meet(new_run(game), next(key for key, each in events.items() if each.choices[0].harder))
    run.choose(run.choices()[0])
    run.answer(run.scene.puzzle.answer)
    show(game, run)
    assert game.shows("Middling puzzle")
    assert_text_fits(game)
