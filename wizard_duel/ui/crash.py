"""After an unexpected error: the run is saved, a report is written, and the window says where."""

import sys
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from wizard_duel.messages import tr
from wizard_duel.player.crash_reports import write_crash_report
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.system_open import open_in_system
from wizard_duel.ui.toolkit.widgets import WELL, Button, Control

_PANEL = Box(240, 170, 800, 380)


class CrashHandler:
    def __init__(self, app: App, title: Callable[[App], Screen]) -> None:
        self._app = app
        self._title = title

    def __call__(self, error: Exception) -> None:
        app = self._app
        mods = ", ".join(mod.name for mod in app.live_content.library.mods if mod.loaded) or "none"
        renderer = app.window.ctx.info.RENDERER
        report = write_crash_report(
            error, app.profile.shared, f"View: {type(app.top).__name__}. Mods: {mods}. Drawn by {renderer}."
        )
        about_report = tr("The report is in this file:") if report else tr("No report could be written.")
        news = " ".join([*self._save_run(), about_report])
        print(tr("Something went wrong: {error!r}.", error=error), news, report or "", file=sys.stderr)
        if not isinstance(app.top, CrashPage):
            with suppress(Exception):
                app.start_over(CrashPage(app, news, report, lambda: app.start_over(self._title(app))))
                return
        # The crash page can't be shown either, so the browser shows the report.
        if report:
            webbrowser.open(report.as_uri())
        app.window.on_error = lambda _error: None
        app.quit()

    def _save_run(self) -> list[str]:
        """Each whole action is saved as it is made, and loading tries again any save that failed."""
        try:
            run, _, notices = self._app.save_slot.load()
        except Exception:
            return [tr("Your saved run is left as it was.")]
        return notices or ([tr("Your run is saved.")] if run else [])


class CrashPage(Page):
    panels = (_PANEL,)

    def __init__(self, app: App, news: str, report: Path | None, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self.heading = tr("Something went wrong")
        self._news = news
        self._report = report
        self._go_on = go_on

    def controls(self) -> Sequence[Control]:
        go_on, show, leave = _PANEL.inset(32).strip(264, 52).columns(3, 14)
        return [
            Button(go_on, self._go_on, tr("To the title"), primary=True),
            Button(show, self._show_report, tr("Open the report"), enabled=self._report is not None),
            Button(leave, self.app.quit, tr("Quit")),
        ]

    def go_back(self) -> None:
        self._go_on()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = _PANEL.inset(32)
        text = "\n".join([tr("The game misspelled something. It was nothing that you did."), self._news])
        canvas.centred(text, body.strip(0, 140), 21)
        if self._report:
            canvas.panel(path := body.strip(150, 84), WELL)
            canvas.centred(str(self._report), path.inset(14, 6), 17, theme.GOLD)

    def _show_report(self) -> None:
        if self._report:
            open_in_system(self._report, self.app.notices.add)
