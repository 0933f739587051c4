"""Rewrites assets/controllers/linux.txt, the list of which button is which on each controller.

python -m tools.controllers FILE

FILE is SDL's library for Linux (libSDL3.so), which has its list inside, or SDL_GameControllerDB's
gamecontrollerdb.txt. Name the source and its version in assets/controllers/LICENSE.txt.
"""

import argparse
import re
from pathlib import Path

from wizard_duel.paths import ASSETS

_MAPPING = re.compile(rb"(?<![0-9a-f])[0-9a-f]{32},[^\0\r\n]+")
# pyglet reads none of these conditions: another system, a checksum of the name, buttons by their labels.
_CONDITIONAL = re.compile(r",(platform:(?!Linux)|crc:|hint:(?!!))")


def linux_mappings(source: bytes) -> list[str]:
    lines = (line.decode() for line in _MAPPING.findall(source))
    return sorted({line for line in lines if not _CONDITIONAL.search(line)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    lines = linux_mappings(parser.parse_args().file.read_bytes())
    if not lines:
        parser.error("that file has no controller mappings for Linux")
    (ASSETS / "controllers" / "linux.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {len(lines)} mappings.")


if __name__ == "__main__":
    main()
