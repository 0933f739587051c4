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
from wizard_duel.engine.language.nouns import are_themes, list_noun
from wizard_duel.engine.language.quantities import measure, noun, vowels_in
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.wording import RuleContext, Wording, WordingBySide, WordingBySign, clause
from wizard_duel.messages import Message, PluralMessage, join_nor, join_or, tr, tr_plural

Habit = Literal["opening", "length", "letter"]


def _says_length(_: int, context: RuleContext) -> str:
    least, most = context.when.min_length, context.when.max_length
    if most is None:
        return tr_plural("of {count} or more letters", "of {count} or more letters", least)
    if least is None:
        return tr_plural("of up to {count} letter", "of up to {count} letters", most)
    if least == most:
        return tr_plural("of exactly {count} letter", "of exactly {count} letters", most)
    return tr_plural("of {least} to {count} letter", "of {least} to {count} letters", most, least=least)


def _says_vowels(_: int, context: RuleContext) -> str:
    least, most = context.when.min_vowels, context.when.max_vowels
    if most is None:
        return tr_plural("with {count} or more vowels", "with {count} or more vowels", least)
    if not most:
        return tr("with no vowels")
    if least is None:
        return tr_plural("with at most {count} vowel", "with at most {count} vowels", most)
    if least == most:
        return tr_plural("with exactly {count} vowel", "with exactly {count} vowels", most)
    return tr_plural("with {least} to {count} vowel", "with {least} to {count} vowels", most, least=least)


_PARTS = [["S", "T"], ["E"], ["A", "E", "I", "O", "U"], ["RE", "ING"]]
_DOUBLED = re.compile(r"(.)\1")
BOTH = [True, False]


@condition(_says_length, [5, 3], of_length=True)
def min_length(now: Situation, least: Length) -> bool:
    """The word has at least this many letters."""
    return len(now.word) >= least


@condition(
    lambda most, context: "" if context.when.min_length else _says_length(most, context),
    [4, 6],
    of_length=True,
)
def max_length(now: Situation, most: Length) -> bool:
    """The word has at most this many letters."""
    return len(now.word) <= most


@condition(WordingBySign(Message("of even length"), Message("of odd length")), BOTH, of_length=True)
def even_length(now: Situation, wanted: bool) -> bool:
    """The word has an even number of letters."""
    return (len(now.word) % 2 == 0) is wanted


def _says_length_is(name: str, context: RuleContext) -> str:
    if name == "chant_letter":
        return clause(
            WordingBySide(
                Message("that are as long as your chant"), Message("that are as long as its chant")
            ),
            context,
        )
    return tr("with as many letters as there are {things}", things=noun(name, 2, context))


@condition(_says_length_is, ["chant_letter", "charge"])
def length_is(now: Situation, name: Id) -> bool:
    """The word's length equals this quantity or counter."""
    return len(now.word) == measure(name, now)


@condition(Message("that start with {choices}"), _PARTS, negated=Message("that don't start with {choices}"))
def starts_with(now: Situation, starts: tuple[Letters, ...]) -> bool:
    """The word starts with one of these."""
    return now.word.startswith(starts)


@condition(Message("that end in {choices}"), _PARTS, negated=Message("that don't end in {choices}"))
def ends_with(now: Situation, endings: tuple[Letters, ...]) -> bool:
    """The word ends with one of these."""
    return now.word.endswith(endings)


@condition(Message("with {choices}"), _PARTS)
def holds(now: Situation, parts: tuple[Letters, ...]) -> bool:
    """The word holds one of these."""
    for part in parts:
        if part in now.word:
            return True
    return False


@condition(lambda parts, _: tr("with no {choices}", choices=join_nor(parts)), _PARTS)
def lacks(now: Situation, parts: tuple[Letters, ...]) -> bool:
    """The word holds none of these."""
    return not holds(now, parts)


@condition(WordingBySign(Message("with a double letter"), Message("with no double letter")), BOTH)
def doubled_letter(now: Situation, wanted: bool) -> bool:
    """The word has one letter twice in a row."""
    return bool(_DOUBLED.search(now.word)) is wanted


@condition(WordingBySign(Message("that repeat a letter"), Message("that repeat no letter")), BOTH)
def repeated_letter(now: Situation, wanted: bool) -> bool:
    """The word has some letter more than once, anywhere."""
    return (len(set(now.word)) < len(now.word)) is wanted


@condition(_says_vowels, [2, 1])
def min_vowels(now: Situation, least: Count) -> bool:
    """The word has at least this many vowels."""
    return vowels_in(now) >= least


@condition(
    lambda most, context: _says_vowels(most, context) if context.when.min_vowels is None else "", [2, 0]
)
def max_vowels(now: Situation, most: Count) -> bool:
    """The word has at most this many vowels."""
    return vowels_in(now) <= most


@condition(
    WordingBySign(
        Message("that start with {previous_word}'s final letter"),
        Message("that don't start with {previous_word}'s final letter"),
    ),
    BOTH,
)
def chain(now: Situation, wanted: bool) -> bool:
    """The word starts with the last letter of its speller's previous word."""
    return now.previous_word.endswith(now.word[0]) is wanted


@condition(
    WordingBySign(
        Message("that start with {previous_word}'s first letter"),
        Message("that don't start with {previous_word}'s first letter"),
    ),
    BOTH,
)
def alliterates(now: Situation, wanted: bool) -> bool:
    """The word starts with the same letter as its speller's previous word."""
    return now.previous_word.startswith(now.word[0]) is wanted


@condition(
    WordingBySign(
        Message("that are longer than {previous_word}"),
        Message("that are no longer than {previous_word}"),
    ),
    BOTH,
)
def longer(now: Situation, wanted: bool) -> bool:
    """The word is longer than its speller's previous word."""
    return (len(now.word) > len(now.previous_word)) is wanted


@condition(
    WordingBySign(
        Message("that are as long as {previous_word}"),
        Message("that differ in length from {previous_word}"),
    ),
    BOTH,
)
def same_length(now: Situation, wanted: bool) -> bool:
    """The word is as long as its speller's previous word."""
    return (len(now.word) == len(now.previous_word)) is wanted


@condition(
    WordingBySign(Message("that read the same backwards"), Message("that read differently backwards")), BOTH
)
def palindrome(now: Situation, wanted: bool) -> bool:
    """The word reads the same backwards."""
    return (now.word == now.word[::-1]) is wanted


@condition(
    WordingBySign(
        Message("that start and end with the same letter"),
        Message("that start and end with different letters"),
    ),
    BOTH,
)
def same_ends(now: Situation, wanted: bool) -> bool:
    """The word's first and last letters are the same."""
    return (now.word[0] == now.word[-1]) is wanted


@condition(
    PluralMessage(
        "that start with {count} letter in alphabetical order",
        "that start with {count} letters in alphabetical order",
    ),
    [3, 4],
    negated=PluralMessage(
        "that don't start with {count} letter in alphabetical order",
        "that don't start with {count} letters in alphabetical order",
    ),
)
def alphabetical(now: Situation, count: Length) -> bool:
    """The word's first so many letters are in alphabetical order."""
    start = [now.duel.language.alphabet.find(letter) for letter in now.word[:count]]
    return len(start) == count and start == sorted(start)


@condition(WordingBySign(Message("that use the whole bank"), Message("that leave tiles in the bank")), BOTH)
def whole_bank(now: Situation, wanted: bool) -> bool:
    """The word uses every tile of a full bank."""
    return now.whole_bank is wanted


@condition(
    WordingBySign(Message("that you have not played before"), Message("that you have played before")), BOTH
)
def new_word(now: Situation, wanted: bool) -> bool:
    """The speller's side has not played the word in this duel, or in this run of the Tower."""
    return (now.duel.has_played(now.speller, now.word) <= bool(now.hanging)) is wanted


@condition(WordingBySign(Message("that are chanted"), Message("that are not chanted")), BOTH)
def chanted(now: Situation, wanted: bool) -> bool:
    """The word is a chant. Use it at `enemy_word`. For your own chants, use `chant_landed`."""
    return now.chanted is wanted


def _says_lists(themes: Message, lists: Message) -> Wording:
    return lambda names, _: (themes if are_themes(names) else lists)(choices=join_or(map(list_noun, names)))


@condition(
    _says_lists(Message("from the {choices} theme"), Message("on the {choices} list")),
    [["animal"], ["food", "plant"]],
    negated=_says_lists(Message("outside the {choices} theme"), Message("not on the {choices} list")),
)
def in_list(now: Situation, names: tuple[ListName, ...]) -> bool:
    """The word is in one of these themes, or of the lists under `words.lists`."""
    for name in names:
        if now.word in now.duel.word_list(name):
            return True
    return False


@condition(WordingBySign(Message("from any theme"), Message("from no theme")), BOTH)
def themed(now: Situation, wanted: bool) -> bool:
    """The word is in at least one of the themes."""
    return bool(now.duel.language.themes_of(now.word)) is wanted


_HABITS = {
    "opening": Message("with your most used first letter"),
    "length": Message("of your most used length"),
    "letter": Message("with your most used letter"),
}


@condition(lambda which, _: _HABITS[which](), ["opening", "length", "letter"])
def habit(now: Situation, which: Habit) -> bool:
    """The word has the `opening` letter, `length` or `letter` that its side has used most in this run."""
    return False  # Never asked: `with_habit_resolved` replaces it with a condition that names the habit.


_NEIGHBOURS = {
    "left": Message("that suit the relic on the left"),
    "right": Message("that suit the relic on the right"),
}


@condition(lambda side, _: _NEIGHBOURS[side](), ["left", "right"])
def like_relic(now: Situation, side: Literal["left", "right"]) -> bool:
    """In a relic: the word is of the kind that its neighbour's first rule about words asks for."""
    asked = now.origin.asked_on_left if side == "left" else now.origin.asked_on_right
    if asked is None:
        return False
    if asked.event == "chant_shattered":
        chant = now.enemy.chant
        in_time = chant is not None and chant.after(now.strikes, now.sparked).needed <= 0
    else:
        in_time = asked.event == "word" or now.chanted == (asked.event == "chant_landed")
    return in_time and asked.met(now)


@condition(
    lambda types, _: WordTile(types=types).describe(),
    [["FIRE"], ["NEUTRAL", "WILD"]],
    negated=lambda types, _: WordTile(types=types).describe_lack(),
)
def tile_types(now: Situation, types: tuple[TypeName, ...]) -> bool:
    """The word uses a tile of one of these types."""
    for each in now.tiles:
        if each.type in types:
            return True
    return False


@condition(
    lambda wanted, _: wanted.describe(),
    [{"place": 3}, {"place": -1, "letters": ["S", "E"]}, {"typed": True}, {"min_value": 2}, {"curse": "rot"}],
    negated=lambda wanted, _: wanted.describe_lack(),
)
def tile(now: Situation, wanted: WordTile) -> bool:
    """The word has a tile like this, by `place`, `letters`, `types`, `typed`, `curse` and `min_value`.
    In a letter type it means the tile itself."""
    return bool(wanted.matches(now))
