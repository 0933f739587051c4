"""A mod's entry that has one of the game's ids."""

from wizard_duel import simulate
from wizard_duel.engine.specs import WizardSpec


def test_check_names_the_games_entries_that_a_mod_changes(run, write, content):
    mod = write(f"""
rules: {{chant_multiplier: 9}}
wizards:
  pip: {{health: 7, bank_size: 6}}
  rook: {{health: {content.wizards["rook"].health}}}
  toad: {{health: 1}}
words: {{add: [zorble]}}
campaign: {{acts: {{grove: {{bosses: {{censor: {{health: 7}}, mine: {{health: 7}}}}}}}}}}
""")
    status, _, err = run("check", mod)
    changed = "rules.chant_multiplier, wizards.pip, campaign.acts.grove.bosses.censor"
    assert (status, err.splitlines()[-1]) == (0, f"mod.yaml changes the game's own {changed}")
    assert "changes" not in run("check", write("wizards: {toad: {health: 1}}"))[2]


def test_a_complete_entry_is_merged_like_any_other(load, content):
    key, relic = list(content.campaign.relics.items())[-1]
    mine = load(f"campaign: {{relics: {{{key}: {{name: Mine, traits: [{{effects: {{power: 1}}}}]}}}}}}")
    assert (mine.campaign.relics[key].name, mine.campaign.relics[key].picture) == ("Mine", relic.picture)


def test_a_wizard_may_have_the_id_of_any_monster_or_boss(load, content):
    ids = [*content.monsters, *content.bosses]
    modded = load("wizards:\n" + "".join(f"  {key}: {{health: 7, name: Mine}}\n" for key in ids))
    assert {modded.entrant(key).wizard == WizardSpec(7, "Mine") for key in ids} == {True}
    assert (modded.monsters, modded.bosses) == (content.monsters, content.bosses)
    assert simulate(modded.setup(ids[0], ids[-1]), matches=1, seed=1).matches == 1
