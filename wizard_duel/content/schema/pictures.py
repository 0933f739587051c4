"""The bundled art that content may name, and the pictures that mods bring."""

from functools import cache, lru_cache
from pathlib import Path

from wizard_duel.content.mods.files import Stamp, real, stamp, within
from wizard_duel.content.reader.problems import nearest, quoted, suggestion
from wizard_duel.errors import WizardDuelError
from wizard_duel.paths import ASSETS
from wizard_duel.storage import remember_picture

MAX_PICTURE_BYTES = 30_000_000
MAX_PICTURE_SIDE = 8_192
MAX_PICTURE_PIXELS = 25_000_000

ARENAS = ("library", "grove", "summit")


class PictureError(WizardDuelError):
    """A sprite can't be used."""


@cache
def bundled_sprites() -> list[str]:
    return sorted(folder.name for folder in (ASSETS / "sprites").iterdir() if folder.is_dir())


@cache
def bundled_symbols() -> list[str]:
    return sorted(file.stem for file in (ASSETS / "symbols").glob("*.png"))


def picture_path(written: str, file: Path) -> Path | None:
    """Where a path written in `file` leads, or None if that is outside the file's folder."""
    return within(real(file).parent, written.replace("\\", "/"))


def resolve_sprite(written: str, file: Path) -> str:
    """A bundled sprite's name, or the absolute path of a sound PNG within the folder of `file`."""
    if written.lower() in bundled_sprites():
        return written.lower()
    path = picture_path(written, file)
    if path is None:
        raise PictureError(f"{quoted(written)} is outside the mod's own folder: copy the picture into it")
    try:
        if not path.is_file():
            raise PictureError(_explain_absence(written, path))
    except OSError as error:
        raise PictureError(f"the image {quoted(written)} can't be read: {error.strerror}") from None
    if fault := _fault(path, stamp(path)):
        raise PictureError(f"the image {quoted(written)} {fault}")
    remember_picture(path, real(file).parent)
    return str(path)


def _explain_absence(written: str, path: Path) -> str:
    if path.is_dir():
        return f"expected a PNG file, and {quoted(written)} is a folder"
    pictures = [each.name for each in path.parent.glob("*.[pP][nN][gG]")]
    if not path.suffix:
        advice = suggestion(written, bundled_sprites() + pictures)
        return f"there is no sprite called {quoted(written)}: {advice}"
    match = nearest(path.name, pictures)
    advice = f"did you mean {match}?" if match else f"there is no file at {path}"
    return f"the image {quoted(written)} is missing: {advice}"


@lru_cache(maxsize=4096)
def _fault(path: Path, version: Stamp | None) -> str:
    """What is wrong with a picture. It is decoded in full, so that the window never meets a bad one."""
    from PIL.PngImagePlugin import PngImageFile

    if version and version.size > MAX_PICTURE_BYTES:
        return f"is over the size limit of {MAX_PICTURE_BYTES // 1_000_000} MB"
    try:
        with PngImageFile(path) as picture:
            width, height = picture.size
            if max(width, height) > MAX_PICTURE_SIDE or width * height > MAX_PICTURE_PIXELS:
                limit = f"{MAX_PICTURE_SIDE:,} pixels a side and {MAX_PICTURE_PIXELS // 1_000_000} megapixels"
                return f"is {width} by {height}, over the limit of {limit}"
            picture.load()
    except PermissionError as error:
        return f"can't be read: {error.strerror}"
    except Exception:  # Pillow raises half a dozen unrelated kinds on damaged data.
        return "is broken, or not a PNG: export it again as PNG (renaming a JPEG is not enough)"
    return ""
