"""Tells the player what mods mean for a game: whether it counts, and what its seed gives."""

from wizard_duel.content.mod_changes import ModChanges, counts
from wizard_duel.engine.specs import WordChanges
from wizard_duel.lexicon import bundled_lexicon

_MOST_NAMED = 2


def duel_notice(changes: ModChanges) -> str:
    if counts(changes):
        return ""
    return f"Mods change this duel ({named(changes)}), so it earns none of the game's own achievements."


def run_notice(changes: ModChanges) -> str:
    if counts(changes):
        return ""
    return (
        f"Mods change this run ({named(changes)}),"
        " so it earns none of the game's own achievements or unlocks."
    )


def added_words_notice(words: WordChanges) -> str:
    added = (word for group in (words.add, *words.lists.values()) for word in group)
    word = next((each for each in added if each not in words.ban and not bundled_lexicon().accepts(each)), "")
    return f"A duel in which you play an added word, such as {word}, earns no achievements." if word else ""


def seed_label(seed: int, changes: ModChanges) -> str:
    """To follow the word "seed"."""
    return f"{seed} with mods" if changes else str(seed)


def named(changes: ModChanges) -> str:
    more = len(changes[_MOST_NAMED:])
    return ", ".join(changes[:_MOST_NAMED]) + (f" and {more:,} more" if more else "")
