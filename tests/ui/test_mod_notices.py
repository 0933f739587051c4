"""The window says beforehand when mods keep a game from counting."""

import pytest


@pytest.mark.slow
@pytest.mark.parametrize("page", ["The Tower", "Free duel"])
@pytest.mark.parametrize(("wizard", "changed"), [("cinder", True), ("toad", False)])
def test_a_page_says_so_only_if_a_mod_takes_part(launch, write_mod, page, wizard, changed):
    write_mod(f"wizards: {{{wizard}: {{health: 9999}}}}")
    game = launch()
    game.click(page)
    assert bool(game.shows("Mods change this")) == changed
