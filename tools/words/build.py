"""Sorts every word into exactly one of the shipped lists."""

from tools.words import labels, scowl

TIER_LEVELS = {"basic": 10, "everyday": 20, "common": 35}
ACCEPTED_LEVEL = 80


def build_lists() -> dict[str, set[str]]:
    """The words of each list, by the list's name."""
    refused = labels.read("slurs")
    known = scowl.words_up_to(ACCEPTED_LEVEL, scowl.STANDARD_SPELLINGS + scowl.VARIANT_SPELLINGS)
    unsorted = (known | labels.read("additions")) - refused
    players_only = labels.matching("sensitive", unsorted) | labels.matching("oddities", unsorted)

    lists = {}
    for tier, level in TIER_LEVELS.items():
        lists[tier] = (scowl.words_up_to(level, scowl.STANDARD_SPELLINGS) & unsorted) - players_only
        unsorted -= lists[tier]
    return lists | {"accepted": unsorted, "refused": refused}
