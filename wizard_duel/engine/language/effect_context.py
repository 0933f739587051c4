"""What an effect works with: the situation, the amounts so far, and the changes that it adds to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import floor
from operator import attrgetter
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter

from wizard_duel.engine.changes import Change, Heal, StatusChange
from wizard_duel.engine.events import HealCause
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.language.keys import KeyDefinition, key_parts
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.tile_filters import BankTiles
from wizard_duel.engine.language.wording import Wording
from wizard_duel.engine.tiles import Tile

Stage = Literal["count", "summed", "separate", "rules"]
"""When an effect works.

`count` effects make the word's damage. Then each `summed` effect applies once, with the total of every rule's
amount, in the order of their definitions. Then each `separate` effect applies once for each rule that has it.
A `rules` effect holds for as long as its condition does.
"""

Growth = Literal["attack", "defence", "upgrades"]
"""How the Tower raises an amount. All three grow with a relic's upgrades. On potions and tiles, an `attack`
or a `defence` grows with each act too."""

SomeEffect = TypeVar("SomeEffect", bound=Callable[[Any, Any], None])
Number = TypeVar("Number", int, float)
tile_value = attrgetter("value")


@dataclass(frozen=True, eq=False)
class EffectKey(KeyDefinition):
    apply: Callable[[Any, Any], None]
    stage: Stage
    needs_word: bool
    peaceful: bool
    """It needs no enemy, so it can follow a win."""
    words: Wording | None
    """Its clause after "your words", if words can be said to do it."""
    grows: Growth | None

    @cached_property
    def most(self) -> int:
        """The upper bound that its type declares. Only for an effect whose value is a number."""
        most: int = TypeAdapter(self.annotation).json_schema()["maximum"]
        return most


EFFECTS: dict[str, EffectKey] = {}


def effect(
    stage: Stage,
    says: Wording,
    examples: Sequence[Any],
    *,
    default: Any = 0,
    needs_word: bool = False,
    peaceful: bool = False,
    words: Wording | None = None,
    grows: Growth | None = None,
) -> Callable[[SomeEffect], SomeEffect]:
    def register(apply: SomeEffect) -> SomeEffect:
        key = EffectKey(
            *key_parts(apply, default), says, examples, apply, stage, needs_word, peaceful, words, grows
        )
        EFFECTS[key.name] = key
        return apply

    return register


def rounded(amount: float) -> int:
    """Halves round up. The margin allows for floating-point error just below a half."""
    return floor(amount + 0.500001)


def capped(amount: Number) -> Number:
    if amount < 0:
        return 0
    return amount if amount < MAX_AMOUNT else MAX_AMOUNT


class EffectContext:
    """The effects of one wizard on one enemy, while they are being worked out."""

    def __init__(self, now: Situation, health_floor: int, power: float = 0, word_damage: float = 0) -> None:
        self.now, self.owner, self.enemy = now, now.owner, now.enemy
        self.health_floor = health_floor
        """The health that the enemy keeps whatever the damage, for its guards and its next phase."""
        self.power, self.word_damage = power, word_damage
        self.damage = rounded(word_damage)
        """The word's, and all that effects have added to it."""
        self.enemy_shield = now.enemy.shield
        self.storm, self.self_damage, self.echo = 0, 0, ""
        self.times: float = 1
        """For a `separate` effect, how many times over its rule applies."""
        self.changes: list[Change] = []

    @property
    def kills(self) -> bool:
        return not self.health_floor and self.damage + self.storm >= self.enemy.health + self.enemy_shield

    def share_of_power(self, percent: int) -> int:
        return rounded(self.power * percent / 100)

    def scaled(self, amount: int) -> int:
        return rounded(amount * self.times)

    def add_status(self, wizard: Fighter, status: str, amount: int) -> None:
        if wizard is self.enemy and self.kills:
            return
        last = self.changes[-1] if self.changes else None
        if (
            type(last) is StatusChange
            and (last.seat, last.status) == (wizard.seat, status)
            and last.amount > 0 < amount
        ):
            last.amount += amount
        elif amount > 0 or (amount := max(amount, -wizard.statuses.get(status, 0))):
            self.changes.append(StatusChange(wizard.seat, status, amount))

    def heal(self, patient: Fighter, amount: int, cause: HealCause = "heal") -> None:
        if self.now.duel.sudden_death:
            return
        room, last = patient.max_health - patient.health, None
        for each in self.changes:
            if type(each) is Heal and each.seat == patient.seat:
                room, last = room - each.amount, each
        if (amount := min(amount, room)) <= 0:
            return
        if last and last.cause == cause:
            last.amount += amount
        else:
            self.changes.append(Heal(patient.seat, amount, cause))

    def chosen(
        self, wanted: BankTiles, eligible: Callable[[Tile], bool] = lambda _: True
    ) -> tuple[Fighter, tuple[Tile, ...]]:
        """Whose bank `wanted` means, and the tiles in it. No two effects take the same tile."""
        holder = self.owner if wanted.whose == "own" else self.enemy
        fitting = wanted.among(self.now, holder, self.untouched(holder))
        fitting = sorted(fitting, key=tile_value, reverse=wanted.pick == "best")
        return holder, tuple(islice(filter(eligible, fitting), self.scaled(wanted.count)))

    def untouched(self, holder: Fighter) -> list[Tile]:
        """The tiles of that bank that are not in the word, and that no effect has changed yet."""
        if holder is self.enemy and self.kills:
            return []
        taken = [tile.id for tile in self.now.spelled] if holder is self.now.speller else []
        for change in self.changes:
            taken += [tile.id for tile in getattr(change, "tiles", ())]
        return [tile for tile in holder.bank.tiles if tile.id not in taken]
