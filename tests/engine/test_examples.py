"""Each entry of examples/mechanics does what its comment says."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.engine.table import PASS, all_of, cast, hits, impact_of, only, stack, trait, traits_in_phase
from wizard_duel import Duel, IllegalMoveError, Move, load_content
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.specs import Entrant, WizardSpec

MOD = load_content([Path(__file__).parents[2] / "examples" / "mechanics"])
PLAIN = Entrant("plain", WizardSpec(500, "Plain"))


def start(a=PLAIN, b=PLAIN, bank="BREAD"):
    duel = Duel.start(MOD.setup([a], [b]), seed=1)
    duel.state.turn += 1
    stack(duel, "a1", bank)
    return duel


def holding(*ids):
    return replace(PLAIN, pack=Belongings(tuple(Relic(key, MOD.campaign.relics[key]) for key in ids)))


def test_the_pearl_grows_each_time_it_fires_and_keeps_its_growth():
    duel = start(holding("growing_pearl"))
    assert hits(duel, "BREAD", "BREAD", "BED", "BREAD") == [10, 11, 6, 12]
    assert duel.counters("a1", "growing_pearl") == {"layer": 3}
    assert hits(start(replace(PLAIN, pack=duel.pack("a"))), "BREAD") == [13]


def test_the_paper_copies_its_neighbour_without_feeding_it():
    assert hits(start(holding("tracing_paper", "growing_pearl")), "BREAD", "BREAD", "BREAD") == [10, 12, 14]
    assert hits(start(holding("growing_pearl", "tracing_paper")), "BREAD", "BREAD", "BREAD") == [10, 11, 12]


def test_death_is_cheated_once_a_run_and_the_preview_knows():
    duel = start(b=replace(holding("spare_life"), health=5))
    assert not impact_of(duel, "BREAD").kills
    assert only("healed", cast(duel, "BREAD")).health == duel.wizards["b1"].health == 125
    again = start(b=replace(PLAIN, health=5, pack=duel.pack("b")))
    assert impact_of(again, "BREAD").kills
    cast(again, "BREAD")
    assert again.winner == "a"


def test_the_tea_heals_as_a_free_action_and_is_gone():
    duel = start(replace(MOD.entrant("tinker"), health=50))
    assert choose_move(duel, MOD.ai["novice"]) == Move("use", target="b1", item="nettle_tea")
    turn = duel.turn
    duel.play(Move("use", item="nettle_tea"))
    assert (duel.actor.seat, duel.actor.health, duel.turn, duel.pack("a").potions) == ("a1", 75, turn, ())
    with pytest.raises(IllegalMoveError, match="choose spanner"):
        duel.play(Move("use", item="nettle_tea"))


def test_the_spanner_works_once_a_duel_and_the_ai_waits_for_a_chant():
    duel = start(MOD.entrant("tinker"))
    assert choose_move(duel, MOD.ai["adept"]).action != "use"
    duel.play(PASS)
    stack(duel, "b1", "QUIZ")
    duel.play(Move("chant", "QUIZ"))
    assert only("countered", duel.play(choose_move(duel, MOD.ai["adept"]))).shattered
    assert [item.id for item in duel.items()] == ["nettle_tea"]
    assert "spanner" in [
        item.id for item in start(replace(MOD.entrant("tinker"), pack=duel.pack("a"))).items()
    ]


def test_ivy_spreads_to_a_neighbour_each_turn():
    duel = start(replace(MOD.entrant("tinker"), pack=Belongings()), bank="BREAD S:IVY OLIT")
    assert [(tile.letter, tile.type) for tile in only("tiles_changed", duel.play(PASS)).tiles] == [
        ("O", "IVY")
    ]


def test_a_long_word_earns_a_gem():
    for word, gems in (("BREAD", 0), ("THUNDER", 1)):
        duel = start(holding("gem_cutter"), bank=word)
        cast(duel, word)
        assert [tile.type for tile in duel.wizards["a1"].bank.tiles].count("RUBY") == gems


def test_the_third_letter_counts_three_times():
    assert hits(start(holding("third_eye")), "BOX", "BED", "BEE") == [9 + 10, 6 + 4, 5 + 2]


def test_a_palindrome_is_multiplied():
    assert hits(start(holding("hand_mirror")), "NOON", "SOON") == [25, 5]


def test_the_hydra_changes_its_rules_at_half_health():
    duel = start(b=replace(MOD.entrant("hydra"), health=85))
    assert hits(duel, "BED") == [3]
    assert not all_of("phase_changed", duel.events)
    assert hits(duel, "BREAD", "BREAD", "BED") == [10, 5, 6]
    assert only("phase_changed", duel.events).phase == 2
    assert traits_in_phase(duel, "b1") == ["Thin Neck"]


def test_a_blow_that_stops_at_a_phase_still_poisons_and_is_answered_and_drains_only_what_it_took():
    hydra = MOD.entrant("hydra")
    thorns = trait({"event": "enemy_word"}, damage=7)
    hydra = replace(hydra, wizard=replace(hydra.wizard, traits=(*hydra.wizard.traits, thorns)))
    leech = WizardSpec(500, "Leech", traits=(trait(poison=2, drain_percent=25),))
    duel = start(Entrant("leech", leech, health=100), hydra)
    duel.actor.bank.tiles = [tile._replace(value=99) for tile in duel.actor.bank.tiles]
    outcome = duel.preview(Move("cast", "BREAD"))
    assert (outcome.impact.health_lost, outcome.impact.poison, outcome.impact.drain, outcome.cost) == (
        81,
        2,
        20,
        7,
    )


def test_no_blow_skips_the_hydras_second_phase():
    duel = start(holding("hand_mirror"), replace(MOD.entrant("hydra"), health=80), "REDDER")
    duel.actor.bank.tiles = [tile._replace(value=99) for tile in duel.actor.bank.tiles]
    impact = impact_of(duel, "REDDER")
    assert (impact.damage > 160, impact.kills, impact.health_lost) == (True, False, 1)
    cast(duel, "REDDER")
    assert (duel.wizards["b1"].health, duel.wizards["b1"].phase) == (79, 2)


def test_the_metronome_keeps_to_its_pattern_and_shows_what_comes_next():
    duel = start(b=MOD.entrant("metronome"))
    for _ in range(4):
        duel.play(PASS)
    chants, pattern = all_of("chanted", duel.events), MOD.monsters["metronome"].pattern
    assert [(each.threat, each.next_threat) for each in chants] == [(0, 1), (1, 2), (2, 0), (0, 1), (1, 2)]
    assert all(each.word in pattern[each.threat].words for each in chants)
    assert (duel.actor.health, duel.wizards["b1"].shield) == (500 - 6 - 20 - 6, 10)
