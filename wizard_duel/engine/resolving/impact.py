"""Which rules fire, and what their effects come to. Nothing here changes the duel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wizard_duel.engine.bound_traits import BoundTrait, Loadout
from wizard_duel.engine.changes import Change, Heal, Hit, MarkTiles, StatusChange, Theft
from wizard_duel.engine.effective_rules import phase_line
from wizard_duel.engine.events import Tiles
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.language.condition_keys import Test, passes
from wizard_duel.engine.language.effect_context import EffectContext, Number, capped, rounded
from wizard_duel.engine.language.effects import BLOWS
from wizard_duel.engine.language.moments import MAX_DEPTH
from wizard_duel.engine.language.quantities import is_of_word
from wizard_duel.engine.language.situation import RuleOrigin, Situation
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard

Firing = tuple[BoundTrait, float, Tile | None]
"""A rule, how many times over it applies, and for a letter type's rule, the tile."""

Live = tuple[BoundTrait, Test | None, Any, Firing | None]
"""A rule that could fire, the test of a word and its value, and its firing if that is always the same."""

AGAIN = BoundTrait(Trait("Again", Effects(power=1)), RuleOrigin("tile"))
"""A tile that fires again gives its value through this."""

_MAX_REPEATS = 12
_BLOW_WORKS = [key.work for key in BLOWS]


@dataclass(slots=True)
class Impact:
    """What one wizard's effects come to, against one enemy."""

    seat: str
    enemy: str
    damage: int
    """Damage to the enemy, before its shield."""
    kills: bool
    firings: Sequence[Firing]
    changes: Sequence[Change]
    """All that it does besides `damage`, in order."""
    guard: int
    """The enemy's shield beforehand."""
    health: int
    """The enemy's health beforehand."""
    echo: str = ""
    """The enemy's own word that is repeated at it, as part of `damage`."""
    tallies: Sequence[str] = ()
    """The keys in memory of the rules that count this as one of their occasions."""
    spared: int = 0
    """The health that it leaves the enemy, where it would otherwise skip a phase. `foresee` fills it in."""

    @property
    def fired(self) -> list[BoundTrait]:
        """The traits that fire, relics' and statuses' included."""
        return [bound for bound, _, _ in self.firings if bound.source not in ("tile", "threat", "potion")]

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple([bound.name for bound in self.fired])

    def rules_with(self, *effects: str) -> tuple[str, ...]:
        """The names of the rules that fire with any of these effects."""
        rules = [
            bound for bound, _, _ in self.firings if not bound.trait.effects.given.keys().isdisjoint(effects)
        ]
        return tuple(dict.fromkeys(bound.name for bound in rules if bound.name))

    @property
    def landing(self) -> int:
        """`damage`, less what a new phase stops."""
        return self.up_to_a_phase(self.damage) if self.spared else self.damage

    @property
    def past_shield(self) -> int:
        """`landing`, less what the enemy's shield takes."""
        return max(self.landing - self.guard, 0)

    def up_to_a_phase(self, damage: Number) -> Number:
        """As much of some other damage as a new phase would let through."""
        return min(damage, self.damage, self.guard + self.health - self.spared) if self.spared else damage

    @property
    def lost(self) -> int:
        """The health that the enemy loses in all."""
        return min(max(self.damage + self.storm - self.guard, 0), self.health - self.spared)

    @property
    def storm(self) -> int:
        return self._hits_on(self.enemy)

    @property
    def self_damage(self) -> int:
        return self._hits_on(self.seat)

    @property
    def shield(self) -> int:
        return self._stacks(self.seat, SHIELD, 1)

    @property
    def poison(self) -> int:
        return self._stacks(self.enemy, POISON, 1)

    @property
    def cleanse(self) -> int:
        return self._stacks(self.seat, POISON, -1)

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

    def _hits_on(self, seat: str) -> int:
        total = 0
        for change in self.changes:
            if type(change) is Hit and change.seat == seat:
                total += change.amount
        return total

    def _each(self, kind: type[Change], seat: str = "") -> list[Any]:
        return [change for change in self.changes if type(change) is kind and seat in ("", change.seat)]

    def _stacks(self, seat: str, status: str, sign: int) -> int:
        return sum(
            max(sign * each.amount, 0) for each in self._each(StatusChange, seat) if each.status == status
        )


def live_rules(rules: Iterable[BoundTrait], now: Situation) -> list[Live]:
    """Those that could fire as the duel stands, given the right word."""
    live: list[Live] = []
    for bound in rules:
        if not bound.is_live(now):
            continue
        if bound.scales_with_word:
            live.append((bound, *bound.word_test, None))
        elif times := bound.trait.times(now):
            live.append((bound, *bound.word_test, None if bound.tally else (bound, times, None)))
    return live


def fire(live: Iterable[Live], now: Situation, tallies: list[str]) -> list[Firing]:
    """Those of the `live` rules that the word satisfies. Adds to `tallies`."""
    firings: list[Firing] = []
    for bound, test, value, firing in live:
        now.origin = bound.origin
        if test and not test(now, value):
            continue
        if firing:
            firings.append(firing)
        elif times := bound.trait.times(now):
            if bound.tally:
                tallies.append(bound.tally)
                if (now.scene.memory.get(bound.tally, 0) + 1) % bound.trait.every:
                    continue
            firings.append((bound, times, None))
    return firings


def fire_tiles(
    rules: dict[str, BoundTrait], tiles: Iterable[Tile], now: Situation, firings: list[Firing]
) -> None:
    for tile in tiles:
        if tile.type in rules:
            bound = rules[tile.type]
            if bound.duel_tests or bound.word_tests:
                now.tile = tile
                met = passes(now, bound.duel_tests) and passes(now, bound.word_tests)
                now.tile = None
                if not met:
                    continue
            firings.append((bound, 1, tile))


def set_off(loadout: Loadout, now: Situation, firings: list[Firing]) -> None:
    """Adds the traits that these set off, and so on. Each goes off at most once at each depth."""
    wave = firings
    for _ in range(MAX_DEPTH):
        names = [bound.boost.sets_off for bound, _, _ in wave if bound.boost.sets_off]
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
    """Adds the tiles that these fire again. Those repeats fire nothing further."""
    for bound, times, own_tile in [each for each in firings if each[0].boost.tiles_again]:
        if repeats := min(int(bound.boost.tiles_again * times), _MAX_REPEATS):
            wanted = bound.trait.when.tile
            tiles = [own_tile] if own_tile else wanted.matches(now) if wanted else now.tiles
            once: list[Firing] = []
            for tile in tiles:
                once.append((AGAIN, tile.value, tile))
                fire_tiles(rules, (tile,), now, once)
            firings += once * repeats


def working_at(state: State, now: Situation, enemy: Wizard) -> EffectContext:
    return EffectContext(now, phase_line(state, enemy, enemy.health))


def work_out(
    work: EffectContext,
    firings: Sequence[Firing],
    tallies: Sequence[str],
    power: float = 0.0,
    word_damage: float = 0.0,
) -> Impact:
    work.power, work.word_damage, work.damage = power, word_damage, rounded(word_damage)
    work.storm, work.echo, work.changes = 0, "", []
    sums: dict[int, float] = {}
    afters = []
    for bound, times, _ in firings:
        if bound.acts:
            for place, amount in bound.blows:
                sums[place] = sums.get(place, 0) + amount * times
            if bound.afters:
                afters.append((bound, times))
    if sums:
        for place in sorted(sums) if len(sums) > 1 else sums:
            if amount := rounded(capped(sums[place])):
                _BLOW_WORKS[place](work, amount)
        work.damage = capped(work.damage)
    for bound, work.times in afters:
        work.now.origin = bound.origin
        for effect, value in bound.afters:
            effect(work, value)
    enemy = work.enemy
    return Impact(
        work.owner.seat, enemy.seat, work.damage, work.kills, firings, work.changes or (), work.guard,
        enemy.health, work.echo, tallies,
    )  # fmt: skip
