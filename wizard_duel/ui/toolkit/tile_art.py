"""Draws a tile as its letter type says."""

from collections.abc import Collection, Sequence

from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import WILD
from wizard_duel.text.descriptions import describe_letter_type
from wizard_duel.text.naming import NameSource
from wizard_duel.ui.toolkit import pictures, theme, tile_faces
from wizard_duel.ui.toolkit.canvas import Canvas, Picture
from wizard_duel.ui.toolkit.geometry import Box, Point
from wizard_duel.ui.toolkit.rich_text import Chip
from wizard_duel.ui.toolkit.slots import TileSlot
from wizard_duel.ui.toolkit.theme import Colour
from wizard_duel.ui.toolkit.tile_faces import CurseLook

_MOUTH = pictures.PanelStyle((74, 10, 30), 1, (120, 24, 48), 1.5, 9, 0)
_GUMS = pictures.PanelStyle((222, 86, 112), 1, (120, 24, 48), 1, 4, 0.1)


def paint_jaw(canvas: Canvas, teeth: Sequence[TileSlot]) -> Box:
    """What lies behind a monster's row of teeth. Returns its box."""
    first = teeth[0].box
    jaw = first._replace(width=teeth[-1].box.right - first.x).inset(-4, -2)
    canvas.panel(jaw, _MOUTH)
    canvas.panel(jaw.strip(jaw.height - 9, 10), _GUMS)
    return jaw


class TileArt:
    def __init__(self, names: NameSource) -> None:
        """`names` is the content, or a duel's setup."""
        self.types, self.names = names.letter_types, names
        self._colours = {
            name: theme.from_hex(kind.color) for name, kind in self.types.items() if not kind.plain
        }
        self._descriptions = {
            name: describe_letter_type(kind, names=names) for name, kind in self.types.items()
        }
        self.chips = tuple(
            Chip(self.name(name), colour, self.types[name].symbol) for name, colour in self._colours.items()
        )
        self._curses = {
            key: CurseLook(key, theme.from_hex(curse.color), curse.symbol)
            for key, curse in names.curses.items()
        }

    def chips_beside(self, words: Collection[str]) -> tuple[Chip, ...]:
        """For text that may hold these spelled words. The word FIRE is not the type FIRE."""
        return tuple(chip for chip in self.chips if chip.name not in words) if words else self.chips

    def name(self, type_name: str) -> str:
        return self.types[type_name].name.upper() or type_name

    def colour(self, type_name: str) -> Colour:
        return self._colours.get(type_name, theme.IVORY)

    def describe(self, type_name: str) -> str:
        return self._descriptions[type_name]

    def picture(
        self, canvas: Canvas, tile: Tile, size: float, letter: str = "", mark: str = "clear", curse: str = ""
    ) -> Picture:
        """`letter` is what a wild tile is played as."""
        value = "" if tile.letter == WILD else str(tile.value)
        colour = self._colours.get(tile.type)
        symbol = self.types[tile.type].symbol if colour else ""
        return canvas.picture(
            tile_faces.tile, letter or tile.letter, value, colour, symbol, size, mark, self._curses.get(curse)
        )

    def draw(self, canvas: Canvas, tile: Tile, centre: Point, size: float) -> None:
        canvas.put(self.picture(canvas, tile, size), centre)
        if tile.type in self._colours:
            canvas.tip(Box.around(centre, size, size), self.name(tile.type), self.describe(tile.type))

    def draw_swatch(self, canvas: Canvas, type_name: str, centre: Point, size: float) -> None:
        """The type's colour and symbol, with no letter."""
        box, colour = Box.around(centre, size, size), self.colour(type_name)
        fill = theme.mix(colour, theme.INK, 0.6) if type_name in self._colours else colour
        canvas.panel(box, pictures.PanelStyle(fill, 1, colour, 1.5, size / 4))
        if type_name in self._colours:
            canvas.symbol(self.types[type_name].symbol, centre, round(size * 0.68))
        canvas.tip(box, self.name(type_name), self.describe(type_name))
