"""Measures the window against yardsticks taken in the same run. Exits with 1 if a target is missed.

It needs a display, and Linux for the memory figure. For software OpenGL:

xvfb-run -s "-screen 0 1280x1024x24" python benchmarks/frames.py [--only PART] [--frames N]
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

import pyglet
from figures import Figure, report
from resting import resting

from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.player.profile import Profile
from wizard_duel.ui.app import App
from wizard_duel.ui.launch import open_window
from wizard_duel.ui.live_content import LiveContent
from wizard_duel.ui.menus.free_duel import FreeDuel

FRAME = 1 / 60
FRAMES = 1000
RELICS = ("scroll", "crown", "star", "tail", "hourglass", "dawn")
DUELS = 50
WARM_UP_DUELS = 3
LAUNCHES = 7

EMPTY_WINDOW = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.clear(); window.flip(); window.ctx.finish()
print(flush=True)
"""
# The hook imports nothing early, so that modules load in the order of a real launch.
TITLE = """
from wizard_duel.cli import main
from wizard_duel.ui import launch
def to_first_frame(live_content, profile, open_window=launch.open_window):
    app = open_window(live_content, profile)
    app.top.on_update(0); app.top.on_draw(); app.window.flip(); app.window.ctx.finish()
    print(flush=True)
    raise SystemExit
launch.open_window = to_first_frame
main([])
"""


def timed(app: App, draw: Callable[[], object]) -> float:
    start = time.perf_counter()
    draw()
    app.window.flip()
    app.window.ctx.finish()
    seconds = time.perf_counter() - start
    # What Arcade's own loop does between frames, such as letting finished sounds go.
    pyglet.app.platform_event_loop.dispatch_posted_events()
    return seconds


def frames(count: int) -> Iterator[Figure]:
    """A frame is its update, its drawing and its flip. It is in mid-cast while tiles are in the air.

    Side A holds a full row of relics, so that the count has much to show.
    """
    app = open_window(LiveContent(), Profile.default())
    content = app.content
    hero, *allies = content.side("cinder,zahir,morwen")
    pack = Belongings(tuple(Relic(key, content.campaign.relics[key]) for key in RELICS))
    setup = content.setup([replace(hero, pack=pack), *allies], "isolde,rook,vesper")
    taken: dict[str, list[float]] = {"in mid-cast": [], "during the count": []}
    bare: list[float] = []

    def whole_frame() -> None:
        view.on_update(FRAME)
        view.on_draw()

    def background() -> None:
        app.canvas.begin(view.backdrop)

    def wanted() -> bool:
        return min(map(len, taken.values())) < count

    while wanted():
        app.push(view := FreeDuel(app, setup, seed=len(bare)))
        while app.top is view and wanted():
            seconds = timed(app, whole_frame)
            if view.board.raised or view.board.flying:
                taken["during the count" if view.board.raised else "in mid-cast"].append(seconds)
                bare.append(timed(app, background))
        app.pop()
    app.quit()
    yardstick = median(bare)
    noise = quantiles(bare, n=100)[-1] / yardstick
    print(f"The background alone: {yardstick * 1000:.1f} ms, 99th percentile {noise:.2f}×", file=sys.stderr)
    for moment, times in taken.items():
        yield Figure(f"3 v 3 frame {moment}", median(times) / yardstick, most=1.6, unit="×", digits=2)
        yield Figure(
            "its 99th percentile", quantiles(times, n=100)[-1] / yardstick, most=3, unit="×", digits=2
        )


def title() -> Iterator[Figure]:
    def seconds_to_show(program: str) -> float:
        start = time.perf_counter()
        # An installed package has its bytecode cached, as Arcade's is.
        cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=cached) as process:
            assert process.stdout and process.stdout.readline()
            return time.perf_counter() - start

    pairs = [(seconds_to_show(EMPTY_WINDOW), seconds_to_show(TITLE)) for _ in range(LAUNCHES)]
    empty, shown = map(median, zip(*pairs, strict=True))
    print(f"An empty Arcade window: {empty:.2f} s", file=sys.stderr)
    yield Figure("time to the title", shown / empty, most=1.7, unit="×", digits=2)


def memory() -> Iterator[Figure]:
    """The baseline comes after a few duels, once the libraries have made what they make only once."""
    app = open_window(LiveContent(), Profile.default())
    wizards = list(app.content.wizards)
    resident = []
    for number in range(WARM_UP_DUELS + DUELS):
        seats = [wizards[(5 * number + seat) % len(wizards)] for seat in range(2 if number % 3 else 6)]
        setup = app.content.setup(",".join(seats[::2]), ",".join(seats[1::2]))
        app.push(view := FreeDuel(app, setup, seed=number))
        while app.top is view:
            for _ in range(4):
                app.top.on_update(0.25)
            timed(app, app.top.on_draw)
        app.pop()
        gc.collect()
        resident.append(int(Path("/proc/self/statm").read_text().split()[1]))
    app.quit()
    before, after = resident[WARM_UP_DUELS - 1], resident[-1]
    print(f"Memory before the duels: {before * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB", file=sys.stderr)
    yield Figure(f"memory growth over {DUELS} duels", 100 * (after / before - 1), most=10)


def main() -> int:
    parts = {"frames": lambda: frames(args.frames), "title": title, "memory": memory, "resting": resting}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--frames", type=int, default=FRAMES, help="how many of each kind to time")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WIZARD_DUEL_HOME"] = home
        return report(
            figure for name, part in parts.items() if args.only in (None, name) for figure in part()
        )


if __name__ == "__main__":
    sys.exit(main())
