"""Finds the names and lines of the bundled content that players read."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TypeVar

from wizard_duel.campaign.daily.matchup import daily_spec
from wizard_duel.campaign.first_climb.script import first_climb_script, script_file
from wizard_duel.campaign.tutorial import tutorial_script
from wizard_duel.content.loading import bundled_content
from wizard_duel.messages import ContentText

_Kind = TypeVar("_Kind")


def content_texts(code: str) -> Iterator[tuple[str, ContentText]]:
    """Each with its path, for play with the words of that language."""
    content = bundled_content(code)
    yield from found_within(content, "content", ContentText)
    yield from found_within(daily_spec(code), "daily", ContentText)
    yield from found_within(tutorial_script(code), "tutorial", ContentText)
    if script_file(content.language).is_file():
        yield from found_within(first_climb_script(content.language), "first_climb", ContentText)


def found_within(value: object, path: str, kind: type[_Kind]) -> Iterator[tuple[str, _Kind]]:
    """Every part of a spec that is of that kind, with its path."""
    if isinstance(value, kind):
        yield path, value
    elif is_dataclass(value):
        for each in fields(value):
            yield from found_within(getattr(value, each.name), f"{path}.{each.name}", kind)
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from found_within(inner, f"{path}.{key}", kind)
