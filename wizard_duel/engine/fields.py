"""The kinds of value that specs hold. Their bounds are checked wherever a spec is read from a file."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, StringConstraints

NEUTRAL = "NEUTRAL"


class Spec:
    """The base of every dataclass that people write as YAML."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid", allow_inf_nan=False)


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _some_weight(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise ValueError("at least one weight must be above zero")
    return weights


Id = Annotated[str, StringConstraints(min_length=1, max_length=40), AfterValidator(str.lower)]
TypeId = Annotated[str, StringConstraints(min_length=1, max_length=40), AfterValidator(str.upper)]
Name = Annotated[str, StringConstraints(max_length=40)]
Sentence = Annotated[str, StringConstraints(max_length=200)]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]

Letter = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]$", to_upper=True)]
Letters = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{1,12}$", to_upper=True)]
Word = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{3,12}$", to_upper=True)]
AnyLetter = Annotated[tuple[Letter, ...], BeforeValidator(_as_list)]
AnyLetters = Annotated[tuple[Letters, ...], BeforeValidator(_as_list)]
AnyType = Annotated[tuple[TypeId, ...], BeforeValidator(_as_list)]
Words = Annotated[tuple[Word, ...], BeforeValidator(_as_list)]

Health = Annotated[int, Field(ge=1, le=9999)]
BankSize = Annotated[int, Field(ge=5, le=12)]
Length = Annotated[int, Field(ge=3, le=12)]
Count = Annotated[int, Field(ge=0, le=12)]
Points = Annotated[int, Field(ge=0, le=999)]
SignedPoints = Annotated[int, Field(ge=-999, le=999)]
Percent = Annotated[int, Field(ge=0, le=1000)]
SignedPercent = Annotated[int, Field(ge=-100, le=1000)]
Share = Annotated[int, Field(ge=1, le=100)]
Chance = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=1_000_000)]
Weights = Annotated[dict[TypeId, Weight], AfterValidator(_some_weight)]
Frequencies = Annotated[dict[Letter, Weight], Field(min_length=26), AfterValidator(_some_weight)]
