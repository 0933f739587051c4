"""Films the README's pictures in the real game: the Tower's map, a duel in it, and a chant being shattered.

python -m tools.capture        (with no display: xvfb-run -s "-screen 0 1600x900x24" python -m tools.capture)
"""

import os
import tempfile
from collections.abc import Callable
from itertools import count, pairwise
from pathlib import Path
from random import Random

import arcade
from PIL import Image

from wizard_duel.ai.advice import best_word
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.simulation.pickers import RandomPicker
from wizard_duel.campaign.simulation.runs import take_step
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN, Setup
from wizard_duel.player.profile import Profile
from wizard_duel.referee.computer_players import ComputerPlayers
from wizard_duel.referee.referee import Referee
from wizard_duel.ui.app import App
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.launch import open_window
from wizard_duel.ui.live_content import LiveContent
from wizard_duel.ui.toolkit.commands import TARGETS, Command
from wizard_duel.ui.tower.routing import climb

IMAGES = Path(__file__).parent.parent / "docs" / "images"
FILM_SIZE = (768, 432)
FRAME = 0.06


def find_a_counter(setup: Setup) -> tuple[Duel, str]:
    """The first seed on which a long chant hangs early on, and the player's best word shatters it."""
    for seed in count():
        duel, players = Duel.start(setup, seed), ComputerPlayers(setup)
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


def find_a_run(app: App, wanted: Callable[[Run], bool]) -> Run:
    for seed in count():
        run, luck = Run.start(app.content, "cinder", "easy", seed), Random(seed)
        while not run.over:
            if wanted(run):
                return run
            take_step(run, app.content.ai["master"], RandomPicker(luck, "relic"), luck)
    raise AssertionError


def on_the_road(run: Run) -> bool:
    return run.phase == "map" and run.floor >= 4 and len(run.party.pack.relics) >= 2


def about_to_shatter(run: Run) -> bool:
    """Two unguarded monsters, a row of relics, and a word that fires several and shatters a threat."""
    if not run.duel or run.duel.turn == 1 or len(run.party.pack.relics) < 4:
        return False
    duel = run.duel
    foes = [wizard for seat, wizard in duel.wizards.items() if seat[0] == "b"]
    if duel.actor.seat != "a1" or [each.spec.is_monster and not each.fallen for each in foes] != [True, True]:
        return False
    if duel.must_chant or any(each.standing_guards for each in foes):
        return False
    best = best_word(duel, "b1").outcome
    helps = all(after.multiplier >= before.multiplier for before, after in pairwise(best.steps))
    return best.shatters and helps and len(best.word) >= 5 and len(best.impact.fired) >= 2


def spell(app: App, word: str) -> list[Image.Image]:
    frames = film(app, 0.9)
    for letter in word:
        app.top.type(letter.upper())
        frames += film(app, 0.18)
    return frames + film(app, 0.9)


def main() -> None:
    app = open_window(LiveContent(), Profile.default())
    climb(app, find_a_run(app, on_the_road))
    app.input.by_focus = False  # A focused stop's tooltip would hide the road.
    film(app, 0.9)[-1].save(IMAGES / "map.jpg", quality=90)
    app.pop()

    climb(app, run := find_a_run(app, about_to_shatter))
    film(app, 0.2)
    app.top.offered()[TARGETS[0]]()
    assert run.duel is not None
    spell(app, best_word(run.duel, "b1").outcome.word)[-1].save(IMAGES / "duel.jpg", quality=90)
    app.pop()

    duel, word = find_a_counter(app.content.setup(app.content.side("cinder", HUMAN), "vesper@adept"))
    app.push(view := DuelScreen(app, Referee(duel), "library", app.pop))
    frames = spell(app, word)
    view.offered()[Command.CAST]()
    save_film(frames + film(app, 4.6), IMAGES / "shatter.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WIZARD_DUEL_HOME"] = home
        main()
