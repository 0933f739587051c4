"""What a run stores in place of sentences. `views.sentences` puts each fact into words."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import AfterValidator

from wizard_duel.messages import ContentText


@dataclass(frozen=True)
class Fact:
    kind: str
    values: dict[str, int | str] = field(default_factory=dict)
    contexts: dict[str, str] = field(default_factory=dict)
    """For each value that is a text of the content, and so is kept in English, what translates it."""

    @property
    def shown(self) -> dict[str, int | str]:
        """The values in the menus' language."""
        texts = self.contexts.keys() & self.values.keys()
        return self.values | {key: ContentText(str(self.values[key]), self.contexts[key]) for key in texts}


class Earning(NamedTuple):
    reason: Fact
    gold: int


def fact(kind: str, /, **values: int | str) -> Fact:
    texts = {key: value for key, value in values.items() if isinstance(value, ContentText)}
    in_english = {key: text.english for key, text in texts.items()}
    return Fact(kind, values | in_english, {key: text.context for key, text in texts.items()})


def quoted(texts: Iterable[str]) -> tuple[Fact, ...]:
    """Lines of the content, which are shown as they were written."""
    lines = (line for text in texts for line in (text.splitlines() if "\n" in text else [text]))
    return tuple(fact("text", text=line) for line in lines if line)


def one_of(kinds: Container[str]) -> AfterValidator:
    """For a stored kind. One that this release lacks marks the file as a newer release's."""

    def check(kind: str) -> str:
        if kind not in kinds:
            raise ValueError(f"no such kind is known: {kind!r}")
        return kind

    return AfterValidator(check)
