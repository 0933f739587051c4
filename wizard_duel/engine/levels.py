"""The people in a duel, and how well each spells."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from wizard_duel.engine.fields import MAX_NAME

PlayerLevel = Literal["novice", "apprentice", "adept", "master", "archmage"]
"""Each is the id of the AI grade that plays as well."""
LEVELS: tuple[PlayerLevel, ...] = get_args(PlayerLevel)
DEFAULT_LEVEL: PlayerLevel = "adept"


@dataclass(frozen=True)
class Person:
    """Who plays a seat."""

    name: Annotated[str, Field(max_length=MAX_NAME, pattern=r"^[^\t\n]*$")] = ""
    """Not a `Name`, since it is never translated. Left out, the seat goes by its wizard's name."""
    level: PlayerLevel = DEFAULT_LEVEL
    family_words: bool = False
