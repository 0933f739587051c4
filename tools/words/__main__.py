"""`python -m tools.words` rewrites assets/words/."""

import gzip
import sys
from pathlib import Path

from tools.words import scowl
from tools.words.build import TIER_LEVELS, build_lists
from tools.words.labels import LabelError
from tools.words.theme_lists import build_nouns, build_theme
from wizard_duel.lexicon import THEMES

OUTPUT = Path(__file__).parents[2] / "assets" / "words"

CREDIT = """\
The word lists in this folder are derived from SCOWL (Spell Checker Oriented
Word Lists) by Kevin Atkinson. They include words from the UK Advanced Cryptics
Dictionary (UKACD), Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.

Wizard Duel changed them: it filtered, regrouped and added words. The notices of
SCOWL and of its sources, the UKACD among them, follow verbatim.

"""


def main() -> None:
    if not (scowl.LISTS.is_dir() and scowl.COPYRIGHT.is_file()):
        sys.exit(f"Install Debian's scowl package: the build reads {scowl.LISTS} and {scowl.COPYRIGHT}.")
    try:
        lists = build_lists()
        playable = set().union(*lists.values()) - lists["refused"]
        chosen = set().union(*(lists[tier] for tier in TIER_LEVELS))
        for name in THEMES:
            theme = lists[f"themes/{name}"] = build_theme(name, playable)
            lists[f"themes/nouns/{name}"] = build_nouns(name, theme & chosen)
    except LabelError as error:
        sys.exit(str(error))
    (OUTPUT / "themes" / "nouns").mkdir(parents=True, exist_ok=True)
    for name, words in lists.items():
        text = "".join(f"{word}\n" for word in sorted(words))
        # Without a timestamp, the same words give the same bytes.
        (OUTPUT / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode("ascii"), mtime=0))
        print(f"{name:<24}{len(words):>8,}")
    (OUTPUT / "LICENSE.txt").write_bytes(CREDIT.encode("ascii") + scowl.COPYRIGHT.read_bytes())


if __name__ == "__main__":
    main()
