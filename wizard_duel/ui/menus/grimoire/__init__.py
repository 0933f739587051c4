"""The player's records, a chapter to a tab."""

from wizard_duel.ui.menus.grimoire.book import GrimoireView

__all__ = ["GrimoireView"]
