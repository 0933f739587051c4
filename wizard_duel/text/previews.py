"""What a word would do, in short phrases."""

from dataclasses import replace
from typing import assert_never

from wizard_duel.engine import changes as ch
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import shown_rule_name
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.language.nouns import counter_noun
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.outcome import Outcome, burn_damage
from wizard_duel.engine.tiles import spaced_letters
from wizard_duel.messages import Message, PluralMessage, join_and, join_list, tr, tr_plural
from wizard_duel.text.naming import describe_stacks, type_name

_MARKS = {
    "burning": Message("burns {letters}"),
    "frozen": Message("freezes {letters}"),
    "clear": Message("clears {letters}"),
}
_HEALS = {
    "heal": Message("heals {amount:,}"),
    "drain": Message("drains {amount:,}"),
    "revive": Message("revives with {amount:,}"),
}
_SPARKS = {
    ("own", "more"): PluralMessage("gains {count} spark", "gains {count} sparks"),
    ("own", "fewer"): PluralMessage("loses {count} spark", "loses {count} sparks"),
    ("enemy", "more"): PluralMessage("gives {count} spark", "gives {count} sparks"),
    ("enemy", "fewer"): PluralMessage("snuffs {count} spark", "snuffs {count} sparks"),
}


def describe_first_turn(duel: Duel) -> str:
    """Empty unless this is the duel's first turn, and that changes a word's damage."""
    percent = duel.setup.rules.first_turn_percent
    if duel.turn > 1 or percent == 100:
        return ""
    return tr("first turn: half") if percent == 50 else tr("first turn: {percent}%", percent=percent)


def describe_side_effects(duel: Duel, outcome: Outcome, brief: bool = False, wins: bool = False) -> list[str]:
    """What the actor's word does besides its damage, a shatter and its own shield, which are shown elsewhere.

    `brief` also leaves out what the table shows: the traits that fire, the letters knocked out, the guards
    left, the tiles that are marked or stolen, and each separate cost to the speller's health. A cast that
    `wins` ends the duel before any tile burns.
    """
    phrases = []
    if not (outcome.shatters or brief) and (struck := len(outcome.strikes) + outcome.sparks):
        knocks = tr_plural("knocks out {count} letter", "knocks out {count} letters", struck)
        phrases.append(with_sparks(knocks, outcome.sparks))
    if not brief and (guards := _guards_left(duel, outcome)):
        phrases.append(tr("leaves {guards} standing", guards=join_and(guards)))
    if outcome.whole_bank and duel.setup.rules.whole_bank_multiply != 1:
        phrases.append(tr("whole bank!"))
    traits = dict.fromkeys(map(shown_rule_name, outcome.impact.traits))
    phrases += [tr("{rule}!", rule=name) for name in traits if name and not brief]
    changes = [
        each for each in outcome.impact.changes if not _is_shown_elsewhere(each, outcome.impact.seat, brief)
    ]
    changes = [each for each in changes if not (brief and _shows_on_tiles(each))]
    phrases += describe_impact(duel, replace(outcome.impact, changes=changes))
    if outcome.earns_spark and not (outcome.impact.kills and len(duel.enemies) == 1):
        phrases.append(tr("earns a spark"))
    for later in filter(None, (outcome.backlash, *outcome.aftermath)):
        effects = describe_impact(duel, later)
        if later.damage and later.enemy == outcome.impact.seat:
            effects.insert(0, tr("you take {amount:,}", amount=later.damage))
        elif later.damage:
            effects.insert(0, tr("{amount:,} damage", amount=later.damage))
        if fired := join_list(map(shown_rule_name, filter(None, dict.fromkeys(later.traits)))):
            phrases.append(
                tr("sets off {traits}", traits=fired) + (f" ({join_list(effects)})" if effects else "")
            )
    if not (brief or wins) and (burn := burn_damage(duel.state, duel.actor, outcome.spelled)):
        phrases.append(tr("you burn for {amount:,}", amount=burn))
    return phrases


def with_sparks(counter: str, sparks: int) -> str:
    """Adds the sparks that a counter spends, if any."""
    if not sparks:
        return counter
    return tr_plural("{counter} with {count} spark", "{counter} with {count} sparks", sparks, counter=counter)


def _guards_left(duel: Duel, outcome: Outcome) -> list[str]:
    """The names of the target's other guards, if the word removes any."""
    target, removed = duel.wizards[outcome.target], outcome.guard_hit.removed if outcome.guard_hit else ()
    left = [place for place in target.standing_guards if removed and place not in removed]
    return [target.spec.guards[place].name for place in left]


def _shows_on_tiles(change: ch.Change) -> bool:
    return isinstance(change, ch.Theft) or (isinstance(change, ch.MarkTiles) and change.mark != "clear")


def _is_shown_elsewhere(change: ch.Change, speller: str, costs_too: bool) -> bool:
    if isinstance(change, ch.StatusChange):
        return change.seat == speller and change.status == SHIELD and change.amount > 0
    return costs_too and isinstance(change, ch.Hit) and change.seat == speller


def describe_impact(duel: Duel, impact: Impact) -> list[str]:
    """All but its `damage`, with whoever causes it as the subject: "heals 4", "burns K"."""
    phrases = [_describe_change(duel, impact, change) for change in impact.changes]
    phrases += [tr("echoes {word}", word=impact.echo)] if impact.echo else []
    # A change to a whole side is one change for each wizard in it.
    return list(filter(None, dict.fromkeys(phrases)))


def _describe_change(duel: Duel, impact: Impact, change: ch.Change) -> str:
    own = change.seat[0] == impact.seat[0]
    match change:
        case ch.Hit(amount=amount):
            return (
                tr("costs {amount:,} health", amount=amount)
                if own
                else tr("{amount:,} to every enemy", amount=amount)
            )
        case ch.Heal(amount=amount):
            most = duel.wizards[change.seat].max_health * duel.setup.rules.drain_limit_percent // 100
            if change.cause == "drain" and amount and amount >= most:
                return tr("drains {amount:,} (the most in one blow)", amount=amount)
            return _HEALS[change.cause](amount=amount) if amount else ""
        case ch.StatusChange(amount=amount):
            stacks = describe_stacks(abs(amount), change.status, duel.setup)
            if amount < 0:
                return tr("sheds {stacks}", stacks=stacks) if own else tr("strips {stacks}", stacks=stacks)
            if own:
                return f"+{stacks}"
            return tr("gives {stacks}", stacks=stacks) if change.status == SHIELD else stacks
        case ch.MarkTiles() | ch.CurseTiles() | ch.Theft() | ch.DestroyTiles() | ch.RewriteTiles():
            return _describe_tiles(duel, change) if change.tiles else ""
        case ch.NewTile():
            kind = type_name(change.type, duel.setup)
            tile = change.letter or tr("a tile")
            tile = f"{tile} ({kind})" if kind else tile
            return tr("adds {tile}", tile=tile) if own else tr("plants {tile}", tile=tile)
        case ch.KnockOut():
            return tr("knocks out {count} more", count=len(change.places)) if change.places else ""
        case ch.SparksChange(amount=amount):
            return _SPARKS["own" if own else "enemy", "more" if amount > 0 else "fewer"](abs(amount))
        case ch.GoldChange(amount=amount) if own:
            is_robbed = (
                ch.GoldChange(impact.enemy, -amount) in impact.changes
            )  # The enemy's loss is described.
            return "" if is_robbed else tr("{amount:+} gold", amount=amount)
        case ch.GoldChange(amount=amount):
            return (
                tr("takes {amount} gold", amount=-amount)
                if amount < 0
                else tr("pays {amount} gold", amount=amount)
            )
        case ch.CounterChange():
            return f"{change.amount:+} {counter_noun(change.name, abs(change.amount))}"
        case ch.Summon():
            return tr("calls {name}", name=duel.wizards[change.seat].spec.name)
        case ch.NextPhase():
            return tr("a new phase")
        case ch.Flee():
            return tr("flees")
        case ch.Say():
            return ""
    assert_never(change)


def _describe_tiles(
    duel: Duel, change: ch.MarkTiles | ch.CurseTiles | ch.Theft | ch.DestroyTiles | ch.RewriteTiles
) -> str:
    letters = spaced_letters(change.tiles)
    match change:
        case ch.MarkTiles():
            return _MARKS[change.mark](letters=letters)
        case ch.CurseTiles(curse=curse) if curse:
            return tr("puts {curse} on {letters}", curse=duel.setup.curses[curse].name, letters=letters)
        case ch.CurseTiles():
            return tr("purifies {letters}", letters=letters)
        case ch.Theft():
            return tr("steals {letters}", letters=letters)
        case ch.DestroyTiles():
            return tr("destroys {letters}", letters=letters)
    before, types = spaced_letters(change.before), {tile.type for tile in change.tiles}
    if before != letters:
        return tr("turns {before} into {letters}", before=before, letters=letters)
    if len(types) == 1 and types != {tile.type for tile in change.before}:
        return tr("turns {letters} to {type}", letters=letters, type=type_name(types.pop(), duel.setup))
    if gain := sum(tile.value for tile in change.tiles) - sum(tile.value for tile in change.before):
        return tr("{gain:+} to the value of {letters}", gain=gain, letters=letters)
    return tr("changes {letters}", letters=letters)
