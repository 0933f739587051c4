from random import Random

import pytest

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves import SaveSlot
from wizard_duel.campaign.simulation import take_step
from wizard_duel.content.loading import load_content
from wizard_duel.player.grimoire import Grimoire

# Enemies that fall to one word, for tests that need a whole run and not a fair one.
WALKOVER = """
campaign:
  difficulties:
    walkover: {name: Walkover, party_health_percent: 1000, enemy_health_percent: 1}
"""


@pytest.fixture(scope="session")
def modded(tmp_path_factory):
    def load(text):
        path = tmp_path_factory.mktemp("mod") / "mod.yaml"
        path.write_text(text, "utf-8")
        return load_content([path])

    return load


@pytest.fixture(scope="session")
def walkover(modded):
    return modded(WALKOVER)


@pytest.fixture(scope="session")
def step(content):
    """Takes one action, which follows from the run alone."""
    return lambda run: take_step(run, content.ai["adept"], Random(f"{run.seed} {run.floor} {run.phase}"))


@pytest.fixture(scope="session")
def advance(step):
    def until(run, arrived):
        while not arrived(run):
            assert not run.over
            step(run)
        return run

    return until


@pytest.fixture
def mid_duel(content, advance):
    run = Run.start(content, "pip", seed=1)
    return advance(run, lambda run: run.phase == "duel" and run.duel.turn == 3)


@pytest.fixture
def last_blow(walkover, advance):
    """A run whose final duel has just been won."""
    run = Run.start(walkover, "pip", "walkover", seed=1)
    return advance(run, lambda run: run.floor == run.floors and run.phase == "duel" and run.duel.over)


@pytest.fixture
def launch():
    """The slot of a newly opened window."""
    return lambda: SaveSlot(Grimoire())
