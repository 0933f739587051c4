"""The grimoire and the daily duel in the window."""

from dataclasses import replace
from itertools import combinations

from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import GRIMOIRE, DailyRecord, DuelsRecord, Records


def overlap(one, other):
    one, other = one.inset(4), other.inset(4)
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def open_tab(game, title):
    place = [tab.title() for tab in game.view.tabs].index(title)
    game.click(game.view.controls()[place].box)


def test_an_empty_grimoire_gives_no_monster_or_relic_away(game):
    game.click("Grimoire")
    for title, told in (("Bestiary", "Not yet met"), ("Relics", "Not yet found"), ("Runs", "awaits")):
        open_tab(game, title)
        assert game.shows(told)
        assert not game.shows(next(iter(game.app.content.monsters.values())).name)


def test_a_full_grimoire_names_what_was_found_and_no_text_overlaps(game):
    content = game.app.content
    foes, relics = (
        {key: DuelsRecord(spec.name, 2, 1) for key, spec in table.items()}
        for table in (content.fighters, content.campaign.relics)
    )
    records = replace(Records(), foes=foes, relics=relics, achievements=tuple(content.achievements))
    GRIMOIRE.write(Profile.default().folder / "grimoire.json", records)
    game.click("Grimoire")
    for title, told in (("Achievements", "Unlocked"), ("Bestiary", "beaten in 1"), ("Relics", "won 1")):
        open_tab(game, title)
        assert game.shows(told)
        assert [(a, b) for (a, one), (b, other) in combinations(game.texts(), 2) if overlap(one, other)] == []


def test_a_daily_duel_that_was_left_continues_after_a_relaunch(launch):
    game = launch()
    game.click("Daily duel")
    game.click("Duel!")
    game.until_my_turn()
    game.play_best_word()
    game.until_my_turn()
    events = list(game.view.duel.events)
    game = launch()
    game.click("Daily duel")
    game.click("Continue")
    assert list(game.view.duel.events) == events


def test_a_changed_value_in_the_grimoire_is_told_at_launch_and_undone(launch, home):
    Grimoire(Profile.default()).record_daily("2027-01-01", DailyRecord(500, True, ""))
    Grimoire(Profile.default()).record_daily("2027-01-02", DailyRecord(600, True, ""))
    file = home / "grimoire.json"
    file.write_text(file.read_text().replace('"score":500', '"score":900'))
    game = launch()
    assert game.shows("checksum")
    assert game.app.grimoire.read().data.dailies["2027-01-01"].score == 500


def test_damaged_mod_switches_are_told_at_launch(launch, home, write_mod):
    write_mod("wizards: {toad: {health: 1}}")
    (home / "mods.json").write_text("{")
    game = launch()
    assert game.shows("Every mod in the mods folder is off")
    assert "toad" not in game.app.content.wizards
