"""Rewrite assets/tower/: `python -m tools.art.tower`."""

from tools.art.scenery.markup import ASSETS
from tools.art.sprites import outlined, save_small
from tools.art.tower import shopkeeper
from tools.art.tower.emblems import EMBLEMS
from tools.art.tower.folk import staged
from tools.art.tower.vignettes import VIGNETTES


def main() -> None:
    pictures = {
        **{f"emblems/{name}": (art, 192, (-68, -68, 136, 136)) for name, art in EMBLEMS.items()},
        **{
            f"events/{name}": (staged(draw()), 640, (-220, -230, 440, 440))
            for name, draw in VIGNETTES.items()
        },
        "shopkeeper/waiting": (shopkeeper.draw(pleased=False), 640, (0, 0, 480, 480)),
        "shopkeeper/pleased": (shopkeeper.draw(pleased=True), 640, (0, 0, 480, 480)),
    }
    for name, (art, side, view) in pictures.items():
        file = ASSETS / "tower" / f"{name}.png"
        file.parent.mkdir(parents=True, exist_ok=True)
        save_small(outlined(art, side, view), file)
    print(f"Wrote {len(pictures)} pictures to {ASSETS / 'tower'}")


if __name__ == "__main__":
    main()
