"""A teacher makes, corrects, shares and deletes a list in the window."""

import pytest
from arcade import key

from tests.practice.lists import WORDS, make_list
from tests.ui.test_views import assert_text_fits
from wizard_duel.practice.list_store import ListStore, read_exported_list
from wizard_duel.practice.spelling_list import ListWord


def lists(game):
    stored = ListStore(game.app.profile.shared).all()
    return {each.name: [(word.spelling, word.clue) for word in each.words] for each in stored}


def click(game, *labels):
    for label in labels:
        game.click(label)
        assert_text_fits(game)


def drop(game, file):
    from wizard_duel.ui.title import TitleScreen
    from wizard_duel.ui.workshop.file_drops import install_dropped

    install_dropped(game.app, TitleScreen, [str(file)])
    assert_text_fits(game)


@pytest.mark.slow
def test_a_list_is_typed_with_clues_and_accents_and_its_slips_are_queried(game):
    click(game, "Practice", "New list", "Save the list")
    assert game.shows("Give the list a name.")
    for text, then in (
        ("Week 3", "ENTER"),
        ("libary", "TAB"),
        ("Books, mostly.", "ENTER"),
        ("café,zorbl", "ENTER"),
    ):
        game.type(text)
        game.press(then)
    click(game, "Save the list", "library")
    assert lists(game) == {}
    click(game, "Keep it as it is")
    assert lists(game) == {"Week 3": [("library", "Books, mostly."), ("café", ""), ("zorbl", "")]}


def test_pasted_rows_keep_their_clues(game, monkeypatch):
    rows = "Word\tSentence\ndon't\tPlease, don't.\nwell-known\tShe is well-known."
    monkeypatch.setattr(game.app.window, "get_clipboard_text", lambda: rows)
    click(game, "Practice", "New list")
    game.press("V", modifiers=key.MOD_CTRL)
    game.type("Marks")
    click(game, "1 line left out", "Done", "Save the list")
    assert lists(game) == {"Marks": [("don't", "Please, don't."), ("well-known", "She is well-known.")]}


@pytest.mark.slow
def test_a_list_made_by_a_command_is_corrected_and_renamed_and_its_wizard_follows(game, tmp_path, home):
    from wizard_duel.cli import main

    (file := tmp_path / "a.txt").write_text("frend\ncat\n")
    main(["new", "week3", "--list", str(file)])
    click(game, "Practice", "Edit")
    game.press("LEFT", "LEFT", "LEFT")
    game.type("i")
    game.press("UP")
    game.type("b")
    click(game, "Save the list")
    assert lists(game) == {"Week3b": [("friend", ""), ("cat", "")]}
    assert "friend" in (home / "mods" / "week3.yaml").read_text()


@pytest.mark.slow
def test_no_slip_of_the_hand_loses_anything(game):
    make_list(game.app.profile)
    before = lists(game)
    click(game, "Practice", "Edit", (1190, 200), "Back", "Keep editing", "Put back library", "Back")
    click(game, "Delete", "Keep", "Delete", "Delete")
    assert lists(game) == {}
    click(game, "Deleted lists", "Bring it back")
    assert lists(game) == before


@pytest.mark.slow
def test_a_shared_file_gives_the_same_list(game, home):
    made = make_list(game.app.profile, WORDS, "Año <b>", "es")
    click(game, "Practice", "Share", "Done", "Delete", "Delete")
    (file,) = (home / "lists to give").iterdir()
    drop(game, file)
    click(game, "Save the list")
    (taken,) = ListStore(game.app.profile.shared).all()
    assert (taken.name, taken.language, taken.words) == (made.name, "es", made.words)


@pytest.mark.slow
def test_a_damaged_shared_file_is_refused_and_left_alone(game, tmp_path):
    (file := tmp_path / "a.wordlist").write_text('{"for')
    drop(game, file)
    assert "a.wordlist" in game.app.notices.texts[-1] and file.read_text() == '{"for'
    assert lists(game) == {}


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["Replace it", "Keep both"])
def test_a_dropped_file_with_a_lists_name_asks_first(game, tmp_path, home, answer):
    made = make_list(game.app.profile, [ListWord("cat", "A pet."), "dog"])
    (file := tmp_path / "Week 3.csv").write_text("cat,Alder\nemu,Birch\nhen,Cedar\n")
    drop(game, file)
    assert game.shows("Which column holds the words?")
    click(game, game.view.controls()[0].box, "Save the list", answer)
    if answer == "Keep both":
        assert {name: len(words) for name, words in lists(game).items()} == {"Week 3": 2, "Week 3 (2)": 3}
    else:
        assert lists(game) == {"Week 3": [("cat", "A pet."), ("emu", ""), ("hen", "")]}
        assert list(map(read_exported_list, (home / "replaced lists").iterdir())) == [made]


def test_a_controller_alone_corrects_a_list(game):
    from tests.ui.pad import Pad

    make_list(game.app.profile, ["cat"])
    pad = Pad(game)
    for label in ("Practice", "Edit"):
        pad.choose(label)
    pad.choose(game.view.controls()[3].box)
    for label in ("s", "Done", "Save the list"):
        pad.choose(label)
    assert lists(game) == {"Week 3": [("cats", "")]}


def test_the_example_has_a_sentence_for_each_word(game):
    click(game, "Practice", "Try an example")
    assert [word in clue for word, clue in lists(game)["Tricky words"]] == [True] * 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "written", "tiles"),
    [
        ("es", ["niño", "canción"], ("NIÑO", "CANCION")),
        ("fr", ["cœur", "élève"], ("COEUR", "ELEVE")),
        ("de", ["Füße", "Käse"], ("FÜSSE", "KÄSE")),
    ],
)
def test_a_list_is_duelled_with_in_its_own_language(game, language, written, tiles):
    make_list(game.app.profile, written, language=language)
    click(game, "Practice")
    game.click("Duel with it")
    duel = game.view.duel
    assert (duel.setup.language.code, duel.setup.words.lists["week_3"]) == (language, tiles)
    game.until_my_turn()
    word = next(each for each in tiles if each in duel.words("accepted"))
    game.type(written[tiles.index(word)])
    game.press("ENTER")
    assert list(duel.wizards["a1"].words) == [word]


@pytest.mark.parametrize("is_near_a_list", [True, False])
def test_a_misspelling_of_a_lists_word_is_never_offered_as_an_own_word(game, is_near_a_list):
    view = game.duel(b="vesper@human")
    game.until_my_turn()
    word = "".join(sorted(view.duel.actor.bank.letters)[:6])
    make_list(game.app.profile, [f"{word}r" if is_near_a_list else "cat"])
    game.type(word)
    game.press("ENTER")
    assert game.shows("to my words") is not is_near_a_list
