"""Checks that stored events fit their setup. It follows seats and tiles, and applies no rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import assert_never

from wizard_duel.engine import events as ev
from wizard_duel.engine.fields import CONTROL, MAX_BANK_SIZE
from wizard_duel.engine.specs import Setup
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon.language import MAX_ALPHABET
from wizard_duel.lexicon.letters import LETTER
from wizard_duel.messages import Message, tr

_SEAT_FIELDS = ("seat", "target", "chanter", "victim", "caller")
_TEXT_FIELDS = {
    "word": re.compile(f"{LETTER}{{3,12}}"),
    "letters": re.compile(f"{LETTER}{{0,{MAX_ALPHABET}}}"),
}
_TILE_LETTER = re.compile(f"{LETTER}|[?]")
_LARGEST_NUMBER = 2**53
_MOST_SPARKS = 99
_SIGNED_FIELDS: dict[type, tuple[str, ...]] = {
    ev.WordChanted: ("threat", "next_threat"),
    ev.SparksChanged: ("amount",),
    ev.StatusChanged: ("amount",),
    ev.GoldChanged: ("amount",),
    ev.CounterChanged: ("value",),
}


class _InconsistencyError(Exception):
    pass


def first_inconsistency(setup: Setup, events: Sequence[ev.Event]) -> str | None:
    """What is wrong, in words that quote nothing from the file."""
    if any(map(CONTROL.search, _names(setup))):
        return tr("a name holds a control character")
    for seat, entrant in setup.seats.items():
        if not entrant.wizard.letter_weights.keys() <= setup.letter_types.keys():
            return tr("the wizard in seat {seat} has an unknown letter type", seat=seat)
    if not events:
        return tr("it holds no events")
    tracker = _TileTracker(setup)
    for number, event in enumerate(events, start=1):
        try:
            tracker.follow(event)
        except _InconsistencyError as error:
            return tr("event {number} ({kind}): {problem}", number=number, kind=event.kind, problem=error)
    return None


def _names(setup: Setup) -> Iterator[str]:
    """The setup's strings that validation does not check for control codes."""
    yield from (*setup.letter_types, *setup.statuses, *setup.curses)
    for pack in setup.packs.values():
        yield from (*(each.id for each in pack.relics), *(each.id for each in pack.potions))
    for entrant in setup.seats.values():
        yield from (entrant.id, entrant.player, entrant.wizard.sprite)


def _require(fits: object, problem: Message, **slots: object) -> None:
    if not fits:
        raise _InconsistencyError(problem(**slots))


def _check_spelling(event: ev.WordCast | ev.WordChanted) -> None:
    _require(len(event.tiles) == len(event.word), Message("it has tiles that don't spell its word"))
    for tile, letter in zip(event.tiles, event.word, strict=True):
        _require(tile.letter in (letter, "?"), Message("it has tiles that don't spell its word"))


class _TileTracker:
    """Where every tile is, after the events followed so far."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._banks: dict[str, list[Tile]] = {seat: [] for seat in setup.seats}
        self._chants: dict[str, ev.WordChanted] = {}
        self._dealt: set[int] = set()
        self._last_cast = ""
        self._ended = False

    def follow(self, event: ev.Event) -> None:
        _require(not self._ended, Message("it comes after the end"))
        self._check_fields(event)
        match event:
            case ev.Dealt():
                self._make(event.tiles)
                self._give(event.seat, event.tiles)
            case ev.Swapped() | ev.Discarded():
                self._take(event.seat, event.tiles)
            case ev.WordCast():
                self._take(event.seat, event.tiles)
                _check_spelling(event)
                self._last_cast = event.word
            case ev.WordChanted():
                self._chant(event)
            case ev.Countered():
                self._counter(event)
            case ev.ChantLanded():
                chant = self._pending_chant(event.seat, event.word)
                _require(
                    set(event.tiles) <= set(chant.tiles), Message("it has a tile that is not in the chant")
                )
                del self._chants[event.seat]
            case ev.TilesMarked():
                self._check_held(event.seat, event.tiles)
            case ev.TilesCursed():
                self._check_held(event.seat, event.tiles)
                _require(
                    not event.curse or event.curse in self._setup.curses, Message("it names an unknown curse")
                )
            case ev.TilesChanged():
                self._change(event.seat, event.tiles)
            case ev.TileStolen():
                self._take(event.victim, (event.tile,))
                self._give(event.seat, (event.tile,))
            case ev.Damaged() | ev.Healed() | ev.Summoned():
                _require(
                    event.health <= self._setup.seats[event.seat].full_health,
                    Message("it exceeds full health"),
                )
            case ev.StatusChanged():
                _require(event.status in self._setup.statuses, Message("it names an unknown status"))
            case ev.SparksChanged():
                _require(event.sparks <= _MOST_SPARKS, Message("it has an impossible number of sparks"))
            case ev.GuardChanged():
                guards = self._setup.seats[event.seat].wizard.guards
                _require(0 <= event.place < len(guards), Message("it names an unknown guard"))
                _require(
                    0 <= event.strength <= guards[event.place].strength,
                    Message("it exceeds a guard's strength"),
                )
            case ev.Fell() | ev.Fled():
                self._chants.pop(event.seat, None)
            case ev.Ended():
                self._ended = True
            case (
                ev.TurnStarted()
                | ev.TraitFired()
                | ev.Echoed()
                | ev.Shielded()
                | ev.PoisonChanged()
                | ev.LettersSealed()
                | ev.CounterChanged()
                | ev.GoldChanged()
                | ev.ItemUsed()
                | ev.PhaseChanged()
                | ev.Said()
                | ev.SuddenDeathBegan()
            ):
                pass  # These move no tile, and their fields have been checked.
            case _:
                assert_never(event)

    def _check_fields(self, record: ev.Event | ev.Step) -> None:
        seats = (*_SEAT_FIELDS, "source") if isinstance(record, ev.Damaged | ev.Healed) else _SEAT_FIELDS
        for name, value in ((each.name, getattr(record, each.name)) for each in fields(record)):
            if name in seats:
                _require(value in self._banks, Message("it names an unknown seat"))
            elif name in _TEXT_FIELDS:
                _require(_TEXT_FIELDS[name].fullmatch(value), Message("it has a garbled word"))
            elif name == "steps":
                for step in value:
                    self._check_fields(step)
            elif name == "rules":
                _require(not any(map(CONTROL.search, value)), Message("it holds a control character"))
            elif isinstance(value, str):
                _require(not CONTROL.search(value), Message("it holds a control character"))
            elif isinstance(value, int | float):
                signed = isinstance(record, ev.Step) or name in _SIGNED_FIELDS.get(type(record), ())
                _require(
                    -_LARGEST_NUMBER * signed <= value < _LARGEST_NUMBER,
                    Message("it has an impossible {field}"),
                    field=name,
                )

    def _check_tile(self, tile: Tile) -> None:
        _require(tile.type in self._setup.letter_types, Message("it has a tile of an unknown type"))
        _require(_TILE_LETTER.fullmatch(tile.letter), Message("it has a tile with no letter"))
        _require(0 <= tile.value < _LARGEST_NUMBER, Message("it has an impossible value"))

    def _check_held(self, seat: str, tiles: ev.Tiles) -> None:
        _require(set(tiles) <= set(self._banks[seat]), Message("it has a tile that is not in the bank"))

    def _make(self, tiles: ev.Tiles) -> None:
        for tile in tiles:
            self._check_tile(tile)
            _require(tile.id not in self._dealt, Message("it deals a tile twice"))
            self._dealt.add(tile.id)

    def _change(self, seat: str, tiles: ev.Tiles) -> None:
        bank = {tile.id: tile for tile in self._banks[seat]}
        for tile in tiles:
            self._check_tile(tile)
            _require(tile.id in bank, Message("it has a tile that is not in the bank"))
            bank[tile.id] = tile
        self._banks[seat] = list(bank.values())

    def _give(self, seat: str, tiles: ev.Tiles) -> None:
        self._banks[seat] += tiles
        _require(len(self._banks[seat]) <= MAX_BANK_SIZE, Message("it overfills a bank"))

    def _take(self, seat: str, tiles: ev.Tiles) -> None:
        for tile in tiles:
            _require(tile in self._banks[seat], Message("it has a tile that is not in the bank"))
            self._banks[seat].remove(tile)

    def _chant(self, event: ev.WordChanted) -> None:
        pattern = self._setup.seats[event.seat].wizard.pattern
        _require(
            {event.threat, event.next_threat} <= {-1, *range(len(pattern))},
            Message("it names an unknown threat"),
        )
        if event.threat < 0:
            self._take(event.seat, event.tiles)
        else:
            self._make(event.tiles)
        _check_spelling(event)
        self._chants[event.seat] = event

    def _counter(self, event: ev.Countered) -> None:
        self._pending_chant(event.chanter, event.word)
        _require(event.strikes or event.sparked, Message("it strikes nothing"))
        strikers = range(len(self._banks[event.seat] if event.bite else self._last_cast))
        struck = [*(place for _, place in event.strikes), *event.sparked]
        _require(
            all(place in strikers for place, _ in event.strikes),
            Message("it strikes a letter that is not there"),
        )
        _require(
            all(place in range(len(event.word)) for place in struck),
            Message("it strikes a letter that is not there"),
        )
        if event.shattered:
            del self._chants[event.chanter]

    def _pending_chant(self, seat: str, word: str) -> ev.WordChanted:
        _require(
            seat in self._chants and self._chants[seat].word == word,
            Message("it names a chant that is not in progress"),
        )
        return self._chants[seat]
