"""Signals, and the few operations that every sound is made from."""

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Signal = NDArray[np.float64]
Rng = np.random.Generator

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note: str) -> float:
    """The frequency of a note written like A4 or F#5."""
    semitones = _SEMITONES_FROM_A[note[0]] + note.count("#") + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (semitones / 12))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def sine(frequencies: Signal) -> Signal:
    """A sine that follows a frequency given for every sample."""
    return np.sin(2 * np.pi * np.cumsum(frequencies) / RATE)


def glide(start: float, end: float, seconds: float) -> Signal:
    """Frequencies that move evenly in pitch."""
    return np.geomspace(start, end, samples(seconds), dtype=np.float64)


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Eases the signal in and out over these many seconds, from and to exactly zero."""
    time = np.arange(len(signal)) / RATE
    ramps = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray(signal * np.sin(ramps * np.pi / 2) ** 2)


def ring(signal: Signal, decay: float, attack: float = 0.002) -> Signal:
    """Shapes the signal like something struck: it loses 9 dB every `decay` seconds."""
    return fade(signal * np.exp(-np.arange(len(signal)) / RATE / decay), attack, 0.02)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps `low` to `high` hertz, with gentle slopes. It treats the signal as a loop."""
    frequencies = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = frequencies**2 / np.hypot(frequencies**2, low**2) / np.hypot(1, (frequencies / high) ** 3)
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Noise in a band, about as strong as a full sine."""
    filtered = band(rng.standard_normal(samples(seconds)), low, high)
    return np.asarray(0.5 * filtered / filtered.std())


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Adds up signals, each starting at its own time in seconds."""
    total = np.zeros(max(samples(start) + len(signal) for start, signal in parts))
    for start, signal in parts:
        total[samples(start) : samples(start) + len(signal)] += signal
    return total


def reverb(signal: Signal, rng: Rng, seconds: float, wet: float) -> Signal:
    """Puts the signal in a hall that falls by 60 dB in `seconds`. The result is longer by that tail."""
    # Treble dies first in a real hall, which is what makes it sound warm.
    response = mix(
        (0.015, ring(noise(rng, seconds, 180, 1600), seconds / 6.9, attack=0.02)),
        (0.015, 0.6 * ring(noise(rng, seconds, 1600, 5500), seconds / 12, attack=0.01)),
    )
    response *= wet / np.linalg.norm(response)
    response[0] = 1
    length = len(signal) + len(response)
    return np.fft.irfft(np.fft.rfft(signal, length) * np.fft.rfft(response, length), length)
