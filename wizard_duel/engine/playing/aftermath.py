"""What a word sets off once it has landed, found by landing it in a copy of the duel."""

from wizard_duel.engine.changes import Heal, Hit, StatusChange
from wizard_duel.engine.dealing.dealer import Dealer
from wizard_duel.engine.effective_rules import phase_line
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.playing.combat import Combat
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.state import State


def foresee(state: State, outcome: Outcome) -> Outcome:
    """Fills in its `aftermath`, and whether its target really falls."""
    if state.setup.reactive and _may_set_off(state, outcome):
        # Not the duel's own luck, which would tell of the tiles to come.
        trial = state.copy(seed=0)
        speller = trial.wizards[outcome.impact.seat]
        speller.bank.remove(outcome.tiles)
        combat = Combat(trial, Dealer(trial, state.setup.lexicon))
        combat.reactions = []
        combat.land(speller, outcome, "word")
        outcome.aftermath, outcome.impact.kills = combat.reactions, trial.wizards[outcome.target].fallen
        target = state.wizards[outcome.target]
        if outcome.impact.lost > target.health - (line := phase_line(state, target, target.health)):
            outcome.impact.spared = line
    return outcome


def _may_set_off(state: State, outcome: Outcome) -> bool:
    """A trial costs as much as several words, so it is made only where some trait may answer."""
    impact, loadouts = outcome.impact, state.setup.loadouts
    hits, changes = {impact.enemy: impact.damage}, impact.changes
    if backlash := outcome.backlash:
        hits[backlash.enemy], changes = backlash.damage, [*changes, *backlash.changes]
    for change in changes:
        if type(change) is Hit:
            hits[change.seat] = hits.get(change.seat, 0) + change.amount
        elif (type(change) is Heal and "healed" in loadouts[change.seat].at) or (
            type(change) is StatusChange
            and change.status == SHIELD
            and "shielded" in loadouts[change.seat].at
        ):
            return True
    for seat, damage in hits.items():
        wizard, moments = state.wizards[seat], loadouts[seat].at
        if damage and "hurt" in moments:
            return True
        if damage >= wizard.health and ("about_to_fall" in moments or _answers_a_fall(state, seat)):
            return True
        for bound in moments.get("health_crossed", ()):
            if (
                wizard.health * 100
                >= bound.trait.when.health_below * wizard.max_health
                > (wizard.health - damage) * 100
            ):
                return True
    return False


def _answers_a_fall(state: State, seat: str) -> bool:
    """Nobody answers the last of a side, since the duel is over."""
    return len(state.living(seat[0])) > 1 and any(
        "enemy_fell" in each.at or "ally_fell" in each.at for each in state.setup.loadouts.values()
    )
