"""A word being counted up, and sparks."""

from functools import partial

from tools.sound.dsp import Rng, Signal, glide, hertz, mix, ring, sine
from tools.sound.foley import crackle, drum, shards, whoosh, wood
from tools.sound.instruments import bell, brass, celesta, glass, harp, pad, pizzicato, run
from tools.sound.mastering import Effect

# Step by step, where the tiles' scale skips: a count should sound as if it is getting somewhere.
COUNT_SCALE = ("A4", "B4", "C#5", "D5", "E5", "F#5", "G5", "A5", "B5", "C#6", "D6", "E6")


def step(note: str, rng: Rng) -> Signal:
    return mix((0, 0.6 * pizzicato(note)), (0, 0.6 * glass(note)), (0, 0.1 * wood(rng, 1400)))


def multiply(rng: Rng) -> Signal:
    leap = ring(sine(glide(hertz("D4"), hertz("D6"), 0.14)), 0.2)
    return mix((0, 0.3 * leap), (0, 0.4 * drum(rng, 147, 0.04)), (0.08, 0.6 * run(glass, "D6 A6", 0.01)))


def total(rng: Rng) -> Signal:
    return mix(
        (0, 0.7 * drum(rng, 110, 0.07)),
        (0, 0.4 * run(harp, "D3 A3 D4", 0.008)),
        (0, 0.4 * run(celesta, "F#5 A5 D6", 0.008)),
    )


def whole_bank(rng: Rng) -> Signal:
    """A note for each of ten tiles, and then everything at once."""
    horns = ((0.42, 0.22 * brass(note, 1.3)) for note in ("D3", "A3", "F#4", "A4", "D5"))
    return mix(
        (0, 0.45 * run(harp, "D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5", 0.042)),
        (0, 0.15 * whoosh(rng, 400, 3000, 0.5)),
        (0.42, 0.7 * drum(rng, 73, 0.2)),
        *horns,
        (0.42, 0.5 * pad("D4 A4 F#5 D6", 1.9, 0.2)),
        (0.42, 0.35 * bell("D6")),
        (0.5, 0.15 * shards(rng, 1.2, 22)),
    )


def spark(rng: Rng) -> Signal:
    return mix((0, 0.3 * crackle(rng, 0.14, 7)), (0, 0.5 * glass("B5")), (0.06, 0.6 * glass("F#6")))


def spark_spend(rng: Rng) -> Signal:
    dart = ring(sine(glide(2400, 500, 0.2)), 0.1)
    return mix((0, 0.5 * dart), (0, 0.4 * crackle(rng, 0.25, 12)), (0.17, 0.5 * wood(rng, 1000)))


SOUNDS = {
    **{
        f"count_{place:02}": Effect(partial(step, note), seconds=0.24, level=-21, wet=0.12)
        for place, note in enumerate(COUNT_SCALE, start=1)
    },
    "count_multiply": Effect(multiply, seconds=0.45, level=-19),
    "count_total": Effect(total, seconds=0.8, level=-18),
    "whole_bank": Effect(whole_bank, seconds=2.4, level=-14, wet=0.35),
    "spark": Effect(spark, seconds=0.45, level=-23),
    "spark_spend": Effect(spark_spend, seconds=0.4, level=-21),
}
