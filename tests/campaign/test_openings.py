"""The choice before the first floor."""

from dataclasses import replace

import pytest

from tests.campaign.runs import whole
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.opening import opening_of, opening_scene
from wizard_duel.campaign.views import view
from wizard_duel.content.loading import bundled_content

OPENINGS = bundled_content().campaign.openings


def with_openings(content, *keys):
    return replace(content, campaign=replace(content.campaign, openings={key: OPENINGS[key] for key in keys}))


def at_the_opening(content, seed=1, **options):
    run = Run.start(content, "pip", seed=seed, **options)
    run.choose(run.choices()[0])
    return run


def drawn(run, seed, guided):
    tower = replace(run.tower, seed=seed)
    return [opening_of(tower, each) for each in opening_scene(tower, run.party, guided=guided).offers]


@pytest.mark.slow
def test_the_seed_draws_three_of_different_kinds_and_every_one_comes_up(content):
    run = at_the_opening(content)
    draws = [drawn(run, seed, guided=False) for seed in range(20)]
    assert all(len({each.kind for each in draw}) == len(draw) == 3 for draw in draws)
    assert {each.label for draw in draws for each in draw} == {each.label for each in OPENINGS.values()}
    assert drawn(run, 3, guided=False) == draws[3]


def test_a_guided_run_gets_simple_ones(content):
    for seed in range(4):
        run = at_the_opening(content, seed, guided=True)
        assert [opening_of(run.tower, each).simple for each in run.scene.offers] == [True] * 3
        assert view(run).title == "Before you climb"


@pytest.mark.slow
@pytest.mark.parametrize("key", OPENINGS)
def test_each_opening_is_saved_at_every_step_and_leads_to_the_map(content, launch, key):
    run = at_the_opening(with_openings(content, key))
    before = run.party
    assert [(each.kind, each.label) for each in run.choices()] == [("opening", OPENINGS[key].label)]
    while run.phase == "opening":
        assert view(run).text
        launch().save(run)
        assert whole(launch().load().run) == whole(run)
        run.choose(run.choices()[0])
    assert (run.phase, run.floor) == ("map", 1)
    assert run.party != before or OPENINGS[key].chance < 1


def test_a_gamble_goes_either_way_by_the_seed(content):
    gains = set()
    for seed in range(8):
        run = at_the_opening(with_openings(content, "wager"), seed)
        run.choose(run.choices()[0])
        gains.add(run.gold - content.campaign.gold.start)
    assert gains == {0, OPENINGS["wager"].then.gold}


def test_content_without_openings_goes_straight_to_the_map(content):
    assert at_the_opening(with_openings(content)).phase == "map"
