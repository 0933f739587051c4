"""The road between duels: money, potions and footsteps."""

from tools.sound.dsp import Rng, Signal, mix, noise, ring
from tools.sound.foley import bubble, chink, drum, wood
from tools.sound.instruments import brass, celesta, glass, harp, marimba, run
from tools.sound.mastering import Effect


def _coins(rng: Rng, count: int) -> Signal:
    return mix(*((0.045 * index + rng.uniform(0, 0.015), 0.85**index * chink(rng)) for index in range(count)))


def potion(rng: Rng) -> Signal:
    """A cork, three gulps, and the effect."""
    gulps = ((0.14 + 0.11 * index, 0.6 * bubble(pitch)) for index, pitch in enumerate((240, 290, 350)))
    return mix(
        (0, bubble(520)), (0, 0.5 * wood(rng, 800)), *gulps, (0.48, 0.3 * run(glass, "A5 D6 F#6", 0.05))
    )


def coin(rng: Rng) -> Signal:
    return mix((0, 0.5 * chink(rng)), (0, 0.4 * glass("A6")), (0.055, 0.6 * glass("D7")))


def buy(rng: Rng) -> Signal:
    """A drawer, the money, and the shop's bell."""
    return mix(
        (0, 0.7 * wood(rng, 420)), (0.03, 0.4 * _coins(rng, 4)), (0.16, 0.5 * run(celesta, "A5 D6", 0.07))
    )


def sell(rng: Rng) -> Signal:
    return mix((0, 0.6 * run(marimba, "A4 D4", 0.07)), (0.1, 0.5 * _coins(rng, 6)))


def step(rng: Rng) -> Signal:
    def footfall(pitch: float) -> Signal:
        return mix(
            (0, 0.6 * drum(rng, pitch, 0.022)), (0.012, 0.3 * ring(noise(rng, 0.12, 500, 2400), 0.025))
        )

    return mix((0, footfall(150)), (0.17, 0.8 * footfall(128)), (0.34, 0.6 * footfall(150)))


def achievement(_: Rng) -> Signal:
    return mix(
        *((start, 0.3 * brass("A4", 0.11)) for start in (0, 0.11)),
        *((0.22, 0.25 * brass(note, 0.6)) for note in ("F#4", "D5")),
        (0.22, 0.4 * run(harp, "D4 A4 D5", 0.02)),
        (0.3, 0.35 * run(celesta, "A5 D6 F#6 A6", 0.07)),
    )


SOUNDS = {
    "potion": Effect(potion, seconds=0.9, level=-21, wet=0.15),
    "coin": Effect(coin, seconds=0.35, level=-25, wet=0.15),
    "buy": Effect(buy, seconds=0.8, level=-21),
    "sell": Effect(sell, seconds=0.6, level=-22, wet=0.15),
    "step": Effect(step, seconds=0.6, level=-26, wet=0.1),
    "achievement": Effect(achievement, seconds=1.4, level=-18, wet=0.3),
}
