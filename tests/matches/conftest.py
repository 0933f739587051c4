import sys
from textwrap import dedent, indent
from typing import NamedTuple

import pytest

from wizard_duel.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs a command in this process."""

    def run(*args):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def mod(tmp_path):
    def write(text):
        path = tmp_path / "mod.yaml"
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Writes a bot with this `choose` into the current folder, and gives its name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])

    def write(body):
        head = "from wizard_duel import Move\nclass Bot:\n    def choose(self, duel, rng):\n"
        (tmp_path / "my_bot.py").write_text(head + indent(dedent(body), " " * 8))
        return "my_bot:Bot"

    yield write
    sys.modules.pop("my_bot", None)
