"""Reads the word lists in assets/words/."""

import gzip

from wizard_duel.paths import ASSETS


def read_list(name: str) -> list[str]:
    return gzip.decompress((ASSETS / "words" / f"{name}.txt.gz").read_bytes()).decode("ascii").split()
