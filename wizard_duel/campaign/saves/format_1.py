"""Brings a run of the first release up to format 2.

It keeps the content that it began with, and so its acts of three floors, its rivals and its balance.
"""

from random import Random
from typing import Any

from wizard_duel.storage.duel_migrations import duel_from_format_1, setup_from_format_1

Plain = dict[str, Any]

_FLOORS = 3
_LEAST_SLOTS, _MOST_SLOTS = 6, 9
_LANES = {1: (1.5,), 2: (1.0, 2.0)}
_OLD_KEYS = ("tower", "floor", "phase", "relic_ids", "encounters", "rewards", "state", "turns")


def to_format_2(old: Plain) -> Plain:
    tower, phase = old["tower"], old["phase"]
    act, row = divmod(old["floor"] - 1, _FLOORS)
    return _without(old, *_OLD_KEYS) | {
        "catalogue": _catalogue(old),
        "difficulty": tower["difficulty_id"],
        "ascension": 0,
        "guided": False,
        "relics": {key: {} for key in old["relic_ids"]},
        "potions": [],
        "gold": 0,
        "words_played": [],
        "counters": {},
        "act": act,
        "stops": _stops(old, act, row),
        "path": list(range(row + (old["state"] is not None))),
        "scene": _reward(old["rewards"]) if phase == "reward" else None,
        "duel": old["state"] and duel_from_format_1(old["state"]),
        "result": phase if phase in ("won", "lost") else None,
        "journal": {"turns": old["turns"]},
    }


def _catalogue(old: Plain) -> Plain:
    tower, campaign = old["tower"], old["tower"]["campaign"]
    # Format 1 had no relic slots, so the run gets one for each relic that it holds or could still win.
    wins_left = _FLOORS * len(campaign["acts"]) - old["floor"]
    slots = min(max(len(old["relic_ids"]) + wins_left, _LEAST_SLOTS), _MOST_SLOTS)
    acts = {key: act | {"floors": _FLOORS} for key, act in campaign["acts"].items()}
    return setup_from_format_1(_without(tower, "difficulty_id", "rivals", "locked_heroes")) | {
        "wizards": tower["rivals"],
        "campaign": campaign | {"acts": acts, "relic_slots": slots, "potion_slots": 0},
    }


def _stops(old: Plain, act: int, row: int) -> list[Plain]:
    """A stop for each floor behind, this floor's encounters, and a fork on any floor before the boss."""
    spec = list(old["tower"]["campaign"]["acts"].values())[act]
    top = (act + 1) * _FLOORS
    boss = Random(f"{old['seed']} {top} foes").choice(sorted(spec["bosses"]))
    rows: list[list[Plain]] = [[{}] if each < row else [{}, {}] for each in range(_FLOORS - 1)]
    rows.append([{"foes": [boss]}])
    rows[row] = [_encounter(each, spec, row) for each in old["encounters"]]
    stops: list[Plain] = []
    for number, places in enumerate(rows):
        is_top, onward = number == _FLOORS - 1, len(stops) + len(places)
        stops += [
            {
                "floor": act * _FLOORS + number + 1,
                "lane": lane,
                "kind": "boss" if is_top else "rival",
                "leads_to": [] if is_top else list(range(onward, onward + len(rows[number + 1]))),
                "size": 0,
                "prize": "relic" if is_top else "ally",
                "foes": [],
                "encounter": "",
            }
            | place
            for lane, place in zip(_LANES[len(places)], places, strict=True)
        ]
    return stops


def _encounter(offered: Plain, act: Plain, row: int) -> Plain:
    """The foes' health and traits follow from the encounter's id, as they did when it was offered."""
    fitting = (
        key
        for key, each in act["encounters"].items()
        if (each["title"], each["floor"], each["size"])
        == (offered["title"], row + 1, len(offered["entrants"]))
    )
    known = {"foes": [each["id"] for each in offered["entrants"]], "encounter": next(fitting, "")}
    return _without(offered, "title", "entrants", "boss") | known


def _reward(rewards: list[Plain]) -> Plain:
    goods = (_without(each, "title", "description", "symbol", "sprite") for each in rewards)
    offers = [
        *({"action": "take", "goods": [good]} for good in goods),
        {"action": "leave", "label": "Take nothing"},
    ]
    return {"kind": "reward", "title": "Victory", "text": "Choose one.", "offers": offers}


def _without(record: Plain, *keys: str) -> Plain:
    return {key: value for key, value in record.items() if key not in keys}
