"""Upgrades, shops' services, growth, and the rules that act between duels."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter

from tests.campaign.conftest import WALKOVER
from tests.campaign.runs import set_out
from tests.ui.climber import enter, win
from wizard_duel.campaign.goods.good import Good, card_of, given, selling_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.growth import next_level, potion_in, relic_at
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import describe_ascension
from wizard_duel.campaign.saves.conversion import packed, unpacked
from wizard_duel.campaign.saves.shape import StoredRun
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.tower_rules import fired
from wizard_duel.campaign.views import holdings, log_lines, view
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.between_duels import TowerEffects, TowerRule
from wizard_duel.errors import WizardDuelError
from wizard_duel.text.descriptions import describe_tower_rules

EXAMPLE = (Path(__file__).parents[2] / "examples/between_duels/between_duels.yaml").read_text("utf-8")
STORED = TypeAdapter(StoredRun)
MOD = """
campaign:
  growth: {upgrade_percent: 50, most_upgrades: 2, relic_levels: [0, 1], attack_percent: [100, 400]}
  shop: {upgrade_price: 30, slot_prices: [140], selling_percent: 40, relic_prices: {common: 45}}
  relics:
    mixed:
      name: Mixed
      traits:
        - {effects: {power: 10, multiply: 3, self_damage: 2, gold: 1, take: {poison: 3, shield: 4}}}
        - {effects: {multiply: 0.5, damage_percent: -20, gain: {notch: 1}}, lasts: run}
        - {per: notch, effects: {power: 1}}
        - {when: {event: enemy_word}, effects: {damage_percent: 40, multiply: 0.25}}
    flat: {name: Flat, traits: [{when: {event: always}, effects: {extra_tiles: 1}}]}
    once: {name: Once, used_up: true, traits: [{uses: 1, lasts: run, effects: {power: 5}}]}
  potions:
    blast: {name: Blast, effects: {storm: 10, spark: 1}}
"""


@pytest.fixture(scope="module")
def rules(modded):
    return modded(WALKOVER, MOD, EXAMPLE)


@pytest.fixture
def holding(rules):
    def start(*relics, gold=500):
        run = Run.start(rules, "pip", "walkover", 1)
        set_out(run)
        run.party = replace(run.party, pack=replace(run.party.pack, relics=(), gold=gold))
        for key in relics:
            run.party = given(run.tower, run.party, Good("relic", key))
        return run

    return start


def offer(run, action):
    return next(each for each in run.offered() if each.target.action == action)


def reloaded(run):
    stored = packed(run, "0" * 12)
    return unpacked(STORED.validate_json(STORED.dump_json(stored)), run.tower.content)


def test_an_upgrade_raises_what_helps_and_no_drawback(rules):
    assert [each.effects.given for each in relic_at(rules, "mixed", 2).spec.traits] == [
        {"power": 20, "multiply": 5, "self_damage": 2, "gold": 1, "take": {"poison": 3, "shield": 8}},
        {"multiply": 0.5, "damage_percent": -20, "gain": {"notch": 1}},
        {"power": 2},
        {"damage_percent": 40, "multiply": 0.06},
    ]
    assert [next_level(rules, "mixed", level) for level in range(3)] == [1, 2, None]
    assert next_level(rules, "flat", 0) is None


def test_an_upgrade_skips_a_level_that_rounding_would_waste_and_costs_the_level_it_reaches(easily):
    run = easily(
        "campaign: {growth: {upgrade_percent: 25, most_upgrades: 3}, shop: {upgrade_price: 30},"
        " relics: {small: {name: Small, traits: [{effects: {power: 1}}]}}}"
    )
    set_out(run)
    run.party = replace(run.party, pack=replace(run.party.pack, relics=(), gold=500))
    run.party = given(run.tower, run.party, Good("relic", "small"))
    enter(run, "shop")
    run.choose(offer(run, "upgrades"))
    assert (view(run).choices[0].card.level, run.choices()[0].price) == (2, 60)
    run.choose(run.choices()[0])
    (relic,) = reloaded(run).party.pack.relics
    assert (relic.level, relic.spec.traits[0].effects.power) == (2, 2)
    assert offer(run, "upgrades").refusal


def test_whatever_has_grown_can_still_be_stored(content):
    relics, potions = TypeAdapter(RelicSpec), TypeAdapter(PotionSpec)
    for key in content.campaign.relics:
        spec = relic_at(content, key, 20).spec
        assert relics.validate_json(relics.dump_json(spec)) == spec
    for key in content.campaign.potions:
        spec = potion_in(content, key, 9).spec
        assert potions.validate_json(potions.dump_json(spec)) == spec


def test_a_shop_upgrades_at_a_rising_price_and_counts_are_kept(holding):
    run = holding("mixed", "flat")
    mixed, flat = run.party.pack.relics
    run.party = replace(
        run.party, pack=replace(run.party.pack, relics=(replace(mixed, counters={"notch": 4}), flat))
    )
    enter(run, "shop")
    for price in (30, 60):
        run.choose(offer(run, "upgrades"))
        run = reloaded(run)
        assert [each.price for each in run.offered()] == [price, 0]
        assert "After – " in view(run).choices[0].card.text
        run.choose(run.choices()[0])
    held = holdings(reloaded(run)).relics[0]
    assert (run.gold, held.card.title, held.counter, held.price) == (410, "Mixed +2", 4, 42)
    assert offer(run, "upgrades").refusal


def test_a_menu_follows_a_sale_and_closes_for_nothing(holding):
    run = enter(holding("mixed"), "shop")
    before = run.scene
    run.choose(offer(run, "upgrades"))
    run.sell_relic(0)
    assert [each.label for each in run.offered()] == ["Back"]
    run.choose(run.choices()[0])
    assert run.scene == before


def test_a_rest_upgrades_once_for_nothing(holding):
    run = enter(holding("mixed", gold=0), "rest")
    run.choose(offer(run, "free_upgrades"))
    run.choose(run.choices()[0])
    assert (run.phase, run.party.pack.relics[0].level) == ("map", 1)


def test_one_more_slot_is_sold_and_outlasts_a_duel(holding):
    run = enter(holding(), "shop")
    run.choose(next(each for each in run.offered() if each.kind == "slot"))
    run.choose(offer(run, "reroll"))
    assert "slot" not in [each.kind for each in run.offered()]
    run.choose(offer(run, "leave"))
    assert holdings(reloaded(win(enter(run, "fight", size=1, foes=("snail",))))).relic_slots == 7


@pytest.mark.parametrize(("action", "odds"), [("more_often", 2), ("less_often", 0.5)])
def test_the_player_chooses_a_letter_to_remake(holding, action, odds):
    run = enter(holding(), "shop")
    for menu in (action, "engravings"):
        run.choose(offer(run, menu))
        run.choose(next(each for each in run.choices() if each.target.goods[0].letter == "Q"))
    wizard = reloaded(run).party.hero.wizard
    assert (wizard.letter_odds["Q"], "Q" in wizard.engravings) == (odds, True)


def test_replacing_is_one_step_and_sells_nothing_if_it_fails(holding):
    run = enter(holding("bandolier", "mixed", "flat", "once", "dagger", "buckler", gold=0), "shop")
    wanted, before = run.offered()[0], run.party
    for place in (0, 1, 9):
        with pytest.raises(RunError):
            run.choose(wanted, replacing=place)
    assert run.party == before
    run.party = before.with_gold(wanted.price - selling_price(run.tower, Good("relic", "mixed")))
    run.choose(wanted, replacing=1)
    assert (run.gold, run.party.relic_ids[1]) == (0, wanted.target.goods[0].id)


def test_later_acts_bring_upgraded_relics_and_stronger_potions_and_tiles(holding):
    run = holding()
    tower, party = run.tower, given(run.tower, run.party, Good("potion", "blast"))
    party = given(tower, party, Good("training", "poison")).in_act(tower, 2)
    assert party.pack.potions[-1].spec.effects.given == {"storm": 40, "spark": 1}
    assert "40 damage" in card_of(tower, party, Good("potion", "blast")).text
    assert "8 poison" in card_of(tower, party, Good("training", "poison")).text
    assert {"poison": 6} in [each.effects.given for each in party.entrants_in(tower)[0].wizard.traits]
    goods = GoodsPicker(tower, party, Random(1)).relics(30, {"common": 1})
    assert all(good.amount == (next_level(tower.content, good.id, 0) == 1) for good in goods)


def test_a_relic_is_used_up_by_its_last_use(holding):
    run = holding("gift_voucher", "once", gold=0)
    for gold, relics in ((40, ["gift_voucher", "once"]), (80, ["once"])):
        enter(run, "shop")
        run = reloaded(run)
        assert (run.gold, run.party.relic_ids) == (gold, relics)
        run.choose(offer(run, "leave"))
    assert "Gift Voucher: Gain 40 gold." in [line for _, line in log_lines(run)]
    assert win(enter(run, "fight", size=1, foes=("snail",))).party.relic_ids == []


def test_counts_gained_between_duels_last_through_a_duel(holding):
    run = holding("receipt_spike", "flat")
    run.sell_relic(1)
    enter(run, "fight")
    assert run.duel.counters("a1", "receipt_spike") == {"receipt": 1}
    assert win(run).party.pack.relics[0].counters == {"receipt": 1}


def test_prices_follow_a_discount_that_is_sold(holding):
    run = enter(holding("loyalty_card"), "shop")
    cheap = run.offered()[0].price
    run.sell_relic(0)
    assert cheap == round(run.offered()[0].price * 0.8)


def test_rules_change_roads_prizes_and_slots(holding):
    run = win(enter(holding("boots", "monocle", "carpet_bag", "bandolier"), "fight"))
    assert (holdings(run).relic_slots, holdings(run).potion_slots) == (8, 4)
    prizes = [each.target.goods[0] for each in run.offered()[:-1]]
    assert len(prizes) == 4
    assert all(good.amount == (next_level(run.tower.content, good.id, 0) == 1) for good in prizes)
    assert any(line.amount < 0 for line in view(run).earnings)
    run.choose(offer(run, "decline"))
    assert len(run.choices()) == sum(stop.floor == 2 for stop in run.climb.stops)


def test_a_rule_that_does_nothing_keeps_its_use(holding):
    run = holding("flat", "oilcan")
    assert fired(run.tower, run.party, "win", 1) == (run.party, [])


def test_an_ascension_has_rules_too(rules):
    assert (
        describe_ascension(rules.campaign.ascensions["toll"], rules) == "On each new floor, you lose 2 gold."
    )
    run = Run.start(rules, "pip", "walkover", 1)
    tower = replace(run.tower, ascension=len(rules.campaign.ascensions))
    assert fired(tower, run.party, "floor", 1)[0].pack.gold == run.gold - 2


def test_a_shop_opens_before_the_final_boss(holding):
    run = holding()
    run.climb = run.climb.begin(run.tower, len(run.tower.acts) - 1)
    run.climb = replace(run.climb, path=(run.climb.stops[-3].id,))
    run.choose(run.choices()[0], wait=True)
    win(run).choose(offer(run, "decline"))
    if run.phase == "way":
        run.choose(run.choices()[0])
    assert reloaded(run).phase == "shop"
    run.choose(offer(run, "leave"))
    assert (run.phase, run.floor) == ("map", run.tower.floors)


@pytest.mark.parametrize(
    ("relic", "cause"),
    [
        ("", "needs traits or between_duels"),
        ("between_duels: [{effects: {gold: 1}}]", "needs a moment"),
        ("between_duels: [{at: shop, effects: {relic_slots: 1}}]", "holds all the time"),
        ("between_duels: [{at: shop, effects: {}}]", "needs an effect"),
        ("used_up: true, between_duels: [{at: shop, effects: {gold: 1}}]", "used_up needs"),
    ],
)
def test_a_rule_that_could_never_work_is_refused(modded, relic, cause):
    with pytest.raises(WizardDuelError, match=cause):
        modded(f"campaign: {{relics: {{odd: {{name: Odd, {relic}}}}}}}")


def test_a_limited_rule_says_how_often():
    rule = TowerRule(TowerEffects(gold=5, potions=2), "rest", uses=1)
    assert describe_tower_rules([rule]) == [
        "When you reach a rest, you gain 5 gold and get 2 potions. This happens only once."
    ]


def test_a_hero_has_rules_too(easily):
    run = easily("wizards: {pip: {between_duels: [{effects: {relic_slots: 1}}]}}")
    assert holdings(run).relic_slots == 7
    assert holdings(run).party[0].text.endswith("You have 1 more relic slot.")


@pytest.mark.slow
def test_open_roads_lead_to_the_top_with_the_first_choice_every_time(holding):
    run = holding("boots", "oilcan", "hamper", "pillow", "loyalty_card")
    while not run.over:
        if run.duel:
            win(run)
        else:
            before = run.party
            run = reloaded(run)
            assert run.party == before
            run.choose(run.choices()[0], wait=True)
    assert run.won
