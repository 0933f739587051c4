"""Draws a tile as its letter type says."""

from collections.abc import Mapping

from wizard_duel.engine.specs import LetterType
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import WILD
from wizard_duel.text.descriptions import describe_letter_type
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas, Picture
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.theme import Colour


class TileArt:
    def __init__(self, letter_types: Mapping[str, LetterType]) -> None:
        self.types = letter_types
        self._colours = {
            name: theme.from_hex(kind.color) for name, kind in letter_types.items() if not kind.plain
        }
        self._descriptions = {name: describe_letter_type(kind) for name, kind in letter_types.items()}

    def colour(self, type_name: str) -> Colour:
        return self._colours.get(type_name, theme.IVORY)

    def describe(self, type_name: str) -> str:
        return self._descriptions[type_name]

    def picture(
        self, canvas: Canvas, tile: Tile, size: float, letter: str = "", mark: str = "clear"
    ) -> Picture:
        """`letter` is what a wild tile is played as."""
        value = "" if tile.letter == WILD else str(tile.value)
        colour = self._colours.get(tile.type)
        symbol = self.types[tile.type].symbol if colour else ""
        return canvas.picture(pictures.tile, letter or tile.letter, value, colour, symbol, size, mark)

    def draw(self, canvas: Canvas, tile: Tile, centre: Point, size: float) -> None:
        canvas.put(self.picture(canvas, tile, size), centre)
        if tile.type in self._colours:
            canvas.tip(Box.around(centre, size, size), tile.type, self.describe(tile.type))

    def draw_row(self, canvas: Canvas, tiles: list[Tile], box: Box) -> None:
        pitch = min(box.width / max(len(tiles), 1), box.height * 1.06)
        start = box.centre[0] - pitch * (len(tiles) - 1) / 2
        for index, tile in enumerate(tiles):
            self.draw(canvas, tile, (start + index * pitch, box.centre[1]), round(pitch / 1.06))

    def draw_swatch(self, canvas: Canvas, type_name: str, centre: Point, size: float) -> None:
        """The type's colour and symbol, with no letter."""
        box, colour = Box.around(centre, size, size), self.colour(type_name)
        fill = theme.mix(colour, theme.INK, 0.6) if type_name in self._colours else colour
        canvas.panel(box, pictures.Style(fill, 1, colour, 1.5, size / 4))
        if type_name in self._colours:
            canvas.symbol(self.types[type_name].symbol, centre, round(size * 0.68))
        canvas.tip(box, type_name, self.describe(type_name))
