"""What a threat does besides damage, in a word for each effect, for a label with little room."""

from wizard_duel.engine.threats import Threat
from wizard_duel.messages import Message
from wizard_duel.text.naming import NameSource, with_names

_VERBS = (
    (Message("Poisons"), ("poison",)),
    (Message("Burns"), ("burn",)),
    (Message("Freezes"), ("freeze",)),
    (Message("Curses", "what a threat does"), ("curse",)),
    (Message("Steals"), ("steal", "snatch", "rob")),
    (Message("Alters tiles"), ("retype", "revalue", "shift", "destroy")),
    (Message("Takes sparks"), ("douse",)),
    (Message("Heals itself"), ("heal", "heal_percent", "restore_percent", "drain_percent")),
    (Message("Gains shield"), ("shield", "shield_percent")),
    (Message("Calls a friend"), ("summon",)),
)


def summarise_threat(threat: Threat, names: NameSource) -> list[str]:
    """Empty if some effect has no such word, since a partial summary would look complete."""
    summary = []
    for key, value in with_names(threat.effects, names).given.items():
        if key in ("give", "take") and all(amount > 0 for amount in value.values()):
            summary += value
        elif verb := next((verb for verb, keys in _VERBS if key in keys), None):
            summary.append(verb())
        elif key != "say":
            return []
    return list(dict.fromkeys(summary))
