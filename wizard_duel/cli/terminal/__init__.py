"""A whole duel in plain lines, with no colour or cursor movement, for screen readers and SSH."""

from wizard_duel.cli.terminal.session import play_duel, play_in_terminal

__all__ = ["play_duel", "play_in_terminal"]
