"""Redraw the scenery: `python -m tools.art.scenery [FOLDER_OR_PICTURE ...]`."""

import argparse
from collections.abc import Callable

from PIL import Image

from tools.art.scenery import (
    curses,
    desk,
    fittings,
    grimoire,
    grove,
    kitchen,
    library,
    logo,
    observatory,
    particles,
    press,
    study,
    summit,
    symbols,
    tiles,
    title,
)
from tools.art.scenery.markup import ASSETS
from tools.art.scenery.places import (
    camp,
    grove_map,
    kitchen_map,
    library_map,
    observatory_map,
    press_map,
    shop,
    summit_map,
)

PICTURES: dict[str, Callable[[], Image.Image]] = {
    **{f"tiles/{name}.png": draw for name, draw in tiles.PICTURES.items()},
    **{f"curses/{name}.png": draw for name, draw in curses.PICTURES.items()},
    **{f"symbols/{name}.png": draw for name, draw in symbols.PICTURES.items()},
    **{f"particles/{name}.png": draw for name, draw in particles.PICTURES.items()},
    "arenas/library.webp": library.draw,
    "arenas/grove.webp": grove.draw,
    "arenas/kitchen.webp": kitchen.draw,
    "arenas/summit.webp": summit.draw,
    "arenas/press.webp": press.draw,
    "arenas/observatory.webp": observatory.draw,
    "arenas/study.webp": study.draw,
    "places/grove.webp": grove_map.draw,
    "places/kitchen.webp": kitchen_map.draw,
    "places/library.webp": library_map.draw,
    "places/summit.webp": summit_map.draw,
    "places/press.webp": press_map.draw,
    "places/observatory.webp": observatory_map.draw,
    "places/shop.webp": shop.draw,
    "places/camp.webp": camp.draw,
    "arenas/title.webp": title.draw,
    "ui/desk.webp": desk.draw,
    "places/grimoire.webp": grimoire.draw,
    **{f"fittings/{name}.webp": draw for name, draw in fittings.PICTURES.items()},
    "ui/logo.png": logo.draw,
    "ui/icon.png": logo.draw_icon,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.scenery", description="Redraw the scenery.")
    parser.add_argument("only", nargs="*", help="such as tiles or arenas/grove; everything by default")
    prefixes = tuple(parser.parse_args().only) or ("",)
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in PICTURES):
            parser.error(f"no picture's path starts with {prefix!r}")
    for name, draw in PICTURES.items():
        if name.startswith(prefixes):
            target = ASSETS / name
            target.parent.mkdir(parents=True, exist_ok=True)
            draw().save(target, optimize=True, quality=88)
            print(f"{name}: {target.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
