"""What the pages for modders share: they follow the files as these are saved, and can open them."""

from pathlib import Path

from wizard_duel.content.reader.problems import Problem
from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.system_open import open_in_system

_POLL_SECONDS = 0.3


class ReloadingPage(Page):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.folder = app.live_content.folder or app.profile.shared.mods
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

    def open_outside(self, path: Path) -> None:
        """Shows a folder in the file manager, or a file in the text editor."""
        try:
            if not path.exists():
                path.mkdir(parents=True)
        except OSError as error:
            self.app.notices.add(tr("{path} can't be made ({reason}).", path=path, reason=error.strerror))
        else:
            open_in_system(path, self.app.notices.add)


def brief(problem: Problem, folder: Path) -> str:
    """Without the path of the mods folder, which would crowd out the message."""
    file = problem.file
    name = file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file.name
    return problem.located(name)
