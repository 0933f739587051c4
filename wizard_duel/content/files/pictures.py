"""The art that content may name: bundled by its name, or a mod's own by its path."""

from __future__ import annotations

from contextlib import suppress
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wizard_duel.content.files.archives import FileError
from wizard_duel.content.files.budget import FILES_NAMED, PICTURE_BYTES, PIXELS, ReadingBudget
from wizard_duel.content.files.disk import FileVersion, file_version, is_file, is_folder, listing, read_bytes
from wizard_duel.content.files.packs import ModPack
from wizard_duel.content.reader.problems import did_you_mean, quoted, suggestion, with_advice
from wizard_duel.content.unknown_names import no_such
from wizard_duel.messages import tr
from wizard_duel.paths import ASSETS
from wizard_duel.storage import remember_picture

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 30_000_000
MAX_PICTURE_SIDE = 8_192
MAX_PICTURE_PIXELS = 25_000_000

PICTURE_KINDS = ("sprite", "picture", "arena")
"""The kinds of art of which a mod may bring its own."""

_BUNDLED = {
    "sprite": "sprites/*/",
    "picture": "relics/*.png",
    "arena": "arenas/*.webp",
    "symbol": "symbols/*.png",
}


class ResolvedPicture(NamedTuple):
    name: str
    """A bundled name, or an absolute path."""
    complaint: str = ""
    warning: bool = False


@cache
def bundled_art(kind: str) -> list[str]:
    return sorted(path.stem for path in ASSETS.glob(_BUNDLED[kind]))


def resolve_picture(
    kind: str, written: str, file: Path, pack: ModPack, budget: ReadingBudget
) -> ResolvedPicture:
    """A mod's picture is decoded in full, so the window never gets a broken one. Raises `OverBudgetError`."""
    if (name := written.strip().lower()) in bundled_art(kind) or (kind == "picture" and not name):
        return ResolvedPicture(name)
    budget.spend(FILES_NAMED, 1)
    try:
        path = pack.locate(written, file)
        if path is None:
            return ResolvedPicture(written, pack.outside(written))
        if not is_file(path):
            return ResolvedPicture(written, _explain_absence(kind, written, path))
        budget.spend(
            PIXELS, _pixels(read_bytes(path, MAX_PICTURE_BYTES, partial(budget.spend, PICTURE_BYTES)))
        )
        blank = _is_blank(path, file_version(path))
    except FileError as error:
        message = tr("the image {name} can't be used: {reason}", name=quoted(written), reason=error)
        return ResolvedPicture(written, message)
    remember_picture(path, pack.home)
    complaint = (
        tr("the image {name} is wholly transparent, so nothing will show", name=quoted(written))
        if blank
        else ""
    )
    return ResolvedPicture(str(path), complaint, warning=True)


def own_picture(name: str) -> Image | None:
    """A mod's picture, upright and in RGBA. None for a bundled name, or a file now missing or broken."""
    try:
        return _decoded(Path(name)) if Path(name).is_absolute() else None
    except FileError:
        return None


def _explain_absence(kind: str, written: str, path: Path) -> str:
    if is_folder(path):
        return tr("expected a PNG file, and {name} is a folder", name=quoted(written))
    pictures = [each.name for each in listing(path.parent) if each.suffix.lower() == ".png"]
    if not path.suffix:
        return with_advice(no_such(kind, written), suggestion(written, bundled_art(kind) + pictures))
    advice = did_you_mean(path.name, pictures) or tr("there is no file at {path}", path=path)
    return tr("the image {name} is missing: {advice}", name=quoted(written), advice=advice)


def _pixels(data: bytes) -> int:
    """The picture's pixel count, from its header alone."""
    from PIL.PngImagePlugin import PngImageFile

    try:
        width, height = PngImageFile(BytesIO(data)).size
    except Exception:  # Decoding reports it.
        return 0
    return min(width * height, MAX_PICTURE_PIXELS)


@lru_cache(maxsize=4096)
def _is_blank(path: Path, version: FileVersion | None) -> bool:
    return _decoded(path).getbbox() is None


def _decoded(path: Path) -> Image:
    from PIL import ImageOps
    from PIL.PngImagePlugin import PngImageFile

    data = read_bytes(path, MAX_PICTURE_BYTES)
    try:
        picture = PngImageFile(BytesIO(data))
        width, height = picture.size
        if max(width, height) <= MAX_PICTURE_SIDE and width * height <= MAX_PICTURE_PIXELS:
            picture.load()
            with suppress(Exception):  # Damaged EXIF data leaves the picture usable.
                ImageOps.exif_transpose(picture, in_place=True)
            return _in_rgba(picture)
    except Exception:  # Pillow raises half a dozen unrelated kinds on damaged data.
        message = tr("this is broken, or not a PNG: export it again as PNG (renaming a JPEG is not enough)")
        raise FileError(message) from None
    side, megapixels = MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS // 1_000_000
    message = tr(
        "this is {width} by {height}, over the limit of {side:,} pixels a side and {megapixels} megapixels",
        width=width,
        height=height,
        side=side,
        megapixels=megapixels,
    )
    raise FileError(message)


def _in_rgba(picture: Image) -> Image:
    if not picture.mode.startswith("I"):
        return picture.convert("RGBA")
    # Pillow clips 16-bit grey to white rather than scaling it, so it goes through tables.
    levels, clear = picture.convert("I"), picture.info.get("transparency")
    grey = levels.point([level >> 8 for level in range(1 << 16)], "L").convert("RGBA")
    grey.putalpha(levels.point([255 * (level != clear) for level in range(1 << 16)], "L"))
    return grey
