"""Works out what a word does. The player's preview, the AI and the real cast all call `Aim.resolve`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wizard_duel.engine.binding import BoundTrait
from wizard_duel.engine.chant import Chant, Strikes
from wizard_duel.engine.events import Step
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.language import Moment
from wizard_duel.engine.language.moments import OF_A_SIDE
from wizard_duel.engine.language.situation import Situation
from wizard_duel.engine.language.working import capped, tile_value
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
    target: str
    power: int
    impact: Impact
    backlash: Impact | None
    """What the target's traits do in return. Like `impact`, it is worked out before either lands."""
    strikes: Strikes
    """The letters that it knocks out of the target's chant."""
    shatters: bool
    sparked: tuple[int, ...]
    """The places in that chant that sparks knock out."""
    earns_spark: bool
    whole_bank: bool
    count: Count
    aftermath: Sequence[Impact] = ()
    """What it sets off once it has landed, such as a second phase. `foresee` fills it in."""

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
        return count_steps(self.word, self.count, self.impact)


class Aim:
    """One wizard's words at one target. It asks once all that is the same for every word, so it is good
    only for as long as the duel stands still."""

    def __init__(self, state: State, speller: Wizard, target: Wizard, landing: bool = False) -> None:
        """With `landing`, the speller's chant lands now, and not on its next turn."""
        self._state, self._speller, self._target = state, speller, target
        self._setup = setup = state.setup
        self._own_rules = rules_of(state, speller)
        self._loadout, self._their_loadout = setup.loadouts[speller.seat], setup.loadouts[target.seat]
        self._reacts = "shattered" in self._their_loadout.at
        self._now = Situation(state, speller, target)
        self._live: dict[str, list[Live]] = {}
        self._full_bank = max(len(speller.bank.tiles), self._own_rules.bank_size)
        self._spark_room = speller.sparks < self._own_rules.max_sparks
        self._last_word = speller.last_word
        self._landing = landing
        self._own_line = phase_line(state, speller, speller.health)
        self._their_line = phase_line(state, target, target.health)

    def resolve(
        self,
        action: Literal["cast", "chant"],
        word: str,
        tiles: tuple[Tile, ...],
        hanging: Chant | None = None,
        sparks: int | None = None,
    ) -> Outcome:
        """`hanging` is the chant itself, if the word has been chanted already."""
        now, rules, chant = self._now, self._setup.rules, self._target.chant
        if hanging is None:
            working, now.previous_word, first_turn = tiles, self._last_word, self._state.turn == 1
            now.whole_bank = len(tiles) == self._full_bank
            now.tiles_left = len(self._speller.bank.tiles) - len(tiles)
        else:
            working, now.previous_word, first_turn = (
                hanging.survivors,
                hanging.previous_word,
                hanging.on_first_turn,
            )
            now.whole_bank, now.tiles_left = hanging.whole_bank, hanging.tiles_left
        now.word, now.spelled, now.tiles, now.hanging = word, tiles, working, hanging is not None
        now.chanted = chanted = action == "chant"
        now.waiting = chanted and not self._landing

        strikes: Strikes = ()
        sparked: tuple[int, ...] = ()
        occasion: str = action
        if chant is not None:
            if not chanted:
                strikes = chant.strikes_by(word)
                short = chant.needed - len(strikes)
                if sparks or (sparks is None and 0 < short <= self._speller.sparks):
                    sparked = chant.dearest(sparks or short, strikes)
                if len(sparked) >= short:
                    occasion = "shatter"
            now.knocked_out = "".join([chant.word[at] for _, at in strikes]) if strikes else ""
            for at in sparked:
                now.knocked_out += chant.word[at]
            now.sparks_spent = len(sparked)
        shatters = occasion == "shatter"

        tallies: list[str] = []
        live = self._live.get(occasion)
        if live is None:
            live = self._live[occasion] = live_rules(self._loadout.at.get(occasion, ()), now)
        firings = fire(live, now, tallies)
        tile_rules = self._setup.tile_rules[occasion]
        fire_tiles(tile_rules, working, now, firings)

        scale = rules.whole_bank_multiply if now.whole_bank else 1
        if hanging is not None and hanging.threat >= 0:
            base, chant_factor = self._speller.spec.pattern[hanging.threat].damage, 1.0
            bound = self._setup.threats[now.owner.seat][hanging.threat]
            firings.append((bound, len(working) / len(tiles), None))
        else:
            base = sum(map(tile_value, tiles)) + rules.length_bonus[len(word) - MIN_LENGTH]
            chant_factor = self._own_rules.chant_multiplier if chanted else 1.0
        for bound, _, _ in firings:
            if bound.repeats:
                set_off(self._loadout, now, firings)
                fire_again(tile_rules, now, firings)
                break

        seen, reactions = self._reactions(shatters, tallies) if self._reacts else (now, [])
        power, percent, factor = _boosted(base, firings + reactions if reactions else firings)
        power = capped(power) * len(working) / len(tiles)
        halving = rules.first_turn_percent / 100 if first_turn else 1
        damage = capped(power * percent / 100 * chant_factor * halving * (factor * scale))

        impact = work_out(now, firings, self._their_line, power, damage)
        impact.tallies = tallies
        backlash = (
            work_out(seen, reactions, self._own_line, power) if reactions and not impact.kills else None
        )
        earns_spark = (
            self._spark_room
            and not (chanted or sparked)
            and (shatters or len(word) >= self._own_rules.spark_length)
        )
        count = (tiles, working, base, reactions, chant_factor, halving, scale)
        return Outcome(
            word, working, impact.enemy, int(power + 0.500001), impact, backlash,
            strikes, shatters, sparked, earns_spark, now.whole_bank, count,
        )  # fmt: skip

    def _reactions(self, shattered: bool, tallies: list[str]) -> tuple[Situation, list[Firing]]:
        now, occasion = self._now, "shattered" if shattered else "hit"
        seen = Situation(
            self._state, self._target, self._speller, now.word, now.spelled, now.tiles, now.previous_word,
            now.hanging, now.chanted, now.whole_bank, now.knocked_out, now.sparks_spent, now.tiles_left,
            now.waiting, by_enemy=True,
        )  # fmt: skip
        live = self._live.get(key := occasion + "'" * now.chanted)
        if live is None:
            live = self._live[key] = live_rules(self._their_loadout.at.get(occasion, ()), seen)
        reactions = fire(live, seen, tallies)
        if any(bound.repeats for bound, _, _ in reactions):
            set_off(self._their_loadout, seen, reactions)
        return seen, reactions


def _boosted(power: float, firings: list[Firing]) -> tuple[float, float, float]:
    percent, factor = 100.0, 1.0
    for bound, times, _ in firings:
        if not bound.boosts:
            continue
        boost = bound.boost
        power += boost.power * times
        percent += boost.percent * times
        if boost.factor != 1:
            factor = min(factor * boost.factor_for(times), MAX_AMOUNT)
    return power, percent, factor


def resolve(
    state: State,
    speller: Wizard,
    target: Wizard,
    action: Literal["cast", "chant"],
    word: str,
    tiles: tuple[Tile, ...],
    hanging: Chant | None = None,
    sparks: int | None = None,
) -> Outcome:
    return Aim(state, speller, target).resolve(action, word, tiles, hanging, sparks)


def resolve_chant(state: State, chanter: Wizard, chant: Chant, landing: bool = False) -> Outcome:
    """What a hanging chant does if it is `landing`, or else what it will do if nothing changes."""
    target = state.wizards[chant.target]
    if target.fallen:
        target = most_hurt(state.enemies_of(chanter))
    return Aim(state, chanter, target, landing).resolve("chant", chant.word, chant.tiles, chant)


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
    enemy = state.wizards[now.enemy.seat]
    impact = work_out(now, firings, phase_line(state, enemy, enemy.health))
    impact.tallies = tallies
    return impact


def burn_damage(state: State, wizard: Wizard, leaving: Sequence[Tile]) -> int:
    """The damage from the burning tiles that stay in the bank if these leave it."""
    burning = wizard.bank.burning
    return (
        len(burning.difference([tile.id for tile in leaving])) * state.setup.rules.burn_damage
        if burning
        else 0
    )
