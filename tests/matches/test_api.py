import copy
import inspect
import pickle
import re
from concurrent.futures import ProcessPoolExecutor
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest

import wizard_duel
from wizard_duel import Duel, Move, WizardDuelError
from wizard_duel.bots import greedy

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def first_column(heading):
    """The names in the table with this heading."""
    rows = PAGE.partition(f"| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    return [name for row in rows for name in re.findall(r"`([\w.]+)`", row.split("|")[1])]


@pytest.mark.slow
def test_the_examples_run(capsys):
    exec("\n".join(EXAMPLES), {"__name__": "__main__"})
    assert "don't spell QQQQ" in capsys.readouterr().out


def test_the_page_shows_the_bot_that_ships():
    assert any(inspect.getsource(greedy).endswith(example) for example in EXAMPLES)


def test_the_promised_names_are_all_there_and_all_described():
    promised = (
        "Bot BotError Choice Content Duel IllegalMoveError Move Outcome Results Run RunError"
        " Setup Standing WizardDuelError"
    )
    assert wizard_duel.__all__ == [*promised.split(), "env", "load_content", "simulate", "tournament"]
    for name in wizard_duel.__all__:
        assert getattr(wizard_duel, name).__name__ == name
        assert name in dir(wizard_duel)
        assert f"`{name}" in PAGE
    with pytest.raises(AttributeError):
        _ = wizard_duel.Nothing


def test_every_attribute_that_the_page_promises_exists(content):
    duel = Duel.start(content.setup("pip", "rook"), 1)
    promised = [
        (duel, re.findall(r"`duel\.(\w+)", PAGE)),
        (duel.actor, first_column("A wizard's")),
        (duel.preview(Move("cast", duel.words()[0])), first_column("An `Outcome`'s")),
    ]
    for owner, names in promised:
        assert len(attrgetter(*names)(owner)) > 10


@pytest.mark.slow
@pytest.mark.parametrize("page", ["api.md", "arena.md"])
def test_the_documented_commands_run(cli, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text(encoding="utf-8").replace("my_bot:", "wizard_duel.bots.greedy:")
    # Not the synopses, which have brackets, nor `tune`, which has a test of its own.
    commands = re.findall(r"wizard-duel ((?:simulate|tournament)[^`\n[]*)[`\n]", text)
    assert len(commands) >= 2
    for command in commands:
        ran = cli(*command.split(), "--matches", 1)
        assert (ran.status, "seed" in ran.out) == (0, True), ran.err


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda duel: pickle.loads(pickle.dumps(duel))])
def test_a_duel_can_be_sent_to_another_process(content, clone):
    duel = Duel.start(content.setup("pip", "rook"), 1)
    duel.copy()
    twin, move = clone(duel), duel.moves()[0]
    assert twin.copy(seed=3).play(move) == duel.copy(seed=3).play(move)
    assert twin.play(move) == duel.play(move)


def test_copies_made_in_a_pool_differ(content):
    duel = Duel.start(content.setup("aldric", "rook"), 1)
    with ProcessPoolExecutor(2) as pool:
        copies = [pool.submit(Duel.copy, duel) for _ in range(4)]
    swap = Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles))
    assert len({repr(each.result().play(swap)) for each in copies}) == 4


def test_numpy_integers_serve_as_a_seed_and_as_tile_ids(content):
    ours, theirs = (Duel.start(content.setup("pip", "rook"), seed) for seed in (3, np.int64(3)))
    assert theirs.play(Move("swap", tiles=np.array([1, 2]))) == ours.play(Move("swap", tiles=(1, 2)))


def test_a_misspelt_argument_is_refused(content):
    setup = content.setup("pip", "rook")
    with pytest.raises(WizardDuelError, match="'a' or 'b', not 'B'"):
        Duel.start(setup, 1, "B")
    with pytest.raises(WizardDuelError, match="basic, everyday, common, accepted, not 'rare'"):
        Duel.start(setup, 1).moves("rare")
    with pytest.raises(WizardDuelError, match="the side 'pip,' lacks a wizard's id"):
        content.setup("pip,", "rook")
