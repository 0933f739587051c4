"""Brings a run of format 3, which stored English sentences, up to format 4, which stores facts.

The sentences that only need to be read again are kept as plain text. Those matched here are format 3's own,
and do not follow the game's wording.
"""

import re
from typing import Any

Plain = dict[str, Any]

_WAYS_OUT = {
    "Climb": "climb",
    "Take nothing": "decline",
    "Go on": "go_on",
    "Leave it behind": "leave_behind",
    "Walk on": "walk_on",
}
_AWARDS = {"Achievement": "achievement", "New hero": "hero", "Relic unlocked": "relic"}


def to_format_4(old: Plain) -> Plain:
    journal = {key: value for key, value in old["journal"].items() if key != "recent_hits"}
    log = [[floor, _log_fact(text)] for floor, text in journal.get("log", ())]
    road = [[floor, kind, [title]] for floor, kind, title in journal.get("road", ())]
    return old | {
        "stops": [stop | {"id": number} for number, stop in enumerate(old["stops"])],
        "scene": old["scene"] and _scene(dict(old["scene"])),
        "journal": journal | {"log": log, "road": road},
    }


def _text(text: str, kind: str = "text") -> Plain:
    return {"kind": kind, "values": {"text": text}}


def _log_fact(text: str) -> Plain:
    """Awards become facts, since the run's last screen lists them."""
    heading, _, name = text.partition(": ")
    return (
        {"kind": _AWARDS[heading], "values": {"name": name}} if heading in _AWARDS and name else _text(text)
    )


def _scene(scene: Plain) -> Plain:
    del scene["title"]
    text = scene.pop("text")
    notes = [_text(text[1:-1], "speech")] if scene["kind"] == "shop" else list(map(_text, text.splitlines()))
    if puzzle := scene.get("puzzle"):
        puzzle = dict(puzzle)
        puzzle["given"] = re.findall("[A-Z]{3,}", puzzle.pop("question"))
    return scene | {
        "notes": notes,
        "offers": [_offer(dict(offer), in_puzzle=bool(puzzle)) for offer in scene["offers"]],
        "earnings": [[_text(reason), gold] for reason, gold in scene.get("earnings", ())],
        "puzzle": puzzle,
    }


def _offer(offer: Plain, *, in_puzzle: bool) -> Plain:
    label = offer.pop("label", "")
    if offer["action"] == "leave":
        return offer | {"action": _WAYS_OUT.get(label, "leave")}
    return offer | {"action": "give_up"} if in_puzzle else offer
