"""The rules for one wizard, as its traits have changed them."""

from wizard_duel.engine.fields import MAX_BANK_SIZE, MIN_BANK_SIZE
from wizard_duel.engine.fighter import Fighter, most_hurt
from wizard_duel.engine.guards import GuardHit
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.specs import Setup
from wizard_duel.engine.state import State
from wizard_duel.engine.wizard import Wizard

_MAX_MULTIPLIER = 100
_MAX_SPARKS = 12


def health_floor(state: State, wizard: Fighter, before: int, hit: GuardHit | None = None) -> int:
    """The least health that one blow can leave a wizard who had `before`, once it has dealt a guard `hit`."""
    floor = phase_floor(state, wizard, before)
    if wizard.guards and (standing := len(wizard.standing_guards) - (len(hit.removed) if hit else 0)):
        return min(floor + guarded_health(state.setup, wizard.max_health, standing), wizard.health)
    return floor


def guarded_health(setup: Setup, max_health: int, guards: int) -> int:
    """What that many guards keep from every blow, above the start of the next phase."""
    return -(-guards * max_health * setup.rules.guard_health_percent // 100)


def phase_floor(state: State, wizard: Fighter, before: int) -> int:
    """The health at which a blow stops, so that it skips no phase."""
    return next_phase_health(state.setup, wizard.seat, wizard.phase, wizard.max_health, before)


def next_phase_health(setup: Setup, seat: str, phase: int, max_health: int, before: int) -> int:
    """Where the next phase starts for a wizard who has `before`, or 0 if none does."""
    floor = 0
    for bound in setup.loadouts[seat].at.get("health_crossed", ()):
        threshold = bound.threshold(max_health)
        if bound.trait.effects.next_phase and bound.trait.when.phase == phase and before > threshold:
            floor = max(floor, threshold)
    return floor


def rules_of(state: State, wizard: Wizard) -> EffectiveRules:
    rules = state.setup.base_rules(wizard.spec)
    if constant_rules := state.setup.loadouts[wizard.seat].at.get("always"):
        now = Situation(state, wizard, most_hurt(state.enemies_of(wizard) or [wizard]))
        for bound in constant_rules:
            if bound.is_live(now):
                for apply, value in bound.trait.effects.rule_changes * min(
                    bound.trait.times(now), MAX_BANK_SIZE
                ):
                    apply(rules, value)
        least_size = 0 if wizard.spec.pattern else MIN_BANK_SIZE
        rules.chant_multiplier = min(max(rules.chant_multiplier, 0), _MAX_MULTIPLIER)
        rules.shatter_percent = min(max(rules.shatter_percent, 1), 100)
        rules.bank_size = min(max(rules.bank_size, least_size), MAX_BANK_SIZE)
        rules.max_sparks = min(max(rules.max_sparks, 0), _MAX_SPARKS)
    return rules
