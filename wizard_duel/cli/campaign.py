from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wizard_duel.cli.options import Commands


def add_commands(commands: Commands) -> None:
    pass
