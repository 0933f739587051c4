"""Works out what a word does, for the preview, the AI and the real cast alike."""

from collections.abc import Iterable
from typing import Literal

from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.chant import Chant
from wizard_duel.engine.effective_rules import health_floor, rules_of
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.guards import GuardHit, guard_hit
from wizard_duel.engine.language.effect_context import EffectContext, capped, rounded
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.resolving.count import DamageFactors
from wizard_duel.engine.resolving.impact import (
    Firing,
    LiveRule,
    fire,
    fire_again,
    fire_tiles,
    live_rules,
    resolve_effects,
    set_off,
)
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import IN_BANK
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import MIN_LENGTH


class WordResolver:
    """One wizard's words at one target.

    It evaluates once all that is the same for every word, so it is valid only until the duel changes.
    """

    def __init__(self, state: State, speller: Wizard, target: Wizard) -> None:
        self._state, self._speller, self._target = state, speller, target
        self._setup = setup = state.setup
        self._rules, self._own_rules = setup.rules, rules_of(state, speller)
        self._loadout, self._their_loadout = setup.loadouts[speller.seat], setup.loadouts[target.seat]
        self._now = Situation(state, speller, target)
        self._health_floor = health_floor(state, target, target.health)
        self._live: dict[str, list[LiveRule]] = {}
        self._their_live: dict[tuple[str, bool], list[LiveRule]] = {}
        self._full_bank = max(len(speller.bank.tiles), self._own_rules.bank_size)
        self._first_turn_factor = self._rules.first_turn_percent / 100 if state.turn == 1 else 1.0

    def resolve(
        self, action: Literal["cast", "chant"], word: str, tiles: tuple[Tile, ...], sparks: int | None = None
    ) -> Outcome:
        now, own, length = self._now, self._own_rules, len(word)
        now.word = word
        now.spelled = now.tiles = tiles
        now.whole_bank = length == self._full_bank
        power = base_power(self._rules, tiles)
        if action == "chant":
            now.chanted, now.strikes, now.sparked = True, (), ()
            return self._outcome("chant", power, own.chant_multiplier)
        now.chanted = False
        shatters = self._target.chant is not None and self._counter(self._target.chant, sparks)
        outcome = self._outcome("shatter" if shatters else "cast", power)
        if sparks is None and now.sparked and outcome.impact.kills and self._knockout_saves_sparks():
            unaided = self.resolve(action, word, tiles, 0)
            return unaided if unaided.impact.kills else outcome
        if (shatters or length >= own.spark_length) and not now.sparked:
            outcome.earns_spark = self._speller.sparks < own.max_sparks
        return outcome

    def resolve_hanging(self, chant: Chant, landing: bool) -> Outcome:
        """A chant that was begun earlier. The resolver can't be used for other words afterwards."""
        now, rules = self._now, self._rules
        now.word, now.spelled, now.tiles = chant.word, chant.tiles, chant.survivors
        now.chanted, now.hanging, now.landing, now.whole_bank = True, chant, landing, chant.whole_bank
        self._first_turn_factor = rules.first_turn_percent / 100 if chant.on_first_turn else 1.0
        if chant.threat < 0:
            return self._outcome("chant", base_power(rules, chant.tiles), self._own_rules.chant_multiplier)
        threat = self._setup.threats[self._speller.seat][chant.threat]
        spec = self._speller.spec.pattern[chant.threat]
        share = 1 if spec.deadly else len(now.tiles) / len(chant.tiles)
        return self._outcome("chant", spec.damage, threat=Firing(threat, share), deadly=spec.deadly)

    def _knockout_saves_sparks(self) -> bool:
        """A chant ends when its chanter falls, so sparks are kept for the other enemies.

        After the last enemy they are of no use, and a shatter may set off a rule that pays.
        """
        return len(self._state.enemies_of(self._speller)) > 1 and not self._target_may_revive()

    def _target_may_revive(self) -> bool:
        last_chances = self._their_loadout.at.get("about_to_fall", ())
        return not self._state.sudden_death and any(
            bound.trait.effects.revive_percent and bound.uses_left(self._state.memory) != 0
            for bound in last_chances
        )

    def _live_rules(self, rules: Iterable[BoundTrait], now: Situation) -> list[LiveRule]:
        """A forecast overrides this, to allow for what may change before a chant lands."""
        return live_rules(rules, now)

    def _guard_hit(self) -> GuardHit | None:
        """A forecast overrides this, since others may break guards before a chant lands."""
        return guard_hit(self._target.spec.guards, self._now) if self._target.guards else None

    def _counter(self, chant: Chant, sparks: int | None) -> bool:
        """Notes what the word knocks out of the target's chant, and says whether that shatters it."""
        now = self._now
        now.strikes, now.sparked = chant.strikes_by(now.word), ()
        short = chant.needed - len(now.strikes)
        if sparks or (sparks is None and 0 < short <= self._speller.sparks):
            now.sparked = chant.most_valuable(sparks or short, now.strikes)
        return len(now.sparked) >= short

    def _outcome(
        self,
        occasion: str,
        base: int,
        chant_factor: float = 1.0,
        threat: Firing | None = None,
        deadly: bool = False,
    ) -> Outcome:
        """Fires the rules, counts the damage, and then resolves the effects and the target's backlash."""
        now = self._now
        if occasion not in self._live:
            self._live[occasion] = self._live_rules(self._loadout.at.get(occasion, ()), now)
        tile_rules = self._setup.tile_rules[occasion]
        tallies: list[str] = []
        firings = fire(self._live[occasion], now, tallies)
        fire_tiles(tile_rules, now.tiles, now, firings)
        if not now.chanted and (held_rules := self._setup.tile_rules[IN_BANK]):
            fire_tiles(held_rules, now.tiles_staying(self._speller), now, firings)
        if threat:
            firings.append(threat)
        if self._setup.repeats_rules:
            set_off(self._loadout, now, firings)
            fire_again(tile_rules, now, firings)
        reactions = self._reactions(occasion == "shatter", tallies)

        power, percent, factor = _boosted(base, firings + reactions)
        if now.hanging and not deadly:
            power = power * len(now.tiles) / len(now.spelled)
        scale = self._rules.whole_bank_multiply if now.whole_bank else 1.0
        guarded, floor = 1.0, self._health_floor
        if hit := self._guard_hit():
            guarded = 1.0 if hit.met else self._rules.guard_damage_percent / 100
            floor = health_floor(self._state, self._target, self._target.health, hit)
        factor *= scale * guarded
        damage = capped(power * percent / 100.0 * chant_factor * self._first_turn_factor * factor)
        impact = resolve_effects(EffectContext(now, floor, power, damage), firings, tallies)
        if hit and impact.health_lost > impact.health - floor:
            impact.health_floor = floor
        backlash = None
        if reactions and not impact.kills:
            own_floor = health_floor(self._state, self._speller, self._speller.health)
            backlash = resolve_effects(EffectContext(now.seen_by_target(), own_floor, power), reactions, ())
        factors = DamageFactors(
            now.spelled, base, reactions, chant_factor, self._first_turn_factor, scale, guarded, deadly
        )
        return Outcome(
            now.word, now.tiles, impact.enemy, rounded(power), impact, backlash,
            now.strikes, occasion == "shatter", now.sparked, now.whole_bank, factors, hit,
        )  # fmt: skip

    def _reactions(self, shattered: bool, tallies: list[str]) -> list[Firing]:
        """The target's rules that the word sets off."""
        occasion = "shattered" if shattered else "hit"
        if not (rules := self._their_loadout.at.get(occasion)):
            return []
        seen = self._now.seen_by_target()
        if (key := (occasion, seen.chanted)) not in self._their_live:
            self._their_live[key] = self._live_rules(rules, seen)
        reactions = fire(self._their_live[key], seen, tallies)
        set_off(self._their_loadout, seen, reactions)
        return reactions


def base_power(rules: Rules, tiles: tuple[Tile, ...]) -> int:
    power = rules.length_bonus[len(tiles) - MIN_LENGTH]
    for tile in tiles:
        power += tile.value
    return power


def _boosted(power: float, firings: list[Firing]) -> tuple[float, float, float]:
    """The power, the damage percentage and the multiplier, once every firing has added its boost."""
    percent, factor = 100.0, 1.0
    for firing in firings:
        boost = firing.rule.boost
        power += boost.power * firing.times
        percent += boost.percent * firing.times
        if boost.factor != 1:
            factor = min(factor * boost.factor_for(firing.times), MAX_AMOUNT)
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
    return WordResolver(state, speller, target).resolve(action, word, tiles, sparks)


def resolve_chant(state: State, chanter: Wizard, chant: Chant, landing: bool = False) -> Outcome:
    """What a hanging chant does if it is `landing`, or else what it will do if nothing changes."""
    target = state.wizards[chant.target]
    if target.fallen:
        target = most_hurt(state.enemies_of(chanter))
    return WordResolver(state, chanter, target).resolve_hanging(chant, landing)
