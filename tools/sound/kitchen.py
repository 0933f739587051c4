"""The Kitchen's music: a loop for its duels and a theme for each boss, with pots and pans for drums."""

from functools import partial

from tools.sound.dsp import Rng, Signal, mix
from tools.sound.foley import bubble, chink, drum, wood
from tools.sound.instruments import brass, celesta, flute, glass, harp, marimba, pizzicato, reed, struck
from tools.sound.mastering import Loop
from tools.sound.score import Score, beat, figure, harmony, held_melody, struck_melody

DUEL = Score(
    beats_a_minute=126,
    beats_a_bar=4,
    bars=(
        ("G", "G4:.5 B4:.5 D5 B4:.5 G4:.5 B4"),
        ("C", "C5:.5 E5:.5 G5 E5:2"),
        ("G", "D5:.5 C5:.5 B4 G4 B4"),
        ("D", "A4:1.5 F#4:.5 D4 -"),
        ("Em", "E4:.5 G4:.5 B4 G4:.5 E4:.5 G4"),
        ("Am", "A4:.5 C5:.5 E5 C5:2"),
        ("D", "D5:.5 C5:.5 A4 F#4 A4"),
        ("G", "G4:2 - D5"),
        ("C", "E5 G5:.5 E5:.5 C5 E5"),
        ("G", "D5 G5:.5 D5:.5 B4:2"),
        ("Am", "C5 E5:.5 C5:.5 A4 C5"),
        ("B7", "B4 D#5 F#5:2"),
        ("Em", "G5:.5 F#5:.5 E5 B4 E5"),
        ("C", "E5:.5 D5:.5 C5 G4 C5"),
        ("A", "C#5 E5 A5 G5"),
        ("D", "F#5 D5 A4 -"),
    ),
)

CHEF = Score(
    beats_a_minute=156,
    beats_a_bar=3,
    bars=(
        (
            ("Am", "A4:.5 B4:.5 C5:.5 E5:.5 A5"),
            ("Am", "E5:.5 F5:.5 E5:.5 C5:.5 A4"),
            ("E7", "G#4:.5 B4:.5 D5:.5 F5:.5 E5"),
            ("Am", "C5:.5 B4:.5 A4 E4"),
            ("C", "G4:.5 C5:.5 E5:.5 G5:.5 E5"),
            ("G", "D5:.5 E5:.5 D5:.5 B4:.5 G4"),
            ("Am", "A4:.5 C5:.5 E5:.5 C5:.5 A4"),
            ("E7", "G#4 B4 E5"),
        )
        * 2
    ),
)

PUDDING = Score(
    beats_a_minute=84,
    beats_a_bar=3,
    bars=(
        ("C", "C4 E4:.75 F4:.25 G4"),
        ("G", "G4:1.5 F4:.5 D4"),
        ("C", "E4 G4:.75 A4:.25 G4"),
        ("C", "C5:2 G4"),
        ("Am", "A4 C5:.75 B4:.25 A4"),
        ("C", "G4:1.5 E4:.5 C4"),
        ("G", "D4 G4:.75 F4:.25 D4"),
        ("C", "C4:2 G3"),
    ),
)


def _saucepan(frequency: float) -> Signal:
    return struck(frequency, [(1, 0.6, 0.09), (1.59, 0.35, 0.06), (2.14, 0.2, 0.04), (2.65, 0.1, 0.03)])


def duel(rng: Rng) -> Signal:
    """A polka over a simmering pot. The reed hands the tune to the marimba and flute."""
    kit = {
        "b": lambda: 0.05 * bubble(rng.uniform(380, 760)),
        "w": lambda: 0.05 * wood(rng, 940),
        "p": lambda: 0.05 * _saucepan(587),
    }
    return mix(
        *figure(DUEL, rng, harp, "0.1.", 0.42),
        *(note for strings in (".2.2", ".3.4") for note in figure(DUEL, rng, pizzicato, strings, 0.22)),
        *harmony(DUEL, 0.18),
        *beat(DUEL, "..w..b.b..w.b.p.", kit),
        *held_melody(DUEL, reed, range(8), 0.15),
        *struck_melody(DUEL, marimba, range(8, 16), 0.3),
        *held_melody(DUEL, flute, range(8, 16), 0.08),
    )


def chef(rng: Rng) -> Signal:
    """A hurried café waltz to a chopping knife."""
    kit = {"k": lambda: rng.uniform(0.05, 0.09) * wood(rng, 1100), "p": lambda: 0.12 * _saucepan(440)}
    return mix(
        *struck_melody(CHEF, marimba, range(16), 0.42),
        *held_melody(CHEF, reed, range(8, 16), 0.13),
        *figure(CHEF, rng, harp, "0..", 0.4),
        *(
            note
            for strings in (".22", ".33")
            for note in figure(CHEF, rng, partial(reed, seconds=0.2), strings, 0.08)
        ),
        *harmony(CHEF, 0.14),
        *beat(CHEF, "p...k.k.kkk.", kit),
    )


def pudding(rng: Rng) -> Signal:
    """A procession for brass, with a spoon on a wine glass."""
    kit = {"D": lambda: 0.2 * drum(rng, 98, 0.16), "c": lambda: 0.04 * chink(rng)}
    return mix(
        *held_melody(PUDDING, brass, range(8), 0.24),
        *figure(PUDDING, rng, partial(brass, seconds=0.6), "0.0", 0.16),
        *figure(PUDDING, rng, celesta, ".23432", 0.14),
        *harmony(PUDDING, 0.16),
        *beat(PUDDING, "D.c.cc", kit),
        *((bar * PUDDING.bar - PUDDING.beat, 0.12 * glass("G6")) for bar in (4, 8)),
    )


THEMES = {"chef": (chef, CHEF), "pudding": (pudding, PUDDING)}
DUEL_LOOP = Loop(duel, DUEL.seconds, level=-26)
