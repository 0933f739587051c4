"""How a tune is written down, and the ways of handing it to instruments."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tools.sound.dsp import Rng, Signal, fade, samples
from tools.sound.instruments import Instrument, pad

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
    "B5": "B1 F#2 B2 F#3 B3",
    "B7": "B2 F#3 A3 D#4 F#4",
    "C": "C3 G3 C4 E4 G4",
    "C5": "C2 G2 C3 G3 C4",
    "E5": "E2 B2 E3 B3 E4",
    "E7": "E2 G#3 D4 E4 B4",
    "F#": "F#2 F#3 C#4 F#4 A#4",
    "G5": "G1 D2 G2 D3 G3",
    "A5": "A1 E2 A2 E3 A3",
    "Am": "A2 A3 C4 E4 A4",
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


def figure(score: Score, rng: Rng, play: Instrument, strings: str, gain: float) -> Part:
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


def harmony(score: Score, gain: float) -> Part:
    overlap = 0.45
    for start, voicing in score.chords():
        yield start, gain * pad(" ".join(voicing[1:4]), score.bar + overlap, overlap)


def struck_melody(score: Score, play: Instrument, bars: range, gain: float) -> Part:
    return ((start, gain * play(note)) for start, note, _ in score.melody(bars))


def held_melody(score: Score, play: Callable[[str, float], Signal], bars: range, gain: float) -> Part:
    return ((start, gain * play(note, length + 0.1)) for start, note, length in score.melody(bars))


def beat(score: Score, pattern: str, kit: Mapping[str, Callable[[], Signal]]) -> Part:
    """Spreads a pattern evenly over each bar. Each character is a stroke from the kit, and `.` a rest."""
    for start, _ in score.chords():
        for place, stroke in enumerate(pattern):
            if stroke != ".":
                yield start + place * score.bar / len(pattern), kit[stroke]()
