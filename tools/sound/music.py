"""The everyday tunes, written as a chord and a line of melody per bar."""

from tools.sound import kitchen, observatory, press
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.foley import chink, drum, wood
from tools.sound.instruments import celesta, flute, glass, harp, marimba, reed
from tools.sound.mastering import Loop
from tools.sound.score import Part, Score, beat, figure, harmony, held_melody, struck_melody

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


MAP = Score(
    beats_a_minute=80,
    beats_a_bar=4,
    bars=(
        ("G", "D5:1.5 E5:.5 G5 F#5:.5 E5:.5"),
        ("D/F#", "D5:2 A4:2"),
        ("Em", "B4:1.5 D5:.5 E5 G5"),
        ("A", "E5:3 -"),
        ("G", "D5:1.5 E5:.5 G5 A5:.5 B5:.5"),
        ("F#m", "A5:2 F#5:2"),
        ("Bm", "F#5 E5:.5 D5:.5 B4 D5"),
        ("Asus", "E5:3 -"),
        ("Em", "G5:1.5 F#5:.5 E5 B4"),
        ("G", "D5:2 B4 D5"),
        ("Asus", "E5:2 D5 E5"),
        ("A", "C#5:2 -:2"),
    ),
)

SHOP = Score(
    beats_a_minute=120,
    beats_a_bar=4,
    bars=(
        ("D", "F#4:.75 A4:.25 D5 -:.75 C#5:.25 D5"),
        ("B7", "D#5 B4 -:.75 A4:.25 F#4"),
        ("E7", "G#4:.75 B4:.25 E5 -:.75 D5:.25 B4"),
        ("A", "C#5 A4 -:2"),
        ("D", "F#4:.75 A4:.25 D5 -:.75 E5:.25 F#5"),
        ("G", "G5:.75 F#5:.25 E5:.75 D5:.25 B4:2"),
        ("A", "A4:.75 A#4:.25 B4 C#5 E5"),
        ("D", "D5:2 -:2"),
        ("F#", "C#5:.75 A#4:.25 F#4 A#4 C#5"),
        ("Bm", "D5:.75 C#5:.25 B4:2 -"),
        ("E7", "B4:.75 G#4:.25 E4 G#4 B4"),
        ("A", "C#5:.75 B4:.25 A4 G4 E4"),
        ("G", "G4:.75 B4:.25 D5 G5 E5"),
        ("B7", "F#5 D#5 B4:2"),
        ("A", "E5:.75 D5:.25 C#5:.75 B4:.25 A4 C#5"),
        ("D", "D5 - D4 -"),
    ),
)


def _pulse(score: Score, rng: Rng) -> Part:
    for start, _ in score.chords():
        yield start, 0.16 * drum(rng, 62, 0.1)
        yield start + 1.5 * score.beat, 0.08 * drum(rng, 62, 0.08)
        yield start + 3 * score.beat, 0.05 * wood(rng, 740)


def title(rng: Rng) -> Signal:
    """A music-box waltz in D major. A flute joins for the second half."""
    return mix(
        *figure(TITLE, rng, harp, "012342", 0.4),
        *harmony(TITLE, 0.2),
        *struck_melody(TITLE, celesta, range(8), 0.42),
        *struck_melody(TITLE, celesta, range(8, 16), 0.28),
        *held_melody(TITLE, flute, range(8, 15), 0.15),
    )


def duel(rng: Rng) -> Signal:
    """A watchful walk in B minor. The flute hands the tune to the celesta."""
    return mix(
        *figure(DUEL, rng, harp, "0..1..2.", 0.45),
        *figure(DUEL, rng, marimba, "..3.23.4", 0.16),
        *harmony(DUEL, 0.22),
        *_pulse(DUEL, rng),
        *held_melody(DUEL, flute, range(8), 0.15),
        *struck_melody(DUEL, celesta, range(8, 16), 0.3),
    )


def road(rng: Rng) -> Signal:
    """An unhurried walk that never reaches its home chord."""
    return mix(
        *figure(MAP, rng, harp, "01232432", 0.4),
        *harmony(MAP, 0.2),
        *held_melody(MAP, flute, range(12), 0.17),
        *struck_melody(MAP, glass, range(4, 8), 0.06),
    )


def shop(rng: Rng) -> Signal:
    """A swung oom-pah, with the till keeping time."""
    kit = {"w": lambda: 0.06 * wood(rng, 880), "c": lambda: 0.035 * chink(rng)}
    return mix(
        *figure(SHOP, rng, harp, "0.1.", 0.45),
        *(note for strings in (".2.2", ".3.3") for note in figure(SHOP, rng, marimba, strings, 0.24)),
        *harmony(SHOP, 0.14),
        *beat(SHOP, "....w......cw...", kit),
        *held_melody(SHOP, reed, range(8), 0.16),
        *struck_melody(SHOP, celesta, range(8, 16), 0.3),
    )


SOUNDS = {
    "music_title": Loop(title, TITLE.seconds, level=-23),
    "music_duel": Loop(duel, DUEL.seconds, level=-26),
    "music_map": Loop(road, MAP.seconds, level=-25),
    "music_shop": Loop(shop, SHOP.seconds, level=-25),
    "music_press": press.DUEL_LOOP,
    "music_kitchen": kitchen.DUEL_LOOP,
    "music_observatory": observatory.DUEL_LOOP,
}
