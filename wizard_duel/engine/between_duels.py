"""Rules that act between the Tower's duels, as written and as worded. A duel only carries them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from wizard_duel.engine.fields import Id, SignedPercent, SignedPoints, Spec
from wizard_duel.engine.language.effects import Effects
from wizard_duel.engine.language.keys import KeyDefinition, SparseSpec, made_of
from wizard_duel.engine.language.quantities import check_counter_names
from wizard_duel.engine.language.traits import Times
from wizard_duel.engine.language.wording import OWN_RULE, RuleContext, Wording, WordingBySign, clause
from wizard_duel.messages import Message, PluralMessage, tr

TOWER_MOMENTS = {
    "floor": Message("on each new floor"),
    "act": Message("when an act starts"),
    "shop": Message("when you reach a shop"),
    "rest": Message("when you reach a rest"),
    "event": Message("when you reach an event"),
    "elite": Message("when you reach an elite"),
    "boss": Message("when you reach a boss"),
    "win": Message("after a win"),
    "buy": Message("when you buy something"),
    "sell": Message("when you sell something"),
    "decline": Message("when you take no prize"),
}
TowerMoment = Literal["always", *TOWER_MOMENTS]  # type: ignore[valid-type]
Few = Annotated[int, Field(ge=-3, le=3)]
Some = Annotated[int, Field(ge=0, le=3)]


def _key(name: str, kind: Any, about: str, says: Wording, example: Any, default: Any = 0) -> KeyDefinition:
    return KeyDefinition(name, kind, default, about, says, [example])


def _says_gain(gains: dict[str, int], context: RuleContext) -> str:
    return Effects(gain=gains).phrases(context)["gain"]


STANDING_EFFECTS = [
    _key(
        "price_percent",
        SignedPercent,
        "Higher prices in shops, or lower if negative.",
        WordingBySign(Message("shops charge {amount}% more"), Message("shops charge {amount}% less")),
        -25,
    ),
    _key(
        "winnings_percent",
        SignedPercent,
        "More gold from each win, or less if negative.",
        WordingBySign(Message("wins pay {amount}% more gold"), Message("wins pay {amount}% less gold")),
        50,
    ),
    _key(
        "prize_cards",
        Annotated[int, Field(ge=-2, le=1)],
        "More prizes to choose among after a win, or fewer. There are always 1 to 4.",
        WordingBySign(
            PluralMessage("wins offer {count} more prize", "wins offer {count} more prizes"),
            PluralMessage("wins offer {count} fewer prize", "wins offer {count} fewer prizes"),
        ),
        1,
    ),
    _key(
        "relic_levels",
        Few,
        "Added to the upgrades that relics have when they are offered. Shops charge for each.",
        WordingBySign(
            PluralMessage(
                "new relics come with {count} more upgrade, which raises their price in shops",
                "new relics come with {count} more upgrades, which raise their price in shops",
            ),
            PluralMessage(
                "new relics come with {count} fewer upgrade", "new relics come with {count} fewer upgrades"
            ),
        ),
        1,
    ),
    _key(
        "relic_slots",
        Few,
        "More slots for relics, or fewer. There are always 1 to 12.",
        WordingBySign(
            PluralMessage("you have {count} more relic slot", "you have {count} more relic slots"),
            PluralMessage("you have {count} fewer relic slot", "you have {count} fewer relic slots"),
        ),
        2,
    ),
    _key(
        "potion_slots",
        Few,
        "More slots for potions, or fewer. There are never more than 4.",
        WordingBySign(
            PluralMessage("you have {count} more potion slot", "you have {count} more potion slots"),
            PluralMessage("you have {count} fewer potion slot", "you have {count} fewer potion slots"),
        ),
        1,
    ),
    _key(
        "any_road",
        bool,
        "On leaving a stop, roads open to every stop of the next floor.",
        Message("you can go to any stop on the next floor"),
        True,
        False,
    ),
]
MOMENT_EFFECTS = [
    _key(
        "gold",
        SignedPoints,
        "Gold gained, or lost if negative.",
        WordingBySign(Message("gain {amount} gold"), Message("lose {amount} gold")),
        10,
    ),
    _key(
        "health_percent",
        Annotated[int, Field(ge=-100, le=100)],
        "The share of full health that each wizard heals, or loses. It never takes the last point.",
        WordingBySign(
            Message("heal {amount}% of your full health"), Message("lose {amount}% of your full health")
        ),
        20,
    ),
    _key(
        "full_health",
        SignedPoints,
        "Added to the hero's full health.",
        WordingBySign(Message("gain {amount} maximum health"), Message("lose {amount} maximum health")),
        5,
    ),
    _key(
        "potions",
        Some,
        "Random potions, while there is room for them.",
        PluralMessage("get a potion", "get {count} potions"),
        1,
    ),
    _key(
        "upgrade",
        Literal["", "self", "left", "right"],
        "Upgrades the relic that has the rule, or its neighbour.",
        lambda which, _: {
            "self": tr("upgrade this relic"),
            "left": tr("upgrade the relic to the left of this one"),
            "right": tr("upgrade the relic to the right of this one"),
        }[which],
        "left",
        "",
    ),
    _key(
        "gain",
        dict[Id, SignedPoints] | None,
        "Added to the relic's counters, which its traits can read in duels.",
        _says_gain,
        {"stamp": 1},
        None,
    ),
]
_KEYS = {key.name: key for key in (*STANDING_EFFECTS, *MOMENT_EFFECTS)}


@made_of(_KEYS.values())
class TowerEffects(SparseSpec):
    """What a rule does between duels."""


@dataclass(frozen=True)
class TowerRule(Spec):
    """A rule that acts on the map, in shops, at rests, or on prizes, prices and slots."""

    effects: TowerEffects
    """What happens."""
    at: TowerMoment = "always"
    """When it happens. Left out, it holds all the time."""
    uses: Times | None = None
    """How many times it can happen in a run."""

    def __post_init__(self) -> None:
        if not self.effects.given or self.effects.gain == {}:
            raise ValueError(tr("a rule between duels needs an effect, such as gold: 5"))
        for name in self.effects.given:
            if _KEYS[name] in STANDING_EFFECTS and self.at != "always":
                raise ValueError(tr("{key} holds all the time, so its rule can't have at", key=name))
            if _KEYS[name] in MOMENT_EFFECTS and self.at == "always":
                raise ValueError(tr("{key} needs a moment to happen, such as at: shop", key=name))
        if self.uses and self.at == "always":
            raise ValueError(tr("uses counts moments, so its rule needs one, such as at: shop"))
        check_counter_names(self.effects.gain or ())

    @property
    def phrases(self) -> list[str]:
        """Whole clauses if it holds all the time. Otherwise they follow "you"."""
        return [clause(_KEYS[name].says, OWN_RULE, each) for name, each in self.effects.given.items()]


def _needs_no_relic(rules: tuple[TowerRule, ...]) -> tuple[TowerRule, ...]:
    if any(rule.effects.upgrade or rule.effects.gain for rule in rules):
        raise ValueError(tr("upgrade and gain work only in a relic's rules"))
    return rules


RelicTowerRules = Annotated[tuple[TowerRule, ...], Field(max_length=5)]
TowerRules = Annotated[RelicTowerRules, AfterValidator(_needs_no_relic)]
