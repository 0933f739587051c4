"""Installs what is dropped on the window: a mod, or a list of words to make one from."""

from pathlib import Path

from wizard_duel.content.layers.words import LIST_ENDINGS
from wizard_duel.content.mods.installing import install
from wizard_duel.content.mods.starter import free_id, write_list_mod
from wizard_duel.content.reader.problems import ContentError, printable
from wizard_duel.content.schema.validation import name_from_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.phrases import counted
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.view import View
from wizard_duel.ui.workshop.mods import ModList
from wizard_duel.ui.workshop.watching import WatchfulPage, brief


class Drops:
    """Only the title and the modders' pages take up new content. Other views keep what they opened with."""

    def __init__(self, app: App, title: type[View]) -> None:
        self._app = app
        self._title = title

    def listen(self) -> None:
        # pyglet holds pushed handlers weakly, and nothing else keeps this one alive.
        self._app.window.on_file_drop = self._dropped

    def _dropped(self, x: int, y: int, paths: list[str]) -> None:
        app = self._app
        if not app.live_content.use_folder:
            app.notices.add("Nothing is installed while the game runs with --no-mods.")
            return
        if isinstance(app.top, self._title):
            app.push(ModList(app))
        later = "" if isinstance(app.top, WatchfulPage) else " Go back to the title to use it."
        for path in map(Path, paths):
            try:
                app.notices.add(self._install(path) + later)
            except ContentError as error:
                app.notices.add(f"{printable(path.name)} was not installed. {brief(error.problems[0])}")
            except WizardDuelError as error:
                app.notices.add(str(error))

    def _install(self, path: Path) -> str:
        name = path.name.lower()
        if name.endswith(LIST_ENDINGS) and not name.endswith((".yaml.txt", ".yml.txt")):
            wizard_id = free_id(path.stem, self._app.live_content.library)
            _, left_out = write_list_mod(wizard_id, path)
            news = f"Made the wizard {name_from_id(wizard_id)}, who is dealt these words in a free duel."
            return f"{news} {counted(len(left_out), 'warning')}: {brief(left_out[0])}." if left_out else news
        done = install(path)
        kept = f" The earlier copy is kept in {done.set_aside[0].parent}." if done.set_aside else ""
        return f"Installed {done.title}.{kept}"
