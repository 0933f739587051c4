"""Hosting a duel in the window, for guests in browsers."""

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.dialog import QuestionDialog
from wizard_duel.ui.toolkit.screen import Screen


def open_lobby(app: App) -> Screen:
    # Only a player who hosts waits for the server's libraries to load.
    from wizard_duel.ui.menus.hosting.lobby import HostLobby

    try:
        return HostLobby(app)
    except WizardDuelError as error:
        return QuestionDialog(app, tr("The duel can't be hosted"), str(error), {tr("Close"): None})
