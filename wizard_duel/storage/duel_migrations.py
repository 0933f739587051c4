"""Migrations for the duels inside runs, daily attempts and replays. They work on plain JSON."""

from typing import Any

Plain = dict[str, Any]

FORMAT_1_STATUSES: Plain = {
    "poison": {
        "name": "Poison",
        "color": "#7fc63c",
        "symbol": "skull",
        "damage": 1,
        "fades_at": "turn_start",
    },
    "shield": {"name": "Shield", "color": "#5b93f0", "symbol": "shield", "fade": 0},
}
"""Format 1 stored no statuses, since these two were built in."""

FORMAT_1_RULES: Plain = {
    "max_sparks": 0,
    "spark_length": 5,
    "whole_bank_multiply": 1,
    "weakness_multiply": 1,
    "answer_chance": 0,
}
"""The values that switch off the rules that format 1 did not have."""


def setup_from_format_1(setup: Plain) -> Plain:
    """The duel plays on under the rules that it began with. It also suits the content of a run."""
    return {"statuses": FORMAT_1_STATUSES} | setup | {"rules": FORMAT_1_RULES | setup["rules"]}


def replay_from_format_1(replay: Plain) -> Plain:
    return replay | {"setup": setup_from_format_1(replay["setup"])}


def duel_from_format_1(duel: Plain) -> Plain:
    wizards = {seat: _wizard_from_format_1(each) for seat, each in duel["wizards"].items()}
    return duel | {"setup": setup_from_format_1(duel["setup"]), "memory": {}, "wizards": wizards}


def _wizard_from_format_1(wizard: Plain) -> Plain:
    # Its seat is its key, and its spec is in the setup.
    kept = {key: value for key, value in wizard.items() if key not in ("seat", "spec", "shield", "poison")}
    return kept | {
        "statuses": {name: wizard[name] for name in ("shield", "poison") if wizard[name]},
        "bank": wizard["bank"] | {"curses": {}},
        "chant": wizard["chant"] and wizard["chant"] | {"whole_bank": False, "threat": -1},
        "sparks": 0,
        "phase": 1,
        "step": 0,
        "waiting": False,
    }


def with_tiles_left(saved: Plain) -> Plain:
    """Migrates a file whose `duel` has chants that don't say how many tiles they left in the bank."""
    if not (duel := saved["duel"]):
        return saved
    wizards = {seat: _wizard_with_tiles_left(each) for seat, each in duel["wizards"].items()}
    return saved | {"duel": duel | {"wizards": wizards}}


def _wizard_with_tiles_left(wizard: Plain) -> Plain:
    if not (chant := wizard["chant"]):
        return wizard
    # The bank has been refilled to its size before the chant. A monster's chant takes no tile from its bank.
    taken = len(chant["tiles"]) if chant["threat"] < 0 else 0
    return wizard | {"chant": chant | {"tiles_left": max(len(wizard["bank"]["tiles"]) - taken, 0)}}
