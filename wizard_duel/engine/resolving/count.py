"""A word's damage told piece by piece, as a running power × multiplier."""

from collections.abc import Sequence

from wizard_duel.engine.events import Source, Step, Tiles
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.language.effect_context import capped, rounded, tile_value
from wizard_duel.engine.resolving.impact import AGAIN, Firing, Impact

Count = tuple[Tiles, int, Sequence[Firing], float, float, float]
"""What `Aim.resolve` leaves for telling later, since the AI weighs many words and tells none: the word's
tiles, its power before any rule, the target's reactions, and the multipliers of a chant, of the first turn
and of the whole bank."""


class _Teller:
    def __init__(self, seat: str) -> None:
        self.seat = seat
        self.steps: list[Step] = []
        self.power, self.percent, self.factor, self.share, self.bonus = 0.0, 100.0, 1.0, 1.0, 0
        self.scale = 1.0
        self._notes: list[str] = []

    def add(self, power: float) -> None:
        if power:
            self.power += power
            self._notes.append(f"{power:+g}")

    def apply(self, firing: Firing, own: bool = True) -> None:
        bound, times, _ = firing
        boost = bound.boost
        self.add(boost.power * times)
        if boost.percent:
            self.percent += boost.percent * times
            self._notes.append(f"{boost.percent * times:+g}%")
        if boost.factor != 1:
            self.factor = min(self.factor * boost.factor_for(times), MAX_AMOUNT)
            self._notes.append(f"×{boost.factor_for(times):g}")
        if own and (bonus := rounded(bound.trait.effects.damage * times)):
            self.bonus += bonus
            self._notes.append(f"+{bonus} damage")

    def rule(self, key: str, name: str, factor: float) -> None:
        if factor != 1:
            self.scale *= factor
            self.step("rule", key, name, f"×{factor:.3g}")

    def step(self, source: Source, key: str, name: str, note: str = "", seat: str = "") -> None:
        power = capped(self.power) * self.share
        multiplier = (self.percent if self.percent > 0 else 0) / 100 * self.factor * self.scale
        note, self._notes = note or " ".join(self._notes), []
        self.steps.append(Step(source, seat or self.seat, key, name, note, power, multiplier, self.bonus))


def damage_after(step: Step) -> int:
    """What the word would deal if this step were the last."""
    return rounded(step.power * step.multiplier) + step.bonus


def count_steps(word: str, working: Tiles, count: Count, impact: Impact) -> tuple[Step, ...]:
    tiles, base, reactions, chant_factor, halving, whole_bank = count
    teller, firings = _Teller(impact.seat), list(impact.firings)
    if any(bound.source == "threat" for bound, _, _ in firings):
        teller.add(base)
        teller.step("threat", "", word)
    else:
        first_firings = {each[2]: each for each in reversed(firings)}
        for tile, letter in zip(tiles, word, strict=True):
            teller.add(tile.value)
            own = first_firings.get(tile)
            if own and own[0] is not AGAIN:
                firings.remove(own)
                teller.apply(own)
            teller.step("tile", str(tile.id), letter)
        if length_bonus := base - sum(map(tile_value, tiles)):
            teller.add(length_bonus)
            teller.step("length", "", f"{len(word)} letters")
    _tell_firings(teller, firings, word, tiles)
    for firing in reactions:
        teller.apply(firing, own=False)
        teller.step(firing[0].source, firing[0].id, firing[0].name, seat=impact.enemy)
    if len(working) < len(tiles):
        teller.share = len(working) / len(tiles)
        teller.step("rule", "knocked_out", "Knocked out", f"×{len(working)}/{len(tiles)}")
    teller.rule("whole_bank", "Whole bank", whole_bank)
    teller.rule("chant", "Chant", chant_factor)
    teller.rule("first_turn", "First turn", halving)
    if rest := impact.damage - damage_after(teller.steps[-1]):
        teller.bonus += rest
        key, name = ("echo", "Echo") if impact.echo else ("limit", "Limit")
        teller.step("rule", key, name, f"{rest:+} damage")
    return tuple(teller.steps)


def _tell_firings(teller: _Teller, firings: list[Firing], word: str, tiles: Tiles) -> None:
    for at, firing in enumerate(firings):
        bound, _, tile = firing
        teller.apply(firing)
        if tile is None:
            if bound.source != "threat":
                teller.step(bound.source, bound.id, bound.name)
        # A tile's value and its type's effect are one step.
        elif not (bound is AGAIN and firings[at + 1 : at + 2] and _is_type_of(firings[at + 1], firing)):
            teller.step("tile", str(tile.id), f"{word[tiles.index(tile)]} again")


def _is_type_of(firing: Firing, repeat: Firing) -> bool:
    return firing[0] is not AGAIN and firing[2] is repeat[2]
