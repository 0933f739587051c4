"""The people who share a computer."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.cli import main
from wizard_duel.errors import WizardDuelError
from wizard_duel.paths import UserFolder
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.names import checked_name
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.players import Players
from wizard_duel.player.settings import Settings, settings_store

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = {"grimoire": 2, "settings": 2, "own-words": 1, "run": 1, "daily": 2}


@pytest.fixture
def players(home):
    return Players(UserFolder(home))


def names(players):
    return [each.name for each in players.all()]


def test_someone_who_plays_alone_is_the_first_player_and_nothing_is_written(players, home):
    assert players.choose(players.last()).profile.folder == home
    assert not home.exists()


def test_a_released_user_folder_is_the_first_players_and_no_file_of_it_is_touched(players, home):
    home.mkdir()
    for name, version in RELEASED.items():
        shutil.copy(SAMPLES / f"{name}-{version}.json", home / f"{name}.json")
    before = {path: path.read_bytes() for path in home.iterdir()}

    newcomer = players.choose(players.find_or_add("Ann"))
    first = players.change(players.find("player 1"), name="Bob")
    players.remove(first)
    profile = players.restore(first).profile

    assert {path: path.read_bytes() for path in before} == before
    assert Grimoire(profile).read().data.words
    assert OwnWords(profile).read().data.words
    assert settings_store(profile).read().data != Settings()
    assert SaveSlot(Grimoire(profile)).load().run
    assert not Grimoire(newcomer.profile).read().data.words


@pytest.mark.parametrize(
    "name", ["../x", "CON", "/etc", "a\\b", "=1+1", "<b>", "{name}", "👩‍👧", "李", "x" * 40]
)
def test_a_name_is_kept_as_typed_and_is_never_a_path(players, home, name):
    assert players.add(name).profile.folder == home / "players" / "2"
    assert players.find(name).name == name


@pytest.mark.parametrize("name", ["", "  ", "\u200d", "a\x1b[31m", "a\x00", "a\udcff", "x" * 41])
def test_what_cannot_be_a_name_is_refused(players, name):
    with pytest.raises(WizardDuelError, match="A name"):
        players.add(name)
    assert len(players.all()) == 1


@pytest.mark.slow
@given(st.text(max_size=12))
def test_a_checked_name_passes_the_check_unchanged(text):
    try:
        name = checked_name(text)
    except WizardDuelError:
        return
    assert checked_name(name) == name


@pytest.mark.parametrize("again", ["ZOË ANN", "zoe\u0308 ann", " Zoë\u00a0\tAnn\n", "\ufeffZoë Ann\u202e"])
def test_names_that_read_alike_are_one_player(players, again):
    zoe = players.add("Zoë Ann")
    assert players.find_or_add(again) == zoe
    with pytest.raises(WizardDuelError, match="already a player called Zoë Ann"):
        players.add(again)
    assert players.find("Zoe Ann") is None


def test_a_removal_can_be_undone_later_even_if_the_name_is_taken(players, home):
    ann = players.choose(players.add("Ann", level="master"))
    OwnWords(ann.profile).add("ZORBLAX")
    players.remove(ann)
    assert players.last().number == 1
    assert not OwnWords(players.add("Ann").profile).read().data.words

    later = Players(UserFolder(home))
    back = later.restore(*later.removed())
    assert (back.name, back.level) == ("Ann 2", "master")
    assert OwnWords(back.profile).read().data.words == ("ZORBLAX",)


def test_the_only_player_stays(players):
    with pytest.raises(WizardDuelError, match="only player"):
        players.remove(players.last())


def test_a_player_whose_details_are_damaged_keeps_their_files(players):
    ann = players.add("Ann")
    ann.profile.player_file.write_text("{")
    assert players.find("Player 2").profile == ann.profile
    assert "set aside" in players.take_notices()[0]


def test_the_option_works_before_and_after_the_command_and_is_remembered(players, capsys):
    replay = ["replay", str(SAMPLES / "replay-2.json"), "--text"]
    assert main(["--player", "Ann", *replay]) == 0
    assert names(players) == ["Ann"]
    assert main([*replay, "--player", "Bob"]) == main(replay) == 0
    assert (names(players), players.last().name) == (["Ann", "Bob"], "Bob")
    assert main([*replay, "--player", "\x1b[2J"]) == 2
    assert capsys.readouterr().err == "A name can't hold a control code, or bytes that aren't text.\n"
