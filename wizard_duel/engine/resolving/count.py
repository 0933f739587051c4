"""Breaks a word's damage down into steps, each with the running power and multiplier."""

from collections.abc import Sequence
from dataclasses import dataclass

from wizard_duel.engine.events import Source, Step, Tiles
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.language.effect_context import capped, rounded, tile_value
from wizard_duel.engine.resolving.impact import AGAIN, Firing, Impact


@dataclass(slots=True)
class DamageFactors:
    """What went into a word's damage, besides the speller's own rules."""

    tiles: Tiles
    """Knocked-out ones included."""
    base_power: int
    reactions: Sequence[Firing]
    """The target's rules."""
    chant: float
    first_turn: float
    whole_bank: float
    guarded: float
    deadly: bool
    """Knocked-out letters take nothing from it."""


class _RunningCount:
    def __init__(self, seat: str) -> None:
        self.seat = seat
        self.steps: list[Step] = []
        self.power, self.percent, self.factor, self.share, self.scale = 0.0, 100.0, 1.0, 1.0, 1.0
        self.bonus = 0
        self._boosts: list[str] = []

    def add(self, power: float) -> None:
        if power:
            self.power += power
            self._boosts.append(f"{power:+g}")

    def apply(self, firing: Firing, own: bool = True) -> None:
        boost, times = firing.rule.boost, firing.times
        self.add(boost.power * times)
        if boost.percent:
            self.percent += boost.percent * times
            self._boosts.append(f"{boost.percent * times:+g}%")
        if boost.factor != 1:
            self.factor = min(self.factor * boost.factor_for(times), MAX_AMOUNT)
            self._boosts.append(f"×{boost.factor_for(times):g}")
        if own:
            self.bonus += rounded(firing.rule.trait.effects.damage * times)

    def multiply(self, rule: str, factor: float) -> None:
        if factor != 1:
            self.scale *= factor
            self.step("rule", rule).boosts = f"×{factor:.3g}"

    def step(self, source: Source, key: str = "", name: str = "") -> Step:
        """Records all that has been added since the last step."""
        power = capped(self.power) * self.share
        multiplier = max(self.percent, 0) / 100 * self.factor * self.scale
        added = self.bonus - (self.steps[-1].bonus if self.steps else 0)
        step = Step(
            source, self.seat, key, name, " ".join(self._boosts), power, multiplier, self.bonus, added
        )
        self.steps.append(step)
        self._boosts.clear()
        return step


def damage_after(step: Step) -> int:
    """What the word would deal if this step were the last."""
    return rounded(step.power * step.multiplier) + step.bonus


def count_steps(word: str, standing: Tiles, factors: DamageFactors, impact: Impact) -> tuple[Step, ...]:
    count, firings, tiles = _RunningCount(impact.seat), list(impact.firings), factors.tiles
    if any(each.rule.source == "threat" for each in firings):
        count.add(factors.base_power)
        count.step("threat", name=word)
    else:
        first_firings = {each.tile: each for each in reversed(firings)}
        for tile, letter in zip(tiles, word, strict=True):
            count.add(tile.value)
            own = first_firings.get(tile)
            if own and own.rule is not AGAIN:
                firings.remove(own)
                count.apply(own)
            count.step("tile", str(tile.id), letter)
        if length_bonus := factors.base_power - sum(map(tile_value, tiles)):
            count.add(length_bonus)
            count.step("length").word_length = len(word)
    _count_firings(count, firings, word, tiles)
    for firing in factors.reactions:
        count.apply(firing, own=False)
        count.step(firing.rule.source, firing.rule.id, firing.rule.name).seat = impact.enemy
    if len(standing) < len(tiles) and not factors.deadly:
        count.share = len(standing) / len(tiles)
        count.step("rule", "knocked_out").boosts = f"×{len(standing)}/{len(tiles)}"
    count.multiply("whole_bank", factors.whole_bank)
    count.multiply("chant", factors.chant)
    count.multiply("first_turn", factors.first_turn)
    count.multiply("guarded", factors.guarded)
    if rest := impact.damage - damage_after(count.steps[-1]):
        count.bonus += rest
        count.step("rule", "echo" if impact.echo else "limit")
    return tuple(count.steps)


def _count_firings(count: _RunningCount, firings: list[Firing], word: str, tiles: Tiles) -> None:
    for at, firing in enumerate(firings, start=1):
        rule, tile = firing.rule, firing.tile
        count.apply(firing)
        if tile is None:
            if rule.source != "threat":
                count.step(rule.source, rule.id, rule.name)
            continue
        if tile not in tiles:
            count.step("rule", rule.id, rule.name)  # The tile is in the bank, not in the word.
            continue
        # A repeated tile's value and its type's effect are one step.
        type_follows = at < len(firings) and firings[at].rule is not AGAIN and firings[at].tile is tile
        if not (rule is AGAIN and type_follows):
            count.step("tile", str(tile.id), word[tiles.index(tile)]).again = True
