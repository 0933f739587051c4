"""Applies changes to banks, and records each as an event."""

from typing import assert_never

from wizard_duel.engine import events as ev
from wizard_duel.engine.changes import (
    CurseTiles,
    DestroyTiles,
    MarkTiles,
    NewTile,
    RewriteTiles,
    Theft,
    TileChange,
)
from wizard_duel.engine.dealing.dealer import Dealer
from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.fields import MAX_POINTS
from wizard_duel.engine.language.effect_context import tile_value
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import WILD


class TileChanges:
    def __init__(self, state: State, dealer: Dealer) -> None:
        self._state = state
        self._dealer = dealer
        self.gained: set[int] = set()
        """The ids of the tiles that the present impact has added. None is discarded for another."""

    def apply(self, owner: Wizard, wizard: Wizard, change: TileChange) -> None:
        if isinstance(change, NewTile):
            if self._make_room(wizard, self.gained):
                self._dealer.add(wizard, change)
                self.gained.add(self._state.tiles_made)
            return
        # An impact is worked out beforehand, and an earlier change of it may have removed a tile.
        bank, record = wizard.bank, self._state.record
        held = {tile.id: tile for tile in bank.tiles}
        tiles = tuple([held[tile.id] for tile in change.tiles if tile.id in held])
        ids = {tile.id for tile in tiles}
        match change:
            case MarkTiles(mark=mark):
                if mark == "frozen":
                    bank.frozen |= ids
                elif mark == "burning":
                    bank.burning |= ids
                else:
                    bank.frozen, bank.burning = bank.frozen - ids, bank.burning - ids
                record(ev.TilesMarked(wizard.seat, tiles, mark))
            case CurseTiles(curse=curse):
                bank.lift_curses(ids)
                if curse:
                    bank.curses = bank.curses | dict.fromkeys(ids, curse)
                    bank.locked |= ids if self._state.setup.curses[curse].locks else set()
                record(ev.TilesCursed(wizard.seat, tiles, curse))
            case RewriteTiles():
                has_wild = WILD in bank.letters
                new = {
                    after.id: _rewritten(held[after.id], before, after)
                    for before, after in zip(change.before, change.tiles, strict=True)
                    if after.id in ids and not (has_wild and after.letter == WILD)
                }
                bank.tiles = [new.get(tile.id, tile) for tile in bank.tiles]
                record(ev.TilesChanged(wizard.seat, tuple(new.values())))
            case DestroyTiles():
                bank.remove(tiles)
                record(ev.Discarded(wizard.seat, tiles, "destroyed"))
                self._dealer.refill(wizard)
            case Theft():
                for tile in tiles:
                    self._steal(owner, wizard, tile)
                self._dealer.refill(wizard)
            case _:
                assert_never(change)

    def _steal(self, thief: Wizard, victim: Wizard, tile: Tile) -> None:
        room = self._make_room(thief, set())
        victim.bank.remove((tile,))
        if room:
            thief.bank.tiles = [*thief.bank.tiles, tile]
            self._state.record(ev.TileStolen(thief.seat, victim.seat, tile))
        else:
            self._state.record(ev.Discarded(victim.seat, (tile,), "destroyed"))

    def _make_room(self, wizard: Wizard, staying: set[int]) -> bool:
        """In a full bank, discards the lowest tile that is not `staying`. False if there is none."""
        if len(wizard.bank.tiles) < rules_of(self._state, wizard).bank_size:
            return True
        lowest = min(
            (tile for tile in wizard.bank.tiles if tile.id not in staying), key=tile_value, default=None
        )
        if lowest:
            wizard.bank.remove((lowest,))
            self._state.record(ev.Discarded(wizard.seat, (lowest,), "replaced"))
        return lowest is not None


def _rewritten(tile: Tile, before: Tile, after: Tile) -> Tile:
    """A word and its backlash are worked out from the same bank, so the second keeps the first's changes."""
    if tile == before or after.letter == WILD:
        return after
    if tile.letter == WILD:
        return tile
    return Tile(
        tile.id,
        tile.letter if after.letter == before.letter else after.letter,
        min(max(tile.value + after.value - before.value, 0), MAX_POINTS),
        tile.type if after.type == before.type else after.type,
    )
