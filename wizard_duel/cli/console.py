"""Reading and printing lines in the terminal."""

import sys
from collections.abc import Iterable

from wizard_duel.content.reader.problems import printable


def eprint(*messages: str) -> None:
    """Prints to stderr, with control codes escaped, since a message may quote a path or a bot's exception."""
    for message in messages:
        print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def read_line(prompt: str) -> str:
    """Raises `EOFError`. Lines that are piped in from a file may start with a byte-order mark."""
    return input(prompt).removeprefix("\ufeff")
