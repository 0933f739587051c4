"""The one object through which a duel is read and played."""

from collections.abc import Iterable, Mapping, Sequence
from operator import index
from random import Random
from typing import NamedTuple

from wizard_duel.engine.chant import matches, tiles_to_shatter
from wizard_duel.engine.dealer import Dealer
from wizard_duel.engine.events import Discarded, Event
from wizard_duel.engine.luck import Purpose, stream
from wizard_duel.engine.moves import Action, Move, checked_swap, checked_word
from wizard_duel.engine.outcome import Outcome, resolve, resolve_chant
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import letters_of
from wizard_duel.engine.turns import Turns
from wizard_duel.engine.wizard import Wizard
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import Vocabulary


class Exposure(NamedTuple):
    held: int
    """How many of a chant's letters the enemies hold between them."""
    needed: int
    """How many shatter it."""


class Duel:
    """A duel in progress. Its seed and its moves decide everything in it."""

    def __init__(self, state: State) -> None:
        """Takes up a duel where `state` left it. `start` begins a new one."""
        self.state = state
        self.lexicon = state.setup.words.lexicon
        self._dealer = Dealer(state, self.lexicon)
        self._turns = Turns(state, self._dealer)
        self._copies = 0

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles and deep copies carry the state, and leave out the word list."""
        return type(self), (self.state,), {"_copies": self._copies}

    @classmethod
    def start(cls, setup: Setup, seed: int, first: Side = "a") -> "Duel":
        if first not in ("a", "b"):
            raise WizardDuelError(f"the side that moves first is 'a' or 'b', not {first!r}")
        wizards = {
            seat: Wizard(seat, each.wizard, each.starting_health) for seat, each in setup.seats.items()
        }
        order = tuple(sorted(wizards, key=lambda seat: (seat[1], seat[0] != first)))
        duel = cls(State(setup, index(seed), wizards, order))
        duel._turns.open()
        return duel

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def wizards(self) -> Mapping[str, Wizard]:
        """Every wizard by seat, the fallen included."""
        return self.state.wizards

    @property
    def actor(self) -> Wizard:
        """The wizard whose turn it is."""
        return self.state.actor

    @property
    def enemies(self) -> list[Wizard]:
        """The actor's living enemies."""
        return self.state.enemies_of(self.state.actor)

    @property
    def turn(self) -> int:
        """The number of the move to come, from 1."""
        return self.state.turn

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def winner(self) -> Side | None:
        """None until the duel is over, and after a draw."""
        return self.state.winner

    @property
    def events(self) -> Sequence[Event]:
        """All that has happened so far."""
        return self.state.events

    def words(self, vocabulary: Vocabulary = "common") -> list[str]:
        """The words that the actor's usable tiles spell."""
        bank = self.actor.bank
        return self.lexicon.words_from(letters_of(bank.usable), vocabulary, bank.forbidden)

    def moves(self, vocabulary: Vocabulary = "common") -> list[Move]:
        """Each of `words`, cast and chanted at each enemy. Swaps are legal too, and are not listed."""
        if self.over:
            return []
        actions: tuple[Action, ...] = ("chant",) if self.actor.spec.must_chant else ("cast", "chant")
        targets = [enemy.seat for enemy in self.enemies]
        words = self.words(vocabulary)
        return [Move(action, word, target) for word in words for action in actions for target in targets]

    def preview(self, move: Move) -> Outcome:
        """What a cast or a chant would do. An illegal move raises `IllegalMoveError`."""
        word, tiles, target = checked_word(self.state, self.lexicon, move)
        return resolve(
            self.state, self.actor, target, "cast" if move.action == "cast" else "chant", word, tiles
        )

    def play(self, move: Move) -> list[Event]:
        """Plays the actor's move, and returns all that happens until a wizard must choose again.

        An illegal move raises `IllegalMoveError` and changes nothing.
        """
        start = len(self.state.events)
        if move.action == "swap":
            self._turns.swap(checked_swap(self.state, move))
        else:
            self._turns.spell(move.action, self.preview(move))
        return self.state.events[start:]

    def threat(self, seat: str) -> Outcome | None:
        """What the chant hanging over `seat` would do if it landed now."""
        chanter = self.wizards[seat]
        return resolve_chant(self.state, chanter, chanter.chant) if chanter.chant and not self.over else None

    def exposure(self, word: str) -> Exposure:
        """How open `word` would be to counters, if the actor chanted it."""
        needed = tiles_to_shatter(len(word), self.setup.rules.shatter_percent)
        return Exposure(matches(word.upper(), self.enemy_letters()), needed)

    def enemy_letters(self) -> str:
        return "".join([letters_of(enemy.bank.usable) for enemy in self.enemies])

    def copy(self) -> "Duel":
        """A duel to try moves in. Each copy has luck of its own, so it tells nothing of the tiles to come."""
        self._copies += 1
        luck = stream(self.state.seed + (self.turn << 64), self.actor.seat, Purpose.COPY, self._copies)
        return Duel(self.state.copy(luck.getrandbits(63)))

    def luck_for_choice(self) -> Random:
        """The randomness with which an AI chooses the move to come."""
        return stream(self.state.seed, self.actor.seat, Purpose.CHOICE, self.actor.turns)

    def stack_bank(self, seat: str, faces: Iterable[tuple[str, str]]) -> list[Event]:
        """Replaces a bank with tiles of these letters and types, for lessons and tests."""
        start, wizard = len(self.state.events), self.wizards[seat]
        self.state.events.append(Discarded(seat, tuple(wizard.bank.tiles), "replaced"))
        wizard.bank.remove(wizard.bank.tiles)
        self._dealer.deal(wizard, faces)
        return self.state.events[start:]
