"""Makes the lines of meanings.tsv."""

import re
from collections import defaultdict

from tools.meanings import wordnet
from tools.meanings.labels import read_lines, read_section
from tools.meanings.senses import definition, first_clues, ranked, shortlist
from tools.meanings.wordnet import Sense
from tools.words import inflect
from tools.words.labels import LabelError
from wizard_duel.lexicon.meanings import FORM_OF, RELATED

Row = tuple[str, str]
"""A part of speech, and a meaning."""

_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "-": ""}
_INFLECTIONS = {"noun": inflect.plurals, "verb": inflect.verb_forms, "adjective": inflect.comparisons}
_SENSES_IN_TIERS, _SENSES_ELSEWHERE = 3, 2
# WordNet counts a base's uses and not each form's. This is the share of them that one form is taken to have.
_FORM_SHARE = 0.2


def build_rows(tiers: set[str], playable: set[str]) -> dict[str, list[Row]]:
    """The rows of each playable word that has a meaning, and of the words that those are forms of."""
    written = _read_written()
    senses = {word: ranked(word, found) for word, found in wordnet.read_senses().items()}
    _check_first_clues(senses)
    own = defaultdict[str, list[Row]](list)
    for word in senses.keys() | written.keys():
        most = (_SENSES_IN_TIERS if word in tiers else _SENSES_ELSEWHERE) - len(written.get(word, ()))
        chosen = [(each.part, definition(each)) for each in shortlist(senses.get(word, []), most)]
        own[word] = written.get(word, []) + chosen

    def uses(word: str, part: str = "") -> int:
        return sum(each.count for each in senses.get(word, ()) if part in ("", each.part))

    def likelihood(link: Row) -> tuple[int, int]:
        """Of one base, the part of speech of its first meaning comes first."""
        part, base = link
        parts = [each for each, _ in own[base]]
        return uses(base) if part == parts[0] else uses(base, part), -parts.index(part)

    def is_mainly_a_form(word: str, part: str, base: str) -> bool:
        if word in written or word in first_clues() or word.lower() in not_forms:
            return False
        return word in inflect.plurals(base) or uses(word) <= _FORM_SHARE * uses(base, part)

    rows = {}
    bases, not_forms = _bases(own), set(read_section("first", "not a form"))
    for word in playable | written.keys():
        is_settled = any(text.startswith(FORM_OF) for _, text in own[word])
        links = [] if is_settled else sorted(sorted(bases[word]), key=likelihood, reverse=True)
        links = [link for link in links if link[1] in tiers] or links
        if links and (not own[word] or is_mainly_a_form(word, *links[0])):
            rows[word] = [(part, FORM_OF + base) for part, base in links] + own[word]
        else:
            # OFFER is no form of OFF, nor DIVE of DIVA.
            likely = [(part, base) for part, base in links if part != "adjective" and uses(base, part)]
            rows[word] = own[word] + [(part, FORM_OF + base) for part, base in likely]
    needed = {text[1:] for found in rows.values() for _, text in found if text.startswith(FORM_OF)}
    rows |= {base: own[base] for base in needed - playable}
    return {word: found + _related(word, found, senses) for word, found in rows.items() if found}


def _bases(own: dict[str, list[Row]]) -> defaultdict[str, set[Row]]:
    """For each form, the parts of speech and the words that it inflects."""
    parts = {
        word: {part for part, text in rows if not text.startswith(FORM_OF)} for word, rows in own.items()
    }
    bases = defaultdict[str, set[Row]](set)
    irregular = wordnet.read_irregular_forms()
    for word, found in parts.items():
        for part in found & _INFLECTIONS.keys() if len(word) > 2 else ():
            for form in _INFLECTIONS[part](word):
                bases[form].add((part, word))
        if "noun" in found and word.endswith("MAN"):
            bases[word.removesuffix("MAN") + "MEN"].add(("noun", word))
    # WordNet lists a word as its own base if it only looks inflected: SEED, ARCHER.
    for form in (form for form, _, base in irregular if form == base):
        bases[form].clear()
    for form, part, base in irregular:
        if form != base and part in parts.get(base, ()):
            bases[form].add((part, base))
    return bases


def _related(word: str, rows: list[Row], senses: dict[str, list[Sense]]) -> list[Row]:
    """WordNet's derived words, and the words of its own meanings that would give it away."""
    derived = {other for each in senses.get(word, ()) for other in each.derived if other[:2] == word[:2]}
    said = re.findall("[A-Z]{4,}", " ".join(text for _, text in rows if not text.startswith(FORM_OF)).upper())
    derived.update(
        other for other in said if len(word) > 3 and (word in other or other in word or word[:5] == other[:5])
    )
    related = sorted(filter(str.isalpha, derived - {word}))
    return [(RELATED, " ".join(related))] if related else []


def _read_written() -> dict[str, list[Row]]:
    written: dict[str, list[Row]] = {}
    for line in read_lines("written"):
        words, part, text = line.split(maxsplit=2)
        for word in words.upper().split(","):
            written.setdefault(word, []).append((_PARTS[part], text.upper() if text[0] == FORM_OF else text))
    return written


def _check_first_clues(senses: dict[str, list[Sense]]) -> None:
    unmatched = [
        f"{word} {clue}"
        for word, clue in first_clues().items()
        if not any(clue in definition(each) for each in senses.get(word, ()))
    ]
    if unmatched:
        raise LabelError(f"first.txt: no sense matches {', '.join(unmatched)}")
