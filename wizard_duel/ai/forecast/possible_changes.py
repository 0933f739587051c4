"""What the choices of other wizards could change before a chant lands.

A team's moves are too many to search. So this asks which rules anyone could set off, and which way each of
those moves an `Amount`. It may allow for what can't happen, and never rules out what can.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wizard_duel.ai.forecast.unanswered_chant import UnansweredChant
from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.fields import MAX_AMOUNT, MAX_BANK_SIZE
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.engine.items import items_of
from wizard_duel.engine.language import Effects, Trait
from wizard_duel.engine.language.moments import ENEMY_WORD, REACTIONS
from wizard_duel.engine.wizard import Wizard

UNBOUNDED = MAX_AMOUNT
_REACTING = REACTIONS | ENEMY_WORD
_NEVER_BEFORE_LANDING = ("always", "duel_start", "duel_won")
HEALING = ("heal", "heal_percent", "restore_percent", "drain_percent", "revive_percent")
_NEW_LETTERS = ("destroy", "shift", "snatch")
_EITHER_WAY = (UNBOUNDED, UNBOUNDED)


class Amount(NamedTuple):
    """An amount that rules read, such as a wizard's shield or a relic's counter."""

    holder: str
    """A seat, a side, or a counter's holder."""
    name: str
    """A status, a counter or a quantity such as `health`. Any that is not modelled is `untracked`."""


class PossibleChanges:
    def __init__(self, trial: UnansweredChant) -> None:
        self.state = state = trial.first_choice or trial.start
        self.chanter = chanter = state.wizards[trial.seat]
        others = [each for each in state.wizards.values() if not each.fallen and each is not chanter]
        self.choosers = [each for each in others if not each.spec.is_monster] if trial.choices else []
        """The wizards who choose a move before the chant lands."""
        self.foes = [each for each in self.choosers if each.side != chanter.side]
        self.allies = [each for each in others if each.side == chanter.side and self.choosers]
        self._lands = trial.landing is not None
        self._new_tiles = False
        self.rules = self._rules_in_reach()
        """By seat, the rules whose firing depends on somebody's choice."""
        if any(map(self.gets_new_letters, self.choosers)):
            self._new_tiles = True
            self.rules = self._rules_in_reach()
        self._drift: dict[Amount, list[int]] = {}
        for seat, rules in self.rules.items():
            for bound in rules:
                for watched, amount in self._changes(state.wizards[seat], bound):
                    self._drift.setdefault(watched, [0, 0])[amount > 0] += abs(amount)

    def drift(self, watched: Amount) -> tuple[int, int]:
        """How far it could fall, and how far rise, beyond what happens if everyone passes."""
        if not self.choosers:
            return 0, 0
        down, up = self._drift.get(watched, (0, 0))
        wizard = self.state.wizards.get(watched.holder)
        match watched.name:
            case "health" | "shield" if wizard and self.may_be_hurt(wizard):
                return UNBOUNDED, up
            case "poison" if not self._lands:
                return UNBOUNDED, up
            case "phase" if wizard:
                return 0, up * self.may_be_hurt(wizard)
            case "untracked":
                return _EITHER_WAY
            case "curses":
                return UNBOUNDED, up
        return down, up

    def may_be_hurt(self, wizard: Wizard) -> bool:
        """By more than it would be if everyone passed."""
        if not self.choosers:
            return False
        return bool(
            self.allies
            or wizard.side == self.chanter.side
            or self.has(self.chanter, "damage", "storm", "echo_percent", "poison")
            or self.has(wizard, "self_damage", "flee")
        )

    def has(self, wizard: Wizard, *effects: str) -> bool:
        rules = self.rules.get(wizard.seat, ())
        return any(name in bound.trait.effects.given for bound in rules for name in effects)

    def gets_new_letters(self, wizard: Wizard) -> bool:
        """Whether its bank could hold letters that nobody has seen by the time that it moves."""
        for seat, rules in self.rules.items():
            for bound in rules:
                effects = bound.trait.effects
                whose = {getattr(effects, name).whose for name in _NEW_LETTERS if name in effects.given}
                if seat[0] != wizard.side and (effects.steal or "enemy" in whose):
                    return True
                before_its_word = bound.trait.when.event in ("use", *_REACTING)
                own = "own" in whose or effects.steal or effects.snatch or effects.add_tile or effects.purify
                if seat == wizard.seat and before_its_word and own:
                    return True
        # What its own chant steals as it lands may be a tile that is yet to be dealt.
        types = self.state.setup.letter_types
        return bool(wizard.chant and any(types[tile.type].effects.steal for tile in wizard.chant.survivors))

    def _rules_in_reach(self) -> dict[str, list[BoundTrait]]:
        living = [each for each in self.state.wizards.values() if not each.fallen and self.choosers]
        return {each.seat: list(self._rules_of(each)) for each in living}

    def _rules_of(self, wizard: Wizard) -> Iterator[BoundTrait]:
        setup = self.state.setup
        rules = [
            bound
            for bound in setup.loadouts[wizard.seat].traits
            if bound.trait.when.event not in _NEVER_BEFORE_LANDING
            and (bound.source != "curse" or wizard.bank.curses)
        ]
        if wizard in self.choosers:
            yield from rules
            for item in items_of(self.state, wizard):
                yield from [item.bound] * item.left * (item.kind == "potion")
            held = [*wizard.bank.tiles, *(wizard.chant.survivors if wizard.chant else ())]
            types = {tile.type for tile in held}.union(wizard.spec.letter_weights if self._new_tiles else ())
            types.update(each.to for bound in rules if (each := bound.trait.effects.retype))
            yield from {
                rule: None for at in setup.tile_rules.values() for name, rule in at.items() if name in types
            }
        elif wizard is not self.chanter and (self.allies or not self._lands):
            yield from (*rules, *setup.threats[wizard.seat])
        elif wizard is self.chanter:
            yield from (bound for bound in rules if bound.trait.when.event in _REACTING)

    def _changes(self, owner: Wizard, bound: BoundTrait) -> Iterator[tuple[Amount, int]]:
        effects, seat, side = bound.trait.effects, owner.seat, owner.side
        times = most_times(bound.trait) * self.occasions(bound)
        friends = [each for each in self.state.wizards if each[0] == side]
        enemies = [each for each in self.state.wizards if each[0] != side]
        for name, amount in _own_statuses(effects).items():
            yield Amount(seat, name), amount * times
        for name, amount in {POISON: effects.poison, **(effects.give or {})}.items():
            yield from ((Amount(each, name), amount * times) for each in enemies)
        for name, amount in (effects.gain or {}).items():
            yield Amount(bound.origin.holder, name), amount * times
        for name in effects.reset:
            yield Amount(bound.origin.holder, name), -UNBOUNDED
        if any(name in effects.given for name in HEALING):
            yield from ((Amount(each, "health"), UNBOUNDED) for each in friends)
        if effects.curse or effects.spread_curse:
            yield from ((Amount(each, "curses"), UNBOUNDED) for each in self.state.wizards)
        yield Amount(seat, "phase"), effects.next_phase
        yield Amount(seat, "spark"), effects.spark * times
        yield from ((Amount(each, "spark"), -effects.douse * times) for each in enemies)
        yield Amount(side, "gold"), effects.gold * times
        yield Amount(side, "gold"), effects.rob * times
        yield Amount(enemies[0][0], "gold"), -effects.rob * times
        yield Amount(side, "gold"), -UNBOUNDED * effects.drop_gold
        yield Amount(enemies[0][0], "gold"), UNBOUNDED * effects.drop_gold
        yield Amount(side, "potion"), -(bound.source == "potion")
        if bound.tally:
            yield Amount(bound.tally, "tally"), 1

    def occasions(self, bound: BoundTrait) -> int:
        """The most times that it could fire before the chant lands."""
        if bound.source in ("potion", "threat"):
            return 1
        if bound.source == "tile":
            return UNBOUNDED
        if bound.trait.when.event == "use":
            return bound.trait.uses or 1
        if bound.trait.when.event in ENEMY_WORD:
            return 2 * max(len(self.allies), len(self.foes))  # A chant may land before each cast.
        if bound.trait.when.event in REACTIONS:
            return 3 * len(self.choosers)  # A chant, a potion and a cast may each hurt.
        return 2  # A chant may land before the cast.


def most_times(trait: Trait) -> int:
    if trait.per == "word":
        return 1
    of_letters = trait.scales_with_word and trait.per not in ("tile_value", "stack")
    return min(MAX_BANK_SIZE, trait.max_times) if of_letters else trait.max_times


def _own_statuses(effects: Effects) -> dict[str, int]:
    shield = UNBOUNDED if effects.shield_percent else effects.shield
    return {SHIELD: shield, POISON: -effects.cleanse, **(effects.take or {})}
