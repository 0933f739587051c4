"""The player's records, a chapter to a tab."""

from wizard_duel.ui.menus.grimoire.screen import GrimoireScreen

__all__ = ["GrimoireScreen"]
