"""How strong a party will be over the floors to come.

Strengths are logarithms, so that what multiplies a party's hits adds to its strength.
"""

from collections import defaultdict
from dataclasses import replace
from math import exp, log

from wizard_duel.campaign.party import Party
from wizard_duel.campaign.simulation.relic_trials import USUAL_GOLD, RelicTrials
from wizard_duel.campaign.simulation.sample_banks import BLOW, TurnOutput
from wizard_duel.engine.belongings import Belongings, RelicSpec
from wizard_duel.engine.specs import WizardSpec

GOLD = 0.0022
"""What a piece of gold is worth."""

_MOST_PARRIED = 0.5
# Enemies' damage on the Tower's last floor is this many times that on its first.
_LATE_BLOWS = 3
# A relic that grows is judged as it will be after this share of the duels left, and at most so many.
_FORESIGHT, _MOST_DUELS_FORESEEN = 0.5, 8
# A relic that acts between duels is taken to give this much for each duel to come.
_TOWER_RULES = 0.03
_GOLD_STEP, _USUAL_HEALTH = 20, 250


class PartyStrength:
    def __init__(self, trials: RelicTrials) -> None:
        self._trials = trials
        # Specs can't be hashed, so those with the same relics' ids are searched in a list.
        self._outputs = defaultdict[tuple[str, ...], list[tuple[WizardSpec, Belongings, TurnOutput]]](list)

    def of(self, party: Party, duels_left: float, climbed: float) -> float:
        """`climbed` is the share of the Tower's floors that the party has passed."""
        relics, foreseen = party.pack.relics, min(_FORESIGHT * duels_left, _MOST_DUELS_FORESEEN)
        trials = [self._trials.of(relic.id) for relic in relics]
        grown = tuple(trial.grown(relic, foreseen) for trial, relic in zip(trials, relics, strict=True))
        gold = USUAL_GOLD
        if reads_gold(party):
            # Only half of the gold held counts, on top of a usual amount, since gold is spent and earned
            # again.
            gold += party.pack.gold // _GOLD_STEP * _GOLD_STEP // 2
        seen = self._output(party.hero.wizard, Belongings(grown, gold=gold))
        dealt = seen.hit * exp(sum(each.hit for each in trials))
        dealt += max(seen.other_damage + sum(each.other_damage for each in trials), 0)
        blow = BLOW * (1 + (_LATE_BLOWS - 1) * climbed)
        saved = min(seen.health_saved + sum(each.health_saved for each in trials), _MOST_PARRIED * blow)
        income = GOLD * sum(each.gold for each in trials)
        income += _TOWER_RULES * sum(
            any(rule.at != "always" for rule in each.spec.between_duels) for each in relics
        )
        return log(max(dealt, 1) / (1 - saved / blow)) + foreseen * income

    def _output(self, wizard: WizardSpec, pack: Belongings) -> TurnOutput:
        wizard = replace(wizard, health=_USUAL_HEALTH, letter_odds={})
        known = self._outputs[tuple(relic.id for relic in pack.relics)]
        for old_wizard, old_pack, output in reversed(known):
            if old_pack == pack and old_wizard == wizard:
                return output
        known.append((wizard, pack, self._trials.banks.output(wizard, pack)))
        return known[-1][-1]


def _quantities_read(spec: RelicSpec) -> set[str]:
    conditions = [each for trait in spec.traits for each in (trait.when, *trait.when.parts)]
    bounded = {name for each in conditions for name in (*(each.at_least or ()), *(each.at_most or ()))}
    return bounded | {trait.per for trait in spec.traits}


def reads_gold(party: Party) -> bool:
    return any("gold" in _quantities_read(relic.spec) for relic in party.pack.relics)


def reads_its_place(spec: RelicSpec) -> bool:
    """Whether the order of the row matters to the relic."""
    return any(name.startswith("relic_to_") for name in _quantities_read(spec)) or any(
        trait.effects.copy_relic or any(each.like_relic for each in (trait.when, *trait.when.parts))
        for trait in spec.traits
    )
