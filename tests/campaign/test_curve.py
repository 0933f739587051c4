"""Enemies' numbers, the difficulties, their scores and the suggestion."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.campaign import runs
from wizard_duel.campaign.act_map.curve import strength_on
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.journal import Journal
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.conversion import packed, unpacked
from wizard_duel.campaign.suggestion import after_run, after_tutorial
from wizard_duel.campaign.tutorial import Tutorial
from wizard_duel.campaign.views import chart, summary
from wizard_duel.cli.campaign.run_text import map_lines
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.loading import load
from wizard_duel.engine.fields import MAX_AMOUNT, MAX_HEALTH
from wizard_duel.engine.moves import Move
from wizard_duel.player.profile import Profile

DIFFICULTIES = ["easy", "normal", "hard", "expert", "legend"]
journals = st.builds(
    Journal,
    **dict.fromkeys(
        ["turns", "shatters", "gold_earned", "puzzles_solved", "best_hit", "words", "letters"],
        st.integers(0, MAX_AMOUNT),
    ),
)


def in_act(run, act):
    run.climb, run.scene = Route.begin(run.tower, act).scouted(run.tower, run.party.ids), None
    return run


def at_the_top(content, difficulty, ascension=0):
    """In the last duel."""
    run = in_act(Run.start(content, "pip", difficulty, 1, ascension), 2)
    run.climb = replace(run.climb, path=(run.climb.stops[-2].id,))
    runs.pick(run, 0)
    return run


@settings(max_examples=10, deadline=None)
@given(st.integers(0, 999), st.sampled_from(DIFFICULTIES), st.integers(0, 2), journals, st.data())
def test_enemies_are_the_same_however_the_player_has_done(content, seed, difficulty, act, journal, data):
    fresh, played = (in_act(Run.start(content, "pip", difficulty, seed), act) for _ in range(2))
    played.journal = journal
    runs.give(played, "relic", data.draw(st.sampled_from(sorted(content.campaign.relics))))
    runs.with_gold(played, journal.gold_earned % 1000)
    stops = [stop for stop in fresh.climb.stops if stop.foes]
    assert stops and played.climb == fresh.climb
    assert [played.foes(stop).entrants for stop in stops] == [fresh.foes(stop).entrants for stop in stops]


def test_health_grows_smoothly_and_faster_on_each_harder_difficulty(content):
    assert list(content.campaign.difficulties) == DIFFICULTIES
    curves = []
    for difficulty in DIFFICULTIES:
        tower = Run.start(content, "pip", difficulty, 1).tower
        assert tower.difficulty.suits
        curves.append([strength_on(tower, floor, "monster").health for floor in range(1, tower.floors + 1)])
        assert all(1 < above / below < 1.3 for below, above in pairwise(curves[-1]))
    assert all(easier[-1] < harder[-1] for easier, harder in pairwise(curves))


@pytest.mark.parametrize("who", ["monster", "wizard"])
def test_damage_grows_within_each_act_and_is_no_lower_on_a_harder_difficulty(content, who):
    curves = []
    for difficulty in DIFFICULTIES:
        tower = Run.start(content, "pip", difficulty, 1).tower
        share = tower.difficulty.enemy_damage_percent
        curve = {floor: share * strength_on(tower, floor, who).damage for floor in range(1, tower.floors + 1)}
        assert all(curve[floor] >= curve[floor - 1] for floor in curve if floor not in tower.first_floors)
        curves.append(curve)
    assert all(easier[floor] <= harder[floor] for easier, harder in pairwise(curves) for floor in easier)


def test_growth_compounds_from_the_last_act_that_names_a_start(modded):
    content = modded("""
campaign:
  difficulties: {steep: {name: Steep, act_health_percent: [0, 300]}}
  acts:
    library: {monster_health_percent: 500, health_growth_percent: 10}
    summit: {health_growth_percent: 0}
""")
    tower = Run.start(content, "pip", "steep", 1).tower
    health = [strength_on(tower, floor, "monster").health for floor in (13, 19, 25, 37)]
    assert health == pytest.approx([5, 5 * 1.1**6 * 2, 5 * 1.1**12 * 4, 5 * 1.1**12 * 16])


def test_the_map_states_the_health_that_the_last_boss_has_in_the_duel_and_in_a_save(content):
    start = in_act(Run.start(content, "pip", "legend", 1, ascension=10), 2)
    stated = chart(start).places[-1].health
    assert f"{stated:,} health" in list(map_lines(start))[-1]
    boss = unpacked(packed(at_the_top(content, "legend", 10), "0" * 12), content).duel.wizards["b1"]
    assert MAX_HEALTH < boss.health == boss.max_health == stated < MAX_AMOUNT


def test_the_steepest_curve_stops_at_the_engines_limit(modded):
    content = modded("""
campaign:
  difficulties: {wall: {name: Wall, act_health_percent: 1000, act_damage_percent: 1000}}
  acts: {summit: {health_growth_percent: 100, damage_growth_percent: 100}}
""")
    assert at_the_top(content, "wall").duel.wizards["b1"].health == MAX_AMOUNT


def test_a_mod_that_sets_braces_for_loads_with_a_warning(tmp_path):
    (mod := tmp_path / "old.yaml").write_text("campaign: {dangers: {high: {braces_for: 9, gold: 77}}}")
    loaded = load([ModSource(mod)])
    (problem,) = loaded.problems
    assert problem.warning and "braces_for is ignored" in problem.message
    assert loaded.content.campaign.dangers.high.gold == 77


@pytest.mark.parametrize("ascension", [0, 10])
def test_the_worst_win_outscores_the_best_win_on_the_difficulty_below(content, ascension):
    def score(difficulty, amount):
        run = at_the_top(content, difficulty, ascension)
        run.journal = Journal(shatters=amount, gold_earned=amount, best_hit=amount)
        run.result = "won"
        return summary(run).score

    for easier, harder in pairwise(DIFFICULTIES[bool(ascension) :]):
        assert score(easier, MAX_AMOUNT) < score(harder, 0)


def test_one_hit_adds_at_most_2000_to_the_score(content):
    def score(hit):
        run = at_the_top(content, "hard", 0)
        run.journal, run.result = Journal(best_hit=hit), "won"
        return summary(run).score

    assert [score(hit) - score(0) for hit in (100, MAX_AMOUNT)] == [100, 2_000]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("difficulty", "result", "floor", "health", "length", "suggested"),
    [
        ("normal", "won", 37, 1, 4.5, "Try Hard next"),
        ("normal", "won", 37, 0.1, 4.5, "Normal suits you"),
        ("easy", "won", 37, 0.1, 6.3, "Try Expert next"),
        ("legend", "won", 37, 1, 9, "Legend suits you"),
        ("hard", "lost", 37, 0, 3.5, "enjoy Normal"),
        ("hard", "lost", 1, 0, 5.5, "enjoy Normal"),
        ("hard", "lost", 37, 0, 5.5, "Hard suits you"),
        ("hard", "lost", 1, 0, 8, "Hard suits you"),
        ("easy", "lost", 1, 0, 2, "Easy suits you"),
    ],
)
def test_a_run_suggests_a_difficulty(content, difficulty, result, floor, health, length, suggested):
    run = at_the_top(content, difficulty) if floor > 1 else Run.start(content, "pip", difficulty, 1)
    hero = replace(run.party.hero, health=round(run.party.hero.max_health * health))
    run.party, run.result = replace(run.party, members=(hero,)), result
    assert after_run(run) == ""
    run.journal = Journal(words=10, letters=round(10 * length))
    assert suggested in summary(run).suggestion


def test_the_journal_counts_the_partys_words(first_at):
    run = first_at("reward")
    assert 0 < 2 * run.journal.words <= run.journal.letters


@pytest.mark.parametrize(
    ("words", "suggested"), [([], "Easy"), (["CAT"], "Easy"), (["HOUSE"], "Normal"), (["QUIXOTIC"], "Hard")]
)
def test_the_tutorial_suggests_a_difficulty(content, words, suggested):
    assert suggested in after_tutorial(content, words)


@pytest.mark.parametrize(("word", "own"), [("SPARK", []), ("PARSON", ["PARSON"])])
def test_a_word_copied_from_a_lesson_is_not_the_players_own(word, own):
    tutorial = Tutorial(Profile.default())
    tutorial.referee.submit(Move("cast", word))
    assert tutorial.own_words == own


@pytest.mark.parametrize(
    ("difficulty", "act", "first_round"),
    [("easy", 2, None), ("normal", 0, None), ("normal", 1, 8), ("normal", 2, 8), ("hard", 0, 12)],
)
def test_a_boss_card_states_an_early_sudden_death_that_hurts_only_the_party(
    content, difficulty, act, first_round
):
    run = in_act(Run.start(content, "pip", difficulty, 1), act)
    boss = next(stop for stop in run.climb.stops if stop.kind == "boss")
    rules = run.foes(boss).setup(run.party.entrants_in(run.tower)).rules
    assert (rules.sudden_death_round, rules.sudden_death_spares_b) == (first_round or 20, bool(first_round))
    card = chart(run).places[boss.id].card.text
    assert (f"Sudden death from round {rules.sudden_death_round}." in card) == bool(first_round)
