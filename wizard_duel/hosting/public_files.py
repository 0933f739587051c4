"""The files that a guest may fetch. A request is looked up in a table, and never becomes a path."""

import hmac
import os
import zlib
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.files.pictures import own_picture
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.hosting.room import ARENAS
from wizard_duel.paths import ASSETS

_PAGE = Path(__file__).parent / "page"
_SHARED_ART = ("curses", "fittings", "fonts", "particles", "sounds", "symbols", "tiles", "ui")
_POSES = ("portrait", "idle", "cast", "hurt", "defeated")
_PLACEHOLDER_SPRITE = "echo"
_LARGEST_SIDE = 640
# Windows takes these from its registry, where they are often wrong.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".webp": "image/webp",
}


class PublicFile(NamedTuple):
    body: bytes
    media_type: str
    is_art: bool


class PublicFiles:
    """A picture can be fetched only after a method here has returned its address."""

    def __init__(self, roster: Iterable[WizardSpec]) -> None:
        page = {path.relative_to(_PAGE).as_posix(): path for path in _servable(_PAGE)}
        self.version = str(zlib.crc32(b"".join(path.read_bytes() for path in page.values())))
        self._files = page | {"": page["index.html"]}
        self._mod_pictures: dict[str, str] = {}
        self._secret = os.urandom(16)
        for path in (path for folder in _SHARED_ART for path in _servable(ASSETS / folder)):
            self._publish(path)
        self.arenas = {
            path.stem: self._publish(path)
            for path in _servable(ASSETS / "arenas")
            if path.stem in (*ARENAS, "title")
        }
        for wizard in roster:
            self.poses(wizard.sprite)

    def poses(self, sprite: str) -> dict[str, str]:
        """Addresses by pose. A mod's wizard has one picture for every pose."""
        if own := self._mod_picture(sprite):
            return dict.fromkeys(_POSES, own)
        is_known = sprite.isalpha() and (ASSETS / "sprites" / sprite).is_dir()
        folder = ASSETS / "sprites" / (sprite if is_known else _PLACEHOLDER_SPRITE)
        return {pose: self._publish(folder / f"{pose}.png") for pose in _POSES}

    def belonging(self, picture: str, symbol: str) -> str:
        if own := self._mod_picture(picture):
            return own
        bundled = ASSETS / "relics" / f"{picture}.png"
        return (
            self._publish(bundled) if picture.isidentifier() and bundled.is_file() else symbol_address(symbol)
        )

    def read(self, address: str) -> PublicFile | None:
        if path := self._files.get(address):
            return PublicFile(path.read_bytes(), _MEDIA_TYPES[path.suffix], address.startswith("art/"))
        if address in self._mod_pictures and (body := _as_png(self._mod_pictures[address])):
            return PublicFile(body, _MEDIA_TYPES[".png"], False)
        return None

    def _publish(self, asset: Path) -> str:
        address = f"art/{asset.relative_to(ASSETS).as_posix()}"
        self._files[address] = asset
        return address

    def _mod_picture(self, name: str) -> str:
        """Its address hides its path, which holds the user's name."""
        if not Path(name).is_absolute():
            return ""
        address = f"mod/{hmac.digest(self._secret, os.fsencode(name), 'sha256').hex()[:24]}.png"
        self._mod_pictures[address] = name
        return address


def symbol_address(symbol: str) -> str:
    return f"art/symbols/{symbol}.png"


def _servable(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES)


@lru_cache(maxsize=64)
def _as_png(name: str) -> bytes:
    """Only the pixels are sent, without anything else that the file holds."""
    if (picture := own_picture(name)) is None:
        return b""
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
    picture.info.clear()
    picture.save(encoded := BytesIO(), "PNG")
    return encoded.getvalue()
