"""The `wizard-duel` command: arguments and printing. Each command does its heavy imports itself."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from wizard_duel.cli import arena, campaign, modding, play
from wizard_duel.cli.options import add_content_options
from wizard_duel.errors import WizardDuelError

_BAD_INPUT = 2
_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wizard-duel", description="A word-spelling duel. With no command, opens the window."
    )
    add_content_options(parser, top_level=True)
    parser.set_defaults(run=play.open_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, campaign, arena, modding):
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A mod's names may be in any script, and a pipe on Windows is not Unicode.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = build_parser().parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except WizardDuelError as error:
        print(error, file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. This keeps the flush at exit quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
