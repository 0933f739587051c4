import json

import pytest

from wizard_duel.cli import main, play


@pytest.mark.slow
def test_a_seed_repeats_a_simulation_and_nothing_is_stored(capsys, home):
    outputs = []
    for _ in range(2):
        assert main(["campaign", "--simulate", "2", "--ai", "Master", "--seed", "1", "--json"]) == 0
        outputs.append(json.loads(capsys.readouterr().out))
    result = outputs[0]
    assert result == outputs[1]
    assert (result["runs"], result["difficulty"], result["win_rate"]) == (2, "normal", result["wins"] / 2)
    assert result["wins"] + sum(result["lost_on_floor"].values()) == 2
    assert result["median_hit_by_act"][0] <= result["best_hit"]
    chants = result["monster_chants"]
    assert chants["faced"] > chants["open"] > chants["open_to_best_hit"] > 0
    assert all(each["offered"] >= each["taken"] for each in result["relics"].values())
    assert not home.exists()


@pytest.mark.slow
def test_the_plain_summary_names_its_seed(capsys):
    assert main(["campaign", "--simulate", "1", "--seed", "7", "--difficulty", "EASY"]) == 0
    assert "of 1 run on easy" in (summary := capsys.readouterr().out)
    assert "(seed 7)" in summary


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--simulate 0", "at least 1"),
        ("--simulate 1 --ai human", "no AI called 'human'"),
        ("--simulate 1 --difficulty brutal", "easy, normal, hard, expert or legend"),
        ("--simulate 1 --hero pipp", "pip"),
        ("--simulate 1 --hero sphinx", "can't climb"),
        ("--simulate 1 --ascension 11", "0 to 10"),
        ("--simulate 1 --ascension 1 --difficulty easy", "above normal"),
        ("--simulate 1 --text", "choose one"),
        ("--text --hero jinx", "locked"),
        ("--text --ascension 1", "win on normal"),
        ("--picks careful", "--simulate"),
        ("--json", "--simulate"),
        ("--prefer ally", "--simulate"),
    ],
)
def test_bad_arguments_name_the_cause(capsys, arguments, cause):
    assert main(["campaign", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_without_simulate_it_opens_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr(play, "open_campaign", lambda args: opened.append(args.difficulty), raising=False)
    main(["campaign"])
    main(["campaign", "--difficulty", "hard"])
    assert opened == [None, "hard"]
