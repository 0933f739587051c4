"""What a word sets off once it has landed, found by landing it in a copy of the duel."""

from collections import defaultdict

from wizard_duel.engine.changes import Heal, Hit, StatusChange
from wizard_duel.engine.dealing.dealer import Dealer
from wizard_duel.engine.effective_rules import health_floor
from wizard_duel.engine.playing.combat import Combat
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.state import State

_ON_GAINS = {"healed", "shielded"}


def foresee(state: State, outcome: Outcome) -> Outcome:
    """Fills in its `aftermath`, and whether its target really falls."""
    if state.setup.has_reactions and _may_set_off(state, outcome):
        # The duel's own seed would reveal the tiles to come.
        trial = state.copy(seed=0)
        speller = trial.wizards[outcome.impact.seat]
        speller.bank.remove(outcome.tiles)
        combat = Combat(trial, Dealer(trial))
        combat.reactions = []
        combat.land(speller, outcome, "word")
        outcome.aftermath, outcome.impact.kills = combat.reactions, trial.wizards[outcome.target].fallen
        target = state.wizards[outcome.target]
        floor = health_floor(state, target, target.health, outcome.guard_hit)
        if outcome.impact.health_lost > target.health - floor:
            outcome.impact.health_floor = floor
    return outcome


def _may_set_off(state: State, outcome: Outcome) -> bool:
    """False only if no trait can react. A copy of the duel costs as much as scoring several words."""
    loadouts = state.setup.loadouts
    damage: dict[str, int] = defaultdict(int)
    for impact in filter(None, (outcome.impact, outcome.backlash)):
        damage[impact.enemy] += impact.damage
        for change in impact.changes:
            if isinstance(change, Hit):
                damage[change.seat] += change.amount
            elif isinstance(change, Heal | StatusChange) and loadouts[change.seat].at.keys() & _ON_GAINS:
                return True
    for seat, amount in damage.items():
        wizard, rules = state.wizards[seat], loadouts[seat].at
        left = wizard.health - amount
        thresholds = (bound.threshold(wizard.max_health) for bound in rules.get("health_crossed", ()))
        if "hurt" in rules or any(left <= each < wizard.health for each in thresholds):
            return True
        # Nobody reacts to the fall of a side's last wizard, since the duel is over.
        if left <= 0 and ("about_to_fall" in rules or len(state.allies_of(wizard)) > 1):
            return True
    return False
