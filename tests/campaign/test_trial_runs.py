import io

import pytest

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.trial_runs import start_trial, starting_points
from wizard_duel.campaign.views import chart, summary, view
from wizard_duel.cli import main


def stored(home):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in home.rglob("*") if path.is_file()}


@pytest.fixture
def campaign(monkeypatch, capsys):
    def play(options, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        code = main(["campaign", "--text", *options.split()])
        return code, "".join(capsys.readouterr())

    return play


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["floor", "event", "fight"])
def test_a_run_starts_and_goes_on_from_every_starting_point(content, step, kind):
    for seed, (key, point) in enumerate(starting_points(content)[kind].items()):
        run = start_trial(content, "pip", "easy", (kind, key), seed=seed)
        assert run.floor == point.floor
        assert view(run).title == point.name or kind == "floor"
        assert (run.phase == "duel") == (kind == "fight")
        assert chart(run).places
        step(run)
        run.give_up()
        assert summary(run).floor >= point.floor


def test_it_starts_with_the_relics_asked_for_in_order(content):
    relics = content.lockable_relics[:2][::-1]
    run = start_trial(content, "pip", "hard", ("floor", "20"), [each.upper() for each in relics])
    assert (run.party.relic_ids[-2:], run.floor, run.phase) == (list(relics), 20, "map")


def test_a_late_start_has_the_growth_of_the_acts_below(modded):
    content = modded(
        "campaign: {growth: {relic_levels: [0, 1, 2]},"
        " relics: {big: {name: Big, traits: [{effects: {power: 20}}]}}}"
    )
    early, late = (start_trial(content, "pip", "hard", ("floor", each), ["big"], 1) for each in ("2", "26"))
    assert [run.party.pack.relics[-1].level for run in (early, late)] == [0, 2]
    gained = {each.name for each in late.party.hero.wizard.traits[len(early.party.hero.wizard.traits) :]}
    assert {way.boss for way in content.campaign.ways.values() if way.name in gained} == {1, 2}


def test_a_test_run_in_the_terminal_changes_no_stored_file(content, home, launch, campaign):
    launch().save(Run.start(content, "pip", seed=1))
    before = stored(home)
    code, text = campaign(f"--fight {next(iter(content.monsters))} --seed 1", "pass\n" * 60)
    assert (code or 0, "You lost" in text) == (0, True)
    assert stored(home) == before


@pytest.mark.parametrize("start", ["--floor 1", "--floor 20 --relics nest_egg,gong", "--event hermit"])
def test_the_ending_gives_a_command_that_repeats_the_test_run(content, campaign, start):
    hero, typed = content.campaign.locked_heroes[-1], "look\nabandon run\nyes\n"
    first = campaign(f"--hero {hero} {start}", typed)
    options = first[1].rpartition("For the same Tower: wizard-duel campaign")[2]
    assert start in options
    assert campaign(options, typed) == first


def test_the_daily_tower_in_the_terminal_ends_with_a_result_that_stands(campaign):
    assert "The run is saved." in campaign("--daily --difficulty hard")[1]
    ended = campaign("--daily", "abandon run\nyes\n")[1]
    assert "on Hard" in ended
    assert "Fell on floor 1" in ended
    assert ": wizard-duel campaign --daily --difficulty hard\n" in ended
    assert "That result stands." in campaign("--daily")[1]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--floor 0", "a floor is from 1 to"),
        ("--event nothing", "there is no event called 'nothing'"),
        ("--fight snial", "the nearest ids are snail"),
        ("--relics nothing", "there is no relic called 'nothing'"),
        ("--floor 3 --daily", "choose one of"),
        ("--floor 3 --simulate 1", "choose one of"),
        ("--daily --seed 0", "takes no --hero, --seed"),
        ("--daily --difficulty silly", "there is no difficulty"),
    ],
)
def test_bad_options_name_the_cause(campaign, options, problem):
    code, text = campaign(options)
    assert code
    assert problem in text


def test_more_relics_than_slots_are_refused(content, campaign):
    assert "has room for only" in campaign("--relics " + ",".join(list(content.campaign.relics)[:12]))[1]
