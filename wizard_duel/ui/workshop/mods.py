"""The mods folder: what is in it, and what is turned on."""

import os
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wizard_duel.content.mods.installed import Mod, set_mod_enabled
from wizard_duel.content.reader.problems import Problem
from wizard_duel.paths import mods_folder
from wizard_duel.phrases import listed
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control, Pager

_LIST = Box(140, 84, 1000, 554)
_ROWS = _LIST.inset(14).strip(0, 490).rows(7, 6)
_POLL_SECONDS = 0.3


class WatchfulPage(Page):
    """A page that follows the content's files as they are saved."""

    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._next_poll = 0.0

    def reloaded(self) -> None:
        """Called when the content has been read again."""

    def advance(self, seconds: float) -> None:
        if self.time >= self._next_poll:
            self._next_poll = self.time + _POLL_SECONDS
            self.refresh()

    def refresh(self) -> None:
        if self.app.live_content.refresh():
            self.reloaded()

    def open_folder(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if sys.platform == "win32":
                os.startfile(folder)
            else:
                opener = "open" if sys.platform == "darwin" else "xdg-open"
                subprocess.Popen(
                    [opener, folder.absolute()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
                )
        except OSError as error:
            self.app.notices.add(f"{folder} can't be shown from here ({error.filename}: {error.strerror}).")


class ModList(WatchfulPage):
    heading = "Mods"
    panels = (_LIST,)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager(len(_ROWS))

    def controls(self) -> Sequence[Control]:
        mods = self.app.live_content.library.mods
        switches = [
            Button(
                Box(row.right - 122, row.y + 11, 110, 42),
                partial(self._switch, mod),
                "On" if mod.enabled else "Off",
                primary=mod.loaded,
                enabled=mod.in_folder,
            )
            for row, mod in zip(_ROWS, self._pager.shown(mods), strict=False)
        ]
        return [
            *switches,
            self.back_button(),
            *self._pager.controls(Box(540, 652, 200, 46), len(mods)),
            Button(FORWARD, partial(self.open_folder, mods_folder()), "Open the folder"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        live_content = self.app.live_content
        for row, mod in zip(_ROWS, self._pager.shown(live_content.library.mods), strict=False):
            canvas.panel(row, WELL)
            canvas.heading(mod.name, (row.x + 14, row.y + 20), 20, align="left", width=row.width - 160)
            colour = theme.ORANGE if mod.problems else theme.MUTED
            canvas.text(
                _summary(mod), (row.x + 14, row.y + 45), 15, colour, align="left", width=row.width - 160
            )
        if not live_content.library.mods:
            text = (
                "No mods yet. The Workshop can start one for you."
                if live_content.use_folder
                else "Started with --no-mods."
            )
            canvas.text(text, _LIST.centre, 20, theme.MUTED)
        canvas.text(str(mods_folder()), (640, _LIST.bottom - 24), 15, theme.MUTED, width=_LIST.width - 40)

    def _switch(self, mod: Mod) -> None:
        set_mod_enabled(mod.name, not mod.enabled)
        self.refresh()


def brief(problem: Problem) -> str:
    """Without the folder, which would crowd out the message."""
    return f"{problem.file.name}:{problem.line}: {'warning: ' * problem.warning}{problem.message}"


def _summary(mod: Mod) -> str:
    if mod.problems:
        return f"{'' if mod.loaded else 'Skipped. '}{brief(mod.problems[0])}"
    if not mod.enabled:
        return "Turned off."
    wizards = f" Wizards: {listed(mod.wizards[:20])}." if mod.wizards else ""
    return f"Loaded{'' if mod.in_folder else ' with --mod'}.{wizards}"
