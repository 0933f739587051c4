"""Every command, whatever is at the other end of stdin, stdout and stderr."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from wizard_duel.campaign.simulation import runs
from wizard_duel.cli import main

ESCAPE = "\x1b[2J"


def ran(command, **streams):
    done = subprocess.run(
        [sys.executable, "-m", "wizard_duel", *command.split()], stderr=subprocess.PIPE, **streams
    )
    return done.returncode, done.stderr.decode().replace(os.linesep, "\n")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["wizards", "simulate", "tournament pip rook --matches 2"])
def test_a_reader_that_has_gone_is_no_failure(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert ran(command, stdout=pipe) == (0, "")


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        assert ran("wizards", stdout=full) == (2, "the output can't be written: No space left on device\n")


@pytest.mark.parametrize("name", ["stdin", "stdout", "stderr"])
def test_a_closed_stream_reads_and_writes_nothing(monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys, name, None)
    assert main(["play", "pip", "rook", "--text"]) == 0
    getattr(sys, name).close()


def test_typed_input_may_have_a_byte_order_mark_or_another_encoding(monkeypatch, capsys):
    typed = b"\xef\xbb\xbfhelp\ncaf\xe9\nquit\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
    assert main(["play", "pip", "rook", "--text"]) == 0
    told = capsys.readouterr().out
    assert "this list" in told
    assert told.count("Type a word of up to 12 letters") == 1


@pytest.mark.parametrize(
    "arguments",
    [["replay", ESCAPE, "--text"], ["simulate", "--log", f"missing/{ESCAPE}"], ["simulate", f"--{ESCAPE}"]],
)
def test_an_error_spells_out_the_escape_codes_that_it_quotes(capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        sys.exit(main(arguments))
    err = capsys.readouterr().err
    assert "\\x1b[2J" in err
    assert ESCAPE not in err


@pytest.mark.slow
def test_ctrl_c_prints_the_campaign_runs_that_are_finished(monkeypatch, capsys):
    play_run, numbers = runs.play_run, iter(range(2))

    def two_runs(*arguments):
        if next(numbers, None) is None:
            raise KeyboardInterrupt
        return play_run(*arguments)

    monkeypatch.setattr(runs, "play_run", two_runs)
    assert main(["campaign", "--simulate", "9", "--json"]) == 130
    out, err = capsys.readouterr()
    assert (json.loads(out)["runs"], err) == (2, "Interrupted after 2 of 9 runs.\n")
