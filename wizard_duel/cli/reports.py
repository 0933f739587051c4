"""`--report FILE`, for any command that has it."""

import argparse
import shlex
from collections.abc import Iterable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import named_mods
from wizard_duel.content.mods.installed import InstalledContent
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.reports import ReportOrigin
from wizard_duel.storage import writing
from wizard_duel.translations import SOURCE_LANGUAGE


def check_report(path: Path) -> None:
    """Fails before a long run, rather than after it, if the report can't be written."""
    if find_spec("matplotlib") is None:
        message = tr(
            "--report needs {missing}, from the report extra: run pip install "
            '"wizard-duel[report]", or in a checkout pip install -e ".[report]"',
            missing="matplotlib",
        )
        raise WizardDuelError(message)
    with writing(path):
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.resolve().unlink()


def origin_of(args: argparse.Namespace, installed: InstalledContent, words: Iterable[object]) -> ReportOrigin:
    """`words` are the command and all its arguments but those for content and the report."""
    loaded = [mod for mod in installed.mods if mod.loaded]
    command = ["wizard-duel", *map(str, words)]
    if (language := installed.content.language.code) != SOURCE_LANGUAGE:
        command += ["--language", language]
    # So that it repeats for a reader whose mods folder holds other things.
    if not any(mod.in_folder for mod in loaded):
        command.append("--no-mods")
    # A report is shared, and the path of a file can hold the user's name.
    for path in named_mods(args):
        command += ["--mod", path.name if path.name not in ("", "..") else path.resolve().name]
    command += ["--report", args.report.name]
    return ReportOrigin(version("wizard-duel"), [mod.name for mod in loaded], shlex.join(command))


def write_report(page: str, path: Path) -> None:
    with writing(path):
        path.write_text(page, encoding="utf-8", errors="backslashreplace")
    eprint(tr("Wrote {path}", path=path))
