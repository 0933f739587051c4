"""The commands that people play: the window, and a duel in the terminal."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wizard_duel.cli.options import Commands


def add_commands(commands: Commands) -> None:
    pass


def open_title(args: argparse.Namespace) -> None:
    pass
