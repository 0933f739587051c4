"""What a word would do, in short phrases."""

from dataclasses import replace
from typing import assert_never

from wizard_duel.engine import changes as ch
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Step
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.outcome import Outcome, burn_damage
from wizard_duel.engine.tiles import spaced_letters
from wizard_duel.phrases import counted

_MARKING = {"burning": "burns", "frozen": "freezes", "clear": "clears"}


def describe_first_turn(duel: Duel) -> str:
    """Empty unless this is the duel's first turn, and that changes a word's damage."""
    percent = duel.setup.rules.first_turn_percent
    if duel.turn > 1 or percent == 100:
        return ""
    return f"first turn: {'half' if percent == 50 else f'{percent}%'}"


def describe_count(steps: tuple[Step, ...]) -> list[tuple[str, str]]:
    """Each piece of a word's damage, by name, with what it adds."""
    return [(step.name, step.note) for step in steps if step.note]


def describe_side_effects(duel: Duel, outcome: Outcome, brief: bool = False) -> list[str]:
    """What the actor's word does besides its damage, but for a shatter and its own shield, which are stakes.

    `brief` leaves out the traits that fire, and the pieces of what the word costs its speller.
    """
    phrases, sparks = [], f" with {counted(outcome.sparks, 'spark')}" if outcome.sparks else ""
    if not outcome.shatters and (struck := len(outcome.strikes) + outcome.sparks):
        phrases.append(f"knocks out {counted(struck, 'letter')}{sparks}")
    if outcome.whole_bank and duel.setup.rules.whole_bank_multiply != 1:
        phrases.append("whole bank!")
    phrases += [f"{name}!" for name in dict.fromkeys(outcome.impact.traits) if name and not brief]
    changes = [each for each in outcome.impact.changes if not _is_a_stake(each, outcome.impact.seat, brief)]
    phrases += describe_impact(duel, replace(outcome.impact, changes=changes))
    if outcome.earns_spark and not (outcome.impact.kills and len(duel.enemies) == 1):
        phrases.append("earns a spark")
    for later in filter(None, (outcome.backlash, *outcome.aftermath)):
        blow = f"you take {later.damage}" if later.enemy == outcome.impact.seat else f"{later.damage} damage"
        answer = ", ".join([blow] * bool(later.damage) + describe_impact(duel, later))
        if fired := ", ".join(filter(None, dict.fromkeys(later.traits))):
            phrases.append(f"sets off {fired}" + (f" ({answer})" if answer else ""))
    if not brief and (burn := burn_damage(duel.state, duel.actor, outcome.spelled)):
        phrases.append(f"you burn for {burn}")
    return phrases


def _is_a_stake(change: ch.Change, speller: str, costs_too: bool) -> bool:
    if isinstance(change, ch.StatusChange):
        return change.seat == speller and change.status == SHIELD and change.amount > 0
    return costs_too and isinstance(change, ch.Hit) and change.seat == speller


def describe_impact(duel: Duel, impact: Impact) -> list[str]:
    """All but its `damage`, with whoever causes it as the subject: "heals 4", "burns K"."""
    phrases = [_describe_change(duel, impact, change) for change in impact.changes]
    phrases += [f"echoes {impact.echo}"] * bool(impact.echo)
    # A change to a whole side is one change for each wizard in it.
    return list(filter(None, dict.fromkeys(phrases)))


def _describe_change(duel: Duel, impact: Impact, change: ch.Change) -> str:
    own = change.seat[0] == impact.seat[0]
    match change:
        case ch.Hit():
            return f"costs {change.amount} health" if own else f"{change.amount} to every enemy"
        case ch.Heal():
            verb = {"heal": "heals", "drain": "drains", "revive": "revives with"}[change.cause]
            most = duel.wizards[change.seat].max_health * duel.setup.rules.drain_limit_percent / 100
            limit = " (the most in one blow)" * (change.cause == "drain" and change.amount >= int(most))
            return f"{verb} {change.amount}{limit}" if change.amount else ""
        case ch.StatusChange(amount=amount):
            stacks = f"{abs(amount)} {(duel.setup.statuses[change.status].name or change.status).lower()}"
            if amount < 0:
                return f"{'sheds' if own else 'strips'} {stacks}"
            return f"+{stacks}" if own else f"gives {stacks}" if change.status == SHIELD else stacks
        case ch.MarkTiles() | ch.CurseTiles() | ch.Theft() | ch.DestroyTiles() | ch.RewriteTiles():
            return _describe_tiles(duel, change) if change.tiles else ""
        case ch.NewTile():
            return " ".join(
                filter(None, ["adds" if own else "plants", change.type, change.letter or "a tile"])
            )
        case ch.KnockOut():
            return f"knocks out {len(change.places)} more" if change.places else ""
        case ch.SparksChange(amount=amount):
            verb = ("gains" if own else "gives") if amount > 0 else "loses" if own else "snuffs"
            return f"{verb} {counted(abs(amount), 'spark')}"
        case ch.GoldChange(amount=amount):
            if own and ch.GoldChange(impact.enemy, -amount) in impact.changes:
                return ""  # It is robbed, and the taking says so.
            return f"{amount:+} gold" if own else f"{'takes' if amount < 0 else 'pays'} {abs(amount)} gold"
        case ch.CounterChange():
            return f"{change.amount:+} {change.name.replace('_', ' ')}"
        case ch.Summon():
            return f"calls {duel.wizards[change.seat].spec.name}"
        case ch.NextPhase():
            return "a new phase"
        case ch.Say():
            return ""
    assert_never(change)


def _describe_tiles(
    duel: Duel, change: ch.MarkTiles | ch.CurseTiles | ch.Theft | ch.DestroyTiles | ch.RewriteTiles
) -> str:
    letters = spaced_letters(change.tiles)
    match change:
        case ch.MarkTiles():
            return f"{_MARKING[change.mark]} {letters}"
        case ch.CurseTiles(curse=curse):
            return (
                f"puts {duel.setup.curses[curse].name.lower()} on {letters}"
                if curse
                else f"purifies {letters}"
            )
        case ch.Theft():
            return f"steals {letters}"
        case ch.DestroyTiles():
            return f"destroys {letters}"
    before, types = spaced_letters(change.before), {tile.type for tile in change.tiles}
    if before != letters:
        return f"turns {before} into {letters}"
    if len(types) == 1 and types != {tile.type for tile in change.before}:
        return f"turns {letters} to {types.pop()}"
    gain = sum(tile.value for tile in change.tiles) - sum(tile.value for tile in change.before)
    return f"{gain:+} to the value of {letters}" if gain else f"changes {letters}"
