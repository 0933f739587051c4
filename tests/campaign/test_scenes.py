"""Prizes, gold, shops, rests and events."""

from dataclasses import replace
from random import Random

import pytest

from tests.campaign.runs import give, pick, set_out, whole, with_gold
from wizard_duel.campaign.goods.good import Good, given
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.puzzles import KINDS
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.event_pages import open_page
from wizard_duel.campaign.stops.stop import StopContext
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import holdings, view
from wizard_duel.engine.moves import Move

SIX = ("dagger", "star", "scroll", "crown", "bell", "tail")


def place_of(run, kind):
    return next(at for at, choice in enumerate(view(run).choices) if choice.card.kind == kind)


FIND = "campaign: {events: {find: {name: A, text: [B], choices: [{label: C, then: {relic: rare}}]}}}"


@pytest.fixture
def shop(first_at):
    run = first_at("shop")
    run.party = replace(
        run.party, members=run.party.members[:1], pack=replace(run.party.pack, relics=(), potions=())
    )
    return with_gold(run, 500)


@pytest.fixture
def meeting(walkover):
    def at(key, content=walkover, seed=1):
        run = with_gold(Run.start(content, "pip", "walkover", seed), 100)
        give(run, "relic", "dagger")
        give(run, "potion", next(iter(content.campaign.potions)))
        run.climb = run.climb.entered(run.climb.onward[0])
        run.scene = open_page(StopContext(run.tower, run.party, 0, run.stop), key)
        return run

    return at


def test_gold_is_itemised_and_adds_up(easily):
    run = easily("""
monsters: {dummy: {health: 100, pattern: [{words: [RAGE], damage: 1}]}}
campaign:
  dangers: {low: {gold: 10, par: 3}}
  gold: {start: 0, shatter: 100, long_word: 200, long_word_length: 7, theme: 400, overkill: 1, speed: 20}
""")
    set_out(run)
    stops = tuple(replace(stop, foes=("dummy",), encounter="") for stop in run.climb.stops)
    run.climb = replace(run.climb, stops=stops)
    pick(run, 0)
    run.duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "GIRAFFEX"])
    hit = run.duel.preview(Move("cast", "GIRAFFE")).impact.damage
    run.duel.play(Move("cast", "GIRAFFE"))
    run.finish_duel()
    assert dict(view(run).earnings) == {
        "For the win": 10,
        "1 shatter": 100,
        "Long: GIRAFFE": 200,
        "Themed: GIRAFFE": 400,
        f"Overkill: {hit - 1} to spare": 3,
        "Quick: 1 turn, par 3": 40,
    }
    assert run.party.pack.gold == 753


def test_gold_says_when_more_was_done_than_is_paid_for(easily):
    run = easily("""
monsters: {dummy: {health: 9999, pattern: [{words: [BOO], damage: 1}]}}
campaign: {gold: {long_word: 200, long_word_length: 5, most_times: 1}}
""")
    set_out(run)
    stops = tuple(replace(stop, foes=("dummy",), encounter="") for stop in run.climb.stops)
    run.climb = replace(run.climb, stops=stops)
    pick(run, 0)
    for word, health in (("TRAIN", 9999), ("PLANT", 1)):
        run.duel.wizards["b1"].health = health
        run.duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in word + "X"])
        run.duel.play(Move("cast", word))
    run.finish_duel()
    assert ("Long: 2 words (1 paid)", 200) in view(run).earnings


def test_buying_pays_and_takes_the_ware_off_the_shelf(shop):
    first, *rest = view(shop).choices
    pick(shop, 0)
    assert (shop.party.relic_ids, shop.party.pack.gold) == ([first.card.id], 500 - first.price)
    assert [each.card.id for each in view(shop).choices] == [each.card.id for each in rest]


def test_a_reroll_brings_other_relics_and_costs_more_each_time(shop):
    before, at = view(shop).choices, place_of(shop, "reroll")
    pick(shop, at)
    after = view(shop).choices
    assert not {each.card.id for each in before[:4]} & {each.card.id for each in after[:4]}
    assert (shop.party.pack.gold, after[at].price) == (500 - before[at].price, 2 * before[at].price)


def test_what_cannot_be_afforded_or_carried_changes_nothing(shop):
    give(shop, "relic", *SIX)
    for gold, cause in ((500, "slots are full"), (1, "you have 1")):
        before = whole(with_gold(shop, gold))
        assert cause in view(shop).choices[0].refusal
        with pytest.raises(RunError, match=cause):
            pick(shop, 0)
        assert whole(shop) == before


def test_relics_are_reordered_and_sold_for_less_than_they_cost(shop):
    give(shop, "relic", *SIX)
    shop.move_relic(0, 2)
    price = holdings(shop).relics[5].price
    shop.sell_relic(5)
    assert (shop.party.relic_ids, shop.party.pack.gold) == (
        ["star", "scroll", "dagger", "crown", "bell"],
        500 + price,
    )
    paid = view(shop).choices[0].price
    pick(shop, 0)
    assert 0 < holdings(shop).relics[5].price < paid


def test_an_engraving_changes_the_letter_in_every_duel(content):
    run = Run.start(content, "aldric", seed=1)
    for key in ("gilded", "fiery", "gilded"):
        run.party = given(run.tower, run.party, Good("engraving", key, letter="E"))
    set_out(run)
    pick(run, 0)
    for _ in range(3):
        run.duel.play(Move("swap", tiles=tuple(tile.id for tile in run.duel.actor.bank.tiles)))
    dealt = [
        tile for each in run.duel.events if each.kind == "dealt" and each.seat == "a1" for tile in each.tiles
    ]
    assert {(tile.type, tile.value) for tile in dealt if tile.letter == "E"} == {("FIRE", 9)}
    assert holdings(run).engravings[0].text.startswith("Your hero's every E is of type FIRE, and worth 9.")


def test_no_relic_is_offered_that_is_held_locked_or_dead(content):
    run = Run.start(content, "aldric", seed=1)
    give(run, "relic", "dagger")

    def offered():
        return {good.id for good in GoodsPicker(run.tower, run.party, Random(1)).relics(999, {})}

    assert "whetstone" in offered()
    assert not offered() & {"dagger", "glove", *content.lockable_relics}
    give(run, "training", "drain")
    assert "glove" in offered()


@pytest.mark.slow
def test_a_boss_offers_boss_relics_and_nothing_else_does(walkover, step):
    run, relics = Run.start(walkover, "pip", "walkover", 2), walkover.campaign.relics
    while not run.over:
        for choice in view(run).choices:
            if choice.card.kind == "relic":
                assert (relics[choice.card.id].rarity == "boss") == (
                    run.phase == "reward" and run.stop.kind == "boss"
                )
        step(run)


def test_an_ally_costs_what_its_card_says(easily, advance):
    run = easily("campaign: {ally_slots: 2, ally_share_percent: 20}")
    campaign = run.tower.campaign
    advance(run, lambda run: any(each.card.kind == "ally" for each in view(run).choices))
    while run.party.pack.relics:
        run.sell_relic(0)
    at, enemies = place_of(run, "ally"), run.foes(run.climb.stops[-1]).entrants
    text = view(run).choices[at].card.text
    assert (
        f"Takes {campaign.ally_slots} relic slots. Keeps {campaign.ally_share_percent}% of your winnings."
        in text
    )
    pick(run, at)
    assert holdings(run).relic_slots == 6 - campaign.ally_slots
    assert run.foes(run.climb.stops[-1]).entrants == enemies
    lines = view(advance(run, lambda run: view(run).earnings)).earnings
    *wages, share = (line for line in lines if "in the duel" not in line.reason and "Dare" not in line.reason)
    assert share.amount == -(sum(line.amount for line in wages) * campaign.ally_share_percent // 100)
    run.dismiss(1)
    assert holdings(run).relic_slots == 6


def test_a_rest_heals_and_adds_full_health(first_at):
    run = first_at("rest")
    run.party = run.party.with_hero(replace(run.party.hero, health=1))
    campaign, full = run.tower.campaign, run.party.hero.max_health
    pick(run, place_of(run, "rest"))
    assert run.party.hero.max_health == full + campaign.rest_health
    assert run.party.hero.health >= full * campaign.rest_percent / 100


def test_there_are_twenty_events_and_every_kind_of_puzzle_has_one(content):
    events = content.campaign.events.values()
    assert len(events) >= 20
    assert all(len(event.choices) >= 2 for event in events)
    assert {choice.puzzle for event in events for choice in event.choices} == {None, *KINDS}
    firsts = [event for event in events if not event.follows]
    assert 2 * sum(event.has_a_puzzle for event in firsts) >= len(firsts)


def test_a_puzzle_is_lost_after_its_tries(meeting):
    run = meeting("typesetter")
    pick(run, 0)
    answer = run.scene.puzzle.answer
    for left, word in ((3, "cat"), (2, "dog"), (1, "hen")):
        assert view(run).puzzle.tries_left == left
        run.answer(word)
    assert f"{answer} would have done." in view(run).text
    assert (run.party.pack.gold, run.journal.puzzles_solved) == (85, 0)


def test_a_prize_with_no_room_waits_until_some_is_made(easily, meeting):
    run = meeting("find", easily(FIND).tower.content)
    assert "make room" not in view(run).choices[0].card.text
    give(run, "relic", *SIX[1:])
    assert "You would have to make room." in view(run).choices[0].card.text
    pick(run, 0)
    prize, way_out = view(run).choices
    assert prize.refusal
    assert way_out.card.title == "Leave it behind"
    run.sell_relic(0)
    pick(run, 0)
    assert run.party.relic_ids[-1] == prize.card.id


def test_what_an_event_asks_for_cannot_be_sold_first(meeting):
    run = meeting("lost_property")
    run.sell_relic(0)
    with pytest.raises(RunError, match="no longer have"):
        pick(run, 1)


def test_an_event_that_asks_too_much_can_be_walked_past(easily, meeting):
    content = easily(
        "campaign: {events: {toll: {name: Toll, text: [Pay.], choices: [{label: Pay, price: 999}]}}}"
    ).tower.content
    run = meeting("toll", content)
    pick(run, 1)
    assert run.phase == "map"
