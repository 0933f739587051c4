"""Films the README's pictures in the real game: a screenshot, and a chant being shattered.

python -m tools.capture        (with no display: xvfb-run -s "-screen 0 1280x720x24" python -m tools.capture)
"""

import os
import tempfile
from itertools import count
from pathlib import Path

import arcade
from PIL import Image

from wizard_duel.ai.advice import best_word
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN, Setup
from wizard_duel.referee.players import Players
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.launch import open_window
from wizard_duel.ui.live_content import LiveContent
from wizard_duel.ui.toolkit.commands import Command

IMAGES = Path(__file__).parent.parent / "docs" / "images"
FILM_SIZE = (768, 432)
FRAME = 0.06


def find_a_counter(setup: Setup) -> tuple[Duel, str]:
    """The first seed on which a long chant hangs early on, and the player's best word shatters it."""
    for seed in count():
        duel, players = Duel.start(setup, seed), Players(setup)
        duel.play(best_word(duel, "b1").move)
        players.play(duel)
        chant, answer = duel.wizards["b1"].chant, best_word(duel, "b1").outcome
        if chant and len(chant.word) >= 7 and answer.shatters and len(answer.word) <= 7:
            return duel, answer.word
    raise AssertionError


def film(app: App, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(seconds / FRAME)):
        for _ in range(3):
            app.top.on_update(FRAME / 3)
        app.top.on_draw()
        frames.append(arcade.get_image().convert("RGB"))
        app.window.flip()
    return frames


def save_film(frames: list[Image.Image], path: Path) -> None:
    small = [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    samples = small[:: len(small) // 5]
    strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * FILM_SIZE[1]))
    # With one palette and no dithering, what stands still is stored only once.
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small]
    first.save(path, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)


def main() -> None:
    app = open_window(LiveContent(use_folder=False))
    duel, word = find_a_counter(app.content.setup(app.content.side("cinder", HUMAN), "vesper@adept"))
    app.push(view := DuelScreen(app, Referee(duel), "library", app.pop))
    frames = film(app, 0.9)
    for letter in word:
        view.type(letter.upper())
        frames += film(app, 0.18)
    frames += film(app, 0.9)
    IMAGES.mkdir(exist_ok=True)
    frames[-1].save(IMAGES / "duel.jpg", quality=92)
    view.offered()[Command.CAST]()
    save_film(frames + film(app, 3.8), IMAGES / "shatter.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WIZARD_DUEL_HOME"] = home
        main()
