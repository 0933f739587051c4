"""Writes the tables of docs/language.md from the language's definitions: `python -m tools.reference`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import get_type_hints

import yaml

from tools.schema import descriptions
from wizard_duel.content.reader.expectations import expectation
from wizard_duel.content.reader.shapes import ListShape, RecordShape, ScalarShape, Shape, shape_of
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.condition_keys import CONDITIONS
from wizard_duel.engine.language.effects import KEYS
from wizard_duel.engine.language.keys import KeyDefinition
from wizard_duel.engine.language.moments import MOMENTS
from wizard_duel.engine.language.quantities import QUANTITIES, noun
from wizard_duel.engine.language.tile_filters import BankTiles
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat

PAGE = Path(__file__).parents[1] / "docs" / "language.md"
_TABLE = re.compile(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*")
_SPECS = {
    "trait": Trait,
    "tiles": BankTiles,
    "relic": RelicSpec,
    "potion": PotionSpec,
    "status": StatusSpec,
    "curse": CurseSpec,
    "threat": Threat,
    "guard": Guard,
}


def with_tables(page: str) -> str:
    return _TABLE.sub(lambda found: found[1] + _table(found[2]), page)


def _table(name: str) -> str:
    if name in _SPECS:
        shape, notes = shape_of(_SPECS[name]), descriptions(_SPECS[name])
        assert isinstance(shape, RecordShape)
        return _rows(
            ("Key", "Value", "Meaning"),
            [(f"`{key}`", _kind(each), notes[key]) for key, each in shape.fields.items()],
        )
    if name == "moments":
        return _rows(("Event", "When"), [(f"`{key}`", text.about) for key, text in MOMENTS.items()])
    if name == "quantities":
        rows = [(f"`{key}`", noun(key, 1), "yes" * each.of_word) for key, each in QUANTITIES.items()]
        return _rows(("Quantity", "Counts each", "Needs a word"), rows)
    hints = get_type_hints(Condition if name == "conditions" else Effects, include_extras=True)
    keys: Iterable[KeyDefinition] = (
        CONDITIONS.values() if name == "conditions" else [key for key in KEYS if key.phase == name]
    )
    return _rows(
        ("Example", "Value", "Meaning"),
        [(_example(key), _kind(shape_of(hints[key.name])), key.about) for key in keys],
    )


def _example(key: KeyDefinition) -> str:
    text = yaml.safe_dump({key.name: key.examples[0]}, default_flow_style=True, sort_keys=False, width=200)
    return f"`{text.strip()[1:-1]}`"


def _kind(shape: Shape) -> str:
    if isinstance(shape, ScalarShape):
        return "an id" if "an id of" in expectation(shape) else expectation(shape)
    return "a list" if isinstance(shape, ListShape) else "keys"


def _rows(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))


if __name__ == "__main__":
    PAGE.write_text(with_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
    print(PAGE)
