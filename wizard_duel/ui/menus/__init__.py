"""The title, and the screens that it leads to."""
