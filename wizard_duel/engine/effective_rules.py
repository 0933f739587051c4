"""The rules as they stand for one wizard, once its traits have bent them."""

from wizard_duel.engine.fields import MAX_BANK_SIZE, MIN_BANK_SIZE
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.state import State
from wizard_duel.engine.wizard import Wizard

_MAX_MULTIPLIER = 100
_MAX_SPARKS = 12


def phase_line(state: State, wizard: Wizard, before: int) -> int:
    """The least health that one blow can leave a wizard who had `before`, so that no blow skips a phase."""
    line = 0
    for bound in state.setup.loadouts[wizard.seat].at.get("health_crossed", ()):
        trait = bound.trait
        share = trait.when.health_below * wizard.max_health
        if trait.effects.next_phase and trait.when.phase == wizard.phase and before * 100 >= share:
            line = max(line, (share - 1) // 100)
    return line


def rules_of(state: State, wizard: Wizard) -> EffectiveRules:
    """To be read only: wizards whose rules nothing bends share theirs from call to call."""
    rules = state.setup.own_rules[wizard.seat]
    if standing := state.setup.loadouts[wizard.seat].at.get("always"):
        rules = state.setup.unbent_rules(wizard.spec)
        now = Situation(state, wizard, most_hurt(state.enemies_of(wizard) or [wizard]))
        for bound in standing:
            if bound.is_live(now):
                for work, value in bound.trait.effects.bends * min(bound.trait.times(now), MAX_BANK_SIZE):
                    work(rules, value)
        least_size = 0 if wizard.spec.pattern else MIN_BANK_SIZE
        rules.chant_multiplier = min(max(rules.chant_multiplier, 0), _MAX_MULTIPLIER)
        rules.shatter_percent = min(max(rules.shatter_percent, 1), 100)
        rules.bank_size = min(max(rules.bank_size, least_size), MAX_BANK_SIZE)
        rules.max_sparks = min(max(rules.max_sparks, 0), _MAX_SPARKS)
    return rules
