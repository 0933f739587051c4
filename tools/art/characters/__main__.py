"""Build assets/sprites/: `python -m tools.art.characters [ID...] [--sheet FILE]`."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from tools.art import characters
from tools.art.sprites import contact_sheet, faults, write_sprites

SPRITES = Path(__file__).parents[3] / "assets" / "sprites"


def character_names() -> list[str]:
    modules = pkgutil.iter_modules(characters.__path__)
    return sorted(module.name for module in modules if not module.name.startswith("_"))


def main() -> int:
    known = character_names()
    parser = argparse.ArgumentParser(prog="python -m tools.art.characters", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ID", help=f"default: all of {', '.join(known)}")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet, as PNG")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no character named {', '.join(unknown)}; choose from {', '.join(known)}")
    if options.sheet and not options.sheet.parent.is_dir():
        parser.error(f"no folder {options.sheet.parent} to write the sheet in")

    folders = [SPRITES / name for name in options.names or known]
    failed = False
    for folder in folders:
        write_sprites(importlib.import_module(f"{characters.__name__}.{folder.name}").CHARACTER, folder)
        problems = faults(folder)
        failed |= bool(problems)
        print(f"{folder.name}: {'; '.join(problems) or 'built'}")
    if options.sheet:
        contact_sheet(folders).save(options.sheet, "PNG")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
