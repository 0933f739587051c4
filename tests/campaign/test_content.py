"""The bundled campaign keeps its promises, and mods can change all of it."""

import re
from pathlib import Path

import pytest

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import describe_difficulty, heroes
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Echoed
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import Entrant
from wizard_duel.player.records import Records

DOC = Path(__file__).parents[2] / "docs" / "reference" / "tower.md"


@pytest.fixture
def facing(content):
    """A duel against a boss, in which the player has a plain bank of these letters and no traits."""

    def start(boss, letters):
        [wizard] = [act.bosses[boss] for act in content.campaign.acts.values() if boss in act.bosses]
        player = Entrant("plain", type(wizard)(health=500))
        duel = Duel.start(content.setup([player], [Entrant(boss, wizard)]), 1, first="b")
        duel.play(Move("swap"))
        duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in letters])
        return duel

    return start


def test_six_bosses_stand_outside_the_roster(content):
    bosses = [list(act.bosses) for act in content.campaign.acts.values()]
    assert bosses == [["censor", "cantor"], ["echo", "sphinx"], ["miser", "wyrm"]]
    assert not {key for pair in bosses for key in pair} & set(content.wizards)


def test_the_censor_forbids_a_letter(facing):
    with pytest.raises(IllegalMoveError, match="E is sealed"):
        facing("censor", "STONEAR").play(Move("cast", "STONE"))


def test_a_difficulty_that_names_no_speller_is_described_from_its_numbers(modded):
    content = modded("campaign: {difficulties: {odd: {name: Odd, recovery_percent: 77}}}")
    difficulty = content.campaign.difficulties["odd"]
    assert "restores 77%" in describe_difficulty(difficulty)


def test_a_difficulty_is_described_by_the_speller_that_it_suits(content):
    normal = content.campaign.difficulties["normal"]
    assert describe_difficulty(normal) == normal.suits


def test_the_echo_plays_the_players_word(facing):
    assert Echoed("b1", "a1", "STONE") in facing("echo", "STONEAR").play(Move("cast", "STONE"))


def test_the_sphinx_wants_an_animal(facing):
    animal, other = (facing("sphinx", "STOATER").preview(Move("cast", word)) for word in ("OTTER", "TOAST"))
    assert other.impact.damage < other.power / 2
    assert animal.impact.damage > animal.power


@pytest.mark.parametrize(
    ("boss", "safe", "punished"), [("miser", "STERN", "ATONE"), ("wyrm", "STONE", "STONER")]
)
def test_the_last_bosses_punish_a_kind_of_word(facing, boss, safe, punished):
    duel = facing(boss, "STONEAR")
    assert duel.preview(Move("cast", safe)).backlash is None
    assert duel.preview(Move("cast", punished)).backlash.damage > 0


def test_the_mod_in_the_docs_adds_to_the_campaign(content, modded, advance):
    [example] = re.findall(r"```yaml\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)
    changed = modded(example)
    campaign, grove = changed.campaign, changed.campaign.acts["grove"]
    assert list(campaign.relics) == [*content.campaign.relics, "quiz"]
    assert list(grove.bosses) == ["censor", "cantor", "hisser"]
    assert list(grove.encounters) == [*content.campaign.acts["grove"].encounters, "nightlife"]
    assert campaign.difficulties["hard"].recovery_percent == 10
    assert campaign.difficulties["hard"].replace_ai == content.campaign.difficulties["hard"].replace_ai
    assert advance(Run.start(changed, "pip", "hard", seed=1), lambda run: run.floor == 2).journal.turns > 0


def test_a_mods_wizard_is_a_hero_from_the_start(modded):
    changed = modded("wizards: {toad: {health: 90}}")
    assert "toad" in [hero.id for hero in heroes(changed, Records()) if not hero.locked]


def test_someone_can_always_lead_a_run(content, modded):
    changed = modded(f"campaign: {{locked_heroes: [{', '.join(content.wizards)}]}}")
    assert [hero.locked for hero in heroes(changed, Records())].count(False) == 1


@pytest.mark.parametrize(
    ("section", "hint"),
    [
        ("locked_heroes: [pipp]", "pip"),
        ("relics: {mask: {symbol: maks}}", "mask"),
        ("relics: {mask: {traits: [{when: {tile_types: FRIE}, effects: {power: 1}}]}}", "FIRE"),
        ("trainings: {fire: {add_weights: {FRIE: 5}}}", "FIRE"),
        ("trainings: {idle: {name: Idle}}", "needs add_weights"),
        ("difficulties: {easy: {replace_ai: {adept: novise}}}", "novice"),
        ("acts: {grove: {encounters: {own: {title: Own, members: [mothh]}}}}", "moth"),
        ("events: {owl: {acts: [grov]}}", "grove"),
        ("events: {owl: {choices: [{label: Go, puzzle: anagramm}]}}", "anagram"),
        ("events: {owl: {choices: [{label: Go, otherwise: {gold: 1}}]}}", "can never happen"),
        ("engravings: {fiery: {type: FRIE}}", "FIRE"),
        ("acts: {grove: {arena: grov}}", "grove"),
        ("acts: {grove: {encounters: {stray: {ai: novise}}}}", "novice"),
        ("acts: {grove: {encounters: {stray: {floor: 2}, sleeper: {floor: 2}}}}", "floor: 1"),
        ("acts: {grove: {bosses: {censor: {sprite: censer}}}}", "censor"),
    ],
)
def test_a_mistake_in_a_mod_is_reported_with_its_line(modded, section, hint):
    with pytest.raises(ContentError, match=rf"mod\.yaml:2: .*{hint}"):
        modded(f"campaign:\n  {section}\n")


@pytest.mark.slow
def test_a_run_at_every_limit_still_saves_and_opens(modded, step, launch):
    traits = ", ".join(["{name: T, effects: {power: 200}}"] * 49)
    changed = modded(f"""
wizards:
  giant: {{health: 9999, bank_size: 12, letter_weights: {{ATK+: 1000000}}, traits: [{traits}]}}
campaign:
  enemy_health_per_ally: 500
  enemy_damage_per_ally: 500
  rest_health: 999
  difficulties: {{easy: {{party_health_percent: 1000, enemy_health_percent: 1000}}}}
""")
    run = Run.start(changed, "giant", "easy", seed=1)
    slot = launch()
    while run.floor < 5:
        step(run)
        if run.phase != "duel":
            slot.save(run)
            assert slot.load().run.party == run.party
