# PyInstaller's recipe. `python -m tools.standalone` runs it.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from tools.standalone.contents import LEFT_OUT_MODULES, is_wanted, mended
from tools.standalone.licences import gather_licences

root = Path(SPECPATH).parent.parent
icon = None if sys.platform == "linux" else str(root / "assets" / "ui" / "icon.png")

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(root)],
    datas=[
        *((str(root / name), f"wizard_duel/bundled/{name}") for name in ("assets", "config")),
        *collect_data_files("wizard_duel"),
        *(entry for name in ("wizard-duel", "arcade", "pyglet") for entry in copy_metadata(name)),
    ],
    hiddenimports=collect_submodules("wizard_duel", on_error="ignore"),
    excludes=LEFT_OUT_MODULES,
    # It reaches its templates by way of its modules' folders, so these must exist.
    module_collection_mode={"docx": "pyz+py"},
    hooksconfig={"matplotlib": {"backends": ["SVG"]}},
)
binaries = [entry for entry in found.binaries if is_wanted(entry[0])]
datas = [(mended(name), source, kind) for name, source, kind in found.datas if is_wanted(name)]
sources = [source for _, source, kind in (*found.pure, *found.scripts, *binaries, *datas) if kind != "SYMLINK"]
gather_licences([Path(source) for source in sources if source], root, Path(workpath, "licences"))

modules = PYZ(found.pure)
# Windows and macOS decide by the program whether it gets a console, so there are two.
consoles = {"wizard-duel": True} if sys.platform == "linux" else {"wizard-duel": True, "Wizard Duel": False}
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, datas, name="game", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Wizard Duel.app",
        icon=icon,
        version=version("wizard-duel"),
        info_plist={"CFBundleExecutable": "Wizard Duel", "LSBackgroundOnly": False},
    )
