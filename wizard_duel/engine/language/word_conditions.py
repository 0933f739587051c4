"""Conditions on a word and its tiles."""

import re
from typing import Literal

from wizard_duel.engine.fields import (
    Count,
    Id,
    Length,
    Letters,
    ListName,
    TypeName,
)
from wizard_duel.engine.language.condition_keys import condition
from wizard_duel.engine.language.keys import Wording
from wizard_duel.engine.language.quantities import measure, noun, vowels_in
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.lexicon import themes_of
from wizard_duel.phrases import counted, listed

Habit = Literal["opening", "length", "letter"]


def either(yes: str, no: str) -> Wording:
    return lambda wanted, _: yes if wanted else no


def _one_of(says: str) -> Wording:
    return lambda names, _: says.format(listed(names, "or"))


def _span(least: int | None, most: int | None, what: str) -> str:
    if least is None:
        return f"up to {counted(most, what)}" if most else f"no {what}s"
    if most is None:
        return f"{least} or more {what}s"
    return f"exactly {counted(most, what)}" if least == most else f"{least} to {most} {what}s"


_PARTS = [["S", "T"], ["E"], ["A", "E", "I", "O", "U"], ["RE", "ING"]]
_DOUBLED = re.compile(r"(.)\1")
BOTH = [True, False]


@condition(lambda least, when: f"of {_span(least, when.max_length, 'letter')}", [5, 3])
def min_length(now: Situation, least: Length) -> bool:
    """The word has at least this many letters."""
    return len(now.word) >= least


@condition(lambda most, when: "" if when.min_length else f"of {_span(None, most, 'letter')}", [4, 6])
def max_length(now: Situation, most: Length) -> bool:
    """The word has at most this many letters."""
    return len(now.word) <= most


@condition(either("of even length", "of odd length"), BOTH)
def even_length(now: Situation, wanted: bool) -> bool:
    """The word has an even number of letters."""
    return (len(now.word) % 2 == 0) is wanted


@condition(
    lambda name, _: f"that have as many letters as there are {noun(name, 2)}", ["chant_letter", "charge"]
)
def length_is(now: Situation, name: Id) -> bool:
    """The word's length equals this quantity or counter."""
    return len(now.word) == measure(name, now)


@condition(_one_of("that start with {}"), _PARTS)
def starts_with(now: Situation, starts: tuple[Letters, ...]) -> bool:
    """The word starts with one of these."""
    return now.word.startswith(starts)


@condition(_one_of("that end in {}"), _PARTS)
def ends_with(now: Situation, endings: tuple[Letters, ...]) -> bool:
    """The word ends with one of these."""
    return now.word.endswith(endings)


@condition(_one_of("with {}"), _PARTS)
def holds(now: Situation, parts: tuple[Letters, ...]) -> bool:
    """The word holds one of these."""
    for part in parts:
        if part in now.word:
            return True
    return False


@condition(_one_of("with no {}"), _PARTS)
def lacks(now: Situation, parts: tuple[Letters, ...]) -> bool:
    """The word holds none of these."""
    return not holds(now, parts)


@condition(either("with a double letter", "with no double letter"), BOTH)
def doubled_letter(now: Situation, wanted: bool) -> bool:
    """The word has one letter twice in a row."""
    return bool(_DOUBLED.search(now.word)) is wanted


@condition(either("that repeat a letter", "that repeat no letter"), BOTH)
def repeated_letter(now: Situation, wanted: bool) -> bool:
    """The word has some letter more than once, anywhere."""
    return (len(set(now.word)) < len(now.word)) is wanted


@condition(lambda least, when: f"with {_span(least, when.max_vowels, 'vowel')}", [2, 1])
def min_vowels(now: Situation, least: Count) -> bool:
    """The word has at least this many of A, E, I, O and U."""
    return vowels_in(now.word) >= least


@condition(lambda most, when: f"with {_span(None, most, 'vowel')}" if when.min_vowels is None else "", [2, 0])
def max_vowels(now: Situation, most: Count) -> bool:
    """The word has at most this many of A, E, I, O and U."""
    return vowels_in(now.word) <= most


@condition(
    either(
        "that start where the word before ended",
        "that don't start where the word before ended",
    ),
    BOTH,
)
def chain(now: Situation, wanted: bool) -> bool:
    """The word starts with the last letter of its speller's previous word."""
    return now.previous_word.endswith(now.word[0]) is wanted


@condition(
    either("that start as the word before did", "that start differently from the word before"),
    BOTH,
)
def alliterates(now: Situation, wanted: bool) -> bool:
    """The word starts with the same letter as its speller's previous word."""
    return now.previous_word.startswith(now.word[0]) is wanted


@condition(
    either("that are longer than the word before", "that are no longer than the word before"),
    BOTH,
)
def longer(now: Situation, wanted: bool) -> bool:
    """The word is longer than its speller's previous word."""
    return (len(now.word) > len(now.previous_word)) is wanted


@condition(either("that read the same backwards", "that read differently backwards"), BOTH)
def palindrome(now: Situation, wanted: bool) -> bool:
    """The word reads the same backwards."""
    return (now.word == now.word[::-1]) is wanted


@condition(either("that start and end with the same letter", "that start and end differently"), BOTH)
def same_ends(now: Situation, wanted: bool) -> bool:
    """The word's first and last letters are the same."""
    return (now.word[0] == now.word[-1]) is wanted


@condition("that start with {} letters in alphabetical order", [3, 4])
def alphabetical(now: Situation, count: Length) -> bool:
    """The word's first so many letters are in alphabetical order."""
    start = list(now.word[:count])
    return len(start) == count and start == sorted(start)


@condition(either("that use the whole bank", "that leave tiles in the bank"), BOTH)
def whole_bank(now: Situation, wanted: bool) -> bool:
    """The word uses every tile of a full bank."""
    return now.whole_bank is wanted


@condition(either("that you have not played before", "that you have played before"), BOTH)
def new_word(now: Situation, wanted: bool) -> bool:
    """The speller's side has not played the word in this duel, or in this run of the Tower."""
    return (now.scene.has_played(now.speller, now.word) <= bool(now.hanging)) is wanted


@condition(either("that are chanted", "that are cast, not chanted"), BOTH)
def chanted(now: Situation, wanted: bool) -> bool:
    """The word is a chant. It is for `enemy_word`: one's own have moments of their own."""
    return now.chanted is wanted


@condition(_one_of("on the {} list"), [["animal"], ["food", "plant"]])
def in_list(now: Situation, names: tuple[ListName, ...]) -> bool:
    """The word is in one of these themes, or of the lists under `words.lists`."""
    for name in names:
        if now.word in now.scene.word_list(name):
            return True
    return False


@condition(either("on any theme", "on no theme"), BOTH)
def themed(now: Situation, wanted: bool) -> bool:
    """The word is in at least one of the themes."""
    return bool(themes_of(now.word)) is wanted


@condition("with your favourite {}", ["opening", "length", "letter"])
def habit(now: Situation, which: Habit) -> bool:
    """The word has the `opening` letter, `length` or `letter` that its side has used most in this run."""
    return False  # Binding puts the habit itself in this one's place, so that players can read it.


@condition(lambda types, _: WordTile(types=types).describe(), [["FIRE"], ["NEUTRAL", "WILD"]])
def tile_types(now: Situation, types: tuple[TypeName, ...]) -> bool:
    """The word uses a tile of one of these types."""
    for each in now.tiles:
        if each.type in types:
            return True
    return False


@condition(
    lambda wanted, _: wanted.describe(),
    [{"place": 3}, {"place": -1, "letters": ["S", "E"]}, {"typed": True}, {"min_value": 2}, {"curse": "rot"}],
)
def tile(now: Situation, wanted: WordTile) -> bool:
    """The word has a tile like this, by `place`, `letters`, `types`, `typed`, `curse` and `min_value`.
    In a letter type it means the tile itself."""
    return bool(wanted.matches(now))
