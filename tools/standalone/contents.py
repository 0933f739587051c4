"""What stays out of the stand-alone folder."""

from fnmatch import fnmatch
from pathlib import PurePath

LEFT_OUT_MODULES = [
    # Libraries offer to use these, and the game never does.
    *("IPython", "curses", "hypothesis", "mypy", "psutil", "pytest", "setuptools", "sqlite3", "tkinter"),
    "tornado",
    # These bring in OpenSSL, and GNU Readline with its GPL.
    *("_hashlib", "_ssl", "readline"),
    # The learning environment is for Python programs.
    *("gymnasium", "pettingzoo"),
]
_LEFT_OUT_FILES = (
    "arcade/resources/assets/*",
    "arcade/resources/system/fonts/*",
    "arcade/examples/*",
    # FFmpeg for macOS, which the game's WAV files don't need.
    "arcade/lib/*",
    "matplotlib/mpl-data/sample_data/*",
    # It has the path that the game was built in.
    "*/direct_url.json",
    # The player's graphics driver and font library need the player's own, which may be newer.
    *("libstdc++.so*", "libgcc_s.so*", "libgl.so*", "libegl.so*", "libx11.so*", "libz.so*", "libexpat.so*"),
    *("libfontconfig.so*", "libfreetype.so*", "libpng16.so*", "libbrotlicommon.so*", "libbrotlidec.so*"),
    # Part of Windows 10.
    *("api-ms-win-*.dll", "ucrtbase.dll"),
)


def is_wanted(name: str) -> bool:
    return not any(fnmatch(PurePath(name).as_posix().lower(), pattern) for pattern in _LEFT_OUT_FILES)


def mended(name: str) -> str:
    """Arcade's own hook makes a folder of its VERSION file, and Arcade then complains at every start."""
    path = PurePath(name)
    return str(path.parent) if path.parts == ("arcade", "VERSION", "VERSION") else name
