"""Every key of `effects`."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

# Each module registers its keys as it is imported. A rule's effects of one stage apply in this order.
from wizard_duel.engine.language import (  # noqa: F401
    combat_effects,
    duel_effects,
    rule_effects,
    tile_effects,
    word_effects,
)
from wizard_duel.engine.language.effect_context import EFFECTS, Stage
from wizard_duel.engine.language.keys import SparseSpec, made_of
from wizard_duel.engine.language.wording import OWN_RULE, RuleContext, clause

EffectCalls = tuple[tuple[Callable[[Any, Any], None], Any], ...]

_STAGES: list[Stage] = ["count", "summed", "separate", "rules"]
KEYS = sorted(EFFECTS.values(), key=lambda key: _STAGES.index(key.stage))
SUMMED = [key for key in KEYS if key.stage == "summed"]


@made_of(KEYS)
class Effects(SparseSpec):
    """What happens. "The enemy" is the other wizard in the word, or else the most hurt enemy."""

    @cached_property
    def boost(self) -> word_effects.Boost:
        boost = word_effects.Boost()
        for apply, value in self._calls("count"):
            apply(boost, value)
        return boost

    @cached_property
    def summed(self) -> tuple[tuple[int, int], ...]:
        """Places in `SUMMED`, with their amounts."""
        return tuple((at, self.given[key.name]) for at, key in enumerate(SUMMED) if key.name in self.given)

    @cached_property
    def separate(self) -> EffectCalls:
        return self._calls("separate")

    @cached_property
    def rule_changes(self) -> EffectCalls:
        return self._calls("rules")

    def _calls(self, stage: Stage) -> EffectCalls:
        keys = ((EFFECTS[name], value) for name, value in self.given.items())
        return tuple((key.apply, value) for key, value in keys if key.stage == stage)

    @property
    def is_described(self) -> bool:
        """It does more than speak a line, which a rule's text leaves out."""
        return bool(self.given.keys() - {"say"})

    def phrases(self, context: RuleContext = OWN_RULE) -> dict[str, str]:
        """By key. With `of_words`, only of the effects that words can be said to do."""
        wordings = {
            name: EFFECTS[name].words if context.of_words else EFFECTS[name].says for name in self.given
        }
        said = {name: clause(each, context, self.given[name]) for name, each in wordings.items() if each}
        return {name: text for name, text in said.items() if text}
