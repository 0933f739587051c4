"""`python -m tools.meanings` rewrites the English meanings."""

import lzma
import sys

from tools.meanings import wordnet
from tools.meanings.build import build_rows
from tools.words.build import TIER_LEVELS
from tools.words.labels import LabelError
from wizard_duel.lexicon import ENGLISH
from wizard_duel.lexicon.bundled_lists import read_list
from wizard_duel.lexicon.meanings import FILE_NAME


def main() -> None:
    if not (wordnet.FOLDER / "index.sense").is_file():
        sys.exit(f"Install Debian's wordnet-base and wordnet-sense-index: the build reads {wordnet.FOLDER}.")
    lists = {name: set(read_list(ENGLISH.code, name)) for name in (*TIER_LEVELS, "accepted")}
    playable = set().union(*lists.values())
    try:
        rows = build_rows(playable - lists["accepted"], playable)
    except LabelError as error:
        sys.exit(str(error))
    text = "".join(f"{word}\t{part}\t{meaning}\n" for word in sorted(rows) for part, meaning in rows[word])
    (ENGLISH.folder / FILE_NAME).write_bytes(lzma.compress(text.encode()))
    for name, words in lists.items():
        print(f"{name:<12}{len(words & rows.keys()) / len(words):>8.1%} of {len(words):,}")


if __name__ == "__main__":
    main()
