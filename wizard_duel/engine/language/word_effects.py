"""Effects on a word's count: power adds, then percentages add, then each `multiply` multiplies."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.fields import Factor, Name, SignedPercent, SignedPoints
from wizard_duel.engine.language.effect_context import effect
from wizard_duel.engine.language.wording import RuleContext
from wizard_duel.messages import Message, tr, tr_plural


@dataclass(slots=True)
class Boost:
    """What one rule does to a count, each time that it applies."""

    power: int = 0
    percent: int = 0
    factor: float = 1.0
    tiles_again: int = 0
    sets_off: str = ""

    def factor_for(self, times: float) -> float:
        return max(1 + (self.factor - 1) * times, 0)


@effect("count", Message("{amount:+} power"), [3, -2, -20], needs_word=True)
def power(boost: Boost, amount: SignedPoints) -> None:
    """Added to the word's power, before any percentage."""
    boost.power = amount


@effect("count", Message("{amount:+}% damage"), [50, -30, -100, 300], needs_word=True)
def damage_percent(boost: Boost, percent: SignedPercent) -> None:
    """More damage from the word, or less if negative. Percentages add."""
    boost.percent = percent


def _says_multiply(factor: float, context: RuleContext) -> str:
    if context.repeats:
        return tr("×{amount:g} damage", amount=factor)
    named = {0: tr("no damage"), 0.25: tr("a quarter damage"), 0.5: tr("half damage")}
    return named.get(factor) or tr("×{amount:g} damage", amount=factor)


@effect("count", _says_multiply, [2, 0.5, 0, 100], default=1, needs_word=True)
def multiply(boost: Boost, factor: Factor) -> None:
    """Multiplies the word's damage, after percentages.
    Under `per`, what is over 1 adds up: 1.2 three times is 1.6."""
    boost.factor = factor


def _says_again(times: int, context: RuleContext) -> str:
    wanted = context.when and context.when.tile
    if context.of_tile:
        return tr_plural("it fires again", "it fires {count} more times", times)
    if not wanted:
        return tr_plural("every tile fires again", "every tile fires {count} more times", times)
    if not wanted.place:
        return tr_plural("those tiles fire again", "those tiles fire {count} more times", times)
    if not wanted.is_any:
        return tr_plural("that tile fires again", "that tile fires {count} more times", times)
    return tr_plural(
        "the {place} tile fires again",
        "the {place} tile fires {count} more times",
        times,
        place=wanted.place_name,
    )


@effect("count", _says_again, [1, 3], needs_word=True)
def fire_again(boost: Boost, times: Annotated[int, Field(ge=0, le=3)]) -> None:
    """The tiles that `when.tile` means, or else all the word's, give their value and effects again."""
    boost.tiles_again = times


@effect("count", Message("set off {name}"), ["Knack"], default="")
def fire_trait(boost: Boost, name: Name) -> None:
    """One's traits and relics of this name fire too, or again, if the rest of their condition holds.
    Those with `uses` or `every` don't."""
    boost.sets_off = name
