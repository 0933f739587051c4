"""Casts, hits and chants."""

from tools.sound.dsp import Rng, Signal, hertz, mix, noise, ring
from tools.sound.foley import clatter, crackle, drum, shards, whoosh, wood
from tools.sound.instruments import bell, celesta, glass, harp, marimba, pad, run, struck
from tools.sound.mastering import Effect


def cast(rng: Rng) -> Signal:
    return mix((0, 0.9 * whoosh(rng, 350, 2400, 0.42)), (0, 0.3 * run(harp, "D4 A4 D5 F#5 A5 D6", 0.04)))


def hit_small(rng: Rng) -> Signal:
    return mix((0, drum(rng, 165, 0.05)), (0, 0.4 * wood(rng, 520)))


def hit_medium(rng: Rng) -> Signal:
    return mix(
        (0, drum(rng, 123, 0.085)),
        (0, 0.4 * wood(rng, 400)),
        (0, 0.3 * ring(noise(rng, 0.4, 400, 2400), 0.07)),
        (0.02, 0.12 * glass("A5")),
    )


def hit_big(rng: Rng) -> Signal:
    return mix(
        (0, drum(rng, 82, 0.16)),
        (0.035, 0.6 * drum(rng, 147, 0.09)),
        (0, 0.5 * ring(noise(rng, 0.8, 180, 1500), 0.16)),
        (0.03, 0.12 * shards(rng, 0.3, 6)),
    )


def block(rng: Rng) -> Signal:
    plate = struck(hertz("A4"), [(1, 0.5, 0.11), (1.5, 0.35, 0.09), (2.76, 0.3, 0.06), (5.4, 0.1, 0.03)])
    return mix((0, plate), (0, 0.45 * drum(rng, 196, 0.03)))


def chant(rng: Rng) -> Signal:
    """A suspended chord that swells and does not resolve: the spell is still to come."""
    return mix(
        (0, 0.3 * harp("B2")),
        (0, 1.3 * pad("B3 F#4 C#5 E5", 1.25, 0.5)),
        (0.1, 0.2 * run(celesta, "B4 C#5 F#5 B5 C#6", 0.12)),
        (0, 0.15 * whoosh(rng, 300, 1800, 1.0)),
    )


def chant_land(rng: Rng) -> Signal:
    return mix(
        (0, drum(rng, 62, 0.24)),
        (0.03, 0.6 * drum(rng, 123, 0.12)),
        (0, 0.7 * bell("B3")),
        (0, 0.5 * ring(noise(rng, 1.2, 120, 1200), 0.25)),
        (0.02, 0.25 * run(harp, "B3 F#4 B4 D5", 0.015)),
    )


def knock(rng: Rng) -> Signal:
    return mix((0, wood(rng, 700)), (0.004, 0.45 * glass("F#6")), (0, 0.3 * marimba("B4")))


def shatter(rng: Rng) -> Signal:
    """A crack, a burst of glass, the chant's power draining away, and a bright chord."""
    return mix(
        (0, 0.6 * crackle(rng, 0.05, 5)),
        (0, 0.5 * wood(rng, 950)),
        (0.06, 0.75 * drum(rng, 98, 0.1)),
        (0.06, 0.55 * ring(noise(rng, 0.8, 1500, 5500), 0.1)),
        (0.06, 0.42 * shards(rng, 1.15, 36)),
        (0.1, 0.35 * whoosh(rng, 2600, 300, 0.65)),
        (0.24, 0.2 * run(celesta, "D5 F#5 A5 D6", 0.06)),
        (0.24, 0.15 * run(harp, "D3 A3 F#4", 0.03)),
    )


def fall(rng: Rng) -> Signal:
    return mix(
        (0, 0.5 * run(marimba, "B4 F#4 D4 B3", 0.085)),
        (0, 0.2 * whoosh(rng, 1400, 250, 0.42)),
        (0.36, drum(rng, 92, 0.11)),
        (0.42, 0.35 * clatter(rng, 0.4, 6)),
    )


def sudden_death(rng: Rng) -> Signal:
    """Two tolls over a heartbeat."""
    return mix(
        (0, run(bell, "B3 B3", 0.62)),
        (0, 0.4 * pad("B2 F#3 G3", 1.6, 0.5)),
        *((start, 0.45 * drum(rng, 68, 0.07)) for start in (0, 0.19, 0.62, 0.81)),
    )


SOUNDS = {
    "cast": Effect(cast, seconds=0.55, level=-20),
    "hit_small": Effect(hit_small, seconds=0.28, level=-21, wet=0.15),
    "hit_medium": Effect(hit_medium, seconds=0.45, level=-19, wet=0.2),
    "hit_big": Effect(hit_big, seconds=0.8, level=-17),
    "block": Effect(block, seconds=0.45, level=-20),
    "chant": Effect(chant, seconds=1.3, level=-19, wet=0.45),
    "chant_land": Effect(chant_land, seconds=1.3, level=-16.5, wet=0.35),
    "knock": Effect(knock, seconds=0.28, level=-22, wet=0.15),
    "shatter": Effect(shatter, seconds=1.7, level=-17, wet=0.28),
    "fall": Effect(fall, seconds=1.05, level=-19),
    "sudden_death": Effect(sudden_death, seconds=1.65, level=-18, wet=0.35),
}
