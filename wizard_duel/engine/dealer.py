"""Puts tiles into banks."""

from collections.abc import Iterable
from random import Random

from wizard_duel.engine.events import Dealt, Discarded, LettersSealed, TilesMarked
from wizard_duel.engine.fields import NEUTRAL
from wizard_duel.engine.luck import Purpose, stream
from wizard_duel.engine.refill import letters_from_bag, letters_from_words, nearest_word
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import Tile, letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import WILD, Lexicon


class Dealer:
    def __init__(self, state: State, lexicon: Lexicon) -> None:
        self._state = state
        self._lexicon = lexicon

    def refill(self, wizard: Wizard) -> None:
        room = wizard.spec.bank_size - len(wizard.bank.tiles)
        if room <= 0:
            return
        rng, rules = self._luck(wizard), self._state.setup.rules
        if wizard.spec.refill == "bag":
            letters, wizard.bag = letters_from_bag(wizard.bag, room, rules.full_bag, rng)
        else:
            index = self._lexicon.common
            letters = letters_from_words(wizard.bank.letters, room, index, rules.letter_frequencies, rng)
        self._deal_random_types(wizard, letters, rng)

    def repair(self, wizard: Wizard) -> None:
        """Makes the usable tiles spell a common word: thaws them, then replaces as few as needed."""
        bank = wizard.bank
        if self._spells_a_word(wizard):
            return
        if bank.frozen:
            thawed = tuple(tile for tile in bank.tiles if tile.id in bank.frozen)
            bank.frozen = frozenset()
            self._state.events.append(TilesMarked(wizard.seat, thawed, "clear"))
        elif not self._replace_for_a_word(wizard):
            # The sealed letters leave no word in the language, so the seal gives way.
            bank.forbidden = ""
            self._state.events.append(LettersSealed(wizard.seat, ""))
        self.repair(wizard)

    def deal(self, wizard: Wizard, faces: Iterable[tuple[str, str]]) -> None:
        """Adds tiles with these letters and types."""
        state = self._state
        types, values = state.setup.letter_types, state.setup.rules.letter_values
        has_wild = WILD in wizard.bank.letters
        tiles = []
        for letter, kind in faces:
            state.tiles_made += 1
            if not types[kind].wild:
                tiles.append(Tile(state.tiles_made, letter, values[letter], kind))
            elif has_wild:
                tiles.append(Tile(state.tiles_made, letter, values[letter], NEUTRAL))
            else:
                tiles.append(Tile(state.tiles_made, WILD, 0, kind))
                has_wild = True
        wizard.bank.tiles = wizard.bank.tiles + tiles
        state.events.append(Dealt(wizard.seat, tuple(tiles)))

    def _deal_random_types(self, wizard: Wizard, letters: list[str], rng: Random) -> None:
        names, odds = wizard.spec.type_odds
        self.deal(wizard, zip(letters, rng.choices(names, cum_weights=odds, k=len(letters)), strict=True))

    def _spells_a_word(self, wizard: Wizard) -> bool:
        return self._lexicon.find(letters_of(wizard.bank.usable), without=wizard.bank.forbidden).size > 0

    def _replace_for_a_word(self, wizard: Wizard) -> bool:
        bank, rng = wizard.bank, self._luck(wizard)
        word = nearest_word(bank.letters, len(bank.tiles), bank.forbidden, self._lexicon.common, rng)
        if word is None:
            if not bank.forbidden:
                raise WizardDuelError(f"no common word is left that fits a bank of {len(bank.tiles)}")
            return False
        missing, spare = list(word), []
        for tile in bank.tiles:
            if tile.letter in missing:
                missing.remove(tile.letter)
            elif tile.letter != WILD:
                spare.append(tile)
        if WILD in bank.letters:
            missing.pop()
        leaving = tuple(sorted(spare, key=bank.can_use)[: len(missing)])
        bank.remove(leaving)
        self._state.events.append(Discarded(wizard.seat, leaving, "repair"))
        self._deal_random_types(wizard, missing, rng)
        return True

    def _luck(self, wizard: Wizard) -> Random:
        wizard.deals += 1
        return stream(self._state.seed, wizard.seat, Purpose.TILES, wizard.deals)
