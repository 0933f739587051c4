"""The commented copy that the Workshop writes of an entry."""

from dataclasses import replace

import pytest

from tests.folders import mods_folder
from wizard_duel.content.files.pictures import own_picture
from wizard_duel.content.mods.entry_copies import commented_copy
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.starter import write_copy
from wizard_duel.ui.workshop.subjects import subjects


@pytest.mark.slow
def test_a_copy_of_anything_bundled_loads_and_differs_only_in_name(load):
    library = load_installed([], mods_folder())
    originals = subjects(library.content)
    copies = subjects(load(*(commented_copy(library, path, f"my_{path[-1]}")[0] for path in originals)))
    for path, original in originals.items():
        copy = copies[*path[:-1], f"my_{path[-1]}"].spec
        assert copy.name.startswith("My ")
        assert replace(copy, name=original.spec.name, traits=original.spec.traits) == original.spec
        assert [replace(each, name="") for each in copy.traits] == [
            replace(each, name="") for each in original.spec.traits
        ]


def test_every_key_of_a_copy_has_a_comment_and_a_second_copy_has_another_id():
    first = write_copy(mods_folder(), load_installed([], mods_folder()), ("wizards", "pip"))
    second = write_copy(mods_folder(), load_installed([], mods_folder()), ("wizards", "pip"))
    assert (first.name, second.name, load_installed([], mods_folder()).problems) == (
        "my_pip.yaml",
        "my_pip2.yaml",
        (),
    )
    assert "    # Full health.\n    health: " in first.read_text("utf-8")
    assert "#   deal_from: A list" in first.read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Toad", "'No: 1 # [toad]'", "Жаба"])
def test_a_copy_from_a_zip_gets_its_picture_and_requires_the_types_that_it_uses(pack, png, name):
    wizard = f"{{name: {name}, health: 5, sprite: t.png, letter_weights: {{SLIME: 1}}}}"
    text = f"mod: {{name: Fen}}\nletter_types: {{SLIME: {{}}}}\nwizards: {{toad: {wizard}}}"
    pack({"fen.yaml": text, "t.png": png((3, 4))}, "home/mods/z.zip")
    write_copy(mods_folder(), load_installed([], mods_folder()), ("wizards", "toad"))
    library = load_installed([], mods_folder())
    copy = library.content.wizards["my_toad"]
    assert (library.problems, library.mods[0].manifest.requires) == ((), ("Fen",))
    assert (copy.name, own_picture(copy.sprite).size) == (
        f"My {library.content.wizards['toad'].name}",
        (3, 4),
    )
