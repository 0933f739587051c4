"""The Observatory's music: a loop for its duels, and a theme for each of its bosses."""

from tools.sound.dsp import Rng, Signal, mix
from tools.sound.foley import chink, wood
from tools.sound.instruments import bell, celesta, choir, flute, glass, harp, marimba, pizzicato, reed
from tools.sound.mastering import Loop
from tools.sound.score import Part, Score, beat, figure, harmony, held_melody, struck_melody

OBSERVATORY = Score(
    beats_a_minute=100,
    beats_a_bar=5,
    bars=(
        ("G", "B4:2 F#5:3"),
        ("A", "E5:2 C#5:3"),
        ("G", "D5:2 B5:2 A5"),
        ("F#m", "F#5:5"),
        ("Em", "G5:2 F#5 E5:2"),
        ("Bm", "D5:2 F#5:3"),
        ("G", "B4:2 C#5 D5:2"),
        ("Asus", "E5:5"),
        ("Bm", "F#5:2 B5:3"),
        ("G", "C#6:2 B5 F#5:2"),
        ("Em", "G5:2 E5:3"),
        ("A", "C#5:3 A4:2"),
    ),
)

# The phrases gain a note in each bar, and then lose one in each.
MOON = Score(
    beats_a_minute=144,
    beats_a_bar=6,
    bars=(
        ("Am", "E5:6"),
        ("C", "E5:3 G5:3"),
        ("D", "F#5:2 A5:2 F#5:2"),
        ("E7", "E5:2 G#5 B5:2 G#5"),
        ("Am", "A5 B5 C6:2 B5 A5"),
        ("C", "G5:2 E5 C5:2 E5"),
        ("Am", "E5:2 C5:2 A4:2"),
        ("E7", "B4:3 G#4:3"),
    ),
)

ORRERY = Score(
    beats_a_minute=104,
    beats_a_bar=4,
    bars=(
        ("A", "A4:.5 C#5:.5 E5:.5 A5:.5 G#5:.5 E5:.5 C#5"),
        ("D", "D5:.5 F#5:.5 A5:.5 F#5:.5 D5 A4"),
        ("E7", "B4:.5 D5:.5 E5:.5 G#5:.5 B5:.5 G#5:.5 E5"),
        ("A", "C#5:.5 E5:.5 A5 E5 -"),
        ("F#m", "C#5 E5:.5 G#5:.5 A5:.5 F#5:.5 C#5:.5 A4:.5"),
        ("D", "A4 D5 F#5:.5 A5:.5 F#5:.5 D5:.5"),
        ("E7", "E5 G#5:.5 B5:.5 G#5:.5 E5:.5 D5:.5 B4:.5"),
        ("A", "A4:.5 E5:.5 C#5 A4:2"),
    ),
)


def _orbit(score: Score, note: str, beats: int, gain: float) -> Part:
    """One note that returns every so many beats, whatever the bar."""
    for step in range(0, len(score.bars) * score.beats_a_bar, beats):
        yield step * score.beat, gain * glass(note)


def observatory(rng: Rng) -> Signal:
    """A slow five, under three notes that return at different rates and line up once in each loop."""
    return mix(
        *figure(OBSERVATORY, rng, harp, "0.1.2.4.2.", 0.4),
        *harmony(OBSERVATORY, 0.26),
        *struck_melody(OBSERVATORY, celesta, range(12), 0.3),
        *held_melody(OBSERVATORY, flute, range(4, 12), 0.09),
        *_orbit(OBSERVATORY, "B5", 3, 0.05),
        *_orbit(OBSERVATORY, "E6", 4, 0.04),
        *_orbit(OBSERVATORY, "F#6", 10, 0.05),
    )


def moon(rng: Rng) -> Signal:
    """A barcarolle for flute, over a harp that rises and falls."""
    return mix(
        *held_melody(MOON, flute, range(8), 0.26),
        *held_melody(MOON, choir, range(3, 6), 0.08),
        *figure(MOON, rng, harp, "012343212321", 0.32),
        *harmony(MOON, 0.2),
    )


def orrery(rng: Rng) -> Signal:
    """A clockwork round: a reed follows the marimba two beats behind."""
    kit = {
        "t": lambda: 0.1 * wood(rng, 980),
        "k": lambda: 0.1 * wood(rng, 660),
        "c": lambda: 0.03 * chink(rng),
    }
    return mix(
        *struck_melody(ORRERY, marimba, range(8), 0.7),
        *((start + 2 * ORRERY.beat, note) for start, note in held_melody(ORRERY, reed, range(8), 0.1)),
        *figure(ORRERY, rng, pizzicato, "02430243", 0.26),
        *harmony(ORRERY, 0.12),
        *beat(ORRERY, "t.k.t.k.t.k.tckc", kit),
        (0, 0.2 * bell("A4")),
    )


THEMES = {"moon": (moon, MOON), "orrery": (orrery, ORRERY)}
DUEL_LOOP = Loop(observatory, OBSERVATORY.seconds, level=-26)
