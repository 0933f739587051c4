"""`campaign --text`."""

import io
from pathlib import Path
from shutil import copy

import pytest

from tests.campaign.conftest import WALKOVER
from tests.campaign.runs import give, whole
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.views import view
from wizard_duel.cli import main
from wizard_duel.cli.campaign import session
from wizard_duel.player.grimoire import Grimoire


@pytest.fixture
def typing(monkeypatch, capsys):
    def play(lines, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["campaign", "--text", *options]) == 0
        return capsys.readouterr().out

    return play


def test_a_run_starts_is_left_and_continues(typing, launch):
    assert "The run is saved." in typing(["pip", "1", "1", "quit"], "--seed", "5")
    saved = launch().load().run
    said = typing(["look"])
    assert f"Pip Quickwick, {saved.party.hero.health} of {saved.party.hero.max_health} health" in said
    assert (saved.phase, whole(launch().load().run)) == ("duel", whole(saved))


def test_another_run_replaces_the_saved_one_only_when_told(typing, launch):
    typing([], "--hero", "pip", "--seed", "5")
    for typed, seed in (([], 5), (["yes", "1"], 5), (["2"], 6)):
        assert "A different run is saved." in typing(typed, "--hero", "pip", "--seed", "6")
        assert launch().load().run.tower.seed == seed


def test_look_names_every_relic_of_a_first_release_run(typing, home):
    home.mkdir()
    copy(Path(__file__).parents[1] / "samples" / "run-1-mid-duel.json", home / "run.json")
    said = typing(["look", "quit"])
    assert all(name in said for name in ("Blood Ink", "Lipogram Locket", "Vowel Spring", "365 of 416 health"))


def test_relics_are_moved_and_sold_and_nonsense_is_answered(typing, launch, first_at):
    run = first_at("map")
    give(run, "relic", "dagger", "star", "bell")
    launch().save(run)
    said = typing(
        [
            "move 3 1",
            "sell relic 2",
            "sell 9",
            "0",
            "9" * 9000,
            "²",
            "dismiss 0",
            "frog",
            "party",
            "map",
            "log",
        ]
    )
    assert launch().load().run.party.relic_ids == ["bell", "star"]
    assert all(text in said for text in ("no such relic", "no such road", "Sells for", "Leads to", "Sold "))


def test_a_whole_run_can_be_played(monkeypatch, capsys, tmp_path, content):
    runs, phases = [], set()
    play = session._Session.play
    monkeypatch.setattr(session._Session, "play", lambda self: (runs.append(self._run), play(self)))

    def reply(_):
        run = runs[0]
        phases.add(run.phase)
        if run.phase == "duel":
            move = choose_move(run.duel, content.ai["longest"])
            return f"{move.action} {move.word}" if move.word else f"chant {run.duel.words()[0]}"
        if run.phase == "puzzle":
            return f"answer {run.scene.puzzle.answer}"
        choices = view(run).choices
        return str(next(at for at, each in enumerate(choices, start=1) if not each.refusal))

    monkeypatch.setattr("builtins.input", reply)
    (mod := tmp_path / "mod.yaml").write_text(WALKOVER)
    options = ["--hero", "pip", "--seed", "1", "--difficulty", "walkover", "--mod", str(mod)]
    assert main(["campaign", "--text", *options]) == 0
    said = capsys.readouterr().out
    assert phases == {"story", "map", "duel", "reward", "shop", "rest", "event", "puzzle"}
    assert all(text in said for text in ("You won.", "Score: ", "Best word: ", "--seed 1", "New hero: "))
    assert "\x1b" not in said
    assert [record.won for record in Grimoire().read().data.runs] == [True]
