"""A duel in plain lines: for the battle log, the terminal and screen readers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from wizard_duel.engine import events as ev
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.specs import HUMAN, Setup
from wizard_duel.engine.tiles import spaced_letters
from wizard_duel.messages import Message, PluralMessage, join_and, join_or, tr, tr_plural
from wizard_duel.text.descriptions import (
    describe_rules,
    describe_trait,
    threat_clause,
    without_phase,
    words_that_break,
)
from wizard_duel.text.naming import describe_stacks, type_name

_CAUSES: dict[ev.Cause, Message] = {
    "storm": Message("the storm"),
    "poison": Message("poison"),
    "burn": Message("burning tiles"),
    "sudden_death": Message("sudden death"),
}
_HEALS: dict[ev.HealCause, Message] = {
    "heal": Message("{name} heals {amount:,} ({health:,} health)."),
    "drain": Message("{name} drains {amount:,} ({health:,} health)."),
    "revive": Message("{name} stands again, with {health:,} health!"),
}
_MARKS = {
    "burning": PluralMessage("{name}'s {letters} is burning.", "{name}'s {letters} are burning."),
    "frozen": PluralMessage("{name}'s {letters} is frozen.", "{name}'s {letters} are frozen."),
}
_GUARDS: dict[ev.GuardCause, Message] = {
    "raised": Message("{name} raises the guard {guard}. Break it with {words}."),
    "broken": Message("{name}'s guard {guard} breaks!"),
    "worn": Message("{name}'s guard {guard} crumbles."),
}
_THREAT = Message(
    "{name} threatens {target} with {word}. Unless {needed} of its letters are knocked out, {harm}."
)
_DEADLY_THREAT = Message(
    "{name} threatens {target} with {word}, which is deadly."
    " Unless {needed} of its letters are knocked out, {harm}."
)
_GUARD_CRACKS = Message("{name}'s guard {guard} cracks.")
_CURSED = PluralMessage(
    "{name}'s {letters} is cursed with {curse}.", "{name}'s {letters} are cursed with {curse}."
)
_FREED = PluralMessage("{name}'s {letters} is freed.", "{name}'s {letters} are freed.")


def sources_of(hit: ev.Damaged, setup: Setup) -> tuple[str, ...]:
    """What dealt it, by name. Empty for a word, and for a rule in a replay that stored no names."""
    if hit.cause == "status" and hit.status in setup.statuses:
        return (setup.statuses[hit.status].name or hit.status,)
    return (_CAUSES[hit.cause](),) if hit.cause in _CAUSES else tuple(map(ev.shown_rule_name, hit.rules))


def rules_in_play(setup: Setup, seat: str, phase: int | None = None) -> list[tuple[str, str]]:
    """A seat's own rules, of every phase or of one, with each `habit` condition resolved."""
    wizard = setup.seats[seat].wizard
    traits = [bound.trait for bound in setup.loadouts[seat].traits[: len(wizard.traits)]]
    theirs = all(each.player != HUMAN for other, each in setup.seats.items() if other[0] == seat[0])
    if phase is None:
        return describe_rules(replace(wizard, traits=tuple(traits)), theirs, names=setup)
    return [
        (trait.name, describe_trait(without_phase(trait), theirs, names=setup))
        for trait in traits
        if trait.when.phase in (None, phase) and trait.effects.is_described
    ]


def seat_names(setup: Setup) -> dict[str, str]:
    """By seat: the person's name, or else the wizard's. Those who share a name have their seat added."""
    names = {seat: entrant.name for seat, entrant in setup.seats.items()}
    uses = Counter(names.values())
    return {seat: name if uses[name] == 1 else f"{name} ({seat})" for seat, name in names.items()}


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self.names = seat_names(setup)
        self._setup = setup

    def lines(self, events: Iterable[ev.Event]) -> list[str]:
        """A new phase is followed by its rules, for a reader who has no table to look at."""
        lines = []
        for event in events:
            lines.append(self.line(event))
            if isinstance(event, ev.PhaseChanged):
                rules = rules_in_play(self._setup, event.seat, event.phase)
                lines += [f"  {name}. {text}" for name, text in rules]
        return list(filter(None, lines))

    def line(self, event: ev.Event) -> str:
        """Empty for an event that needs no mention."""
        match event:
            case ev.SuddenDeathBegan():
                return tr("Sudden death! Healing stops, and turns begin to cost health.")
            case ev.Ended(winner=None):
                return tr("The duel is a draw.")
            case ev.Ended(winner):
                seats = self._setup.seats
                side = [self.names[seat] for seat in seats if seat[0] == winner and not seats[seat].waiting]
                return tr_plural("{names} wins.", "{names} win.", len(side), names=join_and(side))
        return self._seat_line(event, self.names[event.seat])

    def _seat_line(self, event: ev.SeatEvent, name: str) -> str:
        names, setup = self.names, self._setup
        match event:
            case ev.WordCast(word=word, target=target, whole_bank=True):
                return tr(
                    "{name} casts {word} at {target}, with the whole bank!",
                    name=name,
                    word=word,
                    target=names[target],
                )
            case ev.WordCast(word=word, target=target):
                return tr("{name} casts {word} at {target}.", name=name, word=word, target=names[target])
            case ev.WordChanted():
                return self._chant_line(event, name)
            case ev.ChantLanded(word=word, target=target) if event.lapsed:
                rules = join_and(map(ev.shown_rule_name, event.lapsed))
                line = Message("{name}'s {word} lands on {target}, but has lost the bonus from {rules}.")
                return line(name=name, word=word, target=names[target], rules=rules)
            case ev.ChantLanded(word=word, target=target):
                return tr("{name}'s {word} lands on {target}.", name=name, word=word, target=names[target])
            case ev.Countered():
                return _counter_line(event, name)
            case ev.Swapped(tiles=()):
                return tr("{name} passes.", name=name)
            case ev.Swapped(tiles=tiles):
                return tr_plural(
                    "{name} swaps {count} tile.", "{name} swaps {count} tiles.", len(tiles), name=name
                )
            case ev.Discarded(reason="repair"):
                return tr_plural(
                    "{name} has no word, and gets {count} new tile.",
                    "{name} has no word, and gets {count} new tiles.",
                    len(event.tiles),
                    name=name,
                )
            case ev.Discarded(reason="destroyed") if event.tiles:
                return tr("{name} loses {letters}.", name=name, letters=spaced_letters(event.tiles))
            case ev.TraitFired():
                return tr("{name}: {rule}!", name=name, rule=ev.shown_rule_name(event.name))
            case ev.Echoed(word=word, target=target):
                return tr(
                    "{name} echoes {word} back at {target}.", name=name, word=word, target=names[target]
                )
            case ev.Damaged():
                return _damage_line(event, name, sources_of(event, setup))
            case ev.Healed():
                return _HEALS[event.cause](name=name, amount=event.amount, health=event.health)
            case ev.Shielded():
                return tr("{name} gains {amount:,} shield.", name=name, amount=event.amount)
            case ev.PoisonChanged(cause="poisoned"):
                return tr("{name} gains {amount:,} poison.", name=name, amount=event.amount)
            case ev.PoisonChanged(cause="cleansed"):
                return tr("{name} sheds {amount:,} poison.", name=name, amount=event.amount)
            case ev.StatusChanged(amount=amount):
                return _change_line(name, amount, describe_stacks(abs(amount), event.status, setup))
            case ev.SparksChanged(amount=amount):
                return _change_line(name, amount, tr_plural("{count} spark", "{count} sparks", abs(amount)))
            case ev.GoldChanged(amount=amount):
                return _change_line(name, amount, tr("{amount} gold", amount=abs(amount)))
            case ev.TilesMarked(tiles=tiles) if tiles and event.mark in _MARKS:
                return _MARKS[event.mark](len(tiles), name=name, letters=spaced_letters(tiles))
            case ev.TilesCursed(tiles=tiles) if tiles:
                curse = event.curse and setup.curses[event.curse].name
                return (_CURSED if event.curse else _FREED)(
                    len(tiles), name=name, letters=spaced_letters(tiles), curse=curse
                )
            case ev.TilesChanged() if event.tiles:
                faces = join_and(
                    f"{tile.letter} ({type_name(tile.type, self._setup)}, {tile.value})"
                    for tile in event.tiles
                )
                return tr("{name}'s tiles change: {tiles}.", name=name, tiles=faces)
            case ev.LettersSealed(letters=""):
                return tr("{name} can spell with any letter again.", name=name)
            case ev.LettersSealed():
                return tr("{name} can't spell with {letters}.", name=name, letters=join_or(event.letters))
            case ev.TileStolen():
                tile = event.tile.letter
                if event.tile.type != NEUTRAL:
                    tile += f" ({type_name(event.tile.type, self._setup)})"
                return tr(
                    "{name} steals {tile} from {victim}.", name=name, tile=tile, victim=names[event.victim]
                )
            case ev.ItemUsed():
                return tr("{name} uses {item}.", name=name, item=event.name)
            case ev.Summoned():
                return tr("{name} answers {caller}'s call.", name=name, caller=names[event.caller])
            case ev.PhaseChanged():
                return tr("{name} changes the rules!", name=name)
            case ev.GuardChanged():
                guard = setup.seats[event.seat].wizard.guards[event.place]
                line = _GUARD_CRACKS if event.cause == "worn" and event.strength else _GUARDS[event.cause]
                return line(name=name, guard=guard.name, words=words_that_break(guard, names=setup))
            case ev.Fled():
                return tr("{name} runs away!", name=name)
            case ev.Said():
                return tr('{name}: "{speech}"', name=name, speech=event.text)
            case ev.Fell():
                return tr("{name} falls.", name=name)
        return ""

    def _chant_line(self, event: ev.WordChanted, name: str) -> str:
        slots = {"name": name, "word": event.word, "target": self.names[event.target], "needed": event.needed}
        if event.threat < 0:
            return tr(
                "{name} chants {word} at {target}."
                " It deals {damage:,} damage unless {needed} of its letters are knocked out.",
                damage=event.damage,
                **slots,
            )
        threat = self._setup.seats[event.seat].wizard.pattern[event.threat]
        line = _DEADLY_THREAT if threat.deadly else _THREAT
        return line(harm=threat_clause(threat, event.damage, names=self._setup), **slots)


def _counter_line(event: ev.Countered, name: str) -> str:
    slots = {"name": name, "word": event.word}
    if event.shattered and event.bite:
        return tr("{name}'s teeth shatter {word}!", **slots)
    if event.shattered:
        return tr("{name} shatters {word}!", **slots)
    letters = join_and(
        event.word[place] for place in (*(place for _, place in event.strikes), *event.sparked)
    )
    if event.bite:
        return tr("{name} bites {letters} out of {word}.", letters=letters, **slots)
    return tr("{name} knocks {letters} out of {word}.", letters=letters, **slots)


def _damage_line(hit: ev.Damaged, name: str, sources: tuple[str, ...]) -> str:
    slots = {"name": name, "amount": hit.amount, "blocked": hit.absorbed, "health": hit.health}
    if sources:
        slots["sources"] = join_and(sources)
    if hit.absorbed and sources:
        return tr("{name} takes {amount:,} from {sources}, {blocked:,} blocked ({health:,} left).", **slots)
    if hit.absorbed:
        return tr("{name} takes {amount:,}, {blocked:,} blocked ({health:,} left).", **slots)
    if hit.amount and sources:
        return tr("{name} takes {amount:,} from {sources} ({health:,} left).", **slots)
    return tr("{name} takes {amount:,} ({health:,} left).", **slots) if hit.amount else ""


def _change_line(name: str, change: int, quantity: str) -> str:
    if change > 0:
        return tr("{name} gains {quantity}.", name=name, quantity=quantity)
    return tr("{name} loses {quantity}.", name=name, quantity=quantity) if change else ""
