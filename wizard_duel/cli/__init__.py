"""The `wizard-duel` command: arguments and printing. Each command does its heavy imports itself."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from wizard_duel.cli import codex, define, modding, play, practice, serve
from wizard_duel.cli.campaign import commands as campaign_commands
from wizard_duel.cli.console import eprint
from wizard_duel.cli.languages import choose_languages, texts_for_help, translate_argparse
from wizard_duel.cli.matches import commands as match_commands
from wizard_duel.cli.options import add_content_options, chosen_profile
from wizard_duel.content.reader.problems import printable
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr, translating
from wizard_duel.startup import loading_permanently

_BAD_INPUT = 2
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        # Importing this takes longer than `--help` does.
        from importlib.metadata import version

        print(parser.prog, version("wizard-duel"))
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    translate_argparse()
    parser = _Parser(
        prog="wizard-duel", description=tr("A word-spelling duel. With no command, opens the window.")
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=tr("print the version"))
    add_content_options(parser, top_level=True)
    parser.set_defaults(run=play.open_title)
    commands = parser.add_subparsers(title=tr("commands"), metavar=tr("COMMAND"))
    for module in (play, practice, serve, campaign_commands, match_commands, modding, codex, define):
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    with translating(texts_for_help(argv)):
        args = build_parser().parse_args(argv)
    try:
        try:
            with loading_permanently():
                args.profile = chosen_profile(args)
                choose_languages(args)
            args.run(args)
        finally:
            sys.stdout.flush()
    except WizardDuelError as error:
        eprint(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if _is_closed_pipe(error):
            _drop_output()  # The reader, such as `head`, has stopped reading.
            return 0
        if error.errno != errno.ENOSPC:
            raise
        _drop_output()
        eprint(tr("the output can't be written: {reason}", reason=error.strerror))
        return _BAD_INPUT
    return 0


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # It is closed, as under pythonw.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            # Names may be in any script and input in any encoding, whatever the terminal's is.
            stream.reconfigure(errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls writing to a closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _drop_output() -> None:
    """Keeps the flush at exit from failing too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
