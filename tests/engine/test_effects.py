"""The exact result of each effect that test_traits.py and test_language.py leave out. BREAD has 10 power."""

import pytest

from tests.engine.table import (
    PASS,
    all_of,
    cast,
    chant,
    faces,
    hang_chant,
    having,
    ids_of,
    impact_of,
    kinds,
    letters,
    only,
    rule,
    stack,
    table,
    wizard,
)
from wizard_duel import Move
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.resolving.count import damage_after
from wizard_duel.engine.resolving.outcome import burn_damage
from wizard_duel.engine.specs import Engraving, LetterType
from wizard_duel.engine.threats import SpokenLines


def doing(effects, bank="BREAD", **setup):
    return having(rule({}, effects), bank=bank, **setup)


def changed(kind, key, events):
    return [(each.seat, each.amount, getattr(each, key)) for each in all_of(kind, events)]


@pytest.mark.parametrize(
    ("effects", "gold", "after"),
    [
        ({"gold": 3}, 5, [("a1", 3, 8)]),
        ({"gold": -9}, 5, [("a1", -5, 0)]),
        ({"gold": -9}, 0, []),
        ({"rob": 4}, 5, [("b1", -4, 3), ("a1", 4, 9)]),
        ({"rob": 99}, 5, [("b1", -7, 0), ("a1", 7, 12)]),
        ({"drop_gold": True}, 5, [("a1", -5, 0), ("b1", 5, 12)]),
        ({"drop_gold": True}, 0, []),
    ],
)
def test_gold_moves_and_never_drops_below_nothing(effects, gold, after):
    duel = doing(effects, pack=Belongings(gold=gold))
    duel.state.memory["b:gold"] = 7
    assert changed("gold_changed", "gold", cast(duel, "BREAD")) == after


@pytest.mark.parametrize(
    ("effects", "held", "after"),
    [
        ({"spark": 1}, 0, [("a1", 1, 1)]),
        ({"spark": 5}, 1, [("a1", 1, 2)]),
        ({"spark": 1}, 3, []),
        ({"spark": -5}, 2, [("a1", -2, 0)]),
        ({"douse": 1}, 2, [("b1", -1, 1)]),
        ({"douse": 5}, 2, [("b1", -2, 0)]),
        ({"douse": 1}, 0, []),
    ],
)
def test_sparks_stay_between_none_and_the_most(effects, held, after):
    duel = doing(effects)
    for each in duel.wizards.values():
        each.sparks = held
    assert changed("sparks_changed", "sparks", cast(duel, "BED")) == after


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ({"give": {"strength": 2}}, [("b1", 2, 2)]),
        ({"give": {"strength": -2}}, []),
        ({"take": {"strength": 1}}, [("a1", 1, 4)]),
        ({"take": {"strength": -9}}, [("a1", -3, 0)]),
        ({"take": {"shield": -1}}, [("a1", -1, 1)]),
    ],
)
def test_stacks_are_given_and_taken(effects, after):
    duel = doing(effects)
    duel.actor.statuses = {"strength": 3, "shield": 2}
    assert changed("status_changed", "stacks", cast(duel, "BREAD")) == after
    assert all(duel.wizards["a1"].statuses.values())


def test_gains_of_one_status_are_one_event_but_a_loss_is_its_own():
    duel = having(rule({}, {"shield": 1, "take": {"shield": 1}}), rule({}, {"take": {"shield": -1}}))
    duel.actor.set_status("shield", 5)
    events = cast(duel, "BREAD")
    assert changed("shielded", "shield", events) == [("a1", 2, 7)]
    assert changed("status_changed", "stacks", events) == [("a1", -1, 6)]


def test_poison_says_why_it_changed():
    duel = doing({"poison": 1, "cleanse": 1})
    duel.actor.set_status("poison", 3)
    events = all_of("poison_changed", cast(duel, "BREAD"))
    assert [(each.seat, each.cause, each.amount, each.poison) for each in events] == [
        ("b1", "poisoned", 1, 1),
        ("a1", "cleansed", 1, 2),
        ("b1", "faded", 1, 0),
    ]


@pytest.mark.parametrize(("health", "healed"), [(50, [30]), (99, [1]), (100, [])])
def test_restoring_goes_by_full_health_and_stops_there(health, healed):
    duel = doing({"restore_percent": 30})
    duel.actor.health = health
    assert [each.amount for each in all_of("healed", cast(duel, "BREAD"))] == healed


@pytest.mark.parametrize(("full", "revived"), [(9, 2), (3, 1)])
def test_a_revival_rounds_down_but_gives_at_least_one(full, revived):
    duel = table(b=wizard(rule({"event": "about_to_fall"}, {"revive_percent": 25}), health=full))
    assert (only("healed", cast(duel, "BREAD")).cause, duel.wizards["b1"].health) == ("revive", revived)


def test_only_a_revival_heals_a_wizard_with_no_health():
    duel = table(b=wizard(rule({"event": "about_to_fall"}, {"heal": 5, "flee": True}), health=3))
    assert kinds(cast(duel, "BREAD"))[-3:] == ["trait_fired", "fell", "ended"]


@pytest.mark.parametrize(("health", "shield", "overkill"), [(3, 2, 5), (10, 0, 0), (11, 0, 0)])
def test_overkill_is_what_neither_shield_nor_health_took(health, shield, overkill):
    duel = table(b=wizard(health=health))
    duel.wizards["b1"].set_status("shield", shield)
    assert only("damaged", cast(duel, "BREAD")).overkill == overkill


@pytest.mark.parametrize(
    ("shield", "past", "lost", "kills"),
    [(0, 10, 9, True), (4, 6, 9, True), (5, 5, 8, False), (20, 0, 0, False)],
)
def test_a_preview_counts_the_shield_and_the_storm(shield, past, lost, kills):
    duel = table(a=wizard(rule({}, {"storm": 3})), b=wizard(health=9))
    duel.wizards["b1"].set_status("shield", shield)
    impact = impact_of(duel, "BREAD")
    assert (impact.allowed_damage, impact.past_shield, impact.health_lost, impact.kills) == (
        10,
        past,
        lost,
        kills,
    )


def test_a_preview_counts_only_what_lands_before_a_new_phase():
    turning = rule({"event": "health_crossed", "health_below": 98, "phase": 1}, {"next_phase": True})
    duel = table(b=wizard(turning))
    duel.wizards["b1"].set_status("shield", 2)
    impact = impact_of(duel, "BREAD")
    assert (impact.damage, impact.health_floor, impact.allowed_damage, impact.past_shield) == (10, 97, 5, 3)


def test_a_words_cost_is_its_recoil_and_all_that_answers_it():
    thorny = wizard(rule({"event": "enemy_word"}, {"damage": 4}), rule({"event": "hurt"}, {"damage": 2}))
    duel = table(a=wizard(rule({}, {"self_damage": 1}, "Strain")), b=thorny)
    assert duel.preview(Move("cast", "BREAD")).cost == 7
    assert [(each.cause, each.rules) for each in all_of("damaged", cast(duel, "BREAD"))] == [
        ("word", ()),
        ("recoil", ("Strain",)),
        ("trait", ("Knack",)),
        ("trait", ("Knack",)),
    ]
    assert duel.wizards["a1"].health == 93


def test_a_reaction_strikes_whoever_caused_it():
    duel = table(a=[wizard(), wizard()], b=wizard(rule({"event": "hurt"}, {"damage": 2})))
    duel.wizards["a2"].health = 5
    assert [each.seat for each in all_of("damaged", cast(duel, "BREAD"))] == ["b1", "a1"]


def test_only_burning_tiles_that_stay_will_hurt():
    duel = table(burn_damage=7)
    ann = duel.actor
    assert burn_damage(duel.state, ann, []) == 0
    ann.bank.burning = ids_of(ann.bank, "BRD")
    assert burn_damage(duel.state, ann, ann.bank.tiles[:1]) == 14
    assert only("damaged", duel.play(PASS)).amount == 21


@pytest.mark.parametrize(("count", "sparked", "shattered"), [(1, (0,), False), (2, (0, 3), True)])
def test_knocking_out_takes_the_most_valuable_letters(count, sparked, shattered):
    counter = only("countered", cast(hang_chant(doing({"knock_out": count}), "QUIZ"), "BED"))
    assert (counter.sparked, counter.shattered, counter.needed, counter.bite) == (
        sparked,
        shattered,
        2 - count,
        False,
    )


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ({"retype": {"to": "FIRE", "whose": "enemy", "count": 2}}, "B3F O1F U2F ?0W"),
        ({"retype": {"to": "WILD", "whose": "enemy"}}, "B3N O1N U2F ?0W"),
        ({"revalue": {"by": 999, "whose": "enemy", "pick": "worst"}}, "B3N O999N U2F ?0W"),
        ({"shift": {"whose": "enemy", "count": 12}}, "C2N P3N V3F ?0W"),
    ],
)
def test_changes_to_the_enemys_tiles_spare_a_wild(effects, after):
    duel = doing(effects)
    stack(duel, "b1", "BO U:FIRE ?")
    cast(duel, "BREAD")
    assert faces(duel.wizards["b1"].bank) == after


def test_a_snatched_tile_changes_banks():
    duel = doing({"snatch": {"whose": "enemy", "letters": ["O", "L"]}})
    assert only("tile_stolen", cast(duel, "BREAD")).tile.letter == "L"


@pytest.mark.parametrize(
    ("bank", "spread_to"), [("BREAD X Y:FIRE Z", "Z"), ("BREAD X Y:FIRE Z:HEAL Q", "X"), ("BREAD Y:FIRE", "")]
)
def test_a_type_spreads_to_a_plain_tile_on_its_right_or_else_its_left(bank, spread_to):
    events = all_of("tiles_changed", cast(doing({"spread": "FIRE"}, bank), "BREAD"))
    assert "".join(letters(each.tiles) for each in events) == spread_to


@pytest.mark.parametrize(("cursed", "spread_to"), [("Y", "Z"), ("YZ", "X"), ("D", ""), ("XYZ", "")])
def test_a_curse_spreads_from_a_tile_that_stays_to_one_that_has_none(cursed, spread_to):
    duel = doing({"spread_curse": "honey"}, "BREAD XYZ")
    duel.actor.bank.curses = dict.fromkeys(ids_of(duel.actor.bank, cursed), "honey")
    assert "".join(letters(each.tiles) for each in all_of("tiles_cursed", cast(duel, "BREAD"))) == spread_to


@pytest.mark.parametrize(("curse", "locked"), [("stone", "L"), ("honey", "")])
def test_a_curse_passes_over_cursed_tiles_and_locks_only_if_it_says_so(curse, locked):
    duel = doing({"curse": {"name": curse, "whose": "enemy"}})
    bank = duel.wizards["b1"].bank
    stack(duel, "b1", "SOILT Z")
    bank.curses = dict.fromkeys(ids_of(bank, "Z"), "toll")
    assert letters(only("tiles_cursed", cast(duel, "BREAD")).tiles) == "L"
    assert (sorted(bank.curses.values()), bank.locked) == ([curse, "toll"], ids_of(bank, locked))


def test_purifying_lifts_curses_fire_and_frost():
    duel = doing({"purify": {"whose": "enemy", "count": 12}})
    bank = duel.wizards["b1"].bank
    bank.curses, bank.locked = dict.fromkeys(ids_of(bank, "S"), "stone"), ids_of(bank, "S")
    bank.burning, bank.frozen = ids_of(bank, "O"), ids_of(bank, "L")
    events = cast(duel, "BREAD")
    assert (letters(only("tiles_cursed", events).tiles), letters(only("tiles_marked", events).tiles)) == (
        "S",
        "LO",
    )
    assert not (bank.curses or bank.locked or bank.burning or bank.frozen)


def test_new_tiles_replace_the_lowest_of_a_full_bank_but_never_each_other():
    adding = rule({"event": "swap"}, {"add_tile": {"letter": "E", "value": 0, "count": 7}})
    duel = table("QUICK", a=wizard(adding, bank_size=5))
    assert [letters(each.tiles) for each in all_of("discarded", duel.play(PASS))] == list("IUCKQ")
    assert faces(duel.wizards["a1"].bank) == "E0N E0N E0N E0N E0N"


@pytest.mark.parametrize(
    ("wanted", "spec", "face"),
    [
        ({"letter": "Z"}, {"letter_weights": {"WILD": 1}}, "Z5N"),
        ({"letter": "Z"}, {"letter_weights": {"HEAL": 1}}, "Z5H"),
        ({"letter": "Z"}, {"engravings": {"Z": Engraving("FIRE", 9)}}, "Z9F"),
        ({"letter": "Z", "type": "WILD"}, {}, "?0W"),
        ({}, {"letter_weights": {"WILD": 1}}, "?0W"),
    ],
)
def test_what_a_new_tile_leaves_open_is_dealt_as_usual(wanted, spec, face):
    duel = table(a=wizard(rule({}, {"add_tile": wanted}), **spec))
    cast(duel, "BREAD")
    assert faces(duel.wizards["a1"].bank).split()[0] == face


@pytest.mark.parametrize(
    ("effects", "name", "value"),
    [
        ({"extra_chant_multiplier": -100}, "chant_multiplier", 0),
        ({"extra_chant_multiplier": 100}, "chant_multiplier", 100),
        ({"extra_shatter_percent": -100}, "shatter_percent", 1),
        ({"extra_shatter_percent": 100}, "shatter_percent", 100),
        ({"extra_tiles": -7}, "bank_size", 5),
        ({"extra_tiles": 7}, "bank_size", 12),
        ({"extra_sparks": -7}, "max_sparks", 0),
        ({"extra_sparks": 1}, "max_sparks", 3),
        ({"spark_length": 3}, "spark_length", 3),
        ({"attract": "food"}, "attracts", ("food",)),
    ],
)
def test_a_wizards_own_rules_stay_within_their_limits(effects, name, value):
    assert getattr(having(rule({"event": "always"}, effects)).rules_of("a1"), name) == value


def test_the_count_has_a_step_for_each_repeat_each_rule_of_the_target_and_the_letters_lost():
    again = wizard(rule({"tile": {"place": 1}}, {"fire_again": 1}, "Echo"))
    duel = table(
        "B:ATK+ READ", "DOG", a=again, b=wizard(rule({"event": "enemy_word"}, {"power": -1}, "Hide"))
    )
    chant(duel, "BREAD")
    events = cast(duel, "DOG")
    steps = only("chant_landed", events).steps
    assert [(each.seat, each.name, each.amounts) for each in steps[5:]] == [
        ("a1", "5 letters", "+2"),
        ("a1", "Echo", ""),
        ("a1", "B again", "+3 +25%"),
        ("b1", "Hide", "-1"),
        ("a1", "Knocked out", "×4/5"),
        ("a1", "Chant", "×2.5"),
    ]
    assert damage_after(steps[-1]) == all_of("damaged", events)[-1].amount == 36


def test_an_echo_in_a_word_is_the_last_step_of_its_count():
    duel = doing({"echo_percent": 200})
    duel.wizards["b1"].words = ("BREAD", "TEA")
    last = duel.preview(Move("cast", "BREAD")).steps[-1]
    assert (last.name, last.amounts, damage_after(last)) == ("Echo", "+6", 16)


def test_a_chant_records_what_it_would_have_dealt_as_a_cast():
    event = only("chanted", chant(doing({"power": 2}), "BREAD"))
    assert (event.power, event.hit, event.damage, event.needed, event.threat) == (12, 12, 30, 3, -1)


def test_a_tile_works_from_the_bank_at_a_moment_with_no_word():
    moss = rule({"event": "turn_end"}, {"shield": 2})
    duel = table("BRE AD:MOSS", types={"MOSS": LetterType(effects=moss.effects, when=moss.when)})
    assert only("shielded", duel.play(PASS)).amount == 4


def test_lines_are_spoken_on_entering_falling_and_winning():
    lines = SpokenLines(("Hello.", "Ready?"), "Ouch.", "Hooray.")
    duel = table(a=wizard(lines=lines), b=wizard(health=1, lines=lines))
    cast(duel, "BREAD")
    assert [f"{each.seat} {each.text}" for each in all_of("said", duel.events)] == [
        *("a1 Hello.", "a1 Ready?", "b1 Hello.", "b1 Ready?", "b1 Ouch.", "a1 Hooray.")
    ]


def test_the_fallen_keep_no_sparks_statuses_or_chant():
    duel = hang_chant(table(b=wizard(health=1)), "QUIZ")
    bob = duel.wizards["b1"]
    bob.sparks, bob.statuses = 2, {"strength": 1}
    cast(duel, "BREAD")
    assert (bob.health, bob.sparks, bob.statuses, bob.chant) == (0, 0, {}, None)


def test_a_shield_that_takes_the_whole_storm_leaves_the_drain_from_others_whole():
    duel = table(a=wizard(rule({}, {"storm": 1, "drain_percent": 100})), b=[wizard(), wizard()])
    duel.actor.health = 50
    duel.wizards["b2"].set_status("shield", 9)
    assert only("healed", cast(duel, "BREAD", "b1")).amount == 11


def test_the_damage_that_a_target_deals_back_is_no_part_of_the_words_count():
    duel = table(b=wizard(rule({"event": "enemy_word"}, {"power": -1, "damage": 4}, "Hide")))
    last = duel.preview(Move("cast", "BREAD")).steps[-1]
    assert (last.name, damage_after(last)) == ("Hide", 9)


def test_a_change_to_ones_own_rules_can_depend_on_the_enemy():
    duel = having(rule({"event": "always", "enemy_poisoned": True}, {"spark_length": 3}))
    lengths = []
    for seat in ("a1", "b1"):
        duel.wizards[seat].set_status("poison", 1)
        lengths.append(duel.rules_of("a1").spark_length)
    assert lengths == [5, 3]
