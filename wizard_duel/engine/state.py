"""The whole of a duel as plain data: what the rules read and change."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from wizard_duel.engine.events import Event
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.language.situation import memory_key
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import Language

GOLD = "gold"


def potion_holder(side: str) -> str:
    return f"{side}/potions/"


@dataclass(eq=False)
class State:
    setup: Setup
    seed: int
    wizards: dict[str, Wizard]
    order: tuple[str, ...]
    """The seats in the order in which they act."""
    position: int = -1
    """Whose turn it is, as an index into `order`."""
    turn: int = 1
    round: int = 1
    tiles_made: int = 0
    over: bool = False
    winner: Side | None = None
    memory: dict[str, int] = field(default_factory=dict)
    """Every counter, count of uses and amount of gold, by holder and name."""
    events: tuple[Event, ...] = ()
    """Immutable, so that a copy can share it and costs the same on any turn."""

    def record(self, event: Event) -> None:
        self.events += (event,)

    @property
    def actor(self) -> Wizard:
        return self.wizards[self.order[self.position]]

    @property
    def sudden_death(self) -> bool:
        return self.round >= self.setup.rules.sudden_death_round

    @property
    def drain_limit_percent(self) -> int:
        return self.setup.rules.drain_limit_percent

    @property
    def active_types(self) -> Collection[str]:
        return self.setup.active_types

    @property
    def language(self) -> Language:
        return self.setup.words.language

    def living(self, side: str) -> list[Wizard]:
        return [wizard for seat, wizard in self.wizards.items() if seat[0] == side and not wizard.fallen]

    def allies_of(self, wizard: Fighter) -> list[Wizard]:
        """The living wizards of its side, itself included."""
        return self.living(wizard.side)

    def enemies_of(self, wizard: Fighter) -> list[Wizard]:
        return self.living("b" if wizard.side == "a" else "a")

    def round_of_next_turn(self, wizard: Fighter) -> int:
        return self.round + (self.order.index(wizard.seat) <= self.position)

    def moves_before_next_turn(self, mover: Fighter, wizard: Fighter) -> bool:
        """Whether `mover` ends a turn, the present one included, before `wizard` starts another."""
        to_come = (self.order * 2)[max(self.position, 0) :]
        return to_come.index(mover.seat) < to_come.index(wizard.seat, 1)

    def waiting_for(self, wizard: Fighter) -> list[Wizard]:
        """Those whom it could summon."""
        friend, seats = self.wizards[wizard.seat].spec.friend, self.setup.seats
        waiting = [each for seat, each in self.wizards.items() if each.waiting and seat[0] == wizard.side]
        return [each for each in waiting if friend in (None, seats[each.seat].id)]

    def word_list(self, name: str) -> Collection[str]:
        return self.setup.word_list(name)

    def words_of(self, side: str) -> list[str]:
        """All that a side has played, in this run."""
        here = [word for seat, wizard in self.wizards.items() if seat[0] == side for word in wizard.words]
        return [*self.setup.packs[side].history, *here]

    def has_played(self, wizard: Fighter, word: str) -> int:
        return self.words_of(wizard.side).count(word)

    def last_common_word(self, wizard: Fighter) -> str:
        # The game shows only words that it could choose itself.
        return next(filter(self.setup.lexicon.is_common, reversed(wizard.words)), "")

    def power_of(self, word: str) -> int:
        return self.setup.rules.power_of(word)

    def letter_value(self, letter: str) -> int:
        return self.setup.rules.letter_values[letter]

    def is_wild(self, letter_type: str) -> bool:
        return self.setup.letter_types[letter_type].wild

    def gold_of(self, wizard: Fighter) -> int:
        return self.memory.get(memory_key(wizard.side, GOLD), 0)

    def relics_of(self, wizard: Fighter) -> int:
        return len(self.setup.packs[wizard.side].relics)

    def potions_of(self, wizard: Fighter) -> int:
        return len(self.potions_left(wizard.side))

    def potions_left(self, side: str) -> list[int]:
        """Places in the side's pack."""
        places = range(len(self.setup.packs[side].potions))
        return [at for at in places if memory_key(potion_holder(side), str(at)) not in self.memory]

    def copy(self, seed: int) -> "State":
        wizards = {seat: wizard.copy() for seat, wizard in self.wizards.items()}
        return replace(self, seed=seed, wizards=wizards, memory=self.memory.copy())
