"""A duel as a PettingZoo environment, for programs that learn. It needs the `learn` extra."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from wizard_duel.content.loading import load_content
from wizard_duel.errors import WizardDuelError

if TYPE_CHECKING:
    from wizard_duel.engine.duel import Listing
    from wizard_duel.engine.specs import Setup
    from wizard_duel.learning.environment import DuelEnv
    from wizard_duel.referee.bots import Bots


def env(
    setup: Setup | None = None,
    *,
    bots: Bots | None = None,
    vocabulary: Listing = "common",
    render_mode: str | None = None,
) -> DuelEnv:
    """Every wizard's seat is an agent, but for those given to `bots`. By default Pip meets Pip."""
    if find_spec("pettingzoo") is None:
        raise WizardDuelError(
            "env() needs pettingzoo, from the learn extra:"
            ' run pip install "wizard-duel[learn]", or in a checkout pip install -e ".[learn]"'
        )
    from wizard_duel.learning.environment import DuelEnv

    return DuelEnv(setup or load_content().setup("pip", "pip"), bots or {}, vocabulary, render_mode)
