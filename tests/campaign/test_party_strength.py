"""How the careful picker turns what a party's turns do into a strength."""

from math import log
from types import SimpleNamespace

import pytest

from tests.campaign.small_tower import small_run
from wizard_duel.campaign.simulation.party_strength import GOLD, PartyStrength, reads_gold, reads_its_place
from wizard_duel.campaign.simulation.relic_trials import RelicTrialResult
from wizard_duel.campaign.simulation.sample_banks import BLOW, TurnOutput


def strength(turn, trial=None, duels_left=0, climbed=0):
    """Of a party with one relic, whose previews give `turn` and whose trial gives `trial`."""
    trials = SimpleNamespace(
        of=lambda _: trial or RelicTrialResult(), banks=SimpleNamespace(output=lambda *_: turn)
    )
    return PartyStrength(trials).of(small_run(relics="axe").party, duels_left, climbed)


@pytest.mark.parametrize(
    ("turn", "trial", "worth"),
    [
        (TurnOutput(10), None, 10),
        (TurnOutput(0), None, 1),
        (TurnOutput(10, 3), RelicTrialResult(hit=log(2), other_damage=4), 27),
        (TurnOutput(10, 3), RelicTrialResult(other_damage=-9), 10),
        (TurnOutput(9, 0, BLOW / 8), RelicTrialResult(health_saved=BLOW / 8), 12),
        (TurnOutput(9, 0, 9 * BLOW), None, 18),
    ],
)
def test_strength_is_damage_over_the_share_of_blows_that_land_which_is_at_least_half(turn, trial, worth):
    assert strength(turn, trial) == pytest.approx(log(worth))


def test_a_shield_is_worth_less_late_and_income_is_worth_more_early():
    shielded, income = TurnOutput(10, 0, 4), RelicTrialResult(gold=5)
    assert strength(shielded) > strength(shielded, climbed=1) > log(10)
    assert [strength(TurnOutput(1), income, left) for left in (0, 2)] == pytest.approx([0, 5 * GOLD])


@pytest.mark.parametrize(
    ("trait", "gold", "place"),
    [
        ("effects: {power: 1}", False, False),
        ("per: gold, effects: {power: 1}", True, False),
        ("when: {not: {at_most: {gold: 5}}}, effects: {power: 1}", True, False),
        ("when: {at_least: {relic_to_left: 1}}, effects: {power: 1}", False, True),
        ("when: {like_relic: left}, effects: {power: 1}", False, True),
        ("when: {event: always}, effects: {copy_relic: left}", False, True),
    ],
)
def test_whether_a_relic_depends_on_gold_or_on_its_place(trait, gold, place):
    party = small_run(f"relics: {{odd: {{name: Odd, traits: [{{{trait}}}]}}}}", "odd").party
    assert (reads_gold(party), reads_its_place(party.pack.relics[0].spec)) == (gold, place)
