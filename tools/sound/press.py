"""The music of the Press: a loop for its duels, and a theme for each of its bosses."""

from collections.abc import Callable

from tools.sound.dsp import Rng, Signal, mix
from tools.sound.foley import chink, drum, whoosh, wood
from tools.sound.instruments import brass, celesta, marimba, organ, pizzicato, reed
from tools.sound.mastering import Loop
from tools.sound.score import Score, beat, figure, harmony, held_melody, struck_melody

PRESS = Score(
    beats_a_minute=126,
    beats_a_bar=4,
    bars=(
        ("Em", "E4:.5 E4:.5 G4:.5 E4:.5 B4 G4"),
        ("Em", "A4:.5 G4:.5 F#4:.5 G4:.5 E4 -"),
        ("C", "E4:.5 E4:.5 G4:.5 E4:.5 C5 G4"),
        ("B7", "B4:.5 A4:.5 G4:.5 A4:.5 F#4 -"),
        ("Em", "E4:.5 E4:.5 G4:.5 B4:.5 E5 B4"),
        ("Am", "C5:.5 B4:.5 A4:.5 C5:.5 E5 C5"),
        ("B7", "B4:.5 A4:.5 F#4:.5 A4:.5 D#4 F#4"),
        ("Em", "E4:2 - B4"),
        ("G", "D5:1.5 B4:.5 G4 B4"),
        ("D", "A4:1.5 F#4:.5 D4 A4"),
        ("Am", "C5:1.5 A4:.5 E5 C5"),
        ("Em", "B4:3 G4"),
        ("C", "E5:.5 D5:.5 C5:.5 B4:.5 C5 G4"),
        ("Am", "C5:.5 B4:.5 A4:.5 G4:.5 A4 E4"),
        ("F#", "F#4:.5 A#4:.5 C#5:.5 A#4:.5 F#4 E4"),
        ("B7", "D#4 F#4 B4 -"),
    ),
)

COMPOSITOR = Score(
    beats_a_minute=176,
    beats_a_bar=5,
    bars=(
        ("Am", "A4:.5 C5:.5 E5:.5 C5:.5 A5 E5 C5"),
        ("E7", "B4:.5 D5:.5 E5:.5 D5:.5 G#5 E5 B4"),
        ("Am", "C5:.5 E5:.5 A5:.5 E5:.5 C6 B5 A5"),
        ("G", "B5:.5 A5:.5 G5:.5 A5:.5 B5 D5:2"),
        ("C", "C5:.5 E5:.5 G5:.5 E5:.5 C6 G5 E5"),
        ("D", "D5:.5 F#5:.5 A5:.5 F#5:.5 C6 A5 F#5"),
        ("Am", "E5:.5 A5:.5 C6:.5 A5:.5 E5 C5 A4"),
        ("B7", "B4:.5 D#5:.5 F#5:.5 D#5:.5 A5 F#5 D#5"),
        ("E7", "E5:.5 D5:.5 C5:.5 B4:.5 G#4 B4 -"),
    ),
)

DUCHESS = Score(
    beats_a_minute=138,
    beats_a_bar=3,
    bars=(
        ("C", "G4:2 E4"),
        ("C", "C5:2 G4"),
        ("E7", "G#4:1.5 A4:.5 B4"),
        ("Am", "A4:2 E4"),
        ("D", "F#4 A4 C5"),
        ("G", "B4:1.5 A4:.5 G4"),
        ("C", "E5:2 C5"),
        ("E7", "D5 B4 G#4"),
        ("Am", "C5:1.5 B4:.5 A4"),
        ("C", "G4 E4 C5"),
        ("D", "A4 F#4 D4"),
        ("G", "G4:2 -"),
    ),
)


def _machinery(rng: Rng) -> dict[str, Callable[[], Signal]]:
    """The platen, a tick, a tock, a piece of type and a breath of steam."""
    return {
        "P": lambda: 0.4 * drum(rng, 78, 0.07),
        "t": lambda: 0.1 * wood(rng, 1250),
        "k": lambda: 0.12 * wood(rng, 820),
        "c": lambda: 0.06 * chink(rng),
        "s": lambda: 0.06 * whoosh(rng, 2400, 900, 0.3),
    }


def press(rng: Rng) -> Signal:
    return mix(
        *harmony(PRESS, 0.16),
        *figure(PRESS, rng, pizzicato, "0.210.23", 0.4),
        *struck_melody(PRESS, marimba, range(16), 0.4),
        *held_melody(PRESS, reed, range(4, 16), 0.15),
        *beat(PRESS, "PtktPcst", _machinery(rng)),
    )


def compositor(rng: Rng) -> Signal:
    return mix(
        *harmony(COMPOSITOR, 0.07),
        *figure(COMPOSITOR, rng, pizzicato, "0.2.3.1.2.", 0.3),
        *struck_melody(COMPOSITOR, marimba, range(9), 0.55),
        *struck_melody(COMPOSITOR, celesta, range(9), 0.2),
        *beat(COMPOSITOR, "ktktctktkc", _machinery(rng)),
    )


def duchess(rng: Rng) -> Signal:
    """A waltz for a steam organ."""
    return mix(
        *harmony(DUCHESS, 0.12),
        *figure(DUCHESS, rng, lambda note: brass(note, 0.32), "022", 0.22),
        *held_melody(DUCHESS, organ, range(12), 0.26),
        *beat(DUCHESS, "P.s.sc", _machinery(rng)),
    )


THEMES = {"compositor": (compositor, COMPOSITOR), "duchess": (duchess, DUCHESS)}
DUEL_LOOP = Loop(press, PRESS.seconds, level=-26)
