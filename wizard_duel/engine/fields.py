"""The kinds of value that specs hold. Their bounds are checked wherever a spec is read from a file."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Annotated, ClassVar, Literal
from unicodedata import normalize

from pydantic import AfterValidator, ConfigDict, Field, PlainSerializer, StringConstraints, ValidationInfo

from wizard_duel.lexicon.letters import LETTER, MAX_LENGTH, MIN_LENGTH
from wizard_duel.merge_mode import MergeMode
from wizard_duel.messages import ContentText, english, tr

NEUTRAL = "NEUTRAL"
MAX_NAME = 40
MAX_TRAITS = 50
MAX_LETTER_ODDS = 10
MIN_BANK_SIZE, MAX_BANK_SIZE = 5, 12
MIN_HEALTH, MAX_HEALTH = 1, 9999
MAX_PHASE = 9
MAX_POINTS = 999
MAX_AMOUNT = 999_999
"""The cap on every amount that the rules work out, so that no combination of them overflows."""

# Control codes, line separators, surrogates, and the marks that reverse the text after them.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# These keys' texts are copied or compared as a name or a spoken line, so they must be translated as one.
_SHARED_CONTEXTS = dict.fromkeys(("fire_trait", "tile_trait", "title"), "name") | dict.fromkeys(
    ("entrance", "defeat", "victory"), "say"
)
# An id is typed in commands, as in `pip@novice,jinx`, and may become part of a file's name.
_ID = re.compile(rf"(?!-)[^,@:/\\]{{1,{MAX_NAME}}}")
_ID_RULE = f"an id of up to {MAX_NAME} characters, with no comma, @, colon, slash or leading dash"


Named = Literal[
    "wizard",
    "monster",
    "fighter",
    "act",
    "event",
    "letter type",
    "status",
    "curse",
    "list",
    "relic",
    "potion",
    "engraving",
    "AI",
    "sprite",
    "picture",
    "symbol",
    "arena",
]


@dataclass(frozen=True)
class RefersTo:
    """Marks a name that must exist elsewhere in the content."""

    kind: Named


class Spelled(Enum):
    """Marks a value that is written in the alphabet of the words."""

    LETTERS = auto()
    WORD = auto()


class Spec:
    """The base of every dataclass that people write as YAML."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid", allow_inf_nan=False)


def _some_weight(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise ValueError(tr("at least one weight must be above zero"))
    return weights


def _text(text: str) -> str:
    """One line, with nothing in it that a terminal would take as a command."""
    text = re.sub(r"[ \t\n\xa0]+", " ", text).strip(" ")
    if control := CONTROL.search(text):
        raise ValueError(tr("remove the control character {character!a}", character=control[0]))
    return text


def _translated(text: str, info: ValidationInfo) -> str:
    """Its key is its context."""
    key = info.field_name or ""
    return ContentText(text, _SHARED_CONTEXTS.get(key, key)) if text else text


def _copied(context: str, text: str) -> str:
    return text and ContentText(text, context)


def fold_id(text: str) -> str:
    return normalize("NFC", text.strip().lower())


def _id(text: str) -> str:
    folded = fold_id(text)
    if not _ID.fullmatch(folded) or CONTROL.search(text):
        raise ValueError(
            tr(
                "expected an id of up to {most} characters, with no comma, @, colon, slash or leading dash",
                most=MAX_NAME,
            )
        )
    return folded


def _type_id(text: str) -> str:
    folded = normalize("NFC", _id(text).upper())
    _id(folded)  # Capitals can be longer, as with ß.
    return folded


Id = Annotated[str, Field(description=_ID_RULE), AfterValidator(_id)]
TypeId = Annotated[str, Field(description=_ID_RULE), AfterValidator(_type_id)]
TypeName = Annotated[TypeId, RefersTo("letter type")]
StatusName = Annotated[Id, RefersTo("status")]
CurseName = Annotated[Id, RefersTo("curse")]
ListName = Annotated[Id, RefersTo("list")]
Symbol = Annotated[Id, RefersTo("symbol")]
PlainName = Annotated[str, StringConstraints(max_length=MAX_NAME), AfterValidator(_text)]
PlainSentence = Annotated[str, StringConstraints(max_length=200), AfterValidator(_text)]
Name = Annotated[PlainName, AfterValidator(_translated), PlainSerializer(english)]
"""A name for players to read. It is translated as it is loaded, and stored in English. So is a `Sentence`."""
Sentence = Annotated[PlainSentence, AfterValidator(_translated), PlainSerializer(english)]
StoredName = Annotated[str, AfterValidator(partial(_copied, "name")), PlainSerializer(english)]
"""A copy of the `name` of a spec, in a record or an event."""
StoredLine = Annotated[str, AfterValidator(partial(_copied, "say")), PlainSerializer(english)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$", description='a colour in quotes, like "#ff8800"')]

_Capitals = Annotated[str, StringConstraints(to_upper=True)]
Letter = Annotated[_Capitals, Field(pattern=f"^{LETTER}$", description="one letter"), Spelled.LETTERS]
Letters = Annotated[
    _Capitals, Field(pattern=f"^{LETTER}{{1,12}}$", description="1 to 12 letters"), Spelled.LETTERS
]
_WORD_RULE = "a word of 3 to 12 letters"
Word = Annotated[_Capitals, Field(pattern=f"^{LETTER}{{3,12}}$", description=_WORD_RULE), Spelled.WORD]
# NO and ON are words, so a list may hold them, though nobody can play them. `check` says so.
_ListedWord = Annotated[_Capitals, Field(pattern=f"^{LETTER}{{2,12}}$", description=_WORD_RULE)]
Words = Annotated[tuple[_ListedWord, ...], MergeMode.GROWS]

Health = Annotated[int, Field(ge=MIN_HEALTH, le=MAX_HEALTH)]
BankSize = Annotated[int, Field(ge=MIN_BANK_SIZE, le=MAX_BANK_SIZE)]
Length = Annotated[int, Field(ge=MIN_LENGTH, le=MAX_LENGTH)]
PhaseNumber = Annotated[int, Field(ge=1, le=MAX_PHASE)]
Count = Annotated[int, Field(ge=0, le=12)]
Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
SignedPoints = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Percent = Annotated[int, Field(ge=0, le=1000)]
SignedPercent = Annotated[int, Field(ge=-100, le=1000)]
Share = Annotated[int, Field(ge=1, le=100)]
Factor = Annotated[float, Field(ge=0, le=100)]
Chance = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=1_000_000)]
Weights = Annotated[dict[TypeName, Weight], AfterValidator(_some_weight), MergeMode.WHOLE]
Frequencies = Annotated[dict[Letter, Weight], AfterValidator(_some_weight)]
