"""The one object through which a duel is read and played."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, get_args

from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.chant import Chant, matches, tiles_to_shatter
from wizard_duel.engine.counters import belongings_of, counters_shown, starting_memory
from wizard_duel.engine.dealing.dealer import Dealer
from wizard_duel.engine.effective_rules import rules_of
from wizard_duel.engine.events import Discarded, Event
from wizard_duel.engine.items import Item, items_of
from wizard_duel.engine.language.rule_effects import EffectiveRules
from wizard_duel.engine.moves import Action, Move, check_is_move, checked_swap, checked_use, checked_word
from wizard_duel.engine.playing.aftermath import foresee
from wizard_duel.engine.playing.turns import Turns, chant_of, state_for_a_chant
from wizard_duel.engine.random_streams import CopySeeds, StreamPurpose, stream
from wizard_duel.engine.resolving.impact import Impact
from wizard_duel.engine.resolving.moment_resolver import resolve_use
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import resolve, resolve_chant
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.engine.state import State
from wizard_duel.engine.tiles import letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.errors import WizardDuelError, checked_seed, require
from wizard_duel.lexicon import Vocabulary
from wizard_duel.messages import join_and

Listing = Vocabulary | Literal["accepted"]
_LISTINGS = (*get_args(Vocabulary), "accepted")


def check_setup(setup: Setup) -> None:
    require(setup, Setup, "a setup is what content.setup(a, b) returns")


def check_listing(vocabulary: Listing) -> None:
    if vocabulary not in _LISTINGS:
        raise WizardDuelError(
            f"a vocabulary is one of {', '.join(_LISTINGS)}, not {reprlib.repr(vocabulary)}"
        )


class ChantExposure(NamedTuple):
    held: int
    """How many of a chant's letters the enemies hold between them, with one more for each of their sparks."""
    needed: int
    """How many shatter it."""


class Duel:
    """A duel in progress. Its seed and its moves decide everything in it."""

    def __init__(self, state: State, copy_seeds: CopySeeds | None = None) -> None:
        """Resumes a duel from `state`. `start` begins a new one."""
        self.state = state
        self.lexicon = state.setup.lexicon
        self._dealer = Dealer(state)
        self._turns = Turns(state, self._dealer)
        self._copy_seeds = copy_seeds or CopySeeds(state.seed)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles and deep copies carry the state, and leave out the word list."""
        return type(self), (self.state, self._copy_seeds.for_pickling())

    @classmethod
    def start(cls, setup: Setup, seed: int, first: Side = "a") -> "Duel":
        check_setup(setup)
        if first not in ("a", "b"):
            raise WizardDuelError(f"the side that moves first is 'a' or 'b', not {first!r}")
        wizards = {
            seat: Wizard(
                seat, each.full_health, 0 if each.waiting else each.starting_health,
                spec=each.wizard, fallen=each.waiting, waiting=each.waiting,
            )
            for seat, each in setup.seats.items()
        }  # fmt: skip
        order = tuple(sorted(wizards, key=lambda seat: (seat[1], seat[0] != first)))
        duel = cls(State(setup, checked_seed(seed), wizards, order, memory=starting_memory(setup)))
        duel._turns.start_duel()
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
        return list(self.state.events)

    @property
    def must_chant(self) -> bool:
        """Whether the actor is barred from casting."""
        return rules_of(self.state, self.actor).must_chant

    def words(self, vocabulary: Listing = "common") -> list[str]:
        """The words that the actor's usable tiles spell."""
        check_listing(vocabulary)
        bank = self.actor.bank
        if vocabulary == "accepted":
            words = self.lexicon.accepted_from(letters_of(bank.usable))
            return sorted(word for word in words if not any(map(word.count, bank.forbidden)))
        return self.lexicon.words_from(letters_of(bank.usable), vocabulary, bank.forbidden)

    def moves(self, vocabulary: Listing = "common") -> list[Move]:
        """Each of `words`, cast and chanted at each enemy. Swaps are legal too, and are not listed."""
        check_listing(vocabulary)
        if self.over:
            return []
        actions: tuple[Action, ...] = ("chant",) if self.must_chant else ("cast", "chant")
        targets = [enemy.seat for enemy in self.enemies]
        words = self.words(vocabulary)
        return [Move(action, word, target) for word in words for action in actions for target in targets]

    def preview(self, move: Move) -> Outcome:
        """What a cast or a chant would do. An illegal move raises `IllegalMoveError`."""
        return foresee(self.state, self._resolve(move))

    def items(self) -> list[Item]:
        """The potions and abilities that the actor can use, as a free action."""
        return items_of(self.state, self.actor)

    def preview_use(self, move: Move) -> Impact:
        item, target = checked_use(self.state, move)
        return resolve_use(self.state, self.actor, target, item.bound)

    def play(self, move: Move) -> list[Event]:
        """Plays the actor's move, and returns all that happens until a wizard must choose again.

        An illegal move raises `IllegalMoveError` and changes nothing.
        """
        check_is_move(move)
        start = len(self.state.events)
        if move.action == "swap":
            self._turns.swap(checked_swap(self.state, move))
        elif move.action == "use":
            self._turns.use(*checked_use(self.state, move))
        else:
            self._turns.spell(move.action, self._resolve(move))
        return list(self.state.events[start:])

    def as_chant(self, move: Move) -> Chant:
        """The chant that the move would hang."""
        return chant_of(self.state, self._resolve(move))

    def watch_landings(self, watcher: Callable[[Wizard], None]) -> None:
        """`watcher` is called with each chanter, just before its chant is worked out."""
        self._turns.before_landing = watcher

    def threat(self, seat: str) -> Outcome | None:
        """What the chant hanging over `seat` will do if nothing changes."""
        chanter = self._wizard(seat)
        if chanter.chant is None or self.over:
            return None
        return foresee(self.state, resolve_chant(self.state, chanter, chanter.chant))

    def exposure(self, word: str) -> ChantExposure:
        """How open `word` would be to counters, if the actor chanted it."""
        require(word, str, "a word is text")
        if word and not self.setup.language.spells(word.upper()):
            letters = self.setup.language.letters_named
            raise WizardDuelError(
                f"a word has only the letters {letters}, and {reprlib.repr(word)} has others"
            )
        needed = tiles_to_shatter(len(word), rules_of(self.state, self.actor).shatter_percent)
        held = matches(word.upper(), self.enemy_letters()) + sum(enemy.sparks for enemy in self.enemies)
        return ChantExposure(min(held, len(word)), needed)

    def rules_of(self, seat: str) -> EffectiveRules:
        """The rules as that wizard's traits have changed them."""
        return rules_of(self.state, self._wizard(seat))

    def counters(self, seat: str, relic_id: str = "") -> dict[str, int]:
        """The counters of a relic, or else of the wizard's own traits, by the names that players see."""
        return counters_shown(self.state, seat, relic_id)

    def pack(self, side: Side) -> Belongings:
        """What the side would carry into its next duel."""
        return belongings_of(self.state, side)

    def enemy_letters(self) -> str:
        return "".join([letters_of(enemy.bank.usable) for enemy in self.enemies])

    def copy(self, seed: int | None = None) -> "Duel":
        """A duel to try moves in. Each copy has its own seed, so it reveals nothing of the tiles to come.

        With a `seed`, its luck and that of its own copies follow from the seed alone.
        """
        copy_seeds = (
            self._copy_seeds.child(self.turn) if seed is None else CopySeeds.repeatable(checked_seed(seed))
        )
        return Duel(self.state.copy(copy_seeds.seed), copy_seeds)

    def luck_for_choice(self) -> Random:
        """The randomness with which an AI chooses the move to come."""
        return stream(self.state.seed, self.actor.seat, StreamPurpose.CHOICE, self.actor.turns)

    def stack_bank(self, seat: str, faces: Iterable[tuple[str, str]]) -> list[Event]:
        """Replaces a bank with tiles of these letters and types, for lessons and tests."""
        start, wizard = len(self.state.events), self.wizards[seat]
        self.state.record(Discarded(seat, tuple(wizard.bank.tiles), "replaced"))
        wizard.bank.remove(wizard.bank.tiles)
        self._dealer.deal(wizard, faces)
        return list(self.state.events[start:])

    def _wizard(self, seat: str) -> Wizard:
        if not (isinstance(seat, str) and seat in self.wizards):
            raise WizardDuelError(
                f"this duel has the seats {join_and(self.wizards)}, and no {reprlib.repr(seat)}"
            )
        return self.wizards[seat]

    def _resolve(self, move: Move) -> Outcome:
        word, tiles, target = checked_word(self.state, self.lexicon, move)
        action: Literal["cast", "chant"] = "cast" if move.action == "cast" else "chant"
        state = self.state if action == "cast" else state_for_a_chant(self.state)
        return resolve(state, state.actor, state.wizards[target.seat], action, word, tiles, move.sparks)
