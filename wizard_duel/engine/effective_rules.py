"""The rules for one wizard, as its traits have changed them."""

from wizard_duel.engine.fields import MAX_BANK_SIZE, MIN_BANK_SIZE
from wizard_duel.engine.fighter import Fighter, most_hurt
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.state import State
from wizard_duel.engine.wizard import Wizard

_MAX_MULTIPLIER = 100
_MAX_SPARKS = 12


def health_floor(state: State, wizard: Fighter, before: int) -> int:
    """The least health that one hit can leave a wizard who had `before`, so that no hit skips a phase."""
    floor = 0
    for bound in state.setup.loadouts[wizard.seat].at.get("health_crossed", ()):
        threshold = bound.threshold(wizard.max_health)
        if bound.trait.effects.next_phase and bound.trait.when.phase == wizard.phase and before > threshold:
            floor = max(floor, threshold)
    return floor


def rules_of(state: State, wizard: Wizard) -> EffectiveRules:
    rules = state.setup.base_rules(wizard.spec)
    if constant_rules := state.setup.loadouts[wizard.seat].at.get("always"):
        now = Situation(state, wizard, most_hurt(state.enemies_of(wizard) or [wizard]))
        for bound in constant_rules:
            if bound.is_live(now):
                for work, value in bound.trait.effects.bends * min(bound.trait.times(now), MAX_BANK_SIZE):
                    work(rules, value)
        least_size = 0 if wizard.spec.pattern else MIN_BANK_SIZE
        rules.chant_multiplier = min(max(rules.chant_multiplier, 0), _MAX_MULTIPLIER)
        rules.shatter_percent = min(max(rules.shatter_percent, 1), 100)
        rules.bank_size = min(max(rules.bank_size, least_size), MAX_BANK_SIZE)
        rules.max_sparks = min(max(rules.max_sparks, 0), _MAX_SPARKS)
    return rules
