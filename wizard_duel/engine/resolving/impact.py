"""Which rules fire, and the result of their effects. Nothing here changes the duel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wizard_duel.engine.bound_traits import BoundTrait, Loadout
from wizard_duel.engine.changes import Change, Heal, MarkTiles, StatusChange, Theft
from wizard_duel.engine.events import Tiles
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.language.condition_keys import Tests, passes
from wizard_duel.engine.language.effect_context import EffectContext, Number, capped, rounded
from wizard_duel.engine.language.effects import SUMMED
from wizard_duel.engine.language.moments import MAX_DEPTH
from wizard_duel.engine.language.quantities import is_of_word
from wizard_duel.engine.language.situation import RuleOrigin, Situation
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.engine.tiles import Tile

AGAIN = BoundTrait(Trait("Again", Effects(power=1)), RuleOrigin("tile"))
"""A tile that fires again gives its value through this."""

_MAX_REPEATS = 12


@dataclass(slots=True)
class Firing:
    rule: BoundTrait
    times: float
    """How many times over it applies."""
    tile: Tile | None = None
    """For a letter type's rule, the tile."""


@dataclass(slots=True)
class LiveRule:
    """A rule that fires for any word that passes its tests."""

    rule: BoundTrait
    word_tests: Tests
    times: float | None = None
    """None if it depends on the word, or on how often the rule has fired."""


@dataclass(slots=True)
class Impact:
    """The result of one wizard's effects on one enemy."""

    seat: str
    enemy: str
    damage: int
    """Damage to the enemy, before its shield."""
    kills: bool
    firings: Sequence[Firing]
    changes: Sequence[Change]
    """All that it does besides `damage`, in order."""
    enemy_shield: int
    """The enemy's shield beforehand."""
    health: int
    """The enemy's health beforehand."""
    storm: int = 0
    """Damage to every enemy, besides `damage`."""
    self_damage: int = 0
    echo: str = ""
    """The enemy's own word that is repeated at it, as part of `damage`."""
    tallies: Sequence[str] = ()
    """The counter keys of the rules that count this as one firing."""
    health_floor: int = 0
    """The health that the enemy keeps for its guards and its next phase, if that stops any of the damage."""

    @property
    def fired(self) -> list[BoundTrait]:
        """The traits that fire, relics' and statuses' included."""
        return [each.rule for each in self.firings if each.rule.source not in ("tile", "threat", "potion")]

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(bound.name for bound in self.fired)

    def rules_with(self, *effects: str) -> tuple[str, ...]:
        """The names of the rules that fire with any of these effects."""
        rules = [each.rule for each in self.firings if each.rule.trait.effects.given.keys() & effects]
        return tuple(dict.fromkeys(bound.name for bound in rules if bound.name))

    @property
    def allowed_damage(self) -> int:
        """`damage`, less what `health_floor` stops."""
        return self.within_health_floor(self.damage) if self.health_floor else self.damage

    @property
    def past_shield(self) -> int:
        """`allowed_damage`, less what the enemy's shield takes."""
        return max(self.allowed_damage - self.enemy_shield, 0)

    def within_health_floor(self, damage: Number) -> Number:
        """As much of some other damage as `health_floor` would let through."""
        if not self.health_floor:
            return damage
        return min(damage, self.damage, self.enemy_shield + self.health - self.health_floor)

    @property
    def health_lost(self) -> int:
        """The health that the enemy loses in all."""
        return min(max(self.damage + self.storm - self.enemy_shield, 0), self.health - self.health_floor)

    @property
    def shield(self) -> int:
        return self._stacks_gained(self.seat, SHIELD)

    @property
    def poison(self) -> int:
        return self._stacks_gained(self.enemy, POISON)

    @property
    def heal(self) -> int:
        return sum(each.amount for each in self._each(Heal) if each.cause != "drain")

    @property
    def drain(self) -> int:
        return sum(each.amount for each in self._each(Heal) if each.cause == "drain")

    @property
    def burned(self) -> Tiles:
        return tuple(tile for each in self._each(MarkTiles) if each.mark == "burning" for tile in each.tiles)

    @property
    def frozen(self) -> Tiles:
        return tuple(tile for each in self._each(MarkTiles) if each.mark == "frozen" for tile in each.tiles)

    @property
    def stolen(self) -> Tiles:
        return tuple(tile for each in self._each(Theft) for tile in each.tiles)

    def _each(self, kind: type[Change], seat: str = "") -> list[Any]:
        return [change for change in self.changes if type(change) is kind and seat in ("", change.seat)]

    def _stacks_gained(self, seat: str, status: str) -> int:
        return sum(max(each.amount, 0) for each in self._each(StatusChange, seat) if each.status == status)


def live_rules(rules: Iterable[BoundTrait], now: Situation) -> list[LiveRule]:
    """The rules that could fire as the duel stands, given the right word."""
    live = []
    for bound in rules:
        if not bound.is_live(now):
            continue
        if bound.trait.scales_with_word:
            live.append(LiveRule(bound, bound.word_tests))
        elif times := bound.trait.times(now):
            live.append(LiveRule(bound, bound.word_tests, None if bound.tally else times))
    return live


def fire(live: Iterable[LiveRule], now: Situation, tallies: list[str]) -> list[Firing]:
    """Those of the `live` rules that the word satisfies. Adds to `tallies`."""
    firings = []
    for each in live:
        bound, now.origin = each.rule, each.rule.origin
        if each.word_tests and not passes(now, each.word_tests):
            continue
        if each.times:
            firings.append(Firing(bound, each.times))
        elif times := bound.trait.times(now):
            if bound.tally:
                tallies.append(bound.tally)
            if bound.is_due(now.duel.memory):
                firings.append(Firing(bound, times))
    return firings


def fire_tiles(
    rules: dict[str, BoundTrait], tiles: Iterable[Tile], now: Situation, firings: list[Firing]
) -> None:
    """Adds a firing for each tile whose type has one of the `rules`, if its condition holds."""
    for tile in tiles:
        if tile.type in rules:
            bound, now.tile = rules[tile.type], tile
            if not bound.tests or passes(now, bound.tests):
                firings.append(Firing(bound, 1, tile))
    now.tile = None


def set_off(loadout: Loadout, now: Situation, firings: list[Firing]) -> None:
    """Adds the traits that `firings` name in `fire_trait`, and so on. Each fires at most once a depth."""
    wave = firings
    for _ in range(MAX_DEPTH):
        names = [each.rule.boost.sets_off for each in wave if each.rule.boost.sets_off]
        if not names:
            break
        called = [bound for bound in loadout.traits if bound.name in names and _can_be_set_off(bound, now)]
        wave = fire(live_rules(called, now), now, [])
        firings += wave


def _can_be_set_off(bound: BoundTrait, now: Situation) -> bool:
    trait = bound.trait
    needs_word = bound.word_tests or trait.per in PER_MATCH or is_of_word(trait.per)
    return bool(
        trait.name and not bound.tally and trait.when.event != "always" and (now.word or not needs_word)
    )


def fire_again(rules: dict[str, BoundTrait], now: Situation, firings: list[Firing]) -> None:
    """Adds the tiles that `firings` repeat with `fire_again`. Those repeats fire nothing further."""
    for firing in [each for each in firings if each.rule.boost.tiles_again]:
        if repeats := min(int(firing.rule.boost.tiles_again * firing.times), _MAX_REPEATS):
            wanted = firing.rule.trait.when.tile
            tiles = [firing.tile] if firing.tile else wanted.matches(now) if wanted else now.tiles
            once: list[Firing] = []
            for tile in tiles:
                once.append(Firing(AGAIN, tile.value, tile))
                fire_tiles(rules, (tile,), now, once)
            firings += once * repeats


def resolve_effects(context: EffectContext, firings: Sequence[Firing], tallies: Sequence[str]) -> Impact:
    """Applies the rules' `summed` effects to a new `context`, and then their `separate` ones."""
    sums: dict[int, float] = {}
    for firing in firings:
        for place, amount in firing.rule.summed:
            sums[place] = sums.get(place, 0) + amount * firing.times
    if sums:
        for place in sorted(sums):
            if amount := rounded(capped(sums[place])):
                SUMMED[place].apply(context, amount)
        context.damage = capped(context.damage)
    for firing in firings:
        for effect, value in firing.rule.separate:
            context.now.origin, context.times = firing.rule.origin, firing.times
            effect(context, value)
    enemy = context.enemy
    return Impact(
        context.owner.seat, enemy.seat, context.damage, context.kills, firings, context.changes,
        context.enemy_shield, enemy.health, context.storm, context.self_damage, context.echo, tallies,
    )  # fmt: skip
