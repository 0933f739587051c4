"""The game's specs, as the reader checks them."""

from string import capwords
from typing import Any

from wizard_duel.content.reader.shapes import RecordShape
from wizard_duel.content.reader.validation import Validator
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.fields import MAX_NAME


def name_from_id(entry_id: str) -> str:
    """`toad_witch` gives Toad Witch."""
    return capwords(entry_id.replace("_", " ").replace("-", " "))[:MAX_NAME] or entry_id


def _named_after_id(shape: RecordShape, written: dict[str, Any], entry_id: str) -> dict[str, Any]:
    optional = getattr(shape.spec, "name", None) == ""
    return {"name": name_from_id(entry_id)} if optional and not str(written.get("name", "")).strip() else {}


VALIDATOR = Validator(Content, _named_after_id)
CONTENT = VALIDATOR.shape
