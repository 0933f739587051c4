"""The cache of the bundled content changes nothing but the time that loading takes."""

import shutil

import pytest

from wizard_duel import cache_file
from wizard_duel.content import bundled_cache, loading
from wizard_duel.content.files import packs
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.content.reader.shapes import walk
from wizard_duel.content.schema.validation import CONTENT


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_file, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "CONFIG", shutil.copytree(packs.CONFIG, tmp_path / "config"))
    return packs.CONFIG


def launch():
    """The content, and the file and line of each of its values."""
    loading._bundled.cache_clear()
    loaded = loading.load([])
    return loaded.content, [(path, node.file, node.line) for path, node, _ in walk(loaded.root, CONTENT)]


def test_a_second_launch_gives_the_same_without_reading_the_yaml(cache, monkeypatch):
    first = launch()
    monkeypatch.delattr(loading, "apply_mod")
    assert launch() == first


@pytest.mark.slow
@pytest.mark.parametrize("damage", [lambda data: data[:999], lambda data: data.replace(b'"10"', b'"11"')])
def test_a_damaged_cache_is_made_again(cache, damage):
    first, [file] = launch(), cache.iterdir()
    whole = file.read_bytes()
    assert damage(whole) != whole
    file.write_bytes(damage(whole))
    assert (launch(), file.read_bytes()) == (first, whole)


def test_a_program_cannot_change_the_content_that_the_game_shares():
    assert loading.load([]).content is loading.load([]).content
    loading.load_content().wizards.clear()
    assert loading.load([]).content.wizards and loading.bundled_content().wizards


def test_the_game_loads_where_no_cache_can_be_written(cache, content):
    cache.write_text("a file in the folder's place")
    assert launch()[0] == content


@pytest.mark.slow
def test_edited_content_is_checked_again(cache, config):
    launch()
    (file := config / "wizards.yaml").write_bytes(file.read_bytes().replace(b"health:", b"helath:", 1))
    with pytest.raises(ContentError, match="helath"):
        launch()


@pytest.mark.slow
def test_a_change_to_the_code_makes_the_cache_stale(cache, write, monkeypatch):
    monkeypatch.setattr(bundled_cache, "_CODE", write("one", "code/checks.py").parent)
    launch()
    assert bundled_cache.BundledCache(packs.bundled_pack()).read()
    write("two", "code/checks.py")
    assert not bundled_cache.BundledCache(packs.bundled_pack()).read()
