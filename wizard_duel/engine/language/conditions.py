"""Every key of `when`, and the three that combine the others."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Optional

# Each module registers its keys as it is imported.
from wizard_duel.engine.language import duel_conditions, word_conditions  # noqa: F401
from wizard_duel.engine.language.condition_keys import CONDITIONS, Tests, condition, passes
from wizard_duel.engine.language.keys import KeyDefinition, SparseSpec, made_of
from wizard_duel.engine.language.moments import WITH_WORD, Moment
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.wording import RuleContext, Wording, WordingBySign, clause
from wizard_duel.messages import join_and, join_or, tr


def _says_joined(join: Callable[[list[str]], str]) -> Wording:
    def says(parts: Sequence["Condition"], context: RuleContext) -> str:
        return join([part.describe(context, after_words=_need_word(parts)) for part in parts])

    return says


def _need_word(parts: Sequence["Condition"]) -> bool:
    return any(part.needs_word for part in parts)


_PAIRS = [[{"max_length": 4}, {"holds": ["S"]}], [{"health_below": 50}, {"enemy_chanting": True}]]


@condition(_says_joined(join_or), _PAIRS, _need_word)
def any_(now: Situation, parts: tuple["Condition", ...]) -> bool:
    """At least one of these conditions holds."""
    return any(part.met(now) for part in parts)


def _says_all(parts: Sequence["Condition"], context: RuleContext) -> str:
    if parts and all(part.given.keys() == {"holds"} and len(part.holds) == 1 for part in parts):
        return tr("with {choices}", choices=join_and(part.holds[0] for part in parts))
    return clause(_says_joined(join_and), context, parts)


@condition(_says_all, _PAIRS, _need_word)
def all_(now: Situation, parts: tuple["Condition", ...]) -> bool:
    """All of these conditions hold."""
    return all(part.met(now) for part in parts)


def _says_not(part: "Condition", context: RuleContext) -> str:
    if len(part.given) == 1:
        ((name, value),) = part.given.items()
        key = CONDITIONS[name]
        if key.negated:
            return clause(key.negated, context, value)
        if isinstance(key.says, WordingBySign):
            return clause(key.says, context, not value)
    if part.needs_word:
        return tr("other than those {clauses}", clauses=part.describe(context, after_words=True))
    return tr("it is not so that {clauses}", clauses=part.describe(context, after_words=False))


@condition(_says_not, [{"starts_with": ["S"]}, {"health_below": 50}], lambda part: part.needs_word)
def not_(now: Situation, part: Optional["Condition"]) -> bool:
    """This condition does not hold."""
    # A word that had the tile which a rule asks for does not come to lack it by being countered.
    whole = now if now.tiles is now.spelled else replace(now, tiles=now.spelled)
    return part is None or not part.met(whole)


_EVENT = KeyDefinition("event", Moment, "word", "The moment at which the rest is checked.", lambda *_: "", ())


@made_of([_EVENT, *CONDITIONS.values()])
class Condition(SparseSpec):
    """When effects apply. Everything given must hold."""

    def __init__(self, event: Moment = "word", **values: Any) -> None:
        super().__init__(event=event, **values)

    def __post_init__(self) -> None:
        for least, most in (("min_length", "max_length"), ("min_vowels", "max_vowels")):
            if self.given.get(least, 0) > self.given.get(most, 12):
                raise ValueError(tr("{least} is above {most}, so no word can match", least=least, most=most))
        if any(part.event != "word" for part in self.parts):
            raise ValueError(tr("event belongs at the top of when, not inside any, all or not"))
        if any(part.habit for part in self.parts):
            raise ValueError(tr("habit belongs at the top of when, not inside any, all or not"))
        if self.needs_word and not self.has_word and self.event != "set_off":
            raise ValueError(
                tr("{key} can't be checked at event {event}", key=min(self._keys(True)), event=self.event)
            )
        if self.event == "health_crossed" and not self.health_below:
            raise ValueError(tr("event health_crossed needs health_below, the share to drop past"))

    @property
    def has_word(self) -> bool:
        return self.event in WITH_WORD

    @property
    def needs_word(self) -> bool:
        return bool(self.word_tests)

    @property
    def parts(self) -> Iterator["Condition"]:
        """The conditions inside it, at any depth."""
        for part in filter(None, (*self.any, *self.all, getattr(self, "not"))):
            yield part
            yield from part.parts

    @cached_property
    def word_tests(self) -> Tests:
        return tuple((CONDITIONS[name].test, self.given[name]) for name in self._keys(True))

    @cached_property
    def duel_tests(self) -> Tests:
        """These come out the same for every word, so they are asked once a turn."""
        return tuple((CONDITIONS[name].test, self.given[name]) for name in self._keys(False))

    def met(self, now: Situation) -> bool:
        return passes(now, self.duel_tests) and passes(now, self.word_tests)

    def about_word(self, context: RuleContext) -> str:
        """Its clauses about the word, to follow "words"."""
        names = self._keys(True)
        length = self._clauses([name for name in names if CONDITIONS[name].of_length], context)
        others = self._clauses([name for name in names if not CONDITIONS[name].of_length], context)
        return qualified(length, others)

    def about_duel(self, context: RuleContext) -> str:
        """Its clauses about the duel, to follow "while"."""
        return self._clauses(self._keys(False), context)

    def describe(self, context: RuleContext, after_words: bool) -> str:
        """All of it, to follow "words" or else "while"."""
        of_duel = self.about_duel(context)
        return during(self.about_word(context), of_duel) if after_words else of_duel

    def without(self, *names: str) -> "Condition":
        return Condition(**{name: value for name, value in self.given.items() if name not in names})

    def _clauses(self, names: list[str], context: RuleContext) -> str:
        context = context._replace(when=self)
        clauses = list(
            filter(None, (clause(CONDITIONS[name].says, context, self.given[name]) for name in names))
        )
        return join_and(clauses) if clauses else ""

    def _keys(self, of_word: bool) -> list[str]:
        keys = ((CONDITIONS[name], value) for name, value in self.given.items() if name != "event")
        return [
            key.name
            for key, value in keys
            if (key.of_word(value) if callable(key.of_word) else key.of_word) is of_word
        ]


def qualified(words: str, clauses: str) -> str:
    """Such as "its words" and "with no E". Either may be empty."""
    return tr("{words} {clauses}", words=words, clauses=clauses) if words and clauses else words or clauses


def during(words: str, state: str) -> str:
    """Such as "with no E" and "you are poisoned". Either may be empty."""
    return qualified(words, state and tr("while {state}", state=state))
