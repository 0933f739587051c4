"""Mods, lists, handicaps and languages in a hosted duel."""

import re
from io import BytesIO
from pathlib import Path
from shutil import copytree

import pytest
from PIL import Image

from tests import toy_language as toy
from tests.hosting.guests import play_out
from tests.hosting.test_guards import fetch
from tests.pseudo_language import PseudoTranslations
from wizard_duel.cli import main
from wizard_duel.content.loading import load_content
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.player.players import Players

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.slow
def test_a_mods_wizard_plays_with_its_picture_and_no_path_is_told(host, lexicon, tmp_path):
    mod = copytree(SAMPLES / "mod-1", host.folder.mods / "toads")
    host.content = load_content([mod / "toadwitch.yaml"])
    ana = host.guest()
    ana.create(wizard="toadwitch", computer="novice")
    back = host.start().guest(ana.token).settle()
    assert Image.open(BytesIO(fetch(host, "/" + back.last["duel"]["pictures"]["a1"]["cast"]).body)).size
    play_out([back], lexicon)
    assert not re.search(f"{tmp_path.name}|toad.png", "".join(ana.heard + back.heard))


@pytest.mark.slow
def test_a_classs_list_is_dealt_and_counted(host, tmp_path):
    (file := tmp_path / "week.txt").write_text("castle\nknight\ndragon\n")
    assert main(["new", "week", "--list", str(file)]) == 0
    host.content = load_installed([], host.folder.mods).content
    ana = host.guest()
    ana.create(wizard="week", computer="novice")
    play_out([ana], host.content.words.lexicon)
    assert "CASTLE" in str(ana.last["view"]["result"]["word_lists"])


def test_people_of_different_levels_are_evened_and_both_are_told(host):
    for even in (None, False):
        ana, ben = host.guest(), host.guest()
        ben.join(ana.create(level="novice", even=even)["code"], wizard="pip", level="master")
        wizards = ana.settle().table["wizards"]
        assert (wizards["a1"]["max_health"] > wizards["b1"]["max_health"]) == (even is None)
        assert ana.table["odds"] == ben.table["odds"] == ben.last["room"]["odds"]
        assert bool(ben.table["odds"]) == (even is None)


def test_a_host_who_keeps_to_family_words_keeps_the_guests_to_them(host):
    players = Players(host.folder)
    players.change(players.last(), family_words=True)
    host.pair()
    seats = host.server.directory.rooms[0].duel.referee.setup.seats
    assert all(each.person.family_words for each in seats.values())


def test_each_guest_reads_its_own_language(host, lexicon):
    english, pseudo = host.languages.translations("en"), PseudoTranslations()
    host.languages.names["xx"] = "Pseudo"
    host.languages.translations = {"en": english, "xx": pseudo}.get
    ana, ben = host.guest(languages=["tlh", "xx-YY", "en"]), host.guest(languages=["tlh"])
    ben.join(ana.create()["code"])
    ana.settle().move(lexicon)
    ben.settle()
    assert (ana.last["welcome"]["language"], ben.last["welcome"]["language"]) == ("xx", "en")
    assert ana.last["welcome"]["labels"]["title"] == pseudo.gettext(ben.last["welcome"]["labels"]["title"])
    assert ana.last["welcome"]["wizards"]["pip"]["blurb"] != ben.last["welcome"]["wizards"]["pip"]["blurb"]
    assert ana.last["view"]["lines"][0] != ben.last["view"]["lines"][0]
    assert ana.table["wizards"]["a1"]["bank"] == ben.table["wizards"]["a1"]["bank"]

    ben.send("hello", languages=["xx"])
    assert ben.settle().last["duel"]["log"][0] == ana.last["view"]["lines"][0]


def test_a_guest_can_ask_what_a_word_means(host):
    ana, _ = host.pair()
    ana.command("meaning", word="tiger")
    assert re.search("cat|feline", ana.last["view"]["meaning"]["lines"][0])


@pytest.mark.slow
def test_a_duel_keeps_its_words_language_when_the_host_starts_in_another(host, content, tmp_path):
    host.content = greek = load_content([toy.write_toy_language(tmp_path)])
    tokens = [guest.token for guest in host.pair()]
    host.content = content
    host.start()
    guests = [host.guest(token).settle() for token in tokens]
    assert set("".join(guests[0].last["duel"]["typed_letters"].values())) == set(toy.ALPHABET)
    play_out(guests, greek.words.lexicon)
    assert any(event["kind"] == "cast" for event in guests[0].events)
