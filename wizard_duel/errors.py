"""The errors that the user can fix, as opposed to bugs."""

import reprlib
from operator import index
from types import UnionType
from typing import SupportsIndex


class WizardDuelError(Exception):
    """Bad input. The message names the cause and is fit to show as it is."""


def require(value: object, kind: type | UnionType, rule: str) -> None:
    """Refuses an argument of the wrong type, for programs that are written without a type checker.

    `rule` says what is right, such as "a word is text".
    """
    if not isinstance(value, kind):
        raise WizardDuelError(f"{rule}, not {reprlib.repr(value)}")


def checked_seed(seed: SupportsIndex) -> int:
    try:
        return index(seed)
    except TypeError:
        raise WizardDuelError(f"a seed is a whole number, not {reprlib.repr(seed)}") from None
