"""The `define` command."""

import argparse
import sys

from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import Commands, add_command, content_for
from wizard_duel.messages import tr


def add_commands(commands: Commands) -> None:
    define = add_command(commands, "define", tr("print what a word means"), _define)
    define.add_argument("word", metavar=tr("WORD"))


def _define(args: argparse.Namespace) -> None:
    from wizard_duel.text.meanings import describe_meanings

    language = content_for(args).language
    word = language.fold(args.word.strip()).replace("-", "")
    meanings = language.meanings.of(word)
    lines = describe_meanings(word, meanings, len(meanings))
    if not meanings:
        eprint(*lines)
        sys.exit(1)
    print(word, *lines, sep="\n  ")
