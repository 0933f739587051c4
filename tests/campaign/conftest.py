from dataclasses import replace
from random import Random

import pytest

from tests.campaign.runs import duel_step
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.simulation.pickers import RandomPicker
from wizard_duel.campaign.simulation.runs import take_step
from wizard_duel.content.loading import load_content
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile

# In a walkover enemies fall to one word, for tests that need a whole run. A slog's duels last a while.
WALKOVER = """
rules: {guard_damage_percent: 100, guard_health_percent: 0}
campaign:
  difficulties:
    slog: {name: Slog, party_health_percent: 200, enemy_health_percent: 200}
    walkover:
      name: Walkover
      party_health_percent: 1000
      enemy_health_percent: 1
      enemy_damage_percent: 1
      act_health_percent: [-99]
"""


@pytest.fixture(scope="session")
def modded(tmp_path_factory):
    def load(*texts):
        folder = tmp_path_factory.mktemp("mod")
        paths = [folder / f"{'more' * number}mod.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        return load_content(paths)

    return load


@pytest.fixture(scope="session")
def walkover(modded):
    return modded(WALKOVER)


@pytest.fixture(scope="session")
def easily(modded):
    """Starts a walkover, with a mod."""

    def start(text, seed=1, hero="pip", **options):
        return Run.start(modded(WALKOVER, text), hero, "walkover", seed, **options)

    return start


@pytest.fixture(scope="session")
def step(content):
    """Takes one action, which follows from the run alone."""

    def act(run):
        luck = Random(f"{run.tower.seed} {len(run.journal.log)} {run.phase} {run.party.pack.gold}")
        if run.duel:
            duel_step(run, content.ai["adept"])
        elif run.scene and run.scene.menu:
            # Going back would leave the run as it was, and so lead to the same menu for ever.
            run.choose(luck.choice([each for each in run.choices() if each.kind != "leave"] or run.choices()))
        else:
            take_step(run, content.ai["adept"], RandomPicker(luck), luck)

    return act


@pytest.fixture(scope="session")
def advance(step):
    def until(run, arrived):
        while not arrived(run):
            assert not run.over
            step(run)
        return run

    return until


@pytest.fixture(scope="session")
def first_at(walkover, step):
    """A walkover as it first comes to a phase."""

    def find(phase, content=walkover):
        for seed in range(20):
            run = Run.start(content, "pip", "walkover", seed)
            while not run.over and run.phase != phase:
                step(run)
            if run.phase == phase:
                return run
        raise AssertionError(f"no run came to {phase}")

    return find


@pytest.fixture
def mid_duel(walkover, advance):
    run = Run.start(walkover, "pip", "slog", seed=1)
    return advance(run, lambda run: run.phase == "duel" and run.duel.wizards["a1"].turns == 1)


@pytest.fixture
def last_blow(walkover, advance):
    """A run whose final duel has just been won. It counts as one without mods, so the win unlocks heroes."""
    run = Run.start(walkover, "pip", "walkover", seed=1)
    run.tower = replace(run.tower, mod_changes=())
    return advance(run, lambda run: run.floor == run.tower.floors and run.phase == "duel" and run.duel.over)


@pytest.fixture
def launch():
    """The slot of a newly opened window."""
    return lambda: SaveSlot(Grimoire(Profile.default()))
