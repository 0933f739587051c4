"""Random streams. Each use derives its own, so all future randomness follows from a seed and a few counts."""

import os
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import blake2b
from random import Random
from secrets import randbits

SEATS = ("a1", "a2", "a3", "b1", "b2", "b3")


class StreamPurpose(IntEnum):
    TILES = 0
    CHOICE = 1


def stream(seed: int, seat: str, purpose: StreamPurpose, count: int) -> Random:
    """The stream for a seat's `count`th random draw, whatever the other seats have done."""
    return Random(seed << 40 | SEATS.index(seat) << 36 | purpose << 32 | count)


@dataclass(slots=True)
class CopySeeds:
    """Gives each copy of a duel a seed of its own, in whichever process it is made."""

    seed: int
    pinned: bool = False
    """It descends from a copy with a chosen seed, so it must repeat in any process."""
    process: int | None = field(default_factory=os.getpid)
    """The process that counts its copies. None after pickling, since many processes may receive it."""
    copies: int = 0

    @classmethod
    def repeatable(cls, seed: int) -> "CopySeeds":
        return cls(_mixed(seed), pinned=True)

    def child(self, turn: int = 0) -> "CopySeeds":
        if self.process != (here := os.getpid()):
            if not (self.pinned and self.process is None):
                self.seed = randbits(63)
            self.process = here
        self.copies += 1
        return CopySeeds(_mixed(self.seed, turn, self.copies), self.pinned, here)

    def for_pickling(self) -> "CopySeeds":
        return CopySeeds(self.child().seed if self.pinned else self.seed, self.pinned, None)


def _mixed(*numbers: int) -> int:
    return int.from_bytes(blake2b(repr(numbers).encode(), digest_size=8).digest()) >> 1
