"""`python -m tools.words.fr` rewrites the lists of assets/languages/fr/."""

from pathlib import Path

from tools.words import graded
from tools.words.credit import write_licences
from tools.words.fr import dictionary
from tools.words.packing import write_lists
from tools.words.vocabulary import Vocabulary
from wizard_duel.content.loading import bundled_language

SIZES = {"basic": 3500, "everyday": 7500, "common": 20000}
LICENCE = Path("/usr/share/common-licenses/MPL-2.0")
CREDIT = """\
The word lists in words/ are derived from the French dictionary "classique" 7.0,
by Olivier R. and the Dicollecte contributors, Copyright 2007-2018
(https://grammalecte.net), as Debian's hunspell-fr-classical has it. They are
subject to the terms of the Mozilla Public License 2.0, which follows.

Wizard Duel changed it: it expanded, filtered, regrouped and added words. The
lists are plain text, compressed with xz, and tools/words/fr in Wizard Duel's
source makes them. LICENSE-TIERS.txt covers their grading by frequency.

"""


def main() -> None:
    language = bundled_language("fr")
    entries = list(dictionary.entries())
    vocabulary = Vocabulary(language, ((entry.lemma, entry.word) for entry in entries))
    scores = graded.most_familiar(vocabulary, dictionary.scores(language, entries), sum(SIZES.values()))
    lists = graded.build_lists(vocabulary, scores, SIZES)
    write_lists(language.code, lists)
    write_licences(language, CREDIT + LICENCE.read_text(encoding="utf-8"))
    print(graded.coverage(vocabulary, lists))


if __name__ == "__main__":
    main()
