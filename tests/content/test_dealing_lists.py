"""A class's list in play."""

from collections import Counter
from random import Random

import pytest

from wizard_duel import Duel, Move
from wizard_duel.text.found_words import describe_found_words

WEEK = """because friend people Monday beautiful necessary separate rhythm island knowledge
February answer calendar different eighth favourite guard library neighbour queue""".upper().split()
MOD = (
    "words: {lists: {week: [%s]}}\nwizards: {pupil: {health: 9999, deal_from: week, %s}, pip: {health: 9999}}"
)


def spellable(duel):
    tiles = Counter(tile.letter for tile in duel.actor.bank.usable)
    return [word for word in WEEK if Counter(word) <= tiles]


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["", "refill: bag"])
@pytest.mark.parametrize("keen", [1, 0.5, 0])
def test_a_listed_word_can_be_spelled_on_most_turns_and_all_come_round(load, keys, keen):
    """A pupil plays a listed word on the share `keen` of the turns that offer one."""
    content = load(MOD % (", ".join(WEEK), keys))
    setup, offers = content.setup("pupil@human", "pip@human"), []
    for seed in range(12):
        duel, rng = Duel.start(setup, seed), Random(seed)
        for _ in range(10):
            offers.append(words := spellable(duel))
            others = content.words.lexicon.words_from(duel.actor.bank.letters)
            duel.play(Move("cast", rng.choice(words if words and rng.random() < keen else others), "b1"))
            duel.play(Move("swap"))
    assert sum(map(bool, offers)) >= 0.8 * len(offers)
    assert set().union(*offers) == set(WEEK)


def test_a_listed_word_outlasts_an_enemy_who_freezes_tiles(load):
    setup, offers = load(MOD % (", ".join(WEEK), "")).setup("pupil@human", "isolde@human"), []
    for seed in range(12):
        duel = Duel.start(setup, seed)
        while not duel.over:
            if duel.actor.seat == "a1":
                offers.append(spellable(duel))
            duel.play(Move("cast", max(duel.words(), key=len)))
    assert sum(map(bool, offers)) >= 0.8 * len(offers)


def test_the_words_found_are_told_apart_from_the_rest(load):
    duel = Duel.start(load(MOD % ("because, friend, Monday", "")).setup("pupil@human", "pip@human"), 1)
    duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "MONDAYXYZ"])
    duel.play(Move("cast", "monday", "b1"))
    assert describe_found_words(duel) == [
        "Pupil's list, week. 1 of 3 found: MONDAY. Still to find: BECAUSE, FRIEND."
    ]


@pytest.mark.parametrize(("size", "dealt"), [(9, "BEAUTIFUL"), (8, "")])
def test_a_listed_word_may_be_as_long_as_the_bank_and_no_longer(load, size, dealt):
    setup = load(MOD % ("beautiful, rhythm", f"bank_size: {size}")).setup("pupil@human", "pip@human")
    offered = {word for seed in range(12) for word in spellable(Duel.start(setup, seed))}
    assert offered == {"RHYTHM", dealt} - {""}
