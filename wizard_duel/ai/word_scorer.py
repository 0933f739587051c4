"""Scores a word, in points of health, from the engine's own preview."""

from dataclasses import dataclass
from typing import Literal

from wizard_duel.ai.change_values import KILL, SPARK, guard_worth, impact_worth
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move, tile_picker_for
from wizard_duel.engine.playing.aftermath import foresee
from wizard_duel.engine.playing.turns import state_for_a_chant
from wizard_duel.engine.resolving.outcome import Outcome, burn_damage
from wizard_duel.engine.resolving.word_resolver import WordResolver
from wizard_duel.engine.wizard import Wizard


@dataclass(slots=True)
class ScoredWord:
    worth: float
    action: Literal["cast", "chant"]
    outcome: Outcome

    @property
    def move(self) -> Move:
        outcome = self.outcome
        tiles = tuple(tile.id for tile in outcome.tiles)
        return Move(self.action, outcome.word, outcome.target, tiles, outcome.sparks)

    def played_in(self, duel: Duel, luck: int) -> Duel:
        """A copy of the duel, after this move."""
        # The seed of `duel.copy()` would depend on how many copies others have made.
        trial = Duel(duel.state.copy(luck))
        trial.play(self.move)
        return trial


def worth_of(option: ScoredWord) -> float:
    return option.worth


class WordScorer:
    """Weighs the actor's words against one target."""

    def __init__(self, duel: Duel, target: Wizard) -> None:
        self._state = state = duel.state
        self._actor = actor = state.actor
        self.target = target
        self._resolver = WordResolver(state, actor, target)
        faded = state_for_a_chant(state)
        self._chant_resolver = (
            self._resolver if faded is state else WordResolver(faded, faded.actor, faded.wizards[target.seat])
        )
        self._picker = tile_picker_for(state, actor)
        self._threat = 0.0
        if threat := duel.threat(target.seat):
            self._threat = impact_worth(state, threat.impact)
            if target.has_deadly_chant:
                # Late in a run the party has far less health than its enemies, so each point counts more.
                self._threat *= max(target.max_health / state.wizards[threat.target].max_health, 1)

    def cast(self, word: str, sparks: int | None = None) -> ScoredWord:
        tiles = self._picker.spell(word)
        assert tiles is not None
        outcome = self._resolver.resolve("cast", word, tiles, sparks)
        worth = self._worth(outcome) - burn_damage(self._state, self._actor, tiles)
        if (chant := self.target.chant) is not None:
            spent = len(outcome.sparked)
            ended, struck = outcome.shatters or outcome.impact.kills, len(outcome.strikes) + spent
            weakened = 0 if self.target.has_deadly_chant else struck / len(chant.word)
            worth += self._threat * (1 if ended else weakened) - SPARK * spent
        return ScoredWord(worth + SPARK if outcome.earns_spark else worth, "cast", outcome)

    def chant(self, word: str, trust: float) -> ScoredWord:
        """`trust` is the share of the chant's gain that is counted on. A loss counts in full."""
        tiles = self._picker.spell(word)
        assert tiles is not None
        outcome = self._chant_resolver.resolve("chant", word, tiles)
        worth = self._worth(outcome)
        if worth > 0:
            worth *= trust
        return ScoredWord(worth - burn_damage(self._state, self._actor, tiles), "chant", outcome)

    def _worth(self, outcome: Outcome) -> float:
        state, actor = self._state, self._actor
        worth = impact_worth(state, foresee(state, outcome).impact)
        if outcome.guard_hit:
            worth += guard_worth(state, self.target, outcome.guard_hit)
        if outcome.backlash:
            worth -= impact_worth(state, outcome.backlash)
        for later in outcome.aftermath:
            worth += impact_worth(state, later) * (1 if later.seat[0] == actor.side else -1)
        if outcome.impact.self_damage >= actor.health:
            worth -= KILL
        return worth
