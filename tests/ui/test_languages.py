"""The window in a language that a mod adds, and the keyboards of the game's own."""

import pytest

from tests import toy_language as toy
from tests.ui.test_layouts import strike
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.ui.toolkit.text_entry import TextEntry

SPANISH = Language("es", "Español", ENGLISH.alphabet + "Ñ", keys={";": "Ñ"})
FRENCH = Language("fr", "Français")
GERMAN = Language("de", "Deutsch", ENGLISH.alphabet + "ÄÖÜ", keys={"'": "Ä", ";": "Ö", "[": "Ü"})
GREEK = Language("el", "Ελληνικά", toy.ALPHABET, toy.VOWELS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "layout", "steps", "typed"),
    [
        # The keys are X11's codes. 48 is the dead acute accent in Spain, and with Shift the diaeresis.
        (SPANISH, "es", [[38, 47, 32, 48, 38], "keydown 50", [48], "keyup 50", [30]], "AÑOAU"),
        (SPANISH, "latam", [[47, 34, 26]], "ÑE"),
        (SPANISH, "us", [[38, 47, 32, 57]], "AÑON"),
        (SPANISH, "us intl", ["keydown 50", [49], "keyup 50", [57]], "Ñ"),
        (FRENCH, "fr", [[11, 16, 18, 19, 48, 34, 32], "keydown 50", [10], "keyup 50"], "EECAUO1"),
        (FRENCH, "us", [[10, 26]], "1E"),
        (GERMAN, "de", [[48, 47, 34, 20, 21, 26, 29]], "ÄÖÜSSEZ"),
        (GERMAN, "us", [[48, 47, 34]], "ÄÖÜ"),
        (GREEK, "gr", [[42, 47, 38, 46, 25]], "ΓΑΛΣ"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_letter_is_typed_on_its_own_keyboards_and_a_us_one(game, language, layout, steps, typed):
    game.view.language, game.view.entry = language, TextEntry("", 99, language.alphabet + "1")
    strike(game, layout, *steps)
    assert game.view.entry.text == typed


@pytest.fixture
def greek_game(home, launch):
    toy.write_toy_language(home / "mods" / "toy")
    game = launch()
    assert game.app.use_languages("toy", "en")
    return game


def test_a_duel_is_drawn_and_typed_in_its_letters(greek_game):
    game = greek_game
    duel = game.duel().duel
    game.until_my_turn()
    word = game.best_word().outcome.word
    game.type(word.lower())
    assert game.view.spelling.line.word == word
    game.press("ENTER")
    assert list(duel.wizards["a1"].words) == [word]


def test_its_letters_are_drawn_as_letters(greek_game):
    from wizard_duel.ui.toolkit import tile_faces

    picture = greek_game.app.canvas.picture
    faces = [picture(tile_faces.tile, letter, "", None, "", 64, "clear", None) for letter in toy.ALPHABET]
    faces = {each.texture.image.tobytes() for each in faces}
    assert len(faces) == len(toy.ALPHABET)


@pytest.mark.slow
def test_without_a_tower_the_title_offers_a_duel(greek_game):
    assert greek_game.shows("Duel the computer") and greek_game.shows("The Tower isn't written for")
    greek_game.click("More")
    assert not {"The Tower", "Daily Tower"} & {
        getattr(each, "label", "") for each in greek_game.view.controls()
    }
    greek_game.click("How to play")
    assert not greek_game.shows("Play the tutorial")
    greek_game.press("ESCAPE")
    assert greek_game.shows("Duel the computer")


def test_the_two_languages_are_chosen_apart_and_kept(home, launch):
    toy.write_toy_language(home / "mods" / "toy")
    game = launch()
    game.click("Settings")
    app, menus = game.app, game.control("English").box
    for _ in app.live_content.languages:
        if app.settings.menu_language != "toy":
            game.click(menus)
    assert game.shows("Ρυθμίσεις")
    assert (app.content.wizards["pip"].name, app.content.language.code) == ("Πιπ", "en")
    assert (app.settings.menu_language, app.settings.word_language) == ("toy", "en")
