"""All that a player can ask for, and the keys and controller buttons that do so until rebound."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import Literal, NamedTuple

from wizard_duel.messages import Message

Place = Literal["everywhere", "duel", "tower", "replay"]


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
    LOOK_UP = auto()
    PASTE = auto()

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
    title: Callable[[], str]
    keys: tuple[str, ...]
    """Labels show the first. On a Mac, Ctrl stands for Cmd, and the function keys are the system's."""
    buttons: tuple[str, ...] = ()
    """By SDL's names. A command without one is reached through the focus."""


TARGETS = (Command.TARGET_1, Command.TARGET_2, Command.TARGET_3)
ITEMS = (Command.ITEM_1, Command.ITEM_2, Command.ITEM_3, Command.ITEM_4)
DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
REPEATING = frozenset({*DIRECTIONS, Command.NEXT, Command.PREVIOUS, Command.ERASE})
_TARGET, _ITEM = Message("Target {number}"), Message("Use item {number}")

# Several commands may share a key: it means whichever of them the screen offers first.
DEFAULTS = {
    Command.UP: Binding("everywhere", Message("Move up"), ("Up",), ("dpup",)),
    Command.DOWN: Binding("everywhere", Message("Move down"), ("Down",), ("dpdown",)),
    Command.LEFT: Binding("everywhere", Message("Move left"), ("Left",), ("dpleft",)),
    Command.RIGHT: Binding("everywhere", Message("Move right"), ("Right",), ("dpright",)),
    Command.NEXT: Binding("everywhere", Message("Next control"), ("Tab",), ("rightshoulder",)),
    Command.PREVIOUS: Binding("everywhere", Message("Previous control"), ("Shift+Tab",), ("leftshoulder",)),
    Command.CONFIRM: Binding("everywhere", Message("Choose"), ("Enter", "Space"), ("a",)),
    Command.BACK: Binding("everywhere", Message("Go back"), ("Esc",), ("b",)),
    Command.FULL_SCREEN: Binding("everywhere", Message("Full screen"), ("F11", "Ctrl+F")),
    Command.LOOK_UP: Binding("everywhere", Message("Look things up"), ("F4", "Ctrl+K"), ("leftstick",)),
    Command.PASTE: Binding("everywhere", Message("Paste"), ("Ctrl+V",)),
    Command.CAST: Binding("duel", Message("Cast"), ("Enter",), ("x",)),
    Command.CHANT: Binding("duel", Message("Chant"), ("Shift+Enter",), ("y",)),
    Command.SWAP: Binding("duel", Message("Swap"), ("Ctrl+Enter",), ("rightstick",)),
    Command.ERASE: Binding("duel", Message("Take a tile back"), ("Backspace",), ("b",)),
    Command.CLEAR: Binding(
        "duel", Message("Clear the line"), ("Delete", "Ctrl+Backspace", "Esc"), ("rightleft",)
    ),
    Command.OTHER_TILE: Binding("duel", Message("Other tile or wild letter"), ("Tab",), ("rightshoulder",)),
    Command.SHUFFLE: Binding("duel", Message("Shuffle"), ("Space",), ("leftshoulder",)),
    Command.SPARKS: Binding("duel", Message("Hold or spend sparks"), ("Ctrl+S",), ("rightright",)),
    Command.BREAKDOWN: Binding("duel", Message("Show the count"), ("Ctrl+B",), ("rightdown",)),
    Command.HINT: Binding("duel", Message("Hint"), ("F1", "Ctrl+I"), ("rightup",)),
    Command.ADD_WORD: Binding("duel", Message("Add to my words"), ("F3", "Ctrl+D")),
    Command.NEXT_TARGET: Binding("duel", Message("Next target"), ("Ctrl+Right", "PgDn"), ("righttrigger",)),
    Command.PREVIOUS_TARGET: Binding(
        "duel", Message("Previous target"), ("Ctrl+Left", "PgUp"), ("lefttrigger",)
    ),
    **{
        each: Binding("duel", partial(_TARGET, number=n), (str(n),))
        for n, each in enumerate(TARGETS, start=1)
    },
    **{
        each: Binding("duel", partial(_ITEM, number=n), (f"Ctrl+{n}",))
        for n, each in enumerate(ITEMS, start=1)
    },
    Command.SKIP: Binding("duel", Message("Skip an animation"), ("Space", "Enter"), ("a",)),
    Command.LOG: Binding("duel", Message("Log"), ("F2", "Ctrl+L"), ("back",)),
    Command.MENU: Binding("duel", Message("Menu"), ("Esc",), ("start",)),
    Command.MAP: Binding("tower", Message("View the map"), ("M",), ("back",)),
    Command.RELIC_LEFT: Binding("tower", Message("Move a relic left"), ("Shift+Left",), ("lefttrigger",)),
    Command.RELIC_RIGHT: Binding("tower", Message("Move a relic right"), ("Shift+Right",), ("righttrigger",)),
    Command.SELL: Binding("tower", Message("Sell"), ("S",), ("x",)),
    Command.REROLL: Binding("tower", Message("Reroll"), ("R",), ("y",)),
    Command.PLAY_PAUSE: Binding("replay", Message("Play or pause"), ("P",), ("x",)),
    Command.STEP: Binding("replay", Message("Step"), ("Full stop", "PgDn"), ("righttrigger",)),
    Command.STEP_BACK: Binding("replay", Message("Step back"), ("Comma", "PgUp"), ("lefttrigger",)),
}
