"""`python -m tools.sound [NAME...]` rewrites assets/sounds/."""

import sys
from pathlib import Path

import numpy as np
import soundfile

from tools.sound import boss_themes, combat, count, interface, letter_types, monsters, music, tower
from tools.sound.dsp import RATE, Signal, fade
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


def file_of(name: str) -> Path:
    """Music is long, so it is compressed."""
    return OUTPUT / f"{name}.{'ogg' if isinstance(SOUNDS[name], Loop) else 'wav'}"


def write(path: Path, signal: Signal) -> None:
    if np.abs(signal).max() > 1:
        raise SystemExit(f"{path.stem} would clip: lower its level.")
    compression = None
    if path.suffix == ".ogg":
        # Compression adds noise at a tune's ends, which would click as it loops. A brief fade hides that.
        signal, compression = fade(signal, 0.01, 0.01), 0.0
    soundfile.write(path, np.round(signal * FULL_SCALE).astype(np.int16), RATE, compression_level=compression)


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    names = sys.argv[1:] or SOUNDS
    for name in names:
        write(file_of(name), render(name))
    print(f"Wrote {len(names)} sounds to {OUTPUT}")


if __name__ == "__main__":
    main()
