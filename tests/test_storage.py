import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest

from wizard_duel.storage import (
    BackedUpFile,
    DamagedFileError,
    Format,
    NewerFileError,
    NumberedFiles,
    StorageError,
    Store,
    disk,
    duel_migrations,
    locked,
    pictures,
    unchanged,
)

NUMBERS = Format("numbers", 2, list[int], [unchanged])
SEALED = Format("numbers", 2, list[int], [unchanged], checksum_since=2)


def stored(version=2, data=(1,), kind="wizard-duel numbers"):
    return json.dumps({"kind": kind, "format": version, "data": data}).encode()


DAMAGED = {
    "empty": b"",
    "cut off": stored()[:-4],
    "zeroed": bytes(64),
    "not text": b"\xff\xfe\xfd",
    "a list": b"[]",
    "endless nesting": b"[" * 100_000,
    "another kind": stored(kind="wizard-duel run"),
    "no version": stored(version="two"),
    "wrong data": stored(data=["one"]),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "numbers.json"


def store_at(path):
    return Store(path, NUMBERS, list)


def adding(number):
    return lambda numbers: [*numbers, number]


def test_reading_a_missing_file_gives_the_default_and_creates_nothing(home):
    assert store_at(home / "numbers.json").read() == ([], [])
    assert not home.exists()


def test_a_change_builds_on_what_another_window_wrote(path):
    one, other = store_at(path), store_at(path)
    one.change(adding(1))
    other.change(adding(2))
    assert one.change(adding(3)) == ([1, 2, 3], [])
    assert other.read() == ([1, 2, 3], [])


def test_changes_at_the_same_moment_are_all_kept(path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: store_at(path).change(adding(number)), range(12)))
    assert sorted(NUMBERS.read(path)) == list(range(12))


@pytest.mark.parametrize("raw", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_file_is_set_aside_with_one_notice(path, raw):
    path.write_bytes(raw)
    store = store_at(path)
    data, [notice] = store.read()
    assert data == []
    assert "set aside as numbers.damaged-1.json" in notice
    assert path.with_name("numbers.damaged-1.json").read_bytes() == raw
    assert store.change(adding(1)) == ([1], [])


def test_setting_aside_never_overwrites(path):
    for raw in (b"first", b"second"):
        path.write_bytes(raw)
        store_at(path).change(adding(1))
    assert [each.read_bytes() for each in sorted(path.parent.glob("*.damaged-*"))] == [b"first", b"second"]


def test_a_newer_file_is_left_untouched(path):
    path.write_bytes(stored(version=3))
    data, [notice] = store_at(path).change(adding(5))
    assert data == [5]
    assert "newer" in notice
    assert path.read_bytes() == stored(version=3)


def test_what_cannot_be_read_is_left_untouched(path):
    path.mkdir()
    data, [notice] = store_at(path).change(adding(5))
    assert data == [5]
    assert "can't be read" in notice
    assert path.is_dir()


def test_changes_made_on_a_full_disk_are_written_once_there_is_room(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = store_at(path)
    store.change(adding(1))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        data, [notice] = store.change(adding(2))
    assert (data, NUMBERS.read(path), store.written) == ([1, 2], [1], False)
    assert "No space left" in notice
    assert store.change(adding(3)) == ([1, 2, 3], [])
    assert NUMBERS.read(path) == [1, 2, 3]


def test_a_lock_that_is_never_freed_gives_a_notice(path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0.01)
    with locked(path):
        data, [notice] = store_at(path).change(adding(1))
    assert data == [1]
    assert "another window" in notice


def test_half_written_files_from_a_crash_are_swept_up(path):
    leftover = path.with_name(".numbers.json.abc.partial")
    leftover.write_text("{")
    store_at(path).change(adding(1))
    assert not leftover.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sealed_file_survives_an_editor_but_not_a_changed_value(path, encoding):
    SEALED.write(path, [7, 8])
    document = json.loads(path.read_bytes())
    path.write_text(json.dumps(document, indent=2), encoding, newline="\r\n")
    assert SEALED.read(path) == [7, 8]
    path.write_text(json.dumps(document | {"data": [7, 9]}), encoding)
    with pytest.raises(DamagedFileError, match="checksum"):
        SEALED.read(path)


@pytest.mark.parametrize("later", [{"count": 1, "bonus": 2}, {"count": "many"}])
def test_a_sealed_file_with_a_key_or_value_from_a_later_release_is_newer_and_not_damaged(path, later):
    Format("numbers", 1, dict, checksum_since=1).write(path, later)
    raw = path.read_bytes()
    _, [notice] = Store(path, Format("numbers", 1, Inner, checksum_since=1), Inner).change(lambda _: Inner(5))
    assert "newer" in notice
    assert path.read_bytes() == raw


def test_nothing_is_written_that_would_be_too_big_to_read(path, monkeypatch):
    monkeypatch.setattr(disk, "MAX_BYTES", 100)
    with pytest.raises(StorageError, match="too big"):
        NUMBERS.write(path, list(range(100)))
    assert not path.exists()


@dataclass
class Inner:
    count: int = 0


@dataclass
class Outer:
    inner: list[Inner]


def renaming(old, new):
    def migrate(data):
        for inner in data["inner"]:
            inner[new] = inner.pop(old)
        return data

    return migrate


NESTED = Format("numbers", 3, Outer, [renaming("n", "number"), renaming("number", "count")])


@pytest.mark.parametrize(("version", "key"), [(1, "n"), (2, "number"), (3, "count")])
def test_migrations_run_in_order_from_the_files_own_format(path, version, key):
    assert NESTED.decode(stored(version, {"inner": [{key: 7}]}), path) == Outer([Inner(7)])


@pytest.mark.parametrize("data", [None, [], {"inner": 3}, {"inner": [{}]}, {"inner": ["n"]}])
def test_what_trips_a_migration_is_damage(path, data):
    with pytest.raises(DamagedFileError, match="shape of format 1"):
        NESTED.decode(stored(1, data), path)


def test_a_new_format_number_needs_its_migration():
    with pytest.raises(ValueError, match="needs a migration"):
        Format("numbers", 2, Outer)


@pytest.mark.parametrize(
    ("raw", "where"),
    [
        (stored(3, {"inner": [], "outer": 1}), "outer"),
        (stored(3, {"inner": [{"cuont": 1}]}), "inner.0.cuont"),
        (stored(1, {"inner": [{"n": 1, "m": 2}]}), "inner.0.m"),
        (b'{"note": 1, ' + stored(3, {"inner": []})[1:], "note"),
    ],
)
def test_an_unknown_key_is_damage_at_any_depth(path, raw, where):
    with pytest.raises(DamagedFileError, match=f"'{where}': no such key"):
        NESTED.decode(raw, path)


@pytest.mark.parametrize("first_call", [Store.read, lambda store: store.change(list)])
def test_the_earlier_copy_takes_over_from_a_damaged_file(path, first_call):
    store = store_at(path)
    for number in (1, 2, 3):
        store.change(adding(number))
    path.write_bytes(path.read_bytes()[:-1])
    data, [aside, fell_back] = first_call(store_at(path))
    assert data == [1, 2]
    assert "set aside" in aside and "before it" in fell_back
    assert store.change(adding(4)) == ([1, 2, 4], [])


@pytest.mark.parametrize("operation", ["replace", "open", "unlink"])
@pytest.mark.parametrize(("denials", "kept"), [(3, [1, 2]), (1000, [1])])
def test_a_file_that_another_program_holds_is_waited_for_a_while(path, monkeypatch, operation, denials, kept):
    real, left = getattr(Path, operation), [denials]

    def held(*args, **kwargs):
        if left[0]:
            left[0] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*args, **kwargs)

    store_at(path).change(adding(1))
    path.with_name(".numbers.json.abc.partial").touch()
    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", lambda _: None)
        patch.setattr(Path, operation, held)
        _, notices = store_at(path).change(adding(2))
    assert NUMBERS.read(path) == kept
    assert ["Access is denied" in notice for notice in notices] == [True] * (denials > 3)


def test_deleting_removes_both_copies_but_not_what_another_window_wrote(path):
    ours, theirs = BackedUpFile(path, NUMBERS), BackedUpFile(path, NUMBERS)
    ours.write([1], [])
    theirs.read([])
    theirs.write([2], [])
    ours.delete()
    assert NUMBERS.read(path) == [2]
    theirs.delete()
    assert not path.exists() and not theirs.earlier_path.exists()


def test_the_earlier_copy_is_read_where_nothing_can_be_set_aside(path, monkeypatch):
    file, notices = BackedUpFile(path, NUMBERS), []
    path.write_bytes(b"{")
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0.01)
    with locked(path):
        with pytest.raises(DamagedFileError):
            file.read([])
        file.earlier_path.write_bytes(stored())
        assert file.read(notices) == [1]
    assert notices[1] == "The numbers continues from the save before it."
    assert path.read_bytes() == b"{"


def test_the_size_limit_is_exact_and_named(path, monkeypatch):
    texts = Format("text", 1, str)
    monkeypatch.setattr(disk, "MAX_BYTES", 2_000_000)
    largest = "a" * (disk.MAX_BYTES - len(texts.encode("")))
    texts.write(path, largest)
    assert texts.read(path) == largest
    with pytest.raises(StorageError, match="is over 2 MB"):
        texts.write(path, largest + "a")
    path.write_bytes(path.read_bytes() + b" ")
    with pytest.raises(DamagedFileError, match="is over 2 MB"):
        texts.read(path)


def test_the_first_change_makes_every_missing_folder(tmp_path):
    assert store_at(tmp_path / "share" / "game" / "numbers.json").change(adding(1)) == ([1], [])


def test_a_value_of_the_wrong_type_is_named_with_its_place(path):
    with pytest.raises(DamagedFileError, match=r"at '1': Input should be a valid integer$"):
        NUMBERS.decode(stored(data=[1, None]), path)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (stored(version=0), "no format number"),
        (stored(version=None), "no format number"),
        (stored(kind="wizard-duel run"), "is not a Wizard Duel numbers file"),
        (stored()[:-1], "is cut off"),
    ],
)
def test_damage_is_named(path, raw, cause):
    with pytest.raises(DamagedFileError, match=cause):
        NUMBERS.decode(raw, path)


def test_only_the_latest_sealed_format_can_be_from_a_newer_release(path):
    Format("numbers", 1, list[str], checksum_since=1).write(path, ["one"])
    with pytest.raises(DamagedFileError, match="at '0'"):
        Format("numbers", 2, list[int], [unchanged], checksum_since=1).read(path)
    assert SEALED.decode(stored(version=1), path) == [1]


def test_a_fault_in_data_of_the_right_shape_is_damage(path):
    checked = Format("numbers", 1, list[int], fault_in=lambda numbers: None if numbers else "it is empty")
    assert checked.decode(stored(1), path) == [1]
    with pytest.raises(DamagedFileError, match="is damaged: it is empty"):
        checked.decode(stored(1, []), path)


def test_control_codes_are_replaced_in_keys_and_values_at_any_depth(path):
    raw = stored(1, {"a\x1b": ["b\u202e\t\n", 1]})
    assert Format("numbers", 1, dict).decode(raw, path) == {"a\ufffd": ["b\ufffd\t\n", 1]}


@pytest.mark.parametrize(
    ("found", "after_reading", "before_reading"),
    [
        (stored(), True, False),
        (None, True, True),
        (b"{", True, False),
        (stored(data=[2]), False, False),
        (stored(3), False, False),
    ],
    ids=["unchanged", "missing", "damaged", "another window's", "newer"],
)
def test_only_what_was_seen_or_is_lost_can_be_replaced(path, found, after_reading, before_reading):
    path.write_bytes(stored())
    file = BackedUpFile(path, NUMBERS)
    file.read([])
    path.unlink()
    if found:
        path.write_bytes(found)
    assert (file.replaceable(), BackedUpFile(path, NUMBERS).replaceable()) == (after_reading, before_reading)


def test_a_write_sets_damage_aside_but_never_replaces_another_windows_progress(path):
    file, notices = BackedUpFile(path, NUMBERS), []
    path.write_bytes(b"{")
    file.write([1], notices)
    assert ("damaged-1" in notices[0], file.earlier_path.exists()) == (True, False)
    NUMBERS.write(path, [2])
    with pytest.raises(StorageError, match="Another window"):
        file.write([3], [])
    assert NUMBERS.read(path) == [2]


def test_writing_the_same_again_keeps_the_earlier_copy(path):
    file = BackedUpFile(path, NUMBERS)
    for numbers in ([1], [2], [2]):
        file.write(numbers, [])
    assert NUMBERS.read(file.earlier_path) == [1]


def test_a_store_keeps_one_earlier_copy(path):
    store = store_at(path)
    store.change(adding(1))
    store.change(adding(2))
    kept = {each.name: NUMBERS.read(each) for each in path.parent.glob("*.json")}
    assert kept == {"numbers.json": [1, 2], "numbers.previous.json": [1]}


def test_an_earlier_copy_that_is_left_alone_takes_over_without_a_notice(path):
    file, notices = BackedUpFile(path, NUMBERS), []
    file.earlier_path.write_bytes(stored())
    assert (file.read(notices), notices, path.read_bytes()) == ([1], [], stored())


def test_an_earlier_copy_from_a_newer_release_is_not_read_as_damage(path):
    file = BackedUpFile(path, NUMBERS)
    file.earlier_path.write_bytes(stored(3))
    with pytest.raises(NewerFileError, match="format 3"):
        file.read([])


def test_a_change_that_changes_nothing_writes_nothing(path):
    store = store_at(path)
    assert store.change_if_needed(list) == ([], ([], []))
    assert not list(path.parent.glob("numbers*"))
    assert store.change_if_needed(adding(1)) == ([], ([1], []))
    assert NUMBERS.read(path) == [1]


def test_a_change_that_changes_nothing_still_writes_those_that_wait(path):
    store = store_at(path)
    path.mkdir()
    store.change(adding(1))
    path.rmdir()
    assert store.change_if_needed(list) == ([1], ([1], []))
    assert NUMBERS.read(path) == [1]


def test_a_needed_change_reports_each_trouble_once(path, monkeypatch):
    path.write_bytes(stored(3))
    _, (_, [notice]) = store_at(path).change_if_needed(adding(1))
    assert notice.endswith("Changes last until the game is closed.")
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0.01)
    with locked(path):
        _, (_, [newer, held]) = store_at(path).change_if_needed(adding(1))
    assert ("newer" in newer, "another window" in held) == (True, True)


def test_numbered_saves_are_found_by_either_copy(path):
    for name in ("", "-10", "-3.previous", "-0", "-2.damaged-1", "-old"):
        path.with_name(f"numbers{name}.json").touch()
    found = NumberedFiles(path, NUMBERS).existing()
    assert [each.path.name for each in found] == ["numbers.json", "numbers-3.json", "numbers-10.json"]


def test_a_save_keeps_its_own_file_or_else_takes_the_first_free_number(path):
    def save(own, number):
        with NumberedFiles(path, NUMBERS).writable(own) as file:
            file.write([number], [])
        return file

    first, second = save(None, 1), save(None, 2)
    assert (first.path, second.path.name, save(second, 3)) == (path, "numbers-2.json", second)
    NUMBERS.write(second.path, [4])
    assert save(second, 5).path.name == "numbers-3.json"


def test_a_file_is_written_into_folders_that_do_not_exist_yet(tmp_path):
    NUMBERS.write(path := tmp_path / "share" / "game" / "numbers.json", [1])
    assert [each.name for each in path.parent.iterdir()] == [path.name]


def test_a_held_file_is_waited_for_ever_longer_and_then_given_up(path, monkeypatch):
    def held(*_, **__):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr("time.sleep", (waits := []).append)
    monkeypatch.setattr(Path, "unlink", held)
    with pytest.raises(PermissionError):
        disk.remove(path)
    assert (waits == sorted(waits), round(sum(waits), 1)) == (True, 1.3)


def test_a_duel_of_format_1_gets_the_values_that_leave_later_rules_out():
    chant = {"word": "CAT"}
    wizard = {"seat": "a1", "spec": {}, "health": 9, "shield": 2, "poison": 0, "bank": {}, "chant": chant}
    duel = duel_migrations.duel_from_format_1({"setup": {"rules": {}}, "wizards": {"a1": wizard}})
    assert duel["wizards"]["a1"] == {
        "health": 9,
        "statuses": {"shield": 2},
        "bank": {"curses": {}},
        "chant": {"word": "CAT", "whole_bank": False, "threat": -1},
        "sparks": 0,
        "phase": 1,
        "step": 0,
        "waiting": False,
    }


@pytest.mark.parametrize(("threat", "bank", "left"), [(-1, 10, 7), (-1, 2, 0), (0, 2, 2)])
def test_only_a_wizards_chant_took_tiles_from_its_bank(threat, bank, left):
    wizard = {"bank": {"tiles": [0] * bank}, "chant": {"tiles": [0] * 3, "threat": threat}}
    saved = duel_migrations.with_tiles_left({"duel": {"wizards": {"a1": wizard, "b1": {"chant": None}}}})
    assert saved["duel"]["wizards"]["a1"]["chant"]["tiles_left"] == left
    assert duel_migrations.with_tiles_left({"duel": None}) == {"duel": None}


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("mod:art/toad.png", True),
        ("mod:toads/art/toad.png", True),
        ("mod:toad.png", True),
        ("mod:other/toad.png", False),
        ("mod:", False),
        ("mod:../art/toad.png", False),
        ("mod:/art/toad.png", False),
        ("mod:x/C:/art/toad.png", False),
        ("art/toad.png", False),
    ],
)
def test_a_stored_name_finds_the_latest_loaded_picture_that_ends_like_it(tmp_path, monkeypatch, name, found):
    monkeypatch.setattr(pictures, "_loaded", {})
    for folder in ("new", "old", "new"):
        pictures.remember_picture(tmp_path / folder / "art" / "toad.png", tmp_path / folder)
    local = str(tmp_path / "new" / "art" / "toad.png") if found else name
    stored = {"name": name, "arena": None, "wizards": [{"sprite": name}]}
    assert pictures.with_local_pictures(stored, None) == {
        "name": name,
        "arena": None,
        "wizards": [{"sprite": local}],
    }


def test_an_installed_picture_is_stored_by_its_place_among_the_mods_and_found_again(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "_loaded", {})
    (picture := tmp_path / "mods" / "toads" / "witch.png").parent.mkdir(parents=True)
    picture.touch()
    cast = Format("cast", 1, list[dict]).with_mods_in(tmp_path / "mods")
    raw = cast.encode([{"sprite": name} for name in (str(picture), r"C:\Users\ann\imp.png", "pip")])
    names = ["mod:toads/witch.png", "mod:imp.png", "pip"]
    assert [each["sprite"] for each in json.loads(raw)["data"]] == names
    assert [each["sprite"] for each in cast.decode(raw, tmp_path)] == [str(picture.resolve()), *names[1:]]
    picture.unlink()
    assert [each["sprite"] for each in cast.decode(raw, tmp_path)] == names


def test_a_failure_to_write_names_the_file_but_a_closed_pipe_passes(path):
    with pytest.raises(StorageError, match=r"numbers\.json: can't be written: Full"), disk.writing(path):
        raise OSError(errno.ENOSPC, "Full")
    with pytest.raises(BrokenPipeError), disk.writing(path):
        raise BrokenPipeError
