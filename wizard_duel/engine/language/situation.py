"""What conditions and effects look at, from the side of the wizard who owns them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from wizard_duel.engine.chant import Chant, Strikes
from wizard_duel.engine.events import Source
from wizard_duel.engine.fighter import Fighter
from wizard_duel.engine.tiles import Tile
from wizard_duel.lexicon import Language


class DuelFacts(Protocol):
    """The rest of the duel."""

    round: int
    memory: dict[str, int]

    @property
    def sudden_death(self) -> bool: ...
    @property
    def drain_limit_percent(self) -> int: ...
    @property
    def active_types(self) -> Collection[str]: ...
    @property
    def language(self) -> Language: ...
    def allies_of(self, wizard: Fighter) -> Sequence[Fighter]: ...
    def enemies_of(self, wizard: Fighter) -> Sequence[Fighter]: ...
    def round_of_next_turn(self, wizard: Fighter) -> int: ...
    def moves_before_next_turn(self, mover: Fighter, wizard: Fighter) -> bool: ...
    def waiting_for(self, wizard: Fighter) -> Sequence[Fighter]: ...
    def word_list(self, name: str) -> Collection[str]: ...
    def has_played(self, wizard: Fighter, word: str) -> int: ...
    def last_common_word(self, wizard: Fighter) -> str: ...
    def power_of(self, word: str) -> int: ...
    def letter_value(self, letter: str) -> int: ...
    def is_wild(self, letter_type: str) -> bool: ...
    def gold_of(self, wizard: Fighter) -> int: ...
    def relics_of(self, wizard: Fighter) -> int: ...
    def potions_of(self, wizard: Fighter) -> int: ...


class WordRequest(Protocol):
    """A condition on one's own words."""

    @property
    def event(self) -> str: ...
    def met(self, now: "Situation") -> bool: ...


class RuleOrigin(NamedTuple):
    """Where a rule comes from."""

    source: Source
    id: str = ""
    holder: str = ""
    """The prefix of its counters' keys in `memory`."""
    copied: bool = False
    """It reads another relic's counters, and must not change them."""
    relics_to_left: int = 0
    relics_to_right: int = 0
    asked_on_left: WordRequest | None = None
    """The words that the neighbouring relic asks for, if it asks for any."""
    asked_on_right: WordRequest | None = None


def memory_key(holder: str, name: str) -> str:
    return f"{holder}:{name}"


_NO_RULE = RuleOrigin("rule")


@dataclass(slots=True)
class Situation:
    duel: DuelFacts
    owner: Fighter
    enemy: Fighter
    word: str = ""
    spelled: tuple[Tile, ...] = ()
    """The word's tiles, knocked-out ones included."""
    tiles: tuple[Tile, ...] = ()
    """Those that still work."""
    chanted: bool = False
    hanging: Chant | None = None
    """The chant itself, if the word was chanted on an earlier turn."""
    landing: bool = False
    """That chant lands now. Until then, conditions read the round and turn in which it will land."""
    whole_bank: bool = False
    strikes: Strikes = ()
    """What the word's letters knock out of its target's chant."""
    sparked: tuple[int, ...] = ()
    """The places in that chant that sparks knock out."""
    by_enemy: bool = False
    """The word is the enemy's."""
    origin: RuleOrigin = _NO_RULE
    """The rule that is being evaluated."""
    tile: Tile | None = None
    """For a letter type's rule, the tile that has it."""

    def tiles_staying(self, wizard: Fighter) -> list[Tile]:
        """The tiles that stay in a bank once the word has left it."""
        spelled = self.spelled
        return [tile for tile in wizard.bank.tiles if tile not in spelled]

    def curses_of(self, wizard: Fighter) -> Mapping[int, str]:
        """By tile id. A hanging chant's tiles count as its speller's, as those of a cast do."""
        if self.hanging and self.hanging.curses and wizard is self.speller:
            return wizard.bank.curses | dict(self.hanging.curses)
        return wizard.bank.curses

    def seen_by_target(self) -> "Situation":
        """The speller's word, as its target sees it."""
        return Situation(
            self.duel, self.enemy, self.owner, self.word, self.spelled, self.tiles, self.chanted,
            self.hanging, self.landing, self.whole_bank, self.strikes, self.sparked, by_enemy=True,
        )  # fmt: skip

    @property
    def previous_word(self) -> str:
        return self.hanging.previous_word if self.hanging else self.speller.last_word

    @property
    def tiles_left(self) -> int:
        """How many tiles the word leaves in its speller's bank."""
        return self.hanging.tiles_left if self.hanging else len(self.speller.bank.tiles) - len(self.spelled)

    @property
    def waiting(self) -> bool:
        return self.chanted and not self.landing

    @property
    def knocked_out(self) -> str:
        """The letters that the word takes from its target's chant."""
        if not (chant := (self.owner if self.by_enemy else self.enemy).chant):
            return ""
        return "".join([chant.word[at] for _, at in self.strikes] + [chant.word[at] for at in self.sparked])

    @property
    def round(self) -> int:
        return self.duel.round_of_next_turn(self.speller) if self.waiting else self.duel.round

    @property
    def turns_taken(self) -> int:
        """By the owner."""
        return self.owner.turns + (
            self.waiting and self.duel.moves_before_next_turn(self.owner, self.speller)
        )

    @property
    def own_chant(self) -> str:
        if self.chanted and not self.by_enemy:
            return self.word
        return self.owner.chant.word if self.owner.chant else ""

    @property
    def speller(self) -> Fighter:
        return self.enemy if self.by_enemy else self.owner
