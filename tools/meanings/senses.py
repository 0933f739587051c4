"""Chooses and orders the senses of a word that is no inflection."""

import re
from collections import defaultdict
from functools import cache

from tools.meanings.decency import is_decent
from tools.meanings.labels import read_section
from tools.meanings.wordnet import PEOPLE, Sense
from wizard_duel.lexicon import ENGLISH, THEMES

# WordNet's lexicographer files that hold each theme's things.
_TOPICS = {"animal": {5}, "food": {13, 34}, "plant": {20}, "body": {8}, "money": {21}}
_THEME_CLUES = {
    "color": r"\bcolou?r\b",
    "clothing": r"\b(garment|worn|fabric|cloth|clothing|footwear|shoe|hat|coat|trousers)\b",
    "sound": r"\b(sound|noise|musical|instrument|cry)\b",
}
_PARTS = ("noun", "verb", "adjective", "adverb")
_LONG_DEFINITION = 110
_USUAL = 4


def definition(sense: Sense) -> str:
    """The gloss without its examples, which are too many to check, or the last clauses of a long one."""
    text = re.sub(r"\([^()]*\"[^()]*\)", "", sense.gloss).partition('"')[0].replace("`", "'")
    text = re.sub(r"[\s;:,(]*(e\.g\.,?|as in)?[\s;:,(]*$", "", " ".join(text.split()))
    kept, *clauses = re.split(r"; (?![^(]*\))", text)
    for clause in clauses:
        if len(kept) + len(clause) > _LONG_DEFINITION:
            break
        kept += f"; {clause}"
    return kept


def ranked(word: str, senses: list[Sense]) -> list[Sense]:
    """The decent senses, with the likeliest first."""
    senses = [each for each in senses if not each.is_individual and "trade_name" not in each.usages]
    senses = [each for each in senses if not each.is_capitalised] or [
        each for each in senses if _is_of_theme(word, each)
    ]
    uses = defaultdict[str, int](int)
    for each in senses:
        uses[each.part] += each.count
    is_plain_noun = any(word in ENGLISH.theme_nouns(theme) for theme in THEMES)
    clue = first_clues().get(word)

    def order(sense: Sense) -> tuple[object, ...]:
        # A theme outweighs a few uses in WordNet's sample, which is small and written for adults.
        lift = (1000 if is_plain_noun and sense.part == "noun" else 3) * _is_of_theme(word, sense)
        is_chosen = clue is not None and clue in definition(sense)
        return not is_chosen, -sense.count - lift, -uses[sense.part], sense.rank, _PARTS.index(sense.part)

    decent = (each for each in senses if is_decent(word, each, each.gloss.partition('"')[0]))
    found = sorted(filter(definition, decent), key=order)
    if word in ENGLISH.sensitive:
        return found[:1]
    if next((each.topic for each in found if each.part == "noun"), PEOPLE) != PEOPLE:
        # To call a person by the name of an animal or a thing is most often an insult: PIG, LUMP.
        return [each for each in found if each.topic != PEOPLE or each.count >= _USUAL or each is found[0]]
    return found


def shortlist(senses: list[Sense], most: int) -> list[Sense]:
    """The first `most`, and the first of each part of speech, which the word's forms may need."""
    firsts = {each.part: each for each in reversed(senses)}.values()
    return [each for place, each in enumerate(senses) if place < most or each in firsts]


@cache
def first_clues() -> dict[str, str]:
    entries = (entry.partition(" ") for entry in read_section("first", "first"))
    return {word.upper(): clue for word, _, clue in entries}


def _is_of_theme(word: str, sense: Sense) -> bool:
    return any(
        sense.topic in _TOPICS.get(theme, ())
        or (theme in _THEME_CLUES and re.search(_THEME_CLUES[theme], definition(sense)))
        for theme in ENGLISH.themes_of(word)
    )
