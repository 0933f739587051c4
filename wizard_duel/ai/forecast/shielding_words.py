"""Which of a wizard's words could give it the most shield. A bank with a wild spells too many to work out."""

from collections.abc import Mapping

from wizard_duel.ai.forecast.possible_changes import UNBOUNDED, most_times
from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.events import Tiles
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.resolving.word_resolver import base_power
from wizard_duel.engine.specs import IN_BANK
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard


def most_shield_from(bound: BoundTrait) -> int:
    effects = bound.trait.effects
    return UNBOUNDED if effects.shield_percent else effects.shield + (effects.take or {}).get(SHIELD, 0)


def may_shield_most(state: State, wizard: Wizard, spelled: Mapping[str, Tiles]) -> list[str]:
    """If only tiles shield, a word gives no more than a more powerful one with the same shielding tiles."""
    if (types := _shielding_types(state, wizard)) is None:
        return list(spelled)
    shielding = frozenset(tile for tile in wizard.bank.tiles if tile.type in types)
    rivals: dict[frozenset[Tile], dict[str, int]] = {}
    for word, tiles in spelled.items():
        if used := shielding.intersection(tiles):
            rivals.setdefault(used, {})[word] = base_power(state.setup.rules, tiles)
    margin, words = _power_from_rules(state, wizard), []
    for powers in rivals.values():
        enough = max(powers.values()) - margin
        words += [word for word, power in powers.items() if power >= enough]
    return words


def _shielding_types(state: State, wizard: Wizard) -> set[str] | None:
    """None unless a word's shield follows from its power and its tiles of these types alone."""
    setup = state.setup
    others = (*setup.loadouts[wizard.seat].traits, *setup.tile_rules[IN_BANK].values())
    if setup.repeats_rules or any(map(most_shield_from, others)):
        return None
    on_cast, on_shatter = (
        {name: rule for name, rule in setup.tile_rules[occasion].items() if most_shield_from(rule)}
        for occasion in ("cast", "shatter")
    )
    conditional = any(
        rule.word_tests or rule.duel_tests or rule.trait.effects.take for rule in on_cast.values()
    )
    return None if conditional or on_cast != on_shatter else set(on_cast)


def _power_from_rules(state: State, wizard: Wizard) -> float:
    """The most that rules could make up between two words' powers."""
    setup = state.setup
    traits = [
        bound
        for each in (wizard, *state.enemies_of(wizard))
        for bound in setup.loadouts[each.seat].traits
        if bound.source != "status" or bound.id in each.statuses
    ]
    tile_rules = [
        at[tile.type] for tile in wizard.bank.tiles for at in setup.tile_rules.values() if tile.type in at
    ]
    return sum(abs(each.boost.power) * most_times(each.trait) for each in (*traits, *tile_rules))
