"""Marks for the fields of a spec that a mod's value is merged into in a special way."""

from enum import Enum, auto


class MergeMode(Enum):
    """Without a mark, mappings are merged key by key, and lists are replaced."""

    WHOLE = auto()
    """The mod's mapping replaces the old one."""
    GROWS = auto()
    """The mod's list is appended to the old one."""
