"""Unpitched sounds: wood, drums, air, water and fire."""

import numpy as np

from tools.sound.dsp import Rng, Signal, fade, glide, mix, noise, ring, sine, timeline
from tools.sound.instruments import glass, struck


def wood(rng: Rng, frequency: float) -> Signal:
    """A small wooden block, tapped."""
    body = struck(frequency, [(1, 0.6, 0.016), (1.58, 0.35, 0.011), (2.44, 0.2, 0.007)], attack=0.001)
    return mix((0, body), (0, 0.2 * ring(noise(rng, 0.04, 700, 3500), 0.005, attack=0.001)))


def drum(rng: Rng, frequency: float, decay: float) -> Signal:
    """A padded blow. Its overtones carry it on speakers too small for the fundamental."""
    time = timeline(7 * decay)
    pitch = frequency * (1 + 1.4 * np.exp(-time / 0.022))
    body = ring(sine(pitch), decay) + 0.45 * ring(sine(2.3 * pitch), decay / 2)
    return mix((0, 0.7 * body), (0, 0.45 * ring(noise(rng, 0.25, 250, 1700), 0.03)))


def snare(rng: Rng) -> Signal:
    return mix((0, 0.4 * drum(rng, 190, 0.02)), (0, ring(noise(rng, 0.25, 900, 4200), 0.04)))


def chink(rng: Rng) -> Signal:
    """One coin on others."""
    modes = [(1, 0.5, 0.06), (1.47, 0.35, 0.045), (1.93, 0.2, 0.03)]
    return struck(rng.uniform(1900, 2400), modes, attack=0.0006)


def whoosh(rng: Rng, start: float, end: float, seconds: float) -> Signal:
    """Rushing air whose colour moves from `start` to `end` hertz."""
    centre = glide(start, end, seconds)
    bands = [
        noise(rng, seconds, 0.85 * frequency, 1.15 * frequency)
        * np.exp(-3 * np.log2(centre / frequency) ** 2)
        for frequency in np.geomspace(start, end, 7)
    ]
    return fade(0.6 * np.sum(bands, axis=0), 0.55 * seconds, 0.45 * seconds)


def bubble(frequency: float) -> Signal:
    """A bubble's pitch rises as it nears the surface."""
    return ring(sine(glide(frequency, 2.4 * frequency, 0.13)), 0.035, attack=0.005)


def crackle(rng: Rng, seconds: float, count: int) -> Signal:
    pops = [
        (start, rng.uniform(0.3, 1) * ring(noise(rng, 0.04, 1100, 3800), 0.003, attack=0.0005))
        for start in rng.uniform(0, seconds, count)
    ]
    return mix(*pops)


def clatter(rng: Rng, seconds: float, count: int) -> Signal:
    """Tiles tumbling, ever more softly."""
    taps = [
        ((index + rng.uniform(0, 0.7)) * seconds / count, wood(rng, rng.uniform(520, 1050)) * strength)
        for index, strength in enumerate(np.linspace(1, 0.35, count))
    ]
    return mix(*taps)


def shards(rng: Rng, seconds: float, count: int) -> Signal:
    """Splinters of glass, dense at first and thinning out. They are tuned, so they glitter in key."""
    notes = ["D6", "E6", "F#6", "A6", "B6", "D7", "E7", "F#7", "A7"]
    splinters = [
        (seconds * share**2, (1 - 0.8 * share) * rng.uniform(0.5, 1) * glass(rng.choice(notes)))
        for share in np.linspace(0, 1, count)
    ]
    return mix(*splinters)
