"""The bag of tiles that falls on the title, to be thrown about."""

from random import Random

from wizard_duel.content.schema.content import Content
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.tiles import Tile
from wizard_duel.ui.toolkit.audio import Audio
from wizard_duel.ui.toolkit.geometry import WIDTH
from wizard_duel.ui.toolkit.physics import TilePile
from wizard_duel.ui.toolkit.tile_art import TileArt

_TILE = 40
_GROUND = 712
_MOST_TILES = 120
_TYPED_SHARE = 0.25
_SECONDS_BETWEEN_TILES = 0.025


class TitleTiles(TilePile):
    def __init__(self, content: Content, audio: Audio) -> None:
        super().__init__(TileArt(content), [_GROUND], lambda: audio.play("clack", 0.3))
        self._rng = rng = Random()
        rules = content.rules
        typed = [name for name, kind in content.letter_types.items() if not kind.wild] or [NEUTRAL]
        self._bag = [
            Tile(
                0,
                letter,
                rules.letter_values[letter],
                rng.choice(typed) if rng.random() < _TYPED_SHARE else NEUTRAL,
            )
            for letter in rng.sample(rules.full_bag, min(rules.bag_size, _MOST_TILES))
        ]

    def pour(self, time: float) -> None:
        """Drops the tiles that are due by then."""
        uniform = self._rng.uniform
        while self._bag and len(self) < time / _SECONDS_BETWEEN_TILES:
            place = uniform(30, WIDTH - 30), -2.5 * _TILE
            self.drop(self._bag.pop(), "", place, _TILE, (uniform(-90, 90), 200), uniform(-6, 6))

    def stack(self) -> None:
        """Lays them all in rows at once, for reduced motion."""
        while self._bag:
            row, column = divmod(len(self), 30)
            place = 31 + column * 42, _GROUND - (row + 0.5) * (_TILE - 2)
            self.drop(self._bag.pop(), "", place, _TILE, (0, 0), 0)
