"""The longest rules and the narrowest plates can be read whole in the smallest window, in each language."""

from dataclasses import replace

import pytest

from tests.ui import climber
from tests.ui.test_everyone import misfits
from tests.ui.test_tower_text import wordiest_relics
from wizard_duel.campaign.scene import takes
from wizard_duel.text.descriptions import describe_rules, describe_threat, guard_words
from wizard_duel.text.threat_summary import summarise_threat

pytestmark = pytest.mark.slow


@pytest.fixture(params=[("en", "en"), ("en", "es"), ("es", "es")], ids="-".join)
def small(game, request):
    game.resize(960, 540)
    game.app.change_settings(speed="instant")
    assert game.app.use_languages(*request.param)
    return game


def foes(content):
    return content.monsters | content.bosses


def test_the_wordiest_relics_fit_four_to_a_prize(small, monkeypatch):
    run = climber.enter(climber.new_run(small), "fight")
    climber.win(run)
    run.scene = replace(run.scene, offers=takes(wordiest_relics(run)[:4]))
    climber.show(small, run)
    assert misfits(small, monkeypatch) == []


def test_the_wordiest_guards_and_rules_fit_the_table(small, monkeypatch):
    content = small.app.content

    def longest_guard(key):
        return max((len(guard_words(each, names=content)) for each in foes(content)[key].guards), default=0)

    def all_rules(key):
        return len(str(describe_rules(replace(foes(content)[key], guards=()), True, names=content)))

    found = []
    for key in {key for size in (longest_guard, all_rules) for key in sorted(foes(content), key=size)[-4:]}:
        small.duel("zahir", key)
        small.until_my_turn()
        found += misfits(small, monkeypatch)
        small.app.pop()
    assert found == []


def test_every_threats_effect_is_named_on_one_line_in_a_full_team_duel(small, monkeypatch):
    monkeypatch.setattr("wizard_duel.ui.duel.painting.chants._ROOM_FOR_TWO_LINES", 0)
    content = small.app.content
    board = small.duel("pip,jinx,rook", "goat,crab,moth").board
    small.until_my_turn()
    chant = board.figures["b1"].chant
    threats = [each for foe in foes(content).values() for each in foe.pattern if each.effects.is_described]
    found = []
    for summary, threat in {tuple(summarise_threat(each, board.setup)): each for each in threats}.items():
        chant.threat, chant.effects = replace(threat, deadly=False), describe_threat(threat, 0, names=content)
        found += misfits(small, monkeypatch)
        if not (small.shows(chant.effects) or small.shows(summary[0])):
            found.append(f"unnamed: {chant.effects}")
    assert found == []
