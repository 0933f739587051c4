"""Effects on a word's count: power adds, then percentages add, then each `multiply` multiplies."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.fields import Factor, Name, SignedPercent, SignedPoints
from wizard_duel.engine.language.effect_context import effect
from wizard_duel.engine.language.wording import RuleContext, Wording, WordingBySide, WordingBySign, clause
from wizard_duel.messages import Message, PluralMessage, tr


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


@effect(
    "count",
    WordingBySign(
        WordingBySide(Message("add {amount} power"), Message("adds {amount} power")),
        WordingBySide(Message("lose {amount} power"), Message("loses {amount} power")),
    ),
    [3, -2, -20],
    needs_word=True,
    words=WordingBySign(Message("gain {amount} power", "words"), Message("lose {amount} power", "words")),
    grows="upgrades",
)
def power(boost: Boost, amount: SignedPoints) -> None:
    """Added to the word's power, before any percentage."""
    boost.power = amount


@effect(
    "count",
    WordingBySign(
        WordingBySide(Message("deal {amount}% more damage"), Message("deals {amount}% more damage")),
        WordingBySide(Message("deal {amount}% less damage"), Message("deals {amount}% less damage")),
    ),
    [50, -30, -100, 300],
    needs_word=True,
    words=WordingBySign(
        Message("deal {amount}% more damage", "words"), Message("deal {amount}% less damage", "words")
    ),
    grows="upgrades",
)
def damage_percent(boost: Boost, percent: SignedPercent) -> None:
    """More damage from the word, or less if negative. Percentages add."""
    boost.percent = percent


def _says_multiply(some: Wording, none: Wording) -> Wording:
    def says(factor: float, context: RuleContext) -> str:
        shares = {} if context.repeats else {0.25: tr("a quarter of the damage"), 0.5: tr("half damage")}
        damage = shares.get(factor) or tr("×{amount:g} damage", amount=factor)
        return clause(some if factor or context.repeats else none, context, damage=damage)

    return says


@effect(
    "count",
    _says_multiply(
        WordingBySide(Message("deal {damage}"), Message("deals {damage}")),
        WordingBySide(Message("deal no damage"), Message("deals no damage")),
    ),
    [2, 0.5, 0, 100],
    default=1,
    needs_word=True,
    words=_says_multiply(Message("deal {damage}", "words"), Message("deal no damage", "words")),
)
def multiply(boost: Boost, factor: Factor) -> None:
    """Multiplies the word's damage, after percentages.
    Under `per`, what is over 1 adds up: 1.2 three times is 1.6."""
    boost.factor = factor


def _tiles_counted_again(context: RuleContext) -> str:
    wanted = context.when and context.when.tile
    if context.of_tile:
        return tr("this tile")
    if not wanted:
        return tr("every tile")
    return (
        tr("the {place} tile", place=wanted.place_name)
        if wanted.place
        else tr("each {tile}", tile=wanted.noun(1))
    )


def _says_again(wording: Wording) -> Wording:
    return lambda times, context: clause(wording, context, times, tiles=_tiles_counted_again(context))


@effect(
    "count",
    _says_again(
        WordingBySide(
            PluralMessage("count {tiles} twice", "count {tiles} {count} extra times"),
            PluralMessage("counts {tiles} twice", "counts {tiles} {count} extra times"),
        )
    ),
    [1, 3],
    needs_word=True,
    words=_says_again(PluralMessage("count {tiles} twice", "count {tiles} {count} extra times", "words")),
)
def fire_again(boost: Boost, times: Annotated[int, Field(ge=0, le=3)]) -> None:
    """The tiles that `when.tile` means, or else all the word's, give their value and effects again."""
    boost.tiles_again = times


@effect(
    "count",
    WordingBySide(Message("set off {name}"), Message("sets off {name}")),
    ["Knack"],
    default="",
    words=Message("set off {name}", "words"),
)
def fire_trait(boost: Boost, name: Name) -> None:
    """Your traits and relics of this name fire too, or again, if the rest of their condition holds.
    Those with `uses` or `every` don't."""
    boost.sets_off = name
