"""The terminal's commands in the menus' language. The English ones always work too."""

import re
from collections.abc import Collection, Sequence

from wizard_duel.lexicon import unaccented
from wizard_duel.messages import tr_context

DUEL_COMMANDS = (
    *("cast", "chant", "try", "use", "swap", "pass"),
    *("look", "details", "hint", "define", "help", "quit"),
)
RUN_COMMANDS = ("map", "party", "log", "sell", "replace", "move", "dismiss", "abandon")
_SEAT = re.compile(r"[ab]\d")
# Alone, these are words to spell.
_NEED_MORE = ("cast", "chant", "try", "use", "swap", "define", "sell", "replace", "move", "dismiss", "answer")
_SECOND_WORDS = {"try": ("use", "cast", "chant"), "sell": ("relic", "potion"), "abandon": ("run",)}


def command_words() -> dict[str, str]:
    """The translated keywords, by their English ones."""
    # Translators: One word in lower case, as the help texts give it. No two commands may be alike.
    return {
        "cast": tr_context("typed in the terminal", "cast"),
        "chant": tr_context("typed in the terminal", "chant"),
        "try": tr_context("typed in the terminal", "try"),
        "use": tr_context("typed in the terminal", "use"),
        "swap": tr_context("typed in the terminal", "swap"),
        "pass": tr_context("typed in the terminal", "pass"),
        "look": tr_context("typed in the terminal", "look"),
        "details": tr_context("typed in the terminal", "details"),
        "hint": tr_context("typed in the terminal", "hint"),
        "define": tr_context("typed in the terminal", "define"),
        "help": tr_context("typed in the terminal", "help"),
        "quit": tr_context("typed in the terminal", "quit"),
        "map": tr_context("typed in the terminal", "map"),
        "party": tr_context("typed in the terminal", "party"),
        "log": tr_context("typed in the terminal", "log"),
        "sell": tr_context("typed in the terminal", "sell"),
        "replace": tr_context("typed in the terminal", "replace"),
        "move": tr_context("typed in the terminal", "move"),
        "dismiss": tr_context("typed in the terminal", "dismiss"),
        "abandon": tr_context("typed in the terminal", "abandon"),
        "answer": tr_context("typed in the terminal", "answer"),
        "relic": tr_context("typed in the terminal", "relic"),
        "potion": tr_context("typed in the terminal", "potion"),
        "run": tr_context("typed in the terminal", "run"),
        "at": tr_context("typed in the terminal", "at"),
        "with": tr_context("typed in the terminal", "with"),
        "no": tr_context("typed in the terminal", "no"),
        "spark": tr_context("typed in the terminal", "spark"),
        "sparks": tr_context("typed in the terminal", "sparks"),
        "yes": tr_context("typed in the terminal", "yes"),
    }


def in_english(words: Sequence[str], commands: Collection[str]) -> list[str]:
    """A line that starts with one of `commands`, with its keywords in English and its arguments as typed."""
    own, line = command_words(), list(words)

    def translate(place: int, keywords: Collection[str]) -> None:
        if place in range(len(line)):
            typed = unaccented(line[place])
            line[place] = next((each for each in keywords if unaccented(own[each]) == typed), line[place])

    translate(0, commands if len(line) > 1 else [each for each in commands if each not in _NEED_MORE])
    if line and (len(line) > 2 or line[0] == "abandon"):
        translate(1, _SECOND_WORDS.get(line[0], ()))
    if "cast" in commands:
        for place in range(2, len(line)):
            if _SEAT.fullmatch(line[place]):
                translate(place - 1, ["at"])
            if line[place - 1].isdecimal() or line[place - 1] == own["no"]:
                translate(place, ("spark", "sparks"))
            if line[place] in ("spark", "sparks"):
                translate(place - 1, ["no"])
                if place > 2:
                    translate(place - 2, ["with"])
    return line
