"""Finds the names and lines of the bundled content that players read."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from wizard_duel.campaign.daily.matchup import terms
from wizard_duel.campaign.first_climb.script import first_climb_script, script_file
from wizard_duel.campaign.tutorial import tutorial_script
from wizard_duel.content.loading import bundled_content
from wizard_duel.messages import ContentText


def content_texts(code: str) -> Iterator[tuple[str, ContentText]]:
    """Each with its path, for play with the words of that language."""
    content = bundled_content(code)
    yield from _within(content, "content")
    yield from _within(terms(code), "daily")
    yield from _within(tutorial_script(code), "tutorial")
    if script_file(content.language).is_file():
        yield from _within(first_climb_script(content.language), "first_climb")


def _within(value: object, path: str) -> Iterator[tuple[str, ContentText]]:
    if isinstance(value, ContentText):
        yield path, value
    elif is_dataclass(value):
        for each in fields(value):
            yield from _within(getattr(value, each.name), f"{path}.{each.name}")
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _within(inner, f"{path}.{key}")
