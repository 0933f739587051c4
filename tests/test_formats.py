"""What holds for every stored format."""

import json
from dataclasses import dataclass, is_dataclass, make_dataclass, replace
from functools import reduce
from pathlib import Path
from shutil import copytree, rmtree
from typing import Annotated, Literal

import pytest
from pydantic import Field
from pydantic_core import to_jsonable_python

from tools.shapes import FOLDER, breaks, breaks_since_release, formats, shape_of
from wizard_duel import Duel, load_content
from wizard_duel.paths import mods_folder
from wizard_duel.player.replays import read_replay, write_replay
from wizard_duel.storage import DamagedFileError, Format, pictures

SAMPLES = Path(__file__).parent / "samples"
FORMATS = {f"wizard-duel {each.name}": each for each in formats()}
each_format = pytest.mark.parametrize("file_format", FORMATS.values(), ids=lambda each: each.name)
each_sample = pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda each: each.stem)


def values(plain, path=()):
    """Every value by its path. An empty list or table counts as one."""
    if isinstance(plain, dict | list) and plain:
        for key, child in plain.items() if isinstance(plain, dict) else enumerate(plain):
            yield from values(child, (*path, key))
    else:
        yield path, plain


def step_into(loaded, key):
    """Follows the loaded objects themselves, whatever they would be written as."""
    return getattr(loaded, key) if is_dataclass(loaded) else loaded[key]


def records(plain):
    if isinstance(plain, dict):
        yield plain
    for child in plain.values() if isinstance(plain, dict) else plain if isinstance(plain, list) else ():
        yield from records(child)


@each_format
def test_a_format_reads_all_that_was_released_under_its_number(file_format):
    assert breaks_since_release(file_format) == [], "undo this, or raise the number and add a migration"


def test_every_released_format_is_still_in_the_game():
    current = {each.name.replace(" ", "-"): each.version for each in FORMATS.values()}
    released = [record.stem.rpartition("-") for record in FOLDER.glob("*.schema")]
    assert released
    assert all(int(number) <= current[name] for name, _, number in released)


def record(*fields, name="Record"):
    return make_dataclass(name, fields, frozen=True, kw_only=True)


def events(*members):
    union = reduce(lambda one, other: one | other, members)
    return list[Annotated[union, Field(discriminator="kind")]]


def event(kind, *fields):
    return record(("kind", Literal[kind], kind), *fields, name=kind)


def with_default(inner):
    return record(("inner", inner, inner()), name="Outer")


MADE = ("made", int, 0)
CAST, HIT = event("cast", MADE), event("hit")
SMALL, LARGE = Annotated[int, Field(le=5)], Annotated[int, Field(le=9)]
COMPATIBLE = {
    "renamed class": (record(MADE), record(MADE, name="Other")),
    "optional key": (record(MADE), record(("dealt", str, ""), MADE)),
    "optional key in a default": (with_default(record(MADE)), with_default(record(MADE, ("dealt", int, 1)))),
    "key made optional": (record(("made", int)), record(MADE)),
    "kind of event": (events(CAST, HIT), events(event("burn"), CAST, HIT)),
    "member of a union": (int | None, str | int | None),
    "type made a union": (int, int | list[int]),
    "member of an enum": (Literal["a"], Literal["b", "a"]),
    "wider bound": (SMALL, LARGE),
}
BREAKING = {
    "removed key": (record(MADE, ("dealt", int, 0)), record(MADE)),
    "renamed key": (record(MADE), record(("dealt", int, 0))),
    "key named like documentation": (record(MADE, ("title", str, "")), record(MADE)),
    "retyped key": (record(MADE), record(("made", float, 0))),
    "changed default": (record(MADE), record(("made", int, 1))),
    "changed default record": (with_default(record(MADE)), with_default(record(("made", int, 1)))),
    "required key": (record(MADE), record(MADE, ("dealt", int))),
    "key made required": (record(MADE), record(("made", int))),
    "removed kind of event": (events(CAST, HIT), events(CAST, event("burn"))),
    "key removed from an event": (events(CAST, HIT), events(event("cast"), HIT)),
    "removed member of a union": (int | None, int),
    "removed member of an enum": (Literal["a", "b"], Literal["a", "c"]),
    "text made an enum": (str, Literal["a", "b"]),
    "narrower bound": (LARGE, SMALL),
    "new bound in a table": (dict[str, int], dict[str, SMALL]),
    "new pattern": (str, Annotated[str, Field(pattern="^a")]),
    "longer tuple": (tuple[int, int], tuple[int, int, int]),
    "retyped place in a tuple": (tuple[int, int], tuple[int, str]),
}


@pytest.mark.parametrize("change", COMPATIBLE | BREAKING)
def test_only_a_change_that_old_data_cannot_meet_needs_a_new_number(change):
    old, new = (shape_of(Format("x", 1, list[each])) for each in (COMPATIBLE | BREAKING)[change])
    assert bool(breaks(old, new)) == (change in BREAKING)


@each_sample
def test_every_value_of_a_sample_survives_loading(sample):
    """A migration that moves values has a test of its own, which follows them from the file."""
    stored = json.loads(sample.read_bytes())
    file_format, expected = FORMATS[stored["kind"]], stored["data"]
    for migrate in file_format.migrations[stored["format"] - 1 :]:
        expected = migrate(expected)
    loaded = file_format.read(sample)
    wanted = {path: value for path, value in values(expected) if value != {}}
    assert {path: to_jsonable_python(reduce(step_into, path, loaded)) for path in wanted} == wanted


@each_sample
def test_an_unknown_key_anywhere_in_a_sample_is_damage(sample):
    stored = json.loads(sample.read_bytes())
    file_format = FORMATS[stored["kind"]]
    # A checksum would notice first. An older sealed file keeps it, since its migration drops whole records.
    if stored["format"] == file_format.version and stored.pop("checksum", None):
        file_format = replace(file_format, sealed=False)
    one_of_each = {tuple(record): record for record in records(stored["data"]) if record}
    for record in list(one_of_each.values())[:40]:
        record["heroez"] = [[None]]
        with pytest.raises(DamagedFileError):
            file_format.decode(json.dumps(stored).encode(), sample)
        del record["heroez"]


def test_a_chant_stored_without_its_tiles_left_has_them_counted_from_its_refilled_bank():
    wizard = FORMATS["wizard-duel daily duel"].read(SAMPLES / "daily-1.json").duel.wizards["b1"]
    assert (wizard.chant.word, len(wizard.bank.tiles), wizard.chant.tiles_left) == ("RAINS", 10, 5)


def replay_with_picture(mod, path):
    write_replay(path, Duel.start(load_content([mod / "toadwitch.yaml"]).setup("toadwitch", "pip"), 1))


def picture_in(path):
    return read_replay(path).setup.a[0].wizard.sprite


@pytest.mark.parametrize("installed", [True, False])
def test_a_mods_picture_is_stored_without_its_path_and_found_again(tmp_path, monkeypatch, installed):
    mod = copytree(SAMPLES / "mod-1", mods_folder() / "toads" if installed else tmp_path / "ann")
    replay_with_picture(mod, path := tmp_path / "replay.json")
    assert f'"mod:{"toads/" * installed}sprites/toad.png"' in path.read_text()
    assert tmp_path.name not in path.read_text()
    assert picture_in(path) == str(mod / "sprites" / "toad.png")

    rmtree(mod)
    monkeypatch.setattr(pictures, "_loaded", {})
    assert picture_in(path).startswith("mod:")
    friends = copytree(SAMPLES / "mod-1", mods_folder() / "toads (1)")
    load_content([friends / "toadwitch.yaml"])
    assert picture_in(path) == str(friends / "sprites" / "toad.png")


@dataclass
class Drawn:
    sprite: str


@pytest.mark.parametrize("path", ["/home/ann/toad.png", r"C:\Users\ann\toad.png", r"\\server\ann\toad.png"])
def test_a_path_from_an_older_file_is_not_written_again(path):
    assert json.loads(Format("x", 1, Drawn).encode(Drawn(path)))["data"] == {"sprite": "mod:toad.png"}


def test_a_stored_name_leads_nowhere_outside_the_mods_folder(home):
    mods_folder().mkdir(parents=True)
    (home / "private.png").touch()
    for name in ("mod:../private.png", f"mod:{home}/private.png", "mod:"):
        assert pictures.with_local_pictures({"sprite": name}) == {"sprite": name}


@each_format
def test_every_format_has_a_sample_of_each_of_its_numbers(file_format):
    stored = [json.loads(sample.read_bytes()) for sample in SAMPLES.rglob("*.json")]
    numbers = {each["format"] for each in stored if FORMATS[each["kind"]] is file_format}
    assert numbers == set(range(1, file_format.version + 1))
