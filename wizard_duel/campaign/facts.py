"""What a run stores in place of sentences. `views.sentences` puts each fact into words."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import AfterValidator


@dataclass(frozen=True)
class Fact:
    kind: str
    values: dict[str, int | str] = field(default_factory=dict)


class Earning(NamedTuple):
    reason: Fact
    gold: int


def fact(kind: str, /, **values: int | str) -> Fact:
    return Fact(kind, values)


def quoted(texts: Iterable[str]) -> tuple[Fact, ...]:
    """Lines of the content, which are shown as they were written."""
    return tuple(fact("text", text=line) for text in texts for line in text.splitlines())


def one_of(kinds: Container[str]) -> AfterValidator:
    """For a stored kind. One that this release lacks marks the file as a newer release's."""

    def check(kind: str) -> str:
        if kind not in kinds:
            raise ValueError(f"no such kind is known: {kind!r}")
        return kind

    return AfterValidator(check)
