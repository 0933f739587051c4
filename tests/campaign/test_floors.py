"""The exact strength of each stop's enemies, what a win pays, and the score, in a small Tower."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.campaign.runs import give
from tests.campaign.small_tower import fight, healths, small_content, small_run, stop_of, visit, with_health
from tests.engine.table import PASS, cast, stack
from wizard_duel.campaign.act_map.curve import strength_on
from wizard_duel.campaign.act_map.generator import draw_map
from wizard_duel.campaign.dares import dare_at
from wizard_duel.campaign.endless import in_thin_air, thin_air_percent
from wizard_duel.campaign.journal import Journal, Visit
from wizard_duel.campaign.run_options import describe_ascension, parse_seed
from wizard_duel.campaign.stops.event_pages import holds
from wizard_duel.campaign.stops.stop import LANES, StopContext
from wizard_duel.campaign.suggestion import after_run
from wizard_duel.campaign.tower import RunError, Tower
from wizard_duel.campaign.views import chart, log_lines, summary, view
from wizard_duel.content.schema.campaign_events import EventConditionSpec

SCALED = """
difficulties:
  normal: {name: Normal, enemy_health_percent: 200, enemy_damage_percent: 300, min_chant_chance: 0}
ascensions: {hard: {name: Hard, stops: [elite, boss], enemy_health_percent: 50, enemy_damage_percent: 100}}
pair: {health_percent: 60, damage_percent: 50}
trio: {health_percent: 40, damage_percent: 30}
elite: {health_percent: 150, damage_percent: 200}
boss: {health_percent: 250, damage_percent: 50}
floor_health_percent: 10
enemy_health_per_ally: 25
enemy_damage_per_ally: 10
"""


def strength(foe):
    """Its health, and its threat's damage or else what is added to its words, in percent."""
    wizard = foe.wizard
    damage = wizard.pattern[0].damage if wizard.pattern else wizard.traits[-1].effects.damage_percent
    return foe.full_health, damage


@pytest.mark.parametrize(
    ("kind", "foes", "floor", "allies", "expected"),
    [
        ("fight", "rat", 1, "", (200, 30)),
        ("fight", "rat", 4, "", (260, 30)),
        ("fight", "rat", 1, "bob cy", (300, 36)),
        ("fight", "rat bat", 1, "", (120, 15)),
        ("fight", "rat bat cat", 1, "", (80, 9)),
        ("elite", "bear", 1, "", (450, 120)),
        ("rival", "di", 4, "", (200, 200)),
        ("boss", "ogre", 6, "", (1500, 200)),
    ],
)
def test_each_factor_on_an_enemy_applies_where_it_should(kind, foes, floor, allies, expected):
    run = small_run(SCALED, allies=allies, ascension=1)
    stop = stop_of(run, kind, foes=tuple(foes.split()), floor=floor)
    assert set(map(strength, run.foes(stop).entrants)) == {expected}


def test_a_rival_of_the_usual_strength_has_no_rule_added_and_a_weaker_one_has():
    def rules(percent):
        run = small_run(f"difficulties: {{normal: {{name: N, enemy_damage_percent: {percent}}}}}")
        (foe,) = run.foes(stop_of(run, "rival", foes=("di",))).entrants
        return [
            (each.name == run.tower.lines.stronger_rival, each.effects.damage_percent)
            for each in foe.wizard.traits
        ]

    assert [rules(percent) for percent in (99, 100, 101)] == [[(False, -1)], [], [(True, 1)]]


@pytest.mark.parametrize(
    ("past_par", "kind", "first_round"),
    [(2, "fight", 7), (-9, "fight", 1), (14, "fight", 19), (15, "fight", None), (2, "rival", None)],
)
def test_sudden_death_starts_so_many_rounds_past_par_if_that_is_sooner(past_par, kind, first_round):
    run = small_run(f"difficulties: {{normal: {{name: N, rounds_past_par: [{past_par}, 0]}}}}")
    rules = visit(run, kind, size=1, foes=("rat",)).duel.setup.rules
    assert (rules.sudden_death_round, rules.sudden_death_spares_b) == (first_round or 20, bool(first_round))


def test_above_the_top_enemies_grow_ever_faster_and_the_air_thins():
    run = small_run("""
    endless: {health_growth_percent: 10, health_growth_step: 10, damage_growth_percent: 50,
              damage_growth_step: 0, thin_air_after: 1, thin_air_percent: 40}
    """)
    floors = range(run.tower.floors, run.tower.floors + 5)
    assert [strength_on(run.tower, floor, "monster") for floor in floors[:3]] == [
        (1, 1),
        (1.1, 1.5),
        (1.1 * 1.2, 2.25),
    ]
    assert [thin_air_percent(run.tower, floor) for floor in floors] == [0, 0, 40, 80, 100]
    assert in_thin_air(run.party, 40).hero.max_health == 60


def test_floors_are_numbered_through_the_acts_the_final_boss_and_round_again():
    tower = small_run("final_bosses: {lich: {name: Lich, health: 9}}").tower
    assert [tower.first_floor(act) for act in range(4)] == [1, 7, 14, 20]
    assert [floor for floor in range(1, 28) if tower.has_final_boss(floor)] == [13, 26]
    *_, boss, last = draw_map(tower, 1)
    assert [(each.floor, each.foes, each.prize, each.leads_to) for each in (boss, last)] == [
        (12, ("giant",), "relic", (last.id,)),
        (13, ("lich",), "", ()),
    ]


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_a_map_starts_with_fights_ends_with_a_camp_and_repeats_no_stop_without_monsters(seed):
    stops = draw_map(Tower(small_content(), "normal", 0, seed), 0)
    kinds = {floor: {each.kind for each in stops if each.floor == floor} for floor in range(1, 7)}
    assert (kinds[1], kinds[6], "elite" in kinds[2]) == ({"fight"}, {"boss"}, False)
    assert kinds[5] <= {"shop", "rest"} and not kinds[4] & {"shop", "rest"}
    assert [each.prize for each in stops if each.floor == 1] == ["relic"] * (LANES - 1)
    assert all(0 <= each.lane < LANES and stops[each.id] is each for each in stops)
    assert stops[-1].lane == (LANES - 1) / 2
    for stop in stops:
        assert all(stops[each].kind != stop.kind or stop.kind in ("fight", "rival") for each in stop.leads_to)


PAYING = """
dangers: {low: {gold: 10, par: 4}}
gold: {shatter: 3, long_word: 5, long_word_length: 6, theme: 7, overkill: 2, speed: 4,
       most_times: 2, purse: 20, declining: 6}
ally_share_percent: 10
"""


def win_with(run, *words, spare=0):
    """Each word but the last leaves the enemy standing."""
    duel, foe = run.duel, run.duel.wizards["b1"]
    for number, word in enumerate(words, start=1):
        while duel.actor.seat != "a1":
            duel.play(PASS)
        stack(duel, "a1", word)
        foe.health = (
            max(duel.setup.rules.power_of(word) - spare, 1) if number == len(words) else foe.max_health
        )
        duel.state.turn += 1
        cast(duel, word)
    run.finish_duel()
    return run


def paid(run):
    return dict(view(run).earnings)


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("THE THE THE THE", {}),
        ("THE THE THE", {"Quick: 3 turns, par 4": 4}),
        ("THE", {"Quick: 1 turn, par 4": 8}),
        ("THESE BESIDE BESIDE THE", {"Long: BESIDE": 5}),
        ("EITHER BESIDE THE THE", {"Long: 2 words": 10}),
        ("EITHER BESIDE INSIDE THE", {"Long: 3 words (2 paid)": 10}),
        ("CAT THE THE THE", {"Themed: CAT": 7}),
        ("GROW THE THE THE", {"1 shatter": 3}),
    ],
)
def test_what_a_win_pays_for(words, lines):
    run = win_with(fight(small_run(PAYING)), *words.split())
    assert paid(run) == {"For the win": 10} | lines
    assert run.gold == run.journal.gold_earned == 10 + sum(lines.values())


@pytest.mark.parametrize(("spare", "gold"), [(2, None), (3, 2), (5, 2), (6, 4), (9, 4)])
def test_overkill_pays_for_each_quarter_of_the_victims_health(spare, gold):
    run = fight(small_run(PAYING + "difficulties: {normal: {name: N, enemy_health_percent: 12}}"))
    assert paid(win_with(run, "QUIZ", spare=spare)).get(f"Overkill: {spare} to spare") == gold


def test_a_relic_changes_the_winnings_before_an_ally_takes_its_share():
    lucky = "relics: {odd: {name: Odd, between_duels: [{effects: {winnings_percent: 50}}]}}"
    run = win_with(fight(small_run(PAYING + lucky, "odd", "bob"), "gold"), "THE")
    assert list(paid(run).values()) == [10, 20, 8, 19, -5]
    assert ([each.label for each in run.choices()], run.gold) == (["Go on"], 52)


@pytest.mark.parametrize(("amount", "line"), [(1, "Made in the duel"), (-3, "Lost in the duel")])
def test_gold_from_the_duel_is_listed_and_not_paid_twice(amount, line):
    run = small_run(
        f"relics: {{odd: {{name: Odd, traits: [{{effects: {{gold: {amount}}}}}]}}}}", "odd", gold=5
    )
    assert (paid(win_with(fight(run), "THE")), run.gold) == ({line: amount}, 5 + amount)


def test_declining_a_prize_pays_and_the_journal_has_the_duel():
    run = win_with(fight(with_health(small_run(PAYING), 60)), "GROW", "QUIZ", "JINX", "THE")
    assert [each.kind for each in run.choices()] == ["relic"] * 3 + ["leave"]
    run.choose(run.choices()[-1])
    journal = run.journal
    assert (run.gold, run.floor, run.phase, run.party.relic_ids) == (19, 2, "map", [])
    assert (journal.turns, journal.shatters, journal.words, journal.letters) == (4, 1, 4, 15)
    assert (journal.best_word, journal.best_hit) == ("QUIZ", 14)
    assert log_lines(run) == [(1, "Rat."), (1, "Won in 4 turns, for 13 gold.")]


@pytest.mark.parametrize(("rests", "health", "offered"), [(0, 10, True), (0, 90, False), (1, 10, False)])
def test_a_badly_hurt_party_may_rest_after_a_win_only_in_an_act_with_no_rest(rests, health, offered):
    run = with_health(small_run(f"stops: {{rest: {rests}}}"), health)
    assert ("rest" in [each.kind for each in win_with(fight(run), "THE").choices()]) is offered


DARE = """
dare_percents: [100, 0]
dares: {quick: {name: Quick, within_turns: 1, prize: {gold: 9, full_health: 5}}}
"""


def test_a_dare_is_set_only_at_a_fight_with_a_prize_from_the_third_floor():
    run = small_run(DARE)
    stop = stop_of(run, "fight", size=1, prize="gold", floor=3)
    assert dare_at(run.tower, 0, stop).name == "Quick"
    others = [
        replace(stop, **change) for change in ({"floor": 2}, {"prize": ""}, {"kind": "boss"}, {"lesson": "x"})
    ]
    assert not any(dare_at(run.tower, 0, each) for each in others)
    assert not any(dare_at(run.tower, 5, replace(stop, id=number)) for number in range(300))


@pytest.mark.parametrize(("words", "gold", "full_health"), [(["THE"], 9, 105), (["THE", "THE"], 0, 100)])
def test_a_kept_dare_pays_its_gold_once_and_the_rest_after_the_prize(words, gold, full_health):
    run = win_with(visit(small_run(DARE), "fight", size=1, foes=("rat",), prize="gold", floor=3), *words)
    while run.scene:
        run.choose(run.choices()[0])
    assert (run.gold, run.party.hero.max_health) == (gold, full_health)


def test_a_shop_prices_its_rerolls_and_its_slots_by_how_many_were_bought():
    run = visit(
        small_run("shop: {relics: 0, potions: 0, reroll: 7, slot_prices: [30, 50]}", gold=94 + 7), "shop"
    )
    prices = []
    for _ in range(2):
        for kind in ("slot", "reroll"):
            choice = next(each for each in run.choices() if each.kind == kind)
            prices.append(choice.price)
            run.choose(choice)
    assert (prices, run.gold, [each.kind for each in run.offered()]) == (
        [30, 7, 50, 14],
        0,
        ["reroll", "leave"],
    )


def test_selling_pays_is_logged_and_sets_off_rules():
    campaign = "relics: {odd: {name: Odd, sellable: false, between_duels: [{at: sell, effects: {gold: 1}}]}}"
    run = small_run(campaign, "odd axe")
    give(run, "potion", "tea")
    run.sell_relic(1)
    run.sell_potion(0)
    assert [line for _, line in log_lines(run)] == [
        *("Sold Axe for 20 gold.", "Odd: Gain 1 gold.", "Sold Tea for 8 gold.", "Odd: Gain 1 gold.")
    ]
    assert run.gold == 30
    with pytest.raises(RunError, match="Odd can't be sold"):
        run.sell_relic(0)


@pytest.mark.parametrize(
    ("action", "places", "reason"),
    [
        ("sell_relic", [2], "no such relic"),
        ("sell_relic", [-1], "no such relic"),
        ("sell_potion", [0], "no such potion"),
        ("move_relic", [0, 2], "no such relic"),
        ("dismiss", [0], "hero can't"),
        ("dismiss", [2], "no such wizard"),
        ("answer", ["CAT"], "no puzzle"),
        ("finish_duel", [], "no finished duel"),
        ("climb_on", [], "just been won"),
    ],
)
def test_an_action_that_is_not_possible_says_why(action, places, reason):
    with pytest.raises(RunError, match=reason):
        getattr(small_run("", "axe bow", "bob"), action)(*places)


def test_in_a_duel_the_party_follows_it_and_cannot_be_changed():
    run = fight(small_run("", "axe", "bob"))
    run.duel.wizards["a2"].health = 7
    assert (healths(run.party), healths(run.party_now)) == ([100, 50], [100, 7])
    for action in (run.sell_relic, run.dismiss):
        with pytest.raises(RunError, match="only between duels"):
            action(0)
    with pytest.raises(RunError, match="no finished duel"):
        run.finish_duel()


@pytest.mark.parametrize(
    ("key", "met", "missed"),
    [
        ("min_gold", 30, 31),
        ("max_gold", 30, 29),
        ("min_health_percent", 40, 41),
        ("max_health_percent", 40, 39),
        ("min_act", 2, 3),
        ("max_act", 2, 1),
        ("min_relics", 1, 2),
        ("relic", "axe", "bow"),
        ("hero", ("ann",), ("bob",)),
        ("at_least", {"debt": 2}, {"debt": 3}),
        ("at_least", {"other": 0}, {"other": 1}),
        ("at_most", {"debt": 2, "other": 0}, {"debt": 1}),
    ],
)
def test_an_events_condition_holds_up_to_its_edge(key, met, missed):
    run = with_health(small_run("", "axe", gold=30), 40)
    here = StopContext(run.tower, run.party, 1, run.climb.stops[0], remembered={"debt": 2})
    assert [holds(EventConditionSpec(**{key: value}), here) for value in (met, missed)] == [True, False]


def ended(result, floor, campaign="", health=50, **terms):
    run = with_health(small_run(campaign, **terms), health)
    stop = stop_of(run, "fight", floor=floor)
    run.climb, run.result = replace(run.climb, stops=(stop,)), result
    return run


@pytest.mark.parametrize(
    ("result", "floor", "points"),
    [
        ("lost", 7, [120, 50, 150, 10, 25, 15, 30, 250, 97]),
        ("won", 12, [240, 100, 150, 10, 25, 15, 30, 500, 125, 1000, 329]),
    ],
)
def test_the_score_counts_only_the_floors_that_were_beaten(result, floor, points):
    campaign = "difficulties: {normal: {name: N, win_score: 1000}}\nascensions: {one: {name: One}}"
    run = ended(result, floor, campaign, ascension=1)
    road = [Visit(3, "elite"), Visit(6, "boss"), Visit(7, "elite")]
    run.journal = Journal(road=road, shatters=2, puzzles_solved=1, gold_earned=31, best_hit=9)
    assert [each.amount for each in summary(run).points] == points
    assert summary(run).score == sum(points)


LADDER = """
difficulties:
  easy: {name: Easy, word_length: 3}
  normal: {name: Normal, word_length: 4}
  hard: {name: Hard, word_length: 5}
  top: {name: Top, word_length: 6}
"""


@pytest.mark.parametrize(
    ("difficulty", "result", "floor", "health", "lengths", "suggested"),
    [
        ("normal", "won", 12, 50, [4] * 5, "Try Hard next"),
        ("normal", "won", 12, 49, [4] * 5, "Normal suits you"),
        ("normal", "won", 12, 1, [6] * 5, "Try Top next"),
        ("top", "won", 12, 100, [6] * 5, "Top suits you"),
        ("normal", "lost", 6, 1, [4] * 5, "enjoy Easy"),
        ("normal", "lost", 7, 1, [4] * 5, "Normal suits you"),
        ("normal", "lost", 7, 1, [3] * 5, "enjoy Easy"),
        ("normal", "lost", 1, 1, [6] * 5, "Normal suits you"),
        ("easy", "lost", 1, 1, [3] * 5, "Easy suits you"),
    ],
)
def test_the_difficulty_suggested_after_a_run(difficulty, result, floor, health, lengths, suggested):
    run = ended(result, floor, LADDER, health, difficulty=difficulty)
    run.journal = Journal(words=len(lengths), letters=sum(lengths))
    assert suggested in after_run(run)
    run.journal.words -= 1
    assert after_run(run) == ""


def test_a_stops_card_and_its_place_on_the_map():
    run = small_run(PAYING)
    for prize, text in (("gold", "Prize: 30 gold."), ("potion", "Prize: a potion, and 10 gold.")):
        stop_of(run, "fight", size=1, foes=("rat",), prize=prize)
        place = chart(run).places[0]
        assert (place.card.title, place.card.text) == ("Rat", f"100 health.\n{text}")
    assert (place.row, place.health, place.has_a_dare, chart(run).rows) == (0, 100, False, 6)
    stop_of(run, "fight", size=2, foes=("rat", "bat"), prize="relic")
    assert chart(run).places[0].card.text == "Rat, 100 health.\nBat, 100 health.\nPrize: a relic."


def test_an_ascension_says_whom_it_changes_and_which_way():
    content = small_content("""
    ascensions:
      one: {name: One, stops: [elite], from_act: 2, enemy_health_percent: 1, price_percent: -5,
            fewer_cards: 1}
      two: {name: Two, enemy_damage_percent: -10}
    """)
    assert [describe_ascension(each, content) for each in content.campaign.ascensions.values()] == [
        "1% more health for elites from act 2 on. Shops charge 5% less. A win offers 1 prize fewer.",
        "10% less damage from enemies.",
    ]


def test_a_seed_may_have_spaces_commas_and_a_sign_up_to_its_limit():
    assert [parse_seed(text) for text in (" 1,234 5", "-7", str(10**20))] == [12345, -7, 10**20]
    with pytest.raises(RunError, match="whole number"):
        parse_seed(str(10**20 + 1))


@pytest.mark.parametrize(("moment", "gains"), [("buy", [1, 0, 0, 0]), ("decline", [0, 0, 0, 1])])
def test_a_rule_about_buying_or_declining_ignores_a_reroll_and_a_prize_that_is_taken(moment, gains):
    rule = f"{{at: {moment}, effects: {{full_health: 1}}}}"

    def gain(arrive, kind):
        run = arrive(small_run(f"relics: {{odd: {{name: Odd, between_duels: [{rule}]}}}}", "odd", gold=500))
        run.choose(next(each for each in run.choices() if each.kind == kind))
        return run.party.hero.max_health - 100

    shopping, winning = (lambda run: visit(run, "shop")), (lambda run: win_with(fight(run), "THE"))
    actions = (shopping, "relic"), (shopping, "reroll"), (winning, "relic"), (winning, "leave")
    assert [gain(*each) for each in actions] == gains
