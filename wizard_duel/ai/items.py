"""Decides when the AI uses a potion or an ability."""

from wizard_duel.ai.change_values import impact_worth
from wizard_duel.engine.changes import Heal
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.resolving.impact import Impact

_LEAST_WORTH = 2.0
_HURT = 0.6
_DESPERATE = 0.3
# A potion can be kept for a later duel, so it waits for an enemy about one's own size, or for low health.
_WORTHY_ENEMY = 0.8


def item_to_use(duel: Duel) -> Move | None:
    if not (items := duel.items()):
        return None
    uses = [(item, Move("use", target=enemy.seat, item=item.id)) for item in items for enemy in duel.enemies]
    actor = duel.actor
    health = actor.health / actor.max_health
    pressed = (
        health < _HURT or sum(enemy.max_health for enemy in duel.enemies) >= _WORTHY_ENEMY * actor.max_health
    )
    best, most = None, _LEAST_WORTH
    for item, move in uses:
        impact = duel.preview_use(move)
        if (item.kind == "potion" and not pressed) or impact.self_damage >= actor.health:
            continue
        if (worth := impact_worth(duel.state, impact)) >= most and (
            health < _DESPERATE or not _overheals(duel, impact)
        ):
            best, most = move, worth
    return best


def _overheals(duel: Duel, impact: Impact) -> bool:
    """Whether it heals someone to full health, and so would heal more later."""
    heals = [(duel.wizards[each.seat], each.amount) for each in impact.changes if isinstance(each, Heal)]
    return any(wizard.health + amount >= wizard.max_health for wizard, amount in heals)
