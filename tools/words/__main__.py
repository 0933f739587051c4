"""`python -m tools.words` rewrites the lists of assets/languages/en/."""

import sys

from tools.words import scowl
from tools.words.build import TIER_LEVELS, build_lists
from tools.words.labels import LabelError
from tools.words.packing import write_lists
from tools.words.theme_lists import build_nouns, build_theme
from wizard_duel.lexicon import ENGLISH, THEMES

CREDIT = """\
The word lists in words/ are derived from SCOWL (Spell Checker Oriented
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
    unplayable, known = scowl.long_words_and_names(), playable | lists["refused"]
    lists["unplayable"] = {each for each in unplayable if each.upper() not in known}
    write_lists(ENGLISH.code, lists)
    (ENGLISH.folder / "LICENSE.txt").write_bytes(CREDIT.encode("ascii") + scowl.COPYRIGHT.read_bytes())


if __name__ == "__main__":
    main()
