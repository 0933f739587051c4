"""Tells the player when mods affect achievements, or what a seed deals."""

from wizard_duel.content.mod_changes import ModChanges, earns_achievements
from wizard_duel.content.reader.problems import first_few
from wizard_duel.engine.specs import WordChanges
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.messages import tr

_MOST_NAMED = 2


def duel_notice(changes: ModChanges) -> str:
    if earns_achievements(changes):
        return ""
    return tr(
        "Mods change this duel ({changes}), so it earns none of the game's own achievements.",
        changes=summary_of(changes),
    )


def run_notice(changes: ModChanges) -> str:
    if earns_achievements(changes):
        return ""
    return tr(
        "Mods change this run ({changes}), so it earns none of the game's own achievements or unlocks.",
        changes=summary_of(changes),
    )


def added_words_notice(words: WordChanges) -> str:
    added = (word for group in (words.add, *words.lists.values()) for word in group)
    lexicon = bundled_lexicon((), (), words.language)
    word = next((each for each in added if each not in words.ban and not lexicon.accepts(each)), "")
    if not word:
        return ""
    return tr("A duel in which you play an added word, such as {word}, earns no achievements.", word=word)


def seed_label(seed: int, changes: ModChanges) -> str:
    """The value for a message's `{seed}` slot."""
    return tr("{seed} with mods", seed=seed) if changes else str(seed)


def summary_of(changes: ModChanges) -> str:
    return first_few(changes, _MOST_NAMED)
