"""The Tower's screens between duels."""

import shutil
from dataclasses import replace
from typing import get_args

import pytest
from PIL import Image

from tests.campaign.runs import pick
from tests.campaign.test_stop_kinds import at_the_well
from tests.ui.climber import enter, meet, new_run, show, win
from tests.ui.test_views import LONG_NAME, assert_text_fits, name_of
from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.goods.good import Good, given
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.stops.stop import STOP_KINDS, StopPrize
from wizard_duel.campaign.views import summary, view
from wizard_duel.campaign.views.awards import award_lines
from wizard_duel.paths import ASSETS
from wizard_duel.player.announcements import News
from wizard_duel.ui.toolkit.geometry import PAGE

SHIFT = 1


def saved(game):
    return game.app.save_slot.load().run


def offers(game, kind):
    return [
        each for each in game.view.controls() if hasattr(each, "choice") and each.choice.card.kind == kind
    ]


def plug_in(game):
    from tests.ui.pad import Pad

    return Pad(game)


def relic_boxes(game):
    return [control.box for control in game.view.bar.controls()[1:]]


def test_every_stop_prize_act_and_event_has_its_picture(content):
    for name in filter(None, (*STOP_KINDS, *get_args(StopPrize))):
        assert (ASSETS / "tower" / "emblems" / f"{name}.png").exists()
    for act in content.campaign.acts.values():
        assert (ASSETS / "places" / f"{act.arena}.webp").exists()
    # A sequel has the picture of the event that it follows.
    firsts = {key for key, event in content.campaign.events.items() if not event.follows}
    assert {file.stem for file in (ASSETS / "tower" / "events").iterdir()} == firsts


@pytest.mark.slow
def test_a_first_run_begins_with_the_premise_and_a_tip(game):
    game.click("The Tower")
    game.type("4711")
    game.click("New run")
    assert game.shows(game.app.content.campaign.premise[0])
    game.click("The Whispering Grove")
    run = game.view.controller.run
    while run.phase != "map":
        game.click(game.view.controls()[0].box)
    assert run.tower.seed == 4711
    assert view(run).tip and game.shows(view(run).tip)


@pytest.mark.slow
def test_an_ascension_shows_its_rule_and_stays_locked_until_earned(game):
    from wizard_duel.player.records import RunRecord

    game.click("The Tower")
    assert not game.control("No ascension").usable
    game.app.grimoire.record_run(RunRecord("1", "pip", "Pip", "normal", 31, True, 150, 0), {}, 0)
    game.press("ESCAPE")
    game.click("The Tower")
    game.click("No ascension")
    game.click("Ascension 1")
    assert not game.control("New run").usable
    game.click((game.control("Ascension 2").box.x + 5, game.control("Ascension 2").box.centre[1]))
    assert game.shows(next(iter(game.app.content.campaign.ascensions.values())).name)
    game.click("New run")
    assert (game.view.controller.run.tower.ascension, game.view.controller.run.guided) == (1, False)


@pytest.mark.slow
def test_a_new_run_asks_before_it_ends_the_saved_one(game):
    def leave():
        run = game.view.controller.run
        game.press("ESCAPE")
        game.click("Save and leave")
        return run.id

    game.click("The Tower")
    game.click("New run")
    first = leave()
    game.click("New run")
    game.click("Keep it")
    game.click("Continue")
    assert leave() == first
    game.click("New run")
    game.click("Start anew")
    second = leave()
    game.click("Continue")
    assert leave() == second != first


def test_a_run_that_cannot_be_saved_goes_on_with_a_notice(game, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    game.click("The Tower")
    game.click("New run")
    run = game.view.controller.run.id
    assert game.shows("No space left on device")
    game.wait(30)
    game.click("Menu")
    game.click("Save and leave")
    game.click("Continue")
    assert game.view.controller.run.id == run


@pytest.mark.slow
def test_a_stop_is_read_from_afar_and_entered_only_when_it_is_next(game):
    road = show(game, run := new_run(game))
    near, boss = road.choices()[0], road.choices()[-1]
    game.click(boss.box)
    assert run.phase == "map" and game.shows("further on")
    assert game.shows(road.painter.chart.places[-1].card.title)
    game.click(near.box)
    game.click(road.painter.box(road.painter.chart.places[1]))
    assert saved(game).climb.path == (0,)
    game.wait(1)
    assert name_of(game.view) == "TowerDuelScreen"


@pytest.mark.slow
def test_a_duel_resumes_after_a_restart_and_pays_its_gold_line_by_line(launch):
    game = launch()
    show(game, enter(new_run(game), "fight"))
    game.until_my_turn()
    game.play_best_word()
    events = list(game.view.duel.events)

    game = launch()
    game.app.change_settings(speed="instant")
    game.click("The Tower")
    game.click("Continue")
    assert list(game.view.duel.events) == events
    game.play_out()
    game.wait(3)
    assert name_of(game.view) == "RewardScreen"
    lines = game.view.controller.view.earnings
    assert lines and all(game.shows(line.reason) for line in lines)
    assert game.shows(f"+{sum(line.amount for line in lines)}")


def test_a_double_click_on_a_stop_buys_nothing_in_the_shop_that_opens(game):
    run = new_run(game, gold=900)
    # It lies where the lower shelf will be.
    stops = list(run.climb.stops)
    spot = max((stop for stop in stops if stop.floor == 10), key=lambda stop: stop.lane)
    shop = stops[spot.id] = replace(spot, kind="shop", size=0, prize="", foes=())
    run.climb = replace(run.climb, stops=tuple(stops))
    before = next(stop for stop in run.climb.stops if shop.id in stop.leads_to)
    run.climb = run.climb.entered(before).scouted(run.tower, run.party.ids)
    road, gold = show(game, run), run.party.pack.gold
    at = road.painter.spot(road.painter.chart.places[shop.id])
    game.click(at)
    for _ in range(6):
        game.wait(0.14)
        game.click(at, hasty=True)
    assert any(each.box.holds(at) for each in game.view.choices())
    assert (run.phase, run.party.pack.gold) == ("shop", gold)


def test_a_relic_with_no_slot_asks_which_to_sell(game):
    show(game, run := win(enter(new_run(game, relics=6), "fight", prize="relic")))
    before, prize = run.party.relic_ids, offers(game, "relic")[0]
    game.click(prize.box)
    game.click("Sell nothing")
    assert run.party.relic_ids == before
    game.click(prize.box)
    game.click(offers(game, "relic")[2].box)
    assert run.party.relic_ids == [*before[:2], prize.choice.card.id, *before[3:]]
    assert name_of(game.view) == "MapScreen"


def test_relics_are_reordered_and_sold_by_mouse_keys_and_controller(game):
    show(game, run := new_run(game, relics=4))
    (a, b, c, d), boxes = run.party.relic_ids, relic_boxes(game)
    game.drag(boxes[0].centre, boxes[2].centre, rest=False)
    assert run.party.relic_ids == [b, c, a, d]
    game.click(boxes[3])
    game.click(f"Sell for {game.view.under.controller.holdings.relics[3].price} gold")
    assert run.party.relic_ids == [b, c, a]

    game.view.focus = boxes[0]
    game.press("RIGHT", modifiers=SHIFT)
    assert (run.party.relic_ids, game.view.focus) == ([c, b, a], boxes[1])
    game.press("S")
    assert run.party.relic_ids == [c, b, a]
    game.press("S")
    assert run.party.relic_ids == [c, a]

    pad = plug_in(game)
    pad.choose(boxes[0])
    pad.choose("Move right")
    assert run.party.relic_ids == [a, c]
    pad.press("x", "x")
    assert saved(game).party.relic_ids == [a]


def test_a_potion_can_be_sold_and_an_ally_sent_home(game):
    show(game, run := new_run(game, potions=1, allies=["pip"]))
    gold, (ally, potion) = run.party.pack.gold, relic_boxes(game)
    game.click(ally)
    game.click("Part ways")
    game.click(potion)
    game.press("S")
    assert not run.party.allies and not run.party.pack.potions and run.party.pack.gold > gold


@pytest.mark.slow
def test_wares_keep_their_places_as_they_sell_and_a_reroll_restocks(game):
    show(game, run := enter(new_run(game, gold=300), "shop"))
    first, *others = offers(game, "relic")
    gold, engraving = run.party.pack.gold, offers(game, "engraving")[0]
    game.click(first.box)
    game.click(engraving.box)
    assert saved(game).party.pack.gold == gold - first.choice.price - engraving.choice.price
    assert list(run.party.hero.wizard.engravings) == [engraving.choice.card.letter]
    assert [(each.box, each.label) for each in offers(game, "relic")] == [
        (each.box, each.label) for each in others
    ]
    game.press("R")
    assert not game.shows("Sold")
    assert {each.label for each in offers(game, "relic")}.isdisjoint(each.label for each in others)
    game.click("Leave")
    assert run.phase == "map"


def test_the_map_opens_from_a_shop_and_chooses_nothing(game):
    shop = show(game, run := enter(new_run(game), "shop"))
    game.press("M")
    game.click(game.view.controls()[run.climb.onward[0].id].box)
    assert name_of(game.view) == "MapPreviewScreen" and run.phase == "shop"
    game.press("M")
    assert game.view is shop


def test_a_ware_that_costs_too_much_says_so(game):
    show(game, run := enter(new_run(game), "shop"))
    game.click(offers(game, "relic")[0].box)
    assert game.shows(f"you have {run.party.pack.gold}") and not run.party.relic_ids


def test_a_status_on_a_card_is_explained(game):
    from wizard_duel.campaign.goods.good import Good
    from wizard_duel.campaign.scene import Offer

    controller = show(game, new_run(game)).controller
    tower = controller.run.tower
    for key, relic in tower.campaign.relics.items():
        terms = controller.explain(Offer("take", (Good("relic", key),)))
        for trait in relic.traits:
            assert "Poison – " in terms or not trait.effects.poison
            assert all(
                f"{tower.content.statuses[each].name} – " in terms for each in trait.effects.give or ()
            )
    assert controller.explain(Offer("take", (Good("gold", amount=5),))) == ""
    assert any(controller.explain(stop) for stop in controller.run.climb.stops)


def test_a_rest_heals(game):
    run = new_run(game)
    run.party = run.party.with_hero(replace(run.party.hero, health=5))
    show(game, enter(run, "rest"))
    game.click("Rest")
    assert game.shows(f"{run.party.hero.health} / ") and run.party.hero.health > 5


@pytest.mark.slow
@pytest.mark.parametrize("by", ["keys", "mouse", "controller"])
def test_a_puzzle_is_answered_by(game, by):
    show(game, run := meet(new_run(game), "typesetter"))
    game.click(game.view.controls()[0].box)
    tries, answer = run.scene.puzzle.tries_left, run.scene.puzzle.answer
    game.type("QQ")
    game.press("ENTER")
    assert game.view.controller.refusal and run.scene.puzzle.tries_left == tries
    game.press("BACKSPACE", "BACKSPACE")
    if by == "keys":
        game.type(answer)
        game.press("ENTER")
    else:
        press = game.click if by == "mouse" else plug_in(game).choose
        for label in (*answer, "Answer"):
            press(label)
    assert game.shows(f"{answer} is right") and run.journal.puzzles_solved == 1


@pytest.mark.slow
def test_the_end_shows_the_run_and_copies_its_seed(game):
    run = win(enter(new_run(game, seed=77), "fight"))
    pick(run, 0)
    run.give_up()
    show(game, run)
    ended = summary(run)
    for text in (f"{ended.score:,}", ended.best_word, f"{ended.health} of {ended.max_health} health"):
        assert game.shows(text)
    game.click("Seed 77")
    assert game.app.window.get_clipboard_text() == "77"
    game.click("Log")
    assert game.shows("The climb ends")
    game.click("Close")
    game.click("To the gate")
    assert saved(game) is None and len(game.app.grimoire.read().data.runs) == 1
    game.click("The Tower")
    game.click("Paste")
    assert game.view.entry.text == "77"
    game.app.window.set_clipboard_text("seventy")
    game.click("Paste")
    assert game.view.entry.text == "77" and game.shows("holds no seed")


def test_several_awards_of_a_kind_share_a_plural_heading():
    news = [
        fact("achievement", name="Heckler"),
        fact("hero", name="Jinx"),
        fact("achievement", name="Poison Pen"),
    ]
    assert award_lines(news) == ["Achievements: Heckler, Poison Pen", "New hero: Jinx"]
    assert award_lines(news, most=1) == ["Achievements: Heckler and 1 more", "New hero: Jinx"]


@pytest.mark.slow
def test_a_new_kind_of_stop_needs_no_screen_of_its_own(game, monkeypatch):
    run, well = at_the_well(game.app.content, monkeypatch)
    show(game, run)
    assert game.shows("Wishing Well")
    run.choose(well)
    show(game, run)
    assert game.shows("It glints.") and game.shows("Gain 30 gold.")
    game.click("Leave")
    assert (run.phase, run.floor) == ("map", 2)


@pytest.mark.slow
def test_the_end_lists_what_an_earlier_sitting_earned(game):
    controller = show(game, new_run(game)).controller
    controller.add_news([News("hero", "Jinx"), News("new_words", number=3)])
    controller.save()
    run = saved(game)
    run.give_up()
    show(game, run)
    assert game.shows("New hero: Jinx") and game.shows("The climb ends") and not game.shows("new words")


def test_the_first_releases_run_opens_with_every_relic_in_the_bar(launch, home):
    home.mkdir(exist_ok=True)
    shutil.copy(ASSETS.parent / "tests" / "samples" / "run-1-reward.json", home / "run.json")
    game = launch()
    game.click("The Tower")
    game.click("Continue")
    party = game.view.controller.run.party
    assert len(relic_boxes(game)) == len(party.pack.relics) + len(party.allies) > 0
    assert_text_fits(game)


def test_an_event_is_on_the_road_at_its_own_floor(game):
    run = enter(new_run(game), "event")
    assert [(visit.floor, visit.kind) for visit in summary(run).road] == [(1, "event")]


@pytest.mark.slow
def test_a_mods_backdrop_lies_under_its_map(launch, write_mod):
    mod = write_mod("campaign: {acts: {grove: {arena: red.png}}}")
    Image.new("RGB", (64, 36), (255, 0, 0)).save(mod.with_name("red.png"))
    game = launch()
    show(game, new_run(game))
    red, green, blue = game.screenshot().getpixel((640, 130))
    assert red > 100 and green < 20 and blue < 30


@pytest.mark.slow
def test_text_fits_on_every_screen_in_the_smallest_window(launch, write_mod):
    write_mod(f"wizards:\n  cinder: {{name: {LONG_NAME}}}\n")
    game = launch()
    game.resize(960, 540)

    def laden():
        return new_run(game, relics=4, potions=3, allies=["pip"], gold=900, guided=True)

    lost = win(enter(laden(), "fight"))
    lost.give_up()
    runs = [laden(), enter(laden(), "shop"), enter(laden(), "rest"), win(enter(laden(), "fight")), lost]
    for run in (*runs, *(meet(laden(), event) for event in ("alchemist", "safe", "tombstone"))):
        show(game, run)
        assert_text_fits(game)
        if run.phase == "event":
            game.click(game.view.controls()[0].box)
            assert_text_fits(game)
        game.app.pop()


def test_a_bank_that_a_relic_has_shrunk_lies_in_the_middle_of_the_desk(game):
    run = new_run(game)
    run.party = given(run.tower, run.party, Good("relic", "bottle"))
    board = show(game, enter(run, "fight")).board
    game.until_my_turn()
    first, *between, last = board.bank_slots(board.figures["a1"])
    assert len(between) == 5
    assert (first.centre[0] + last.centre[0]) / 2 == pytest.approx(PAGE.centre[0])


@pytest.mark.slow
def test_the_gate_offers_each_run_that_another_window_saved(game):
    for hero in ("pip", "cinder"):
        SaveSlot(game.app.grimoire).save(Run.start(game.app.content, hero, seed=1))
    game.click("The Tower")
    first, second = game.app.save_slot.runs
    game.click("Other run")
    assert second.party.hero.wizard.name in game.control("Continue").note
    assert_text_fits(game)
    game.click("New run")
    game.click("Start anew")
    saved(game)
    kept = {run.id for run in game.app.save_slot.runs}
    assert (len(kept), first.id in kept, second.id in kept) == (2, True, False)
