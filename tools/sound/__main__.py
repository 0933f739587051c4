"""`python -m tools.sound` rewrites assets/sounds/."""

import wave
from pathlib import Path

import numpy as np

from tools.sound import boss_themes, combat, count, interface, letter_types, monsters, music, tower
from tools.sound.dsp import RATE, Signal
from tools.sound.mastering import Effect, Loop

OUTPUT = Path(__file__).parents[2] / "assets" / "sounds"
FULL_SCALE = 32_767

SOUNDS: dict[str, Effect | Loop] = {
    **interface.SOUNDS,
    **combat.SOUNDS,
    **letter_types.SOUNDS,
    **count.SOUNDS,
    **monsters.SOUNDS,
    **tower.SOUNDS,
    **music.SOUNDS,
    **boss_themes.SOUNDS,
}


def render(name: str) -> Signal:
    # Seeding by name means that editing one sound leaves the others as they were.
    return SOUNDS[name].render(np.random.default_rng(list(name.encode())))


def write(path: Path, signal: Signal) -> None:
    if np.abs(signal).max() > 1:
        raise SystemExit(f"{path.stem} would clip: lower its level.")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS:
        write(OUTPUT / f"{name}.wav", render(name))
    print(f"Wrote {len(SOUNDS)} sounds to {OUTPUT}")


if __name__ == "__main__":
    main()
