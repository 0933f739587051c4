"""Wizard Duel's Python API: content, duels, bots and matches in bulk. docs/api.md describes it.

Only the names in `__all__` are kept from release to release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Bot",
    "BotError",
    "Content",
    "Duel",
    "IllegalMoveError",
    "Move",
    "Outcome",
    "Results",
    "Setup",
    "Standing",
    "WizardDuelError",
    "load_content",
    "simulate",
    "tournament",
]

_HOMES = {
    "Bot": "referee.bots",
    "BotError": "referee.bots",
    "Content": "content.schema.catalog",
    "Duel": "engine.duel",
    "IllegalMoveError": "engine.moves",
    "Move": "engine.moves",
    "Outcome": "engine.outcome",
    "Results": "matches.results",
    "Setup": "engine.specs",
    "Standing": "matches.results",
    "WizardDuelError": "errors",
    "load_content": "content.loading",
    "simulate": "matches.results",
    "tournament": "matches.results",
}

if TYPE_CHECKING:
    from wizard_duel.content.loading import load_content
    from wizard_duel.content.schema.catalog import Content
    from wizard_duel.engine.duel import Duel
    from wizard_duel.engine.moves import IllegalMoveError, Move
    from wizard_duel.engine.outcome import Outcome
    from wizard_duel.engine.specs import Setup
    from wizard_duel.errors import WizardDuelError
    from wizard_duel.matches.results import Results, Standing, simulate, tournament
    from wizard_duel.referee.bots import Bot, BotError
else:
    # Every command imports this package, and `--help` should not wait for numpy and pydantic.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
