"""Explains the statuses and curses that a threat, a relic or a potion names."""

from wizard_duel.engine.references import references
from wizard_duel.engine.specs import Setup
from wizard_duel.text.descriptions import describe_curse, describe_status


class Glossary:
    def __init__(self, setup: Setup) -> None:
        self._lines = {
            **{
                ("status", key): f"{each.name} – {describe_status(each, names=setup)}"
                for key, each in setup.statuses.items()
            },
            **{
                ("curse", key): f"{each.name} – {describe_curse(each, names=setup)}"
                for key, each in setup.curses.items()
            },
        }
        self._known: dict[int, tuple[object, list[str]]] = {}
        """By identity, since specs hold tables and so can't be hashed. Keeping each keeps its id its own."""

    def explained(self, text: str, spec: object) -> str:
        """`text`, followed by a line for each that `spec` names."""
        if id(spec) not in self._known:
            named = dict.fromkeys((each.kind, each.name) for each in references(spec))
            self._known[id(spec)] = spec, [self._lines[each] for each in named if each in self._lines]
        return "\n".join([text, *self._known[id(spec)][1]])
