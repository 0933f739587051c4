"""How well a person spells. Each level is the id of the AI grade that plays as well."""

from typing import Literal, get_args

PlayerLevel = Literal["novice", "apprentice", "adept", "master", "archmage"]
LEVELS: tuple[PlayerLevel, ...] = get_args(PlayerLevel)
DEFAULT_LEVEL: PlayerLevel = "adept"
