"""Where the stand-alone programs start."""

import io
import multiprocessing
import sys
import tempfile
import webbrowser
from contextlib import redirect_stderr
from pathlib import Path

from wizard_duel.cli import main


def main_without_a_terminal() -> int:
    """Until the window is open, a text file is the only place to say what went wrong."""
    from wizard_duel.player.crash_reports import write_crash_report

    try:
        with redirect_stderr(io.StringIO()) as said:
            status = main()
    except Exception as error:
        status, report = 1, write_crash_report(error)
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
    multiprocessing.freeze_support()
    double_clicked = len(sys.argv) == 1 and not (sys.stderr and sys.stderr.isatty())
    sys.exit(main_without_a_terminal() if double_clicked else main())
