from functools import reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wizard_duel.matches.statistics import Score, share_interval

samples = st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=2), min_size=1, max_size=50)


def score_of(samples):
    return reduce(Score.plus, map(Score.of_sample, samples))


def test_a_draw_counts_half():
    assert score_of([[2, 1], [0, 2]]).win_rate == 0.625


def test_pairs_that_always_agree_give_the_textbook_interval_of_as_many_single_trials():
    # Agresti-Coull for 30 successes in 100 trials is 0.3074 ± 0.0887, and Bessel's correction adds 0.5%.
    assert score_of([[2, 2]] * 30 + [[0, 0]] * 70).interval == pytest.approx((0.2182, 0.3966), abs=1e-4)


def test_pairs_that_always_split_give_a_narrow_interval_that_is_not_a_point():
    assert score_of([[2, 0]] * 100).interval == pytest.approx((0.4814, 0.5186), abs=1e-4)


def test_a_clean_sweep_leaves_doubt_on_one_side_only():
    assert score_of([[2, 2]] * 50).interval == pytest.approx((0.9143, 1), abs=1e-4)
    assert score_of([[0, 0]] * 50).interval == pytest.approx((0, 0.0857), abs=1e-4)


@given(samples)
def test_the_interval_holds_the_win_rate(samples):
    score = score_of(samples)
    low, high = score.interval
    assert 0 <= low <= score.win_rate <= high <= 1
    assert low < high


@given(samples)
def test_the_opposite_is_the_other_sides_score(samples):
    assert score_of(samples).opposite == score_of([[2 - points for points in each] for each in samples])


@pytest.mark.parametrize("pairs", [5, 30, 200])
@pytest.mark.parametrize(
    "odds",
    [
        {(2, 2): 25, (2, 0): 50, (0, 0): 25},
        {(2, 2): 48, (2, 0): 4, (0, 0): 48},
        {(2, 2): 8, (2, 0): 90, (0, 0): 2},
        {(2, 2): 93, (2, 0): 6, (0, 0): 1},
        {(2, 2): 2, (0, 0): 98},
        {(2, 2): 30, (2, 1): 20, (1, 1): 30, (0, 0): 20},
    ],
    ids=["independent", "luck decides", "first move decides", "lopsided", "rare wins", "draws"],
)
def test_the_interval_covers_the_true_rate_95_times_in_100(odds, pairs):
    rng, trials = Random(1), 1000
    truth = sum(sum(pair) * weight for pair, weight in odds.items()) / 400
    scores = [Score.of_sample(pair) for pair in odds]
    covered = 0
    for _ in range(trials):
        drawn = rng.choices(scores, odds.values(), k=pairs)
        low, high = Score(*map(sum, zip(*drawn, strict=True))).interval
        covered += low <= truth <= high
    # Three standard errors of this experiment below 95%.
    assert covered / trials >= 0.93


def test_a_plain_shares_interval_is_wilsons():
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share_interval(0, 0) == pytest.approx((0, 1))
