"""A side's counters and gold: loaded as a duel starts, shown during it, and collected after it."""

from collections.abc import Iterable
from dataclasses import replace

from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.bound_traits import BoundTrait, relic_holder
from wizard_duel.engine.language.situation import memory_key
from wizard_duel.engine.specs import Setup
from wizard_duel.engine.state import GOLD, State
from wizard_duel.messages import tr_context


def starting_memory(setup: Setup) -> dict[str, int]:
    memory: dict[str, int] = {}
    for side, pack in setup.packs.items():
        memory |= pack.counters
        if pack.gold:
            memory[memory_key(side, GOLD)] = pack.gold
        for relic in pack.relics:
            holder = relic_holder(side, relic.id)
            memory |= {memory_key(holder, name): value for name, value in relic.counters.items()}
    return memory


def belongings_of(state: State, side: str) -> Belongings:
    """The side's pack as it stands, with only the counters that last a run."""
    setup, pack = state.setup, state.setup.packs[side]
    traits = [bound for seat in setup.seats if seat[0] == side for bound in setup.loadouts[seat].traits]
    lasting = [key for bound in traits if bound.trait.lasts == "run" for key in _memory_keys(bound)]
    lasting += [
        memory_key(relic_holder(side, relic.id), name)
        for relic in pack.relics
        for name in relic.spec.tower_counters
    ]
    # What came in the pack stays in it, even if no rule of this duel reads it.
    kept = {key: state.memory[key] for key in (*lasting, *pack.counters) if state.memory.get(key)}
    relics = []
    for relic in pack.relics:
        prefix = memory_key(relic_holder(side, relic.id), "")
        own = [key for key in kept if key.startswith(prefix)]
        relics.append(replace(relic, counters={key.removeprefix(prefix): kept.pop(key) for key in own}))
    potions = tuple(pack.potions[place] for place in state.potions_left(side))
    gold = state.memory.get(memory_key(side, GOLD), 0)
    return Belongings(tuple(relics), potions, gold, tuple(state.words_of(side)), kept)


def counters_shown(state: State, seat: str, relic_id: str = "") -> dict[str, int]:
    """Those of a relic or of the wizard's own traits, with the wait for an `every`.

    Only a relic's uses left are among them, since an ability's are shown with the items.
    """
    shown = {
        name: state.memory.get(memory_key(relic_holder(seat[0], relic_id), name), 0)
        for relic in state.setup.packs[seat[0]].relics
        if relic.id == relic_id
        for name in relic.spec.tower_counters
    }
    for bound in state.setup.loadouts[seat].traits:
        if (bound.source, bound.id) == ("relic" if relic_id else "trait", relic_id):
            trait, memory = bound.trait, state.memory
            shown |= {
                name: memory.get(memory_key(bound.origin.holder, name), 0)
                for name in trait.effects.gain or ()
            }
            if trait.every > 1:
                shown[tr_context("the wait until a rule fires", "to go")] = (
                    trait.every - memory.get(bound.tally, 0) % trait.every
                )
            if relic_id and (left := bound.uses_left(memory)) is not None:
                shown[tr_context("the uses of a rule", "left")] = left
    return shown


def _memory_keys(bound: BoundTrait) -> Iterable[str]:
    return [bound.tally, *(memory_key(bound.origin.holder, name) for name in bound.trait.effects.gain or ())]
