"""The stored shape of a duel. It is apart from the live classes, so that those can change freely.

A setup is stored by its YAML keys, and events by their public fields. A change that old data can't meet
needs a new format number for every file that holds a duel, and a migration in storage/duel_migrations.py.
"""

from dataclasses import dataclass
from typing import TypeVar

from wizard_duel.engine.chant import Chant
from wizard_duel.engine.events import Event
from wizard_duel.engine.fields import Spec, StoredName
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Bank, Tile
from wizard_duel.engine.wizard import Wizard

T = TypeVar("T")
Tiles = tuple[tuple[int, str, int, str], ...]
"""Each tile's id, letter, value and type."""


@dataclass(frozen=True, kw_only=True)
class StoredBank(Spec):
    tiles: Tiles
    burning: tuple[int, ...]
    frozen: tuple[int, ...]
    forbidden: str
    curses: dict[int, str]


@dataclass(frozen=True, kw_only=True)
class StoredChant(Spec):
    word: str
    tiles: Tiles
    target: str
    standing: str
    needed: int
    previous_word: str
    on_first_turn: bool
    whole_bank: bool
    threat: int
    tiles_left: int
    curses: tuple[tuple[int, str], ...] = ()
    boosted_by: tuple[StoredName, ...] = ()


@dataclass(frozen=True, kw_only=True)
class StoredWizard(Spec):
    health: int
    statuses: dict[str, int]
    bank: StoredBank
    chant: StoredChant | None
    sparks: int
    phase: int
    words: tuple[str, ...]
    bag: str
    deals: int
    turns: int
    step: int
    fallen: bool
    waiting: bool
    guards: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Snapshot(Spec):
    setup: Setup
    seed: int
    wizards: dict[str, StoredWizard]
    order: tuple[str, ...]
    position: int
    turn: int
    round: int
    tiles_made: int
    over: bool
    winner: Side | None
    memory: dict[str, int]
    events: tuple[Event, ...]


def take(state: State) -> Snapshot:
    wizards = {seat: _stored_wizard(wizard) for seat, wizard in state.wizards.items()}
    return _stored(Snapshot, state, wizards=wizards, memory=dict(state.memory))


def restore(stored: Snapshot) -> State:
    wizards = {seat: _live_wizard(seat, wizard, stored.setup) for seat, wizard in stored.wizards.items()}
    return _live(State, stored, wizards=wizards, memory=dict(stored.memory))


def _stored(shape: type[T], live: object, **converted: object) -> T:
    """Takes each field of `shape` from `converted`, or else from the attribute of `live` with its name."""
    return shape(**{name: getattr(live, name) for name in shape.__annotations__} | converted)


def _live(kind: type[T], stored: object, **converted: object) -> T:
    return kind(**vars(stored) | converted)


def _stored_wizard(wizard: Wizard) -> StoredWizard:
    bank = _stored(
        StoredBank,
        wizard.bank,
        tiles=tuple(wizard.bank.tiles),
        burning=tuple(sorted(wizard.bank.burning)),
        frozen=tuple(sorted(wizard.bank.frozen)),
        curses=dict(sorted(wizard.bank.curses.items())),
    )
    chant = wizard.chant and _stored(StoredChant, wizard.chant)
    return _stored(StoredWizard, wizard, statuses=dict(wizard.statuses), bank=bank, chant=chant)


def _live_wizard(seat: str, stored: StoredWizard, setup: Setup) -> Wizard:
    entrant, bank, chant = setup.seats[seat], stored.bank, stored.chant
    return _live(
        Wizard,
        stored,
        seat=seat,
        spec=entrant.wizard,
        max_health=entrant.full_health,
        statuses=dict(stored.statuses),
        bank=Bank(
            tiles=[Tile(*tile) for tile in bank.tiles],
            burning=frozenset(bank.burning),
            frozen=frozenset(bank.frozen),
            forbidden=bank.forbidden,
            curses=dict(bank.curses),
            locked=frozenset(tile for tile, curse in bank.curses.items() if setup.curses[curse].locks),
        ),
        chant=chant and _live(Chant, chant, tiles=tuple(Tile(*tile) for tile in chant.tiles)),
    )
