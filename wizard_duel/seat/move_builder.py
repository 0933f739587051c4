"""The move being built: the tiles on the spell line, the target, the sparks and the hints."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, assert_never

from wizard_duel.ai.advice import Hint, HintFinder, hint, wild_letters
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.moves import IllegalMoveError, Move, TargetError, TilesError, tile_picker_for
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.tiles import Bank, Tile, letters_of
from wizard_duel.lexicon import WILD, Language, unaccented
from wizard_duel.messages import join_or, tr
from wizard_duel.player.family_words import check_family_word, is_family_word
from wizard_duel.seat import commands as cmd
from wizard_duel.seat.view import Refusal, SpellLine


def refusal_of(error: IllegalMoveError) -> Refusal:
    return Refusal(error.reason, {name: str(value) for name, value in error.facts.items()}, str(error))


class MoveBuilder:
    """A command that can't be obeyed raises `IllegalMoveError`, and changes nothing."""

    def __init__(
        self, duel: Duel, last_target: str, family_words: bool = False, find_hint: HintFinder = hint
    ) -> None:
        self.duel = duel
        self._find_hint = find_hint
        self._family_words = family_words
        self.tiles: list[Tile] = []
        self.target = self._obvious_target(last_target)
        self.hints_asked = 0
        self._hints: dict[str, Hint] = {}
        self._wild_letters: dict[int, str] = {}
        self._chosen_wilds: set[int] = set()
        """The wilds whose letter the player chose. Any other takes the letter that makes the best word."""
        self._sparks: int | None = None
        """How many to spend. With None they are spent only to shatter."""

    @property
    def word(self) -> str:
        return "".join(self._wild_letters.get(tile.id) or tile.letter for tile in self.tiles)

    @property
    def line(self) -> SpellLine:
        return SpellLine(tuple(tile.id for tile in self.tiles), self.word, self.target)

    @property
    def hint(self) -> Hint:
        if self.target not in self._hints:
            self._hints[self.target] = self._find_hint(self.duel, self.target)
        return self._hints[self.target]

    @property
    def can_spend_sparks(self) -> bool:
        duel = self.duel
        return bool(duel.actor.sparks and duel.wizards[self.target].chant and not duel.must_chant)

    @property
    def spends_sparks(self) -> bool:
        """With no word on the line, whether one might."""
        return bool(cast.sparks) if (cast := self.cast_outcome()) else self._sparks != 0

    def cast_outcome(self) -> Outcome | None:
        try:
            return self.duel.preview(self.move("cast"))
        except IllegalMoveError:
            return None

    def move(self, action: Literal["cast", "chant"]) -> Move:
        self._check_allowed(self.word)
        sparks = self._sparks if action == "cast" and self.can_spend_sparks else None
        return Move(action, self.word, self.target, self.line.tiles, sparks)

    def move_for(self, command: cmd.MoveCommand) -> Move:
        if isinstance(command, cmd.UseItem):
            return Move("use", target=self.target, item=command.item)
        if isinstance(command, cmd.SwapLetters):
            return Move("swap", tiles=self._tiles_to_swap(command.letters))
        return Move("swap", tiles=self.line.tiles) if command.action == "swap" else self.move(command.action)

    def do(self, command: cmd.SpellingCommand) -> None:
        match command:
            case cmd.TypeLetter():
                self._type(command.letter)
            case cmd.PlaceTile():
                tile = self._tile(command.tile)
                self.tiles = [each for each in self.tiles if each != tile]
                position = len(self.tiles) if command.position is None else max(command.position, 0)
                self.tiles[position:position] = [tile]
            case cmd.ReturnTiles():
                self.tiles = [tile for tile in self.tiles if tile.id not in command.tiles]
            case cmd.ExchangeTile():
                self._exchange(self._tile(command.tile))
            case cmd.SpellWord():
                self._spell(command)
            case cmd.AimAt():
                self._aim(command.target or self._obvious_target())
            case cmd.ToggleSparks():
                self._toggle_sparks()
            case cmd.AskHint():
                self.hints_asked += 1
            case _:
                assert_never(command)
        self._fill_wilds()

    def resume(self, earlier: "MoveBuilder") -> None:
        """Keeps the word through a free action, less any tile that has left the bank."""
        bank = {tile.id: tile for tile in self.duel.actor.bank.tiles}
        self.tiles = [bank[tile.id] for tile in earlier.tiles if tile.id in bank]
        self._wild_letters, self._chosen_wilds = earlier._wild_letters, earlier._chosen_wilds
        self._fill_wilds()

    def _obvious_target(self, last_target: str = "") -> str:
        """An enemy who is chanting comes first, since it can be countered."""
        enemies = [enemy for enemy in self.duel.enemies if enemy.chant] or self.duel.enemies
        return most_hurt([enemy for enemy in enemies if enemy.seat == last_target] or enemies).seat

    def _aim(self, target: str) -> None:
        if target not in (seats := [enemy.seat for enemy in self.duel.enemies]):
            raise TargetError(
                tr("That is not a living enemy: choose {seats}.", seats=join_or(seats)), "wrong_target"
            )
        self.target = target

    def _tile(self, tile_id: int) -> Tile:
        for tile in self.duel.actor.bank.tiles:
            if tile.id == tile_id:
                return tile
        raise TilesError(tr("That tile is not in your bank."), "wrong_tiles")

    def _type(self, letter: str) -> None:
        language = self.duel.setup.language
        if len(letter) != 1 or not language.spells(letter):
            message = tr("Type one letter, from {letters}.", letters=language.letters_named)
            raise TilesError(message, "not_letters")
        rest = self.duel.actor.copy()
        rest.bank.remove(self.tiles)
        tiles = tile_picker_for(self.duel.state, rest).spell(letter)
        if not tiles or letter in rest.bank.forbidden:
            raise TilesError(_no_tile(letter, rest.bank, language), "no_tile", letter=letter)
        self._append(tiles[0], letter)

    def _append(self, tile: Tile, letter: str) -> None:
        self.tiles.append(tile)
        if tile.letter == WILD:
            self._wild_letters[tile.id] = letter
            self._chosen_wilds.add(tile.id)

    def _spell(self, command: cmd.SpellWord) -> None:
        move = Move(command.action, command.word, self.target, sparks=command.sparks)
        outcome = self._with_curses_placed(move)
        self._check_allowed(outcome.word)
        self.tiles, self._sparks = [], command.sparks
        for tile, letter in zip(outcome.spelled, outcome.word, strict=True):
            self._append(self._tile(tile.id), letter)

    def _with_curses_placed(self, move: Move) -> Outcome:
        """A curse may ask for a place, and someone who types a whole word can't move its tiles."""
        best, bank = self.duel.preview(move), self.duel.actor.bank
        for cursed in (tile for tile in bank.usable if tile.id in bank.curses):
            ids, options = [tile.id for tile in best.spelled], [best]
            for tile, letter in zip(best.spelled, best.word, strict=True):
                if cursed.letter in (letter, WILD):
                    exchange = {tile.id: cursed.id, cursed.id: tile.id}
                    tiles = tuple(exchange.get(each, each) for each in ids)
                    with suppress(TilesError):  # The other tile may not fit where the cursed one was.
                        options.append(self.duel.preview(replace(move, tiles=tiles)))
            best = max(options, key=lambda outcome: outcome.impact.damage)
        return best

    def _exchange(self, tile: Tile) -> None:
        if tile not in self.tiles:
            raise TilesError(tr("That tile is not in your word."), "wrong_tiles")
        if tile.letter == WILD:
            if letters := self._letters_for_wild():
                now = letters.find(self._wild_letters[tile.id] or WILD)
                self._wild_letters[tile.id] = letters[(now + 1) % len(letters)]
                self._chosen_wilds.add(tile.id)
            return
        bank = self.duel.actor.bank
        at = bank.tiles.index(tile)
        for twin in bank.tiles[at + 1 :] + bank.tiles[:at]:
            if twin.letter == tile.letter and bank.can_use(twin) and twin not in self.tiles:
                self.tiles[self.tiles.index(tile)] = twin
                return

    def _toggle_sparks(self) -> None:
        if self.spends_sparks:
            self._sparks = 0
            return
        self._sparks = None  # As few as will shatter the chant, if any will.
        if not self.spends_sparks:
            self._sparks = self.duel.actor.sparks

    def _tiles_to_swap(self, letters: str) -> tuple[int, ...]:
        """Of two tiles with one letter, a burning or cursed one goes first, then a plain one."""
        bank, active = self.duel.actor.bank, self.duel.setup.active_types
        spoilt = bank.burning.union(bank.curses)
        left = sorted(bank.tiles, key=lambda tile: (tile.id not in spoilt, tile.type in active))
        ids = []
        for letter in letters:
            if (at := letters_of(left).find(letter)) < 0:
                text = tr("You have no {letter} left to swap.", letter=repr(letter)[1:-1])
                raise TilesError(text, "no_tile", letter=letter)
            ids.append(left.pop(at).id)
        return tuple(ids)

    def _fill_wilds(self) -> None:
        wilds = [tile for tile in self.tiles if tile.letter == WILD]
        self._chosen_wilds &= {tile.id for tile in wilds}
        self._wild_letters = {
            tile.id: self._wild_letters[tile.id]
            if tile.id in self._chosen_wilds
            else self._letters_for_wild()[:1]
            for tile in wilds
        }

    def _letters_for_wild(self) -> str:
        pattern, words = letters_of(self.tiles), self.duel.setup.words
        letters = wild_letters(self.duel, self.target, pattern)
        if not self._family_words:
            return letters
        return "".join(each for each in letters if is_family_word(words, pattern.replace(WILD, each)))

    def _check_allowed(self, word: str) -> None:
        if self._family_words:
            check_family_word(self.duel.setup.words, word)


def _no_tile(letter: str, bank: Bank, language: Language) -> str:
    """Someone who types N for an Ñ may not know how else to."""
    for other in letters_of(bank.usable):
        if other != letter and unaccented(other) == letter and (key := language.key_for(other)):
            return tr(
                "No usable {letter} in your bank. The {key} key types {other}.",
                letter=letter,
                key=key,
                other=other,
            )
    return tr("No usable {letter} in your bank", letter=letter)
