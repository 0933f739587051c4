"""The engine's own text goes through gettext, and none of it is stored."""

import pytest
from pydantic import TypeAdapter

from tests.engine.table import cast, only, table
from tests.pseudo_language import escaped
from wizard_duel import IllegalMoveError, Move
from wizard_duel.engine.events import WordCast


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize(
    ("move", "reason", "facts"),
    [
        (Move("cast", "BE"), "too_short", {"least": 3}),
        (Move("cast", "CAT"), "missing_letters", {"word": "CAT"}),
        (Move("cast", "DRBE"), "unknown_word", {"word": "DRBE"}),
        (Move("cast", "BED", sparks=1), "too_few_sparks", {"held": 0, "wanted": 1}),
    ],
)
def test_a_refusal_has_a_reason_facts_and_a_translated_sentence(move, reason, facts):
    with pytest.raises(IllegalMoveError) as refusal:
        table().play(move)
    assert (refusal.value.reason, refusal.value.facts) == (reason, facts)
    assert escaped(str(refusal.value), {"Ann", move.word}) == []


def test_a_counts_steps_are_named_when_they_are_read_and_not_when_they_are_stored():
    event = only("cast", cast(table(opening=True), "BREAD"))
    assert [step.name for step in event.steps] == [*"BREAD", "5 letters", "First turn"]
    adapter = TypeAdapter(WordCast)
    stored = adapter.dump_python(event, mode="json")
    assert [step["name"] for step in stored["steps"]] == [*"BREAD", "", ""]
    assert adapter.validate_python(stored) == event
