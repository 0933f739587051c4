"""BREAD has 10 power."""

import pytest

from tests.engine.table import (
    PASS,
    all_of,
    cast,
    chant,
    health,
    impact_of,
    kinds,
    letters,
    only,
    pass_until,
    setup_of,
    stack,
    table,
    trait,
    wizard,
)
from wizard_duel.engine.changes import StatusChange
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects
from wizard_duel.engine.moves import Move, TilesError
from wizard_duel.engine.specs import LetterType


def summary(impact):
    return impact.damage, list(impact.changes)


def test_neutral_only_deals_damage():
    assert summary(impact_of(table("BREAD"), "BREAD")) == (10, [])


def test_tiles_left_in_the_bank_do_nothing():
    assert summary(impact_of(table("BREAD X:ATK+ Y:POISON"), "BREAD")) == (10, [])


@pytest.mark.parametrize(("bank", "damage"), [("B:ATK+ READ", 13), ("BR:ATK+ EAD", 15), ("BREA:ATK+ D", 20)])
def test_attack_percentages_add_and_never_compound(bank, damage):
    assert impact_of(table(bank), "BREAD").damage == damage


def test_rounding_happens_once_at_the_end():
    assert impact_of(table("B:ATK+ READ"), "BREAD", "chant").damage == 31
    assert impact_of(table("TEA:DEF+"), "TEA").shield == 3
    assert impact_of(table("HUN:DEF+ T"), "HUNT").shield == 5


def test_shield_goes_by_power_not_damage():
    assert impact_of(table("BR:DEF+ EAD:ATK+"), "BREAD").shield == 6


def test_a_shield_absorbs_damage_until_used_up():
    duel = table("BR:DEF+ EAD", "TEA BREAD")
    cast(duel, "BREAD")
    hit = only("damaged", cast(duel, "TEA"))
    assert (hit.amount, hit.absorbed, hit.health, hit.shield) == (0, 3, 100, 3)
    duel.play(PASS)
    hit = only("damaged", cast(duel, "BREAD"))
    assert (hit.amount, hit.absorbed, hit.health, hit.shield) == (7, 3, 93, 0)


def test_poison_passes_shields_and_fades_by_one():
    duel = table("BR:POISON EAD")
    duel.wizards["b1"].set_status("shield", 50)
    cast(duel, "BREAD")
    for _ in range(12):
        duel.play(PASS)
    assert [hit.amount for hit in all_of("damaged", duel.events) if hit.cause == "poison"] == [4, 3, 2, 1]
    assert (health(duel)["b1"], duel.wizards["b1"].shield, duel.wizards["b1"].poison) == (90, 40, 0)


def test_poison_stacks():
    duel = table("B:POISON READ")
    duel.wizards["b1"].set_status("poison", 3)
    assert all_of("poison_changed", cast(duel, "BREAD"))[0].poison == 5


def test_heal_goes_to_the_lowest_health_ratio_among_the_living():
    duel = table("BR:HEAL EAD", a=[wizard(), wizard(health=400), wizard()])
    a1, a2, a3 = (duel.wizards[seat] for seat in ("a1", "a2", "a3"))
    a1.health, a2.health, a3.health, a3.fallen = 50, 100, 0, True
    cast(duel, "BREAD")
    assert (a1.health, a2.health, a3.health) == (50, 105, 0)


def test_heal_and_drain_together_stop_at_full_health():
    duel = table("BR:HEAL EA:DRAIN D")
    duel.actor.health = 93
    assert [event.amount for event in all_of("healed", cast(duel, "BREAD"))] == [5, 2]
    assert health(duel)["a1"] == 100


@pytest.mark.parametrize(
    ("shield", "enemy_health", "drained"), [(0, 100, 5), (6, 100, 2), (50, 100, 0), (0, 4, 2)]
)
def test_drain_heals_a_share_of_the_health_really_taken(shield, enemy_health, drained):
    duel = table("BR:DRAIN EAD", b=wizard(health=enemy_health))
    duel.actor.health = 50
    duel.wizards["b1"].set_status("shield", shield)
    cast(duel, "BREAD")
    assert health(duel)["a1"] == 50 + drained


def test_one_blow_drains_no_more_than_the_limit():
    duel = table("BR:DRAIN EAD", drain_limit_percent=3)
    duel.actor.health = 50
    cast(duel, "BREAD")
    assert health(duel)["a1"] == 53


def test_drain_heals_the_caster_and_counts_the_storm():
    duel = table("BR:DRAIN E:STORM AD", a=[wizard(), wizard()], b=[wizard(), wizard()])
    duel.actor.health, duel.wizards["a2"].health = 50, 1
    cast(duel, "BREAD")
    assert health(duel) == {"a1": 58, "a2": 1, "b1": 87, "b2": 97}


def test_storm_hits_every_enemy_and_shields_absorb_it():
    duel = table("BR:STORM EAD", a=[wizard()] * 2, b=[wizard()] * 3)
    duel.wizards["b3"].set_status("shield", 4)
    cast(duel, "BREAD", "b1")
    assert health(duel) == {"a1": 100, "a2": 100, "b1": 84, "b2": 94, "b3": 98}


def test_one_storm_can_fell_a_whole_side():
    duel = table("B:STORM READ", b=[wizard(health=13), wizard(health=3)])
    assert duel.preview(Move("cast", "BREAD", "b1")).impact.kills
    cast(duel, "BREAD", "b1")
    assert duel.winner == "a"


def burning(enemy="TEA KP"):
    duel = table("B:FIRE READ", enemy)
    cast(duel, "BREAD")
    return duel


def test_fire_takes_the_highest_value_and_the_first_on_a_tie():
    assert letters(impact_of(table("BRE:FIRE AD", "TCKPZ"), "BREAD").burned) == "ZKP"


def test_a_burning_tile_that_stays_hurts_once_before_the_refill():
    duel = burning()
    events = cast(duel, "PEA")
    assert [getattr(event, "cause", event.kind) for event in events[:5]] == [
        *("cast", "word", "burn", "tiles_marked", "dealt")
    ]
    assert health(duel)["b1"] == 100 - 10 - 8
    pass_until(duel, "a1")
    assert health(duel)["b1"] == 82


@pytest.mark.parametrize("action", ["cast", "chant", "swap"])
def test_a_burning_tile_that_leaves_does_no_harm(action):
    duel = burning()
    duel.play(
        Move("swap", tiles=tuple(duel.actor.bank.burning)) if action == "swap" else Move(action, "TAKE")
    )
    assert health(duel)["b1"] == 90


def test_a_shield_absorbs_a_burn():
    duel = burning()
    duel.actor.set_status("shield", 5)
    duel.play(PASS)
    assert health(duel)["b1"] == 87


def test_a_burn_can_lose_the_duel_but_not_undo_a_win():
    for a_health, winner in ((100, "a"), (1, "b")):
        duel = burning()
        duel.actor.health, duel.wizards["a1"].health = 8, a_health
        cast(duel, "TEA")
        assert duel.winner == winner


def test_frost_locks_the_best_tile_for_one_turn():
    duel = table("B:FROST READ", "TEA KP")
    assert letters(only("tiles_marked", cast(duel, "BREAD")).tiles) == "K"
    assert "TAKE" not in duel.words()
    with pytest.raises(TilesError):
        cast(duel, "TAKE")
    pass_until(duel, "b1")
    assert "TAKE" in duel.words()


def test_a_frozen_tile_can_be_swapped():
    duel = table("B:FROST READ", "TEA KP")
    cast(duel, "BREAD")
    assert letters(only("swapped", duel.play(Move("swap", tiles=tuple(duel.actor.bank.frozen)))).tiles) == "K"


def test_no_tile_is_both_frozen_and_burning():
    duel = table("B:FIRE R:FROST EAD", "TEA ZQKC")
    bank = duel.wizards["b1"].bank
    bank.burning, bank.frozen = (frozenset({tile.id}) for tile in bank.tiles[3:5])
    impact = impact_of(duel, "BREAD")
    assert (letters(impact.frozen), letters(impact.burned)) == ("K", "C")


def test_a_thief_takes_the_best_typed_tile_and_the_victim_refills_at_once():
    duel = table("B:THIEF READ", "ZEATS N:HEAL K:POISON P:FIRE OR")
    events = cast(duel, "BREAD")
    theft = only("tile_stolen", events)
    assert (theft.tile.letter, theft.tile.type) == ("K", "POISON")
    assert theft.tile in duel.wizards["a1"].bank.tiles
    assert theft.tile not in duel.wizards["b1"].bank.tiles
    assert [(event.seat, len(event.tiles)) for event in all_of("dealt", events)] == [("b1", 1), ("a1", 9)]


def test_plain_and_wild_tiles_are_never_stolen():
    assert "tile_stolen" not in kinds(cast(table("B:THIEF READ", "QUIZ?"), "BREAD"))


def test_in_a_full_bank_a_stolen_tile_replaces_the_lowest():
    duel = table("B:THIEF READ", "TEA K:POISON", a=wizard(bank_size=5))
    chant(duel, "BREAD")
    stack(duel, "a1", "PUNCH")
    assert letters(only("discarded", duel.play(PASS)).tiles) == "N"
    assert duel.actor.bank.letters == "PUCHK"


def test_a_stolen_tile_leaves_its_fire_behind():
    duel = table("B:THIEF READ", "TEA K:POISON")
    victim = duel.wizards["b1"].bank
    victim.burning = frozenset({victim.tiles[3].id})
    cast(duel, "BREAD")
    assert not victim.burning
    assert not duel.wizards["a1"].bank.burning


def test_a_wild_is_any_letter_with_no_value():
    duel = table("?READ")
    assert {"BREAD", "DREAM", "TREAD"} <= set(duel.words())
    assert duel.preview(Move("cast", "BREAD")).power == 7


def test_a_bank_holds_at_most_one_wild():
    duel = Duel.start(setup_of(wizard(letter_weights={"WILD": 1})), seed=1)
    duel.play(Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles if tile.letter != "?")))
    assert sorted(tile.type for tile in duel.wizards["a1"].bank.tiles) == ["NEUTRAL"] * 9 + ["WILD"]


def test_a_lethal_word_leaves_no_marks_on_its_target():
    duel = table("B:POISON R:FIRE E:FROST A:THIEF D", "TEA K:HEAL", b=wizard(health=10))
    assert kinds(cast(duel, "BREAD")) == ["cast", "damaged", "fell", "ended"]


def test_a_modded_type_has_effects_and_a_condition():
    curse = LetterType(effects=Effects(damage=4, poison=1), when=Condition(max_length=3))
    duel = table("BE:CURSE RAD", types={"CURSE": curse})
    assert summary(impact_of(duel, "BED")) == (6 + 8, [StatusChange("b1", "poison", 2)])
    assert summary(impact_of(duel, "BREAD")) == (10, [])


def test_types_and_traits_add_their_percentages_together():
    duel = table("BR:ATK+ EAD", a=wizard(trait(damage_percent=50)))
    assert impact_of(duel, "BREAD").damage == 20
