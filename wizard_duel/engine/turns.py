"""The order of things: how a duel opens, and how each turn starts, acts and ends."""

from typing import Literal

from wizard_duel.engine import events as ev
from wizard_duel.engine.chant import Chant, tiles_to_shatter
from wizard_duel.engine.combat import Combat
from wizard_duel.engine.dealer import Dealer
from wizard_duel.engine.effects import Moment
from wizard_duel.engine.outcome import Outcome, resolve_chant, resolve_moment
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard, most_hurt


class Turns:
    def __init__(self, state: State, dealer: Dealer) -> None:
        self._state = state
        self._dealer = dealer
        self._combat = Combat(state, dealer)
        self._record = state.events.append

    def open(self) -> None:
        wizards = [self._state.wizards[seat] for seat in self._state.order]
        for wizard in wizards:
            self._dealer.refill(wizard)
        self._combat.seal_letters()
        for wizard in wizards:
            self._fire_traits(wizard, "duel_start")
        self._pass_the_turn()

    def swap(self, tiles: tuple[Tile, ...]) -> None:
        actor = self._state.actor
        actor.bank.remove(tiles)
        self._record(ev.Swapped(actor.seat, tiles))
        self._end(actor, actor.bank.burning, actor.bank.frozen)

    def spell(self, action: Literal["cast", "chant"], outcome: Outcome) -> None:
        state, actor = self._state, self._state.actor
        word, tiles, target = outcome.word, outcome.tiles, outcome.target
        actor.bank.remove(tiles)
        # Marks that a backlash adds during this turn belong to the next one.
        burning, frozen = actor.bank.burning, actor.bank.frozen
        if action == "cast":
            self._record(ev.WordCast(actor.seat, target, word, tiles, outcome.power))
            self._combat.land(actor, outcome, "word")
        else:
            needed = tiles_to_shatter(len(word), state.setup.rules.shatter_percent)
            actor.chant = Chant(word, tiles, target, word, needed, actor.last_word, state.turn == 1)
            self._record(
                ev.WordChanted(actor.seat, target, word, tiles, outcome.power, outcome.impact.damage, needed)
            )
        actor.words += (word,)
        self._end(actor, burning, frozen)

    def _end(self, actor: Wizard, burning: frozenset[int], frozen: frozenset[int]) -> None:
        state = self._state
        if (burning or frozen) and self._acts(actor):
            self._expire_marks(actor, burning, frozen)
        if self._acts(actor):
            if actor.bank.forbidden:
                self._crumble_sealed_tiles(actor)
            self._dealer.refill(actor)
        actor.turns += 1
        state.turn += 1
        self._pass_the_turn()

    def _expire_marks(self, actor: Wizard, burning: frozenset[int], frozen: frozenset[int]) -> None:
        bank = actor.bank
        if burns := len(burning & bank.burning):
            self._combat.hurt(actor, burns * self._state.setup.rules.burn_damage, "burn", actor)
        if cleared := tuple([tile for tile in bank.tiles if tile.id in burning or tile.id in frozen]):
            self._record(ev.TilesMarked(actor.seat, cleared, "clear"))
        bank.burning -= burning
        bank.frozen -= frozen
        self._combat.count_the_fallen()

    def _crumble_sealed_tiles(self, actor: Wizard) -> None:
        """Otherwise they would pile up until the bank held nothing else."""
        if sealed := tuple(tile for tile in actor.bank.tiles if tile.letter in actor.bank.forbidden):
            actor.bank.remove(sealed)
            self._record(ev.Discarded(actor.seat, sealed, "sealed"))

    def _pass_the_turn(self) -> None:
        """Moves on until a wizard survives the start of its turn, or the duel ends."""
        state = self._state
        while not state.over:
            state.position += 1
            if state.position == len(state.order):
                state.position = 0
                state.round += 1
            if state.position == 0 and state.round == state.setup.rules.sudden_death_round:
                self._record(ev.SuddenDeathBegan(state.round))
            actor = state.actor
            if not actor.fallen:
                self._start(actor)
                if self._acts(actor):
                    self._dealer.repair(actor)
                    return

    def _start(self, actor: Wizard) -> None:
        state, combat, rules = self._state, self._combat, self._state.setup.rules
        self._record(ev.TurnStarted(actor.seat, state.turn, state.round))
        if state.sudden_death:
            percent = rules.sudden_death_percent * (state.round - rules.sudden_death_round + 1)
            combat.hurt(actor, -(-actor.max_health * percent // 100), "sudden_death", actor)
        if actor.poison and actor.health:
            combat.hurt(actor, actor.poison, "poison", actor)
            actor.poison -= 1
            self._record(ev.PoisonChanged(actor.seat, "faded", 1, actor.poison))
        if not actor.health:
            combat.count_the_fallen()
        if chant := actor.chant:
            outcome = resolve_chant(state, actor, chant)
            actor.chant = None
            self._record(ev.ChantLanded(actor.seat, outcome.target, chant.word, outcome.tiles, outcome.power))
            combat.land(actor, outcome, "chant")
        self._fire_traits(actor, "turn_start")

    def _fire_traits(self, owner: Wizard, moment: Moment) -> None:
        if moment in owner.spec.moments and self._acts(owner):
            enemy = most_hurt(self._state.enemies_of(owner))
            if impact := resolve_moment(self._state, owner, enemy, moment):
                self._combat.apply(owner, enemy, impact, "trait")
                self._combat.count_the_fallen()

    def _acts(self, wizard: Wizard) -> bool:
        return not (wizard.fallen or self._state.over)
