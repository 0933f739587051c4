"""Applies outcomes: changes wizards, records each change as an event, and lets traits react."""

from typing import assert_never

from wizard_duel.engine import changes as ch
from wizard_duel.engine import events as ev
from wizard_duel.engine.chant import GONE, Strikes
from wizard_duel.engine.dealing.dealer import Dealer
from wizard_duel.engine.effective_rules import health_floor, rules_of
from wizard_duel.engine.fields import MAX_AMOUNT, MAX_PHASE
from wizard_duel.engine.fighter import POISON, SHIELD, most_hurt
from wizard_duel.engine.guards import raised_in
from wizard_duel.engine.language import Moment
from wizard_duel.engine.language.moments import MAX_DEPTH
from wizard_duel.engine.language.situation import memory_key
from wizard_duel.engine.playing.tile_changes import TileChanges
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.moment_resolver import resolve_moment
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import resolve_chant
from wizard_duel.engine.state import GOLD, State
from wizard_duel.engine.wizard import Wizard

_CAUSES_THAT_IGNORE_SHIELD = ("poison", "recoil", "sudden_death", "status")


class Combat:
    def __init__(self, state: State, dealer: Dealer) -> None:
        self._state = state
        self._dealer = dealer
        self._tiles = TileChanges(state, dealer)
        self._pending: dict[tuple[str, Moment], tuple[Wizard, int]] = {}
        """The moments that traits have yet to react to, with who caused each and the health before it."""
        self._fleeing: set[str] = set()
        self.reactions: list[Impact] | None = None
        """If this is set to a list, it collects the impacts of traits that react before the duel is over."""

    def land(self, speller: Wizard, outcome: Outcome, cause: ev.Cause) -> None:
        """A word and its backlash land together: if both sides fall, the duel is a draw."""
        target = self._state.wizards[outcome.target]
        if outcome.sparked:
            self._change_sparks(speller, -outcome.sparks)
        if outcome.strikes or outcome.sparked:
            self.counter(speller, target, outcome.strikes, outcome.sparked)
        if hit := outcome.guard_hit:
            self._set_guard(target, hit.place, hit.strength, "broken" if hit.met else "worn")
            if hit.second is not None:
                self._set_guard(target, hit.second, 0, "broken")
        self.apply(speller, outcome.impact, cause)
        if outcome.backlash:
            self.apply(target, outcome.backlash, "trait")
        self.settle()
        if outcome.earns_spark and speller.health and not self._state.over:
            self._change_sparks(speller, 1)

    def apply(self, owner: Wizard, impact: Impact, cause: ev.Cause) -> None:
        state, record = self._state, self._state.record
        for key in impact.tallies:
            state.memory[key] = state.memory.get(key, 0) + 1
        for bound in impact.fired:
            record(ev.TraitFired(owner.seat, bound.name, bound.source, bound.id))
        if impact.echo:
            record(ev.Echoed(owner.seat, impact.enemy, impact.echo))
        if impact.damage or cause != "trait":
            rules = impact.rules_with("damage", "echo_percent") if cause == "trait" else ()
            self.hurt(state.wizards[impact.enemy], impact.damage, cause, owner, rules=rules)
        self._tiles.gained.clear()
        for change in impact.changes:
            self._change(owner, state.wizards[change.seat], change, impact)

    def fire(self, owner: Wizard, moment: Moment, enemy: Wizard | None = None, before: int = 0) -> None:
        """Applies what `owner`'s rules do at a moment with no word. `settle` must follow."""
        state = self._state
        if enemy is None or enemy.fallen or enemy.side == owner.side:
            others = [each for seat, each in state.wizards.items() if seat[0] != owner.side]
            enemy = most_hurt(state.enemies_of(owner) or others)
        if impact := resolve_moment(state, owner, enemy, moment, before):
            if self.reactions is not None and moment != "duel_won":
                self.reactions.append(impact)
            self.apply(owner, impact, "trait")

    def hurt(
        self,
        wizard: Wizard,
        damage: int,
        cause: ev.Cause,
        source: Wizard,
        status: str = "",
        rules: tuple[str, ...] = (),
    ) -> None:
        if not wizard.health:
            return
        absorbed = 0 if cause in _CAUSES_THAT_IGNORE_SHIELD else min(damage, wizard.shield)
        _, before = self._pending.get((wizard.seat, "health_crossed"), (source, wizard.health))
        lost = min(damage - absorbed, wizard.health - health_floor(self._state, wizard, before))
        if lost:
            self._queue(wizard, "health_crossed", source)
            self._queue(wizard, "hurt", source)
        if absorbed:
            wizard.set_status(SHIELD, wizard.shield - absorbed)
        wizard.health -= lost
        overkill = 0 if wizard.health else damage - absorbed - lost
        health, shield = wizard.health, wizard.shield
        self._state.record(
            ev.Damaged(
                wizard.seat, source.seat, cause, lost, absorbed, health, shield, overkill, status, rules
            )
        )

    def _change_status(self, wizard: Wizard, status: str, amount: int, fading: bool = False) -> None:
        before = wizard.statuses.get(status, 0)
        stacks = min(max(before + amount, 0), self._state.setup.statuses[status].max_stacks)
        if not (amount := stacks - before):
            return
        wizard.set_status(status, stacks)
        if status == POISON:
            cause: ev.PoisonCause = "poisoned" if amount > 0 else "faded" if fading else "cleansed"
            self._state.record(ev.PoisonChanged(wizard.seat, cause, abs(amount), stacks))
        elif status == SHIELD and amount > 0:
            self._state.record(ev.Shielded(wizard.seat, amount, stacks))
            self._queue(wizard, "shielded", wizard)
        else:
            self._state.record(ev.StatusChanged(wizard.seat, status, amount, stacks))

    def fade_statuses(self, wizard: Wizard, moment: Moment) -> None:
        for name in list(wizard.statuses):
            status = self._state.setup.statuses[name]
            if status.fade and status.fades_at == moment:
                self._change_status(wizard, name, -status.fade, fading=True)

    def counter(
        self,
        speller: Wizard,
        chanter: Wizard,
        strikes: Strikes,
        sparked: tuple[int, ...] = (),
        bite: bool = False,
    ) -> None:
        assert chanter.chant is not None
        chant = chanter.chant.after(strikes, sparked)
        shattered = chant.needed <= 0
        chanter.chant = None if shattered else chant
        damage = 0 if shattered else resolve_chant(self._state, chanter, chant).impact.damage
        needed = max(chant.needed, 0)
        self._state.record(
            ev.Countered(
                speller.seat, chanter.seat, chant.word, strikes, shattered, damage, needed, sparked, bite
            )
        )

    def settle(self) -> None:
        """Lets traits react to what has happened, and to each other, to a fixed depth. Marks who falls."""
        state = self._state
        self._mark_fallen()
        for _ in range(MAX_DEPTH):
            if not self._pending or state.over:
                break
            pending, self._pending = self._pending, {}
            for (seat, moment), (cause, before) in pending.items():
                if state.wizards[seat].health:
                    self.fire(state.wizards[seat], moment, cause, before)
            self._mark_fallen()
        self._pending.clear()

    def seal_letters(self) -> None:
        """A letter stays sealed for as long as the wizard who forbids it stands."""
        state = self._state
        for wizard in state.wizards.values():
            sealed = {each for enemy in state.enemies_of(wizard) for each in rules_of(state, enemy).forbids}
            letters = "".join(sorted(sealed))
            if letters != wizard.bank.forbidden and not wizard.fallen:
                wizard.bank.forbidden = letters
                state.record(ev.LettersSealed(wizard.seat, letters))

    def raise_guards(self, wizard: Wizard) -> None:
        """Those of its present phase take the place of any that still stand."""
        wizard.guards = wizard.guards or (0,) * len(wizard.spec.guards)
        for place, strength in enumerate(raised_in(wizard.spec.guards, wizard.phase)):
            if strength != wizard.guards[place]:
                self._set_guard(wizard, place, strength, "raised" if strength else "worn")

    def _set_guard(self, wizard: Wizard, place: int, strength: int, cause: ev.GuardCause) -> None:
        wizard.guards = (*wizard.guards[:place], strength, *wizard.guards[place + 1 :])
        self._state.record(ev.GuardChanged(wizard.seat, place, cause, strength))

    def say(self, wizard: Wizard, *lines: str) -> None:
        for line in filter(None, lines):
            self._state.record(ev.Said(wizard.seat, line))

    def _queue(self, wizard: Wizard, moment: Moment, cause: Wizard) -> None:
        if moment in self._state.setup.loadouts[wizard.seat].at:
            self._pending.setdefault((wizard.seat, moment), (cause, wizard.health))

    def _change(self, owner: Wizard, wizard: Wizard, change: ch.Change, impact: Impact) -> None:
        record = self._state.record
        match change:
            case ch.Hit():
                rules = impact.rules_with("self_damage") if change.cause == "recoil" else ()
                self.hurt(wizard, change.amount, change.cause, owner, rules=rules)
            case ch.Heal():
                amount = min(change.amount, wizard.max_health - wizard.health)
                if amount and (wizard.health or change.cause == "revive"):
                    wizard.health += amount
                    record(ev.Healed(wizard.seat, owner.seat, change.cause, amount, wizard.health))
                    self._queue(wizard, "healed", owner)
            case ch.StatusChange():
                self._change_status(wizard, change.status, change.amount)
            case (
                ch.MarkTiles()
                | ch.CurseTiles()
                | ch.Theft()
                | ch.RewriteTiles()
                | ch.DestroyTiles()
                | ch.NewTile()
            ):
                if wizard.health:
                    self._tiles.apply(owner, wizard, change)
            case ch.KnockOut():
                standing = wizard.chant.standing if wizard.chant else ""
                if places := tuple(at for at in change.places if standing[at : at + 1] not in ("", GONE)):
                    self.counter(owner, wizard, (), places)
            case ch.SparksChange():
                self._change_sparks(wizard, change.amount)
            case ch.GoldChange():
                amount, gold = self._add_to_memory(memory_key(wizard.side, GOLD), change.amount)
                record(ev.GoldChanged(wizard.seat, amount, gold))
            case ch.CounterChange():
                _, value = self._add_to_memory(memory_key(change.holder, change.name), change.amount)
                record(ev.CounterChanged(wizard.seat, change.holder.partition("/")[2], change.name, value))
            case ch.Summon():
                self._summon(owner, wizard)
            case ch.NextPhase():
                if wizard.phase < MAX_PHASE:
                    wizard.phase += 1
                    record(ev.PhaseChanged(wizard.seat, wizard.phase))
                    self.seal_letters()
                    self.raise_guards(wizard)
            case ch.Flee():
                if wizard.health:
                    self._fleeing.add(wizard.seat)
            case ch.Say():
                self.say(wizard, change.text)
            case _:
                assert_never(change)

    def _add_to_memory(self, key: str, amount: int) -> tuple[int, int]:
        """The amount that the bounds let through, and the new value."""
        before = self._state.memory.get(key, 0)
        after = self._state.memory[key] = min(max(before + amount, 0), MAX_AMOUNT)
        return after - before, after

    def _change_sparks(self, wizard: Wizard, amount: int) -> None:
        most = max(rules_of(self._state, wizard).max_sparks, wizard.sparks)
        if amount := min(max(wizard.sparks + amount, 0), most) - wizard.sparks:
            wizard.sparks += amount
            self._state.record(ev.SparksChanged(wizard.seat, amount, wizard.sparks))

    def _summon(self, caller: Wizard, friend: Wizard) -> None:
        if friend.waiting:
            friend.waiting = friend.fallen = False
            friend.health = self._state.setup.seats[friend.seat].starting_health
            self._state.record(ev.Summoned(friend.seat, caller.seat, friend.health))
            self._dealer.refill(friend)
            self.raise_guards(friend)
            self.seal_letters()

    def _not_revived(self) -> list[Wizard]:
        """Those still at 0 health once each has fired its `about_to_fall` rules, which may fell others."""
        state = self._state
        asked: set[str] = set()
        while falling := [each for each in state.wizards.values() if not (each.health or each.fallen)]:
            if (wizard := next((each for each in falling if each.seat not in asked), None)) is None:
                break
            asked.add(wizard.seat)
            if "about_to_fall" in state.setup.loadouts[wizard.seat].at:
                self.fire(wizard, "about_to_fall")
        return falling

    def _mark_fallen(self) -> None:
        state = self._state
        falling = self._not_revived()
        if not (falling or self._fleeing):
            return
        fleeing = [each for seat, each in state.wizards.items() if seat in self._fleeing and each.health]
        self._fleeing.clear()
        if state.over:
            return
        for wizard in falling:
            self.say(wizard, wizard.spec.lines.defeat)
            state.record(ev.Fell(wizard.seat))
        for wizard in fleeing:
            state.record(ev.Fled(wizard.seat))
        for wizard in falling + fleeing:
            wizard.fallen, wizard.chant, wizard.statuses = True, None, {}
            wizard.health, wizard.sparks, wizard.guards = 0, 0, ()
        if state.living("a") and state.living("b"):
            self.seal_letters()
            for fallen in falling:
                for wizard in state.living("a") + state.living("b"):
                    self._queue(wizard, "ally_fell" if wizard.side == fallen.side else "enemy_fell", fallen)
        else:
            self._end_duel()

    def _end_duel(self) -> None:
        state = self._state
        state.over, state.winner = True, "a" if state.living("a") else "b" if state.living("b") else None
        for winner in state.living(state.winner or ""):
            self.say(winner, winner.spec.lines.victory)
            if "duel_won" in state.setup.loadouts[winner.seat].at:
                self.fire(winner, "duel_won")
        state.record(ev.Ended(state.winner))
