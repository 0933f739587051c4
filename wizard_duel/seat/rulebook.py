"""The rules in a duel, as text: each wizard's, and the statuses and curses that they name."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wizard_duel.engine.events import HANDICAP_NAME, Source, shown_rule_name
from wizard_duel.engine.items import Item
from wizard_duel.engine.references import references
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import join_or, tr
from wizard_duel.seat.odds import describe_handicap
from wizard_duel.seat.view import RuleKey, RuleView
from wizard_duel.text.descriptions import (
    describe_curse,
    describe_potion,
    describe_relic,
    describe_rules,
    describe_status,
    describe_trait,
    without_phase,
)
from wizard_duel.text.narration import seat_names


class RuleState(NamedTuple):
    """All that a wizard's rules depend on."""

    seat: str
    theirs: bool
    """Word them as an enemy's, and add its relics, which have no row of their own."""
    phase: int
    sealed: str
    curses: frozenset[str]
    statuses: tuple[str, ...]


class Rulebook:
    """It caches its text, since the window asks for it on every frame."""

    def __init__(self, setup: Setup) -> None:
        self.names = seat_names(setup)
        self.rules = lru_cache(maxsize=64)(self._sorted_rules)
        self._setup = setup
        self._explanations: dict[int, tuple[object, list[str]]] = {}
        """By identity, since specs can't be hashed. Holding a spec stops its id being reused."""

    def in_full(self, state: RuleState) -> str:
        """With flavour text and the wizard's blurb."""
        lines = [" ".join(filter(None, [rule.text, rule.flavour])) for rule in self.rules(state)]
        return "\n".join(filter(None, [*lines, self._setup.seats[state.seat].wizard.blurb]))

    def explained(self, text: str, spec: object) -> str:
        """`text`, followed by a line for each status and curse that `spec` names."""
        if id(spec) not in self._explanations:
            named = dict.fromkeys((each.kind, each.name) for each in references(spec))
            self._explanations[id(spec)] = spec, list(filter(None, (self._entry(*each) for each in named)))
        return "\n".join([text, *self._explanations[id(spec)][1]])

    def describe_item(self, seat: str, item: Item) -> str:
        setup = self._setup
        if item.kind == "potion":
            potion = next(each.spec for each in setup.packs[seat[0]].potions if each.id == item.id)
            return describe_potion(potion, setup.statuses, names=setup)
        return self.explained(describe_trait(item.trait, names=setup), item.trait)

    def _entry(self, kind: str, key: str) -> str:
        setup = self._setup
        if kind == "status" and key in setup.statuses:
            return f"{setup.statuses[key].name} – {describe_status(setup.statuses[key], names=setup)}"
        if kind == "curse" and key in setup.curses:
            return f"{setup.curses[key].name} – {describe_curse(setup.curses[key], names=setup)}"
        return ""

    def _sorted_rules(self, state: RuleState) -> tuple[RuleView, ...]:
        """Rules that affect the next word come first."""
        return tuple(sorted(self._rules(state), key=lambda rule: not rule.bears_on_words))

    def _rules(self, state: RuleState) -> Iterator[RuleView]:
        def key(source: Source, name: str) -> RuleKey:
            return RuleKey(state.seat, source, name)

        setup, spec, theirs = self._setup, self._setup.seats[state.seat].wizard, state.theirs
        for curse in () if theirs else sorted(state.curses):
            yield RuleView(key("curse", curse), self._entry("curse", curse), name=setup.curses[curse].name)
        if state.sealed and not theirs:
            text = tr("Sealed – You can't spell with {letters}.", letters=join_or(state.sealed))
            yield RuleView(key("rule", "sealed"), text, name=tr("Sealed"))
        handicap = setup.seats[state.seat].handicap
        given = handicap.traits if handicap else ()
        if handicap:
            name, text = HANDICAP_NAME(), describe_handicap(handicap)
            yield RuleView(key("trait", HANDICAP_NAME.english), f"{name} – {text}", unnamed=text, name=name)
        for trait in [bound.trait for bound in setup.loadouts[state.seat].traits if bound.source == "trait"]:
            if trait.when.phase in (None, state.phase) and trait.effects.is_described and trait not in given:
                name = shown_rule_name(trait.name)
                text = describe_trait(without_phase(trait), theirs, names=setup)
                brief = describe_trait(without_phase(trait), theirs, names=setup, brief=True)
                bears = trait.when.has_word or trait.when.event == "always"
                yield RuleView(
                    key("trait", trait.name), f"{name} – {text}", bears, trait.flavour, brief, name
                )
        if spec.deal_from:
            name, text = describe_rules(spec, theirs, names=setup)[-1]
            yield RuleView(key("rule", "deal_from"), f"{name} – {text}", name=name)
        for status in () if theirs else state.statuses:
            if traits := setup.statuses[status].traits:
                bears = any(trait.when.has_word for trait in traits)
                yield RuleView(
                    key("status", status),
                    self._entry("status", status),
                    bears,
                    name=setup.statuses[status].name,
                )
        for relic in setup.packs[state.seat[0]].relics if theirs else ():
            text = f"{relic.title} – {describe_relic(relic.spec, names=setup)}"
            yield RuleView(key("relic", relic.id), text, bears_on_words=False, name=relic.title)
