"""All that a player can ask for, and the keys and controller buttons that do so until rebound."""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

Place = Literal["Everywhere", "Duel", "Tower", "Replay"]


class Command(StrEnum):
    """A value is the name under which the settings store a rebinding."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    FULL_SCREEN = auto()

    CAST = auto()
    CHANT = auto()
    SWAP = auto()
    ERASE = auto()
    CLEAR = auto()
    OTHER_TILE = auto()
    SHUFFLE = auto()
    SPARKS = auto()
    BREAKDOWN = auto()
    HINT = auto()
    ADD_WORD = auto()
    NEXT_TARGET = auto()
    PREVIOUS_TARGET = auto()
    TARGET_1 = auto()
    TARGET_2 = auto()
    TARGET_3 = auto()
    ITEM_1 = auto()
    ITEM_2 = auto()
    ITEM_3 = auto()
    ITEM_4 = auto()
    SKIP = auto()
    LOG = auto()
    MENU = auto()

    MAP = auto()
    RELIC_LEFT = auto()
    RELIC_RIGHT = auto()
    SELL = auto()
    REROLL = auto()

    PLAY_PAUSE = auto()
    STEP = auto()
    STEP_BACK = auto()


class Binding(NamedTuple):
    place: Place
    title: str
    keys: tuple[str, ...]
    """Labels show the first. On a Mac, Ctrl stands for Cmd, and the function keys are the system's."""
    buttons: tuple[str, ...] = ()
    """By SDL's names. A command without one is reached through the focus."""


TARGETS = (Command.TARGET_1, Command.TARGET_2, Command.TARGET_3)
ITEMS = (Command.ITEM_1, Command.ITEM_2, Command.ITEM_3, Command.ITEM_4)
DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
REPEATING = frozenset({*DIRECTIONS, Command.NEXT, Command.PREVIOUS, Command.ERASE})

# Several commands may share a key: it means whichever of them the view offers first.
DEFAULTS = {
    Command.UP: Binding("Everywhere", "Move up", ("Up",), ("dpup",)),
    Command.DOWN: Binding("Everywhere", "Move down", ("Down",), ("dpdown",)),
    Command.LEFT: Binding("Everywhere", "Move left", ("Left",), ("dpleft",)),
    Command.RIGHT: Binding("Everywhere", "Move right", ("Right",), ("dpright",)),
    Command.NEXT: Binding("Everywhere", "Next control", ("Tab",), ("rightshoulder",)),
    Command.PREVIOUS: Binding("Everywhere", "Previous control", ("Shift+Tab",), ("leftshoulder",)),
    Command.CONFIRM: Binding("Everywhere", "Choose", ("Enter", "Space"), ("a",)),
    Command.BACK: Binding("Everywhere", "Go back", ("Esc",), ("b",)),
    Command.FULL_SCREEN: Binding("Everywhere", "Full screen", ("F11", "Ctrl+F")),
    Command.CAST: Binding("Duel", "Cast", ("Enter",), ("x",)),
    Command.CHANT: Binding("Duel", "Chant", ("Shift+Enter",), ("y",)),
    Command.SWAP: Binding("Duel", "Swap or pass", ("Ctrl+Enter",), ("rightstick",)),
    Command.ERASE: Binding("Duel", "Take a tile back", ("Backspace",), ("b",)),
    Command.CLEAR: Binding("Duel", "Clear the line", ("Delete", "Ctrl+Backspace", "Esc"), ("rightleft",)),
    Command.OTHER_TILE: Binding("Duel", "Other tile or wild letter", ("Tab",), ("rightshoulder",)),
    Command.SHUFFLE: Binding("Duel", "Shuffle", ("Space",), ("leftshoulder",)),
    Command.SPARKS: Binding("Duel", "Hold or spend sparks", ("Ctrl+S",), ("rightright",)),
    Command.BREAKDOWN: Binding("Duel", "Show the count", ("Ctrl+B",), ("rightdown",)),
    Command.HINT: Binding("Duel", "Hint", ("F1", "Ctrl+I"), ("rightup",)),
    Command.ADD_WORD: Binding("Duel", "Add to my words", ("F3", "Ctrl+D")),
    Command.NEXT_TARGET: Binding("Duel", "Next target", ("Ctrl+Right", "PgDn"), ("righttrigger",)),
    Command.PREVIOUS_TARGET: Binding("Duel", "Previous target", ("Ctrl+Left", "PgUp"), ("lefttrigger",)),
    **{each: Binding("Duel", f"Target {n}", (str(n),)) for n, each in enumerate(TARGETS, start=1)},
    **{each: Binding("Duel", f"Use item {n}", (f"Ctrl+{n}",)) for n, each in enumerate(ITEMS, start=1)},
    Command.SKIP: Binding("Duel", "Skip an animation", ("Space", "Enter"), ("a",)),
    Command.LOG: Binding("Duel", "Log", ("F2", "Ctrl+L"), ("back",)),
    Command.MENU: Binding("Duel", "Menu", ("Esc",), ("start",)),
    Command.MAP: Binding("Tower", "View the map", ("M",), ("back",)),
    Command.RELIC_LEFT: Binding("Tower", "Move a relic left", ("Shift+Left",), ("lefttrigger",)),
    Command.RELIC_RIGHT: Binding("Tower", "Move a relic right", ("Shift+Right",), ("righttrigger",)),
    Command.SELL: Binding("Tower", "Sell", ("S",), ("x",)),
    Command.REROLL: Binding("Tower", "Reroll", ("R",), ("y",)),
    Command.PLAY_PAUSE: Binding("Replay", "Play or pause", ("P",), ("x",)),
    Command.STEP: Binding("Replay", "Step", ("Full stop", "PgDn"), ("righttrigger",)),
    Command.STEP_BACK: Binding("Replay", "Step back", ("Comma", "PgUp"), ("lefttrigger",)),
}
