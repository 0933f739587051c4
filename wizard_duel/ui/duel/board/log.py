"""What has happened, in words: the whole log, and each wizard's last move."""

from collections.abc import Sequence

from wizard_duel.engine import events as ev
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import join_and, tr, tr_plural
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
        self.lines: list[str] = []
        self.words: dict[str, list[str]] = {"a": [], "b": []}
        self.last_words: dict[str, str] = {}
        self.last_hits: dict[str, str] = {}
        """By seat, the word of the hit that is in `recent_news`."""
        self._last_moves: dict[str, list[tuple[ev.Event, str]]] = {}
        """By seat. They stay until a person next moves, so that none is missed at any speed."""
        self._other_damage: dict[str, list[ev.Damaged]] = {}
        """The health that each seat has lost to anything but a word. It is kept as long as the last moves."""

    def recent_news(self, seat: str) -> list[str]:
        lines, other_damage = (
            [line for _, line in self._last_moves.get(seat, [])],
            self._other_damage.get(seat),
        )
        if not other_damage:
            return lines
        sources = dict.fromkeys(
            name for hit in other_damage for name in sources_of(hit, self._setup) or [tr("a rule")]
        )
        amount = sum(hit.amount for hit in other_damage)
        return [*lines, tr("Lost {amount:,} to {sources}", amount=amount, sources=join_and(sources))]

    def note(self, event: ev.Event) -> None:
        if line := self._narrator.line(event):
            self.lines.append(line)
        if isinstance(event, ev.WordCast | ev.WordChanted):
            self.words[event.seat[0]].append(event.word)
            self.last_words[event.seat] = event.word
        if isinstance(event, ev.WordCast | ev.WordChanted | ev.Swapped) and event.seat in self._people:
            self._last_moves.clear()
            self._other_damage.clear()
            self.last_hits.clear()
        match event:
            case ev.TurnStarted() if not self._people:
                self._last_moves.pop(event.seat, None)
                self._other_damage.pop(event.seat, None)
            case ev.WordCast() | ev.ChantLanded():
                self._word = event.word
            case ev.Damaged(cause="word" | "chant"):
                # Drops the line about its lost letters: that is stale, and would hide a small monster.
                self._last_moves[event.source] = [
                    (cause, line)
                    for cause, line in self._last_moves.get(event.source, [])
                    if not (
                        isinstance(cause, ev.Countered) and cause.word == self._word and not cause.shattered
                    )
                ]
                self.last_hits[event.source] = self._word
                self._keep(event.source, event, _describe_hit(self._word, event))
            case ev.Damaged() if event.amount:
                self._other_damage.setdefault(event.seat, []).append(event)
            case ev.ItemUsed():
                self._keep(event.seat, event, tr("Used {item}", item=event.name))
            case ev.Countered(shattered=True):
                self._keep(event.chanter, event, tr("{word} was shattered", word=event.word))
            case ev.Countered(word=word):
                lost = len(event.strikes) + len(event.sparked)
                line = tr_plural("{word} lost {count} letter", "{word} lost {count} letters", lost, word=word)
                self._keep(event.chanter, event, line)
            case ev.Swapped(tiles=tiles):
                line = tr_plural("Swapped {count} tile", "Swapped {count} tiles", len(tiles))
                self._keep(event.seat, event, line if tiles else tr("Passed"))

    def _keep(self, seat: str, event: ev.Event, line: str) -> None:
        self._last_moves[seat] = [*self._last_moves.get(seat, ()), (event, line)][-_MOVES_KEPT:]


def _describe_hit(word: str, hit: ev.Damaged) -> str:
    if not hit.amount:
        return tr("{word} was blocked", word=word) if hit.absorbed else tr("{word} landed", word=word)
    return tr("{word} hit for {amount:,}", word=word, amount=hit.amount + hit.overkill)
