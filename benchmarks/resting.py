"""What the window costs while nobody is playing, in its own event loop. `frames.py` runs it."""

import time
from collections.abc import Generator, Iterator

import pyglet
from figures import Figure

from wizard_duel.player.profile import Profile
from wizard_duel.ui.launch import open_window
from wizard_duel.ui.live_content import LiveContent
from wizard_duel.ui.menus.free_duel import FreeDuel

SECONDS_TO_SETTLE = 8
SECONDS = 5


def resting() -> Iterator[Figure]:
    app = open_window(LiveContent(), Profile.default())
    window, frames, figures = app.window, [], []
    window.push_handlers(on_refresh=frames.append)

    def measure() -> Generator[float, None, tuple[float, float]]:
        """Yields how long the loop should run, and gives frames a second and the share of a core."""
        yield SECONDS_TO_SETTLE
        frames.clear()
        start, used = time.perf_counter(), time.process_time()
        yield SECONDS
        seconds = time.perf_counter() - start
        return len(frames) / seconds, 100 * (time.process_time() - used) / seconds

    def script() -> Iterator[float]:
        app.push(FreeDuel(app, app.content.setup("cinder@human", "vesper"), seed=1))
        rate, _ = yield from measure()
        figures.append(Figure("frames a second, waiting for a word", rate, most=15, unit=""))
        app.replace(FreeDuel(app, app.content.setup("cinder,zahir,morwen", "isolde,rook,vesper"), seed=1))
        window.dispatch_event("on_deactivate")
        rate, _ = yield from measure()
        figures.append(Figure("frames a second, unfocused in mid-duel", rate, most=15, unit=""))
        window.set_visible(False)
        # pyglet sends this by itself only when it is the desktop that hides the window.
        window.dispatch_event("on_hide")
        rate, share = yield from measure()
        figures.append(Figure("frames a second, hidden", rate, most=0, unit=""))
        figures.append(Figure("share of a core, hidden", share, most=5))

    def step(_seconds: float, steps: Iterator[float]) -> None:
        if wait := next(steps, 0):
            pyglet.clock.schedule_once(step, wait, steps)
        else:
            window.close()

    pyglet.clock.schedule_once(step, 0.5, script())
    app.run()
    yield from figures
