"""The order of play: how a duel opens, and how each turn starts, acts and ends."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from wizard_duel.engine import events as ev
from wizard_duel.engine.chant import Chant, tiles_to_shatter
from wizard_duel.engine.dealing.dealer import Dealer
from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.fighter import POISON
from wizard_duel.engine.items import Item
from wizard_duel.engine.language import Moment
from wizard_duel.engine.playing.combat import Combat
from wizard_duel.engine.playing.dare_progress import progress_after
from wizard_duel.engine.playing.monsters import choose_word, next_threat
from wizard_duel.engine.random_streams import StreamPurpose, stream
from wizard_duel.engine.resolving.moment_resolver import resolve_use
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import resolve, resolve_chant
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard


def chant_of(state: State, outcome: Outcome) -> Chant:
    """The actor's word as a chant. Its tiles must still be in the bank."""
    actor, word, tiles = state.actor, outcome.word, outcome.tiles
    needed, curses = tiles_to_shatter(len(word), rules_of(state, actor).shatter_percent), actor.bank.curses
    return Chant(
        word, tiles, outcome.target, word, needed, actor.last_word, state.turn == 1, outcome.whole_bank,
        tiles_left=len(actor.bank.tiles) - len(tiles),
        curses=tuple([(tile.id, curses[tile.id]) for tile in tiles if tile.id in curses]),
    )  # fmt: skip


def state_for_a_chant(state: State) -> State:
    """The state to score the actor's new chant in. It lands after this turn's statuses have faded."""
    held = [state.setup.statuses[name] for name in state.actor.statuses]
    if not any(each.traits and each.fade and each.fades_at == "turn_end" for each in held):
        return state
    trial = state.copy(seed=0)
    Combat(trial, Dealer(trial)).fade_statuses(trial.actor, "turn_end")
    return trial


def _boosters(outcome: Outcome, speller: Wizard) -> tuple[str, ...]:
    """The names of the speller's rules that add to the word's damage."""
    names = [
        step.content_name
        for step in outcome.steps
        if step.source in ("trait", "relic", "status") and step.seat == speller.seat and step.amounts
    ]
    return tuple(dict.fromkeys(names))


class Turns:
    def __init__(self, state: State, dealer: Dealer) -> None:
        self._state = state
        self._dealer = dealer
        self._combat = Combat(state, dealer)
        self.before_landing: Callable[[Wizard], None] | None = None
        """Called with each chanter, just before its chant is worked out."""

    def start_duel(self) -> None:
        state = self._state
        wizards = [wizard for seat in state.order if not (wizard := state.wizards[seat]).waiting]
        for wizard in wizards:
            self._combat.say(wizard, *wizard.spec.lines.entrance)
        for wizard in wizards:
            self._dealer.refill(wizard)
            self._combat.raise_guards(wizard)
        self._combat.seal_letters()
        for wizard in wizards:
            self._fire(wizard, "duel_start")
        # A monster that moves first would land its opening chant before anyone could answer it.
        for wizard in wizards[1:]:
            if wizard.spec.is_monster and self._can_act(wizard):
                self._chant_next_threat(wizard)
        self._pass_the_turn()

    def swap(self, tiles: tuple[Tile, ...]) -> None:
        actor = self._state.actor
        actor.bank.remove(tiles)
        burning, frozen = actor.bank.burning, actor.bank.frozen
        self._state.record(ev.Swapped(actor.seat, tiles))
        self._fire(actor, "swap")
        self._end_turn(actor, burning, frozen)
        self._pass_the_turn()

    def spell(self, action: Literal["cast", "chant"], outcome: Outcome) -> None:
        state, actor = self._state, self._state.actor
        word, tiles, target, whole_bank = outcome.word, outcome.tiles, outcome.target, outcome.whole_bank
        damage = outcome.impact.damage
        hit = damage if action == "cast" else self._damage_as_a_cast(outcome)
        chant = chant_of(state, outcome) if action == "chant" else None
        if (dare := state.setup.dare) and actor.side == "a":
            progress_after(state, dare, outcome, chanted=chant is not None).write(state.memory)
        actor.bank.remove(tiles)
        # Marks that a backlash adds during this turn belong to the next one.
        burning, frozen = actor.bank.burning, actor.bank.frozen
        if chant is None:
            state.record(
                ev.WordCast(actor.seat, target, word, tiles, outcome.power, hit, whole_bank, outcome.steps)
            )
            self._combat.land(actor, outcome, "word")
            actor.words += (word,)
        else:
            actor.chant, needed = replace(chant, boosted_by=_boosters(outcome, actor)), chant.needed
            state.record(
                ev.WordChanted(
                    actor.seat, target, word, tiles, outcome.power, damage, needed, hit, whole_bank
                )
            )
            actor.words += (word,)
            self._fire(actor, "chant_begun")
        self._end_turn(actor, burning, frozen)
        self._pass_the_turn()

    def use(self, item: Item, target: Wizard) -> None:
        state, actor = self._state, self._state.actor
        impact = resolve_use(state, actor, target, item.bound)
        state.record(ev.ItemUsed(actor.seat, item.id, item.name, item.kind == "potion"))
        self._combat.apply(actor, impact, "trait")
        self._combat.settle()
        if self._can_act(actor):
            self._prepare_bank(actor)
        else:
            self._pass_the_turn()

    def _damage_as_a_cast(self, chanted: Outcome) -> int:
        state = self._state
        target = state.wizards[chanted.target]
        return resolve(state, state.actor, target, "cast", chanted.word, chanted.tiles).impact.damage

    def _play_monster(self, monster: Wizard) -> None:
        """Its teeth bite, it sheds those that bit or else its oldest, and it chants its next threat."""
        state, bank = self._state, monster.bank
        shed: dict[Tile, None] = {}
        for enemy in state.enemies_of(monster):
            if enemy.chant and enemy.chant.target == monster.seat:
                teeth = "".join(
                    [tile.letter if bank.can_use(tile) and tile not in shed else " " for tile in bank.tiles]
                )
                if strikes := enemy.chant.strikes_by(teeth):
                    self._combat.counter(monster, enemy, strikes, bite=True)
                    shed |= dict.fromkeys(bank.tiles[at] for at, _ in strikes)
        if leaving := tuple(shed or bank.usable[:1]):
            bank.remove(leaving)
            state.record(ev.Discarded(monster.seat, leaving, "shed"))
        burning, frozen = bank.burning, bank.frozen
        self._chant_next_threat(monster)
        self._end_turn(monster, burning, frozen)

    def _chant_next_threat(self, monster: Wizard) -> None:
        state, place = self._state, next_threat(self._state, monster)
        # Its traits come first, since they may spoil the bank that it chooses a word against.
        self._fire(monster, "chant_begun")
        if not self._can_act(monster):
            return
        rng = stream(state.seed, monster.seat, StreamPurpose.CHOICE, len(monster.words))
        target = rng.choice(state.enemies_of(monster))
        word = choose_word(state, monster, target, monster.spec.pattern[place], rng)
        ids = enumerate(word, start=state.tiles_made + 1)
        tiles = tuple([Tile(number, letter, state.letter_value(letter), NEUTRAL) for number, letter in ids])
        state.tiles_made += len(tiles)
        needed = tiles_to_shatter(len(word), rules_of(state, monster).shatter_percent)
        monster.chant = Chant(
            word, tiles, target.seat, word, needed, monster.last_word, threat=place,
            tiles_left=len(monster.bank.tiles),
        )  # fmt: skip
        monster.words, monster.step = (*monster.words, word), place + 1
        outcome = resolve_chant(state, monster, monster.chant)
        state.record(
            ev.WordChanted(
                monster.seat, target.seat, word, tiles, outcome.power, outcome.impact.damage, needed,
                threat=place, next_threat=next_threat(state, monster),
            )
        )  # fmt: skip

    def _end_turn(self, actor: Wizard, burning: frozenset[int], frozen: frozenset[int]) -> None:
        if (burning or frozen) and self._can_act(actor):
            self._expire_marks(actor, burning, frozen)
        self._fire(actor, "turn_end")
        if self._can_act(actor):
            self._combat.fade_statuses(actor, "turn_end")
            if actor.bank.forbidden:
                self._discard_sealed_tiles(actor)
            self._dealer.refill(actor)
        actor.turns += 1
        self._state.turn += 1

    def _expire_marks(self, actor: Wizard, burning: frozenset[int], frozen: frozenset[int]) -> None:
        bank = actor.bank
        if burns := len(burning & bank.burning):
            self._combat.hurt(actor, burns * self._state.setup.rules.burn_damage, "burn", actor)
        if cleared := tuple([tile for tile in bank.tiles if tile.id in burning or tile.id in frozen]):
            self._state.record(ev.TilesMarked(actor.seat, cleared, "clear"))
        ids = burning | frozen
        bank.burning -= ids
        bank.frozen -= ids
        self._combat.settle()

    def _discard_sealed_tiles(self, actor: Wizard) -> None:
        """Otherwise they would pile up until the bank held nothing else."""
        if sealed := tuple(tile for tile in actor.bank.tiles if tile.letter in actor.bank.forbidden):
            actor.bank.remove(sealed)
            self._state.record(ev.Discarded(actor.seat, sealed, "sealed"))

    def _pass_the_turn(self) -> None:
        """Moves on until a wizard who chooses its moves survives the start of its turn, or the duel ends."""
        state = self._state
        while not state.over:
            state.position += 1
            if state.position == len(state.order):
                state.position = 0
                state.round += 1
            if state.position == 0 and state.round == state.setup.rules.sudden_death_round:
                state.record(ev.SuddenDeathBegan(state.round))
            actor = state.actor
            if not actor.fallen:
                self._start_turn(actor)
            if self._can_act(actor):
                if not actor.spec.is_monster:
                    self._prepare_bank(actor)
                    return
                self._play_monster(actor)

    def _prepare_bank(self, actor: Wizard) -> None:
        if self._state.setup.seals_can_change:
            self._combat.seal_letters()
        if "always" in self._state.setup.loadouts[actor.seat].at:
            self._dealer.refill(actor)  # Its bank may have grown.
        self._dealer.repair(actor)

    def _start_turn(self, actor: Wizard) -> None:
        state, combat, rules = self._state, self._combat, self._state.setup.rules
        state.record(ev.TurnStarted(actor.seat, state.turn, state.round))
        if state.sudden_death and not (rules.sudden_death_spares_b and actor.side == "b"):
            percent = rules.sudden_death_percent * (state.round - rules.sudden_death_round + 1)
            combat.hurt(actor, -(-actor.max_health * percent // 100), "sudden_death", actor)
        if actor.statuses and actor.health:
            for name, stacks in actor.statuses.items():
                if damage := state.setup.statuses[name].damage * stacks:
                    combat.hurt(actor, damage, "poison" if name == POISON else "status", actor, name)
            combat.fade_statuses(actor, "turn_start")
        combat.settle()
        if (chant := actor.chant) and not state.over:
            if self.before_landing:
                self.before_landing(actor)
            outcome = resolve_chant(state, actor, chant, landing=True)
            actor.chant, boosters = None, _boosters(outcome, actor)
            lapsed = tuple([name for name in chant.boosted_by if name not in boosters])
            state.record(
                ev.ChantLanded(
                    actor.seat, outcome.target, chant.word, outcome.tiles, outcome.power, chant.whole_bank,
                    outcome.steps, lapsed,
                )
            )  # fmt: skip
            combat.land(actor, outcome, "chant")
        self._fire(actor, "turn_start")

    def _fire(self, owner: Wizard, moment: Moment) -> None:
        setup = self._state.setup
        if (moment in setup.loadouts[owner.seat].at or moment in setup.tile_rules) and self._can_act(owner):
            self._combat.fire(owner, moment)
            self._combat.settle()

    def _can_act(self, wizard: Wizard) -> bool:
        return not (wizard.fallen or self._state.over)
