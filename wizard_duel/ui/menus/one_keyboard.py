"""Opens a duel at one keyboard, after naming the two players if they don't exist yet."""

from wizard_duel.messages import tr
from wizard_duel.player.players import Player
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.duel_setup import DuelSetup
from wizard_duel.ui.menus.players.editor import PlayerEditor
from wizard_duel.ui.toolkit.screen import Screen


def one_keyboard(app: App) -> Screen:
    def new_friend() -> Screen:
        heading = tr("Who are you playing against?")
        return PlayerEditor(app, None, lambda friend: app.replace(DuelSetup(app, friend)), heading)

    if others := [each for each in app.players.all() if each.number != app.player.number]:
        return DuelSetup(app, _most_played(app, others))
    if app.player.details.name:
        return new_friend()
    return PlayerEditor(app, app.player, lambda _: app.replace(new_friend()), tr("First, who are you?"))


def _most_played(app: App, others: list[Player]) -> Player:
    played = {number: each.played for number, each in app.grimoire.read().data.rivals.items()}
    return max(others, key=lambda each: played.get(str(each.number), 0))
