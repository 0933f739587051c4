"""`play --text` and `replay --text`."""

import io
import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.engine.table import CONTENT, stack, table, wizard
from wizard_duel.ai.advice import best_word, hint
from wizard_duel.cli import main
from wizard_duel.cli.terminal.session import play_duel
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.moves import Move
from wizard_duel.engine.threats import Threat
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import kept_replays
from wizard_duel.referee.computer_players import ComputerPlayers
from wizard_duel.referee.referee import Referee
from wizard_duel.text.narration import Narrator


@pytest.fixture
def duel(content):
    return Duel.start(content.setup("cinder@human", "vesper@novice"), seed=7)


@pytest.fixture
def play(monkeypatch, capsys):
    def run(*lines, a="cinder", b="vesper@novice"):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["play", a, b, "--seed", "7", "--text"]) == 0
        return capsys.readouterr().out

    return run


def test_a_whole_duel_is_told_in_plain_lines_and_kept(play, duel, capsys):
    typed, players = [], ComputerPlayers(duel.setup)
    while not duel.over:
        if duel.actor.seat == "b1":
            players.play(duel)
            continue
        action, word = "chant" if duel.turn == 3 else "cast", best_word(duel, "b1").outcome.word
        typed.append(f" Chant  {word} at B1\r" if action == "chant" else word.lower())
        # A seat spends sparks to shatter even on the last knockout, unlike the engine.
        chant = duel.wizards["b1"].chant if action == "cast" else None
        short = chant.needed - len(chant.strikes_by(word)) if chant else 0
        duel.play(Move(action, word, sparks=short if 0 < short <= duel.actor.sparks else None))
    told, story = play(*typed), Narrator(duel.setup).lines(duel.events)
    assert re.search(".*".join(map(re.escape, story)), told, re.DOTALL)
    assert "\x1b" not in told
    assert main(["replay", str(kept_replays(Profile.default())[0]), "--text"]) == 0
    assert capsys.readouterr().out.splitlines() == story


def test_try_and_hint_answer_without_moving(play, duel):
    best = hint(duel, "b1")
    told = play(f"try {best.word}", *["hint"] * best.steps, "quit")
    assert f"Cast: {duel.preview(Move('cast', best.word)).impact.damage} damage, first turn: half" in told
    assert re.search(r"The count: \w \+\d.* Chant ×2.5, First turn ×0.5\.", told)
    assert re.search(r"Count Vesper can", told)
    assert f"{best.action.capitalize()} {best.word}." in told
    assert " casts " not in told


def test_try_takes_a_word_after_cast_or_chant(at_table):
    told = at_table(table("CHANTBED"), "try chant bed", "try cast bed", "try chant b1")
    assert told.count("The count: B +") == 4 and told.count("The count: C +") == 2


@pytest.fixture
def at_table(monkeypatch, capsys):
    def run(duel, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        play_duel(Referee(duel))
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("typed", "left"), [("hut", 1), ("hut with 0 sparks", 2), ("cast hut a1 no sparks", 2)]
)
def test_sparks_are_seen_and_spent_unless_held_back(at_table, typed, left):
    duel = table("THUNDER", "HUT")
    duel.play(Move("chant", "THUNDER"))
    duel.actor.sparks = 2
    told = at_table(duel, "try hut", typed)
    assert "100 health, 2 sparks." in told and "a shatter with 1 spark" in told
    assert duel.wizards["b1"].sparks == left


def test_an_ability_is_a_free_action_and_use_is_still_a_word(at_table):
    duel = table("USE", a=wizard(Trait("Second Wind", Effects(shield=9), Condition(event="use"), uses=1)))
    told = at_table(duel, "use gust", "try use wind", "use second wind", "use b1")
    assert "Can use: Second Wind." in told and "Say which to use: Second Wind." in told
    assert "+9 shield." in told and "100 health, 9 shield." in told
    assert duel.wizards["a1"].words == ("USE",)


def test_a_monsters_threats_teeth_and_curses_are_told(at_table):
    gaze = Threat(("STARE",), 0, Effects(give={"weakness": 2}))
    monster = wizard(name="Gorgon", pattern=(Threat(("HISS",), 7), gaze))
    duel = table("OWLET", b=monster)
    duel = Duel.start(replace(duel.setup, statuses=CONTENT.statuses, curses=CONTENT.curses), 1)
    stack(duel, "a1", "OWLET")
    duel.actor.bank.curses = {duel.actor.bank.tiles[0].id: "stone"}
    told = at_table(duel, "try owl", "pass", "pass")
    assert "Threat HISS at Ann for 7." in told and "Threat STARE at Ann for 0, 2 Fatigue." in told
    for heard in (
        "After this threat: ",
        "Teeth: ",
        "O (Stone)",
        "Stone, a curse: ",
        "Theme: animal.",
        "health, 2 Fatigue",
    ):
        assert heard in told


def test_swap_and_pass(play, duel):
    told = play(f"swap {' '.join(duel.actor.bank.letters[:2])}", "pass")
    assert "Cinder Ashgrove swaps 2 tiles." in told
    assert "Cinder Ashgrove passes." in told


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("zzzzz", "don't spell ZZZZZ"),
        ("ab", "at least 3 letters"),
        ("chant", "Say what to chant"),
        ("swap \x1b[2J", "You have no \\x1b left"),
        ("x" * 100_000, "up to 12 letters"),
        ("\x1b[2Jcat", "up to 12 letters"),
    ],
)
def test_bad_input_is_explained_and_costs_no_turn(play, line, answer):
    told = play(line)
    assert answer in told
    assert "\x1b" not in told
    assert told.count("Round ") == 1


def test_two_ais_need_no_input(play):
    told = play(a="pip@adept")
    assert re.search(r"wins\.|draw\.", told)
    assert "Type a word" not in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "cindr", "pip"], "did you mean cinder?"),
        (["play", "pip", "pip@nobody.here:Bot"], "nobody"),
        (["replay", "missing.json"], "missing.json: can't be read"),
        (["replay", str(Path(__file__))], "not a replay file"),
        (["campaign", "--difficulty", "brutal"], "no difficulty called"),
    ],
)
def test_bad_arguments_are_named_before_any_window_opens(arguments, cause, capsys):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


def test_define_tells_a_meaning_and_alone_is_a_word_to_cast(at_table):
    told = at_table(table("DEFINE"), "define geese", "define")
    assert "A form of GOOSE." in told
    assert "casts DEFINE" in told
