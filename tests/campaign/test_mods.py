"""What mods do to a seed's Tower, and to what a game earns."""

from dataclasses import replace
from io import StringIO

import pytest

from tests.campaign.runs import whole
from tests.engine.table import cast, stack
from wizard_duel import Duel
from wizard_duel.campaign import run_options
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.cli import main
from wizard_duel.cli.campaign.run_text import ending_lines
from wizard_duel.content.loading import load_content
from wizard_duel.content.mod_changes import (
    MAX_HARMLESS_BANS,
    changes_in_duel,
    changes_in_tower,
    earns_achievements,
)
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.mod_notices import added_words_notice
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import DailyRecord, RunRecord

UNRELATED = """
words: {add: [zorble], lists: {week3: [because, friend]}}
letter_types: {SLIME: {effects: {poison: 9}}}
ai: {dozy: {words_considered: 1}}
monsters: {gnat: {health: 1, pattern: [{words: [BUZZ], damage: 1}]}}
wizards:
  pupil: {health: 100, deal_from: week3, letter_weights: {SLIME: 1}}
  aardvark: {health: 9999}
campaign: {difficulties: {brutal: {name: Brutal}}}
achievements: {mine: {name: Mine, text: Win., at_least: {duel_won: 1}}}
"""
INVINCIBLE = """
wizards:
  pip: {health: 9999, traits: [{name: Zap, when: {event: turn_start}, effects: {storm: 999, shield: 999}}]}
"""
GNAT = "monsters: {gnat: {health: 1, act: grove, pattern: [{words: [BUZZ], damage: 1}]}}"
GUEST = "campaign: {acts: {grove: {encounters: {guest: {title: Guest, members: [pupil]}}}}}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "tower", "duel"),
    [
        (UNRELATED, (), ()),
        ("wizards: {pip: {name: Pippa, sprite: rook}}\nletter_types: {FIRE: {symbol: sun}}", (), ()),
        (INVINCIBLE, ("wizards.pip",), ("wizards.pip",)),
        ("wizards: {jinx: {health: 1}}", ("wizards.jinx",), ()),
        ("rules: {chant_multiplier: 99}", ("rules",), ("rules",)),
        ("ai: {novice: {max_word_length: 3}}", ("ai.novice",), ("ai.novice",)),
        ("letter_types: {NEUTRAL: {effects: {shield: 9}}}", *[("letter_types.NEUTRAL",)] * 2),
        ("campaign: {gold: {start: 999}}", ("campaign.gold",), ()),
        (
            "campaign: {difficulties: {normal: {enemy_health_percent: 1}}}",
            ("campaign.difficulties.normal",),
            (),
        ),
        ("campaign: {difficulties: {easy: {enemy_health_percent: 1}}}", (), ()),
        (GNAT, ("monsters.gnat",), ()),
        ("words: {lists: {animal: [snark]}}", ("words.lists.animal",), ()),
        ("words: {ban: [moist]}", ("words.ban",), ("words.ban",)),
        (
            "achievements: {a: {name: A, text: B, beat: [pip], unlocks_relics: [dagger]}}",
            ("achievements",),
            (),
        ),
    ],
)
def test_only_what_takes_part_is_a_change(modded, text, tower, duel):
    content = modded(text)
    assert Run.start(content, "pip", seed=1).tower.mod_changes == tower
    assert changes_in_duel(content.setup("pip@human", "rook@novice")) == duel


def test_every_bundled_fighter_counts(content):
    assert {changes_in_duel(content.setup("pip@human", key)) for key in content.fighters} == {()}


def test_an_added_wizard_takes_part_as_the_hero_or_when_an_encounter_names_it(modded):
    content, own = modded(UNRELATED), {"wizards.pupil", "letter_types.SLIME"}
    assert set(changes_in_tower(content, "pupil")) == own
    assert set(changes_in_duel(content.setup("pip", "pupil"))) == {*own, "words.lists.week3"}
    roster = Run.start(modded(UNRELATED, GUEST), "pip", seed=1).tower.content.wizards
    assert ("pupil" in roster, "aardvark" in roster) == (True, False)


def test_a_few_bans_still_count(modded, content):
    words = sorted(word for word in content.words.lexicon.common.words if len(word) > 8)
    for number, expected in {MAX_HARMLESS_BANS: True, MAX_HARMLESS_BANS + 1: False}.items():
        assert (
            earns_achievements(
                changes_in_tower(modded(f"words: {{ban: [{','.join(words[:number])}]}}"), "pip")
            )
            == expected
        )


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_an_unrelated_mod_changes_nothing_in_a_whole_run(modded, easily, walkover, step, seed):
    plain, other = Run.start(walkover, "pip", "walkover", seed), easily(UNRELATED, seed)
    for run in (plain, other):
        while not run.over:
            step(run)
    assert (other.journal, other.party, other.climb) == (plain.journal, plain.party, plain.climb)


def win(grimoire, content, hero):
    duel = Duel.start(content.setup(f"{hero}@human", "rook@novice"), 1)
    duel.wizards["b1"].health = 1
    stack(duel, "a1", "LEVEL")
    cast(duel, "LEVEL")
    grimoire.record_duel(duel, changes_in_duel(duel.setup))
    return grimoire.read().data


def test_a_duel_with_mods_earns_only_a_mods_achievements_even_later(modded):
    content = modded(UNRELATED, "achievements: {rooked: {name: R, text: R., beat: [rook]}}")
    grimoire = Grimoire(Profile.default(), content=lambda: content)
    records = win(grimoire, content, "pupil")
    assert (records.achievements, records.words) == (
        ("mine", "rooked"),
        {"LEVEL": content.rules.power_of("LEVEL")},
    )
    assert (records.foes["rook"].won, records.without_mods().foes) == (1, {})
    assert len(win(grimoire, content, "pip").achievements) > 2


def test_a_win_with_mods_unlocks_nothing_of_the_games(modded, content):
    grimoire = Grimoire(Profile.default(), content=lambda: content)
    won = RunRecord("r", "pip", "Pip", "Normal", 31, True, 20, 0, 100, mod_changes=("wizards.pip",))
    grimoire.record_run(won, {"zahir": "Zahir", "toad": "Toad"}, 2)
    grimoire.record_daily("2027-01-01", DailyRecord(1, False, ""))
    records = grimoire.read().data
    assert (records.runs, records.unlocked_heroes, records.unlocked_relics) == ((won,), ("toad",), ())
    assert run_options.ascensions(content, records)[0].locked
    assert not run_options.ascensions(modded(INVINCIBLE), records)[0].locked
    grimoire.record_run(replace(won, id="s", mod_changes=()), {"zahir": "Zahir"}, 2)
    assert "zahir" in grimoire.read().data.unlocked_heroes


@pytest.mark.slow
def test_an_invincible_run_earns_nothing_even_after_its_mod_is_removed(modded, content, step):
    run, grimoire = (
        Run.start(modded(INVINCIBLE), "pip", seed=1),
        Grimoire(Profile.default(), content=lambda: content),
    )
    SaveSlot(grimoire).save(run)
    slot = SaveSlot(grimoire)
    resumed = slot.load().run
    assert whole(resumed) == whole(run)
    while resumed.floor < 4:
        step(resumed)
        slot.save(resumed)
    resumed.give_up()
    slot.save(resumed)
    records = grimoire.read().data
    assert (len(records.runs), records.achievements, records.unlocked_relics) == (1, (), ())
    assert records.foes


def test_the_command_for_the_same_tower_names_its_language():
    run = Run.start(load_content(language="es"), "pip", seed=1)
    run.give_up()
    assert list(ending_lines(run))[-1].endswith("--language es --no-mods")


def test_the_command_for_the_same_tower_says_which_mods_it_needs(modded):
    def last_line(text):
        run = Run.start(modded(text), "pip", seed=1)
        run.give_up()
        return list(ending_lines(run, ["my mod.yaml"]))[-1]

    assert last_line(UNRELATED).endswith("--difficulty normal --no-mods")
    assert "Mods changed this Tower (wizards.pip)" in last_line(INVINCIBLE)
    assert last_line(INVINCIBLE).endswith("--mod 'my mod.yaml'")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "is_played"),
    [
        ("campaign --text --hero pip", True),
        ("play --text pip rook", True),
        ("simulate pip rook --matches 1", False),
        ("tournament pip rook --matches 2 --jobs 1", False),
    ],
)
@pytest.mark.parametrize("text", [UNRELATED, "wizards: {pip: {health: 500}}"], ids=["unrelated", "changed"])
def test_the_terminal_says_when_mods_change_a_game(tmp_path, monkeypatch, capsys, command, is_played, text):
    (mod := tmp_path / "mod.yaml").write_text(text)
    monkeypatch.setattr("sys.stdin", StringIO("quit\n"))
    assert main([*command.split(), "--seed", "7", "--mod", str(mod)]) == 0
    out, changed = capsys.readouterr().out, text != UNRELATED
    assert ("eed 7 with mods" in out, "earns none" in out) == (changed, changed and is_played)


def test_the_player_is_told_of_words_that_only_a_mod_accepts(modded):
    assert "ZORBLE" in added_words_notice(modded(UNRELATED).words)
    assert added_words_notice(modded("words: {lists: {week: [because]}}").words) == ""
