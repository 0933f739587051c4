"""Takes what is dropped on the window: installs a mod, or opens a list of words."""

from pathlib import Path

from wizard_duel.content.mods.installing import install
from wizard_duel.content.reader.problems import ContentError, printable
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.practice.list_files.documents import ENDINGS
from wizard_duel.practice.list_store import EXPORT_ENDING
from wizard_duel.ui.app import App
from wizard_duel.ui.practice.list_editor import ListEditor
from wizard_duel.ui.practice.list_screen import ListsScreen
from wizard_duel.ui.toolkit.view import View
from wizard_duel.ui.workshop.mods import ModsScreen
from wizard_duel.ui.workshop.reloading_page import ReloadingPage, brief

# These are meant as lists, so the refusal should say how to save one.
_OTHER_DOCUMENTS = (".doc", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")


def install_dropped(app: App, title: type[View], paths: list[str]) -> None:
    # A list that is open takes the words. Otherwise each file is a list of its own.
    front = app.top
    for path in map(Path, paths):
        try:
            if not _is_list(path):
                _install_mod(app, title, path)
            elif isinstance(front, ListEditor):
                front.take_file(path)
            else:
                _open_list(app, title, path)
        except ContentError as error:
            name, problem = printable(path.name), brief(error.problems[0], app.profile.shared.mods)
            app.notices.add(tr("{name} was not installed. {problem}", name=name, problem=problem))
        except WizardDuelError as error:
            app.notices.add(error)


def _open_list(app: App, title: type[View], path: Path) -> None:
    if isinstance(app.top, title):
        app.push(ListsScreen(app))
    editor = app.top.editor() if isinstance(app.top, ListsScreen) else ListEditor(app)
    app.push(editor)
    try:
        editor.take_file(path)
    except WizardDuelError:
        app.pop()
        raise


def _install_mod(app: App, title: type[View], path: Path) -> None:
    """Only the title and the modders' pages take up new content. Other views keep what they opened with."""
    if not (folder := app.live_content.folder):
        app.notices.add(tr("Nothing is installed while the game runs with --no-mods."))
        return
    if isinstance(app.top, title):
        app.push(ModsScreen(app))
    later = "" if isinstance(app.top, ReloadingPage) else tr("Go back to the title to use it.")
    app.notices.add(" ".join(filter(None, (_install(folder, path), later))))


def _is_list(path: Path) -> bool:
    name = path.name.lower()
    return name.endswith((*ENDINGS, EXPORT_ENDING, *_OTHER_DOCUMENTS)) and not name.endswith(
        (".yaml.txt", ".yml.txt")
    )


def _install(folder: Path, path: Path) -> str:
    done = install(folder, path)
    if done.set_aside:
        return tr(
            "Installed {mod}. The earlier copy is kept in {folder}.",
            mod=done.title,
            folder=done.set_aside[0].parent,
        )
    return tr("Installed {title}.", title=done.title)
