"""A mod's reach: how big it may be, and which files it may use."""

import os

import pytest

from wizard_duel import load_content
from wizard_duel.content.files.packs import MAX_MOD_FILES
from wizard_duel.content.files.pictures import MAX_PICTURE_BYTES, MAX_PICTURE_SIDE
from wizard_duel.content.reader.document import MAX_DEPTH, MAX_VALUES
from wizard_duel.content.reader.merging import MAX_TEXT
from wizard_duel.content.reader.problems import MAX_PROBLEMS, ContentError
from wizard_duel.content.reader.text import MAX_FILE_BYTES
from wizard_duel.paths import ASSETS

needs_links = pytest.mark.skipif(os.name == "nt", reason="making a link needs special rights")

OVER_A_LIMIT = {
    "size limit": "#" * (MAX_FILE_BYTES + 1),
    "nesting": "x-a: " + "[" * 100_000,
    "levels": "x-a: &a [1]\n" + "".join(f"x-{n}: &a [*a]\n" for n in range(MAX_DEPTH)),
    "alias": "x-a: &a [1]\n" + "".join(f"x-{n}: &a [{'*a,' * 10}]\n" for n in range(12)),
    "keys and values": f"x-a: &a {'cat,' * 200}\nx-b: [{'*a,' * (MAX_VALUES // 200)}]",
    "characters": "wizards: {pip: {blurb: " + "a" * (MAX_TEXT + 1) + "}}",
    "no finished anchor": "x-a: &a [*a]",
}


def with_sprite(sprite):
    return f"wizards:\n  toad:\n    health: 90\n    sprite: {sprite}\n"


@pytest.mark.parametrize("cause", OVER_A_LIMIT)
def test_a_file_over_a_limit_is_refused(problems, cause):
    (problem,) = problems(OVER_A_LIMIT[cause])
    assert cause in problem.message


@pytest.mark.slow
def test_a_thousand_full_wizards_load(load, content):
    wizard = """
    name: One of Many
    blurb: Has a line of character, like all the rest.
    sprite: pip
    health: 100
    bank_size: 9
    letter_weights: {NEUTRAL: 60, FIRE: 10, FROST: 10, DEF+: 10, POISON: 10}
    traits:
      - {name: First, when: {min_length: 5, ends_with: [ED, ING]}, effects: {power: 2, burn: 1}}
      - {name: Second, when: {event: turn_start, health_below: 30}, effects: {heal: 1}}
"""
    many = load("wizards:\n" + "".join(f"  w{n}:{wizard}" for n in range(1000)))
    assert len(many.wizards) == len(content.wizards) + 1000


def test_a_flood_of_problems_is_cut_short(problems):
    found = problems(f"campaign: {{locked_heroes: [{'x,' * 3 * MAX_PROBLEMS}]}}".replace(",", ",\n "))
    assert len(found) == MAX_PROBLEMS + 1
    assert "stopped after" in found[-1].message


def test_a_folder_of_too_many_files_is_refused(write):
    files = [write("", f"pack/{n}.yaml") for n in range(MAX_MOD_FILES + 1)]
    with pytest.raises(ContentError, match="over the limit"):
        load_content([files[0].parent])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(ContentError, match="a pipe"):
        load_content([tmp_path / "pipe.yaml"])


@pytest.mark.slow
@pytest.mark.parametrize("written", ["art/toad.png", "art\\toad.png", "./art/../art/toad.png"])
@pytest.mark.parametrize("size", [(1, 1), (3000, 40)])
def test_a_picture_resolves_to_its_absolute_path(load, paint, written, size):
    picture = paint("mod/art/toad.png", size)
    assert load(with_sprite(written)).wizards["toad"].sprite == str(picture)


def test_a_picture_stays_relative_to_the_file_that_named_it(write, paint, tmp_path, monkeypatch):
    picture = paint("one/toad.png")
    write(with_sprite("toad.png"), "one/mod.yaml")
    write("wizards: {toad: {health: 1}}", "two/mod.yaml")
    monkeypatch.chdir(tmp_path)
    assert load_content(["one/mod.yaml", "two/mod.yaml"]).wizards["toad"].sprite == str(picture)


@needs_links
def test_a_picture_outside_the_mods_own_folder_is_refused(problems, paint, tmp_path):
    outside = paint("mod-private/secret.png")
    paint("mod/inside.png")
    (tmp_path / "mod" / "link.png").symlink_to(outside)
    (tmp_path / "mod" / "door").symlink_to(outside.parent)
    for written in (outside, "../mod-private/secret.png", "../absent.png", "link.png", "door/secret.png"):
        (problem,) = problems(with_sprite(written))
        assert "outside the mod's own folder" in problem.message


@needs_links
def test_a_folder_mod_may_not_link_to_yaml_outside_it(write):
    folder = write("", "pack/a.yaml").parent
    (folder / "b.yaml").symlink_to(write("secret: 1", "private.yaml"))
    with pytest.raises(ContentError, match="outside the mod's own folder"):
        load_content([folder])


@needs_links
def test_each_kind_of_bad_picture_is_named(problems, paint, write, tmp_path):
    write((ASSETS / "sprites" / "pip" / "idle.png").read_bytes()[:5000], "mod/cut.png")
    write(b"", "mod/empty.png")
    paint("mod/photo.png", kind="JPEG")
    paint("mod/wide.png", (MAX_PICTURE_SIDE + 1, 1))
    paint("mod/vast.png", (6000, 6000))
    os.truncate(paint("mod/heavy.png"), MAX_PICTURE_BYTES + 1)
    (tmp_path / "mod" / "folder.png").mkdir()
    (tmp_path / "mod" / "loop.png").symlink_to("loop.png")
    causes = {
        "cut.png": "is broken",
        "empty.png": "is broken",
        "photo.png": "not a PNG",
        "wide.png": "over the limit",
        "vast.png": "over the limit",
        "heavy.png": "over the size limit",
        "folder.png": "is a folder",
        "loop.png": "is missing",
        "art/none.png": "is missing",
        "phooto.png": "did you mean photo.png?",
    }
    for written, cause in causes.items():
        (problem,) = problems(with_sprite(written))
        assert (problem.line, cause in problem.message) == (4, True), problem
