"""The exact amounts of a party's health, slots and prices, and of what each good does to it."""

from dataclasses import replace
from random import Random

import pytest

from tests.campaign.runs import give
from tests.campaign.small_tower import healths, small_content, small_run, with_health
from wizard_duel.campaign.goods.good import Good, card_of, given, lack_of_room, selling_price, usual_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.goods.results import goods_of, is_possible
from wizard_duel.campaign.goods.usefulness import Usefulness
from wizard_duel.campaign.growth import level_on_offer, potion_in, relic_at
from wizard_duel.campaign.party import type_shares
from wizard_duel.campaign.tower_rules import fired
from wizard_duel.campaign.views import holdings
from wizard_duel.content.schema.campaign_events import ResultSpec
from wizard_duel.engine.specs import Engraving


def after(run, *goods):
    for good in goods:
        run.party = given(run.tower, run.party, good)
    return run.party


def text_of(run, good):
    return card_of(run.tower, run.party, good).text


def relic(traits="", **keys):
    more = "".join(f", {key}: {value}" for key, value in keys.items())
    return f"relics: {{odd: {{name: Odd, traits: [{traits}]{more}}}}}\n"


@pytest.mark.parametrize(
    ("health", "good", "expected", "text"),
    [
        (40, Good("health", amount=25), (65, 100), "Heal 25 health."),
        (90, Good("health", amount=25), (100, 100), "Heal 10 health."),
        (100, Good("health", amount=1), (100, 100), "Heal 1% of full health."),
        (10, Good("health", amount=-25), (1, 100), "Lose 9 health."),
        (40, Good("full_health", amount=1), (41, 101), "Gain 1 maximum health."),
        (40, Good("full_health", amount=-10), (40, 90), "Lose 10 maximum health."),
        (95, Good("full_health", amount=-999), (1, 1), "Lose 999 maximum health."),
    ],
)
def test_health_stays_between_one_and_full(health, good, expected, text):
    run = with_health(small_run(), health)
    assert text_of(run, good) == text
    hero = after(run, good).hero
    assert (hero.health, hero.max_health) == expected


def test_badly_hurt_is_below_half_for_any_wizard():
    run = small_run(allies="bob")
    assert [with_health(run, *each).party.badly_hurt for each in ((50, 25), (49, 25), (50, 24))] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("boss", "ascension", "expected"), [(False, 0, [45, 30]), (True, 0, [85, 40]), (False, 1, [33, 15])]
)
def test_a_win_gives_back_a_share_of_the_health_lost(boss, ascension, expected):
    campaign = """
    difficulties: {normal: {name: Normal, recovery_percent: 30}}
    ascensions: {thin: {name: Thin, healing_percent: -50}}
    boss_recovery_percent: 80
    ally_recovery_percent: 60
    """
    run = with_health(small_run(campaign, allies="bob", ascension=ascension), 21, 0)
    assert healths(run.party.recovered(run.tower, from_a_boss=boss)) == expected


def test_a_rest_adds_full_health_and_then_heals_a_share_of_it():
    run = with_health(small_run("{rest_percent: 50, rest_health: 10}", allies="bob"), 20, 1)
    assert text_of(run, Good("rest")).splitlines() == [
        "Each wizard heals 50% of its full health. Each gains 10 maximum health.",
        "Your hero goes from 20 to 85.",
    ]
    assert healths(after(run, Good("rest"))) == [85, 41]


def test_the_difficulty_and_each_ascension_in_force_change_the_party():
    campaign = """
    difficulties: {normal: {name: Normal, party_health_percent: 200}}
    ascensions:
      one: {name: One, party_health_percent: -10, price_percent: 20, fewer_cards: 1}
      two: {name: Two, party_health_percent: -15, price_percent: 30, fewer_cards: 2}
    """
    runs = [small_run(campaign, allies="bob", ascension=level) for level in range(3)]
    assert [(healths(run.party), run.tower.price(10), run.tower.prize_count) for run in runs] == [
        ([200, 100], 10, 3),
        ([180, 90], 12, 2),
        ([150, 75], 15, 1),
    ]


@pytest.mark.parametrize(
    ("effect", "campaign", "measure", "expected"),
    [
        ("relic_slots: -3", "relic_slots: 2", "row_length", 1),
        ("relic_slots: 3", "relic_slots: 2", "row_length", 5),
        ("potion_slots: -3", "potion_slots: 2", "potion_slots", 0),
        ("potion_slots: 3", "potion_slots: 2", "potion_slots", 4),
        ("prize_cards: -2", "", "prize_cards", 1),
        ("prize_cards: 1", "", "prize_cards", 4),
    ],
)
def test_what_a_relic_changes_stays_within_its_limits(effect, campaign, measure, expected):
    run = small_run(relic(between_duels=f"[{{effects: {{{effect}}}}}]") + campaign, "odd")
    assert getattr(run.party, measure)(run.tower) == expected


def test_no_discount_brings_a_price_below_what_selling_pays():
    run = small_run(
        relic(between_duels="[{effects: {price_percent: -90}}]") + "shop: {selling_percent: 40}", "odd"
    )
    assert [run.party.shop_price(run.tower, usual) for usual in (0, 11, 100)] == [0, 5, 40]


@pytest.mark.parametrize(
    ("good", "price", "sells_for"),
    [
        (Good("relic", "axe"), 45, 22),
        (Good("relic", "axe", 2), 105, 52),
        (Good("relic", "odd"), 0, 0),
        (Good("potion", "tea"), 20, 10),
    ],
)
def test_prices(good, price, sells_for):
    shop = "shop: {relic_prices: {common: 45}, upgrade_price: 30, potion_price: 20, selling_percent: 50}"
    tower = small_run(relic("{effects: {power: 1}}", price=0) + shop).tower
    assert (usual_price(tower, good), selling_price(tower, good)) == (price, sells_for)


def test_an_engraving_costs_more_on_a_commoner_letter():
    tower = small_run("engravings: {gilt: {name: Gilt, add_value: 2, price: 60}}").tower
    rules = replace(tower.content.rules, letter_frequencies={"E": 12, "T": 6, "Z": 0, "A": 82})
    tower = replace(tower, content=replace(tower.content, rules=rules))
    assert [usual_price(tower, Good("engraving", "gilt", letter=letter)) for letter in "ETZ"] == [90, 60, 30]


@pytest.mark.parametrize(("kind", "keys"), [("relic", "axe bow"), ("potion", "tea tea"), ("ally", "bob cy")])
def test_room_runs_out_with_the_last_slot(kind, keys):
    run, full = small_run("{relic_slots: 2, potion_slots: 2}"), []
    for key in keys.split():
        give(run, kind, key)
        full.append(bool(lack_of_room(run.tower, run.party, Good(kind, key))))
    assert full == [False, True]


def test_losing_or_moving_one_thing_leaves_the_rest_in_order():
    run = small_run("potions: {ale: {name: Ale, effects: {shield: 1}}}", "axe bow cup", "bob cy")
    give(run, "potion", "ale", "tea", "ale")
    party = after(run, Good("lose_relic", "bow"), Good("lose_relic", "die"), Good("lose_potion", "ale"))
    assert (party.relic_ids, [each.id for each in party.pack.potions]) == (["axe", "cup"], ["tea", "ale"])
    assert (party.with_relic_moved(0, 1).relic_ids, party.without_member(1).ids) == (
        ["cup", "axe"],
        ["ann", "cy"],
    )
    assert party.with_gold(-5).pack.gold == 0


def test_a_training_adds_its_weight_to_a_hundred():
    run = small_run("trainings: {drill: {name: Drill, add_weights: {FIRE: 25}, add_tiles: 1, add_health: 5}}")
    assert "FIRE tiles go from 0% to 20%" in text_of(run, Good("training", "drill"))
    hero = after(run, Good("training", "drill")).hero
    assert (type_shares(hero.wizard), hero.wizard.bank_size, hero.health) == (
        {"NEUTRAL": 80, "FIRE": 20},
        11,
        105,
    )


def test_engraved_values_add_up_and_a_new_type_replaces_the_last():
    run = small_run("""
    engravings:
      gilt: {name: Gilt, add_value: 2}
      hot: {name: Hot, type: FIRE}
      kind: {name: Kind, type: HEAL}
    """)
    texts = []
    for key, letter in (("hot", "T"), ("gilt", "E"), ("hot", "E"), ("gilt", "E"), ("kind", "E")):
        texts.append(text_of(run, good := Good("engraving", key, letter=letter)).splitlines()[0])
        after(run, good)
    assert run.party.hero.wizard.engravings == {"T": Engraving("FIRE"), "E": Engraving("HEAL", 5)}
    assert texts[:3] == [
        "Your hero's every T is of type FIRE.",
        "Your hero's every E is worth 3.",
        "Your hero's every E is of type FIRE, and worth 3.",
    ]


@pytest.mark.parametrize(
    ("steps", "odds"),
    [
        ("more", {"E": 10}),
        ("more more", {"E": 10}),
        ("less", {"E": 0.1}),
        ("less less", {"E": 0.1}),
        ("more less", {}),
    ],
)
def test_a_letters_odds_stay_between_a_tenth_and_ten(steps, odds):
    run = small_run("shop: {letter_odds_factor: 10}")
    party = after(run, *(Good(f"{step}_often", letter="E") for step in steps.split()))
    assert party.hero.wizard.letter_odds == odds
    assert [card.title for card in holdings(run).engravings] == ["Odds of E"] * len(odds)


GROWTH = """
growth: {upgrade_percent: 100, most_upgrades: 2, relic_levels: [0, 1], attack_percent: [100, 300],
         defence_percent: [100, 200]}
"""


@pytest.mark.parametrize(
    ("event", "before", "raised"),
    [
        ("word", "power: 1, heal: 600, damage_percent: 600", "power: 2, heal: 999, damage_percent: 1000"),
        (
            "word",
            "multiply: 1.5, restore_percent: 60, spark: 1",
            "multiply: 2, restore_percent: 100, spark: 1",
        ),
        ("word", "give: {poison: 1, shield: -2, fury: 1}", "give: {poison: 2, shield: -4, fury: 1}"),
        ("word", "take: {weakness: -1, fury: 1, frailty: 1}", "take: {weakness: -2, fury: 2, frailty: 1}"),
        ("word", "revalue: {by: 1}", "revalue: {by: 2}"),
        ("word", "revalue: {by: -1}, power: -1", "revalue: {by: -1}, power: -1"),
        ("word", "revalue: {by: -1, whose: enemy}", "revalue: {by: -2, whose: enemy}"),
        ("always", "extra_chant_multiplier: 0.5", "extra_chant_multiplier: 1"),
        ("always", "extra_chant_multiplier: -0.5", "extra_chant_multiplier: -0.5"),
        (
            "enemy_word",
            "power: -2, damage_percent: -50, damage: 1",
            "power: -4, damage_percent: -75, damage: 2",
        ),
        ("enemy_word", "power: 2, multiply: 0.1", "power: 2, multiply: 0.05"),
        ("enemy_word", "multiply: 1.5, damage_percent: -100", "multiply: 1.5, damage_percent: -100"),
    ],
)
def test_an_upgrade_of_100_percent_doubles_what_helps(event, before, raised):
    def at(effects, level):
        content = small_content(GROWTH + relic(f"{{when: {{event: {event}}}, effects: {{{effects}}}}}"))
        return relic_at(content, "odd", level).spec

    assert at(before, 1) == at(raised, 0)


def test_goods_grow_with_the_act_and_the_last_figure_goes_on():
    content = small_content(
        GROWTH + "potions: {mix: {name: Mix, effects: {damage: 400, shield: 3, spark: 1}}}"
    )
    grown = [list(potion_in(content, "mix", act).spec.effects.given.values()) for act in range(3)]
    assert grown == [[400, 3, 1], [999, 6, 1], [999, 6, 1]]
    levels = [level_on_offer(content, "axe", act, more) for act, more in ((0, 0), (5, 0), (1, -3), (1, 3))]
    assert levels == [0, 1, 0, 2]


@pytest.mark.parametrize(
    ("which", "levels"), [("left", [1, 0, 0]), ("self", [0, 1, 0]), ("right", [0, 0, 1])]
)
def test_a_rule_upgrades_its_relic_or_a_neighbour_as_often_as_it_may(which, levels):
    rule = f"[{{at: shop, uses: 1, effects: {{upgrade: {which}}}}}]"
    run = small_run(GROWTH + relic("{effects: {power: 1}}", between_duels=rule), "axe odd bow")
    for moment in ("rest", "shop", "shop"):
        run.party, _ = fired(run.tower, run.party, moment, 1)
    assert [each.level for each in run.party.pack.relics] == levels


def test_the_uses_left_of_a_relic_are_those_in_duels_and_between_them():
    traits = "{uses: 3, every: 2, lasts: run, effects: {gain: {pip: 1}}}, {uses: 9, effects: {power: 1}}"
    run = small_run(relic(traits, used_up="true", between_duels="[{at: shop, uses: 2, effects: {gold: 1}}]"))
    run.party = run.party.with_relic(replace(relic_at(run.tower.content, "odd", 0), counters={"pip": 2}))
    assert holdings(run).relics[0].counter == 5
    pack = run.party.pack
    used = replace(pack.relics[0], counters={"pip": 2, "mile_post": 1, "#0": 5})
    run.party, _ = fired(run.tower, replace(run.party, pack=replace(pack, relics=(used,))), "shop", 1)
    assert holdings(run).relics[0].card.text.endswith("So far: 2 pips and 1 Mile Post. 2 uses left.")


def test_the_picker_keeps_to_a_rarity_until_it_runs_out_and_never_fills_up_with_boss_relics():
    run = small_run(
        """
    relics:
      gem: {name: Gem, rarity: rare, traits: [{effects: {power: 1}}]}
      crown: {name: Crown, rarity: boss, traits: [{effects: {power: 1}}]}
    """,
        "axe",
    )
    picker = GoodsPicker(run.tower, run.party, Random(1))
    assert [each.id for each in picker.relics(1, {"rare": 1})] == ["gem"]
    assert sorted(each.id for each in picker.relics(9, {"rare": 1}, but=["bow"])) == ["cup", "die", "gem"]
    assert [each.kind for each in picker.of_kind("training", 2, {})] == ["relic", "relic"]


def test_a_relic_of_a_held_build_is_likelier():
    like = "{name: Like, builds: [fire], traits: [{effects: {power: 1}}]}"
    run = small_run(f"relics: {{one: {like}, two: {like}, three: {like}}}", "one two bow cup die")
    picker = GoodsPicker(run.tower, run.party, Random(1))
    share = [picker.relics(1, {"common": 1})[0].id for _ in range(400)].count("three") / 400
    assert share == pytest.approx(2.5 / 3.5, abs=0.05)


@pytest.mark.parametrize(
    ("campaign", "allies", "offered"),
    [
        ("{relic_slots: 2, ally_slots: 2}", "", 1),
        ("{relic_slots: 1, ally_slots: 2}", "", 0),
        ("", "bob", 1),
        ("", "bob cy", 0),
    ],
)
def test_an_ally_is_offered_only_with_a_seat_and_slots_for_it(campaign, allies, offered):
    run = small_run(campaign, allies=allies)
    assert (
        GoodsPicker(run.tower, run.party, Random(1)).ally(["ann", "rat", "di"])
        == [Good("ally", "di")] * offered
    )


def test_a_training_is_offered_only_if_its_tiles_fit_the_bank():
    run = small_run("trainings: {two: {name: Two, add_tiles: 2}, three: {name: Three, add_tiles: 3}}")
    assert GoodsPicker(run.tower, run.party, Random(1)).trainings(9) == [Good("training", "two")]


def test_a_result_takes_the_cheapest_relic_first_and_gives_one_of_each_thing_named():
    run = small_run(relic("{effects: {power: 1}}", price=1), "axe odd")
    spec = ResultSpec(
        gold=5, lose="relic", named_relic="bow", relic="common", potions=1, slot=True, ally=True
    )
    goods = list(goods_of(run.tower, run.party, spec, Random(1)))
    assert [each.kind for each in goods] == ["lose_relic", "gold", "relic", "relic", "potion", "slot", "ally"]
    assert (goods[0].id, goods[2].id, goods[3].id in ("cup", "die")) == ("odd", "bow", True)
    specs = spec, ResultSpec(lose="potion"), ResultSpec(named_relic="axe")
    assert [is_possible(run.tower, run.party, each) for each in specs] == [True, False, False]


POWER = "effects: {power: 1}"
NO_CASTS = "{when: {event: always}, effects: {must_chant: true}}"


@pytest.mark.parametrize(
    ("offered", "useless_with", "useful_with"),
    [
        (
            f"{{when: {{enemy_poisoned: true}}, {POWER}}}",
            "{effects: {give: {poison: -1}}}",
            "{effects: {give: {poison: 1}}}",
        ),
        (f"{{when: {{enemy_status: poison}}, {POWER}}}", "", "{effects: {poison: 1}}"),
        (
            f"{{when: {{status: shield}}, {POWER}}}",
            "{effects: {take: {shield: -1}}}",
            "{effects: {take: {shield: 1}}}",
        ),
        (f"{{when: {{phase: 2}}, {POWER}}}", "", "{effects: {next_phase: true}}"),
        (
            f"{{when: {{min_length: 11}}, {POWER}}}",
            "",
            "{when: {event: always, health_below: 50}, effects: {extra_tiles: 1}}",
        ),
        (
            f"{{when: {{tile_types: [FIRE]}}, {POWER}}}",
            "{effects: {retype: {to: FIRE, whose: enemy}}}",
            "{effects: {retype: {to: FIRE}}}",
        ),
        (
            f"{{when: {{tile: {{typed: true}}}}, {POWER}}}",
            "{effects: {add_tile: {letter: S}}}",
            "{effects: {add_tile: {type: FIRE}}}",
        ),
        (
            f"{{when: {{all: [{{min_length: 3}}, {{status: shield}}]}}, {POWER}}}",
            "",
            "{effects: {shield: 1}}",
        ),
        (
            f"{{when: {{any: [{{min_length: 12}}, {{status: shield}}]}}, {POWER}}}",
            "",
            "{effects: {shield: 1}}",
        ),
        (f"{{per: spark, per_every: 3, {POWER}}}", "", "{when: {event: always}, effects: {extra_sparks: 1}}"),
        (f"{{per: knocked_out, {POWER}}}", NO_CASTS, ""),
        (f"{{per: spark_spent, {POWER}}}", NO_CASTS, ""),
        ("{when: {event: healed}, effects: {shield: 1}}", "", "{effects: {take: {regrowth: 1}}}"),
        ("{effects: {keep_knocked_out: true, self_damage: 1}}", NO_CASTS, ""),
        ("{effects: {spread: FIRE, power: -1}}", "", "{effects: {add_tile: {type: FIRE}}}"),
        ("{effects: {destroy: {types: [FIRE]}}}", "", "{effects: {add_tile: {type: FIRE}}}"),
        ("{when: {event: always}, effects: {spark_length: 3}}", NO_CASTS, ""),
        ("{when: {event: always}, effects: {extra_sparks: 1}}", NO_CASTS, ""),
        (
            "{when: {event: always}, effects: {extra_tiles: 1}}",
            "{when: {event: always}, effects: {extra_tiles: 2}}",
            "{when: {event: always}, effects: {extra_tiles: 1}}",
        ),
    ],
)
def test_a_relic_is_useful_only_with_what_it_needs(offered, useless_with, useful_with):
    def is_useful(held):
        held = held or "{effects: {say: Hm}}"
        relics = f"held: {{name: Held, traits: [{held}]}}, odd: {{name: Odd, traits: [{offered}]}}"
        run = small_run(f"relics: {{{relics}}}", "held")
        return Usefulness(run.tower.content, run.party).relic("odd")

    assert (is_useful(useless_with), is_useful(useful_with)) == (False, True)
