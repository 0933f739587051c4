"""Places for a row of tiles."""

from typing import NamedTuple

from wizard_duel.ui.toolkit.geometry import Box, Point

_PITCH = 1.05


class TileSlot(NamedTuple):
    centre: Point
    size: float

    @property
    def box(self) -> Box:
        return Box.around(self.centre, self.size, self.size)


def slots(box: Box, count: int, largest: float, rows: int = 1) -> list[TileSlot]:
    """`count` tiles centred in `box`, in as many rows."""
    per_row = max(-(-count // rows), 1)
    size = int(min(largest, box.width / per_row / _PITCH, box.height / rows))
    pitch, (x, y) = size * _PITCH, box.centre
    left, top = x - pitch * (per_row - 1) / 2, y - pitch * (rows - 1) / 2
    return [TileSlot((left + n % per_row * pitch, top + n // per_row * pitch), size) for n in range(count)]
