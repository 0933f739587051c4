"""The two tunes: sixteen bars each, written as a chord and a line of melody per bar."""

from collections.abc import Iterator
from dataclasses import dataclass

from tools.sound.dsp import Rng, Signal, fade, mix, samples
from tools.sound.foley import drum, wood
from tools.sound.instruments import Instrument, celesta, flute, harp, marimba, pad
from tools.sound.mastering import Loop

Part = Iterator[tuple[float, Signal]]

# Each voicing runs from the bass up; a harp figure picks its strings by position.
CHORDS = {
    "D": "D3 A3 D4 F#4 A4",
    "D/F#": "F#2 A3 D4 F#4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "F#m": "F#2 F#3 C#4 F#4 A4",
    "G": "G2 G3 D4 G4 B4",
    "A": "A2 A3 C#4 E4 A4",
    "Asus": "A2 A3 D4 E4 A4",
    "Bm": "B2 F#3 B3 D4 F#4",
}


@dataclass(frozen=True)
class Score:
    """A bar is a chord and its melody. A note lasts a beat unless written NOTE:BEATS; `-` is a rest."""

    beats_a_minute: int
    beats_a_bar: int
    bars: tuple[tuple[str, str], ...]

    @property
    def beat(self) -> float:
        return 60 / self.beats_a_minute

    @property
    def bar(self) -> float:
        return self.beats_a_bar * self.beat

    @property
    def seconds(self) -> float:
        return len(self.bars) * self.bar

    def chords(self) -> Iterator[tuple[float, list[str]]]:
        """Each bar's start and voicing."""
        for index, (chord, _) in enumerate(self.bars):
            yield index * self.bar, CHORDS[chord].split()

    def melody(self, bars: range) -> Iterator[tuple[float, str, float]]:
        """Each note's start, name and length in seconds."""
        for index in bars:
            start = index * self.bar
            for entry in self.bars[index][1].split():
                note, _, beats = entry.partition(":")
                length = float(beats or 1) * self.beat
                if note != "-":
                    yield start, note, length
                start += length


TITLE = Score(
    beats_a_minute=96,
    beats_a_bar=3,
    bars=(
        ("D", "F#5:1.5 E5:.5 D5"),
        ("F#m", "A5:2 F#5"),
        ("G", "B5:1.5 A5:.5 G5"),
        ("D", "A5:3"),
        ("Em", "G5:1.5 F#5:.5 E5"),
        ("Bm", "F#5 D5 B4"),
        ("G", "D5 E5:.5 F#5:.5 G5"),
        ("A", "E5:2 A4"),
        ("D", "F#5:1.5 E5:.5 D5"),
        ("F#m", "A5:2 C#6"),
        ("G", "D6:1.5 C#6:.5 B5"),
        ("D/F#", "A5:2 F#5"),
        ("Em", "G5 B5 G5"),
        ("A", "E5:1.5 D5:.5 C#5"),
        ("D", "D5:3"),
        ("Asus", "-:2 A4"),
    ),
)

# Sparse and low, to leave room for thinking and for the tiles' own notes.
DUEL = Score(
    beats_a_minute=128,
    beats_a_bar=4,
    bars=(
        ("Bm", "B4:3 F#5"),
        ("Bm", "D5:2 C#5 B4"),
        ("G", "D5:4"),
        ("A", "-:2 C#5 E5"),
        ("Bm", "F#5:3 E5"),
        ("Bm", "D5:2 B4:2"),
        ("Em", "G4:2 B4:2"),
        ("F#m", "C#5:4"),
        ("G", "B4:3 D5"),
        ("G", "G5:2 F#5 E5"),
        ("D", "F#5:4"),
        ("A", "E5:2 C#5:2"),
        ("Em", "E5:3 D5"),
        ("G", "B4:2 D5:2"),
        ("F#m", "C#5:2 A4:2"),
        ("F#m", "F#4:2 -:2"),
    ),
)


def _figure(score: Score, rng: Rng, play: Instrument, strings: str, gain: float) -> Part:
    """Spreads a figure evenly over each bar, with a player's slight unevenness. `.` is a rest."""
    step = score.bar / len(strings)
    for start, voicing in score.chords():
        for place, string in enumerate(strings):
            if string != ".":
                touch = rng.uniform(0.85, 1) * (0.75 if place % 2 else 1)
                note = _damped(play(voicing[int(string)]), after=score.bar - place * step)
                yield start + place * step + rng.uniform(0, 0.008), gain * touch * note


def _damped(note: Signal, after: float) -> Signal:
    """Stops a string as its bar ends, or one bass note would growl against the next."""
    release = 0.3
    return fade(note[: samples(after + release)], 0.001, release)


def _harmony(score: Score, gain: float) -> Part:
    overlap = 0.45
    for start, voicing in score.chords():
        yield start, gain * pad(" ".join(voicing[1:4]), score.bar + overlap, overlap)


def _on_celesta(score: Score, bars: range, gain: float) -> Part:
    return ((start, gain * celesta(note)) for start, note, _ in score.melody(bars))


def _on_flute(score: Score, bars: range, gain: float) -> Part:
    return ((start, gain * flute(note, length + 0.1)) for start, note, length in score.melody(bars))


def _pulse(score: Score, rng: Rng) -> Part:
    for start, _ in score.chords():
        yield start, 0.16 * drum(rng, 62, 0.1)
        yield start + 1.5 * score.beat, 0.08 * drum(rng, 62, 0.08)
        yield start + 3 * score.beat, 0.05 * wood(rng, 740)


def title(rng: Rng) -> Signal:
    """A music-box waltz in D major. A flute joins for the second half."""
    return mix(
        *_figure(TITLE, rng, harp, "012342", 0.4),
        *_harmony(TITLE, 0.2),
        *_on_celesta(TITLE, range(8), 0.42),
        *_on_celesta(TITLE, range(8, 16), 0.28),
        *_on_flute(TITLE, range(8, 15), 0.15),
    )


def duel(rng: Rng) -> Signal:
    """A watchful walk in B minor. The flute hands the tune to the celesta."""
    return mix(
        *_figure(DUEL, rng, harp, "0..1..2.", 0.45),
        *_figure(DUEL, rng, marimba, "..3.23.4", 0.16),
        *_harmony(DUEL, 0.22),
        *_pulse(DUEL, rng),
        *_on_flute(DUEL, range(8), 0.15),
        *_on_celesta(DUEL, range(8, 16), 0.3),
    )


SOUNDS = {
    "music_title": Loop(title, TITLE.seconds, level=-23),
    "music_duel": Loop(duel, DUEL.seconds, level=-26),
}
