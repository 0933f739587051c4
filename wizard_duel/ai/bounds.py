"""The least and the most that a chant could land for, whatever the other wizards choose meanwhile."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from wizard_duel.ai.leeway import HEALING, UNBOUNDED, Gauge, Leeway, most_times
from wizard_duel.ai.replies import known_words
from wizard_duel.ai.trial import Trial
from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.chant import Chant
from wizard_duel.engine.effective_rules import phase_line
from wizard_duel.engine.fighter import POISON, SHIELD, most_hurt
from wizard_duel.engine.language import Condition
from wizard_duel.engine.language.condition_keys import CONDITIONS, Test, as_one
from wizard_duel.engine.language.moments import OWN_WORD
from wizard_duel.engine.language.quantities import QUANTITIES, is_of_word
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.engine.moves import speller_for
from wizard_duel.engine.resolving.impact import Impact, Live, live_rules
from wizard_duel.engine.resolving.word_resolver import WordResolver
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import TilePicker

Reading = tuple[Gauge, int]
"""A gauge that a rule reads, and 1 if more of it favours the rule, -1 if less does, or 0 if either may."""


class Bounds(NamedTuple):
    least: int
    most: int
    open_ended: bool
    """A rule counts something that others can raise with no known limit, so it may land for more."""


def bounds(trial: Trial, leeway: Leeway, weakest: Sequence[Chant], strongest: Chant) -> Bounds:
    """`weakest` is each way that counters could leave the chant: none, if they can shatter it."""
    state = trial.landing or leeway.state
    lows, highs, open_ended = [], [], False
    for seat in _targets(trial, leeway):
        target = _Target(trial, leeway, seat)
        best = _Extreme(state, leeway, seat, hopeful=True)
        highs.append(target.most_of(best.damage(strongest)))
        open_ended |= best.open_ended and not target.has_a_ceiling
        worst = min(
            (_Extreme(state, leeway, seat, hopeful=False).damage(each) for each in weakest), default=0
        )
        lows.append(worst and target.least_of(worst))
    return Bounds(min(lows), max(highs), open_ended)


def _targets(trial: Trial, leeway: Leeway) -> list[str]:
    """If its target falls, a chant turns on another enemy."""
    state, aimed = leeway.state, leeway.state.wizards[trial.chant.target]
    if not leeway.choosers:
        enemies = state.enemies_of(leeway.chanter)
        return [trial.stakes.target or (most_hurt(enemies) if aimed.fallen else aimed).seat]
    if aimed.fallen or leeway.may_be_hurt(aimed) or trial.stakes.target != aimed.seat:
        here = [each for each in state.wizards.values() if not each.fallen or each.waiting]
        return [each.seat for each in here if each.seat[0] == aimed.seat[0]]
    return [aimed.seat]


class _Target:
    """What a shield and a phase's stop could take off a blow at one wizard."""

    def __init__(self, trial: Trial, leeway: Leeway, seat: str) -> None:
        self._trial, self._leeway = trial, leeway
        self._wizard = wizard = leeway.state.wizards[seat]
        self._hurt = leeway.may_be_hurt(wizard)
        states = [leeway.state] if leeway.choosers or not trial.landing else []
        seen = [(each, each.wizards[seat]) for each in states + [trial.landing] * bool(trial.landing) if each]
        self._shields = [each.shield for _, each in seen]
        lines = [(each.health, phase_line(state, each, each.health)) for state, each in seen]
        self._to_the_line = [health - line for health, line in lines if line]
        self.has_a_ceiling = len(self._to_the_line) == len(seen) and not self._hurt

    def most_of(self, damage: int) -> int:
        # Unless somebody hits it, a shield stands as it did in the trial.
        damage = max(damage - (0 if self._hurt else self._shields[-1]), 0)
        if self.has_a_ceiling and damage > (room := max(self._to_the_line)):
            return min(damage, room + min(self._mending(), self._wizard.max_health - self._wizard.health))
        return damage

    def least_of(self, damage: int) -> int:
        if self._to_the_line and self._hurt:
            return 0
        return min([max(damage - max(self._shields) - self._shielding(), 0), *self._to_the_line])

    def _mending(self) -> int:
        leeway = self._leeway
        if not leeway.drift(Gauge(self._wizard.seat, "health"))[1]:
            return 0
        casts = self._its_casts(HEALING) if leeway.choosers == [self._wizard] else None
        return UNBOUNDED if casts is None else max((each.heal + each.drain for each in casts), default=0)

    def _shielding(self) -> int:
        leeway, wizard = self._leeway, self._wizard
        rules = [bound for bound in leeway.rules.get(wizard.seat, ()) if _shields(bound)]
        of_words = [
            bound for bound in rules if bound.trait.when.event in OWN_WORD and not wizard.spec.pattern
        ]
        total = sum(
            _shields(bound) * most_times(bound.trait) * leeway.occasions(bound)
            for bound in rules
            if bound not in of_words and not (bound.source == "threat" and self._trial.landing)
        )
        casts = self._its_casts(("shield", "shield_percent")) if of_words else []
        return UNBOUNDED if casts is None else total + max((each.shield for each in casts), default=0)

    def _its_casts(self, effects: Sequence[str]) -> list[Impact] | None:
        """Each spelled to make the most of these effects. None if its bank or its rules may yet change."""
        leeway, seat = self._leeway, self._wizard.seat
        state, pack = self._trial.choices.get(seat), leeway.state.setup.packs[seat[0]]
        changeable = pack.potions or (pack.relics and len(leeway.choosers) > 1)
        if state is None or changeable or leeway.gets_new_letters(self._wizard):
            return None
        wizard = state.wizards[seat]
        if any(tile.id > self._trial.tiles_seen for tile in wizard.bank.tiles):
            return None
        aims = [WordResolver(state, wizard, enemy) for enemy in state.enemies_of(wizard)]
        # Of two tiles with one letter, it may pick the one that has the effect.
        types = state.setup.letter_types
        tiles = sorted(
            wizard.bank.usable,
            key=lambda tile: (types[tile.type].effects.given.keys().isdisjoint(effects), -tile.value),
        )
        speller, sparks = TilePicker(tiles), {0, wizard.sparks}
        return [
            aim.resolve("cast", word, speller.spell(word) or (), spent).impact
            for word, aim, spent in product(known_words(state, wizard), aims, sparks)
        ]


def _shields(bound: BoundTrait) -> int:
    effects = bound.trait.effects
    return UNBOUNDED if effects.shield_percent else effects.shield + (effects.take or {}).get(SHIELD, 0)


class _Extreme(WordResolver):
    """Works out a chant with every rule that others could sway at its best, or else at its worst."""

    def __init__(self, state: State, leeway: Leeway, target: str, hopeful: bool) -> None:
        super().__init__(state, state.wizards[leeway.chanter.seat], state.wizards[target])
        self._leeway, self._hopeful = leeway, hopeful
        self.open_ended = False

    def damage(self, chant: Chant) -> int:
        return self.resolve_hanging(chant, landing=self._state is not self._leeway.state).impact.damage

    def _live_rules(self, rules: Iterable[BoundTrait], now: Situation) -> list[Live]:
        if not self._leeway.choosers:
            return live_rules(rules, now)
        return [live for bound in rules for live in self._swayed(bound, now)]

    def _swayed(self, bound: BoundTrait, now: Situation) -> list[Live]:
        leeway, trait = self._leeway, bound.trait
        tests, scale = list(_tests(bound, now)), list(_quantity(trait.per, bound, now))
        unsure = self._unsure_word_tests(bound, now)
        if not (tests or scale or unsure) or not _bearing(bound, now):
            return live_rules([bound], now)
        wizards = leeway.state.wizards
        earlier = replace(
            now,
            scene=leeway.state,
            owner=wizards[now.owner.seat],
            enemy=wizards[now.enemy.seat],
            landing=False,
        )
        holds = [_holds(bound, each) for each in (now, earlier)]
        times = [trait.times(each) for each in (now, earlier)]
        if (_bearing(bound, now) > 0) is self._hopeful:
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
        test = as_one(tuple(each for each in bound.word_tests if each[0] not in unsure))
        return [(bound, *test, (bound, count, None))]

    def _raised(self, bound: BoundTrait, now: Situation, times: int, gain: int) -> int:
        trait = bound.trait
        if trait.per == "missing_health":
            gain = min(gain, max(now.owner.health, self._leeway.state.wizards[now.owner.seat].health))
        if gain < UNBOUNDED or not self._hopeful:
            return min(times + -(-gain // trait.per_every), trait.max_times)
        self.open_ended |= times < trait.max_times and all(
            test(now, value) for test, value in bound.word_tests
        )
        return times

    def _swing(self, reading: Reading, towards: int) -> int:
        """How far the gauge could move in favour of its rule, or with -1 against it."""
        gauge, sign = reading
        down, up = self._leeway.drift(gauge)
        return max(down, up) if not sign else up if sign == towards else down

    def _unsure_word_tests(self, bound: BoundTrait, now: Situation) -> list[Test]:
        """Those that compare the word with something that others could change."""
        when = bound.trait.when
        lengths = _quantity(when.length_is, bound, now) if when.length_is else ()
        unsure = {
            "new_word": when.new_word is not None and self._may_be_repeated(now.word),
            "length_is": any(any(self._leeway.drift(gauge)) for gauge, _ in lengths),
        }
        return [CONDITIONS[name].test for name, applies in unsure.items() if applies]

    def _may_be_repeated(self, word: str) -> bool:
        leeway = self._leeway
        return any(
            ally.spec.is_monster
            or leeway.gets_new_letters(ally)
            or speller_for(leeway.state, ally).spell(word)
            for ally in leeway.allies
        )


def _holds(bound: BoundTrait, now: Situation) -> bool:
    due = not bound.tally or (now.scene.memory.get(bound.tally, 0) + 1) % bound.trait.every == 0
    return bound.is_live(now) and due


def _bearing(bound: BoundTrait, now: Situation) -> float:
    """Above 0 if the rule adds to the word's damage, below if it takes away."""
    boost, effects = bound.boost, bound.trait.effects
    flat = 0 if now.by_enemy else effects.damage + effects.echo_percent
    return boost.factor - 1 or boost.percent or boost.power or boost.tiles_again or flat


def _tests(bound: BoundTrait, now: Situation) -> Iterator[Reading]:
    """What decides whether the rule fires, apart from the word."""
    if bound.source == "status":
        yield Gauge(now.owner.seat, bound.id), 1
    if bound.source == "curse":
        yield Gauge(now.owner.seat, "curses"), 1
    if bound.tally:
        yield Gauge(bound.tally, "tally"), 0 if bound.trait.every > 1 else -1
    yield from _conditions(bound.trait.when, bound, now)
    for part in bound.trait.when.parts:
        yield from ((gauge, 0) for gauge, _ in _conditions(part, bound, now))


def _conditions(when: Condition, bound: BoundTrait, now: Situation) -> Iterator[Reading]:
    own, enemy = now.owner.seat, now.enemy.seat
    readings = {
        "health_below": (Gauge(own, "health"), -1),
        "enemy_health_below": (Gauge(enemy, "health"), -1),
        "enemy_poisoned": (Gauge(enemy, POISON), 1 if when.enemy_poisoned else -1),
        "enemy_chanting": (Gauge(enemy, "table"), 0),
        "status": (Gauge(own, when.status), 1),
        "enemy_status": (Gauge(enemy, when.enemy_status), 1),
        "phase": (Gauge(own, "phase"), 1 if (when.phase or 0) > now.owner.phase else -1),
    }
    yield from (reading for name, reading in readings.items() if name in when.given)
    for names, way in ((when.at_least, 1), (when.at_most, -1)):
        for name in names or ():
            yield from ((gauge, sign * way) for gauge, sign in _quantity(name, bound, now))


def _quantity(name: str, bound: BoundTrait, now: Situation) -> Iterator[Reading]:
    own, enemy = now.owner.seat, now.enemy.seat
    readings = {
        "shield": (Gauge(own, SHIELD), 1),
        "poison": (Gauge(own, POISON), 1),
        "missing_health": (Gauge(own, "health"), -1),
        "spark": (Gauge(own, "spark"), 1),
        "cursed_tile": (Gauge(own, "curses"), 1),
        "enemy_shield": (Gauge(enemy, SHIELD), 1),
        "enemy_poison": (Gauge(enemy, POISON), 1),
        "gold": (Gauge(own[0], "gold"), 1),
        "potion": (Gauge(own[0], "potion"), 1),
        "stack": (Gauge(own, "curses" if bound.source == "curse" else bound.id), 1),
    }
    if name in readings:
        yield readings[name]
    elif name not in QUANTITIES:
        yield from [(Gauge(bound.origin.holder, name), 1)] * (name not in ("word", *PER_MATCH))
    elif not is_of_word(name) and name not in ("turn", "relic"):
        yield Gauge(own, "table"), 0
