"""The words for the game's own themes and counters, which YAML gives only as ids."""

from collections.abc import Sequence

from wizard_duel.messages import Message, PluralMessage

THEME_NOUNS = {
    "animal": Message("animal"),
    "body": Message("body"),
    "clothing": Message("clothing"),
    "color": Message("color"),
    "food": Message("food"),
    "light": Message("light"),
    "money": Message("money"),
    "plant": Message("plant"),
    "sound": Message("sound"),
    "water": Message("water"),
}
COUNTER_NOUNS = {
    "bead": PluralMessage("bead", "beads"),
    "beat": PluralMessage("beat", "beats"),
    "carat": PluralMessage("carat", "carats"),
    "charge": PluralMessage("charge", "charges"),
    "coil": PluralMessage("coil", "coils"),
    "crack": PluralMessage("crack", "cracks"),
    "crank": PluralMessage("crank", "cranks"),
    "cup": PluralMessage("cup", "cups"),
    "drip": PluralMessage("drip", "drips"),
    "egg": PluralMessage("egg", "eggs"),
    "fact": PluralMessage("fact", "facts"),
    "helping": PluralMessage("helping", "helpings"),
    "inch": PluralMessage("inch", "inches"),
    "notch": PluralMessage("notch", "notches"),
    "league": PluralMessage("league", "leagues"),
    "punch": PluralMessage("punch", "punches"),
    "refusal": PluralMessage("refusal", "refusals"),
    "page": PluralMessage("page", "pages"),
    "pet": PluralMessage("pet", "pets"),
    "pin": PluralMessage("pin", "pins"),
    "pip": PluralMessage("pip", "pips"),
    "point": PluralMessage("point", "points"),
    "scale": PluralMessage("scale", "scales"),
    "shard": PluralMessage("shard", "shards"),
    "spore": PluralMessage("spore", "spores"),
    "string": PluralMessage("string", "strings"),
    "tick": PluralMessage("tick", "ticks"),
    "wish": PluralMessage("wish", "wishes"),
}


def are_themes(names: Sequence[str]) -> bool:
    return bool(names) and THEME_NOUNS.keys() >= set(names)


def list_noun(name: str) -> str:
    return THEME_NOUNS[name]() if name in THEME_NOUNS else name


def counter_noun(name: str, count: int) -> str:
    """A mod's counter has no plural, so it reads as a name does: "2 Berry"."""
    return COUNTER_NOUNS[name](count) if name in COUNTER_NOUNS else name.replace("_", " ").title()
