"""The table, its rules, and what a move would do, as lines to read aloud."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from wizard_duel.ai.chant_forecast import forecast
from wizard_duel.ai.stakes import stakes_of_cast
from wizard_duel.ai.wording import (
    describe_answers,
    describe_chant_stakes,
    describe_range,
    describe_risk,
    describe_stakes,
)
from wizard_duel.engine.chant import GONE
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Step
from wizard_duel.engine.moves import Move
from wizard_duel.engine.playing.monsters import next_threat, threat_damage
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import WILD, themes_of
from wizard_duel.phrases import counted, listed, sentence
from wizard_duel.text import descriptions, previews
from wizard_duel.text.narration import rules_in_play

_WARNING_ROUNDS = 5


class TableText:
    def __init__(self, duel: Duel, names: Mapping[str, str]) -> None:
        self._duel = duel
        self._setup = duel.setup
        self._names = names

    def look(self) -> Iterator[str]:
        duel = self._duel
        yield f"\nRound {duel.round}.{self._warnings()}"
        standing = [duel.wizards[seat] for seat in duel.state.order if not duel.wizards[seat].fallen]
        at = standing.index(duel.actor) + 1
        # In the order of turns to come, so that the actor's tiles are last and freshest in the ear.
        for wizard in standing[at:] + standing[:at]:
            yield from self._wizard(wizard)

    def details(self) -> Iterator[str]:
        setup = self._setup
        for seat, entrant in setup.seats.items():
            rules = rules_in_play(setup, seat)
            rules += [
                (f"Threat {number}", descriptions.describe_threat(threat, names=self._setup))
                for number, threat in enumerate(entrant.wizard.pattern, start=1)
            ]
            told = "\n".join(f"{name}. {text}" for name, text in rules)
            absent = ", not yet here" if self._duel.wizards[seat].waiting else ""
            yield f"{self._names[seat]}{absent}: {told or 'No trait.'}"
        for side in ("a", "b"):
            pack = self._duel.pack(side)
            for relic in pack.relics:
                counters = self._duel.counters(f"{side}1", relic.id)
                now = "".join(f" {sentence(f'{name}: {value}')}" for name, value in counters.items())
                text = descriptions.describe_relic(relic.spec, names=self._setup)
                yield f"{relic.spec.name}, a relic: {text}{now}"
            for potion in {each.id: each.spec for each in pack.potions}.values():
                text = descriptions.describe_potion(potion, setup.statuses, names=self._setup)
                yield f"{potion.name}, a potion: {text}"
        for name, kind in setup.active_types.items():
            yield f"{name} tiles: {descriptions.describe_letter_type(kind, names=self._setup)}"
        for status in setup.statuses.values():
            if status.traits:
                yield f"{status.name}, a status: {descriptions.describe_status(status, names=self._setup)}"
        for curse in setup.curses.values():
            yield f"{curse.name}, a curse: {descriptions.describe_curse(curse, names=self._setup)}"

    def tried(self, cast: Move) -> list[str]:
        duel, lines, chant = self._duel, [], replace(cast, action="chant", sparks=None)
        chanted = duel.preview(chant)
        if themes := themes_of(chanted.word):
            lines.append(f"{'Themes' if len(themes) > 1 else 'Theme'}: {listed(themes)}.")
        first_turn = f" ({note})" if (note := previews.describe_first_turn(duel)) else ""
        if not duel.must_chant:
            outcome, stakes = duel.preview(cast), stakes_of_cast(duel, cast)
            told = [
                f"{stakes.dealt:,} damage{first_turn}",
                *describe_stakes(stakes, self._names, outcome.sparks),
            ]
            lines += self._outcome("Cast", told, outcome, outcome.steps)
        seen = forecast(duel, chant)
        lines += self._outcome("Chant", [describe_range(seen) + first_turn], seen.outcome, seen.steps)
        verdict = [
            describe_risk(seen),
            *describe_answers(seen, self._names),
            *describe_chant_stakes(seen, self._names),
        ]
        return [*lines, f"  {' '.join(map(sentence, verdict))}"]

    def tried_use(self, move: Move) -> str:
        impact = self._duel.preview_use(move)
        phrases = [f"{impact.damage} damage"] * bool(impact.damage) + previews.describe_impact(
            self._duel, impact
        )
        return sentence(", ".join(phrases) or "it would do nothing now")

    def _outcome(self, name: str, first: list[str], outcome: Outcome, steps: tuple[Step, ...]) -> list[str]:
        effects = previews.describe_side_effects(self._duel, outcome)
        count = ", ".join(f"{piece} {note}" for piece, note in previews.describe_count(steps))
        return [
            sentence(f"{name}: {', '.join([*first, *effects])}"),
            f"  The count: {count or 'nothing'}.",
        ]

    def _warnings(self) -> str:
        left = self._setup.rules.sudden_death_round - self._duel.round
        first_turn = previews.describe_first_turn(self._duel)
        notes = [f"{first_turn} damage"] if first_turn else []
        if left <= _WARNING_ROUNDS:
            notes.append(f"sudden death in {left}" if left > 0 else "sudden death")
        return "".join(f" {sentence(note)}" for note in notes)

    def _wizard(self, wizard: Wizard) -> Iterator[str]:
        duel, statuses = self._duel, self._setup.statuses
        amounts = [f"{wizard.health} health"]
        amounts += [
            f"{stacks} {(statuses[key].name or key).lower()}" for key, stacks in wizard.statuses.items()
        ]
        amounts += [counted(wizard.sparks, "spark")] * bool(wizard.sparks)
        amounts += [f"phase {wizard.phase}"] * (wizard.phase > 1)
        amounts += [
            f"{name.replace('_', ' ')}: {value}"
            for name, value in duel.counters(wizard.seat).items()
            if name != "left"
        ]
        yield f"{wizard.spec.name}, seat {wizard.seat}: {', '.join(amounts)}."
        if wizard.chant and (threat := duel.threat(wizard.seat)):
            does = [str(threat.impact.damage), *previews.describe_impact(duel, threat.impact)]
            standing = " ".join(wizard.chant.standing.replace(GONE, ""))
            yield (
                f"  Chanting {wizard.chant.word} at {self._names[threat.target]} for {', '.join(does)}."
                f" Knock out {wizard.chant.needed} of {standing} to shatter it."
            )
        if wizard.spec.is_monster:
            place = next_threat(duel.state, wizard)
            coming, damage = wizard.spec.pattern[place], threat_damage(duel.state, wizard, place)
            yield f"  Next: {descriptions.describe_threat(coming, damage, names=self._setup)}"
        if wizard is duel.actor and (items := duel.items()):
            usable = [item.name + f" ({item.left})" * (item.left > 1) for item in items]
            yield f"  Can use: {', '.join(usable)}."
        if wizard.bank.forbidden and not wizard.spec.is_monster:
            yield f"  Can't spell with {listed(wizard.bank.forbidden, 'or')}."
        tiles = ", ".join(self._tile(wizard, tile) for tile in wizard.bank.tiles)
        yield f"  {'Teeth' if wizard.spec.is_monster else 'Tiles'}: {tiles or 'none'}."

    def _tile(self, wizard: Wizard, tile: Tile) -> str:
        bank, curse = wizard.bank, wizard.bank.curses.get(tile.id)
        notes = {
            tile.type: tile.type in self._setup.active_types,
            f"worth {tile.value}": tile.value != self._setup.rules.letter_values.get(tile.letter, 0),
            "burning": tile.id in bank.burning,
            "frozen": tile.id in bank.frozen,
            "sealed": tile.letter != WILD and tile.letter in bank.forbidden,
            self._setup.curses[curse].name.lower() if curse else "": bool(curse),
        }
        said = ", ".join(note for note, applies in notes.items() if applies)
        return f"{tile.letter} ({said})" if said else tile.letter
