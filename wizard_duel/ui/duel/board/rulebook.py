"""The rules that a wizard lives under, in words, with those that bear on the next word first."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wizard_duel.engine.events import Source
from wizard_duel.engine.specs import Setup
from wizard_duel.phrases import listed
from wizard_duel.text.descriptions import (
    describe_curse,
    describe_relic,
    describe_rules,
    describe_status,
    describe_trait,
    without_phase,
)
from wizard_duel.ui.duel.board.highlights import RuleKey
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard


class Rule(NamedTuple):
    key: RuleKey
    text: str
    """With its name before a dash."""
    bears_on_words: bool = True
    flavour: str = ""


class _Standing(NamedTuple):
    """All that a wizard's rules depend on."""

    seat: str
    theirs: bool
    phase: int
    sealed: str
    curses: frozenset[str]
    statuses: tuple[str, ...]


class Rulebook:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._written = lru_cache(maxsize=64)(self._write)

    def of(self, figure: ShownWizard, theirs: bool) -> list[Rule]:
        """`theirs` words them as an enemy's, and adds its relics, which have no row of their own."""
        curses = frozenset([piece.curse for piece in figure.bank if piece.curse])
        return self._written(
            _Standing(figure.seat, theirs, figure.phase, figure.sealed, curses, tuple(figure.statuses))
        )

    def in_full(self, figure: ShownWizard, theirs: bool) -> str:
        """For where there is room for flavour too."""
        lines = [f"{rule.text} {rule.flavour}".strip() for rule in self.of(figure, theirs)]
        return "\n".join(filter(None, [*lines, figure.spec.blurb])) or "No trait."

    def _write(self, now: _Standing) -> list[Rule]:
        return sorted(self._rules(now), key=lambda rule: not rule.bears_on_words)

    def _rules(self, now: _Standing) -> Iterator[Rule]:
        def rule(source: Source, key: str, name: str, text: str, bears: bool = True) -> Rule:
            return Rule(RuleKey(now.seat, source, key), f"{name} – {text}", bears)

        setup, spec = self._setup, self._setup.seats[now.seat].wizard
        if not now.theirs:
            for key in sorted(now.curses):
                yield rule(
                    "curse", key, setup.curses[key].name, describe_curse(setup.curses[key], names=setup)
                )
            if now.sealed:
                yield rule("rule", "sealed", "Sealed", f"You can't spell with {listed(now.sealed, 'or')}.")
        for trait in [bound.trait for bound in setup.loadouts[now.seat].traits if bound.source == "trait"]:
            if trait.when.phase in (None, now.phase) and trait.effects.phrases():
                bears = trait.when.has_word or trait.when.event == "always"
                told = rule(
                    "trait",
                    trait.name,
                    trait.name,
                    describe_trait(without_phase(trait), now.theirs, names=setup),
                    bears,
                )
                yield told._replace(flavour=trait.flavour)
        if spec.deal_from:
            yield rule("rule", "deal_from", *describe_rules(spec, now.theirs, names=setup)[-1])
        for key in now.statuses:
            if (status := setup.statuses[key]).traits and not now.theirs:
                bears = any(trait.when.has_word for trait in status.traits)
                yield rule("status", key, status.name, describe_status(status, names=setup), bears)
        for relic in setup.packs[now.seat[0]].relics if now.theirs else ():
            yield rule("relic", relic.id, relic.spec.name, describe_relic(relic.spec, names=setup), False)
