"""Every key of `effects`."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

# Each module registers its keys as it is imported.
from wizard_duel.engine.language import (  # noqa: F401
    combat_effects,
    rule_effects,
    table_effects,
    tile_effects,
    word_effects,
)
from wizard_duel.engine.language.effect_context import EFFECTS, Phase
from wizard_duel.engine.language.keys import SparseSpec, made_of
from wizard_duel.engine.language.wording import OWN_RULE, RuleContext, clause

Works = tuple[tuple[Callable[[Any, Any], None], Any], ...]

_PHASES: list[Phase] = ["count", "blow", "after", "rules"]
KEYS = sorted(EFFECTS.values(), key=lambda key: _PHASES.index(key.phase))
BLOWS = [key for key in KEYS if key.phase == "blow"]


@made_of(KEYS)
class Effects(SparseSpec):
    """What happens. "The enemy" is the other wizard in the word, or else the most hurt enemy."""

    @cached_property
    def boost(self) -> word_effects.Boost:
        boost = word_effects.Boost()
        for work, value in self.works("count"):
            work(boost, value)
        return boost

    @cached_property
    def blows(self) -> tuple[tuple[int, int], ...]:
        """Places in `BLOWS`, with their amounts."""
        return tuple((at, self.given[key.name]) for at, key in enumerate(BLOWS) if key.name in self.given)

    @cached_property
    def afters(self) -> Works:
        return self.works("after")

    @cached_property
    def rule_changes(self) -> Works:
        return self.works("rules")

    def works(self, phase: Phase) -> Works:
        keys = ((EFFECTS[name], value) for name, value in self.given.items())
        return tuple((key.work, value) for key, value in keys if key.phase == phase)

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
