import multiprocessing
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from wizard_duel.matches.against_roster import against_the_roster
from wizard_duel.matches.fairness import FairnessCheck


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(autouse=True)
def no_process_is_left():
    yield
    wait_until(lambda: not multiprocessing.active_children())


@pytest.mark.slow
def test_a_check_returns_at_once_and_finds_a_giant_unfair(content):
    giant = replace(content.wizards["pip"], health=900)
    check = FairnessCheck(replace(content, wizards=content.wizards | {"giant": giant}), "giant", matches=24)
    assert (check.done, check.result) == (False, None)
    wait_until(lambda: check.done)
    assert (check.error, check.progress) == (None, 1)
    assert (check.result.win_rate, check.result.matches) == (1, 2 * len(content.wizards))
    assert check.result.mean_turns > 4


@pytest.mark.slow
def test_cancelling_keeps_the_answer_so_far(content):
    check = FairnessCheck(content, "pip", matches=10**6)
    wait_until(lambda: check.result)
    check.cancel()
    assert (check.done, check.error) == (True, None)
    assert 0 < check.progress < 1


def test_an_unknown_wizard_is_an_error_to_show(content):
    check = FairnessCheck(content, "nobody")
    wait_until(lambda: check.done)
    assert "no wizard called 'nobody'" in check.error


def test_a_process_that_dies_is_an_error_to_show(content):
    check = FairnessCheck(content, "pip")
    (process,) = multiprocessing.active_children()
    process.kill()
    wait_until(lambda: check.done)
    assert check.error == "the check stopped before it was finished"


@pytest.mark.slow
def test_the_program_exits_quietly_while_a_check_runs():
    program = (
        "from wizard_duel import load_content; from wizard_duel.matches.fairness import FairnessCheck;"
        "FairnessCheck(load_content(), 'pip', matches=10**9)"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_a_large_roster_is_sampled_within_the_same_number_of_matches(content):
    crowd = replace(content, wizards={f"w{number}": content.wizards["pip"] for number in range(1000)})
    pairings, each = against_the_roster(crowd, crowd.entrant("w0"), 800, seed=1)
    assert len(pairings) * each == 800
    assert len({pairing.setup.b[0].id for pairing in pairings} - {"w0"}) == 400
