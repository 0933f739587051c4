"""Installs what is dropped on the window: a mod, or a list of words to make one from."""

from pathlib import Path

from wizard_duel.content.class_lists.documents import ENDINGS
from wizard_duel.content.mods.installing import install
from wizard_duel.content.reader.problems import ContentError, printable
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.view import View
from wizard_duel.ui.workshop.list_import import ListImport
from wizard_duel.ui.workshop.mods import ModsScreen
from wizard_duel.ui.workshop.reloading_page import ReloadingPage, brief

# These are meant as lists, so the refusal should say how to save one.
_OTHER_DOCUMENTS = (".doc", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")


def install_dropped(app: App, title: type[View], paths: list[str]) -> None:
    """Only the title and the modders' pages take up new content. Other views keep what they opened with."""
    if not (folder := app.live_content.folder):
        app.notices.add(tr("Nothing is installed while the game runs with --no-mods."))
        return
    if isinstance(app.top, title):
        app.push(ModsScreen(app))
    # An earlier list's result is closed, but a question that is still open stays.
    while isinstance(app.top, ListImport) and app.top.finished:
        app.pop()
    later = "" if isinstance(app.top, ReloadingPage) else tr("Go back to the title to use it.")
    for path in map(Path, paths):
        try:
            if _is_list(path):
                app.push(ListImport(app, folder, path, later))
            else:
                app.notices.add(" ".join(filter(None, (_install(folder, path), later))))
        except ContentError as error:
            name, problem = printable(path.name), brief(error.problems[0], folder)
            app.notices.add(tr("{name} was not installed. {problem}", name=name, problem=problem))
        except WizardDuelError as error:
            app.notices.add(str(error))


def _is_list(path: Path) -> bool:
    name = path.name.lower()
    return name.endswith((*ENDINGS, *_OTHER_DOCUMENTS)) and not name.endswith((".yaml.txt", ".yml.txt"))


def _install(folder: Path, path: Path) -> str:
    done = install(folder, path)
    if done.set_aside:
        return tr(
            "Installed {mod}. The earlier copy is kept in {folder}.",
            mod=done.title,
            folder=done.set_aside[0].parent,
        )
    return tr("Installed {title}.", title=done.title)
