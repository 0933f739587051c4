"""What holds for every stored format."""

import json
import os
import re
import zlib
from dataclasses import dataclass, is_dataclass, make_dataclass, replace
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random
from shutil import copytree, rmtree
from typing import Annotated, Literal

import pytest
from pydantic import Field
from pydantic_core import to_jsonable_python

from tests.folders import mods_folder
from tools.shapes import FOLDER, breaks, breaks_since_release, formats, shape_of
from wizard_duel import Duel, load_content
from wizard_duel.content.files.pictures import PICTURE_KINDS
from wizard_duel.engine.events import Step
from wizard_duel.engine.fields import RefersTo, Spec
from wizard_duel.player.replays import read_replay, write_replay
from wizard_duel.storage import DamagedFileError, Format, StorageError, pictures, unchanged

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
    if isinstance(loaded, Step):  # These two keys are stored under other names than their fields have.
        key = {"name": "content_name", "note": "boosts"}.get(key, key)
    return getattr(loaded, key) if is_dataclass(loaded) else loaded[key]


def records(plain):
    if isinstance(plain, dict):
        yield plain
    for child in plain.values() if isinstance(plain, dict) else plain if isinstance(plain, list) else ():
        yield from records(child)


@pytest.mark.slow
@each_format
def test_a_format_reads_all_that_was_released_under_its_number(file_format):
    assert breaks_since_release(file_format) == [], "undo this, or raise the number and add a migration"


def test_a_new_number_excuses_a_break_only_with_a_migration_that_does_something():
    released = FORMATS["wizard-duel word list"]
    for migrate, breaking in ((unchanged, True), (len, False)):
        later = Format(released.name, released.version + 1, int, [*released.migrations, migrate])
        assert bool(breaks_since_release(later)) == breaking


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
    loaded, expected = file_format.read(sample), pictures.with_local_pictures(expected, None)
    wanted = {path: value for path, value in values(expected) if value != {}}
    assert {path: to_jsonable_python(reduce(step_into, path, loaded)) for path in wanted} == wanted


@pytest.mark.slow
@each_sample
def test_an_unknown_key_anywhere_in_a_sample_is_damage(sample):
    stored = json.loads(sample.read_bytes())
    file_format = FORMATS[stored["kind"]]
    # A checksum would notice first. An older sealed file keeps it, since its migration drops whole records.
    if stored["format"] == file_format.version and stored.pop("checksum", None):
        file_format = replace(file_format, checksum_since=None)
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
    write_replay(
        path, Duel.start(load_content([mod / "toadwitch.yaml"]).setup("toadwitch", "pip"), 1), mods_folder()
    )


def picture_in(path):
    return read_replay(path, mods_folder()).setup.a[0].wizard.sprite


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


@pytest.mark.parametrize(
    "name",
    ["{home}/private.png", "{home}/mods/../private.png", "mod:../private.png", "mod:{home}/private.png"],
)
@pytest.mark.parametrize("key", sorted(pictures.PICTURE_KEYS))
def test_a_stored_name_leads_nowhere_outside_the_mods_folder(home, key, name):
    mods_folder().mkdir(parents=True)
    (home / "private.png").touch()
    assert pictures.with_local_pictures({key: name.format(home=home)}, mods_folder())[key].startswith("mod:")


@pytest.mark.skipif(os.name == "nt", reason="making a link there takes special rights")
def test_a_stored_name_follows_no_link_out_of_the_mods_folder(home):
    mods_folder().mkdir(parents=True)
    (home / "private.png").touch()
    (mods_folder() / "out").symlink_to(home)
    assert pictures.with_local_pictures({"sprite": "mod:out/private.png"}, mods_folder()) == {
        "sprite": "mod:out/private.png"
    }


def test_a_full_path_into_the_mods_folder_is_still_drawn():
    mod = copytree(SAMPLES / "mod-1", mods_folder() / "toads").resolve()
    stored = {"sprite": str(mod / "sprites" / "toad.png")}
    assert pictures.with_local_pictures(dict(stored), mods_folder().resolve()) == stored


def test_every_key_that_may_name_a_mods_picture_is_known_to_storage():
    specs = [Spec]
    for spec in specs:
        specs += spec.__subclasses__()
    hints = [
        (key, str(hint)) for spec in specs for key, hint in vars(spec).get("__annotations__", {}).items()
    ]
    keys = {key for key, hint in hints if any(repr(RefersTo(kind)) in hint for kind in PICTURE_KINDS)}
    assert {"sprite", "final_arena"} <= keys <= pictures.PICTURE_KEYS


def resealed(stored):
    checksum = zlib.crc32(json.dumps(stored["data"], separators=(",", ":")).encode())
    return json.dumps(stored | ({"checksum": checksum} if "checksum" in stored else {})).encode()


def text_in(loaded):
    return [each for path, value in values(to_jsonable_python(loaded)) for each in (*path, value)]


@pytest.mark.slow
@each_sample
def test_no_control_code_gets_out_of_a_stored_file(sample):
    """A code is put in one text of each kind in turn. The file is refused, or the code is replaced."""
    stored = json.loads(sample.read_bytes())
    file_format = FORMATS[stored["kind"]]
    texts = {path[-1]: path for path, value in values(stored["data"]) if isinstance(value, str)}
    for *route, last in Random(1).sample(list(texts.values()), min(len(texts), 8)):
        holder = reduce(getitem, route, stored["data"])
        plain, holder[last] = holder[last], holder[last] + "\x1b[31m\x9b\u202e"
        try:
            shown = "".join(map(str, text_in(file_format.decode(resealed(stored), sample))))
        except StorageError as error:
            shown = str(error)
        assert not {"\x1b", "\x9b", "\u202e"} & set(shown)
        holder[last] = plain


@pytest.mark.parametrize("name", ["run-1-mid-duel", "run-2", "run-3", "daily-1", "daily-2"])
def test_a_saved_duel_that_names_a_bot_is_damaged(name):
    text = (SAMPLES / f"{name}.json").read_text()
    stored = json.loads(re.sub(r'"player": ?"human"', '"player":"some_module:Bot"', text))
    with pytest.raises(DamagedFileError, match="names a bot"):
        FORMATS[stored["kind"]].decode(resealed(stored), Path(name))


@pytest.mark.slow
def test_a_catalogue_cannot_name_a_bot_wherever_it_names_an_ai():
    stored = json.loads((SAMPLES / "run-catalogue-1.json").read_bytes())
    file_format, data = FORMATS[stored["kind"]], stored["data"]
    places = {(path[0], *path[3:]): path for path, value in values(data) if value in list(data["ai"])}
    assert places
    for *route, last in places.values():
        holder = reduce(getitem, route, data)
        plain, holder[last] = holder[last], "some_module:Bot"
        with pytest.raises(StorageError):
            file_format.decode(resealed(stored), Path("catalogue"))
        holder[last] = plain


@pytest.mark.slow
@each_sample
def test_a_changed_value_is_noticed_in_any_file_that_is_written_today(sample):
    file_format = FORMATS[json.loads(sample.read_bytes())["kind"]]
    stored = json.loads(file_format.encode(file_format.read(sample)))
    (*route, last), value = next(values(stored["data"]))
    reduce(getitem, route, stored["data"])[last] = value + value + type(value)(1)
    for changed in (stored, {key: each for key, each in stored.items() if key != "checksum"}):
        with pytest.raises(DamagedFileError, match="checksum"):
            file_format.decode(json.dumps(changed).encode(), sample)


@each_format
def test_every_format_has_a_sample_of_each_of_its_numbers(file_format):
    stored = [json.loads(sample.read_bytes()) for sample in SAMPLES.rglob("*.json")]
    numbers = {each["format"] for each in stored if FORMATS[each["kind"]] is file_format}
    assert numbers == set(range(1, file_format.version + 1))
