"""Refills banks, and repairs one that spells no common word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest
from random import Random
from typing import Literal

from wizard_duel.engine.changes import NewTile
from wizard_duel.engine.dealing.listed_words import dealable, lean_towards, next_listed_word
from wizard_duel.engine.dealing.refill import (
    bag_by_odds,
    lacking,
    letters_for_teeth,
    letters_from_bag,
    letters_from_words,
    nearest_word,
)
from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.events import Dealt, Discarded, LettersSealed, TilesCursed, TilesMarked
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.random_streams import StreamPurpose, stream
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile, letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import WILD
from wizard_duel.messages import tr


class Dealer:
    def __init__(self, state: State) -> None:
        self._state = state
        self._lexicon = state.setup.lexicon

    def refill(self, wizard: Wizard) -> None:
        rules = rules_of(self._state, wizard)
        size = rules.bank_size
        if len(wizard.bank.tiles) >= size:
            return
        rng = self._next_stream(wizard)
        wanted = self._make_room_for_a_listed_word(wizard, rules, rng)
        letters = self._draw(wizard, wanted, size - len(wizard.bank.tiles) - len(wanted), rng)
        if wanted:
            letters += wanted
            rng.shuffle(letters)
        self._deal_random_types(wizard, letters, rng)

    def add(self, wizard: Wizard, wanted: NewTile) -> None:
        """One tile more, for which there is room."""
        rng = self._next_stream(wizard)
        names, odds = wizard.spec.type_odds
        letter = wanted.letter or self._draw(wizard, "", 1, rng)[0]
        kind = wanted.type or self._engraved_type(wizard, letter) or rng.choices(names, cum_weights=odds)[0]
        if wanted.letter and not wanted.type and self._state.is_wild(kind):
            kind = NEUTRAL
        self.deal(wizard, [(letter, kind)], wanted.value)

    def repair(self, wizard: Wizard) -> None:
        """Makes the usable tiles spell a common word: frees them, then replaces as few as needed."""
        bank = wizard.bank
        if wizard.spec.deal_from and (bank.frozen or bank.locked):
            self._restore_listed_word(wizard)
        if self._spells_a_word(wizard):
            return
        if bank.frozen:
            thawed = tuple(tile for tile in bank.tiles if tile.id in bank.frozen)
            bank.frozen = frozenset()
            self._state.record(TilesMarked(wizard.seat, thawed, "clear"))
        elif bank.locked:
            freed = tuple(tile for tile in bank.tiles if tile.id in bank.locked)
            bank.lift_curses(set(bank.locked))
            self._state.record(TilesCursed(wizard.seat, freed, ""))
        elif not self._replace_for_a_word(wizard):
            # The sealed letters leave no word in the language, so the seal is lifted.
            bank.forbidden = ""
            self._state.record(LettersSealed(wizard.seat, ""))
        self.repair(wizard)

    def deal(self, wizard: Wizard, faces: Iterable[tuple[str, str]], value: int | None = None) -> None:
        """Adds tiles with these letters and types."""
        state = self._state
        types, values = state.setup.letter_types, state.setup.rules.letter_values
        if value is not None:
            values = dict.fromkeys(values, value)
        elif engravings := wizard.spec.engravings:
            values = values | {
                letter: each.value for letter, each in engravings.items() if each.value is not None
            }
        tiles: list[Tile] = []
        for letter, kind in faces:
            state.tiles_made += 1
            if not types[kind].wild:
                tiles.append(Tile(state.tiles_made, letter, values[letter], kind))
            elif WILD in letters_of(wizard.bank.tiles + tiles):
                tiles.append(Tile(state.tiles_made, letter, values[letter], NEUTRAL))
            else:
                tiles.append(Tile(state.tiles_made, WILD, 0, kind))
        wizard.bank.tiles = wizard.bank.tiles + tiles
        state.record(Dealt(wizard.seat, tuple(tiles)))

    def _draw(self, wizard: Wizard, coming: str, room: int, rng: Random) -> list[str]:
        spec, rules, held = wizard.spec, self._state.setup.rules, wizard.bank.letters + coming
        if spec.pattern:
            teeth = spec.teeth_from
            if not self._lexicon.language.spells(teeth):  # The default is English.
                teeth = "".join(
                    nlargest(len(teeth), rules.letter_frequencies, rules.letter_frequencies.__getitem__)
                )
            return letters_for_teeth(held, room, teeth, rng)
        odds = spec.letter_odds
        bag = bag_by_odds(rules.full_bag, odds) if odds else rules.full_bag
        if spec.refill == "bag":
            letters, wizard.bag = letters_from_bag(wizard.bag, room, bag, rng)
            return letters
        frequencies = Counter(bag) if odds else rules.letter_frequencies
        return letters_from_words(held, room, self._lexicon.common, frequencies, rng, odds)

    def _make_room_for_a_listed_word(self, wizard: Wizard, rules: EffectiveRules, rng: Random) -> str:
        """What the bank lacks for a word of its own list, of one it attracts, or of an enemy's weakness."""
        state, bank, size = self._state, wizard.bank, rules.bank_size
        if wizard.spec.pattern:
            return ""
        if word := self._listed_word_due(wizard, size):
            missing, spare = lacking(word, bank.tiles)
            self._discard(wizard, spare[: max(len(missing) + len(bank.tiles) - size, 0)], "replaced")
            return missing
        weaknesses = [enemy.spec.weak_to for enemy in state.enemies_of(wizard) if enemy.spec.weak_to]
        if names := [*rules.attracts, *weaknesses[:1]]:
            name = names[wizard.deals % len(names)]
            return lean_towards(self._dealable(name), bank, size, rng)
        return ""

    def _listed_word_due(self, wizard: Wizard, size: int) -> str:
        state, name = self._state, wizard.spec.deal_from
        if name is None:
            return ""
        same_all_duel = stream(state.seed, wizard.seat, StreamPurpose.TILES, 0)
        return next_listed_word(self._dealable(name), wizard.bank, size, wizard.words, same_all_duel)

    def _dealable(self, list_name: str) -> Sequence[str]:
        setup = self._state.setup
        return dealable(setup.word_list(list_name), self._lexicon, list_name in setup.words.lists)

    def _restore_listed_word(self, wizard: Wizard) -> None:
        """Replaces spare tiles with the listed word's letters that froze after the refill."""
        bank = wizard.bank
        missing, spare = lacking(self._listed_word_due(wizard, len(bank.tiles)), bank.usable)
        if 0 < len(missing) <= len(spare):
            self._discard(wizard, spare[: len(missing)], "replaced")
            self._deal_random_types(wizard, list(missing), self._next_stream(wizard))

    def _discard(self, wizard: Wizard, tiles: list[Tile], reason: Literal["repair", "replaced"]) -> None:
        if tiles or reason == "repair":
            wizard.bank.remove(tiles)
            self._state.record(Discarded(wizard.seat, tuple(tiles), reason))

    def _engraved_type(self, wizard: Wizard, letter: str) -> str | None:
        engraving = wizard.spec.engravings.get(letter)
        return engraving.type if engraving else None

    def _deal_random_types(self, wizard: Wizard, letters: list[str], rng: Random) -> None:
        names, odds = wizard.spec.type_odds
        kinds = rng.choices(names, cum_weights=odds, k=len(letters))
        if wizard.spec.engravings:
            kinds = [
                self._engraved_type(wizard, each) or kind for each, kind in zip(letters, kinds, strict=True)
            ]
        self.deal(wizard, zip(letters, kinds, strict=True))

    def _spells_a_word(self, wizard: Wizard) -> bool:
        letters, sealed, find = letters_of(wizard.bank.usable), wizard.bank.forbidden, self._lexicon.find
        # Everyday words are a third of the list, nearly always suffice, and are what most AIs ask for next.
        return bool(find(letters, "everyday", without=sealed).size or find(letters, without=sealed).size)

    def _replace_for_a_word(self, wizard: Wizard) -> bool:
        bank, rng = wizard.bank, self._next_stream(wizard)
        word = nearest_word(bank.letters, len(bank.tiles), bank.forbidden, self._lexicon.common, rng)
        if word is None:
            if not bank.forbidden:
                raise WizardDuelError(
                    tr("no common word is left that fits a bank of {size}", size=len(bank.tiles))
                )
            return False
        missing, spare = lacking(word, bank.tiles)
        self._discard(wizard, sorted(spare, key=bank.can_use)[: len(missing)], "repair")
        self._deal_random_types(wizard, list(missing), rng)
        return True

    def _next_stream(self, wizard: Wizard) -> Random:
        wizard.deals += 1
        return stream(self._state.seed, wizard.seat, StreamPurpose.TILES, wizard.deals)
