import io
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from tests.campaign.runs import duel_step, whole
from wizard_duel.campaign.act_map.curve import strength_on
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.trial_runs import start_trial
from wizard_duel.campaign.views import summary, view
from wizard_duel.cli.campaign.session import play_run
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile

EXAMPLE = Path(__file__).parents[2] / "examples" / "endless.yaml"


def play_to_win(run):
    """As a build that no enemy can stop would."""
    duel = run.duel
    while not duel.over:
        for seat, wizard in duel.wizards.items():
            wizard.health = min(wizard.health, 1) if seat[0] == "b" else wizard.max_health
        duel_step(run, run.tower.content.ai["adept"])


def win_duel(run):
    play_to_win(run)
    run.finish_duel()


def won_run(content, difficulty="normal"):
    run = start_trial(
        content, "pip", difficulty, ("fight", next(iter(content.campaign.final_bosses))), seed=1
    )
    win_duel(run)
    return run


def unbeaten_step(run):
    if run.duel:
        win_duel(run)
    else:
        run.choose(run.choices()[0], wait=True)


def records():
    return Grimoire(Profile.default()).read().data


def test_a_win_ends_the_run_unless_the_player_climbs_on(content):
    run = won_run(content)
    assert (run.over, run.won, run.choices(), run.can_climb_on) == (True, True, [], True)
    run.climb_on()
    assert (run.over, run.won, run.floor) == (False, True, run.tower.floors + 1)
    run.give_up()
    assert (run.phase, run.can_climb_on) == ("won", False)
    with pytest.raises(RunError):
        run.climb_on()


def test_a_loss_and_content_without_an_endless_climb_offer_none(content):
    lost = Run.start(content, "pip", seed=1)
    lost.give_up()
    older = replace(content, campaign=replace(content.campaign, endless=None))
    assert not lost.can_climb_on
    assert not won_run(older).can_climb_on


def test_enemies_grow_by_more_on_each_floor(content):
    tower = Run.start(content, "pip", seed=1).tower
    strengths = [strength_on(tower, tower.floors + above, "monster") for above in range(20)]
    for numbers in zip(*strengths, strict=True):
        growth = [after / before for before, after in pairwise(numbers)]
        assert all(1 < before < after for before, after in pairwise(growth))


@pytest.mark.parametrize("rounds", [1, 2, 30])
def test_every_round_has_the_acts_again_within_the_engines_limits(content, rounds):
    run = Run.start(content, "pip", "legend", seed=rounds)
    tower, floors = run.tower, []
    for act in range(rounds * len(tower.acts), (rounds + 1) * len(tower.acts)):
        run.climb = Route.begin(tower, act).scouted(tower, run.party.ids)
        floors += sorted({stop.floor for stop in run.climb.stops})
        assert all(
            0 < foe.full_health <= MAX_AMOUNT for at in run.climb.stops for foe in run.foes(at).entrants
        )
    assert floors == list(range(rounds * tower.floors + 1, (rounds + 1) * tower.floors + 1))
    assert run.climb.stops[-1].foes[0] in tower.campaign.final_bosses


def test_the_example_ends_an_unbeaten_climb_in_thin_air(modded):
    run = won_run(modded(EXAMPLE.read_text("utf-8")), "easy")
    run.climb_on()
    warnings = set()
    while not run.over:
        warnings.add(view(run).tip)
        unbeaten_step(run)
    assert "Thin air takes 25% of your full health." in warnings
    assert view(run).text == f"Your win stands. The air runs out on floor {run.tower.floors + 7}."


@pytest.mark.slow
def test_the_climb_ends_for_a_party_that_never_loses_and_loads_on_every_floor(content, launch):
    run, slot, floor = won_run(content, "legend"), launch(), 0
    slot.save(run)
    run.climb_on()
    while not run.over:
        if run.duel and run.floor > floor:
            floor = run.floor
            slot.save(run)
            assert whole(launch().load().run) == whole(run)
            while not run.duel.over:
                for seat, wizard in run.duel.wizards.items():
                    # Sudden death passes a shield, and thin air leaves as little as 1 full health.
                    wizard.health = MAX_AMOUNT if seat[0] == "a" else 0 if wizard.fallen else 1
                    wizard.set_status("shield", MAX_AMOUNT * (seat[0] == "a"))
                duel_step(run, content.ai["adept"])
            for wizard in run.duel.wizards.values():
                wizard.health = min(wizard.health, wizard.max_health)
        unbeaten_step(run)
    assert "The air runs out" in view(run).text
    assert run.floor > 2 * run.tower.floors


@pytest.mark.slow
def test_the_win_is_recorded_first_and_only_its_floor_and_hit_change(content, launch):
    run, slot = won_run(content), launch()
    slot.save(run)
    before, score = records(), summary(run).score
    run.climb_on()
    slot.save(run)
    assert records().runs == (replace(before.runs[0], endless_floor=run.floor),)

    slot = launch()
    resumed = slot.load().run
    assert whole(resumed) == whole(run)
    while resumed.floor < run.tower.floors + 2 or not resumed.duel:
        unbeaten_step(resumed)
        slot.save(resumed)
    resumed.journal.best_word, resumed.journal.best_hit = "QUIZ", 54_321
    resumed.give_up()
    slot.save(resumed)

    after = records()
    assert after.runs == (
        replace(before.runs[0], endless_floor=resumed.floor, best_word="QUIZ", best_hit=54_321),
    )
    assert (after.deepest_floor, after.biggest_hit) == (resumed.floor, (54_321, "QUIZ"))
    assert (after.unlocked_heroes, summary(resumed).score) == (before.unlocked_heroes, score)
    assert launch().load().run is None


@pytest.mark.slow
def test_a_win_that_the_grimoire_could_not_take_is_recorded_once_at_the_next_launch(
    content, launch, monkeypatch
):
    run, slot = won_run(content), launch()
    with monkeypatch.context() as patch:
        replace_file = Path.replace

        def refuse(path, target):
            if Path(target).name.startswith("grimoire"):
                raise OSError(28, "No space left on device")
            return replace_file(path, target)

        patch.setattr(Path, "replace", refuse)
        slot.save(run)
        run.climb_on()
        slot.save(run)
    assert not records().runs
    for _ in range(2):
        assert launch().load().run.summit
        assert [each.won for each in records().runs] == [True]


def test_a_run_with_mods_sets_no_record(walkover, launch):
    launch().save(won_run(walkover, "walkover"))
    assert (len(records().runs), records().deepest_floor, records().biggest_hit) == (1, 0, (0, ""))


def test_a_hit_with_an_added_word_sets_no_record(content, launch):
    run = won_run(content)
    run.journal.best_word = "ZZYZZ"
    launch().save(run)
    assert (records().deepest_floor, records().biggest_hit) == (run.tower.floors, (0, ""))


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "phase"), [("1", None), ("", "won"), ("what\n2", "door")])
def test_the_terminal_offers_the_climb_after_recording_the_win(content, launch, monkeypatch, typed, phase):
    run = start_trial(content, "pip", "easy", ("fight", next(iter(content.campaign.final_bosses))), seed=1)
    play_to_win(run)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    play_run(run, launch())
    assert [each.won for each in records().runs] == [True]
    assert getattr(launch().load().run, "phase", None) == phase


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["climb_on", "give_up"])
def test_the_offer_to_climb_on_outlasts_closing_the_game(content, launch, answer):
    launch().save(won_run(content))
    slot = launch()
    run = slot.load().run
    assert run.can_climb_on
    getattr(run, answer)()
    assert slot.save(run).notices == []
    slot = launch()
    slot.load()
    assert [bool(each.summit) for each in slot.runs] == [True] * (answer == "climb_on")
    assert [each.won for each in records().runs] == [True]
