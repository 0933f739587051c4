"""Memory, combination, and the keys that go beyond "condition: bonus"."""

import pytest

from tests.engine.table import (
    CONTENT,
    PASS,
    all_of,
    cast,
    chant,
    faces,
    having,
    hits,
    impact_of,
    kinds,
    only,
    rule,
    stack,
    table,
    wizard,
)
from wizard_duel import Move
from wizard_duel.engine.between_duels import MOMENT_EFFECTS, STANDING_EFFECTS
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.language.condition_keys import CONDITIONS as CONDITION_KEYS
from wizard_duel.engine.language.effect_context import EFFECTS as EFFECT_KEYS
from wizard_duel.engine.language.moments import MAX_DEPTH
from wizard_duel.engine.language.quantities import QUANTITIES
from wizard_duel.engine.specs import Engraving

CONDITIONS = [
    ({"even_length": True}, "READ", "BREAD"),
    ({"length_is": "tile_left"}, "READ:NEUTRAL ZZZZ", "BREAD"),
    ({"palindrome": True}, "LEVEL", "LEVER"),
    ({"same_ends": True}, "TREAT", "TREAD"),
    ({"alphabetical": 3}, "BELT", "BLED"),
    ({"alliterates": True}, "SAND", "BAND"),
    ({"longer": True}, "THUNDER", "BREAD"),
    ({"new_word": True}, "BREAD", "SOLID"),
    ({"whole_bank": True}, "BLACKSMITH", "BREAD"),
    ({"in_list": ["animal"]}, "TIGER", "POSTER"),
    ({"themed": True}, "TIGER", "POSTER"),
    ({"habit": "opening"}, "SAND", "BAND"),
    ({"tile": {"place": -2, "letters": ["A"]}}, "BREAD", "BEARD"),
    ({"tile": {"min_value": 3}}, "BREAD", "READ"),
    ({"tile": {"place": 6}}, "THUNDER", "BREAD"),
    ({"at_least": {"consonant": 4}}, "THUNDER", "BREAD"),
    ({"at_most": {"shared_letter": 1}}, "BREAD", "SOIL"),
    ({"any": [{"max_length": 3}, {"holds": ["Z"]}]}, "MAZE", "BREAD"),
    ({"all": [{"holds": ["B"]}, {"holds": ["D"]}]}, "BREAD", "BEAR"),
    ({"not": {"any": [{"starts_with": ["B"]}, {"ends_with": ["S"]}]}}, "READ", "READS"),
]


@pytest.mark.parametrize(("when", "yes", "no"), CONDITIONS)
def test_conditions_on_a_word_played_after_solid(when, yes, no):
    for bank, fires in ((yes, True), (no, False)):
        duel = having(rule(when, {"shield": 1}))
        hits(duel, "SOLID")
        stack(duel, "a1", bank)
        assert bool(impact_of(duel, bank.partition(":")[0]).traits) is fires


EVERY_READING = [
    *({"per": name} for name in QUANTITIES),
    *({"when": {name: value}} for name, key in CONDITION_KEYS.items() for value in key.examples[:2]),
]
# A preview reads `enemy_chanting` before the chant hangs, as test_pinned.py holds it to.
READINGS = [
    (reading, event)
    for reading in EVERY_READING
    for event in ("word", "enemy_word")
    if event == "word" or "enemy_chanting" not in str(reading)
]


@pytest.mark.slow
@pytest.mark.parametrize(("reading", "event"), READINGS, ids=str)
@pytest.mark.parametrize("chanter", ["a1", "b1"])
def test_an_unanswered_chant_lands_for_what_its_preview_said(reading, event, chanter):
    reads = rule(reading.get("when", {}) | {"event": event}, {"power": 1}, per=reading.get("per", "word"))
    reader = wizard(reads, rule({"event": "duel_start"}, {"gain": {"charge": 5}}))
    duel = table("BREADSXYZ", "BREADSXYZ", a=reader, b=reader)
    if chanter == "b1":
        duel.play(PASS)
        stack(duel, "b1", "BREADSXYZ")
    previewed = impact_of(duel, "BREAD", "chant").damage
    chant(duel, "BREAD")
    assert duel.threat(chanter).impact.damage == previewed
    assert only("damaged", duel.play(PASS)).amount == previewed


STANDINGS = [
    ({"status": "shield"}, lambda duel: duel.actor.set_status("shield", 1)),
    ({"enemy_status": "weakness"}, lambda duel: duel.wizards["b1"].set_status("weakness", 1)),
    ({"phase": 2}, lambda duel: setattr(duel.actor, "phase", 2)),
    ({"even_round": True}, lambda duel: setattr(duel.state, "round", 2)),
    ({"chanted": False, "at_least": {"spark": 1}}, lambda duel: setattr(duel.actor, "sparks", 1)),
]


@pytest.mark.parametrize(("when", "bring_about"), STANDINGS)
def test_conditions_on_the_duel(when, bring_about):
    duel = having(rule(when, {"power": 1}))
    assert impact_of(duel, "BREAD").damage == 10
    bring_about(duel)
    assert impact_of(duel, "BREAD").damage == 11


MOMENTS = {
    "chant_begun": ["chant"],
    "swap": ["swap"],
    "turn_end": ["cast", "swap", "chant"],
    "healed": ["cast"],
    "shielded": ["cast"],
    "health_crossed": ["cast"],
    "set_off": ["cast"],
}


@pytest.mark.parametrize(("moment", "expected"), MOMENTS.items())
def test_when_the_moments_with_no_word_come(moment, expected):
    cause = {"heal": 1, "shield": 1, "self_damage": 30} | (
        {"fire_trait": "Ear"} if moment == "set_off" else {}
    )
    duel = having(
        rule({"event": "cast"}, cause),
        rule(
            {"event": moment, "health_below": 60 if moment == "health_crossed" else 100}, {"gold": 1}, "Ear"
        ),
    )
    duel.actor.health, heard = 70, []
    for move in (Move("cast", "BREAD"), PASS, Move("chant", "BREAD")):
        stack(duel, "a1", "BREAD")
        heard += [move.action for _ in all_of("gold_changed", duel.play(move))]
        duel.play(PASS)
    assert heard == expected


def test_a_chant_is_a_new_word_when_it_lands():
    duel = having(rule({"new_word": True}, {"power": 10}))
    chant(duel, "BREAD")
    assert only("damaged", duel.play(PASS)).amount == 50


def test_power_adds_then_percentages_add_then_factors_multiply():
    effects = [
        {"multiply": 2},
        {"damage_percent": 25},
        {"power": 10},
        {"multiply": 3},
        {"damage_percent": 25},
    ]
    assert impact_of(having(*(rule({}, each) for each in effects)), "BREAD").damage == 20 * 1.5 * 6


def test_a_scaled_factor_grows_by_what_is_over_one():
    assert impact_of(having(rule({}, {"multiply": 1.2}, per="letter")), "BREAD").damage == 20


def test_uses_and_every():
    assert hits(having(rule({}, {"power": 5}, uses=2)), *["BREAD"] * 3) == [15, 15, 10]
    assert hits(having(rule({}, {"power": 5}, every=2, uses=2)), *["BREAD"] * 6) == [10, 15, 10, 15, 10, 10]
    duel = having(rule({"event": "turn_start"}, {"shield": 1}, every=3))
    hits(duel, *["BREAD"] * 6)
    assert duel.actor.shield == 2


def test_amounts_scale_with_quantities_within_their_limit():
    duel = having(rule({}, {"power": 1}, per="missing_health", per_every=10, max_times=4))
    for health, damage in ((100, 10), (71, 12), (1, 14)):
        duel.actor.health = health
        assert impact_of(duel, "BREAD").damage == damage


def test_a_counter_is_gained_spent_and_forgotten_after_the_duel():
    store = rule({"max_length": 3}, {"gain": {"charge": 2}})
    spend = rule({"min_length": 5, "at_least": {"charge": 3}}, {"power": 10, "reset": ["charge"]})
    duel = having(store, spend)
    assert hits(duel, "BED", "BREAD", "BED", "BREAD", "BREAD", "BED") == [6, 10, 6, 20, 10, 6]
    assert (duel.counters("a1"), duel.pack("a").counters) == ({"charge": 2}, {})


def test_a_tile_fired_again_gives_its_value_and_its_effect():
    duel = having(rule({"tile": {"place": 1}}, {"fire_again": 2}), bank="B:POISON READ")
    impact = impact_of(duel, "BREAD")
    assert (impact.damage, impact.poison) == (16, 6)


def test_traits_set_off_traits_to_a_fixed_depth():
    duel = having(rule({}, {"power": 1, "fire_trait": "Knack"}))
    assert impact_of(duel, "BREAD").damage == 10 + 1 + MAX_DEPTH
    duel = having(rule({}, {"shield": 1}), rule({"event": "shielded"}, {"shield": 1, "damage": 1}))
    assert len(duel.preview(Move("cast", "BREAD")).aftermath) == MAX_DEPTH
    cast(duel, "BREAD")
    assert duel.wizards["a1"].shield == 1 + MAX_DEPTH


def test_no_combination_overflows():
    huge = rule(
        {}, {"power": 999, "damage_percent": 1000, "multiply": 100, "shield_percent": 1000}, per="letter"
    )
    impact = impact_of(having(*[huge] * 49, rule({}, {"fire_trait": "Knack", "fire_again": 3})), "BREAD")
    assert impact.damage == MAX_AMOUNT


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ({"retype": {"to": "FIRE"}}, "X5F O1N U2N"),
        ({"retype": {"to": "WILD", "count": 2, "pick": "worst"}}, "X5N ?0W U2N"),
        ({"revalue": {"by": -2, "count": 12}}, "X3N O0N U0N"),
        ({"shift": {"letters": ["O"]}}, "X5N P3N U2N"),
        ({"add_tile": {"letter": "S", "type": "ATK+", "value": 7}}, "X5N O1N U2N S7A"),
        ({"destroy": {"count": 2}}, "O1N"),
    ],
)
def test_changes_to_the_tiles_that_a_word_leaves(effects, after):
    duel = having(rule({}, effects), bank="BREAD XOU")
    cast(duel, "BREAD")
    assert faces(duel.wizards["a1"].bank).startswith(after)
    assert len(duel.wizards["a1"].bank.tiles) == 10


def test_knocked_out_letters_can_be_kept():
    duel = having(rule({}, {"keep_knocked_out": True}))
    duel.play(PASS)
    stack(duel, "b1", "QUIZ")
    chant(duel, "QUIZ")
    stack(duel, "a1", "ZOO")
    cast(duel, "ZOO")
    assert duel.wizards["a1"].bank.letters[0] == "Z"


def test_an_engraving_changes_every_such_tile():
    duel = table(a=wizard(engravings={"E": Engraving("FIRE", 3)}, bank_size=12))
    for _ in range(12):
        duel.play(Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles)))
    dealt = [tile for event in all_of("dealt", duel.events)[4:] if event.seat == "a1" for tile in event.tiles]
    assert {(tile.value, tile.type) for tile in dealt if tile.letter == "E"} == {(3, "FIRE")}


def test_own_rules_bend_under_a_condition():
    bends = {"extra_chant_multiplier": 1.5, "extra_shatter_percent": 50, "extra_tiles": 2, "forbid": ["S"]}
    duel = having(rule({"event": "always", "health_below": 50}, bends))
    assert (impact_of(duel, "BREAD", "chant").damage, duel.exposure("BREAD").needed) == (25, 3)
    duel.actor.health = 10
    assert (impact_of(duel, "BREAD", "chant").damage, duel.exposure("BREAD").needed) == (40, 5)
    duel.play(PASS)
    assert (len(duel.wizards["a1"].bank.tiles), duel.actor.bank.forbidden) == (12, "S")


def test_a_status_is_data_that_works_while_it_lasts():
    duel = having(rule({"max_length": 3}, {"take": {"fury": 2}}))
    assert hits(duel, "BED", "BREAD", "BREAD") == [6, 20, 10]


@pytest.mark.parametrize(
    ("curse", "wrong", "remedy"),
    [("stone", "BED", "THUNDER"), ("rot", "BED", "BOX"), ("shifting", "BED", "BOX")],
)
def test_a_curse_lasts_until_its_remedy_is_spelled(curse, wrong, remedy):
    for word, cursed in ((wrong, True), (remedy, False)):
        duel = table(
            b=wizard(rule({"event": "turn_end"}, {"curse": {"name": curse, "whose": "enemy"}}, uses=1))
        )
        duel.play(PASS)
        stack(duel, "a1", "XBOTHUNDER")
        duel.play(PASS)
        assert list(duel.actor.bank.curses.values()) == [curse]
        cast(duel, word)
        assert bool(duel.wizards["a1"].bank.curses) is cursed


def test_every_bundled_curse_can_be_read():
    assert all(curse.text for curse in CONTENT.curses.values())


AROUND_A_FALL = ("hurt", "about_to_fall", "enemy_fell", "ally_fell", "duel_won")


def test_moments_around_a_fall():
    listener = [rule({"event": moment}, {"gold": 1}, name=moment) for moment in AROUND_A_FALL]
    duel = table(a=wizard(*listener), b=[wizard(*listener, health=15), wizard(*listener, health=5)])

    def fired(word, target):
        while duel.actor.seat != "a1":
            duel.play(PASS)
        stack(duel, "a1", word)
        events = cast(duel, word, target)
        return [(each.seat, each.name) for each in all_of("trait_fired", events)], kinds(events)[-1]

    assert fired("BREAD", "b1")[0] == [("b1", "hurt")]
    assert fired("BREAD", "b1")[0] == [("b1", "about_to_fall"), ("a1", "enemy_fell"), ("b2", "ally_fell")]
    assert fired("BREAD", "b2") == ([("b2", "about_to_fall"), ("a1", "duel_won")], "ended")
    assert duel.pack("a").gold == 2


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: rule({}, {"gain": {"shield": 1}}), "another name"),
        (lambda: rule({"event": "use"}, {"heal": 1}), "needs uses"),
        (lambda: rule({"event": "health_crossed"}, {"heal": 1}), "needs health_below"),
        (lambda: rule({}, {"revive_percent": 5}), "only at event: about_to_fall"),
        (lambda: rule({"event": "duel_won"}, {"damage": 5}), "once the duel is won"),
        (lambda: rule({"not": {"event": "cast"}}, {"heal": 1}), "top of when"),
        (lambda: rule({"event": "turn_end", "any": [{"palindrome": True}]}, {"heal": 1}), "can't be checked"),
    ],
)
def test_rules_that_could_never_work_are_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_every_key_has_a_description_and_an_example():
    keys = [*CONDITION_KEYS.values(), *EFFECT_KEYS.values(), *STANDING_EFFECTS, *MOMENT_EFFECTS]
    assert len(keys) > 50
    assert [key.name for key in keys if not (key.about.endswith(".") and key.examples)] == []
