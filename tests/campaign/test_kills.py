"""Real processes, really killed."""

import multiprocessing
import os
import signal
import time
from functools import partial
from itertools import count
from random import Random

import pytest

from tests.campaign.runs import whole
from wizard_duel.campaign.run import Run
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")


def started(work):
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    return child


def act(run, step):
    step(run)
    if run.phase == "duel" and run.duel.over:
        run.finish_duel()


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_at_most_the_last_action(easily, launch, step):
    run, luck = easily("campaign: {stops: {event: 60, shop: 30}}", seed=4), Random(1)
    launch().save(run)
    story = [whole(run)]
    while len(story) < 80:
        act(run, step)
        story.append(whole(run))

    reached = 0
    for _ in range(15):
        hear, say = multiprocessing.Pipe(duplex=False)

        def play(say=say):
            slot = launch()
            run = slot.load().run
            # Only a few, so that it can't outrun the story however late the kill comes.
            for _ in range(5):
                act(run, step)
                say.send(slot.save(run).notices)
            signal.pause()

        child = started(play)
        assert hear.poll(60)
        time.sleep(luck.uniform(0, 0.02))
        child.kill()
        child.join()
        while hear.poll():
            assert hear.recv() == []
            reached += 1
        found, _, notices = launch().load()
        assert (child.exitcode, notices) == (-signal.SIGKILL, [])
        assert whole(found) in story[reached : reached + 2]
        reached = story.index(whole(found))


def die_at_change(number):
    """Has this process killed just before its `number`th change to the disk."""
    changes = count()

    def guarded(change):
        def call(*args, **options):
            if next(changes) == number:
                os.kill(os.getpid(), signal.SIGKILL)
            return change(*args, **options)

        return call

    for name in ("fsync", "replace", "rename", "unlink"):
        setattr(os, name, guarded(getattr(os, name)))


@pytest.mark.slow
def test_a_win_counts_exactly_once_wherever_the_kill_falls(last_blow, launch, tmp_path, monkeypatch):
    def finish(slot, number):
        die_at_change(number)
        last_blow.finish_duel()
        slot.save(last_blow)

    for number in count():
        monkeypatch.setenv("WIZARD_DUEL_HOME", str(tmp_path / str(number)))
        slot = launch()
        slot.save(last_blow)
        child = started(partial(finish, slot, number))
        child.join()
        for _ in range(2):
            run, _, notices = launch().load()
            assert (run.can_climb_on, notices) == (True, [])
        records = Grimoire(Profile.default()).read().data
        assert (len(records.runs), len(records.unlocked_heroes), records.wizards["pip"].won) == (1, 2, 1)
        if child.exitcode == 0:
            break
        assert child.exitcode == -signal.SIGKILL
    assert number >= 6


@pytest.mark.slow
def test_no_kill_leaves_a_half_written_file_for_good(mid_duel, launch, step, home):
    def play(number):
        slot = launch()
        run = slot.load().run
        step(run)
        die_at_change(number)
        slot.save(run)

    launch().save(mid_duel)
    for number in count():
        child = started(partial(play, number))
        child.join()
        if child.exitcode == 0:
            break
        assert child.exitcode == -signal.SIGKILL
    assert number >= 4
    assert list(home.glob(".*")) == []


@pytest.mark.slow
def test_two_windows_playing_at_once_each_leave_a_whole_run(content, launch, step):
    runs = [Run.start(content, hero, "easy", seed=1) for hero in ("pip", "cinder")]
    reports = multiprocessing.get_context("fork").SimpleQueue()

    def play(run):
        slot, notices = launch(), []
        for _ in range(6):
            act(run, step)
            notices += slot.save(run).notices
        reports.put((notices, run.id, len(run.journal.log)))

    children = [started(partial(play, run)) for run in runs]
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0, 0]
    slot = launch()
    slot.load()
    saved = [([], run.id, len(run.journal.log)) for run in slot.runs]
    assert sorted([reports.get(), reports.get()]) == sorted(saved)
