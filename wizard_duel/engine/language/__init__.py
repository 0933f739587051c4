"""The one language of letter types, traits, relics, potions, statuses, curses and monsters' threats.

Each condition and each effect is one decorated function, which gives its YAML key, its type, its wording,
its row in docs/reference/language.md and the values that the property tests try.
"""

from wizard_duel.engine.language.conditions import Condition
from wizard_duel.engine.language.effects import Effects
from wizard_duel.engine.language.moments import Moment
from wizard_duel.engine.language.traits import Trait

__all__ = ["Condition", "Effects", "Moment", "Trait"]
