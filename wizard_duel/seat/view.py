"""What a seat sees, as plain values that can be sent as JSON. It holds no seed and no tile to come.

Wizards are named by seat and tiles by id. Text is finished, in the host's language, and only to be shown.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wizard_duel.engine.dares import DareStanding
from wizard_duel.engine.events import Event, Source, Step
from wizard_duel.engine.guards import GuardHit
from wizard_duel.engine.tiles import Tile

Tone = Literal["plain", "quiet", "good", "great", "counter", "caution", "warning", "danger"]
"""The kind of news that a text gives. A front end gives each kind a colour."""


class RuleKey(NamedTuple):
    seat: str
    source: Source
    name: str
    """A trait's name, or the id of a relic, status or curse."""


@dataclass(frozen=True)
class RuleView:
    key: RuleKey
    text: str
    """With its name before a dash."""
    bears_on_words: bool = True
    flavour: str = ""
    unnamed: str = ""
    """A trait's text without its name, for where room is short."""
    name: str = ""
    """For where there is no room for its text, which is then shown on request."""


@dataclass(frozen=True)
class TileView:
    tile: Tile
    burning: bool
    frozen: bool
    curse: str
    sealed: bool


@dataclass(frozen=True)
class ChantView:
    word: str
    standing: str
    """The word, with `_` for each letter knocked out."""
    tiles: tuple[Tile, ...]
    needed: int
    target: str
    damage: int
    """What it will deal if nothing changes."""
    effects: tuple[str, ...]
    deadly: bool
    """It lands in full unless it is shattered."""


@dataclass(frozen=True)
class GuardView:
    """A guard that stands."""

    place: int
    """Among its wizard's guards."""
    name: str
    strength: int
    text: str
    words: str = ""
    """The kind of word that breaks it. The table shows this, and the rest on request."""


@dataclass(frozen=True)
class ThreatView:
    """The threat that follows the one that hangs. It is shown only on request."""

    place: int
    """In its pattern."""
    damage: int | None
    text: str


@dataclass(frozen=True)
class WizardView:
    seat: str
    name: str
    sprite: str
    is_monster: bool
    health: int
    max_health: int
    fallen: bool
    waiting: bool
    """It has yet to be summoned."""
    phase: int
    statuses: dict[str, int]
    counters: dict[str, int]
    sparks: int
    max_sparks: int
    spark_length: int
    bank: tuple[TileView, ...]
    bank_size: int
    sealed: str
    chant: ChantView | None
    next_threat: ThreatView | None
    rules: tuple[RuleView, ...]
    guards: tuple[GuardView, ...]
    weak_spot: str = ""
    """The theme or list whose words hurt it more."""


@dataclass(frozen=True)
class BelongingView:
    """A relic or a potion."""

    id: str
    name: str
    text: str
    counters: dict[str, int]


@dataclass(frozen=True)
class SideView:
    relics: tuple[BelongingView, ...]
    potions: tuple[BelongingView, ...]
    gold: int


@dataclass(frozen=True)
class DareView:
    name: str
    text: str
    progress: str
    standing: DareStanding


@dataclass(frozen=True)
class TableView:
    event_count: int
    """How many events have happened. The table changes only when this does."""
    turn: int
    round: int
    sudden_death_round: int
    order: tuple[str, ...]
    actor: str
    over: bool
    winner: Literal["a", "b"] | None
    first_turn_note: str
    wizards: dict[str, WizardView]
    sides: dict[str, SideView]
    dare: DareView | None = None
    odds: tuple[str, ...] = ()
    """What "Even the odds" gives: a sentence for each seat that gets something."""


@dataclass(frozen=True)
class Refusal:
    reason: str
    """The id of the rule, such as `not_your_turn`, `unknown_word` or `frozen`."""
    facts: dict[str, str]
    """The values that the text names, such as `letter`."""
    text: str


@dataclass(frozen=True)
class SpellLine:
    """The word being spelled."""

    tiles: tuple[int, ...]
    word: str
    """A letter for each tile. A wild shows the letter that it stands for, or `?` if it has none yet."""
    target: str


@dataclass(frozen=True)
class WordPreview:
    """What the word would do as a cast, or as a chant."""

    least: int
    most: int
    headline: str
    summary: str
    """The effects that decide the move, and as many others as fit a short line."""
    verdict: tuple[str, ...]
    """For a chant: its risk, and what each enemy could do to it."""
    effects: tuple[str, ...]
    tone: Tone
    steps_title: str
    steps: tuple[Step, ...]
    """Empty if teeth will shatter it."""
    count: tuple[tuple[str, str], ...]
    """The name of each step that adds damage, with what it adds."""
    breaks_dare: bool = False
    helps_dare: bool = False
    needs_confirming: bool = False
    """It breaks the dare, other than by winning before the dare is begun."""


@dataclass(frozen=True)
class WeakenedChant:
    """The target's chant, as the word would leave it."""

    damage: int
    needed: int
    effects: str


@dataclass(frozen=True)
class FiringRule:
    key: RuleKey
    note: str
    """What it would add."""
    only_if_chanted: bool


@dataclass(frozen=True)
class HighlightView:
    counters: tuple[int, ...]
    """The tiles that knock letters out of the target's chant or still could, and the letters knocked out."""
    sparked: tuple[int, ...]
    """The tiles of that chant that sparks would knock out."""
    answers: tuple[int, ...]
    """The enemies' tiles that could knock letters out of the word, if it were chanted."""
    weakened: WeakenedChant | None
    losses: dict[str, int]
    """The health that each seat would lose."""
    firing: tuple[FiringRule, ...]
    guard: GuardHit | None = None
    """What the word would do to the target's guards."""
    guards_if_chanted: tuple[int, ...] = ()
    """The places of other guards, which it would break as a chant."""
    marks: tuple[tuple[int, Literal["burning", "frozen", "stolen"]], ...] = ()
    """The tiles that the word would set on fire, freeze or steal. No summary repeats these."""
    bitten: tuple[int, ...] = ()
    """The word's own tiles that enemies could knock out. Empty for a cast."""


@dataclass(frozen=True)
class ItemView:
    """A potion or an ability that can be used now."""

    id: str
    name: str
    source: Source
    left: int
    text: str
    effects: tuple[str, ...]
    """What it would do as the duel stands."""


@dataclass(frozen=True)
class Prompt:
    """What the player most needs to know about the word being spelled."""

    topic: Literal["dare", "whole_bank", "hint", "word", "refusal", "chant", "burning", "unfinished", "start"]
    text: str
    tone: Tone
    on_the_board: bool = False
    """The lit previews and the marked target already say it, so a picture of the table leaves it out."""


@dataclass(frozen=True)
class TurnView:
    seat: str
    line: SpellLine
    targets: tuple[str, ...]
    must_chant: bool
    chant_multiplier: float
    can_spend_sparks: bool
    spends_sparks: bool
    cast: WordPreview | None
    chant: WordPreview | None
    refusal: Refusal | None
    """Why the spell line can't be played as a word."""
    cast_highlights: HighlightView
    chant_highlights: HighlightView
    themes: tuple[str, ...]
    lists: tuple[str, ...]
    """The word's themes and other lists. The one that its target is weak to comes first."""
    hint: str
    hinted_word: str
    """Empty until a hint has given the whole word away."""
    prompt: Prompt
    items: tuple[ItemView, ...]

    @property
    def is_unknown_word(self) -> bool:
        """The only reason for the refusal is that the word is not in the word list."""
        return self.refusal is not None and self.refusal.reason == "unknown_word"


@dataclass(frozen=True)
class AdviceView:
    text: str
    verdict: Literal["best", "missed"]
    """Whether it is praise, or offers a better move."""
    word: str


@dataclass(frozen=True)
class MeaningView:
    word: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class SeatView:
    table: TableView
    turn: TurnView | None
    """None unless this seat is to move."""
    advice: AdviceView | None
    """On its last move, once that has been worked out, if there is something to say."""
    meaning: MeaningView | None = None
    """That of the word last asked about."""


@dataclass(frozen=True)
class CommandResult:
    refusal: Refusal | None = None
    events: tuple[Event, ...] = ()
    """What happened, if the command played a move."""
