"""What a word does."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wizard_duel.engine.chant import Strikes
from wizard_duel.engine.events import Step
from wizard_duel.engine.guards import GuardHit
from wizard_duel.engine.resolving.count import DamageFactors, count_steps
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard


@dataclass(slots=True)
class Outcome:
    """What a word does when it lands. For a chant, that is if nothing changes before then."""

    word: str
    tiles: tuple[Tile, ...]
    target: str
    power: int
    impact: Impact
    backlash: Impact | None
    """What the target's traits do in return. Like `impact`, it is worked out before either lands."""
    strikes: Strikes
    """The letters that it knocks out of the target's chant."""
    shatters: bool
    sparked: tuple[int, ...]
    """The places in that chant that sparks knock out."""
    whole_bank: bool
    factors: DamageFactors
    guard_hit: GuardHit | None = None
    """What it does to its target's guards, before its damage."""
    earns_spark: bool = False
    aftermath: Sequence[Impact] = ()
    """What it sets off once it has landed, such as a second phase. `foresee` fills it in."""
    _steps: tuple[Step, ...] = field(default=(), init=False, repr=False, compare=False)

    @property
    def spelled(self) -> tuple[Tile, ...]:
        """Its `tiles`, and any that were knocked out."""
        return self.factors.tiles

    @property
    def sparks(self) -> int:
        """How many it spends."""
        return len(self.sparked)

    @property
    def cost(self) -> int:
        """The health that the speller loses by it: to its own effects, and to what it sets off."""
        answers = [
            each for each in (self.backlash, *self.aftermath) if each and each.enemy == self.impact.seat
        ]
        return self.impact.self_damage + sum(each.health_lost for each in answers)

    @property
    def steps(self) -> tuple[Step, ...]:
        """Its damage, piece by piece."""
        self._steps = self._steps or count_steps(self.word, self.tiles, self.factors, self.impact)
        return self._steps


def burn_damage(state: State, wizard: Wizard, leaving: Sequence[Tile]) -> int:
    """The damage from the burning tiles that stay in the bank if these leave it."""
    if not (burning := wizard.bank.burning):
        return 0
    return len(burning - {tile.id for tile in leaving}) * state.setup.rules.burn_damage
