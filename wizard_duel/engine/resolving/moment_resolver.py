"""Works out what rules do at a moment with no word, and what an item does."""

from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.effective_rules import health_floor
from wizard_duel.engine.language import Moment
from wizard_duel.engine.language.effect_context import EffectContext
from wizard_duel.engine.language.moments import OF_A_SIDE
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.resolving.impact import (
    Firing,
    Impact,
    fire,
    fire_tiles,
    live_rules,
    resolve_effects,
    set_off,
)
from wizard_duel.engine.state import State
from wizard_duel.engine.wizard import Wizard


def resolve_moment(
    state: State, owner: Wizard, enemy: Wizard, moment: Moment, before: int = 0
) -> Impact | None:
    """What `owner`'s rules do at a moment that has no word. `before` is its health before the last damage."""
    now, loadout = Situation(state, owner, enemy), state.setup.loadouts[owner.seat]
    rules = loadout.at.get(moment, [])
    if moment == "health_crossed":
        rules = [bound for bound in rules if before > bound.threshold(owner.max_health)]
    if moment in OF_A_SIDE and owner is not state.allies_of(owner)[0]:
        rules = [bound for bound in rules if bound.source != "relic"]
    tallies: list[str] = []
    firings = fire(live_rules(rules, now), now, tallies)
    fire_tiles(state.setup.tile_rules.get(moment, {}), owner.bank.tiles, now, firings)
    return _wordless(state, now, firings, tallies) if firings or tallies else None


def resolve_use(state: State, user: Wizard, enemy: Wizard, bound: BoundTrait) -> Impact:
    now = Situation(state, user, enemy, origin=bound.origin)
    return _wordless(state, now, [Firing(bound, bound.trait.times(now))], [bound.tally])


def _wordless(state: State, now: Situation, firings: list[Firing], tallies: list[str]) -> Impact:
    set_off(state.setup.loadouts[now.owner.seat], now, firings)
    context = EffectContext(now, health_floor(state, now.enemy, now.enemy.health))
    return resolve_effects(context, firings, tallies)
