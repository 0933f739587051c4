"""A mod written for the first release may have chosen an id that the game has since taken for itself.

Such an entry is the mod's own, and must not be merged with the game's. It is told from a change to the
game's by being complete, in a mod with no `mod` section.
"""

from collections.abc import Iterator

from wizard_duel.content.reader.nodes import KeyPath, Node

# Each table of the first release: the keys that an entry needed, and the ids that were bundled.
_TABLES = {
    "wizards": ("health", "aldric pip cinder morwen isolde vesper rook zahir bramble basalt jinx inkwell"),
    "letter_types": ("", "NEUTRAL ATK+ DEF+ POISON HEAL FIRE FROST DRAIN THIEF STORM WILD"),
    "ai": ("", "novice apprentice adept master archmage longest"),
    "campaign.difficulties": ("name", "easy normal hard"),
    "campaign.acts": ("name encounters bosses", "grove library summit"),
    "campaign.acts.grove.encounters": ("title floor", "stray sleeper truants hedge warded"),
    "campaign.acts.grove.bosses": ("health", "censor cantor"),
    "campaign.acts.library.encounters": ("title floor", "scholar scribes shusher students wardens pedant"),
    "campaign.acts.library.bosses": ("health", "echo sphinx"),
    "campaign.acts.summit.encounters": ("title floor", "champion rivals callers coven guard"),
    "campaign.acts.summit.bosses": ("health", "miser wyrm"),
    "campaign.relics": (
        "name traits",
        "dagger buckler star scroll crown bell hourglass tail quill mark key dawn ouroboros mask shell prism "
        "lipogram coin moon whisper spring anchor fork shard heckler hymnal candle whetstone thorns vial "
        "weather glove last_word heart blood_ink",
    ),
    "campaign.trainings": ("name", "pockets sword shield poison heal fire frost drain storm wild"),
}


def namesakes(below: Node, layer: Node, bundled: Node) -> Iterator[KeyPath]:
    """The game's entries in `below` that `layer` has its own in place of."""
    for table, (needed, ids) in _TABLES.items():
        path = table.split(".")
        for key, entry in layer.section(*path).entries.items():
            games = bundled.section(*path).entries.get(key)
            taken_since = games and key not in ids.split() and below.section(*path, key) is games
            if taken_since and entry.entries.keys() >= set(needed.split()):
                yield (*path, key)
