"""Works out what a word does. The player's preview, the AI and the real cast all call `Aim.resolve`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wizard_duel.engine.binding import BoundTrait
from wizard_duel.engine.chant import Chant, Strikes
from wizard_duel.engine.events import Step
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.language import Moment
from wizard_duel.engine.language.moments import OF_A_SIDE
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.working import Working, capped, rounded, tile_value
from wizard_duel.engine.resolving.count import Count, count_steps
from wizard_duel.engine.resolving.impact import (
    Firing,
    Impact,
    Live,
    fire,
    fire_again,
    fire_tiles,
    live_rules,
    set_off,
    work_out,
)
from wizard_duel.engine.standing import phase_line, rules_of
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import MIN_LENGTH


@dataclass(slots=True)
class Outcome:
    """What a word does when it lands. For a chant, that is if nothing changes before then."""

    word: str
    tiles: tuple[Tile, ...]
    impact: Impact
    strikes: Strikes
    """The letters that it knocks out of the target's chant."""
    shatters: bool
    sparked: tuple[int, ...]
    """The places in that chant that sparks knock out."""
    whole_bank: bool
    count: Count
    earns_spark: bool = False
    backlash: Impact | None = None
    """What the target's traits do in return. Like `impact`, it is worked out before either lands."""
    aftermath: Sequence[Impact] = ()
    """What it sets off once it has landed, such as a second phase. `foresee` fills it in."""

    @property
    def target(self) -> str:
        return self.impact.enemy

    @property
    def power(self) -> int:
        _, _, power, *_ = self.count
        return rounded(power)

    @property
    def sparks(self) -> int:
        """How many it spends."""
        return len(self.sparked)

    @property
    def cost(self) -> int:
        """The health that the speller loses by it: to its own effects, and to what it sets off."""
        answers = [
            each for each in (self.backlash, *self.aftermath) if each and each.enemy == self.impact.seat
        ]
        return self.impact.self_damage + sum(each.lost for each in answers)

    @property
    def steps(self) -> tuple[Step, ...]:
        """Its damage, piece by piece."""
        return count_steps(self.word, self.tiles, self.count, self.impact)


class Aim:
    """One wizard's words at one target. It asks once all that is the same for every word, so it is good
    only for as long as the duel stands still."""

    def __init__(self, state: State, speller: Wizard, target: Wizard) -> None:
        self._state, self._speller, self._target = state, speller, target
        self._setup = setup = state.setup
        self._rules, self._own_rules = setup.rules, rules_of(state, speller)
        self._loadout, self._their_loadout = setup.loadouts[speller.seat], setup.loadouts[target.seat]
        self._now = Situation(state, speller, target)
        self._work = _working(state, self._now, target)
        self._live: dict[str, tuple[list[Live], dict[str, BoundTrait]]] = {}
        self._their_live: dict[tuple[str, bool], list[Live]] = {}
        self._reacts, self._repeats = "shattered" in self._their_loadout.at, setup.repeats
        self._full_bank = max(len(speller.bank.tiles), self._own_rules.bank_size)
        self._halving = self._rules.first_turn_percent / 100 if state.turn == 1 else 1.0

    def resolve(
        self, action: Literal["cast", "chant"], word: str, tiles: tuple[Tile, ...], sparks: int | None = None
    ) -> Outcome:
        now, own, length = self._now, self._own_rules, len(word)
        now.word = word
        now.spelled = now.tiles = tiles
        now.whole_bank = length == self._full_bank
        power = self._rules.length_bonus[length - MIN_LENGTH]
        for tile in tiles:
            power += tile.value
        if action == "chant":
            now.chanted, now.strikes, now.sparked = True, (), ()
            return self._outcome("chant", power, own.chant_multiplier)
        now.chanted = False
        shatters = self._target.chant is not None and self._counter(self._target.chant, sparks)
        outcome = self._outcome("shatter" if shatters else "cast", power)
        if (shatters or length >= own.spark_length) and not now.sparked:
            outcome.earns_spark = self._speller.sparks < own.max_sparks
        return outcome

    def resolve_hanging(self, chant: Chant, landing: bool) -> Outcome:
        """The aim is good for nothing else afterwards."""
        now, rules = self._now, self._rules
        now.word, now.spelled, now.tiles = chant.word, chant.tiles, chant.survivors
        now.chanted, now.hanging, now.landing, now.whole_bank = True, chant, landing, chant.whole_bank
        self._halving = rules.first_turn_percent / 100 if chant.on_first_turn else 1.0
        if chant.threat < 0:
            power = rules.length_bonus[len(chant.word) - MIN_LENGTH] + sum(map(tile_value, chant.tiles))
            return self._outcome("chant", power, self._own_rules.chant_multiplier)
        threat = self._setup.threats[self._speller.seat][chant.threat]
        power = self._speller.spec.pattern[chant.threat].damage
        return self._outcome("chant", power, threat=(threat, len(now.tiles) / len(chant.tiles), None))

    def _counter(self, chant: Chant, sparks: int | None) -> bool:
        """Notes what the word knocks out of the target's chant, and says whether that shatters it."""
        now = self._now
        now.strikes, now.sparked = chant.strikes_by(now.word), ()
        short = chant.needed - len(now.strikes)
        if sparks or (sparks is None and 0 < short <= self._speller.sparks):
            now.sparked = chant.dearest(sparks or short, now.strikes)
        return len(now.sparked) >= short

    def _outcome(
        self, occasion: str, base: int, chant_factor: float = 1.0, threat: Firing | None = None
    ) -> Outcome:
        now = self._now
        if occasion not in self._live:
            rules = live_rules(self._loadout.at.get(occasion, ()), now)
            self._live[occasion] = rules, self._setup.tile_rules[occasion]
        live, tile_rules = self._live[occasion]
        tallies: list[str] = []
        firings = fire(live, now, tallies)
        fire_tiles(tile_rules, now.tiles, now, firings)
        if threat:
            firings.append(threat)
        if self._repeats and any(bound.repeats for bound, _, _ in firings):
            set_off(self._loadout, now, firings)
            fire_again(tile_rules, now, firings)
        reactions: Sequence[Firing] = ()
        if self._reacts:
            seen, reactions = self._reactions(occasion == "shatter", tallies)

        power, percent, factor = _boosted(base, [*firings, *reactions] if reactions else firings)
        if now.hanging:
            power = power * len(now.tiles) / len(now.spelled)
        scale = self._rules.whole_bank_multiply if now.whole_bank else 1.0
        damage = capped(power * percent / 100.0 * chant_factor * self._halving * (factor * scale))
        impact = work_out(self._work, firings, tallies, power, damage)
        outcome = Outcome(
            now.word, now.tiles, impact, now.strikes, occasion == "shatter", now.sparked, now.whole_bank,
            (now.spelled, base, power, reactions, chant_factor, self._halving, scale),
        )  # fmt: skip
        if reactions and not impact.kills:
            outcome.backlash = work_out(_working(self._state, seen, self._speller), reactions, (), power)
        return outcome

    def _reactions(self, shattered: bool, tallies: list[str]) -> tuple[Situation, list[Firing]]:
        seen, occasion = self._now.turned_round(), "shattered" if shattered else "hit"
        if (key := (occasion, seen.chanted)) not in self._their_live:
            self._their_live[key] = live_rules(self._their_loadout.at.get(occasion, ()), seen)
        reactions = fire(self._their_live[key], seen, tallies)
        if any(bound.repeats for bound, _, _ in reactions):
            set_off(self._their_loadout, seen, reactions)
        return seen, reactions


def _working(state: State, now: Situation, enemy: Wizard) -> Working:
    return Working(now, phase_line(state, enemy, enemy.health))


def _boosted(base: int, firings: list[Firing]) -> tuple[float, float, float]:
    power: float = base
    percent, factor = 100.0, 1.0
    for bound, times, _ in firings:
        if bound.boosts:
            boost = bound.boost
            if boost.power:
                power += boost.power * times
            if boost.percent:
                percent += boost.percent * times
            if boost.factor != 1.0:
                factor = capped(factor * boost.factor_for(times))
    return capped(power), percent, factor


def resolve(
    state: State,
    speller: Wizard,
    target: Wizard,
    action: Literal["cast", "chant"],
    word: str,
    tiles: tuple[Tile, ...],
    sparks: int | None = None,
) -> Outcome:
    return Aim(state, speller, target).resolve(action, word, tiles, sparks)


def resolve_chant(state: State, chanter: Wizard, chant: Chant, landing: bool = False) -> Outcome:
    """What a hanging chant does if it is `landing`, or else what it will do if nothing changes."""
    target = state.wizards[chant.target]
    if target.fallen:
        target = most_hurt(state.enemies_of(chanter))
    return Aim(state, chanter, target).resolve_hanging(chant, landing)


def resolve_moment(
    state: State, owner: Wizard, enemy: Wizard, moment: Moment, before: int = 0
) -> Impact | None:
    """What `owner`'s rules do at a moment that has no word. `before` is its health before the last blow."""
    now, loadout = Situation(state, owner, enemy), state.setup.loadouts[owner.seat]
    rules = loadout.at.get(moment, [])
    if moment == "health_crossed":
        rules = [bound for bound in rules if before * 100 >= bound.trait.when.health_below * owner.max_health]
    if moment in OF_A_SIDE and owner is not state.allies_of(owner)[0]:
        rules = [bound for bound in rules if bound.source != "relic"]
    tallies: list[str] = []
    firings = fire(live_rules(rules, now), now, tallies)
    fire_tiles(state.setup.tile_rules.get(moment, {}), owner.bank.tiles, now, firings)
    return _wordless(state, now, firings, tallies) if firings or tallies else None


def resolve_use(state: State, user: Wizard, enemy: Wizard, bound: BoundTrait) -> Impact:
    now = Situation(state, user, enemy, origin=bound.origin)
    return _wordless(state, now, [(bound, bound.trait.times(now), None)], [bound.tally])


def _wordless(state: State, now: Situation, firings: list[Firing], tallies: list[str]) -> Impact:
    if any(bound.repeats for bound, _, _ in firings):
        set_off(state.setup.loadouts[now.owner.seat], now, firings)
    return work_out(_working(state, now, state.wizards[now.enemy.seat]), firings, tallies)


def burn_damage(state: State, wizard: Wizard, leaving: Sequence[Tile]) -> int:
    """The damage from the burning tiles that stay in the bank if these leave it."""
    burning = wizard.bank.burning
    return (
        len(burning.difference([tile.id for tile in leaving])) * state.setup.rules.burn_damage
        if burning
        else 0
    )
