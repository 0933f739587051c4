"""`python -m tools.words.de` rewrites the lists of assets/languages/de/."""

from pathlib import Path

from tools.words import graded
from tools.words.credit import write_licences
from tools.words.de import dictionary
from tools.words.packing import write_lists
from tools.words.vocabulary import Vocabulary
from wizard_duel.content.loading import bundled_language

SIZES = {"basic": 3500, "everyday": 7500, "common": 20000}
LICENCE = Path("/usr/share/common-licenses/CC0-1.0")
CREDIT = """\
The word lists in words/ are derived from enz/german-wordlist
(https://github.com/enz/german-wordlist), which its makers dedicated to the
public domain under CC0 1.0, which follows. They were built from the copy in
Tanglet 1.6.3 (Debian's tanglet-data), whose README names that project as its
source. Only the words are used, and none of Tanglet's code or other data.

Wizard Duel filtered, regrouped and added words. The lists are plain text,
compressed with xz, and tools/words/de in Wizard Duel's source makes them.
LICENSE-TIERS.txt covers their grading by frequency.

"""


def main() -> None:
    language = bundled_language("de")
    entries = list(dictionary.entries())
    vocabulary = Vocabulary(language, ((entry.lemma or entry.word, entry.word) for entry in entries))
    scores = graded.most_familiar(vocabulary, dictionary.scores(language, entries), sum(SIZES.values()))
    lists = graded.build_lists(vocabulary, scores, SIZES)
    write_lists(language.code, lists)
    write_licences(language, CREDIT + LICENCE.read_text(encoding="utf-8"))
    print(graded.coverage(vocabulary, lists))


if __name__ == "__main__":
    main()
