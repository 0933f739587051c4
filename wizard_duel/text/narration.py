"""A duel told in plain lines: for the battle log, the terminal and screen readers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from wizard_duel.engine import events as ev
from wizard_duel.engine.specs import HUMAN, Setup
from wizard_duel.engine.tiles import spaced_letters
from wizard_duel.phrases import counted, listed
from wizard_duel.text.descriptions import describe_rules, describe_threat, describe_trait, without_phase

_CAUSES: dict[ev.Cause, str] = {
    "storm": "the storm",
    "poison": "poison",
    "burn": "burning tiles",
    "sudden_death": "sudden death",
}


def sources_of(hit: ev.Damaged, setup: Setup) -> tuple[str, ...]:
    """What dealt it, by name. Empty for a word, and for a rule in a replay that stored no names."""
    if hit.cause == "status" and hit.status in setup.statuses:
        return (setup.statuses[hit.status].name or hit.status,)
    return (_CAUSES[hit.cause],) if hit.cause in _CAUSES else hit.rules


def rules_in_play(setup: Setup, seat: str, phase: int | None = None) -> list[tuple[str, str]]:
    """A seat's own rules, of every phase or of one, with each habit spelled out."""
    wizard = setup.seats[seat].wizard
    traits = [bound.trait for bound in setup.loadouts[seat].traits[: len(wizard.traits)]]
    theirs = all(each.player != HUMAN for other, each in setup.seats.items() if other[0] == seat[0])
    if phase is None:
        return describe_rules(replace(wizard, traits=tuple(traits)), theirs, names=setup)
    return [
        (trait.name, describe_trait(without_phase(trait), theirs, names=setup))
        for trait in traits
        if trait.when.phase in (None, phase) and trait.effects.phrases()
    ]


def seat_names(setup: Setup) -> dict[str, str]:
    """Wizards' names by seat. Namesakes are told apart by their seats."""
    names = {seat: entrant.wizard.name for seat, entrant in setup.seats.items()}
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
        """Empty for an event that goes without saying."""
        names = self.names
        match event:
            case ev.SuddenDeathBegan():
                return "Sudden death! Healing stops, and every turn costs health."
            case ev.Ended(winner=None):
                return "The duel is a draw."
            case ev.Ended(winner):
                seats = self._setup.seats
                side = [name for seat, name in names.items() if seat[0] == winner and not seats[seat].waiting]
                return f"{listed(side)} {'wins' if len(side) == 1 else 'win'}."
        told = self._predicate(event)
        return f"{names[event.seat]}{told}" if told else ""

    def _predicate(self, event: ev.SeatEvent) -> str:
        names, setup = self.names, self._setup
        match event:
            case ev.TurnStarted() | ev.Dealt() | ev.CounterChanged():
                return ""
            case ev.WordCast():
                ending = ", with the whole bank!" if event.whole_bank else "."
                return f" casts {event.word} at {names[event.target]}{ending}"
            case ev.WordChanted():
                harm = f"{event.damage} damage"
                if event.threat >= 0:
                    threat = setup.seats[event.seat].wizard.pattern[event.threat]
                    harm = describe_threat(threat, event.damage, names=setup).rstrip(".")
                return (
                    f" chants {event.word} at {names[event.target]}:"
                    f" {harm}, unless {event.needed} of its letters are knocked out."
                )
            case ev.ChantLanded():
                return f"'s chant {event.word} lands on {names[event.target]}."
            case ev.Countered(shattered=True):
                return (
                    f"'s teeth shatter the chant {event.word}!"
                    if event.bite
                    else f" shatters the chant {event.word}!"
                )
            case ev.Countered():
                struck = listed(
                    event.word[place] for place in (*(place for _, place in event.strikes), *event.sparked)
                )
                return f" {'bites' if event.bite else 'knocks'} {struck} out of the chant {event.word}."
            case ev.Swapped():
                return f" swaps {counted(len(event.tiles), 'tile')}." if event.tiles else " passes."
            case ev.Discarded(reason="repair"):
                return f" has no word, and gets {counted(len(event.tiles), 'new tile')}."
            case ev.Discarded():
                return (
                    f" loses {spaced_letters(event.tiles)}."
                    if event.reason == "destroyed" and event.tiles
                    else ""
                )
            case ev.TraitFired():
                return f": {event.name}!"
            case ev.Echoed():
                return f" echoes {event.word} back at {names[event.target]}."
            case ev.Damaged():
                blocked = f", {event.absorbed} blocked" if event.absorbed else ""
                sources = sources_of(event, setup)
                cause = f" from {listed(sources)}" if sources else ""
                return (
                    f" takes {event.amount}{cause}{blocked} ({event.health} left)."
                    if event.amount or blocked
                    else ""
                )
            case ev.Healed(cause="revive"):
                return f" stands again, with {event.health} health!"
            case ev.Healed():
                return f" {event.cause}s {event.amount} ({event.health} health)."
            case ev.Shielded():
                return f" gains {event.amount} shield."
            case ev.PoisonChanged():
                return (
                    ""
                    if event.cause == "faded"
                    else f" {'gains' if event.cause == 'poisoned' else 'sheds'} {event.amount} poison."
                )
            case ev.StatusChanged():
                return _gains(event.amount, setup.statuses[event.status].name.lower())
            case ev.SparksChanged():
                return _gains(event.amount, "spark" if abs(event.amount) == 1 else "sparks")
            case ev.GoldChanged():
                return _gains(event.amount, "gold")
            case ev.TilesMarked():
                return "" if event.mark == "clear" else _tiles_are(event.tiles, event.mark)
            case ev.TilesCursed():
                return _tiles_are(
                    event.tiles, f"under {setup.curses[event.curse].name.lower()}" if event.curse else "freed"
                )
            case ev.TilesChanged():
                faces = [f"{tile.letter} ({tile.type}, {tile.value})" for tile in event.tiles]
                return f"'s tiles change: {listed(faces)}." if faces else ""
            case ev.LettersSealed():
                return (
                    f" can't spell with {listed(event.letters, 'or')}." if event.letters else " is unsealed."
                )
            case ev.TileStolen():
                return f" steals {event.tile.letter} ({event.tile.type}) from {names[event.victim]}."
            case ev.ItemUsed():
                return f" uses {event.name}."
            case ev.Summoned():
                return f" answers {names[event.caller]}'s call."
            case ev.PhaseChanged():
                return " changes the rules!"
            case ev.Said():
                return f': "{event.text}"'
            case ev.Fell():
                return " falls."
        assert_never(event)


def _gains(amount: int, what: str) -> str:
    return f" {'gains' if amount > 0 else 'loses'} {abs(amount)} {what}." if amount else ""


def _tiles_are(tiles: ev.Tiles, state: str) -> str:
    return f"'s {spaced_letters(tiles)} {'is' if len(tiles) == 1 else 'are'} {state}." if tiles else ""
