"""A person's turn in the making: the tiles on the line, the target, and what the engine says of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import shuffle

from wizard_duel.ai.advice import Hint, hint, wild_letters
from wizard_duel.ai.chant_forecast import ChantForecast, forecast
from wizard_duel.ai.stakes import Stakes, stakes_of_cast
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.moves import Action, IllegalMoveError, Move, UnknownWordError, speller_for
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.lexicon import WILD
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_tile import ShownTile


@dataclass(frozen=True)
class Reading:
    """The engine's verdict on the line."""

    cast: Outcome | None = None
    chant: Outcome | None = None
    forecast: ChantForecast | None = None
    """How the enemies could answer the chant."""
    refusal: IllegalMoveError | None = None
    stakes: Stakes = field(default_factory=Stakes)
    """Those of the cast."""


class Spelling:
    def __init__(self, duel: Duel, board: Board, last_target: str) -> None:
        self.duel = duel
        self._board = board
        self._figure = board.figures[duel.actor.seat]
        self._wild_is_chosen = False
        self._read: tuple[Move, Reading] | None = None
        self._hints: dict[str, Hint] = {}
        self._sparks: int | None = None
        """How many to spend. None leaves it to the engine, which spends them only to shatter."""
        self.hints = 0
        # A chanter is the enemy that most needs an answer.
        chanters = [enemy for enemy in duel.enemies if enemy.chant]
        kept = [enemy for enemy in chanters or duel.enemies if enemy.seat == last_target]
        self.target = most_hurt(kept or chanters or duel.enemies).seat
        self._settle_wild()

    @property
    def line(self) -> list[ShownTile]:
        return self._board.line

    @property
    def bank(self) -> list[ShownTile]:
        return self._figure.bank

    @property
    def word(self) -> str:
        return "".join(piece.shown_letter for piece in self.line)

    @property
    def reading(self) -> Reading:
        move = self.move("cast")
        if self._read is None or self._read[0] != move:
            self._read = move, self._preview()
        return self._read[1]

    @property
    def is_unknown_word(self) -> bool:
        return isinstance(self.reading.refusal, UnknownWordError) and WILD not in self.word

    @property
    def hint(self) -> Hint:
        if self.target not in self._hints:
            self._hints[self.target] = hint(self.duel, self.target)
        return self._hints[self.target]

    @property
    def hinted_word(self) -> str:
        return self.hint.word

    @property
    def can_spend_sparks(self) -> bool:
        duel = self.duel
        return bool(duel.actor.sparks and duel.wizards[self.target].chant and not duel.must_chant)

    @property
    def spends_sparks(self) -> bool:
        """With no word on the line, whether one might."""
        return bool(cast.sparks) if (cast := self.reading.cast) else self._sparks != 0

    def toggle_sparks(self) -> None:
        if self.spends_sparks:
            self._sparks = 0
            return
        self._sparks = None  # As few as will shatter the chant, if any will.
        if not self.spends_sparks:
            self._sparks = self.duel.actor.sparks

    def move(self, action: Action) -> Move:
        tiles = tuple(piece.tile.id for piece in self.line)
        if action == "swap":
            return Move("swap", tiles=tiles)
        sparks = self._sparks if action == "cast" and self.can_spend_sparks else None
        return Move(action, self.word, self.target, tiles, sparks)

    def type_letter(self, letter: str) -> bool:
        """Whether a usable tile could stand for it."""
        rest = self.duel.actor.copy()
        rest.bank.remove(piece.tile for piece in self.line)
        tiles = speller_for(self.duel.state, rest).spell(letter)
        piece = self._figure.piece_for(tiles[0]) if tiles else None
        if piece is None or letter in rest.bank.forbidden:
            return False
        if piece.tile.letter == WILD:
            piece.letter, self._wild_is_chosen = letter, True
        self.place(piece, len(self.line))
        return True

    def toggle(self, piece: ShownTile) -> None:
        if piece in self.line:
            self.put_back([piece])
        else:
            self.place(piece, len(self.line))

    def place(self, piece: ShownTile, position: int) -> None:
        others = [each for each in self.line if each is not piece]
        self._board.line = [*others[:position], piece, *others[position:]]
        self._settle_wild()

    def put_back(self, pieces: Sequence[ShownTile]) -> None:
        self._board.line = [piece for piece in self.line if piece not in pieces]
        self._settle_wild()

    def move_in_bank(self, piece: ShownTile, position: int) -> None:
        self.put_back([piece])
        self.bank.remove(piece)
        self.bank.insert(position, piece)

    def shuffle(self) -> None:
        shuffle(self.bank)

    def exchange(self, piece: ShownTile) -> bool:
        """Tries the next tile with the same letter in its place, or on a wild, the next letter that fits."""
        position = self.line.index(piece)
        if piece.tile.letter == WILD:
            letters = self._letters_for_wild(piece)
            if letters:
                piece.letter = letters[(letters.find(piece.shown_letter) + 1) % len(letters)]
                self._wild_is_chosen = True
            return len(letters) > 1
        at, usable = self.bank.index(piece), self.duel.actor.bank.usable
        for twin in self.bank[at + 1 :] + self.bank[:at]:
            if twin.tile.letter == piece.tile.letter and twin.tile in usable and twin not in self.line:
                self.line[position] = twin
                return True
        return False

    def _preview(self) -> Reading:
        cast, stakes = None, Stakes()
        with suppress(IllegalMoveError):
            cast = self.duel.preview(self.move("cast"))
            stakes = stakes_of_cast(self.duel, self.move("cast"))
        try:
            return Reading(
                cast,
                self.duel.preview(self.move("chant")),
                forecast(self.duel, self.move("chant")),
                stakes=stakes,
            )
        except IllegalMoveError as refusal:
            return Reading(refusal=refusal)

    def _settle_wild(self) -> None:
        """A wild that was clicked, not typed, takes whichever letter makes the best word."""
        for piece in self.bank:
            if piece.tile.letter != WILD:
                continue
            if piece not in self.line:
                piece.letter, self._wild_is_chosen = "", False
            elif not self._wild_is_chosen:
                piece.letter = self._letters_for_wild(piece)[:1]

    def _letters_for_wild(self, wild: ShownTile) -> str:
        pattern = "".join(WILD if piece is wild else piece.tile.letter for piece in self.line)
        return wild_letters(self.duel, self.target, pattern)
