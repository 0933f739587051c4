"""Sorts a vocabulary into the shipped lists, by word frequency and our label files."""

from collections.abc import Mapping
from itertools import islice

import wordfreq

from tools.words.vocabulary import Vocabulary

COMMONEST = 5000


def build_lists(
    vocabulary: Vocabulary, scores: Mapping[str, float], sizes: Mapping[str, int]
) -> dict[str, set[str]]:
    """The words of each list, by the list's name.

    `scores` has the folded words that a tier may hold, the most familiar highest. The tiers are cut to
    `sizes` before the labels apply, so that taking a word out never lets in one that nobody has read.
    """
    refused = vocabulary.labelled("slurs")
    sensitive = vocabulary.labelled("sensitive") - refused
    playable = (vocabulary.words | vocabulary.labelled("additions") | sensitive) - refused
    fit = playable - sensitive - vocabulary.labelled("players_only")

    ranked = iter(sorted(scores, key=lambda word: (-scores[word], word)))
    tier_of = {word: tier for tier, size in sizes.items() for word in islice(ranked, size)}
    for tier, words in vocabulary.sections("regraded").items():
        tier_of |= {word: tier for word in words if word in scores}
    tiers = {tier: {word for word in fit if tier_of.get(word) == tier} for tier in sizes}
    accepted = playable.difference(*tiers.values())
    return tiers | {"accepted": accepted, "refused": refused, "sensitive": sensitive}


def most_familiar(vocabulary: Vocabulary, scores: Mapping[str, float], count: int) -> dict[str, float]:
    """The best scores. With only these, regrading a lemma brings none of its unread forms into a tier."""
    ranked = sorted(filter(vocabulary.fits, scores), key=lambda word: (-scores[word], word))
    return {word: scores[word] for word in ranked[:count]}


def coverage(vocabulary: Vocabulary, lists: Mapping[str, set[str]]) -> str:
    """How many of the language's commonest words are playable, with and without those of set_aside.txt."""
    language = vocabulary.language
    playable = set().union(*lists.values()) - lists["refused"]
    aside = vocabulary.labelled("set_aside")
    folded = map(language.fold, wordfreq.top_n_list(language.code, COMMONEST))
    words = list(filter(vocabulary.fits, folded))
    held = sum(word in playable for word in words)
    missed = [word for word in words if word not in playable and word not in aside]
    return (
        f"Of the {COMMONEST:,} commonest words, {len(words):,} fit on tiles and {held:,} are accepted: "
        f"{held / len(words):.1%}, or {held / (held + len(missed)):.1%} without the "
        f"{len(words) - held - len(missed)} set aside.\nMissed: {' '.join(missed).lower()}"
    )
