"""`python -m tools.words.es` rewrites the lists of assets/languages/es/."""

from pathlib import Path

from tools.words import graded
from tools.words.credit import write_licences
from tools.words.es import dictionary
from tools.words.packing import write_lists
from tools.words.vocabulary import Vocabulary
from wizard_duel.content.loading import bundled_language

SIZES = {"basic": 3500, "everyday": 7500, "common": 23000}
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
    vocabulary = Vocabulary(language, ((entry.lemma, entry.word) for entry in entries))
    scores = dictionary.scores(language, entries)
    lists = graded.build_lists(vocabulary, {w: s for w, s in scores.items() if vocabulary.fits(w)}, SIZES)
    write_lists(language.code, lists)
    write_licences(language, CREDIT + MPL.read_text(encoding="utf-8"))
    print(graded.coverage(vocabulary, lists))


if __name__ == "__main__":
    main()
