"""What monsters and bosses do."""

from tools.sound.dsp import Rng, Signal, fade, glide, mix, noise, ring, sine
from tools.sound.foley import bubble, crackle, drum, shards, whoosh, wood
from tools.sound.instruments import bell, brass, choir, marimba, run
from tools.sound.mastering import Effect


def bite(rng: Rng) -> Signal:
    """Two jaws, and a crunch."""
    return mix(
        (0, 0.6 * wood(rng, 700)),
        (0.06, wood(rng, 380)),
        (0.06, 0.5 * drum(rng, 140, 0.03)),
        (0.06, 0.4 * ring(noise(rng, 0.2, 600, 2600), 0.045)),
        (0.08, 0.3 * crackle(rng, 0.12, 6)),
    )


def curse(rng: Rng) -> Signal:
    """Two tones a tritone apart, sagging together."""
    sag = sum(sine(glide(start, 0.7 * start, 0.7)) for start in (370, 376, 523))
    return mix(
        (0, 0.25 * ring(sine(glide(185, 130, 0.7)) + sag, 0.35, 0.02)), (0, 0.2 * whoosh(rng, 2000, 300, 0.6))
    )


def summon(rng: Rng) -> Signal:
    """A horn call, and something arriving."""
    return mix(
        (0, 0.5 * brass("F#3", 0.18)),
        (0.15, 0.55 * brass("B3", 0.4)),
        (0.2, 0.25 * whoosh(rng, 300, 1600, 0.35)),
        (0.5, 0.6 * bubble(330)),
        (0.52, 0.4 * run(marimba, "B4 F#5", 0.05)),
    )


def phase(rng: Rng) -> Signal:
    """Something cracks, draws breath, and comes back a semitone higher."""
    return mix(
        (0, 0.6 * drum(rng, 98, 0.1)),
        (0, 0.2 * shards(rng, 0.3, 8)),
        (0.05, 0.3 * fade(sine(glide(123, 262, 0.6)), 0.4, 0.05)),
        (0.05, 0.35 * whoosh(rng, 250, 2400, 0.65)),
        (0.62, 0.9 * drum(rng, 65, 0.2)),
        *((0.62, 0.28 * brass(note, 0.9)) for note in ("C3", "G3", "C4", "F#4")),
    )


def boss_entrance(rng: Rng) -> Signal:
    """Two footfalls, then the bell and the choir."""
    return mix(
        (0, 0.7 * drum(rng, 62, 0.14)),
        (0.36, 0.8 * drum(rng, 62, 0.14)),
        (0.72, drum(rng, 55, 0.25)),
        (0.72, 0.6 * bell("B3")),
        *((0.72, 0.25 * brass(note, 1.5)) for note in ("B1", "B2", "F#3")),
        *((0.72, 0.2 * choir(note, 1.7)) for note in ("B3", "D4", "F#4")),
    )


SOUNDS = {
    "bite": Effect(bite, seconds=0.32, level=-21, wet=0.1),
    "curse": Effect(curse, seconds=0.85, level=-20, wet=0.35),
    "summon": Effect(summon, seconds=1.0, level=-19),
    "phase": Effect(phase, seconds=1.8, level=-16, wet=0.35),
    "boss_entrance": Effect(boss_entrance, seconds=2.6, level=-16, wet=0.4),
}
