"""What a person can ask of a seat, as plain values that can be sent as JSON."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field


@dataclass(frozen=True)
class TypeLetter:
    """Adds a usable tile with this letter to the word, or else a wild."""

    letter: str
    kind: Literal["type"] = "type"


@dataclass(frozen=True)
class PlaceTile:
    """Puts a tile on the spell line, or moves it there. With no `position` it goes last."""

    tile: int
    position: int | None = None
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class ReturnTiles:
    """Takes tiles off the spell line."""

    tiles: tuple[int, ...]
    kind: Literal["return"] = "return"


@dataclass(frozen=True)
class ExchangeTile:
    """Replaces it with the next tile that has its letter. A wild takes the next letter that fits."""

    tile: int
    kind: Literal["exchange"] = "exchange"


@dataclass(frozen=True)
class SpellWord:
    """Replaces the spell line with a whole word, if it could be played as `action`."""

    word: str
    action: Literal["cast", "chant"] = "cast"
    sparks: int | None = None
    kind: Literal["spell"] = "spell"


@dataclass(frozen=True)
class AimAt:
    """With no `target`, it is the enemy that most needs an answer."""

    target: str = ""
    kind: Literal["aim"] = "aim"


@dataclass(frozen=True)
class ToggleSparks:
    kind: Literal["sparks"] = "sparks"


@dataclass(frozen=True)
class AskHint:
    """Each one in a turn gives more away."""

    kind: Literal["hint"] = "hint"


@dataclass(frozen=True)
class AskMeaning:
    """Puts a word's meaning in the view, on anyone's turn. With no `word`, it takes the meaning away."""

    word: Annotated[str, Field(max_length=40)] = ""
    kind: Literal["meaning"] = "meaning"


@dataclass(frozen=True)
class PlayLine:
    """Casts, chants or swaps the tiles on the spell line. Swapping none is a pass."""

    action: Literal["cast", "chant", "swap"]
    kind: Literal["play"] = "play"


@dataclass(frozen=True)
class SwapLetters:
    """Swaps a tile for each letter, whatever is on the spell line."""

    letters: str
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class UseItem:
    item: str
    kind: Literal["use"] = "use"


SpellingCommand = (
    TypeLetter | PlaceTile | ReturnTiles | ExchangeTile | SpellWord | AimAt | ToggleSparks | AskHint
)
MoveCommand = PlayLine | SwapLetters | UseItem
SeatCommand = Annotated[SpellingCommand | MoveCommand | AskMeaning, Field(discriminator="kind")]
