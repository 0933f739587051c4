"""The one mechanism behind letter types, traits, relics and boss twists: conditions and effects."""

from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any, Literal

from wizard_duel.engine.fields import (
    Count,
    Layering,
    Length,
    Letter,
    Letters,
    Name,
    Percent,
    Points,
    Share,
    SignedPercent,
    SignedPoints,
    Spec,
    TypeName,
)

Moment = Literal[
    "word",
    "cast",
    "chant_landed",
    "chant_shattered",
    "enemy_word",
    "chant_lost",
    "turn_start",
    "duel_start",
    "always",
]
OWN_WORD: frozenset[Moment] = frozenset({"word", "cast", "chant_landed", "chant_shattered"})
ENEMY_WORD: frozenset[Moment] = frozenset({"enemy_word", "chant_lost"})

Terms = tuple[tuple[str, Any], ...]

_STANDING_EFFECTS = frozenset({"forbid", "must_chant"})
_WORD_EFFECTS = frozenset({"power", "damage_percent", "shield_percent", "heal_percent"})
_DUEL_CONDITIONS = frozenset({"health_below", "enemy_health_below", "enemy_poisoned", "enemy_chanting"})


class _Sparse(Spec):
    @cached_property
    def given(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        values = ((each, getattr(self, each.name)) for each in fields(self))  # type: ignore[arg-type]
        return {each.name: value for each, value in values if value != each.default and each.name != "event"}


@dataclass(frozen=True)
class Effects(_Sparse):
    """What happens. "The enemy" is the other wizard in the word, or else the most hurt enemy."""

    layering = Layering.WHOLE

    power: SignedPoints = 0
    """Added to the word's power, before any percentage."""
    damage_percent: SignedPercent = 0
    """More damage from the word, or less if negative."""
    damage: Points = 0
    """Damage to the enemy, which a chant does not multiply."""
    storm: Points = 0
    """Damage to every enemy."""
    echo_percent: Percent = 0
    """Repeats the enemy's last common word at it, for this share of that word's power."""
    shield: Points = 0
    """Shield gained."""
    shield_percent: Percent = 0
    """Shield gained, as a share of the word's power."""
    heal: Points = 0
    """Health for the most hurt wizard of one's own side."""
    heal_percent: Percent = 0
    """Health for the most hurt wizard of one's own side, as a share of the word's power."""
    drain_percent: Percent = 0
    """Health for oneself, as a share of the health taken from enemies."""
    cleanse: Points = 0
    """Poison removed from oneself."""
    poison: Points = 0
    """Poison for the enemy."""
    burn: Count = 0
    """How many of the enemy's tiles catch fire."""
    freeze: Count = 0
    """How many of the enemy's tiles freeze."""
    steal: Count = 0
    """How many of the enemy's typed tiles are stolen."""
    self_damage: Points = 0
    """Health that one loses oneself, past any shield."""
    forbid: tuple[Letter, ...] = ()
    """Letters that enemies can't spell with. Only with `event: always`."""
    must_chant: bool = False
    """The wizard chants and never casts. Only with `event: always`."""

    @cached_property
    def terms(self) -> Terms:
        """The effects as plain tuples, which `total` can look up several times as fast."""
        return tuple(self.given.items())


@lru_cache(maxsize=4096)
def total(*parts: Terms) -> Effects:
    """Effects add, and never compound."""
    sums: dict[str, Any] = {}
    for part in parts:
        for name, amount in part:
            sums[name] = sums[name] + amount if name in sums else amount
    return Effects(**sums)


@dataclass(frozen=True)
class Condition(_Sparse):
    """When effects apply. Everything given must hold."""

    layering = Layering.WHOLE

    event: Moment = "word"
    """The moment at which the rest is checked."""
    min_length: Length | None = None
    """The word has at least this many letters."""
    max_length: Length | None = None
    """The word has at most this many letters."""
    starts_with: tuple[Letters, ...] = ()
    """The word starts with one of these."""
    ends_with: tuple[Letters, ...] = ()
    """The word ends with one of these."""
    holds: tuple[Letters, ...] = ()
    """The word holds one of these."""
    lacks: tuple[Letters, ...] = ()
    """The word holds none of these."""
    doubled_letter: bool | None = None
    """The word has one letter twice in a row."""
    repeated_letter: bool | None = None
    """The word has some letter more than once, anywhere."""
    min_vowels: Count | None = None
    """The word has at least this many of A, E, I, O and U."""
    max_vowels: Count | None = None
    """The word has at most this many of A, E, I, O and U."""
    chain: bool | None = None
    """The word starts with the last letter of its speller's previous word."""
    tile_types: tuple[TypeName, ...] = ()
    """The word uses a tile of one of these types."""
    health_below: Share | None = None
    """One's own health is below this percentage."""
    enemy_health_below: Share | None = None
    """The enemy's health is below this percentage."""
    enemy_poisoned: bool | None = None
    """The enemy is poisoned."""
    enemy_chanting: bool | None = None
    """The enemy has a chant hanging."""

    def __post_init__(self) -> None:
        for least, most in (("min_length", "max_length"), ("min_vowels", "max_vowels")):
            if self.given.get(least, 0) > self.given.get(most, 12):
                raise ValueError(f"{least} is above {most}, so no word can match")
        unchecked = self.given.keys() - (() if self.event == "always" else _DUEL_CONDITIONS)
        if unchecked and not self.has_word:
            raise ValueError(f"{min(unchecked)} can't be checked at event {self.event}")

    @property
    def has_word(self) -> bool:
        return self.event in OWN_WORD or self.event in ENEMY_WORD

    def check_fit(self, effects: Effects) -> None:
        """Refuses effects that could never do anything at this event."""
        for name in effects.given:
            if (name in _STANDING_EFFECTS) != (self.event == "always"):
                raise ValueError(
                    f"{name} works only in a trait with event: always"
                    if name in _STANDING_EFFECTS
                    else f"{name} needs a moment to happen, such as event: turn_start, not always"
                )
            if name in _WORD_EFFECTS and not self.has_word:
                raise ValueError(f"{name} needs a word, and event {self.event} has none")


@dataclass(frozen=True)
class Trait(Spec):
    """A wizard's own rule. Effects never set off further traits, so traits can't loop."""

    name: Name
    """What players see when it fires."""
    effects: Effects
    """What happens."""
    when: Condition = field(default_factory=Condition)
    """When it happens. Left out, it happens on every word."""
    per: Literal["word", "letter", "vowel", "held"] = "word"
    """Apply the effects once, or for each letter, each vowel, or each match of `holds`."""

    def __post_init__(self) -> None:
        self.when.check_fit(self.effects)
        if self.per != "word" and not self.when.has_word:
            raise ValueError(f"per: {self.per} needs a word, and event {self.when.event} has none")
        if self.per == "held" and not self.when.holds:
            raise ValueError("per: held counts the letters in when.holds, which is empty")
