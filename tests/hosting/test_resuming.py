"""A host that stops, or is killed, and starts again."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from shutil import copy

import pytest

from tests.hosting.guests import Guest, play_out
from wizard_duel.cli import main
from wizard_duel.hosting import directory
from wizard_duel.hosting.records import HOSTED_DUEL, HOSTED_MOVES, RoomFolder
from wizard_duel.storage import DamagedFileError, StorageError, disk

SAMPLE = Path(__file__).parents[1] / "samples" / "hosted-duel-1.json"
MOVES_SAMPLE = SAMPLE.with_name("hosted-moves-1.json")


@pytest.fixture
def serve():
    """Runs the command, and returns its process and its port."""
    with ExitStack() as stack:

        def start():
            command = [sys.executable, "-m", "wizard_duel", "serve", "--port", "0"]
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            return process, int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

        yield start


@pytest.mark.slow
def test_a_killed_host_resumes_on_its_port_and_a_move_sent_again_is_played_once(serve, lexicon):
    process, port = serve()
    ana, ben = Guest(port), Guest(port)
    ben.join(ana.create()["code"])
    played = ana.settle().move(lexicon)
    spelled = ben.settle().command("spell", word=ben.best_word(lexicon), action="chant")
    process.kill()
    process.wait()

    process, same_port = serve()
    assert same_port == port
    before = ana.table
    ana, ben = Guest(port, ana.token).settle(), Guest(port, ben.token).settle()
    ana.send("command", **played)
    assert ana.settle().table == before
    assert ben.last["view"]["commands_done"] == 0
    ben.send("command", **spelled)
    ben.settle().command("play", action="chant")
    assert ana.settle().table["wizards"]["b1"]["chant"]["word"] == spelled["command"]["word"]
    play_out([ana, ben], lexicon)
    process.terminate()
    assert process.wait(20) == 0 or os.name == "nt"


def test_the_computer_takes_up_its_turn_after_a_restart(host, lexicon, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("wizard_duel.hosting.room.Room._think", lambda *_: None)
        ana = host.guest()
        ana.create(computer="novice")
        ana.move(lexicon)
    host.start().guest(ana.token).expect("view", where=lambda view: view["turn"])


def test_the_sample_is_resumed_and_a_damaged_file_is_reported_and_left(host, monkeypatch):
    record, folder = HOSTED_DUEL.read(SAMPLE), host.folder.root / "served" / str(host.port)
    monkeypatch.setattr(directory, "time", lambda: record.last_seen)
    copy(SAMPLE, folder / f"room-{record.code}.json")
    copy(MOVES_SAMPLE, folder / f"moves-{record.code}.json")
    (damaged := folder / "room-BBBBBB.json").write_text("{")
    (room,) = host.start().server.directory.rooms
    words = [event.word for event in room.duel.referee.events if event.kind in ("cast", "chanted")]
    assert words[2:] == [move.word for move in HOSTED_MOVES.read(MOVES_SAMPLE).moves]
    assert room.duel.referee.events[: len(record.duel.events)] == list(record.duel.events)
    assert damaged.name in host.reports[0]
    assert damaged.read_text() == "{"


@pytest.mark.slow
def test_the_disk_holds_every_move_by_the_time_that_a_guest_sees_it(host, lexicon):
    guests = host.pair()
    folder = RoomFolder(host.folder.root / "served" / str(host.port), None, pytest.fail)
    for _ in range(2):
        while not guests[0].settle().last["view"]["result"]:
            mover = next(each for each in guests if each.is_to_move)
            mover.move(lexicon)
            assert len(next(folder.read()).duel.events) == mover.table["event_count"]
        guests[0].send("rematch", after=1)


def test_damaged_moves_are_reported_and_the_duel_resumes_without_them(host, lexicon):
    host.pair()[0].move(lexicon)
    (moves,), reports = host.folder.root.rglob("moves-*"), []
    moves.write_text("")
    assert next(RoomFolder(moves.parent, None, reports.append).read()).duel.turn == 1
    assert moves.name in reports[0]


def test_a_stored_duel_may_not_name_a_bot():
    record = HOSTED_DUEL.read(SAMPLE)
    plain = json.loads(HOSTED_DUEL.encode(record).replace(b'"player":"human"', b'"player":"some:Bot"'))
    with pytest.raises(DamagedFileError, match="names a bot"):
        HOSTED_DUEL.decode(HOSTED_DUEL.encode(HOSTED_DUEL.adapter.validate_python(plain["data"])), SAMPLE)


@pytest.mark.skipif(os.name == "nt", reason="there the user folder is private already")
def test_no_other_user_can_read_a_stored_duel(host):
    host.pair()
    (file,) = host.folder.root.rglob("room-*.json")
    assert [path.stat().st_mode & 0o077 for path in (file, file.parent)] == [0, 0]


def test_play_goes_on_when_the_disk_is_full_and_the_host_is_told_once(host, lexicon, monkeypatch):
    def refuse(path, data):
        raise StorageError("can't be written: No space left on device", path)

    monkeypatch.setattr(disk, "write_atomically", refuse)
    play_out(host.pair(), lexicon)
    assert len(host.reports) == 1
    assert "No space left" in host.reports[0]


def test_a_port_in_use_is_an_error_that_names_it(host, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert main(["serve", "--port", str(host.port)]) == 2
    assert f"can't listen on 127.0.0.1, port {host.port}" in capsys.readouterr().err
