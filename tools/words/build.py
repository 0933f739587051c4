"""Sorts every word into exactly one of the shipped lists, and notes which accepted ones are sensitive."""

from tools.words import labels, scowl

TIER_LEVELS = {"basic": 10, "everyday": 20, "common": 35}
ACCEPTED_LEVEL = 80


def build_lists() -> dict[str, set[str]]:
    """The words of each list, by the list's name."""
    refused = labels.read("slurs")
    known = scowl.words_up_to(ACCEPTED_LEVEL, scowl.STANDARD_SPELLINGS + scowl.VARIANT_SPELLINGS)
    unsorted = (known | labels.read("additions")) - refused

    regraded = labels.read_sections("regraded")
    moved = set().union(*regraded.values())

    lists = {}
    for tier, level in TIER_LEVELS.items():
        graded = scowl.words_up_to(level, scowl.STANDARD_SPELLINGS) - moved
        lists[tier] = _fit_for_the_game((graded | regraded.get(tier.upper(), set())) & unsorted)
        unsorted -= lists[tier]
    sensitive = labels.covered_by(labels.read("sensitive"), unsorted)
    return lists | {"accepted": unsorted, "refused": refused, "sensitive": sensitive}


def _fit_for_the_game(words: set[str]) -> set[str]:
    sensitive = labels.covered_by(labels.read("sensitive"), words)
    return words - sensitive - labels.read("double_meanings") - labels.read("oddities") - labels.read("rare")
