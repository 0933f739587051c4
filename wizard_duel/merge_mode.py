"""How specs tell the YAML reader that one file changes another in an unusual way."""

from enum import Enum, auto


class MergeMode(Enum):
    """Marks a field that a mod changes in its own way. Otherwise mappings merge, and lists are replaced."""

    WHOLE = auto()
    GROWS = auto()
