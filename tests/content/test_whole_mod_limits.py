"""Limits that hold for a whole mod, and what a lone YAML file may read."""

import pytest

from tests.folders import mods_folder
from wizard_duel import load_content
from wizard_duel.content.files.budget import FILES_NAMED, TEXT, VALUES
from wizard_duel.content.mods.installed import input_versions, load_installed
from wizard_duel.content.reader.problems import ContentError

# Each alias counts in full, so this is near a file's limit and quick to parse.
MANY_VALUES = f"x-a: &a {'cat,' * 200}\nx-b: [{'*a,' * 1000}]"
LIST = "words: {lists: {mine: %s}}"
PICTURE = "wizards: {toad: {health: 1, sprite: %s}}"


def wizards_with(sprites):
    return "wizards:\n" + "".join(
        f"  w{n}: {{health: 1, sprite: {each}}}\n" for n, each in enumerate(sprites)
    )


HEAVY = {
    "values": (VALUES, {f"{n}.yaml": MANY_VALUES for n in range(100)}),
    "values in broken files": (VALUES, {f"{n}.yaml": MANY_VALUES + "\n\t" for n in range(100)}),
    "comments": (TEXT, {f"{n}.yaml": "#" * 4_000_000 for n in range(3)}),
    "one list named often": (
        TEXT,
        {
            "m.yaml": "words:\n  lists:\n" + "".join(f"    l{n}: a.txt\n" for n in range(1000)),
            "a.txt": "#" * 4_000_000,
        },
    ),
    "names of files": (FILES_NAMED, {"m.yaml": f"x-a: [{','.join(f'{n}.png' for n in range(2001))}]"}),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", HEAVY)
@pytest.mark.parametrize("zipped", [True, False])
def test_files_that_are_each_within_the_limits_are_refused_together(pack, write, kind, zipped):
    limit, files = HEAVY[kind]
    mod = (
        pack(files)
        if zipped
        else next(iter([write(text, f"big/{name}") for name, text in files.items()])).parent
    )
    input_versions([mod], None)
    with pytest.raises(ContentError) as refusal:
        load_content([mod])
    assert str(refusal.value) == f"{mod}:1: the mod is over the limit of {limit.name()}"


def test_pictures_are_limited_together_and_a_shared_one_counts_once(pack, paint):
    # Cut off after its header, which is all that the limit reads.
    header = paint("big.png", (5000, 5000)).read_bytes()[:100]
    files = {f"{n}.png": header for n in range(9)}
    with pytest.raises(ContentError, match=r"pack\.zip:1: the mod is over the limit of 200 megapixels"):
        load_content([pack(files | {"m.yaml": wizards_with(files)})])
    shared = {"a.png": paint("a.png", (1500, 1500)).read_bytes(), "m.yaml": wizards_with(["a.png"] * 100)}
    assert "w99" in load_content([pack(shared, "shared.zip")]).wizards


def test_a_hundred_ordinary_files_load_with_their_lists_and_pictures(pack, png, content):
    files = {}
    for n in range(100):
        text = f"wizards: {{w{n}: {{health: 9, sprite: {n}.png}}}}\nwords: {{lists: {{l{n}: {n}.txt}}}}"
        files |= {f"{n}.yaml": text, f"{n}.png": png((64, 64)), f"{n}.txt": "because\nfriend"}
    loaded = load_content([pack(files)])
    assert (len(loaded.wizards) - len(content.wizards), len(loaded.words.lists)) == (100, 100)


def test_heavy_subfolders_are_left_out_and_other_mods_are_unharmed(install):
    install("toad/toad.yaml", "wizards: {toad: {health: 1}}")
    for n in range(3):
        install(f"toad/old/{n}.yaml", MANY_VALUES)
        install(f"big/{n}.yaml", MANY_VALUES)
    library = load_installed([], mods_folder())
    assert {mod.name: mod.loaded for mod in library.mods} == {"big": False, "toad": True}
    assert "left out" in library.mods[1].problems[0].message


@pytest.mark.parametrize("folder", ["home/mods", "downloads"])
@pytest.mark.parametrize("place", ["pond/a", "POND/art/a", ".hidden/a", "art/.hidden/a", ".a", "other.zip/a"])
def test_a_lone_file_reads_no_other_mod_and_nothing_hidden(write, paint, pack, png, folder, place):
    write("", f"{folder}/pond/deep/pond.yaml")
    if ".zip" in place:
        pack({"a.txt": "frog", "a.png": png((1, 1))}, f"{folder}/other.zip")
    else:
        write("frog", f"{folder}/{place.lower()}.txt")
        paint(f"{folder}/{place.lower()}.png")
    for text in (LIST % f"{place}.txt", PICTURE % f"{place}.png"):
        with pytest.raises(ContentError, match="outside the mod's own folder"):
            load_content([write(text, f"{folder}/lone.yaml")])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "read_elsewhere"),
    [
        ("a.txt", True),
        ("a.png", True),
        ("art/a.png", True),
        ("notes/a.txt", False),
        ("photos/may/a.png", False),
    ],
)
def test_a_lone_file_reaches_further_in_the_mods_folder(write, png, name, read_elsewhere):
    text, data = (LIST, "frog") if name.endswith(".txt") else (PICTURE, png((1, 1)))
    for folder in ("home/mods", "downloads"):
        write(data, f"{folder}/{name}")
        mod = write(text % name, f"{folder}/lone.yaml")
        if folder == "home/mods" or read_elsewhere:
            assert load_installed([mod], mods_folder(), named_only=True).problems == ()
            assert load_content([mod])
        else:
            with pytest.raises(ContentError, match="copy it beside this file"):
                load_content([mod])


@pytest.mark.parametrize(
    "private", ["dear diary:\nmy secret plan\nis a secret still\n", "mail,ann,secret42\nbank,ann,secret!7\n"]
)
def test_check_does_not_print_a_file_that_is_no_list(run, write, private):
    write(private, "mod/notes.txt")
    _, out, err = run("check", write(LIST % "notes.txt"))
    assert "notes.txt:2: warning" in err
    assert "secret" not in (out + err).replace(str(write("").parent), "")


def test_check_quotes_what_it_leaves_out_of_a_real_list(run, write):
    write("because\nfriend\nice cream\n", "mod/week.txt")
    assert "'ice cream' is left out" in run("check", write(LIST % "week.txt"))[2]
