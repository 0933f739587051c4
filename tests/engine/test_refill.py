from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.table import PASS, RULES, all_of, cast, kinds, letters, only, setup_of, table, trait, wizard
from wizard_duel.engine.dealing.refill import letters_from_bag, letters_from_words, nearest_word
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH, bundled_lexicon
from wizard_duel.lexicon.index import WordIndex

COMMON = bundled_lexicon().common
FREQUENCIES = RULES.letter_frequencies


class Picks(Random):
    """Luck that picks these words, in this order."""

    def __init__(self, words):
        super().__init__(0)
        self.left = list(words)

    def random(self):
        return (COMMON.words.index(self.left.pop(0)) + 0.5) / len(COMMON.words)

    def shuffle(self, letters):
        letters.sort()


def test_read_beard_bread_kind_jars():
    picks = Picks(["READ", "BEARD", "BREAD", "KIND", "JARS", "UNUSED"])
    assert letters_from_words("", 7, COMMON, FREQUENCIES, picks) == sorted("READBJS")
    assert picks.left == ["UNUSED"]


def test_missing_letters_count_repeats():
    assert letters_from_words("LETR", 2, COMMON, FREQUENCIES, Picks(["LETTER"])) == ["E", "T"]


def test_new_tiles_arrive_shuffled():
    index = WordIndex(["WIZARD"])
    orders = {"".join(letters_from_words("", 6, index, FREQUENCIES, Random(seed))) for seed in range(30)}
    assert len(orders) > 20
    assert {frozenset(order) for order in orders} == {frozenset("WIZARD")}


def test_a_bank_that_no_word_fits_is_filled_by_frequency():
    assert COMMON.find("IIIUUU?").size == 0
    drawn = Counter(letters_from_words("IIIUUU", 1, COMMON, {"E": 1, "Z": 0}, Random(n))[0] for n in range(5))
    assert drawn == {"E": 5}


def test_a_list_too_small_to_fill_the_bank_still_ends():
    assert sorted(letters_from_words("", 5, WordIndex(["CAT"]), {"E": 1}, Random(1))) == sorted("CATEE")


def test_when_random_picks_fail_a_word_that_fits_is_chosen():
    class Unlucky(Random):
        def random(self):
            return 0.0

    index = WordIndex(["WIZARD", "CAT"])
    assert letters_from_words("CA", 1, index, {"E": 1}, Unlucky(1)) == ["T"]


@given(st.text(ENGLISH.alphabet, max_size=11), st.integers(1, 12), st.integers())
def test_a_refill_gives_exactly_the_room(held, room, seed):
    new = letters_from_words(held, room, COMMON, FREQUENCIES, Random(seed))
    assert len(new) == room
    assert set(new) <= set(ENGLISH.alphabet)


@pytest.mark.parametrize("size", [*range(26, 60), 100, 120, 333, 1000])
def test_a_bag_is_as_close_to_the_frequencies_as_whole_numbers_allow(size):
    bag = Counter(replace(RULES, bag_size=size).full_bag)
    assert bag.total() == size
    assert set(bag) == set(ENGLISH.alphabet)
    excess = {letter: bag[letter] - size * FREQUENCIES[letter] / sum(FREQUENCIES.values()) for letter in bag}
    # Turning one spare tile into another letter would bring the bag no closer.
    for spare in (letter for letter in bag if bag[letter] > 1):
        assert excess[spare] - min(excess.values()) <= 1 + 1e-9


def test_the_standard_bag_has_one_of_each_rare_letter():
    bag = Counter(RULES.full_bag)
    assert (bag.total(), bag["J"], bag["Q"], bag["X"], bag["Z"], bag["E"]) == (120, 1, 1, 1, 1, 15)


def test_a_bag_is_emptied_before_it_is_renewed():
    drawn, left = letters_from_bag("", 30, ENGLISH.alphabet, Random(1))
    assert sorted(drawn[:26]) == list(ENGLISH.alphabet) != drawn[:26]
    assert sorted(drawn[26:] + list(left)) == list(ENGLISH.alphabet)


def test_a_bag_wizard_draws_from_its_bag():
    actor = Duel.start(setup_of(b=wizard(refill="bag")), seed=1).wizards["b1"]
    assert "".join(sorted(actor.bank.letters + actor.bag)) == RULES.full_bag


def test_types_follow_the_weights_whatever_they_sum_to():
    weights = {"NEUTRAL": 3, "DEF+": 1, "POISON": 1, "FIRE": 0}
    setup = setup_of(wizard(letter_weights=weights))
    types = Counter(tile.type for seed in range(300) for tile in Duel.start(setup, seed).actor.bank.tiles)
    shares = {name: count / types.total() for name, count in types.items()}
    assert shares == pytest.approx({"NEUTRAL": 0.6, "DEF+": 0.2, "POISON": 0.2}, abs=0.03)


@pytest.mark.parametrize("size", range(5, 13))
def test_a_bank_is_full_again_when_its_turn_ends(size):
    duel = Duel.start(setup_of(wizard(bank_size=size)), seed=size)
    word = duel.words()[0]
    assert len(all_of("dealt", cast(duel, word))[0].tiles) == len(word)
    assert len(duel.wizards["a1"].bank.tiles) == size


def test_a_seats_tiles_do_not_depend_on_who_moves_first_or_on_other_seats():
    def refill_of_b(first, a_swaps):
        duel = Duel.start(setup_of(), 5, first)
        if first == "a":
            duel.play(Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles[:a_swaps])))
        duel.play(Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles[:4])))
        return duel.wizards["b1"].bank.letters

    assert refill_of_b("b", 0) == refill_of_b("a", 0) == refill_of_b("a", 7)


def test_repair_leaves_a_bank_with_a_word_alone():
    assert kinds(table("BREADSTONY", "CATQQ").play(PASS)) == ["swapped", "turn_started"]


def test_repair_thaws_before_it_replaces():
    duel = table("B:FROST READ", "CAT")
    events = cast(duel, "BREAD")
    assert [event.mark for event in all_of("tiles_marked", events)] == ["frozen", "clear"]
    assert "discarded" not in kinds(events)
    assert "CAT" in duel.words()


@pytest.mark.parametrize(("bank", "needed"), [("CTQQQ", 1), ("IIIUUU", 2), ("QQQQQ", 3), ("QQQQ?", 2)])
def test_repair_replaces_as_few_tiles_as_needed(bank, needed):
    duel = table(b1=bank, ban=["QUA"])
    repair = only("discarded", duel.play(PASS))
    assert (repair.reason, len(repair.tiles)) == ("repair", needed)
    assert "?" not in letters(repair.tiles)
    assert len(duel.actor.bank.tiles) == len(bank)
    assert duel.words()


def test_repair_throws_out_sealed_tiles_first():
    duel = table(b1="CTQQE", a=wizard(trait({"event": "always"}, forbid=("E",))))
    assert letters(only("discarded", duel.play(PASS)).tiles) == "E"


@given(st.text("AEIQSTUZ", max_size=8), st.integers(4, 8), st.sampled_from(["", "E", "AS"]))
def test_the_nearest_word_lacks_the_fewest_letters(held, size, without):
    index = WordIndex(COMMON.words[::40])
    fitting = [word for word in index.words if len(word) <= size and not set(word) & set(without)]
    lacking = {word: (Counter(word) - Counter(held)).total() for word in fitting}
    assert lacking[nearest_word(held, size, without, index, Random(1))] == min(lacking.values())


def test_a_seal_that_leaves_no_word_gives_way():
    duel = table(a=wizard(trait({"event": "always"}, forbid=tuple(ENGLISH.alphabet))))
    assert only("letters_sealed", duel.play(PASS)).letters == ""
    assert "SOLID" in duel.words()


@pytest.mark.parametrize("longest_banned", [5, 12])
def test_a_ban_that_leaves_no_word_is_a_clear_error(longest_banned):
    ban = [word for word in COMMON.words if len(word) <= longest_banned]
    with pytest.raises(WizardDuelError, match="no common word is left"):
        Duel.start(setup_of(wizard(bank_size=5), ban=ban), seed=1)
