"""Builds the stand-alone folder for this system, tries its commands, and packs it into dist/.

pip install -e ".[standalone]" && python -m tools.standalone
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__

_HERE = Path(__file__).resolve().parent
_DIST = _HERE.parent.parent / "dist"
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_NAME = f"wizard-duel-{version('wizard-duel')}-{_SYSTEM}-{platform.machine().lower()}"


def build(work: Path) -> Path:
    PyInstaller.__main__.run(
        [str(_HERE / "game.spec"), "--log-level=WARN", f"--workpath={work}", f"--distpath={work / 'out'}"]
    )
    folder = _DIST / _NAME
    shutil.rmtree(folder, ignore_errors=True)
    _DIST.mkdir(exist_ok=True)
    if _SYSTEM == "macos":
        folder.mkdir()
        shutil.move(work / "out" / "Wizard Duel.app", folder)
        (folder / "wizard-duel").symlink_to("Wizard Duel.app/Contents/MacOS/wizard-duel")
    else:
        shutil.move(work / "out" / "game", folder)
    shutil.move(work / "game" / "licences", folder)
    shutil.copy(_HERE / "README.txt", folder)
    return folder


def try_commands(folder: Path, home: Path) -> None:
    """What freezing tends to break: data files, modules that are imported by name, and worker processes."""

    def run(*arguments: str) -> str:
        command = [str(part) for part in (folder / "wizard-duel", *arguments)]
        environment = os.environ | {"WIZARD_DUEL_HOME": str(home)}
        return subprocess.check_output(command, cwd=home, env=environment, text=True, errors="replace")

    home.mkdir()
    print(run("--version"), end="")
    run("new", "toadwitch")
    run("check")
    duels = (
        "simulate",
        "toadwitch",
        "pip@wizard_duel.bots.greedy:Greedy",
        "--matches=40",
        "--seed=1",
        "--json",
    )
    alone, shared = (json.loads(run(*duels, f"--jobs={jobs}")) for jobs in (1, 2))
    if alone != shared:
        raise SystemExit(f"Two jobs gave another result than one:\n{alone}\n{shared}")
    run("tournament", "pip", "rook", "--matches=4", "--report=report.html")


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        folder = build(Path(work))
        try_commands(folder, Path(work) / "home")
    # A zip would lose the links and the permission to run.
    kind = "zip" if _SYSTEM == "windows" else "gztar"
    print(shutil.make_archive(str(folder), kind, _DIST, _NAME))


if __name__ == "__main__":
    main()
