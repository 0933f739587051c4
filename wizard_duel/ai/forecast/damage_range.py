"""The least and the most that a chant could land for, whatever the other wizards choose meanwhile."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from wizard_duel.ai.forecast.possible_changes import HEALING, UNBOUNDED, Amount, PossibleChanges, most_times
from wizard_duel.ai.forecast.possible_counters import known_words
from wizard_duel.ai.forecast.shielding_words import may_shield_most, most_shield_from
from wizard_duel.ai.forecast.unanswered_chant import UnansweredChant
from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.chant import Chant
from wizard_duel.engine.effective_rules import health_floor
from wizard_duel.engine.fighter import POISON, SHIELD, most_hurt
from wizard_duel.engine.guards import GuardHit
from wizard_duel.engine.language import Condition
from wizard_duel.engine.language.condition_keys import CONDITIONS, Test
from wizard_duel.engine.language.moments import OWN_WORD
from wizard_duel.engine.language.quantities import QUANTITIES, is_of_word
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.engine.moves import tile_picker_for
from wizard_duel.engine.resolving.impact import Impact, LiveRule, live_rules
from wizard_duel.engine.resolving.word_resolver import WordResolver
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import TilePicker
from wizard_duel.engine.wizard import Wizard

_SHIELDING = ("shield", "shield_percent")

Dependency = tuple[Amount, int]
"""An amount that a rule reads, and 1 if more of it favours the rule, -1 if less does, or 0 if either may."""


class DamageRange(NamedTuple):
    least: int
    most: int
    open_ended: bool
    """A rule counts something that others can raise with no known limit, so it may land for more."""


def damage_range(
    trial: UnansweredChant, possible: PossibleChanges, weakest: Sequence[Chant], strongest: Chant
) -> DamageRange:
    """`weakest` is each way that counters could leave the chant: none, if they can shatter it."""
    state = trial.landing or possible.state
    lows, highs, open_ended = [], [], False
    for seat in _targets(trial, possible):
        target = _TargetDefences(trial, possible, seat, [strongest, *weakest])
        best = _ExtremeResolver(state, possible, seat, best_case=True)
        highs.append(target.most_of(best.damage(strongest)))
        open_ended |= best.open_ended and not target.has_a_ceiling
        worst = min(
            (_ExtremeResolver(state, possible, seat, best_case=False).damage(each) for each in weakest),
            default=0,
        )
        lows.append(worst and target.least_of(worst))
    return DamageRange(min(lows), max(highs), open_ended)


def _targets(trial: UnansweredChant, possible: PossibleChanges) -> list[str]:
    """If its target falls, a chant hits another enemy."""
    state, aimed = possible.state, possible.state.wizards[trial.chant.target]
    if not possible.choosers:
        enemies = state.enemies_of(possible.chanter)
        return [trial.stakes.target or (most_hurt(enemies) if aimed.fallen else aimed).seat]
    if aimed.fallen or possible.may_be_hurt(aimed) or trial.stakes.target != aimed.seat:
        here = [each for each in state.wizards.values() if not each.fallen or each.waiting]
        return [each.seat for each in here if each.side == aimed.side]
    return [aimed.seat]


class _TargetDefences:
    """What a shield, guards and a phase's stop could take off the damage to one wizard."""

    def __init__(
        self, trial: UnansweredChant, possible: PossibleChanges, seat: str, chants: Sequence[Chant]
    ) -> None:
        self._trial, self._possible = trial, possible
        self._wizard = wizard = possible.state.wizards[seat]
        self._hurt = possible.may_be_hurt(wizard)
        states = [possible.state] if possible.choosers or not trial.landing else []
        seen = [(each, each.wizards[seat]) for each in states + [trial.landing] * bool(trial.landing) if each]
        self._shields = [each.shield for _, each in seen]
        floors = [
            (each.health, health_floor(state, each, each.health, hit))
            for state, each in seen
            for hit in _guard_hits(state, state.wizards[trial.seat], each, chants)
        ]
        self._above_floor = [health - floor for health, floor in floors if floor]
        self.has_a_ceiling = len(self._above_floor) == len(floors) and not self._hurt

    def most_of(self, damage: int) -> int:
        # Unless somebody hits it, a shield is the same as when everyone passes.
        damage = max(damage - (0 if self._hurt else self._shields[-1]), 0)
        if self.has_a_ceiling and damage > (room := max(self._above_floor)):
            return min(
                damage, room + min(self._most_healing(), self._wizard.max_health - self._wizard.health)
            )
        return damage

    def least_of(self, damage: int) -> int:
        if self._hurt and (self._above_floor or self._wizard.spec.guards):
            return 0
        return min([max(damage - max(self._shields) - self._most_shield(), 0), *self._above_floor])

    def _most_healing(self) -> int:
        possible = self._possible
        if not possible.drift(Amount(self._wizard.seat, "health"))[1]:
            return 0
        casts = self._its_casts(HEALING) if possible.choosers == [self._wizard] else None
        return UNBOUNDED if casts is None else max((each.heal + each.drain for each in casts), default=0)

    def _most_shield(self) -> int:
        possible, wizard = self._possible, self._wizard
        rules = [bound for bound in possible.rules.get(wizard.seat, ()) if most_shield_from(bound)]
        of_words = [
            bound for bound in rules if bound.trait.when.event in OWN_WORD and not wizard.spec.pattern
        ]
        total = sum(
            most_shield_from(bound) * most_times(bound.trait) * possible.occasions(bound)
            for bound in rules
            if bound not in of_words and not (bound.source == "threat" and self._trial.landing)
        )
        casts = self._its_casts(_SHIELDING) if of_words else []
        return UNBOUNDED if casts is None else total + max((each.shield for each in casts), default=0)

    def _its_casts(self, effects: Sequence[str]) -> list[Impact] | None:
        """Its casts, with the tiles that have most of these effects. None if its bank or rules may change."""
        possible, seat = self._possible, self._wizard.seat
        state, pack = self._trial.choices.get(seat), possible.state.setup.packs[seat[0]]
        changeable = pack.potions or (pack.relics and len(possible.choosers) > 1)
        if state is None or changeable or possible.gets_new_letters(self._wizard):
            return None
        wizard = state.wizards[seat]
        if any(tile.id > self._trial.tiles_seen for tile in wizard.bank.tiles):
            return None
        resolvers = [WordResolver(state, wizard, enemy) for enemy in state.enemies_of(wizard)]
        # Of two tiles with one letter, it may pick the one that has the effect.
        types = state.setup.letter_types
        tiles = sorted(
            wizard.bank.usable,
            key=lambda tile: (types[tile.type].effects.given.keys().isdisjoint(effects), -tile.value),
        )
        picker, sparks = TilePicker(tiles), {0, wizard.sparks}
        spelled = {word: picker.spell(word) or () for word in known_words(state, wizard)}
        words = may_shield_most(state, wizard, spelled) if effects == _SHIELDING else list(spelled)
        return [
            resolver.resolve("cast", word, spelled[word], spent).impact
            for word, resolver, spent in product(words, resolvers, sparks)
        ]


def _guard_hits(
    state: State, chanter: Wizard, target: Wizard, chants: Sequence[Chant]
) -> set[GuardHit | None]:
    if not target.standing_guards:
        return {None}
    return {WordResolver(state, chanter, target).resolve_hanging(each, True).guard_hit for each in chants}


class _ExtremeResolver(WordResolver):
    """Works out a chant with every rule that others could affect at its best, or else at its worst."""

    def __init__(self, state: State, possible: PossibleChanges, target: str, best_case: bool) -> None:
        super().__init__(state, state.wizards[possible.chanter.seat], state.wizards[target])
        self._possible, self._best_case = possible, best_case
        self.open_ended = False

    def damage(self, chant: Chant) -> int:
        return self.resolve_hanging(chant, landing=self._state is not self._possible.state).impact.damage

    def _live_rules(self, rules: Iterable[BoundTrait], now: Situation) -> list[LiveRule]:
        if not self._possible.choosers:
            return live_rules(rules, now)
        return [live for bound in rules for live in self._at_extreme(bound, now)]

    def _guard_hit(self) -> GuardHit | None:
        # Whoever can hurt the target may also break every guard, or bring on a phase with new ones.
        if self._best_case and self._possible.may_be_hurt(self._possible.state.wizards[self._target.seat]):
            return None
        return super()._guard_hit()

    def _at_extreme(self, bound: BoundTrait, now: Situation) -> list[LiveRule]:
        possible, trait = self._possible, bound.trait
        tests, scale = list(_tests(bound, now)), list(_quantity(trait.per, bound, now))
        unsure = self._unsure_word_tests(bound, now)
        if not (tests or scale or unsure) or not _effect_on_damage(bound, now):
            return live_rules([bound], now)
        wizards = possible.state.wizards
        earlier = replace(
            now,
            duel=possible.state,
            owner=wizards[now.owner.seat],
            enemy=wizards[now.enemy.seat],
            landing=False,
        )
        holds = [_holds(bound, each) for each in (now, earlier)]
        times = [trait.times(each) for each in (now, earlier)]
        if (_effect_on_damage(bound, now) > 0) is self._best_case:
            on = any(holds) or any(self._swing(each, 1) for each in tests)
            count = (
                self._raised(bound, now, max(times), sum(self._swing(each, 1) for each in scale)) if on else 0
            )
        else:
            on = all(holds) and not unsure and not any(self._swing(each, -1) for each in tests)
            lost = sum(self._swing(each, -1) for each in scale)
            count = max(min(times) - -(-lost // trait.per_every), 0) if on else 0
        if not count:
            return []
        return [LiveRule(bound, tuple(each for each in bound.word_tests if each[0] not in unsure), count)]

    def _raised(self, bound: BoundTrait, now: Situation, times: int, gain: int) -> int:
        trait = bound.trait
        if trait.per == "missing_health":
            gain = min(gain, max(now.owner.health, self._possible.state.wizards[now.owner.seat].health))
        if gain < UNBOUNDED or not self._best_case:
            return min(times + -(-gain // trait.per_every), trait.max_times)
        self.open_ended |= times < trait.max_times and all(
            test(now, value) for test, value in bound.word_tests
        )
        return times

    def _swing(self, dependency: Dependency, towards: int) -> int:
        """How far the amount could move in favour of its rule, or with -1 against it."""
        amount, sign = dependency
        down, up = self._possible.drift(amount)
        return max(down, up) if not sign else up if sign == towards else down

    def _unsure_word_tests(self, bound: BoundTrait, now: Situation) -> list[Test]:
        """The conditions that compare the word with something that others could change."""
        when = bound.trait.when
        lengths = _quantity(when.length_is, bound, now) if when.length_is else ()
        unsure = {
            "new_word": when.new_word is not None and self._may_be_repeated(now.word),
            "length_is": any(any(self._possible.drift(amount)) for amount, _ in lengths),
        }
        return [CONDITIONS[name].test for name, applies in unsure.items() if applies]

    def _may_be_repeated(self, word: str) -> bool:
        possible = self._possible
        return any(
            ally.spec.is_monster
            or possible.gets_new_letters(ally)
            or tile_picker_for(possible.state, ally).spell(word)
            for ally in possible.allies
        )


def _holds(bound: BoundTrait, now: Situation) -> bool:
    return bound.is_live(now) and bound.is_due(now.duel.memory)


def _effect_on_damage(bound: BoundTrait, now: Situation) -> float:
    """Above 0 if the rule adds to the word's damage, below if it takes away."""
    boost, effects = bound.boost, bound.trait.effects
    flat = 0 if now.by_enemy else effects.damage + effects.echo_percent
    return boost.factor - 1 or boost.percent or boost.power or boost.tiles_again or flat


def _tests(bound: BoundTrait, now: Situation) -> Iterator[Dependency]:
    """What decides whether the rule fires, apart from the word."""
    if bound.source == "status":
        yield Amount(now.owner.seat, bound.id), 1
    if bound.source == "curse":
        yield Amount(now.owner.seat, "curses"), 1
    if bound.tally:
        yield Amount(bound.tally, "tally"), 0 if bound.trait.every > 1 else -1
    yield from _conditions(bound.trait.when, bound, now)
    for part in bound.trait.when.parts:
        yield from ((amount, 0) for amount, _ in _conditions(part, bound, now))


def _conditions(when: Condition, bound: BoundTrait, now: Situation) -> Iterator[Dependency]:
    own, enemy = now.owner.seat, now.enemy.seat
    dependencies = {
        "health_below": (Amount(own, "health"), -1),
        "enemy_health_below": (Amount(enemy, "health"), -1),
        "enemy_poisoned": (Amount(enemy, POISON), 1 if when.enemy_poisoned else -1),
        "enemy_chanting": (Amount(enemy, "untracked"), 0),
        "status": (Amount(own, when.status), 1),
        "enemy_status": (Amount(enemy, when.enemy_status), 1),
        "phase": (Amount(own, "phase"), 1 if (when.phase or 0) > now.owner.phase else -1),
    }
    yield from (dependency for name, dependency in dependencies.items() if name in when.given)
    for names, way in ((when.at_least, 1), (when.at_most, -1)):
        for name in names or ():
            yield from ((amount, sign * way) for amount, sign in _quantity(name, bound, now))


def _quantity(name: str, bound: BoundTrait, now: Situation) -> Iterator[Dependency]:
    own, enemy = now.owner.seat, now.enemy.seat
    dependencies = {
        "shield": (Amount(own, SHIELD), 1),
        "poison": (Amount(own, POISON), 1),
        "missing_health": (Amount(own, "health"), -1),
        "spark": (Amount(own, "spark"), 1),
        "cursed_tile": (Amount(own, "curses"), 1),
        "enemy_shield": (Amount(enemy, SHIELD), 1),
        "enemy_poison": (Amount(enemy, POISON), 1),
        "gold": (Amount(own[0], "gold"), 1),
        "potion": (Amount(own[0], "potion"), 1),
        "stack": (Amount(own, "curses" if bound.source == "curse" else bound.id), 1),
    }
    if name in dependencies:
        yield dependencies[name]
    elif name not in QUANTITIES:
        yield from [(Amount(bound.origin.holder, name), 1)] * (name not in ("word", *PER_MATCH))
    elif not is_of_word(name) and name not in ("turn", "relic", "relic_to_left", "relic_to_right"):
        yield Amount(own, "untracked"), 0
