"""What the title's buttons lead to. The title imports this on the first press, which shortens the launch."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizard_duel.campaign.tutorial import has_tutorial
from wizard_duel.messages import Message
from wizard_duel.ui.app import App
from wizard_duel.ui.menus.daily import DailyScreen
from wizard_duel.ui.menus.duel_setup import DuelSetup
from wizard_duel.ui.menus.grimoire import GrimoireScreen
from wizard_duel.ui.menus.hosting import open_lobby
from wizard_duel.ui.menus.one_keyboard import one_keyboard
from wizard_duel.ui.menus.replays import ReplayList
from wizard_duel.ui.menus.tutorial import TutorialDuel
from wizard_duel.ui.options.how_to_play import HowToPlay
from wizard_duel.ui.options.settings import SettingsScreen
from wizard_duel.ui.practice.list_screen import ListsScreen
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.tower.daily_screen import DailyTowerScreen
from wizard_duel.ui.tower.start_screen import TowerStartScreen
from wizard_duel.ui.workshop.mods import ModsScreen
from wizard_duel.ui.workshop.workshop import Workshop


class MenuEntry(NamedTuple):
    label: Message
    about: Message
    symbol: str
    """A picture in assets/symbols."""
    screen: Callable[[App], Screen]
    is_offered: Callable[[App], bool] = lambda _: True


def _has_tower(app: App) -> bool:
    return app.content.language.has_every_theme


def _how_to_play(app: App) -> Screen:
    return HowToPlay(app, TutorialDuel if has_tutorial(app.content.language.code) else None)


ENTRIES: dict[str, Sequence[MenuEntry]] = {
    "friend": [
        MenuEntry(
            Message("One keyboard"),
            Message("Take turns at this computer."),
            "hand",
            one_keyboard,
        ),
        MenuEntry(Message("Host a duel"), Message("A friend joins from a phone."), "bell", open_lobby),
        MenuEntry(Message("Free duel"), Message("Play against the computer."), "sword", DuelSetup),
    ],
    "practice": [
        MenuEntry(Message("Practice"), Message("Spelling lists and results."), "feather", ListsScreen)
    ],
    "grimoire": [MenuEntry(Message("Grimoire"), Message("Your words and finds."), "book", GrimoireScreen)],
    "more": [
        MenuEntry(
            Message("The Tower"),
            Message("Choose a hero for a new run."),
            "crown",
            TowerStartScreen,
            _has_tower,
        ),
        MenuEntry(
            Message("How to play"),
            Message("The rules and the tutorial."),
            "candle",
            _how_to_play,
        ),
        MenuEntry(Message("Daily duel"), Message("One duel, the same for all."), "sun", DailyScreen),
        MenuEntry(
            Message("Daily Tower"),
            Message("One run, the same for all."),
            "moon",
            DailyTowerScreen,
            _has_tower,
        ),
        MenuEntry(Message("Replays"), Message("Watch your duels again."), "hourglass", ReplayList),
        MenuEntry(Message("Settings"), Message("Sound, text and controls."), "key", SettingsScreen),
        MenuEntry(Message("Mods"), Message("Turn add-ons on and off."), "potion", ModsScreen),
        MenuEntry(Message("Workshop"), Message("Make and test your own."), "feather", Workshop),
    ],
}
"""By the title's button. One with a single entry opens that entry at once."""
