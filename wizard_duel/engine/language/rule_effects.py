"""Effects that change one wizard's own rules, for as long as their condition holds: `event: always`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.engine.fields import Length, Letter, ListName
from wizard_duel.engine.language.effect_context import effect
from wizard_duel.engine.language.nouns import list_noun
from wizard_duel.engine.language.wording import RuleContext, WordingBySide, WordingBySign, clause
from wizard_duel.messages import Message, PluralMessage, join_nor, tr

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
    """The lists whose words its refills favour."""


def _says_forbid(letters: tuple[str, ...], context: RuleContext) -> str:
    wording = WordingBySide(
        Message("enemies can't spell with {choices}"), Message("you can't spell with {choices}")
    )
    return clause(wording, context, choices=join_nor(letters))


@effect(
    "rules",
    _says_forbid,
    [["E"], ["S", "T"], list("AEIOU")],
)
def forbid(rules: EffectiveRules, letters: tuple[Letter, ...]) -> None:
    """Letters that enemies can't spell with."""
    rules.forbids += letters


@effect(
    "rules",
    WordingBySide(Message("you can chant but not cast"), Message("it can chant but not cast")),
    [True],
    default=False,
)
def must_chant(rules: EffectiveRules, _: bool) -> None:
    """The wizard chants and never casts."""
    rules.must_chant = True


@effect(
    "rules",
    WordingBySign(
        WordingBySide(
            Message("your chants' multiplier goes up by {amount:g}"),
            Message("its chants' multiplier goes up by {amount:g}"),
        ),
        WordingBySide(
            Message("your chants' multiplier goes down by {amount:g}"),
            Message("its chants' multiplier goes down by {amount:g}"),
        ),
    ),
    [1, -1.5, 100],
)
def extra_chant_multiplier(rules: EffectiveRules, amount: Annotated[float, Field(ge=-100, le=100)]) -> None:
    """Added to the multiplier of your chants."""
    rules.chant_multiplier += amount


@effect(
    "rules",
    WordingBySign(
        WordingBySide(
            Message("your chants must lose {amount}% more of their letters to shatter"),
            Message("its chants must lose {amount}% more of their letters to shatter"),
        ),
        WordingBySide(
            Message("your chants shatter after losing {amount}% fewer of their letters"),
            Message("its chants shatter after losing {amount}% fewer of their letters"),
        ),
    ),
    [25, -25, 100],
)
def extra_shatter_percent(rules: EffectiveRules, share: Annotated[int, Field(ge=-100, le=100)]) -> None:
    """Added to the share of your chant that must be knocked out to shatter it."""
    rules.shatter_percent += share


@effect(
    "rules",
    WordingBySign(
        WordingBySide(
            PluralMessage("your bank holds {count} more tile", "your bank holds {count} more tiles"),
            PluralMessage("its bank holds {count} more tile", "its bank holds {count} more tiles"),
        ),
        # A smaller bank loses none of the tiles that it has.
        WordingBySide(
            PluralMessage(
                "your bank refills with {count} tile fewer", "your bank refills with {count} tiles fewer"
            ),
            PluralMessage(
                "its bank refills with {count} tile fewer", "its bank refills with {count} tiles fewer"
            ),
        ),
    ),
    [2, -1, -7],
)
def extra_tiles(rules: EffectiveRules, amount: Extra) -> None:
    """Added to your bank size, which stays between 5 and 12, or to a monster's teeth."""
    rules.bank_size += amount


@effect(
    "rules",
    WordingBySign(
        WordingBySide(
            PluralMessage("you can hold {count} more spark", "you can hold {count} more sparks"),
            PluralMessage("it can hold {count} more spark", "it can hold {count} more sparks"),
        ),
        WordingBySide(
            PluralMessage("you can hold {count} fewer spark", "you can hold {count} fewer sparks"),
            PluralMessage("it can hold {count} fewer spark", "it can hold {count} fewer sparks"),
        ),
    ),
    [1, -2],
)
def extra_sparks(rules: EffectiveRules, amount: Extra) -> None:
    """Added to the most sparks that you can hold."""
    rules.max_sparks += amount


@effect(
    "rules",
    WordingBySide(
        Message("your casts of {amount} or more letters earn a spark"),
        Message("its casts of {amount} or more letters earn a spark"),
    ),
    [3, 7],
    default=None,
)
def spark_length(rules: EffectiveRules, length: Length) -> None:
    """The shortest cast that earns you a spark."""
    rules.spark_length = length


def _says_attract(name: str, context: RuleContext) -> str:
    return clause(
        WordingBySide(
            Message("your tiles spell {theme} words more often"),
            Message("its tiles spell {theme} words more often"),
        ),
        context,
        theme=list_noun(name),
    )


@effect("rules", _says_attract, ["animal", "food"], default=None)
def attract(rules: EffectiveRules, name: ListName) -> None:
    """Your refills lean towards the words of this theme or list."""
    rules.attracts += (name,)


def _says_copy_relic(side: str, _: RuleContext) -> str:
    if side == "left":
        return tr("this copies the relic to its left")
    return tr("this copies the relic to its right")


@effect("rules", _says_copy_relic, ["right", "left"], default=None)
def copy_relic(rules: EffectiveRules, side: Literal["left", "right"]) -> None:
    """A relic has the traits of its neighbour too, and reads the neighbour's counters."""
    # The relics' order is fixed for a duel, so `bound_traits.bind` does this once.
