"""Self-contained HTML pages that explain matches and runs in bulk. They need the `report` extra."""

from typing import NamedTuple


class ReportOrigin(NamedTuple):
    """What a reader needs to make a report again."""

    release: str
    mods: list[str]
    command: str
