"""Builds the stand-alone folder for this system, tries its commands, and packs it into dist/.

pip install -e ".[standalone]" && python -m tools.standalone
"""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import docx
import openpyxl
import PyInstaller.__main__

from wizard_duel.paths import ASSETS

_HERE = Path(__file__).resolve().parent
_DIST = _HERE.parent.parent / "dist"
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_NAME = f"wizard-duel-{version('wizard-duel')}-{_SYSTEM}-{platform.machine().lower()}"
_WORDS = ("badger", "otter", "heron", "weasel", "rabbit")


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


def write_class_lists(folder: Path) -> list[Path]:
    """One of each kind, since each is read by a library of its own."""
    files = {kind: folder / f"list.{kind}" for kind in ("csv", "md", "xlsx", "docx")}
    files["csv"].write_text("\n".join((*_WORDS, "café")), encoding="cp1252")
    files["md"].write_text("".join(f"- {word}\n" for word in _WORDS), encoding="utf-8")
    workbook, document = openpyxl.Workbook(), docx.Document()
    for word in _WORDS:
        workbook.worksheets[0].append([word])
        document.add_paragraph(word)
    # Some programs save no styles, and the reader then needs its own template.
    (styles,) = (key for key, link in document.part.rels.items() if link.reltype.endswith("/styles"))
    del document.part.rels[styles]
    workbook.save(files["xlsx"])
    document.save(str(files["docx"]))
    return list(files.values())


def try_commands(folder: Path, home: Path) -> None:
    """What freezing tends to break: data files, modules that are imported by name, and worker processes."""

    def run(*arguments: str) -> str:
        command = [str(part) for part in (folder / "wizard-duel", *arguments)]
        environment = os.environ | {"WIZARD_DUEL_HOME": str(home)}
        return subprocess.check_output(command, cwd=home, env=environment, text=True, errors="replace")

    home.mkdir()
    print(run("--version"), end="")
    run("new", "toadwitch")
    for file in write_class_lists(home):
        mod = Path(run("new", f"week_{file.suffix[1:]}", f"--list={file}").strip())
        if missing := [word for word in _WORDS if word not in mod.read_text(encoding="utf-8").lower()]:
            raise SystemExit(f"{file.name} was read without {', '.join(missing)}.")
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
    run("define", "badger")
    for pack in (ASSETS / "languages").iterdir():
        run("words", "SALTER", f"--language={pack.name}")


def try_hosting(folder: Path, home: Path) -> None:
    """The server must start without OpenSSL, and find the browser's page."""
    command = [str(folder / "wizard-duel"), "serve", "--port=0"]
    environment = os.environ | {"WIZARD_DUEL_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (server.stdout and (address := re.search(r"http://\S+", server.stdout.readline()))):
                raise SystemExit("The server did not start.")
            build_opener(ProxyHandler({})).open(address[0], timeout=60).close()
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        folder = build(Path(work))
        try_commands(folder, Path(work) / "home")
        try_hosting(folder, Path(work) / "home")
    # A zip would lose the links and the permission to run.
    kind = "zip" if _SYSTEM == "windows" else "gztar"
    print(shutil.make_archive(str(folder), kind, _DIST, _NAME))


if __name__ == "__main__":
    main()
