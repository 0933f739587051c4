"""A duel told in plain lines: for the battle log, the terminal and screen readers."""

from collections import Counter
from collections.abc import Iterable

from wizard_duel.engine import events as ev
from wizard_duel.engine.specs import Setup
from wizard_duel.engine.tiles import spaced_letters
from wizard_duel.phrases import counted, listed

_CAUSES: dict[ev.Cause, str] = {
    "word": "",
    "chant": "",
    "trait": "",
    "storm": " from the storm",
    "poison": " from poison",
    "burn": " from burning tiles",
    "recoil": " from recoil",
    "sudden_death": " from sudden death",
}


def seat_names(setup: Setup) -> dict[str, str]:
    """Wizards' names by seat. Namesakes are told apart by their seats."""
    names = {seat: entrant.wizard.name for seat, entrant in setup.seats.items()}
    uses = Counter(names.values())
    return {seat: name if uses[name] == 1 else f"{name} ({seat})" for seat, name in names.items()}


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self.names = seat_names(setup)

    def lines(self, events: Iterable[ev.Event]) -> list[str]:
        return [line for event in events if (line := self.line(event))]

    def line(self, event: ev.Event) -> str:
        """Empty for an event that goes without saying."""
        names = self.names
        match event:
            case ev.SuddenDeathBegan():
                return "Sudden death! Healing stops, and every turn costs health."
            case ev.Ended(winner=None):
                return "The duel is a draw."
            case ev.Ended(winner):
                side = [name for seat, name in names.items() if seat[0] == winner]
                return f"{listed(side)} {'wins' if len(side) == 1 else 'win'}."
        told = self._predicate(event)
        return f"{names[event.seat]}{told}" if told else ""

    def _predicate(self, event: ev.Event) -> str:
        names = self.names
        match event:
            case ev.WordCast():
                return f" casts {event.word} at {names[event.target]}."
            case ev.WordChanted():
                return (
                    f" chants {event.word} at {names[event.target]}:"
                    f" {event.damage} damage, unless {event.needed} of its letters are knocked out."
                )
            case ev.ChantLanded():
                return f"'s chant {event.word} lands on {names[event.target]}."
            case ev.Countered(shattered=True):
                return f" shatters the chant {event.word}!"
            case ev.Countered():
                struck = listed(event.word[position] for _, position in event.strikes)
                return f" knocks {struck} out of the chant {event.word}."
            case ev.Swapped():
                return f" swaps {counted(len(event.tiles), 'tile')}." if event.tiles else " passes."
            case ev.Discarded(reason="repair"):
                return f" has no word, and gets {counted(len(event.tiles), 'new tile')}."
            case ev.TraitFired():
                return f": {event.name}!"
            case ev.Echoed():
                return f" echoes {event.word} back at {names[event.target]}."
            case ev.Damaged():
                blocked = f", {event.absorbed} blocked" if event.absorbed else ""
                return f" takes {event.amount}{_CAUSES[event.cause]}{blocked} ({event.health} left)."
            case ev.Healed():
                return f" {event.cause}s {event.amount} ({event.health} health)."
            case ev.Shielded():
                return f" gains {event.amount} shield."
            case ev.PoisonChanged(cause="poisoned"):
                return f" gains {event.amount} poison."
            case ev.PoisonChanged(cause="cleansed"):
                return f" sheds {event.amount} poison."
            case ev.TilesMarked(mark="burning" | "frozen") if event.tiles:
                return f"'s {spaced_letters(event.tiles)} {'is' if len(event.tiles) == 1 else 'are'} {event.mark}."
            case ev.LettersSealed():
                return (
                    f" can't spell with {listed(event.letters, 'or')}." if event.letters else " is unsealed."
                )
            case ev.TileStolen():
                return f" steals {event.tile.letter} ({event.tile.type}) from {names[event.victim]}."
            case ev.Fell():
                return " falls."
        return ""
