"""Players that people write in Python, and how one is found by its name."""

import sys
import traceback
from collections.abc import Callable, Mapping
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Protocol, cast

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr

# A bot that calls `sys.exit` has failed like any other.
BOT_FAILURES = (Exception, SystemExit)
_PACKAGE = Path(__file__).parent.parent


class Bot(Protocol):
    """Plays one seat for one duel. A class that is named is called with no arguments; an object is copied."""

    def choose(self, duel: Duel, rng: Random, /) -> Move:
        """`duel` is a copy, free to play in. A bot that takes all its luck from `rng` repeats with a seed."""


Bots = Mapping[str, Bot]


class BotError(WizardDuelError):
    """A bot could not be loaded, raised an exception, or chose something that is not a legal move."""


def find_bot(name: str) -> Callable[[], Bot]:
    """The class that `package.module:Class` names."""
    module_name, _, class_name = name.partition(":")
    if module_name.endswith(".py") or not all(map(str.isidentifier, [*module_name.split("."), class_name])):
        raise BotError(
            tr("{name!r} is not a bot's name: for the class Bot in my_bot.py, write my_bot:Bot", name=name)
        )
    # An installed command does not search the current folder. It goes last, so that it hides no library.
    if "" not in sys.path:
        sys.path.append("")
    try:
        module = import_module(module_name)
    except BOT_FAILURES as error:
        raise BotError(
            tr("the bot {name} can't be imported: {error}", name=name, error=describe_exception(error))
        ) from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        # A file called test.py or code.py is hidden by a standard module, so say which was read.
        source = getattr(module, "__file__", None) or tr("a built-in module or a folder")
        raise BotError(
            tr(
                "the bot {name} can't be loaded: {module} has no class {missing} (in {source})",
                name=name,
                module=module_name,
                missing=class_name,
                source=source,
            )
        )
    if not callable(getattr(found, "choose", None)):
        raise BotError(tr("the bot {name} has no method choose(self, duel, rng)", name=name))
    return cast("Callable[[], Bot]", found)


def check_bots(bots: Bots) -> None:
    """Refuses whatever is given as a bot and is none."""
    if not isinstance(bots, Mapping):
        raise BotError(f"bots are given as a dict, such as {{'a1': MyBot()}}, not as {type(bots).__name__}")
    for name, bot in bots.items():
        if isinstance(bot, type):
            raise BotError(f"the bot for {name} is a class: pass an object, such as {bot.__name__}()")
        if not callable(getattr(bot, "choose", None)):
            raise BotError(f"the bot for {name}, a {type(bot).__name__}, has no method choose(duel, rng)")


def fresh_copy(bot: Bot) -> Bot:
    try:
        return deepcopy(bot)
    except BOT_FAILURES as error:
        raise BotError(
            f"the bot {type(bot).__name__} can't be copied for a duel: {describe_exception(error)}"
        ) from error


def describe_exception(error: BaseException) -> str:
    """The exception in one line, with the last place in the bot's own code that it passed."""
    libraries = (_PACKAGE, Path(traceback.__file__).parent)
    places = [
        f" (at {frame.filename}:{frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<") and not any(map(Path(frame.filename).is_relative_to, libraries))
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"
