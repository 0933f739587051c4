import pytest

from wizard_duel.lexicon import ENGLISH
from wizard_duel.practice.clues import BLANK, FamilyWordFilter, blanked, clue_for, dictation
from wizard_duel.practice.spelling_list import ListWord, SpellingList


def clue(spelling, text=""):
    word = ListWord(spelling, text)
    source = SpellingList("week", "Week", "en", (word, ListWord("cat")))
    return clue_for(word, source, ENGLISH, FamilyWordFilter(ENGLISH, [spelling]))


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("happy", "Happy people show their happiness, unless unhappy.", "# people show their #, unless #."),
        ("goose", "One goose, two geese.", "One #, two #."),
        ("don't", "Please don\u2019t do that.", "Please # do that."),
        ("ice cream", "Ice cream is made of cream.", "# is made of #."),
        ("a", "It is a cat, and an ant.", "It is # cat, and an ant."),
        ("cat", "The cat's catalogue.", "The #'s catalogue."),
        ("école", "L'école est fermée. ECOLE!", "L'# est fermée. #!"),
        ("zorbling", "They zorble, and are zorblers.", "They #, and are #."),
    ],
)
def test_the_word_and_its_relatives_are_blanked(word, text, expected):
    assert blanked(text, word, ENGLISH) == expected.replace("#", BLANK)


def test_the_teachers_clue_comes_before_the_dictionarys():
    assert clue("tiger", "A tiger has stripes.") == f"A {BLANK} has stripes."
    assert (
        clue("tiger")
        == clue("tiger", "tiger")
        == blanked(ENGLISH.meanings.of("TIGER")[0].text, "tiger", ENGLISH)
    )


@pytest.mark.parametrize("word", ["we'll", "March", "zorbling"])
def test_a_word_is_never_given_the_meaning_of_another(word):
    assert clue(word) == ""


def test_a_sentence_is_read_out_and_a_clue_is_not():
    assert dictation(ListWord("cat", "The cat sat.")) == "cat.\nThe cat sat.\ncat."
    assert dictation(ListWord("chat", "a cat")) == "chat"


def test_a_meaning_says_when_it_is_that_of_another_form():
    assert clue("geese") == f"A form of the word for: {clue('goose')}"
