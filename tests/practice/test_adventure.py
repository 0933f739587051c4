from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.practice.lists import MONDAY, TUESDAY, WORDS, begin, make_list, play, wanted
from wizard_duel.errors import WizardDuelError
from wizard_duel.paths import UserFolder
from wizard_duel.player.profile import Profile
from wizard_duel.practice.letters import as_tiles, compared
from wizard_duel.practice.results import HelpLevel, PupilResults
from wizard_duel.practice.spelling_list import ListWord, SpellingList

CLUED = [ListWord(each.spelling, each.clue or "A clue.") for each in WORDS]


def stored(profile, spelling_list, word):
    return PupilResults(profile).of(spelling_list.id).of(word)


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(1, len(WORDS)), st.sampled_from(HelpLevel))
def test_every_word_comes_up_and_the_adventure_ends_however_it_goes(
    content, tmp_path_factory, seed, size, level
):
    home, rng = tmp_path_factory.mktemp("home"), Random(seed)
    profile, listed = Profile(home, UserFolder(home)), SpellingList("week", "Week", "en", tuple(CLUED[:size]))
    adventure, asked, wrong = begin(content, profile, listed, level, seed=seed), Counter(), set()
    while not adventure.over:
        prompt, word = adventure.ask(with_voice=False), wanted(adventure)
        assert not Counter(as_tiles(word)) - Counter(prompt.bank)
        assert as_tiles(word) not in prompt.bank
        assert (len(prompt.bank) > prompt.length) == (prompt.level is HelpLevel.MIXED)
        assert bool(prompt.shown) == (level is HelpLevel.LOOK or asked[word] == 2)
        asked[word] += 1
        if not adventure.answer(rng.choice([word, "zzz"])).right:
            wrong.add(word)
    assert adventure.foe.is_boss
    assert set(asked) == {each.spelling for each in listed.words}
    assert {word for word, times in asked.items() if times > 1} == wrong
    assert {word: stored(profile, listed, word).tries for word in asked} == asked
    assert adventure.right_first_time == size - len(wrong)


@pytest.mark.slow
def test_a_perfect_adventure_wins_every_star_and_a_new_treasure_from_each_enemy(content, profile):
    listed = make_list(profile)
    first = begin(content, profile, listed)
    verdicts = play(first)
    assert (first.stars, len(first.treasures), len(first.foes)) == (3, 4, 4)
    assert [each.spell.multiply for each in verdicts] == [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]
    play(second := begin(content, profile, listed), {"friend": "frend"})
    result = PupilResults(profile).of(listed.id)
    assert (second.stars, result.stars, result.best_score) == (2, 3, first.score)
    assert len(set(result.treasures)) == len(first.treasures) + len(second.treasures)


@pytest.mark.parametrize(
    ("word", "typed", "right"),
    [
        ("Wednesday", "wednesday", True),
        ("don't", "DON\u2019T", True),
        ("don't", "dont", False),
        ("café", "cafe\u0301", True),
        ("café", "cafe", False),
        ("well-known", "well known", False),
        ("ice cream", " ice  cream ", True),
        ("Straße", "strasse", False),
        ("οδός", "ΟΔΌΣ", True),
    ],
)
def test_accents_and_punctuation_count_and_letter_case_does_not(content, profile, word, typed, right):
    assert begin(content, profile, make_list(profile, [word])).answer(typed).right == right


@pytest.mark.parametrize(
    ("typed", "right", "marks"),
    [("LIBARY", "LIBRARY", "...x..."), ("FREIND", "FRIEND", "..xx.."), ("UNTILL", "UNTIL", ".....x")],
)
def test_only_the_letters_that_differ_are_marked(typed, right, marks):
    assert "".join("." if each.matches else "x" for each in compared(typed, right)) == marks


@given(st.text("ABC", max_size=8), st.text("ABC", max_size=8))
def test_a_comparison_holds_both_spellings_whole(typed, right):
    pairs = compared(typed, right)
    assert ("".join(each.typed for each in pairs), "".join(each.right for each in pairs)) == (typed, right)


def test_a_missed_word_is_known_only_once_it_is_right_on_another_day(content, profile):
    listed = make_list(profile, ["library", "cat"])
    play(begin(content, profile, listed), {"library": "Libary"})
    play(begin(content, profile, listed))
    result = stored(profile, listed, "library")
    assert (result.tries, result.adventures, result.right_first_time) == (3, 2, 1)
    assert (result.misspellings, result.known, result.is_due(MONDAY)) == ({"libary": 1}, False, False)
    later = begin(content, profile, listed, day=TUESDAY)
    assert wanted(later) == "library"
    play(later)
    assert stored(profile, listed, "library").known


def test_a_missed_word_joins_another_list_on_another_day(content, profile):
    old, new = make_list(profile, ["library", "cat"], "Week 2"), make_list(profile, ["dog"])
    french = make_list(profile, ["chien"], "French", "fr")
    play(begin(content, profile, old), {"library": "libary"})
    for listed, day, expected in (
        (new, MONDAY, ["dog"]),
        (french, TUESDAY, ["chien"]),
        (new, TUESDAY, ["dog", "library"]),
    ):
        assert [each.spelling for each in play(begin(content, profile, listed, day=day))] == expected
    assert stored(profile, old, "library").known
    assert list(PupilResults(profile).of(new.id).words) == ["DOG"]


def test_a_hinted_word_comes_back_and_is_not_known(content, profile):
    listed = make_list(profile, ["library"])
    adventure = begin(content, profile, listed)
    assert [adventure.hint(""), adventure.hint("liba"), adventure.hint("library")] == ["L", "LIBR", "LIBRARY"]
    verdict = adventure.answer("library")
    assert (verdict.right, verdict.comes_back, verdict.points) == (True, True, 0)
    play(adventure)
    result = stored(profile, listed, "library")
    assert (result.known, result.right_first_time, result.hints, result.misspellings) == (False, 0, 1, {})


def test_leaving_after_a_hint_does_not_make_the_word_known(content, profile):
    listed = make_list(profile, ["library"])
    begin(content, profile, listed).hint("")
    play(begin(content, profile, listed))
    assert not stored(profile, listed, "library").known


def test_a_word_with_no_clue_is_shown_unless_it_is_spoken(content, profile):
    adventure = begin(content, profile, make_list(profile, ["zorbling"]), HelpLevel.MIXED)
    assert adventure.ask(with_voice=True).shown == ""
    assert adventure.ask(with_voice=False).shown == "zorbling"


def test_family_words_hold_except_for_the_teachers_own(content, profile):
    rude, listed_word = sorted(each.lower() for each in content.language.sensitive)[:2]
    listed = make_list(profile, [listed_word])
    adventure = begin(content, profile, listed)
    for typed in (rude, "-".join(rude), "", "=1+1", "x" * 99):
        with pytest.raises(WizardDuelError):
            adventure.answer(typed)
    assert stored(profile, listed, listed_word).tries == 0
    assert adventure.answer(listed_word).right


def test_the_bank_spells_nothing_rude(content, profile):
    adventure = begin(content, profile, make_list(profile, ["this"]))
    banks = {adventure.ask(with_voice=False).bank for _ in range(200)}
    assert len(banks) == 22  # Of the 24 orders, one is the answer and one is rude.
    assert not banks & content.language.sensitive


def test_a_long_list_goes_on_where_the_last_adventure_ended(content, profile):
    short = replace(content, practice=replace(content.practice, most_words=5))
    listed = make_list(profile)
    asked = [each.spelling for _ in range(2) for each in play(begin(short, profile, listed))]
    assert sorted(asked) == sorted(each.spelling for each in WORDS)


def test_practice_goes_on_and_says_so_once_if_results_cannot_be_saved(content, profile):
    listed = make_list(profile, ["cat", "dog"])
    (profile.folder / "practice").touch()
    play(adventure := begin(content, profile, listed))
    assert any("can't be written" in each for each in adventure.results.take_notices())
    assert adventure.results.take_notices() == []


def test_no_name_or_line_in_view_spells_a_word_of_the_list(content, profile):
    listed = SpellingList("week", "Week", "en", tuple(map(ListWord, ("wolf", "library", "censor", "moth"))))
    for seed in range(30):
        adventure = begin(content, profile, listed, seed=seed)
        names = " ".join([adventure.place.name, *(each.spec.name for each in adventure.foes)]).lower()
        assert [each for each in listed.words if each.spelling in names] == []
    assert adventure.without_answer(f"My {wanted(adventure)}!") == "My _____!"
