"""All the content, resolved, and the way from it to a duel's setup."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wizard_duel.content.reader.problems import nearest, quoted, suggestion
from wizard_duel.content.schema.achievements import AchievementSpec
from wizard_duel.content.schema.campaign import CampaignSpec
from wizard_duel.engine.fields import NEUTRAL, Id, Spec, TypeId, fold_id
from wizard_duel.engine.specs import (
    HUMAN,
    MAX_SIDE_SIZE,
    AiSpec,
    Entrant,
    LetterType,
    Rules,
    Setup,
    WizardSpec,
    WordChanges,
)
from wizard_duel.errors import WizardDuelError


@dataclass(frozen=True)
class Content(Spec):
    """The bundled content, with any mods laid over it."""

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
    achievements: dict[Id, AchievementSpec] = field(default_factory=dict)
    """Feats for the grimoire, by id."""

    @property
    def lockable_relics(self) -> list[str]:
        """The relics that stay out of offers until an achievement unlocks them."""
        return list(dict.fromkeys(key for each in self.achievements.values() for key in each.unlocks_relics))

    def entrant(self, wizard_id: str, player: str | None = None) -> Entrant:
        """`player` is `human`, an AI's id or `package.module:Class`; by default, the wizard's own AI."""
        wizard_id = _known(wizard_id, list(self.wizards), "wizard")
        wizard = self.wizards[wizard_id]
        player = player or wizard.ai
        if ":" in player:
            return Entrant(wizard_id, wizard, player)
        player = _known(player, [*self.ai, HUMAN], "AI", "; a bot is named as my_bot:Class")
        return Entrant(wizard_id, wizard, player, self.ai.get(player))

    def side(self, text: str, player: str | None = None) -> tuple[Entrant, ...]:
        """Reads `toadwitch,pip@novice`. `player` takes the seats that name none."""
        seats = [seat.partition("@") for seat in text.split(",")]
        if len(seats) > MAX_SIDE_SIZE:
            raise WizardDuelError(
                f"a side has at most {MAX_SIDE_SIZE} wizards, and this one has {len(seats)}"
            )
        if not all(wizard_id.strip() for wizard_id, _, _ in seats):
            raise WizardDuelError(
                f"the side {quoted(text)} lacks a wizard's id: join ids with commas and no spaces"
            )
        return tuple(
            self.entrant(wizard_id.strip(), named.strip() or player) for wizard_id, _, named in seats
        )

    def setup(self, a: str | Sequence[Entrant], b: str | Sequence[Entrant]) -> Setup:
        """A side is its entrants, or text such as `toadwitch,pip@novice`."""
        side_a, side_b = (self.side(side) if isinstance(side, str) else tuple(side) for side in (a, b))
        used = {NEUTRAL}.union(*(entrant.wizard.letter_weights for entrant in side_a + side_b))
        letter_types = {name: kind for name, kind in self.letter_types.items() if name in used}
        return Setup(side_a, side_b, self.rules, letter_types, self.words)


def _known(name: str, names: list[str], what: str, otherwise: str = "") -> str:
    """`otherwise` ends the message if no name is near."""
    if fold_id(name) in names:
        return fold_id(name)
    advice = suggestion(name, names) + ("" if nearest(name, names) else otherwise)
    raise WizardDuelError(f"there is no {what} called {quoted(name)}: {advice}")
