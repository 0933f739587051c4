"""Turn a character's drawings into sprite files, and check them."""

from collections.abc import Sequence
from pathlib import Path

import imagequant  # type: ignore[import-untyped]
import numpy as np
from PIL import Image, ImageFilter

from tools.art.kit import INK, render
from tools.art.rig import CANVAS, Character, Pose

PORTRAIT = 256
MAX_BYTES = 330_000
CONTOUR = 2.2
FAINT_ALPHA = 12


def outlined(art: str, side: int, view: tuple[float, float, float, float]) -> Image.Image:
    """The art over a heavier line around its solid parts, which holds it together when shown small."""
    size = (side * 2, side * 2)
    solid = render(art, size, view, style=".light { display: none }").getchannel("A")
    spread = solid.point(lambda alpha: 255 * (alpha > 200)).filter(
        ImageFilter.GaussianBlur(CONTOUR * size[0] / view[2] * 0.7)
    )
    picture = Image.new("RGBA", size, INK)
    picture.putalpha(spread.point(lambda alpha: min(255, max(0, alpha - 12) * 12)))
    picture.alpha_composite(render(art, size, view))
    return picture.reduce(2)


def save_small(picture: Image.Image, file: Path) -> None:
    # A palette takes a third of the space; the file is tagged with each entry's alpha.
    imagequant.quantize_pil_image(picture, dithering_level=0.6).save(file, optimize=True)


def write_sprites(character: Character, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for pose in Pose:
        save_small(
            outlined(character.draw(pose), CANVAS, (0, 0, CANVAS, CANVAS)), folder / f"{pose.value}.png"
        )
    x, y, side = character.portrait
    view = (x - side / 2, y - side / 2, side, side)
    save_small(outlined(character.draw(Pose.IDLE), PORTRAIT, view), folder / "portrait.png")


def _open(folder: Path, name: str) -> Image.Image:
    with Image.open(folder / f"{name}.png") as picture:
        converted: Image.Image = picture.convert("RGBA")
    return converted


def faults(folder: Path) -> list[str]:
    """What is wrong with a character's files: poses cut by the edge, or too many bytes."""
    found = []
    for pose in Pose:
        alpha = np.asarray(_open(folder, pose.value).getchannel("A"))
        edges = {"top": alpha[0], "bottom": alpha[-1], "left": alpha[:, 0], "right": alpha[:, -1]}
        cut = [name for name, edge in edges.items() if edge.max() > FAINT_ALPHA]
        found += [f"{pose.value} is cut by the {name} edge" for name in cut]
    size = sum(file.stat().st_size for file in folder.glob("*.png"))
    if size > MAX_BYTES:
        found.append(f"{size:,} bytes is over the limit of {MAX_BYTES:,}")
    return found


def contact_sheet(folders: Sequence[Path], cell: int = 440) -> Image.Image:
    """A row for each character: the four poses, then the portrait above the silhouette."""
    half = cell // 2
    sheet = Image.new("RGBA", (cell * len(Pose) + half, cell * len(folders)), "#2c2a48")
    for row, folder in enumerate(folders):
        top, right = row * cell, cell * len(Pose)
        for column, pose in enumerate(Pose):
            sheet.alpha_composite(_open(folder, pose.value).resize((cell, cell)), (column * cell, top))
        sheet.alpha_composite(_open(folder, "portrait").resize((half, half)), (right, top))
        outline = _open(folder, "idle").getchannel("A").point(lambda alpha: 255 * (alpha < 200))
        sheet.paste(outline.resize((half, half)), (right, top + half))
    return sheet
