"""`campaign --text`."""

import io
from dataclasses import replace
from pathlib import Path
from shutil import copy

import pytest

from tests.campaign.conftest import WALKOVER
from tests.campaign.runs import give, whole
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.daily.scoring import points_text
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.puzzles.puzzle import Puzzle
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.trial_runs import start_trial
from wizard_duel.campaign.views import view
from wizard_duel.cli import main
from wizard_duel.cli.campaign import session
from wizard_duel.engine.tiles import Bank
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.text.glossary import Glossary


@pytest.fixture
def typing(monkeypatch, capsys):
    def play(lines, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["campaign", "--text", *options]) == 0
        return capsys.readouterr().out

    return play


@pytest.mark.slow
def test_a_run_starts_is_left_and_continues(typing, launch):
    assert "The run is saved." in typing(["pip", "1", "1", "1", "quit"], "--seed", "5")
    saved = launch().load().run
    said = typing(["look"])
    assert f"Pip Quickwick, {saved.party.hero.health} of {saved.party.hero.max_health} health" in said
    assert (saved.phase, whole(launch().load().run)) == ("duel", whole(saved))


@pytest.mark.slow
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
    run.party = replace(run.party, pack=replace(run.party.pack, relics=()))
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
    assert all(text in said for text in ("no such relic", "no such choice", "Sells for", "Leads to", "Sold "))


@pytest.mark.slow
def test_a_whole_run_can_be_played(monkeypatch, capsys, tmp_path, content):
    runs, phases = [], set()
    play = session._TowerSession.play
    monkeypatch.setattr(session._TowerSession, "play", lambda self: (runs.append(self._run), play(self)))

    def reply(_):
        run = runs[0]
        if run.over:
            return "1"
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
    assert phases == {"door", "opening", "way", "map", "duel", "reward", "shop", "rest", "event", "puzzle"}
    assert all(text in said for text in ("You won.", "Score: ", " damage, counting overkill.", "--seed 1"))
    assert "New hero: " not in said, "a run that a mod makes a walkover unlocks nobody"
    assert "\x1b" not in said
    assert [record.won for record in Grimoire(Profile.default()).read().data.runs] == [True]


def _saved_at(phase, first_at, launch):
    run = first_at(phase)
    give(run, "relic", "dagger")
    launch().save(run)
    return run


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["map", "duel", "puzzle"])
def test_a_run_is_abandoned_only_after_a_yes(typing, launch, first_at, phase):
    run = _saved_at(phase, first_at, launch)
    for answer in ([], ["no"], [""], ["1"], ["quit"]):
        assert "Abandon this run?" in typing(["abandon run", *answer])
        assert whole(launch().load().run) == whole(run)
    assert "You lost." in typing(["Abandon run.", "YES"])
    assert launch().load().run is None
    assert [record.won for record in Grimoire(Profile.default()).read().data.runs] == [False]


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["duel", "puzzle"])
@pytest.mark.parametrize(
    ("command", "heard"),
    [
        ("party", "Hero: "),
        ("relics", "Hero: "),
        ("map", "Leads to"),
        ("log", "Floor 1: "),
        ("help", "abandon run"),
    ],
)
def test_a_command_is_no_word_in_a_duel_or_a_puzzle(typing, launch, first_at, phase, command, heard):
    run = _saved_at(phase, first_at, launch)
    assert typing([command]).count(heard) > typing([]).count(heard)
    assert whole(launch().load().run) == whole(run)


def test_what_waits_for_the_end_of_a_duel_says_so(typing, launch, first_at):
    _saved_at("duel", first_at, launch)
    said = typing(["sell relic 1", "sell potion 1", "move 1 1", "dismiss 1"])
    assert said.count("only between duels") == 4


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", ["cast map", "chant party", "cast log", "cast look", "sell", "sell b1", "map b1"]
)
def test_a_word_that_is_a_command_can_be_played(typing, launch, first_at, line):
    run = first_at("duel")
    word, bank = next(each for each in line.split() if each not in ("cast", "chant")), run.duel.actor.bank
    letters = word.upper().ljust(len(bank.tiles), "E")
    run.duel.actor.bank = Bank(
        [tile._replace(letter=to) for tile, to in zip(bank.tiles, letters, strict=True)]
    )
    launch().save(run)
    typing([line])
    assert word.upper() in launch().load().run.last_duel.wizards["a1"].words


@pytest.mark.slow
@pytest.mark.parametrize("word", ["map", "party", "log", "look", "quit", "help", "answer"])
def test_a_word_that_is_a_command_can_be_an_answer(typing, launch, first_at, word):
    run = first_at("puzzle")
    run.scene = replace(run.scene, puzzle=Puzzle("anagram", (word.upper()[::-1],), word.upper()))
    launch().save(run)
    assert f"{word.upper()} is right." in typing([f"answer {word}"])


@pytest.mark.slow
def test_of_two_saved_runs_the_one_chosen_goes_on(typing, launch, content):
    for hero, seed in (("pip", 5), ("cinder", 6)):
        launch().save(Run.start(content, hero, seed=seed))
    slot = launch()
    slot.load()
    first, second = (run.tower.seed for run in slot.runs)
    assert f"Continuing, seed {second}." in typing(["3", "2", "abandon run", "yes"])
    assert f"Continuing, seed {first}." in typing([])


@pytest.mark.parametrize("difficulty", ["easy", "legend"])
@pytest.mark.parametrize(
    "good",
    [
        Good("training", "drain"),
        Good("relic", "glove"),
        Good("ally", "vesper"),
        Good("engraving", "thirsty", letter="E"),
    ],
)
def test_a_card_that_drains_gives_the_difficultys_limit(content, difficulty, good):
    run = Run.start(content, "pip", difficulty, seed=1)
    limit = content.campaign.difficulties[difficulty].drain_limit_percent
    assert f"at most {limit}% of your full health" in good.rules.card(run.tower, run.party, good).text


def test_a_drain_tile_gives_a_limit_only_where_there_is_one(content):
    run = start_trial(content, "vesper", "legend", ("fight", "snail"), seed=1)
    free, limited = (Glossary(names).terms["type:DRAIN"].meaning for names in (content, run.duel.setup))
    limit = run.tower.difficulty.drain_limit_percent
    assert limited == f"{free} One blow heals at most {limit}% of your full health."


def test_a_score_has_its_digits_grouped():
    assert points_text(11618) == "11,618 points"
