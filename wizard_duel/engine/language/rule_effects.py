"""Effects that change one wizard's own rules, for as long as their condition holds: `event: always`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import Length, Letter, ListName
from wizard_duel.engine.language.effect_context import effect
from wizard_duel.phrases import counted, listed

Extra = Annotated[int, Field(ge=-7, le=7)]


@dataclass(slots=True)
class EffectiveRules:
    chant_multiplier: float
    shatter_percent: int
    """Of its own chants."""
    bank_size: int
    max_sparks: int
    spark_length: int
    must_chant: bool = False
    forbids: tuple[str, ...] = ()
    """The letters that its enemies can't spell with."""
    attracts: tuple[str, ...] = ()
    """The lists that its refills lean towards."""


def _more(amount: int, what: str) -> str:
    return counted(abs(amount), f"{'more' if amount > 0 else 'fewer'} {what}")


@effect(
    "rules",
    lambda letters: f"[enemies|you] can't spell with {listed(letters, 'or')}",
    [["E"], ["S", "T"], list("AEIOU")],
)
def forbid(rules: EffectiveRules, letters: tuple[Letter, ...]) -> None:
    """Letters that enemies can't spell with."""
    rules.forbids += letters


@effect(
    "rules", "[you always chant, and never cast|it always chants, and never casts]", [True], default=False
)
def must_chant(rules: EffectiveRules, _: bool) -> None:
    """The wizard chants and never casts."""
    rules.must_chant = True


@effect("rules", "{:+g} to the multiplier of [your|its] chants", [1, -1.5, 100])
def extra_chant_multiplier(rules: EffectiveRules, amount: Annotated[float, Field(ge=-100, le=100)]) -> None:
    """Added to the multiplier of one's own chants."""
    rules.chant_multiplier += amount


@effect(
    "rules",
    lambda share: (
        f"[your|its] chants take {abs(share)}% {'more' if share > 0 else 'fewer'} of their letters to shatter"
    ),
    [25, -25, 100],
)
def extra_shatter_percent(rules: EffectiveRules, share: Annotated[int, Field(ge=-100, le=100)]) -> None:
    """Added to the share of one's own chant that must be knocked out to shatter it."""
    rules.shatter_percent += share


def _bank_change(amount: int) -> str:
    """A smaller bank loses none of the tiles that it has."""
    if amount > 0:
        return f"[your|its] bank holds {_more(amount, 'tile')}"
    return f"[your|its] refills are {counted(-amount, 'tile')} short"


@effect("rules", _bank_change, [2, -1, -7])
def extra_tiles(rules: EffectiveRules, amount: Extra) -> None:
    """Added to one's bank size, which stays between 5 and 12, or to a monster's teeth."""
    rules.bank_size += amount


@effect("rules", lambda amount: f"[you|it] can hold {_more(amount, 'spark')}", [1, -2])
def extra_sparks(rules: EffectiveRules, amount: Extra) -> None:
    """Added to the most sparks that one can hold."""
    rules.max_sparks += amount


@effect("rules", "[your|its] casts earn a spark from {} letters", [3, 7], default=None)
def spark_length(rules: EffectiveRules, length: Length) -> None:
    """The shortest cast that earns one a spark."""
    rules.spark_length = length


@effect("rules", "[you draw|it draws] more {} words", ["animal", "food"], default=None)
def attract(rules: EffectiveRules, name: ListName) -> None:
    """One's refills lean towards the words of this theme or list."""
    rules.attracts += (name,)


@effect("rules", "does all that the relic to its {} does", ["right", "left"], default=None)
def copy_relic(rules: EffectiveRules, side: Literal["left", "right"]) -> None:
    """A relic has the traits of its neighbour too, and reads that one's counters."""
    # The relics' order is fixed for a duel, so binding does this once.
