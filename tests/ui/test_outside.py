"""Handing files to the system's editor and file manager, which are played here by scripts."""

import sys
import time
from types import SimpleNamespace

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts stand in for xdg-open")


@pytest.fixture
def open_with(display, tmp_path, monkeypatch):

    from wizard_duel.ui.toolkit.system_open import open_in_system

    waiting = []
    clock = SimpleNamespace(schedule_once=lambda call, _, *more: waiting.append((call, more)))
    monkeypatch.setattr("wizard_duel.ui.toolkit.system_open.pyglet", SimpleNamespace(clock=clock))
    monkeypatch.setenv("PATH", str(tmp_path))

    def open_with(script, path):
        if script:
            (tmp_path / "xdg-open").write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / "xdg-open").chmod(0o755)
        said = []
        open_in_system(path, said.append)
        while waiting:
            time.sleep(0.01)
            call, more = waiting.pop()
            call(0, *more)
        return said

    return open_with


def test_a_file_that_opens_needs_no_notice(open_with, tmp_path):
    file = tmp_path / "my mod.yaml"
    assert open_with('echo opened > "$1"', file) == []
    assert file.read_text() == "opened\n"


def test_an_opener_that_fails_later_is_reported_with_the_path(open_with, tmp_path):
    assert open_with("/bin/sleep 0.1; exit 3", tmp_path) == [
        f"The system could not start a file manager. Open {tmp_path} yourself."
    ]


def test_a_missing_opener_is_named(open_with, tmp_path):
    (notice,) = open_with(None, tmp_path)
    assert "xdg-open" in notice and str(tmp_path) in notice
