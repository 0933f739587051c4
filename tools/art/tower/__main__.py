"""Rewrite assets/tower/: `python -m tools.art.tower`. Given events' ids, it rewrites only their pictures."""

import argparse

from tools.art.scenery.markup import ASSETS
from tools.art.sprites import outlined, save_small
from tools.art.tower import shopkeeper
from tools.art.tower.emblems import EMBLEMS
from tools.art.tower.vignettes import VIGNETTES
from tools.art.tower.vignettes.staging import paint

FOLDER = ASSETS / "tower"


def _write_emblems_and_shopkeeper() -> None:
    for name, art in EMBLEMS.items():
        save_small(outlined(art, 192, (-68, -68, 136, 136)), FOLDER / "emblems" / f"{name}.png")
    for name, pleased in (("waiting", False), ("pleased", True)):
        save_small(
            outlined(shopkeeper.draw(pleased), 640, (0, 0, 480, 480)), FOLDER / "shopkeeper" / f"{name}.png"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", nargs="*", metavar="EVENT")
    events = parser.parse_args().events
    if unknown := [event for event in events if event not in VIGNETTES]:
        parser.error(f"no vignette is called {unknown[0]}; choose from {', '.join(VIGNETTES)}")
    for kind in ("emblems", "events", "shopkeeper"):
        (FOLDER / kind).mkdir(parents=True, exist_ok=True)
    if not events:
        _write_emblems_and_shopkeeper()
    for event in events or VIGNETTES:
        save_small(paint(VIGNETTES[event]()), FOLDER / "events" / f"{event}.png")
    print(f"Wrote to {FOLDER}")


if __name__ == "__main__":
    main()
