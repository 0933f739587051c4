"""Names in one part of the content that must exist in another."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wizard_duel.content.reader.nodes import KeyPath as KeyPath
from wizard_duel.engine.effects import Trait
from wizard_duel.engine.specs import LetterType, WizardSpec


class Reference(NamedTuple):
    path: KeyPath
    """Where the name is written, such as `("wizards", "pip", "ai")`."""
    kind: Literal["wizard", "letter type", "AI", "sprite", "symbol", "arena"]
    name: str


def wizard_references(path: KeyPath, wizard: WizardSpec) -> Iterator[Reference]:
    yield Reference((*path, "ai"), "AI", wizard.ai)
    yield Reference((*path, "sprite"), "sprite", wizard.sprite)
    for name in wizard.letter_weights:
        yield Reference((*path, "letter_weights", name), "letter type", name)
    for index, trait in enumerate(wizard.traits):
        yield from trait_references((*path, "traits", index), trait)


def trait_references(path: KeyPath, trait: Trait | LetterType) -> Iterator[Reference]:
    for index, name in enumerate(trait.when.tile_types):
        yield Reference((*path, "when", "tile_types", index), "letter type", name)
