"""`play --text` and `replay --text`."""

import io
import re
from pathlib import Path

import pytest

from wizard_duel.ai.advice import best_word
from wizard_duel.cli import main
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.player.replays import kept_replays
from wizard_duel.referee.players import Players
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
    typed, players = [], Players(duel.setup)
    while not duel.over:
        if duel.actor.seat == "b1":
            players.play(duel)
            continue
        action, word = "chant" if duel.turn == 3 else "cast", best_word(duel, "b1").outcome.word
        typed.append(f" Chant  {word} at B1\r" if action == "chant" else word.lower())
        duel.play(Move(action, word))
    told, story = play(*typed), Narrator(duel.setup).lines(duel.events)
    assert re.search(".*".join(map(re.escape, story)), told, re.DOTALL)
    assert "\x1b" not in told
    assert main(["replay", str(kept_replays()[0]), "--text"]) == 0
    assert capsys.readouterr().out.splitlines() == story


def test_try_and_hint_answer_without_moving(play, duel):
    outcome = best_word(duel, "b1").outcome
    told = play(f"try {outcome.word}", "hint", "hint", "hint", "quit")
    assert f"Cast: {outcome.impact.damage} damage" in told
    assert "of these letters" in told
    assert f"Try {outcome.word}." in told
    assert " casts " not in told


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
