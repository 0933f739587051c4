"""The questions that the Tower asks in the terminal."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from wizard_duel.cli.console import read_line
from wizard_duel.text.command_words import command_words, in_english

T = TypeVar("T")


class LeaveTowerError(Exception):
    """The player has typed quit, or the input has ended."""


def words_of(line: str) -> list[str]:
    return line.strip().lower().removesuffix(".").split()


def read_words() -> list[str]:
    try:
        words = words_of(read_line("> "))
    except EOFError:
        raise LeaveTowerError from None
    if in_english(words, ["quit"]) == ["quit"]:
        raise LeaveTowerError
    return words


def ask_until_answered(question: str, answers: Mapping[str, T]) -> T:
    """`answers` are by what the player types."""
    while True:
        print(question)
        if (typed := " ".join(read_words())) in answers:
            return answers[typed]


def pick_by_number(question: str, labels: Mapping[T, str], names: Mapping[str, T] | None = None) -> T:
    """Lists the choices under the question. The player may type one of `names` in place of a number."""
    numbered = {str(number): choice for number, choice in enumerate(labels, start=1)}
    lines = [f"{number}. {labels[choice]}" for number, choice in numbered.items()]
    return ask_until_answered("\n".join([question, *lines]), {**(names or {}), **numbered})


def confirms(question: str) -> bool:
    print(question)
    return in_english(read_words(), ["yes"]) in (["yes"], ["y"], [command_words()["yes"][0]])


def confirms_unless_leaving(question: str) -> bool:
    with suppress(LeaveTowerError):
        return confirms(question)
    return False
