"""Pitched instruments. Each takes a note name and returns that note, peaking near 1."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.sound.dsp import RATE, Signal, fade, hertz, mix, ring, sine, timeline

Instrument = Callable[[str], Signal]

# Higher partials would alias, and are the ones that tire the ear.
_HIGHEST_PARTIAL = 0.42 * RATE


def struck(frequency: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.002) -> Signal:
    """A ringing body. Each mode is a frequency ratio, a strength and a decay in seconds."""
    partials = [
        (0.0, strength * ring(np.sin(2 * np.pi * frequency * ratio * timeline(7 * decay)), decay, attack))
        for ratio, strength, decay in modes
        if frequency * ratio < _HIGHEST_PARTIAL
    ]
    return mix(*partials)


def marimba(note: str) -> Signal:
    # A tuned bar's overtones lie near 4 and 10 times its pitch; the brief octave is the mallet's felt.
    return struck(hertz(note), [(1, 0.8, 0.085), (2, 0.12, 0.03), (3.98, 0.2, 0.024), (9.9, 0.04, 0.008)])


def celesta(note: str) -> Signal:
    modes = [(1, 0.6, 0.5), (1.002, 0.2, 0.7), (2, 0.14, 0.25), (4.02, 0.07, 0.09), (6.27, 0.02, 0.03)]
    return struck(hertz(note), modes, attack=0.003)


def harp(note: str) -> Signal:
    """A string plucked a third of the way along. Low strings ring longer."""
    frequency = hertz(note)
    decay = 0.55 * (262 / frequency) ** 0.4
    modes = [(n, 0.7 * abs(np.sin(0.3 * np.pi * n)) / n**1.6, decay / n**0.75) for n in range(1, 11)]
    return struck(frequency, modes, attack=0.004)


def bell(note: str) -> Signal:
    """A tower bell: hum, prime, minor third, fifth and upper partials."""
    modes = [(0.5, 0.25, 0.9), (1, 0.4, 0.7), (1.004, 0.15, 0.7), (1.19, 0.2, 0.5), (1.5, 0.1, 0.35)]
    modes += [(2, 0.25, 0.35), (3, 0.1, 0.18), (4.1, 0.05, 0.1)]
    return struck(hertz(note), modes, attack=0.003)


def glass(note: str) -> Signal:
    return struck(hertz(note), [(1, 0.6, 0.13), (1.007, 0.25, 0.16), (2.32, 0.2, 0.05), (4.25, 0.06, 0.02)])


def flute(note: str, seconds: float) -> Signal:
    time = timeline(seconds)
    # Players let the vibrato grow after the note has begun.
    pitch = hertz(note) * (1 + 0.004 * np.minimum(time / 0.5, 1) * np.sin(2 * np.pi * 5 * time))
    tone = 0.8 * sine(pitch) + 0.18 * sine(2 * pitch) + 0.07 * sine(3 * pitch) + 0.015 * sine(4 * pitch)
    return fade(tone * np.exp(-time / 2.5), 0.07, 0.16)


def _blown(note: str, seconds: float, strengths: Iterable[Signal | float], vibrato: float) -> Signal:
    """A held tone with these strengths of harmonic, from the first."""
    time = timeline(seconds)
    pitch = hertz(note) * (1 + vibrato * np.minimum(time / 0.4, 1) * np.sin(2 * np.pi * 5.3 * time))
    harmonics = [
        strength * sine(number * pitch)
        for number, strength in enumerate(strengths, start=1)
        if number * hertz(note) < _HIGHEST_PARTIAL
    ]
    tone: Signal = np.sum(harmonics, axis=0)
    return np.asarray(tone / np.abs(tone).max())


def reed(note: str, seconds: float) -> Signal:
    """Hollow, like a clarinet: the even harmonics are all but missing."""
    return fade(_blown(note, seconds, (1, 0.06, 0.5, 0.08, 0.24, 0.04, 0.08), 0.003), 0.025, 0.1)


def shawm(note: str, seconds: float) -> Signal:
    """Nasal: the first harmonic is weaker than those above it."""
    return fade(_blown(note, seconds, (0.5, 0.8, 0.9, 0.4, 0.3, 0.14, 0.06), 0.009), 0.03, 0.1)


def brass(note: str, seconds: float) -> Signal:
    """It brightens as the breath arrives, and mellows as it is held."""
    time = timeline(seconds)
    breath = 0.8 * np.minimum(time / 0.06, 1) * (0.85 + 0.15 * np.exp(-time / 0.25))
    return fade(_blown(note, seconds, (breath**n for n in range(12)), 0.002), 0.02, 0.11)


def organ(note: str, seconds: float) -> Signal:
    return fade(_blown(note, seconds, (1, 0.7, 0.3, 0.45, 0, 0.16, 0, 0.2), 0), 0.03, 0.12)


def choir(note: str, seconds: float) -> Signal:
    """An "ah": the harmonics near the vowel's two formants are the strong ones."""
    frequencies = hertz(note) * np.arange(1, 20)
    formants = sum(np.exp(-(((frequencies - centre) / 170) ** 2)) for centre in (680, 1080))
    strengths = (0.3 + 2 * formants) / np.arange(1, 20)
    voices = _blown(note, seconds, strengths, 0.004) + _blown(note, seconds, strengths, -0.006)
    return fade(voices / 2, 0.15, 0.2)


def pizzicato(note: str) -> Signal:
    return struck(hertz(note), [(n, 0.65 / n**1.2, 0.13 / n**0.6) for n in range(1, 8)], attack=0.004)


def pad(notes: str, seconds: float, swell: float) -> Signal:
    """A soft held chord. Three voices a note, slightly apart in pitch, make it shimmer."""
    time = timeline(seconds)
    voices = [
        strength / harmonic**1.9 * np.sin(2 * np.pi * hertz(note) * detune * harmonic * time + phase)
        for note in notes.split()
        for phase, (detune, strength) in enumerate([(0.9968, 0.22), (1, 0.55), (1.0037, 0.22)])
        for harmonic in range(1, 7)
    ]
    return fade(np.sum(voices, axis=0) / len(notes.split()), swell, swell)


def run(instrument: Instrument, notes: str, step: float) -> Signal:
    """Notes in a row, `step` seconds apart, each left to ring."""
    return mix(*((index * step, instrument(note)) for index, note in enumerate(notes.split())))
