"""The commands as real processes: start methods, Ctrl-C, terminals and what is imported."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups and ptys")
START_METHODS = ["spawn"] if sys.platform == "win32" else ["fork", "spawn"]


def command(method, *args):
    program = (
        f"import multiprocessing, sys; multiprocessing.set_start_method({method!r});"
        "from wizard_duel.cli import main; sys.exit(main())"
    )
    return [sys.executable, "-c", program, *map(str, args)]


@contextmanager
def running(arguments, stderr=subprocess.PIPE):
    """Workers share its pipes, so `communicate` returns only when none of them is left."""
    process = subprocess.Popen(
        arguments,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        start_new_session=True,
        # A test run started in the background ignores Ctrl-C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        try:
            yield process
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.slow
def test_output_is_the_same_for_any_jobs_and_start_method(tmp_path):
    outputs = []
    for method, jobs in [("spawn", 1), *zip(START_METHODS, (3, 2), strict=False)]:
        folder = tmp_path / f"{method}{jobs}"
        sides = ("pip@wizard_duel.bots.greedy:Greedy", "rook")
        options = ("--matches", 25, "--seed", 9, "--jobs", jobs, "--replays", folder, "--log", folder / "log")
        ran = subprocess.run(command(method, "simulate", *sides, *options), capture_output=True, check=True)
        outputs.append((ran.stdout, ran.stderr, {path.name: path.read_bytes() for path in folder.iterdir()}))
    assert len(outputs[0][2]) == 26
    assert all(output == outputs[0] for output in outputs)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(("method", "jobs"), [("fork", 1), ("fork", 2), ("spawn", 2)])
def test_ctrl_c_prints_what_is_finished(tmp_path, method, jobs):
    log = tmp_path / "log"
    with running(
        command(method, "simulate", "--matches", 10**6, "--jobs", jobs, "--json", "--log", log)
    ) as process:
        wait_until(lambda: log.exists() and log.stat().st_size)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    finished = json.loads(out)["matches"]
    assert process.returncode == 130
    assert err == f"Interrupted after {finished:,} of 1,000,000 matches.\n"
    assert json.loads(log.read_text().splitlines()[-1])["match"] == finished - 1


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_workers_stuck_in_a_bot_end_with_their_parent(tmp_path, bot, stop):
    name = bot("open('stuck', 'w').close(); import time; time.sleep(600)")
    with running(
        command("fork", "simulate", f"pip@{name}", "rook", "--matches", 100, "--jobs", 2)
    ) as process:
        wait_until((tmp_path / "stuck").exists)
        process.send_signal(signal.Signals[stop])
        out, err = process.communicate(timeout=60)
    assert (out, err) == ("", "Interrupted after 0 of 100 matches.\n" if stop == "SIGINT" else "")


@pytest.mark.slow
def test_a_worker_that_dies_is_reported(bot):
    name = bot("import os; os._exit(1)")
    arguments = command(START_METHODS[0], "simulate", f"pip@{name}", "rook", "--matches", 100, "--jobs", 2)
    ran = subprocess.run(arguments, capture_output=True, text=True)
    assert ran.returncode == 2
    assert ran.stderr.startswith("a worker process died")


@pytest.mark.slow
@posix_only
def test_a_terminal_gets_a_progress_bar(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    with running(command("fork", "simulate", "--matches", 30, "--json"), stderr=terminal) as process:
        assert json.loads(process.communicate(timeout=60)[0])["matches"] == 30
    assert b"Duelling" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        (
            "import wizard_duel.cli as cli; cli.build_parser()",
            {"numpy", "pydantic", "yaml", "rich", "arcade"},
        ),
        (
            "from wizard_duel import *; import wizard_duel.cli as cli; cli.main(['simulate'])",
            {"arcade", "pyglet", "matplotlib"},
        ),
    ],
)
def test_nothing_heavy_is_imported_before_it_is_needed(program, unwanted):
    arguments = [sys.executable, "-c", f"{program}; import sys; print(*sys.modules)"]
    imported = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout.split()
    assert "wizard_duel.cli" in imported
    assert unwanted.isdisjoint(imported)


@pytest.mark.slow
def test_a_name_that_the_output_cannot_encode_does_not_lose_the_results(mod, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    path = mod("wizards: {toad: {name: Жаба, health: 500}}")
    ran = subprocess.run(command("spawn", "simulate", "toad", "pip", "--mod", path), capture_output=True)
    assert (ran.returncode, ran.stdout.split()[-2:]) == (0, [rb"\u0416\u0430\u0431\u0430", b"wins."])
