"""A short theme for each boss. No two share a metre and pace, or a leading instrument."""

from functools import partial

from tools.sound import kitchen, observatory, press
from tools.sound.dsp import Rng, Signal, fade, glide, hertz, mix, sine
from tools.sound.foley import chink, drum, snare, whoosh, wood
from tools.sound.instruments import (
    bell,
    brass,
    celesta,
    choir,
    glass,
    harp,
    organ,
    pizzicato,
    reed,
    shawm,
)
from tools.sound.mastering import Loop
from tools.sound.score import Score, beat, figure, harmony, held_melody, struck_melody

CENSOR = Score(
    beats_a_minute=112,
    beats_a_bar=4,
    bars=(
        ("Bm", "B3:.75 B3:.25 B3 D4:.75 C#4:.25 B3"),
        ("F#", "F#4:1.5 F#4:.5 - C#4"),
        ("Bm", "D4:.75 D4:.25 D4 F#4:.75 E4:.25 D4"),
        ("G", "G4:2 - G4"),
        ("Em", "G4:.75 F#4:.25 E4 B4:.75 A4:.25 G4"),
        ("Bm", "F#4:.75 E4:.25 D4 - B3"),
        ("C", "C4:.75 E4:.25 G4 E4 C4"),
        ("F#", "C#4 A#3 - F#3"),
    ),
)

CANTOR = Score(
    beats_a_minute=60,
    beats_a_bar=4,
    bars=(
        ("E5", "E3 B3 C#4:.5 B3:1.5"),
        ("A", "A3 B3:.5 C#4:.5 E4:2"),
        ("G", "D4 B3 A3:.5 G3:.5 B3"),
        ("D", "A3:1.5 G3:.5 F#3 D3"),
        ("A", "E3:.5 F#3:.5 A3 G3 F#3"),
        ("E5", "E3:4"),
    ),
)

ECHO = Score(
    beats_a_minute=150,
    beats_a_bar=6,
    bars=(
        ("G", "D6 B5:.5 C#6:.5 F#5 -:3"),
        ("A", "E6 C#6:.5 B5:.5 E5 -:3"),
        ("G", "G5:.5 B5:.5 D6:.5 F#6:.5 C#6 -:3"),
        ("F#m", "A5 C#6 F#5 -:3"),
        ("Em", "B5 G5:.5 F#5:.5 E6 -:3"),
        ("Bm", "D6 F#5 C#6 -:3"),
        ("G", "B5:.5 D6:.5 G6:.5 F#6:.5 D6 -:3"),
        ("Asus", "E6 D6 A5 -:3"),
    ),
)

SPHINX = Score(
    beats_a_minute=196,
    beats_a_bar=7,
    bars=(
        ("F#", "F#4:2 G4 A#4 C#5:3"),
        ("F#", "D5 C#5 B4:.5 C#5:.5 B4 A#4:3"),
        ("G", "G4:2 B4:2 D5 C#5 B4"),
        ("F#", "A#4 G4 F#4:5"),
        ("Bm", "B4:2 D5 E5 F#5:3"),
        ("Em", "G5 F#5 E5:.5 F#5:.5 E5 D5:3"),
        ("F#", "C#5:2 A#4:2 B4 C#5 D5"),
        ("Em", "B4:2 G4:2 E4:3"),
        ("G", "G4 A#4 B4:.5 A#4:.5 G4 A#4:2 G4"),
        ("F#", "F#4:5 -:2"),
    ),
)

MISER = Score(
    beats_a_minute=92,
    beats_a_bar=2,
    bars=(
        ("Em", "E3:.25 -:.25 G3:.25 -:.25 B3:.25 A#3:.25 B3:.5"),
        ("Em", "G3:.25 -:.25 E3:.25 -:.25 B2:.5 -:.5"),
        ("Am", "A3:.25 -:.25 C4:.25 -:.25 E4:.25 D#4:.25 E4:.5"),
        ("B7", "D#4:.25 -:.25 B3:.25 -:.25 F#3:.5 -:.5"),
        ("Em", "E4:.5 D#4:.5 D4:.5 C#4:.5"),
        ("C", "C4:.25 -:.25 G3:.25 -:.25 E3:.5 G3:.5"),
        ("F#", "F#3:.25 A#3:.25 C#4:.25 E4:.25 C#4:.5 A#3:.5"),
        ("B7", "B3:.5 -:.5 B2:.5 -:.5"),
        ("Am", "C4:.25 B3:.25 A3:.5 C4:.25 B3:.25 A3:.5"),
        ("Em", "B3:.25 A3:.25 G3:.5 B3:.25 A3:.25 G3:.5"),
        ("C", "G3:.25 -:.25 C4:.25 -:.25 E4:.5 C4:.5"),
        ("B7", "B3:.25 A3:.25 G3:.25 F#3:.25 D#3:.5 -:.5"),
        ("Em", "E3:.5 -:.5 G3:.25 F#3:.25 E3:.5"),
        ("B7", "-:1.5 B2:.5"),
    ),
)

WYRM = Score(
    beats_a_minute=160,
    beats_a_bar=5,
    bars=(
        ("B5", "B2:3 F#3:2"),
        ("C5", "G3:3 E3 C3"),
        ("B5", "B2:3 D3 F#3"),
        ("A5", "E3:5"),
        ("B5", "B3:3 F#3:2"),
        ("C5", "C4:3 G3 E3"),
        ("G5", "D4:1.5 B3:1.5 G3:2"),
        ("A5", "A3:1.5 C#4:1.5 E4:2"),
        ("B5", "F#4:5"),
        ("C5", "E4:1.5 C4:1.5 G3 C3"),
    ),
)

# The title's waltz, turned to the minor: he has been listening since the first screen.
BIOGRAPHER = Score(
    beats_a_minute=132,
    beats_a_bar=3,
    bars=(
        ("Bm", "D5:1.5 C#5:.5 B4"),
        ("D", "F#5:2 D5"),
        ("Em", "G5:1.5 F#5:.5 E5"),
        ("Bm", "F#5:3"),
        ("C", "E5:1.5 D5:.5 C5"),
        ("G", "D5 B4 G4"),
        ("Em", "B4 C#5:.5 D5:.5 E5"),
        ("F#", "C#5:2 F#4"),
        ("Bm", "D5:1.5 C#5:.5 B4"),
        ("F#", "F#5:2 A#5"),
        ("Em", "B5:1.5 A5:.5 G5"),
        ("Bm", "F#5:2 D5"),
        ("C", "E5 G5 E5"),
        ("F#", "C#5:1.5 B4:.5 A#4"),
        ("Bm", "B4:3"),
        ("F#", "-:2 F#4"),
    ),
)


def censor(rng: Rng) -> Signal:
    """A stiff march, with a note bleeped out of every other bar."""
    bleep = fade(sine(glide(hertz("B5"), hertz("B5"), 0.8 * CENSOR.beat)), 0.008, 0.008)
    kit = {"S": lambda: 0.13 * snare(rng), "s": lambda: 0.06 * snare(rng)}
    return mix(
        *held_melody(CENSOR, brass, range(8), 0.3),
        *figure(CENSOR, rng, partial(brass, seconds=0.3), "0.0.", 0.22),
        *harmony(CENSOR, 0.16),
        *beat(CENSOR, "S..sS...S.ssS.s.", kit),
        *((bar * CENSOR.bar + 2 * CENSOR.beat, 0.07 * bleep) for bar in range(1, 8, 2)),
    )


def cantor(rng: Rng) -> Signal:
    """Plainsong over a drone, under a bell."""
    return mix(
        *held_melody(CANTOR, choir, range(6), 0.4),
        *figure(CANTOR, rng, partial(choir, seconds=CANTOR.bar + 0.3), "0", 0.2),
        *figure(CANTOR, rng, bell, "4", 0.3),
        *harmony(CANTOR, 0.14),
    )


def echo(rng: Rng) -> Signal:
    """Half of each bar is empty, and the first half comes back to fill it."""
    call = list(struck_melody(ECHO, glass, range(8), 0.4))
    return mix(
        *call,
        *((start + 3 * ECHO.beat, 0.4 * note) for start, note in struck_melody(ECHO, celesta, range(8), 0.5)),
        *(
            (start + delay * ECHO.beat, gain * note)
            for delay, gain in ((0.75, 0.3), (1.5, 0.12))
            for start, note in call
        ),
        *figure(ECHO, rng, harp, "0", 0.25),
        *harmony(ECHO, 0.26),
    )


def sphinx(rng: Rng) -> Signal:
    """A shawm and hand drums in seven, so that every bar ends a step early."""
    kit = {"D": lambda: 0.24 * drum(rng, 92, 0.09), "t": lambda: 0.13 * wood(rng, 560)}
    return mix(
        *held_melody(SPHINX, shawm, range(10), 0.22),
        *figure(SPHINX, rng, harp, "0.1.212", 0.3),
        *harmony(SPHINX, 0.1),
        *beat(SPHINX, "D...t.ttD.t.t.", kit),
    )


def miser(rng: Rng) -> Signal:
    """A low reed on tiptoe, counting its change."""
    kit = {"c": lambda: 0.05 * chink(rng)}
    return mix(
        *held_melody(MISER, reed, range(14), 0.3),
        *figure(MISER, rng, pizzicato, "0314", 0.4),
        *harmony(MISER, 0.12),
        *beat(MISER, "..c...cc", kit),
    )


def wyrm(rng: Rng) -> Signal:
    """Low horns and war drums in five, with a wingbeat to each bar."""
    kit = {
        "D": lambda: 0.45 * drum(rng, 66, 0.14),
        "d": lambda: 0.22 * drum(rng, 110, 0.07),
        "w": lambda: 0.07 * whoosh(rng, 1100, 250, 0.7),
    }
    return mix(
        *held_melody(WYRM, brass, range(10), 0.3),
        *held_melody(WYRM, choir, range(4, 10), 0.16),
        *figure(WYRM, rng, pizzicato, "2232232423", 0.3),
        *figure(WYRM, rng, partial(organ, seconds=WYRM.bar + 0.1), "0", 0.16),
        *beat(WYRM, "D..D.wDdDd", kit),
    )


def biographer(rng: Rng) -> Signal:
    """An organ waltz to a typewriter, whose bell ends each line."""
    kit = {"k": lambda: rng.uniform(0.05, 0.11) * wood(rng, rng.uniform(1200, 1600))}
    return mix(
        *held_melody(BIOGRAPHER, organ, range(16), 0.2),
        *figure(BIOGRAPHER, rng, partial(organ, seconds=BIOGRAPHER.bar), "0", 0.18),
        *figure(BIOGRAPHER, rng, harp, "123432123432", 0.2),
        *held_melody(BIOGRAPHER, choir, range(8, 15), 0.1),
        *beat(BIOGRAPHER, "k.kkk.k.kkk.", kit),
        *((bar * BIOGRAPHER.bar - BIOGRAPHER.beat, 0.12 * celesta("F#7")) for bar in range(4, 17, 4)),
    )


THEMES = {
    "censor": (censor, CENSOR),
    "cantor": (cantor, CANTOR),
    "echo": (echo, ECHO),
    "sphinx": (sphinx, SPHINX),
    "miser": (miser, MISER),
    "wyrm": (wyrm, WYRM),
    "biographer": (biographer, BIOGRAPHER),
    **press.THEMES,
    **kitchen.THEMES,
    **observatory.THEMES,
}
SOUNDS = {f"music_{boss}": Loop(recipe, score.seconds, level=-24) for boss, (recipe, score) in THEMES.items()}
