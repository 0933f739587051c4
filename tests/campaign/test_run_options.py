"""The heroes, ascensions and openings from which a run can start."""

import re
from dataclasses import replace

import pytest

from tests.campaign.small_tower import small_content, small_run
from wizard_duel.campaign.run_options import check_ascension, has_ascensions, heroes
from wizard_duel.campaign.stops.opening import opening_scene
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import view
from wizard_duel.player.records import Records


@pytest.mark.parametrize(
    ("locked", "unlocked", "free", "rest"),
    [
        ("cy, ann", (), "bob di", "cy ann"),
        ("cy, ann", ("cy",), "bob cy di", "ann"),
        ("di, cy, bob, ann", (), "di", "cy bob ann"),
    ],
)
def test_locked_heroes_come_last_and_one_hero_is_always_free(locked, unlocked, free, rest):
    roster = heroes(small_content(f"locked_heroes: [{locked}]"), replace(Records(), unlocked_heroes=unlocked))
    expected = [(key, False) for key in free.split()] + [(key, True) for key in rest.split()]
    assert [(each.id, each.locked) for each in roster] == expected


def test_ascensions_are_for_normal_and_above_up_to_the_last():
    content = small_content("ascensions: {one: {name: One}}")
    ladder = dict.fromkeys(("easy", "normal", "hard"), content.campaign.difficulties["normal"])
    content = replace(content, campaign=replace(content.campaign, difficulties=ladder))
    assert [has_ascensions(content, each) for each in ladder] == [False, True, True]
    check_ascension(content, "easy", 0)
    check_ascension(content, "normal", 1)
    for difficulty, level, reason in (("easy", 1, "has none"), ("hard", 2, "0 to 1"), ("hard", -1, "0 to 1")):
        with pytest.raises(RunError, match=reason):
            check_ascension(content, difficulty, level)


def at_the_opening(openings, relics="", guided=False):
    run = small_run(f"openings: {{{openings}}}", relics)
    run.scene = opening_scene(run.tower, run.party, guided=guided)
    return run


@pytest.mark.parametrize(("guided", "offered"), [(False, "A.*, B, C"), (True, "A1, A2, A3")])
def test_three_openings_differ_in_kind_unless_a_guided_run_needs_simple_ones(guided, offered):
    openings = ", ".join(
        f"{name.lower()}: {{label: {name}, kind: {name[0].lower()}, simple: {name < 'B'}, then: {{gold: 1}}}}"
        for name in ("A1", "A2", "A3", "B", "C")
    )
    labels = [each.label for each in at_the_opening(openings, guided=guided).choices()]
    assert re.fullmatch(offered, ", ".join(labels)) and len(labels) == 3


def test_a_sure_opening_goes_straight_to_the_map_and_a_gamble_shows_its_result():
    openings = "sure: {label: Sure, then: {gold: 5}}, bet: {label: Bet, chance: 0.25, then: {gold: 9}}"
    sure, bet = at_the_opening(openings), at_the_opening(openings)
    assert [(each.card.label, each.card.text) for each in view(sure).choices] == [
        ("", "Gain 5 gold."),
        ("Gamble", "25% chance: Gain 9 gold.\nIf not: Nothing."),
    ]
    sure.choose(sure.choices()[0])
    bet.choose(bet.choices()[1])
    assert (sure.phase, sure.gold, bet.phase) == ("map", 5, "opening")


def test_an_opening_that_takes_a_relic_needs_one_and_can_be_passed_once_it_is_sold():
    trade = "trade: {label: Trade, then: {lose: relic, gold: 5}}"
    assert at_the_opening(trade).scene is None
    run = at_the_opening(trade, "axe")
    run.sell_relic(0)
    assert [each.refusal for each in run.offered()] == ["You no longer have what that asks for.", ""]
