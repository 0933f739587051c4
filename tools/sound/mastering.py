"""Turns a raw sound into a finished one: room, length, loudness and clean ends."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound.dsp import Rng, Signal, band, fade, reverb, samples

_LOUDNESS_WINDOW = 0.1


def loudness(signal: Signal) -> float:
    """The loudest tenth of a second in dBFS, discounting the bass that ears barely notice."""
    window = samples(_LOUDNESS_WINDOW)
    energy = np.cumsum(band(np.pad(signal, window), 150, 10_000) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def _at_level(signal: Signal, level: float) -> Signal:
    return np.asarray(signal * 10 ** ((level - loudness(signal)) / 20))


@dataclass(frozen=True)
class Effect:
    """A sound that plays once. `level` is its `loudness`, and `wet` how much of the room is heard."""

    recipe: Callable[[Rng], Signal]
    seconds: float
    level: float
    wet: float = 0.25

    def render(self, rng: Rng) -> Signal:
        full = band(reverb(self.recipe(rng), rng, 1.1, self.wet), 45, 7500)
        return _at_level(fade(full[: samples(self.seconds)], 0.001, 0.45 * self.seconds), self.level)


@dataclass(frozen=True)
class Loop:
    """Music that repeats every `seconds`."""

    recipe: Callable[[Rng], Signal]
    seconds: float
    level: float

    def render(self, rng: Rng) -> Signal:
        full = reverb(self.recipe(rng), rng, 2.6, 0.5)
        length = samples(self.seconds)
        # What rings on past the end is added to the start, as it would sound on the second time round.
        wrapped = np.pad(full, (0, -len(full) % length)).reshape(-1, length).sum(axis=0)
        loop = band(wrapped, 45, 6500)
        return _at_level(_from_quietest_crossing(loop), self.level)


def _from_quietest_crossing(loop: Signal) -> Signal:
    """Starts the loop at a zero just before its first beat, so that the first play does not click either."""
    lead_in = loop[-samples(0.03) :]
    quietest = int(np.argmin(np.abs(lead_in[1:]) + 0.1 * np.abs(lead_in[:-1]))) + 1
    return np.roll(loop, len(lead_in) - quietest)
