"""The Workshop, the list of mods, and dropping files on the window."""

import time

import pytest

from tests.pseudo_language import content_texts, escaped
from tests.ui.test_views import assert_text_fits, name_of


@pytest.fixture
def opened(monkeypatch):
    """What the game hands to the system's editor."""
    paths = []
    monkeypatch.setattr("wizard_duel.ui.toolkit.system_open.hand_to_system", paths.append)
    return paths


@pytest.fixture
def drop(game, tmp_path):
    from wizard_duel.ui.title import TitleScreen
    from wizard_duel.ui.workshop.file_drops import install_dropped

    def drop(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        install_dropped(game.app, TitleScreen, [str(tmp_path / name)])
        game.wait(0.5)
        return "".join(game.app.notices.texts[-1:])

    return drop


def browse(game, tab):
    game.click(game.view.controls()[tab].box)
    assert_text_fits(game)
    game.click(game.view.controls()[0].box)


@pytest.mark.slow
def test_the_workshop_follows_saves_within_a_second(launch, write_mod):
    write_mod("wizards: {toad: {health: 90}}")
    game = launch()
    game.click("Workshop")
    assert game.shows("90 health")
    write_mod("wizards: {toad: {health: 123}}")
    game.wait(0.5)
    assert game.shows("123 health")
    write_mod("wizards:\n  toad: {health: lots}")
    game.wait(0.5)
    assert game.shows("test.yaml:2:") and game.shows("123 health")
    game.click("Test duel")
    assert game.view.duel.wizards["a1"].health == 123


@pytest.mark.slow
def test_the_workshop_starts_a_wizard_and_checks_its_fairness(game, opened):
    game.click("Workshop")
    game.click("New wizard")
    assert (game.view.subject.id, opened[0].name) == ("my_wizard", "my_wizard.yaml")
    game.click("Is it fair?")
    while game.view.check.result is None and not game.view.check.done:
        time.sleep(0.05)
    assert game.shows("A duel lasts")


@pytest.mark.slow
@pytest.mark.parametrize("tab", range(4), ids=["wizard", "monster", "boss", "relic"])
def test_each_kind_is_shown_copied_opened_and_tried(game, opened, home, tab):
    game.click("Workshop")
    browse(game, tab)
    original = game.view.subject
    assert_text_fits(game)
    assert game.shows(original.spec.name) and not game.shows("config") and not game.control("Edit").enabled
    game.click("Make my own from this")
    copy = game.view.subject
    assert (copy.path, opened) == (
        (*original.path[:-1], f"my_{original.id}"),
        [home / "mods" / f"{copy.id}.yaml"],
    )
    game.click("Test duel")
    seats = game.view.duel.setup.seats
    assert [seats["a1"].id, seats["b1"].id, seats["b1"].id, *seats["a1"].wizard.relics][tab] == copy.id


def test_a_bosss_long_rules_are_shown_in_pages(game):
    from wizard_duel.content.codex import describe_pattern
    from wizard_duel.text.descriptions import describe_rules
    from wizard_duel.ui.workshop.subjects import subjects

    game.click("Workshop")
    boss = next(each for each in subjects(game.app.content).values() if each.id == "biographer")
    game.view.select(boss)
    shown = []
    while (page := [text for text, _ in game.texts()]) not in shown:
        shown.append(page)
        next(each for each in game.view.controls() if " of " in getattr(each, "label", "")).action()
    whole = "\n".join(text for page in shown for text in page)
    assert len(shown) > 1
    last_threat = list(describe_pattern(boss.spec, names=game.app.content))[-1]
    assert any(last_threat in tip.text for tip in game.app.canvas.tips)
    assert all(rule in whole for _, rule in describe_rules(boss.spec, True, names=game.app.content))


@pytest.mark.slow
def test_the_list_of_mods_says_what_each_does_and_what_is_ignored(launch, write_mod):
    many = "".join(f"  {key}: {{health: 7, bank_size: 5}}\n" for key in ("pip", "aldric", "jinx", "rook"))
    write_mod(
        f"mod: {{name: Loud, version: 2, author: Ann}}\nrules: {{chant_multiplier: 5}}\nwizards:\n{many}"
    )
    write_mod("because", "spelling.txt")
    game = launch()
    game.click("Mods")
    assert_text_fits(game)
    assert game.shows("Changes rules.chant_multiplier from") and game.shows("Version 2 · by Ann")
    game.click(game.view.controls()[2].box)
    assert game.shows("spelling.txt:1: warning:")


@pytest.mark.slow
def test_a_dropped_mod_is_installed_and_shown(game, drop):
    assert drop("toad.yaml", "wizards: {toad: {health: 5}}") == "Installed toad.yaml."
    assert (name_of(game.view), game.shows("Adds to wizards: toad")) == ("ModsScreen", True)
    assert "newt.yaml was not installed. newt.yaml:1:" in drop("newt.yaml", "wizards: {newt: {}}")
    assert [mod.name for mod in game.app.live_content.library.mods] == ["toad.yaml"]


def test_a_drop_does_not_disturb_a_duel(game, drop):
    view = game.duel()
    assert drop("toad.yaml", "wizards: {toad: {health: 5}}").endswith("Go back to the title to use it.")
    assert game.view is view


def test_a_dropped_document_that_cannot_be_read_says_how_to_save_it(drop):
    assert "save it as .txt, .csv, .xlsx or .docx" in drop("week3.pdf", "%PDF")


@pytest.mark.slow
def test_a_dropped_list_becomes_a_wizard_whose_result_shows_the_words_found(game, drop, write_mod):
    drop("Week 3.txt", "Spellings:\nbecause\nfriend\nMonday\n")
    for label in ("Save the list", "Duel with it"):
        game.click(label)
    game.app.pop()
    game.click("Back")
    write_mod("wizards: {pip: {health: 1}}")
    game.app.live_content.refresh()
    view = game.duel("week_3", "pip@human")
    game.until_my_turn()
    letters = view.duel.actor.bank.letters
    game.type(next(word for word in ("BECAUSE", "FRIEND", "MONDAY") if set(word) <= set(letters)))
    game.press("ENTER")
    game.until(lambda: name_of(game.view) == "ResultScreen")
    game.wait(15)
    assert_text_fits(game)
    assert game.shows("Week 3: 1 of 3 found") and game.shows("FRIEND")
    game.click("Health")
    assert game.shows("Health over time")


@pytest.mark.slow
def test_the_modders_pages_show_only_messages(pseudo_language, launch, write_mod, home):

    from wizard_duel.ui.workshop.mods import ModsScreen
    from wizard_duel.ui.workshop.workshop import Workshop

    write_mod("mod: {name: ZZ, version: 1, author: ZZ}\nwizards: {ZZ: {health: 90}}\nwords: {add: [ZZ, ZZZ]}")
    game = launch()
    mod = home / "mods" / "test.yaml"
    allowed = {*content_texts(game.app.content), str(mod), mod.name, "words.add", "wizards", "Zzz"}
    for page in (ModsScreen(game.app), Workshop(game.app)):
        game.app.push(page)
        assert escaped(" ".join(text for text, _ in game.texts()), allowed) == []
