"""What has happened, in words: the whole log, and each wizard's last move."""

from collections.abc import Sequence

from wizard_duel.engine import events as ev
from wizard_duel.engine.specs import Setup
from wizard_duel.phrases import counted, listed
from wizard_duel.text.narration import Narrator, sources_of

_MOVES_KEPT = 2


class DuelLog:
    def __init__(self, setup: Setup, people: Sequence[str]) -> None:
        self._narrator = Narrator(setup)
        self._setup = setup
        self._people = people
        self._word = ""
        """The one that is landing."""
        self.names = self._narrator.names
        self.log: list[str] = []
        self.words: dict[str, list[str]] = {"a": [], "b": []}
        self.last_words: dict[str, str] = {}
        self._last_moves: dict[str, list[str]] = {}
        """By seat. They stay until a person next moves, so that none is missed at any speed."""
        self._harms: dict[str, list[ev.Damaged]] = {}
        """For as long, the health that each seat has lost to anything but a word."""

    def lately(self, seat: str) -> list[str]:
        lines, harms = self._last_moves.get(seat, []), self._harms.get(seat)
        if not harms:
            return lines
        sources = dict.fromkeys(name for hit in harms for name in sources_of(hit, self._setup) or ["a rule"])
        return [*lines, f"Lost {sum(hit.amount for hit in harms):,} to {listed(sources)}"]

    def note(self, event: ev.Event) -> None:
        if line := self._narrator.line(event):
            self.log.append(line)
        if isinstance(event, ev.WordCast | ev.WordChanted):
            self.words[event.seat[0]].append(event.word)
            self.last_words[event.seat] = event.word
        if isinstance(event, ev.WordCast | ev.WordChanted | ev.Swapped) and event.seat in self._people:
            self._last_moves.clear()
            self._harms.clear()
        match event:
            case ev.TurnStarted() if not self._people:
                self._last_moves.pop(event.seat, None)
                self._harms.pop(event.seat, None)
            case ev.WordCast() | ev.ChantLanded():
                self._word = event.word
            case ev.Damaged(cause="word" | "chant"):
                # What it lost on the way is of no more interest, and would hide a small monster.
                earlier = self._last_moves.get(event.source, [])
                self._last_moves[event.source] = [
                    each for each in earlier if not each.startswith(f"{self._word} lost")
                ]
                self._keep(event.source, _describe_hit(self._word, event))
            case ev.Damaged() if event.amount:
                self._harms.setdefault(event.seat, []).append(event)
            case ev.ItemUsed():
                self._keep(event.seat, f"Used {event.name}")
            case ev.Countered(shattered=True):
                self._keep(event.chanter, f"{event.word} was shattered")
            case ev.Countered():
                lost = counted(len(event.strikes) + len(event.sparked), "letter")
                self._keep(event.chanter, f"{event.word} lost {lost}")
            case ev.Swapped():
                self._keep(
                    event.seat, f"Swapped {counted(len(event.tiles), 'tile')}" if event.tiles else "Passed"
                )

    def _keep(self, seat: str, move: str) -> None:
        self._last_moves[seat] = [*self._last_moves.get(seat, ()), move][-_MOVES_KEPT:]


def _describe_hit(word: str, hit: ev.Damaged) -> str:
    if not hit.amount:
        return f"{word} was blocked" if hit.absorbed else f"{word} landed"
    return f"{word} hit for {hit.amount + hit.overkill:,}"
