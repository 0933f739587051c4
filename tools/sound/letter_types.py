"""One sound for each letter type. They play on top of a hit, so they share a level below it."""

import numpy as np

from tools.sound.dsp import Rng, Signal, fade, glide, mix, noise, ring, sine, timeline
from tools.sound.foley import bubble, crackle, drum, shards, whoosh
from tools.sound.instruments import celesta, glass, harp, marimba, pad, run
from tools.sound.mastering import Effect


def attack(rng: Rng) -> Signal:
    """A blade's swing and ring."""
    return mix(
        (0, whoosh(rng, 700, 3000, 0.14)),
        (0.1, 0.5 * run(glass, "D6 A6", 0.005)),
        (0.1, 0.5 * drum(rng, 220, 0.03)),
    )


def shield(_: Rng) -> Signal:
    """A dome of open fifths rising into place."""
    rise = fade(sine(glide(147, 294, 0.2)), 0.05, 0.08)
    return mix((0, 0.4 * rise), (0.08, pad("D4 A4 D5", 0.55, 0.14)), (0.14, 0.3 * glass("A5")))


def poison(rng: Rng) -> Signal:
    bubbles = [(start, rng.uniform(0.6, 1) * bubble(rng.uniform(190, 520))) for start in np.arange(8) * 0.058]
    return mix(*bubbles, (0.05, 0.05 * whoosh(rng, 3200, 1600, 0.55)))


def heal(_: Rng) -> Signal:
    return mix((0, 0.5 * run(celesta, "G4 B4 D5 G5 B5", 0.065)), (0, 0.5 * pad("G4 B4 D5", 0.8, 0.3)))


def fire(rng: Rng) -> Signal:
    roar = ring(noise(rng, 0.75, 110, 650), 0.3, attack=0.09)
    return mix((0, roar), (0, 0.5 * whoosh(rng, 250, 1300, 0.32)), (0.08, 0.7 * crackle(rng, 0.5, 16)))


def frost(rng: Rng) -> Signal:
    return mix(
        (0, 0.5 * run(glass, "F#7 C#7 B6 F#6 C#6", 0.06)),
        (0, 0.14 * whoosh(rng, 4200, 1800, 0.6)),
        (0, 0.2 * crackle(rng, 0.25, 7)),
    )


def drain(rng: Rng) -> Signal:
    """A wavering fifth that sinks an octave."""
    pitch = glide(740, 370, 0.62) * (1 + 0.025 * np.sin(2 * np.pi * 11 * timeline(0.62)))
    voice = fade(sine(pitch) + 0.6 * sine(pitch * 2 / 3) + 0.3 * sine(pitch / 3), 0.16, 0.25)
    return mix((0, 0.4 * voice), (0, 0.3 * whoosh(rng, 2000, 350, 0.6)))


def thief(rng: Rng) -> Signal:
    """Tiptoes, a snatch and a coin."""
    return mix(
        (0, 0.5 * run(marimba, "F#4 A4 A#4", 0.06)),
        (0.1, 0.4 * whoosh(rng, 1100, 3000, 0.13)),
        (0.21, 0.5 * run(glass, "B5 F#6", 0.06)),
    )


def storm(rng: Rng) -> Signal:
    """A spark, then thunder rolling off."""
    rolls = [
        (start, strength * ring(noise(rng, 0.7, 70, 420), 0.17, attack=0.025))
        for start, strength in [(0.04, 1), (0.22, 0.7), (0.4, 0.5)]
    ]
    return mix((0, 0.7 * crackle(rng, 0.09, 9)), (0.02, 0.6 * ring(noise(rng, 0.3, 600, 3600), 0.05)), *rolls)


def wild(rng: Rng) -> Signal:
    """A whole-tone flourish, which belongs to no key."""
    return mix((0, 0.5 * run(harp, "D5 E5 F#5 G#5 A#5 C6 D6", 0.035)), (0.2, 0.18 * shards(rng, 0.22, 5)))


_SECONDS = {
    attack: 0.45,
    shield: 0.68,
    poison: 0.68,
    heal: 0.8,
    fire: 0.75,
    frost: 0.7,
    drain: 0.68,
    thief: 0.6,
    storm: 0.85,
    wild: 0.68,
}

SOUNDS = {recipe.__name__: Effect(recipe, seconds, level=-22) for recipe, seconds in _SECONDS.items()}
