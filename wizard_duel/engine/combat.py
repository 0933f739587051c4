"""Makes outcomes happen: changes wizards, and records each change as an event."""

from wizard_duel.engine import events as ev
from wizard_duel.engine.dealer import Dealer
from wizard_duel.engine.outcome import Impact, Outcome, resolve_chant
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard

_PAST_ANY_SHIELD = ("poison", "recoil", "sudden_death")


class Combat:
    def __init__(self, state: State, dealer: Dealer) -> None:
        self._state = state
        self._dealer = dealer
        self._record = state.events.append

    def land(self, speller: Wizard, outcome: Outcome, cause: ev.Cause) -> None:
        """A word and its backlash are one blow: if both sides fall to it, the duel is a draw."""
        target = self._state.wizards[outcome.target]
        if outcome.strikes:
            self._counter(speller, target, outcome)
        self.apply(speller, target, outcome.impact, cause)
        if outcome.backlash:
            self.apply(target, speller, outcome.backlash, "trait")
        self.count_the_fallen()

    def apply(self, owner: Wizard, enemy: Wizard, impact: Impact, cause: ev.Cause) -> None:
        for name in impact.traits:
            self._record(ev.TraitFired(owner.seat, name))
        if impact.echo:
            self._record(ev.Echoed(owner.seat, enemy.seat, impact.echo))
        if impact.damage or cause != "trait":
            self.hurt(enemy, impact.damage, cause, owner)
        if impact.storm:
            for each in self._state.enemies_of(owner):
                self.hurt(each, impact.storm, "storm", owner)
        if enemy.health:
            self._afflict(owner, enemy, impact)
        self._aid(owner, impact)
        if impact.self_damage:
            self.hurt(owner, impact.self_damage, "recoil", owner)

    def hurt(self, wizard: Wizard, damage: int, cause: ev.Cause, source: Wizard) -> None:
        if not wizard.health:
            return
        absorbed = 0 if cause in _PAST_ANY_SHIELD else min(damage, wizard.shield)
        lost = min(damage - absorbed, wizard.health)
        wizard.shield -= absorbed
        wizard.health -= lost
        self._record(
            ev.Damaged(wizard.seat, source.seat, cause, lost, absorbed, wizard.health, wizard.shield)
        )

    def count_the_fallen(self) -> None:
        state = self._state
        falling = [wizard for wizard in state.wizards.values() if not (wizard.health or wizard.fallen)]
        if not falling:
            return
        for wizard in falling:
            wizard.fallen, wizard.chant, wizard.shield, wizard.poison = True, None, 0, 0
            self._record(ev.Fell(wizard.seat))
        a_stands, b_stands = bool(state.living("a")), bool(state.living("b"))
        if a_stands and b_stands:
            self.seal_letters()
        else:
            state.over = True
            state.winner = "a" if a_stands else "b" if b_stands else None
            self._record(ev.Ended(state.winner))

    def seal_letters(self) -> None:
        """A letter stays sealed for as long as the wizard who forbids it stands."""
        for wizard in self._state.wizards.values():
            traits = [trait for enemy in self._state.enemies_of(wizard) for trait in enemy.spec.traits]
            letters = "".join(sorted({letter for trait in traits for letter in trait.effects.forbid}))
            if letters != wizard.bank.forbidden and not wizard.fallen:
                wizard.bank.forbidden = letters
                self._record(ev.LettersSealed(wizard.seat, letters))

    def _counter(self, speller: Wizard, chanter: Wizard, outcome: Outcome) -> None:
        assert chanter.chant is not None
        chant = chanter.chant.after(outcome.strikes)
        chanter.chant = None if outcome.shatters else chant
        damage = 0 if outcome.shatters else resolve_chant(self._state, chanter, chant).impact.damage
        needed = max(chant.needed, 0)
        self._record(
            ev.Countered(
                speller.seat, chanter.seat, chant.word, outcome.strikes, outcome.shatters, damage, needed
            )
        )

    def _afflict(self, owner: Wizard, enemy: Wizard, impact: Impact) -> None:
        if impact.poison:
            enemy.poison += impact.poison
            self._record(ev.PoisonChanged(enemy.seat, "poisoned", impact.poison, enemy.poison))
        if impact.frozen:
            self._mark(enemy, impact.frozen, "frozen")
        if impact.burned:
            self._mark(enemy, impact.burned, "burning")
        if impact.stolen:
            for tile in impact.stolen:
                self._steal(owner, enemy, tile)
            self._dealer.refill(enemy)

    def _mark(self, wizard: Wizard, tiles: tuple[Tile, ...], mark: ev.Mark) -> None:
        # A backlash is worked out beforehand, and the word's own theft may since have pushed a tile out.
        tiles = tuple([tile for tile in tiles if tile in wizard.bank.tiles])
        ids = {tile.id for tile in tiles}
        if mark == "frozen":
            wizard.bank.frozen |= ids
        else:
            wizard.bank.burning |= ids
        self._record(ev.TilesMarked(wizard.seat, tiles, mark))

    def _steal(self, thief: Wizard, victim: Wizard, tile: Tile) -> None:
        if tile not in victim.bank.tiles:
            return
        if len(thief.bank.tiles) >= thief.spec.bank_size:
            lowest = (min(thief.bank.tiles, key=lambda each: each.value),)
            thief.bank.remove(lowest)
            self._record(ev.Discarded(thief.seat, lowest, "replaced"))
        victim.bank.remove((tile,))
        thief.bank.tiles = [*thief.bank.tiles, tile]
        self._record(ev.TileStolen(thief.seat, victim.seat, tile))

    def _aid(self, owner: Wizard, impact: Impact) -> None:
        if impact.shield:
            owner.shield += impact.shield
            self._record(ev.Shielded(owner.seat, impact.shield, owner.shield))
        if impact.cleanse:
            owner.poison -= impact.cleanse
            self._record(ev.PoisonChanged(owner.seat, "cleansed", impact.cleanse, owner.poison))
        if impact.heal and (patient := self._state.wizards[impact.healed]).health:
            patient.health += impact.heal
            self._record(ev.Healed(patient.seat, owner.seat, "heal", impact.heal, patient.health))
        if impact.drain:
            owner.health += impact.drain
            self._record(ev.Healed(owner.seat, owner.seat, "drain", impact.drain, owner.health))
