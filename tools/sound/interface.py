"""Tiles, buttons and notices. Every pitched sound is in D major, like the music."""

from functools import partial

from tools.sound.dsp import Rng, Signal, mix
from tools.sound.foley import clatter, whoosh, wood
from tools.sound.instruments import celesta, glass, harp, marimba, pad, run
from tools.sound.mastering import Effect

# Pentatonic, so that any notes still ringing during fast typing agree.
TILE_SCALE = ("D4", "E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5", "B5", "D6", "E6")


def tile(note: str, rng: Rng) -> Signal:
    return mix((0, marimba(note)), (0, 0.16 * wood(rng, 900)))


def tile_back(rng: Rng) -> Signal:
    return mix((0, 0.3 * wood(rng, 620)), (0, 0.4 * marimba("D4")), (0.045, 0.7 * marimba("A3")))


def clack(rng: Rng) -> Signal:
    return mix((0, wood(rng, 760)), (0.048, 0.3 * wood(rng, 880)))


def click(rng: Rng) -> Signal:
    return mix((0, wood(rng, 1175)), (0, 0.5 * wood(rng, 587)))


def shuffle(rng: Rng) -> Signal:
    return mix((0, clatter(rng, 0.32, 10)), (0, 0.12 * whoosh(rng, 900, 1800, 0.35)))


def refill(rng: Rng) -> Signal:
    return mix((0, 0.5 * clatter(rng, 0.2, 4)), (0, 0.5 * run(marimba, "A4 D5 F#5 A5", 0.055)))


def refuse(_: Rng) -> Signal:
    return run(marimba, "C#4 A3", 0.11)


def turn(_: Rng) -> Signal:
    return mix((0, 0.7 * celesta("A5")), (0.12, celesta("D6")), (0.12, 0.4 * harp("D5")))


def hint(_: Rng) -> Signal:
    return mix((0, 0.5 * run(glass, "E6 A6", 0.06)), (0.12, 0.6 * celesta("B5")))


def trait(rng: Rng) -> Signal:
    return mix(
        (0, run(harp, "B4 E5 A5", 0.045)), (0.13, 0.4 * glass("E6")), (0, 0.1 * whoosh(rng, 900, 2600, 0.3))
    )


def reward(_: Rng) -> Signal:
    return mix(
        (0, 0.7 * run(celesta, "D5 F#5 A5 D6 F#6", 0.07)),
        (0, 0.5 * run(harp, "D4 A4", 0.14)),
        (0.36, 0.25 * run(glass, "A6 D7", 0.08)),
    )


def victory(_: Rng) -> Signal:
    """A rising fanfare over G, A and D major."""
    return mix(
        (0, 0.45 * run(harp, "G3 D4 G4 B4", 0.025)),
        (0, 0.6 * run(celesta, "B4 D5 G5", 0.13)),
        (0.39, 0.45 * run(harp, "A3 E4 A4 C#5", 0.025)),
        (0.39, 0.65 * run(celesta, "C#5 E5 A5", 0.13)),
        (0.72, 0.8 * pad("D4 F#4 A4 D5", 1.7, 0.2)),
        (0.82, 0.5 * run(harp, "D3 A3 D4 F#4 A4 D5", 0.025)),
        (0.82, 0.7 * run(celesta, "D6 F#5", 0.01)),
        (1.05, 0.2 * run(glass, "F#6 A6 D7 A6 D7", 0.09)),
    )


def defeat(_: Rng) -> Signal:
    """A gentle fall to B minor: wistful, never mocking."""
    return mix(
        (0, 0.6 * run(celesta, "F#5 E5 C#5 B4", 0.3)),
        (0, 0.4 * run(harp, "E3 B3 G4", 0.04)),
        (0.7, 0.5 * pad("B3 D4 F#4", 1.5, 0.35)),
        (0.9, 0.45 * run(harp, "B2 F#3 D4", 0.06)),
    )


SOUNDS = {
    **{
        f"tile_{place:02}": Effect(partial(tile, note), seconds=0.32, level=-21, wet=0.12)
        for place, note in enumerate(TILE_SCALE, start=1)
    },
    "tile_back": Effect(tile_back, seconds=0.26, level=-23, wet=0.1),
    "clack": Effect(clack, seconds=0.14, level=-27, wet=0.08),
    "click": Effect(click, seconds=0.08, level=-27, wet=0.05),
    "shuffle": Effect(shuffle, seconds=0.48, level=-24, wet=0.12),
    "refill": Effect(refill, seconds=0.45, level=-24, wet=0.15),
    "refuse": Effect(refuse, seconds=0.38, level=-23, wet=0.1),
    "turn": Effect(turn, seconds=0.8, level=-22),
    "hint": Effect(hint, seconds=0.55, level=-23),
    "trait": Effect(trait, seconds=0.55, level=-22),
    "reward": Effect(reward, seconds=1.0, level=-19),
    "victory": Effect(victory, seconds=2.4, level=-16, wet=0.35),
    "defeat": Effect(defeat, seconds=2.2, level=-19, wet=0.35),
}
