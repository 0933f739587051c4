"""`python -m tools.words.es` rewrites the lists of assets/languages/es/."""

import sys
from pathlib import Path

from tools.words import graded, labels
from tools.words.credit import write_licences
from tools.words.es import dictionary
from tools.words.packing import write_lists
from tools.words.vocabulary import Vocabulary
from wizard_duel.content.loading import bundled_language
from wizard_duel.lexicon import THEMES

# regraded.txt names all of basic.
SIZES = {"basic": 0, "everyday": 10000, "common": 24000}
MPL = Path("/usr/share/common-licenses/MPL-1.1")
CREDIT = """\
The word lists in words/ are derived from the Spanish dictionary of the RLA-ES
project, Copyright Santiago Bosio, as Debian's hunspell-es 7.5.0 has it. It is
offered under the GPL 3, the LGPL 3 or the Mozilla Public License 1.1, and is
used here under the last, which follows.

Wizard Duel changed it: it expanded, filtered, regrouped and added words. The
lists are plain text, compressed with xz, and tools/words/es in Wizard Duel's
source makes them. LICENSE-TIERS.txt covers their grading by frequency.

"""


def main() -> None:
    language = bundled_language("es")
    entries = list(dictionary.entries())
    vocabulary = Vocabulary(language, dictionary.families(entries))
    lists = graded.build_lists(vocabulary, dictionary.scores(vocabulary, entries), SIZES)
    write_lists(language.code, lists | themes(vocabulary, lists))
    write_licences(language, CREDIT + MPL.read_text(encoding="utf-8"))
    print(graded.coverage(vocabulary, lists))


def themes(vocabulary: Vocabulary, lists: dict[str, set[str]]) -> dict[str, set[str]]:
    """Each theme's words with their forms, and those of its `[nouns]` that a tier holds, for puzzles."""
    tiers = set().union(*(lists[tier] for tier in SIZES))
    built = {}
    for name in THEMES:
        sections = labels.read_sections(f"es/themes/{name}")
        words = vocabulary.covered_by(sections["NOUNS"] | sections["WORDS"]) - lists["refused"]
        if unknown := words - vocabulary.words:
            sys.exit(f"themes/{name}.txt: not in the dictionary: {' '.join(sorted(unknown))}")
        built[f"themes/{name}"] = words
        built[f"themes/nouns/{name}"] = tiers.intersection(map(vocabulary.language.fold, sections["NOUNS"]))
    return built


if __name__ == "__main__":
    main()
