"""Checks that stored events fit their setup. It follows seats and tiles, and applies no rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from wizard_duel.engine import events as ev
from wizard_duel.engine.fields import CONTROL, MAX_BANK_SIZE
from wizard_duel.engine.specs import Setup
from wizard_duel.engine.tiles import Tile

_SEAT_FIELDS = ("seat", "target", "source", "chanter", "victim")
_TEXT_FIELDS = {"word": re.compile("[A-Z]{3,12}"), "letters": re.compile("[A-Z]{0,26}")}
_TILE_LETTER = re.compile("[A-Z?]")
_LARGEST_NUMBER = 2**53


class _MisfitError(Exception):
    pass


def first_misfit(setup: Setup, events: Sequence[ev.Event]) -> str | None:
    """What is wrong, in words that quote nothing from the file."""
    if any(map(CONTROL.search, _names(setup))):
        return "a name holds a control character"
    for seat, entrant in setup.seats.items():
        if not entrant.wizard.letter_weights.keys() <= setup.letter_types.keys():
            return f"the wizard in seat {seat} has an unknown letter type"
    if not events:
        return "it holds no events"
    table = _Table(setup)
    for number, event in enumerate(events, start=1):
        try:
            table.follow(event)
        except _MisfitError as misfit:
            return f"event {number} ({event.kind}) {misfit}"
    return None


def _names(setup: Setup) -> Iterator[str]:
    """The text whose type has not checked it already."""
    yield from setup.letter_types
    for entrant in setup.seats.values():
        yield from (entrant.id, entrant.player, entrant.wizard.sprite)


def _require(fits: object, problem: str) -> None:
    if not fits:
        raise _MisfitError(problem)


class _Table:
    """Where every tile is, as far as the events have got."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._banks: dict[str, list[Tile]] = {seat: [] for seat in setup.seats}
        self._chants: dict[str, ev.WordChanted] = {}
        self._dealt: set[int] = set()
        self._last_cast = ""
        self._ended = False

    def follow(self, event: ev.Event) -> None:
        _require(not self._ended, "comes after the end")
        for each in fields(event):
            self._check_field(each.name, getattr(event, each.name))
        match event:
            case ev.Dealt():
                self._deal(event.seat, event.tiles)
            case ev.Swapped() | ev.Discarded():
                self._take(event.seat, event.tiles)
            case ev.WordCast():
                self._spell(event)
                self._last_cast = event.word
            case ev.WordChanted():
                self._spell(event)
                self._chants[event.seat] = event
            case ev.Countered():
                self._counter(event)
            case ev.ChantLanded():
                chant = self._hanging(event.seat, event.word)
                _require(set(event.tiles) <= set(chant.tiles), "has a tile that is not in the chant")
                del self._chants[event.seat]
            case ev.TilesMarked():
                _require(
                    set(event.tiles) <= set(self._banks[event.seat]), "has a tile that is not in the bank"
                )
            case ev.TileStolen():
                self._take(event.victim, (event.tile,))
                self._give(event.seat, (event.tile,))
            case ev.Damaged() | ev.Healed():
                _require(event.health <= self._setup.seats[event.seat].wizard.health, "exceeds full health")
            case ev.Fell():
                self._chants.pop(event.seat, None)
            case ev.Ended():
                self._ended = True

    def _check_field(self, name: str, value: Any) -> None:
        if name in _SEAT_FIELDS:
            _require(value in self._banks, "names an unknown seat")
        elif name in _TEXT_FIELDS:
            _require(_TEXT_FIELDS[name].fullmatch(value), "has a garbled word")
        elif isinstance(value, str):
            _require(not CONTROL.search(value), "holds a control character")
        elif isinstance(value, int):
            _require(0 <= value < _LARGEST_NUMBER, f"has an impossible {name}")

    def _deal(self, seat: str, tiles: ev.Tiles) -> None:
        for tile in tiles:
            _require(tile.type in self._setup.letter_types, "has a tile of an unknown type")
            _require(_TILE_LETTER.fullmatch(tile.letter), "has a tile with no letter")
            _require(tile.id not in self._dealt, "deals a tile twice")
            self._check_field("value", tile.value)
            self._dealt.add(tile.id)
        self._give(seat, tiles)

    def _give(self, seat: str, tiles: ev.Tiles) -> None:
        self._banks[seat] += tiles
        _require(len(self._banks[seat]) <= MAX_BANK_SIZE, "overfills a bank")

    def _take(self, seat: str, tiles: ev.Tiles) -> None:
        for tile in tiles:
            _require(tile in self._banks[seat], "has a tile that is not in the bank")
            self._banks[seat].remove(tile)

    def _spell(self, event: ev.WordCast | ev.WordChanted) -> None:
        self._take(event.seat, event.tiles)
        _require(len(event.tiles) == len(event.word), "has tiles that don't spell its word")
        for tile, letter in zip(event.tiles, event.word, strict=True):
            _require(tile.letter in (letter, "?"), "has tiles that don't spell its word")

    def _counter(self, event: ev.Countered) -> None:
        self._hanging(event.chanter, event.word)
        _require(event.strikes, "strikes nothing")
        for striking, struck in event.strikes:
            in_both_words = 0 <= striking < len(self._last_cast) and 0 <= struck < len(event.word)
            _require(in_both_words, "strikes a letter that is not there")
        if event.shattered:
            del self._chants[event.chanter]

    def _hanging(self, seat: str, word: str) -> ev.WordChanted:
        _require(seat in self._chants and self._chants[seat].word == word, "has a chant that is not hanging")
        return self._chants[seat]
