"""All the content, resolved, and how it makes a duel's setup."""

import reprlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from wizard_duel.content.reader.problems import nearest, quoted, suggestion, with_advice
from wizard_duel.content.schema.achievements import AchievementSpec
from wizard_duel.content.schema.campaign import CampaignSpec
from wizard_duel.content.schema.practice import PracticeSpec
from wizard_duel.content.unknown_names import no_such
from wizard_duel.engine.belongings import Belongings, Potion, Relic
from wizard_duel.engine.even_odds import can_even, evened
from wizard_duel.engine.fields import NEUTRAL, Id, Spec, TypeId, fold_id
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.engine.handicaps import EvenOddsSpec
from wizard_duel.engine.references import references
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import (
    HUMAN,
    MAX_SIDE_SIZE,
    PATTERN,
    AiSpec,
    Entrant,
    LetterType,
    MonsterSpec,
    Setup,
    WizardSpec,
    WordChanges,
)
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.errors import WizardDuelError, require
from wizard_duel.lexicon import Language
from wizard_duel.messages import tr

if TYPE_CHECKING:
    from wizard_duel.ai.player import PresetBot


@dataclass(frozen=True)
class Content(Spec):
    """The bundled content, with any mods applied."""

    rules: Rules
    """The numbers that every duel shares."""
    letter_types: dict[TypeId, LetterType]
    """The kinds of tile, by name."""
    ai: dict[Id, AiSpec]
    """The computer players, by id."""
    wizards: dict[Id, WizardSpec]
    """The roster, by id."""
    words: WordChanges = field(default_factory=WordChanges)
    """Words to add or ban."""
    campaign: CampaignSpec = field(default_factory=CampaignSpec)
    """The Tower."""
    monsters: dict[Id, MonsterSpec] = field(default_factory=dict)
    """The Tower's monsters, by id."""
    statuses: dict[Id, StatusSpec] = field(default_factory=dict)
    """What a wizard can hold stacks of, by id."""
    curses: dict[Id, CurseSpec] = field(default_factory=dict)
    """What can spoil a tile, by id."""
    achievements: dict[Id, AchievementSpec] = field(default_factory=dict)
    """Feats for the grimoire, by id."""
    practice: PracticeSpec = field(default_factory=PracticeSpec)
    """Spelling practice."""
    even_odds: EvenOddsSpec = field(default_factory=EvenOddsSpec)
    """The handicaps between levels."""

    @property
    def language(self) -> Language:
        """The language of the words."""
        return self.words.language

    @property
    def lockable_relics(self) -> list[str]:
        """The relics that stay out of offers until an achievement unlocks them."""
        return list(dict.fromkeys(key for each in self.achievements.values() for key in each.unlocks_relics))

    @cached_property
    def bosses(self) -> dict[str, WizardSpec]:
        of_acts = {key: boss for each in self.campaign.places.values() for key, boss in each.bosses.items()}
        return of_acts | self.campaign.final_bosses

    @cached_property
    def fighters(self) -> dict[str, WizardSpec]:
        """Everyone who can take a seat, by id. A wizard hides a monster or boss of the same id."""
        return {**self.wizards, **self.monsters, **self.bosses} | self.wizards

    def entrant(self, wizard_id: str, player: str | None = None) -> Entrant:
        """`player` is `human`, an AI's id or `package.module:Class`; by default, the wizard's own AI.

        A monster follows its pattern, whoever is named.
        """
        wizard_id = _known(wizard_id, self.fighters, "wizard")
        wizard = self.fighters[wizard_id]
        pack = Belongings(
            tuple(Relic(key, self.campaign.relics[key]) for key in wizard.relics),
            tuple(Potion(key, self.campaign.potions[key]) for key in wizard.potions),
        )
        player = PATTERN if wizard.is_monster else player or wizard.ai
        if ":" in player or wizard.is_monster:
            return Entrant(wizard_id, wizard, player, pack=pack)
        player = _known(player, [*self.ai, HUMAN], "AI", may_be_a_bot=True)
        return Entrant(wizard_id, wizard, player, self.ai.get(player), pack=pack)

    def bot(self, ai: str) -> "PresetBot":
        """An AI preset as a bot, to play against or to play out a position in a search."""
        from wizard_duel.ai.player import PresetBot  # Loading content should not wait for the AI.

        return PresetBot(self.ai[_known(ai, self.ai, "AI")])

    def side(self, text: str, player: str | None = None) -> tuple[Entrant, ...]:
        """Reads `toadwitch,pip@novice`. `player` takes the seats that name none."""
        seats = [seat.partition("@") for seat in text.split(",")]
        if len(seats) > MAX_SIDE_SIZE:
            message = tr(
                "a side has at most {limit} wizards, and this one has {size}",
                limit=MAX_SIDE_SIZE,
                size=len(seats),
            )
            raise WizardDuelError(message)
        if not all(wizard_id.strip() for wizard_id, _, _ in seats):
            message = tr(
                "the side {text} lacks a wizard's id: join ids with commas and no spaces",
                text=quoted(text),
            )
            raise WizardDuelError(message)
        return tuple(
            self.entrant(wizard_id.strip(), named.strip() or player) for wizard_id, _, named in seats
        )

    def setup(self, a: str | Sequence[Entrant], b: str | Sequence[Entrant]) -> Setup:
        """A side is its entrants, or text such as `toadwitch,pip@novice`."""
        _check_side(a)
        _check_side(b)
        side_a, side_b = (
            self._with_friends(self.side(side) if isinstance(side, str) else tuple(side)) for side in (a, b)
        )
        tables: dict[str, Mapping[str, Spec]] = {
            "letter type": self.letter_types,
            "status": self.statuses,
            "curse": self.curses,
        }
        used = {("letter type", NEUTRAL), ("status", POISON), ("status", SHIELD)}
        unread: list[object] = [*side_a, *side_b, *(tables[kind][name] for kind, name in used)]
        while unread:
            for _, kind, name in references(unread.pop()):
                if kind in tables and (kind, name) not in used:
                    used.add((kind, name))
                    unread.append(tables[kind][name])
        return Setup(
            side_a,
            side_b,
            self.rules,
            {name: each for name, each in self.letter_types.items() if ("letter type", name) in used},
            self.words,
            {name: each for name, each in self.statuses.items() if ("status", name) in used},
            {name: each for name, each in self.curses.items() if ("curse", name) in used},
        )

    def evened(self, setup: Setup) -> Setup:
        """With the handicaps that make its sides even. An AI's level is its preset."""
        require(setup, Setup, "a setup is what content.setup(a, b) returns")
        return evened(setup, self.even_odds)

    def can_even(self, setup: Setup) -> bool:
        return can_even(setup, self.even_odds)

    def _with_friends(self, side: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
        """Gives the seats that are free to those who may be summoned, unless some are waiting already."""
        if any(entrant.waiting for entrant in side):
            return side
        keys = [
            key for entrant in side if (key := entrant.wizard.friend) for _ in range(entrant.wizard.friends)
        ]
        friends = [Entrant(key, self.monsters[key], PATTERN, waiting=True) for key in keys]
        return side + tuple(friends[: max(MAX_SIDE_SIZE - len(side), 0)])


def _check_side(side: str | Sequence[Entrant]) -> None:
    rule = 'a side is text, such as "pip,rook@novice"'
    require(side, Sequence, rule)
    if not isinstance(side, str) and not (side and all(isinstance(each, Entrant) for each in side)):
        raise WizardDuelError(f"{rule}, not {reprlib.repr(side)}")


def _known(name: str, names: Collection[str], kind: str, *, may_be_a_bot: bool = False) -> str:
    require(name, str, "the id of an AI is text" if kind == "AI" else "the id of a wizard is text")
    if fold_id(name) in names:
        return fold_id(name)
    advice = suggestion(name, names)
    if may_be_a_bot and not nearest(name, names):
        advice = tr("{advice}; a bot is named as my_bot:Class", advice=advice)
    raise WizardDuelError(with_advice(no_such(kind, name), advice))
