"""Duels recorded with the first release: 200 between its AIs, and 100 of random mods and random moves.

Each carries its own setup, and the word list lies beside them, so that only the rules' code is tested.
"""

import gzip
import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from wizard_duel import Duel, Move, Setup
from wizard_duel.engine.events import Event
from wizard_duel.engine.specs import WordChanges
from wizard_duel.lexicon import Lexicon
from wizard_duel.storage.duel_migrations import setup_from_format_1

FOLDER = Path(__file__).parents[1] / "samples" / "duels-1"
SETUP, EVENTS = TypeAdapter(Setup), TypeAdapter(list[Event])


def unzipped(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes()).decode()


@pytest.fixture
def recorded(monkeypatch):
    lexicon = Lexicon({tier: unzipped(f"{tier}.txt").split() for tier in ("basic", "everyday", "common")})
    monkeypatch.setattr(WordChanges, "lexicon", lexicon)
    return json.loads(unzipped("duels.json"))


def start(record):
    return Duel.start(
        SETUP.validate_python(setup_from_format_1(record["setup"])), record["seed"], record["first"]
    )


def moves(record):
    return [Move(action, word, target, tuple(tiles)) for action, word, target, tiles in record["moves"]]


@pytest.mark.slow
def test_the_same_moves_give_the_same_events(recorded):
    keys = {event["kind"]: list(event) for record in recorded for event in record["events"]}
    assert len(keys) == 20
    for record in recorded:
        duel = start(record)
        for move in moves(record):
            duel.play(move)
        events = [each for each in EVENTS.dump_python(duel.events, mode="json") if each["kind"] in keys]
        assert [{key: each[key] for key in keys[each["kind"]]} for each in events] == record["events"]
