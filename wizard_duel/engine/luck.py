"""Random streams. Each use derives its own, so all the luck to come follows from a seed and a few counts."""

from enum import IntEnum
from random import Random

SEATS = ("a1", "a2", "a3", "b1", "b2", "b3")


class Purpose(IntEnum):
    TILES = 0
    CHOICE = 1
    COPY = 2


def stream(seed: int, seat: str, purpose: Purpose, count: int) -> Random:
    """The stream for a seat's `count`th use of luck, whatever the other seats have done."""
    return Random(seed << 40 | SEATS.index(seat) << 36 | purpose << 32 | count)
