"""Puts one number on a word, in points of health, from the engine's own preview."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move, speller_for
from wizard_duel.engine.outcome import Impact, Outcome, burn_damage, resolve
from wizard_duel.engine.wizard import Wizard

_KILL = 60.0
_DEFENCE = 0.9
_FROZEN_TILE = 1.5
_STOLEN_TILE = 3.0
# The enemy usually spends a burning tile, at some cost to its word.
_BURN_SHARE = 0.4
# Poison fades by one a turn, and few duels outlast this many of its turns.
_POISON_TURNS = 4


@dataclass(slots=True)
class Option:
    worth: float
    action: Literal["cast", "chant"]
    outcome: Outcome

    @property
    def move(self) -> Move:
        outcome = self.outcome
        return Move(self.action, outcome.word, outcome.target, tuple([tile.id for tile in outcome.tiles]))


def worth_of(option: Option) -> float:
    return option.worth


class Judge:
    """Weighs the actor's words against one target."""

    def __init__(self, duel: Duel, target: Wizard) -> None:
        self._state = duel.state
        self._actor = duel.actor
        self._target = target
        self._speller = speller_for(duel.state, duel.actor)
        self._enemy_count = len(duel.enemies)
        self._threat = 0.0
        if threat := duel.threat(target.seat):
            self._threat = self._impact_worth(threat.impact, duel.wizards[threat.target])

    def cast(self, word: str) -> Option:
        option = self._weigh("cast", word, 1)
        if (chant := self._target.chant) is not None:
            outcome = option.outcome
            ended = outcome.shatters or outcome.impact.kills
            option.worth += self._threat * (1 if ended else len(outcome.strikes) / len(chant.word))
        return option

    def chant(self, word: str, trust: float) -> Option:
        """`trust` is the share of the chant's gain that is counted on. A loss counts in full."""
        return self._weigh("chant", word, trust)

    def _weigh(self, action: Literal["cast", "chant"], word: str, trust: float) -> Option:
        actor, tiles = self._actor, self._speller.spell(word)
        assert tiles is not None
        outcome = resolve(self._state, actor, self._target, action, word, tiles)
        worth = self._impact_worth(outcome.impact, self._target)
        if outcome.backlash:
            worth -= self._impact_worth(outcome.backlash, actor)
        if outcome.impact.self_damage >= actor.health:
            worth -= _KILL
        if worth > 0:
            worth *= trust
        return Option(worth - burn_damage(self._state, actor, tiles), action, outcome)

    def _impact_worth(self, impact: Impact, enemy: Wizard) -> float:
        worth = enemy.health + enemy.shield + _KILL if impact.kills else impact.damage
        worth += (impact.shield + impact.heal + impact.drain + impact.cleanse) * _DEFENCE - impact.self_damage
        if impact.storm:
            worth += impact.storm * self._enemy_count
        if impact.poison:
            worth += impact.poison * min(enemy.poison + (impact.poison + 1) / 2, _POISON_TURNS)
        if impact.burned or impact.frozen or impact.stolen:
            worth += len(impact.burned) * self._state.setup.rules.burn_damage * _BURN_SHARE
            worth += len(impact.frozen) * _FROZEN_TILE + len(impact.stolen) * _STOLEN_TILE
        return worth
