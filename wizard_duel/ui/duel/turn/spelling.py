"""A person's turn in the making: the tiles on the line, the target, and what the engine says of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import shuffle

from wizard_duel.ai.advice import best_word, wild_letters
from wizard_duel.engine.chant import GONE
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.moves import Action, IllegalMoveError, Move, UnknownWordError, speller_for
from wizard_duel.engine.outcome import Outcome
from wizard_duel.lexicon import WILD
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.pieces import Piece
from wizard_duel.ui.duel.painting.stage import Cues
from wizard_duel.ui.toolkit import theme


@dataclass(frozen=True)
class Reading:
    """The engine's verdict on the line."""

    cast: Outcome | None = None
    chant: Outcome | None = None
    refusal: IllegalMoveError | None = None


class Spelling:
    def __init__(self, duel: Duel, board: Board, last_target: str) -> None:
        self.duel = duel
        self._board = board
        self._figure = board.figures[duel.actor.seat]
        self._wild_is_chosen = False
        self._read: tuple[Move, Reading] | None = None
        self.hints = 0
        # A chanter is the enemy that most needs an answer.
        chanters = [enemy for enemy in duel.enemies if enemy.chant]
        kept = [enemy for enemy in chanters or duel.enemies if enemy.seat == last_target]
        self.target = most_hurt(kept or chanters or duel.enemies).seat

    @property
    def line(self) -> list[Piece]:
        return self._board.line

    @property
    def bank(self) -> list[Piece]:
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

    @cached_property
    def hinted_word(self) -> str:
        return best_word(self.duel, self.target).outcome.word

    def move(self, action: Action) -> Move:
        tiles = tuple(piece.tile.id for piece in self.line)
        return Move("swap", tiles=tiles) if action == "swap" else Move(action, self.word, self.target, tiles)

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

    def toggle(self, piece: Piece) -> None:
        if piece in self.line:
            self.put_back([piece])
        else:
            self.place(piece, len(self.line))

    def place(self, piece: Piece, position: int) -> None:
        others = [each for each in self.line if each is not piece]
        self._board.line = [*others[:position], piece, *others[position:]]
        self._settle_wild()

    def put_back(self, pieces: Sequence[Piece]) -> None:
        self._board.line = [piece for piece in self.line if piece not in pieces]
        self._settle_wild()

    def move_in_bank(self, piece: Piece, position: int) -> None:
        self.put_back([piece])
        self.bank.remove(piece)
        self.bank.insert(position, piece)

    def shuffle(self) -> None:
        shuffle(self.bank)

    def exchange(self, piece: Piece) -> bool:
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

    def cues(self) -> Cues:
        cues = Cues(self.target)
        glows = {}
        chant, shown = self.duel.wizards[self.target].chant, self._board.figures[self.target].chant
        if chant and shown:
            strikes = chant.strikes_by(self.word)
            standing = chant.after(strikes).standing.replace(GONE, "")
            usable = self.duel.actor.bank.usable
            matching = [
                piece
                for piece in self.bank
                if piece.tile in usable and piece not in self.line and piece.tile.letter in standing + WILD
            ]
            for in_word, in_chant in strikes:
                matching += filter(None, [self.line[in_word], shown.pieces[in_chant]])
            glows = dict.fromkeys(matching, theme.CYAN)
            cues.struck = len(strikes)
        cues.glows = glows
        if outcome := self.reading.cast:
            cues.losses = {self.target: max(outcome.impact.damage - self.duel.wizards[self.target].shield, 0)}
        return cues

    def _preview(self) -> Reading:
        cast = None
        with suppress(IllegalMoveError):
            cast = self.duel.preview(self.move("cast"))
        try:
            return Reading(cast, self.duel.preview(self.move("chant")))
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

    def _letters_for_wild(self, wild: Piece) -> str:
        pattern = "".join(WILD if piece is wild else piece.tile.letter for piece in self.line)
        return wild_letters(self.duel, self.target, pattern)
