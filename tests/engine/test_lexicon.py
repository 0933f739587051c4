from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wizard_duel.lexicon import ENGLISH, WILD, Lexicon, bundled_lexicon
from wizard_duel.lexicon.index import WordIndex

LEXICON = bundled_lexicon()
SAMPLE = LEXICON.common.words[::9]
SAMPLE_INDEX = WordIndex(SAMPLE)


def naively(words, bank):
    held = Counter(bank)
    return [word for word in words if (Counter(word) - held).total() <= held[WILD]]


def found(index, bank):
    return [index.words[at] for at in index.find(bank)]


@pytest.mark.slow
@given(st.text(ENGLISH.alphabet + "AEIORST" * 3, max_size=12), st.sampled_from(["", WILD]))
@example("EEEEEEEEEEEE", "")
@example("SSSSSSEEEEP", WILD)
@example("", WILD)
def test_the_index_agrees_with_counting_letters(letters, wild):
    assert found(SAMPLE_INDEX, letters + wild) == naively(SAMPLE, letters + wild)


@given(
    st.lists(st.text("ABMZ", min_size=3, max_size=7), min_size=1, max_size=70), st.text("ABMZ", max_size=9)
)
def test_so_does_an_index_of_words_full_of_repeats(words, letters):
    index = WordIndex(words)
    for bank in (letters, letters + WILD):
        assert found(index, bank) == naively(words, bank)


@pytest.mark.parametrize("bank", ["READBJSONT", "READBJSON?"])
def test_so_does_the_whole_list(bank):
    assert LEXICON.words_from(bank) == naively(LEXICON.common.words, bank)


@given(st.integers(0, len(SAMPLE) - 1), st.text(ENGLISH.alphabet, max_size=12))
def test_needs_tell_what_a_bank_lacks_for_a_word(at, bank):
    lacking = SAMPLE_INDEX.letters_of(SAMPLE_INDEX.needs[at] & ~SAMPLE_INDEX.needs_of(bank))
    assert Counter(lacking) == Counter(SAMPLE[at]) - Counter(bank)


TIERED = Lexicon({"basic": ["READ", "BED"], "everyday": ["BEARD"], "common": ["BARD"]}, lambda: ["DRAB"])


def test_a_vocabulary_includes_the_tiers_below_it():
    assert TIERED.words_from("BREAD", "basic") == ["READ", "BED"]
    assert TIERED.words_from("BREAD", "everyday") == ["READ", "BED", "BEARD"]
    assert TIERED.words_from("BREAD") == ["READ", "BED", "BEARD", "BARD"]


def test_a_search_can_limit_length():
    assert TIERED.find("BREAD", max_length=3).tolist() == [1]


def test_a_wild_does_not_stand_for_a_barred_letter():
    assert TIERED.words_from("BRAD?", without="E") == ["BARD"]
    assert TIERED.words_from("XYZ", without="E") == []


def test_rarer_words_are_accepted_but_not_common():
    assert TIERED.accepts("DRAB")
    assert not TIERED.is_common("DRAB")
    assert not TIERED.accepts("BRED")
    assert set(TIERED.accepted_from("BARD")) == {"BARD", "DRAB"}


def test_added_words_are_never_chosen_bans_win_and_slurs_stay_out():
    slur = min(ENGLISH.refused)
    lexicon = bundled_lexicon(("ZORP", "BLORP", slur), ("BREAD", "BLORP"))
    assert lexicon.accepts("ZORP")
    assert "ZORP" not in lexicon.words_from("ZORP")
    assert "BREAD" not in lexicon.words_from("BREAD")
    assert not any(map(lexicon.accepts, ("BREAD", "BLORP", slur)))
    assert ENGLISH.is_refused(slur)


@given(st.text(ENGLISH.alphabet + "EEESSSZZ" * 3 + WILD, max_size=20))
def test_lacking_counts_what_each_word_needs_beyond_the_letters_held(held):
    expected = [(Counter(word) - Counter(held)).total() for word in SAMPLE[:300]]
    assert SAMPLE_INDEX.lacking(SAMPLE_INDEX.needs_of(held))[:300].tolist() == expected


@pytest.mark.parametrize(("bank", "letters"), [("TEETHSAR?", "SETTEE"), ("BANANAS", "AA"), ("QQ", "QUIZ")])
def test_the_letters_that_words_share_with_another(bank, letters):
    index = bundled_lexicon().accepted
    found = index.find(bank)
    commons = ["".join(sorted((Counter(index.words[at]) & Counter(letters)).elements())) for at in found]
    bits = index.shared(found, letters).tolist()
    assert [each.bit_count() for each in bits] == [len(each) for each in commons]
    assert len(set(bits)) == len(set(commons)) == len(set(zip(bits, commons, strict=True)))
