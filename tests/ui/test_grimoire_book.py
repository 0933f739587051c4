"""The grimoire as a book: every entry fits its page, and a word shows its meaning."""

from dataclasses import replace

import pytest

from tests.ui.test_everyone import misfits
from wizard_duel.player.records import GRIMOIRE, DuelsRecord, Records


@pytest.fixture
def book(game):
    content = game.app.content
    foes, relics = (
        {key: DuelsRecord(spec.name, 2, 1) for key, spec in table.items()}
        for table in (content.fighters, content.campaign.relics)
    )
    records = replace(Records(), foes=foes, relics=relics, words={"TIGER": 9, "ABACUS": 12})
    GRIMOIRE.write(game.app.profile.folder / "grimoire.json", records)
    game.click("Grimoire")
    return game


def entries(game):
    return [each.box for each in game.view.controls() if hasattr(each, "ruled")]


def test_a_word_shows_its_meaning_when_clicked_or_focused(book):
    abacus, tiger = entries(book)
    meaning = book.app.content.language.meanings.of("TIGER")[0].text
    assert not book.shows(meaning)
    book.click(tiger)
    assert book.shows(meaning) and book.shows("with it: 9")
    book.view.focus = tiger
    book.press("UP")
    assert book.view.focus == abacus and book.shows("with it: 12")


@pytest.mark.slow
@pytest.mark.parametrize("tab", ["Achievements", "Bestiary", "Relics"])
def test_every_entry_fits_its_page_in_the_smallest_window(in_each_language, book, monkeypatch, tab):
    book.app.change_settings(large_text=True, easy_font=True)
    book.resize(960, 540)
    book.click(tab)
    first, found = book.view.controls()[-2].label, []
    while True:
        for box in entries(book) or [None]:
            book.view.focus = box
            found += misfits(book, monkeypatch)
        book.click(book.view.controls()[-2].box)
        if book.view.controls()[-2].label == first:
            break
    assert sorted(set(found)) == []


def test_a_long_entry_turns_its_page_when_chosen_again(game):
    records = replace(Records(), foes={"biographer": DuelsRecord("The Biographer", 1, 0)})
    GRIMOIRE.write(game.app.profile.folder / "grimoire.json", records)
    game.click("Grimoire")
    game.click("Bestiary")
    assert game.shows("Page 1 of")
    game.click(next(each.box for each in game.view.controls() if hasattr(each, "ruled") and each.chosen))
    assert game.shows("Page 2 of")
