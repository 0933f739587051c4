"""Where the stand-alone programs start."""

import io
import multiprocessing
import os
import sys
import tempfile
import webbrowser
from contextlib import redirect_stderr
from pathlib import Path

from wizard_duel.cli import main


def restore_environment() -> None:
    """Gives any program that the game starts the player's own libraries in place of the archive's.

    This process keeps the archive's, since the loader read the variable when it started.
    """
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
        # The game's worker processes must then set the variable for themselves.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main_without_a_terminal() -> int:
    """Until the window is open, a text file is the only place to say what went wrong."""
    from wizard_duel.paths import UserFolder
    from wizard_duel.player.crash_reports import write_crash_report

    try:
        with redirect_stderr(io.StringIO()) as said:
            status = main()
    except Exception as error:
        status, report = 1, write_crash_report(error, UserFolder.default())
    else:
        report = Path(tempfile.mkdtemp(), "wizard-duel.txt") if status else None
        if report:
            report.write_text(said.getvalue(), encoding="utf-8", errors="backslashreplace")
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if report:
        webbrowser.open(report.as_uri())
    return status


if __name__ == "__main__":
    restore_environment()
    multiprocessing.freeze_support()
    double_clicked = len(sys.argv) == 1 and not (sys.stderr and sys.stderr.isatty())
    sys.exit(main_without_a_terminal() if double_clicked else main())
