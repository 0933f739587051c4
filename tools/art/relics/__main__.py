"""Build assets/relics/: `python -m tools.art.relics [ID...] [--sheet FILE]`."""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from tools.art import relics
from tools.art.kit import render
from tools.art.sprites import outlined, save_small

FOLDER = Path(__file__).parents[3] / "assets" / "relics"
SIDE, SMALL = 160, 40
_REACH, _MARGIN = 100, 1.14
_COLUMNS, _TABLE = 10, "#2b2144"


def drawings() -> dict[str, Sequence[str]]:
    names = [
        module.name for module in pkgutil.iter_modules(relics.__path__) if not module.name.startswith("_")
    ]
    modules = [importlib.import_module(f"{relics.__name__}.{name}") for name in names]
    return {key: pieces for module in modules for key, pieces in module.PICTURES.items()}


def framed(art: str) -> Image.Image:
    """Centred, and as large as fits, so that all weigh about the same in a row."""
    span = 2 * _REACH
    alpha = render(art, (span, span), (-_REACH, -_REACH, span, span)).getchannel("A")
    left, top, right, bottom = alpha.point(lambda value: 255 * (value > 60)).getbbox() or (0, 0, span, span)
    side = max(right - left, bottom - top) * _MARGIN
    return outlined(
        art, SIDE, ((left + right - side) / 2 - _REACH, (top + bottom - side) / 2 - _REACH, side, side)
    )


def contact_sheet(names: Sequence[str]) -> Image.Image:
    """Each at full size, above the size at which a duel shows it."""
    height = SIDE + SMALL
    sheet = Image.new("RGBA", (SIDE * _COLUMNS, height * -(-len(names) // _COLUMNS)), _TABLE)
    for at, name in enumerate(names):
        picture = Image.open(FOLDER / f"{name}.png").convert("RGBA")
        x, y = at % _COLUMNS * SIDE, at // _COLUMNS * height
        sheet.alpha_composite(picture, (x, y))
        small = picture.resize((SMALL, SMALL), Image.Resampling.LANCZOS)
        sheet.alpha_composite(small, (x + (SIDE - SMALL) // 2, y + SIDE))
    return sheet


def main() -> None:
    known = drawings()
    parser = argparse.ArgumentParser(prog="python -m tools.art.relics", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ID", help="default: every relic and potion")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet, as PNG")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no picture named {', '.join(unknown)}")
    if options.sheet and not options.sheet.parent.is_dir():
        parser.error(f"no folder {options.sheet.parent} to write the sheet in")
    names = options.names or list(known)
    for name in names:
        save_small(framed("".join(known[name])), FOLDER / f"{name}.png")
    if options.sheet:
        contact_sheet(names).save(options.sheet, "PNG")


if __name__ == "__main__":
    main()
