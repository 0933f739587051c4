"""What each change is worth to the wizard who causes it, in points of health."""

from typing import assert_never

from wizard_duel.engine import changes as ch
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.guards import GuardHit
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.word_resolver import resolve_chant
from wizard_duel.engine.state import State
from wizard_duel.engine.statuses_and_curses import StatusSpec
from wizard_duel.engine.tiles import Tile, letters_of
from wizard_duel.engine.wizard import Wizard

KILL = 60.0
SPARK = 4.0
_DEFENCE = 0.9
_FROZEN_TILE = 1.5
_STOLEN_TILE = 3.0
_CURSED_TILE = 3.0
_TYPED_TILE = 3.0
_CHANGED_TILE = 0.5
_GOLD = 0.5
_COUNTER = 1.0
_PHASE = 10.0
# The enemy usually spends a burning tile, at some cost to its word.
_BURN_SHARE = 0.4
# Few duels last long enough for a stack of a status to hurt more often than this.
_TURNS_AHEAD = 4


def impact_worth(state: State, impact: Impact) -> float:
    worth: float = impact.health + impact.enemy_shield + KILL if impact.kills else impact.allowed_damage
    if not impact.changes:
        return worth
    protection, rest, side = 0, 0.0, impact.seat[0]
    for change in impact.changes:
        own = change.seat[0] == side
        if own and (amount := _protection(state, change)):
            protection += amount
        else:
            good = _worth_to_its_wizard(state, change)
            rest += good if own else -good
    return worth + protection * _DEFENCE + rest


def guards_broken(target: Wizard, hit: GuardHit) -> float:
    """Each counts for the share of its full strength that the hit takes."""
    share = (target.guards[hit.place] - hit.strength) / target.spec.guards[hit.place].strength
    if hit.second is not None:
        share += target.guards[hit.second] / target.spec.guards[hit.second].strength
    return share


def guard_worth(state: State, target: Wizard, hit: GuardHit) -> float:
    """The health that the broken guards held back."""
    return guards_broken(target, hit) * target.max_health * state.setup.rules.guard_health_percent / 100


def status_damage(status: StatusSpec, stacks: int, held: int = 0) -> float:
    """The damage to expect from adding `stacks` to those `held`."""
    return stacks * status.damage * min(status.turns_lasted(held + (stacks + 1) / 2), _TURNS_AHEAD)


def _protection(state: State, change: ch.Change) -> int:
    """Health and shield gained, or the damage of the stacks removed."""
    if type(change) is ch.Heal:
        return change.amount
    if type(change) is not ch.StatusChange:
        return 0
    return (
        change.amount
        if change.status == SHIELD
        else max(-change.amount, 0) * state.setup.statuses[change.status].damage
    )


def _worth_to_its_wizard(state: State, change: ch.Change) -> float:
    wizard = state.wizards[change.seat]
    match change:
        case ch.StatusChange():
            name, amount = change.status, change.amount
            status = state.setup.statuses[name]
            if name == SHIELD:
                return amount * _DEFENCE
            return amount * status.worth - status_damage(status, amount, wizard.statuses.get(name, 0))
        case ch.CounterChange():
            return _COUNTER * max(min(change.amount, 3), -3)
        case ch.Hit():
            return -change.amount
        case ch.GoldChange():
            return change.amount * _GOLD
        case ch.MarkTiles() if change.mark == "burning":
            return -len(change.tiles) * state.setup.rules.burn_damage * _BURN_SHARE
        case ch.MarkTiles():
            return len(change.tiles) * (_FROZEN_TILE if change.mark == "clear" else -_FROZEN_TILE)
        case ch.Theft():
            return -len(change.tiles) * _STOLEN_TILE
        case ch.Heal():
            return change.amount * _DEFENCE
        case ch.CurseTiles():
            return len(change.tiles) * (-_CURSED_TILE if change.curse else _CURSED_TILE)
        case ch.RewriteTiles():
            gained = sum(_tile_worth(state, tile) for tile in change.tiles)
            lost = sum(_tile_worth(state, tile) for tile in change.before)
            return gained - lost - _CHANGED_TILE * (letters_of(change.before) != letters_of(change.tiles))
        case ch.DestroyTiles():
            bank = wizard.bank
            unusable = sum(tile.id in bank.curses or not bank.can_use(tile) for tile in change.tiles)
            return unusable * _CURSED_TILE - len(change.tiles) * _CHANGED_TILE
        case ch.NewTile():
            return _CHANGED_TILE + _tile_worth(state, Tile(0, change.letter, change.value or 0, change.type))
        case ch.KnockOut():
            if (chant := wizard.chant) is None:
                return 0
            weakened = 0 if wizard.has_deadly_chant else len(change.places) / len(chant.word)
            share = 1 if len(change.places) >= chant.needed else weakened
            return -share * resolve_chant(state, wizard, chant).impact.damage
        case ch.SparksChange():
            return SPARK * max(
                min(change.amount, state.setup.rules.max_sparks - wizard.sparks), -wizard.sparks
            )
        case ch.Summon():
            return wizard.max_health
        case ch.NextPhase():
            return _PHASE
        case ch.Flee():
            return -wizard.health
        case ch.Say():
            return 0
    assert_never(change)


def _tile_worth(state: State, tile: Tile) -> float:
    return tile.value + _TYPED_TILE * (tile.type in state.active_types)
