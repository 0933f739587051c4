"""Tiles that show only a letter, for practice, puzzles and the words of a result."""

from wizard_duel.ui.toolkit import theme, tile_faces
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.celebration import SETTLED, pop_in
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.slots import TileSlot, slots
from wizard_duel.ui.toolkit.theme import Colour


def paint_letter(
    canvas: Canvas, letter: str, slot: TileSlot, tint: Colour = theme.WHITE, angle: float = 0, zoom: float = 1
) -> None:
    face = canvas.picture(tile_faces.tile, letter, "", None, "", slot.size, "clear")
    canvas.put(face, slot.centre, (zoom, zoom), angle, tint)


def paint_word_in_tiles(canvas: Canvas, word: str, box: Box, time: float = SETTLED) -> None:
    """The tiles appear one by one, as `time` goes on from 0."""
    for number, slot in enumerate(slots(box, len(word), box.height)):
        if zoom := pop_in(time, number * 0.08):
            paint_letter(canvas, word[number], slot, zoom=zoom)
