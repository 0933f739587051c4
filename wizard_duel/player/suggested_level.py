"""The level that a player's own words suggest."""

from statistics import fmean

from wizard_duel.content.loading import bundled_content
from wizard_duel.engine.levels import PlayerLevel
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import GRIMOIRE
from wizard_duel.storage import StorageError

_FEWEST_WORDS = 10
_LATEST_WORDS = 50


def suggested_level(profile: Profile) -> PlayerLevel | None:
    """The level of the AI whose words are as long as the player's latest new ones, in their main language.

    None if there are too few.
    """
    try:
        records = GRIMOIRE.read(profile.grimoire_file)
    except StorageError:
        return None  # The grimoire reports and repairs its own damage, when its player next opens it.
    words = max([records.words, *records.other_words.values()], key=len)
    latest = list(words)[-_LATEST_WORDS:]
    if len(latest) < _FEWEST_WORDS:
        return None
    length, typical = fmean(map(len, latest)), bundled_content().even_odds.word_lengths
    return min(typical, key=lambda level: abs(typical[level] - length))
