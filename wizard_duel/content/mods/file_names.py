"""Names for the files that are put into the mods folder or moved out of it."""

import os
import re
from itertools import count
from pathlib import Path


def replaced_mods(mods_folder: Path) -> Path:
    """Where a mod's earlier copy is kept."""
    return mods_folder.parent / "replaced mods"


def without_copy_number(stem: str) -> str:
    """Without what a browser adds to the name of a second download."""
    return re.sub(r" ?\(\d+\)$", "", stem)


def unused_path(path: Path) -> Path:
    paths = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in paths if not os.path.lexists(each))
