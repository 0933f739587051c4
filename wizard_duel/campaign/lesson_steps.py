"""One turn of a teaching duel: what it says, the tiles that it deals, and the move that it waits for."""

from dataclasses import dataclass, field
from typing import Literal

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event, SparksChanged, TilesCursed
from wizard_duel.engine.fields import NEUTRAL, Name, Sentence, Spec
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.text.command_words import command_words

LEARNER, OPPONENT = "a1", "b1"
Focus = Literal["bank", "cast", "chant", "enemy_bank", "enemy_chant", ""]
_Need = Literal[
    "anything", "cast", "chant", "swap", "strike", "shatter", "earn_spark", "spend_spark",
    "safe_chant", "relic", "typed_tile", "weak_spot", "cursed_tile",
]  # fmt: skip


@dataclass(frozen=True)
class LessonStep(Spec):
    title: Name
    text: Sentence
    word: str = ""
    """A word that `bank` spells, and that does what the step needs. For a swap, the letters."""
    focus: Focus = ""
    """What the window should highlight."""
    teaches: tuple[str, ...] = ()
    """The ids, in the glossary, of the terms that `text` explains."""
    bank: str = ""
    """Left out, the bank stays as it is. So does `enemy_bank`."""
    types: dict[str, str] = field(default_factory=dict)
    """The types of tiles in `bank`, by letter."""
    curses: dict[str, str] = field(default_factory=dict)
    """The curses on tiles in `bank`, by letter."""
    enemy_bank: str = ""
    sparks: int = 0
    """The learner's are topped up to this many."""
    needs: _Need = "anything"
    refusal: Sentence = ""
    """The answer to a move that does not do what the step needs."""

    @property
    def action(self) -> str:
        return {"swap": "swap", "chant": "chant", "safe_chant": "chant"}.get(self.needs, "cast")

    @property
    def typed(self) -> str:
        """The terminal's command for the move that it suggests, if it suggests one."""
        return f"{command_words()[self.action]} {self.word}" if self.word or self.action == "swap" else ""

    def deal(self, duel: Duel) -> list[Event]:
        start, learner = len(duel.state.events), duel.wizards[LEARNER]
        for seat, letters, types in ((LEARNER, self.bank, self.types), (OPPONENT, self.enemy_bank, {})):
            if letters:
                duel.stack_bank(seat, [(each, types.get(each, NEUTRAL)) for each in letters])
        for tile in learner.bank.tiles:
            if curse := self.curses.get(tile.letter):
                learner.bank.curses = learner.bank.curses | {tile.id: curse}
                duel.state.record(TilesCursed(LEARNER, (tile,), curse))
        if (missing := self.sparks - learner.sparks) > 0:
            learner.sparks = self.sparks
            duel.state.record(SparksChanged(LEARNER, missing, self.sparks))
        return list(duel.state.events[start:])

    def check(self, duel: Duel, move: Move) -> None:
        """Raises `IllegalMoveError` for a move that would miss the lesson. A free action never does."""
        if self.needs not in ("anything", move.action) and move.action != "use" and not self._met(duel, move):
            raise IllegalMoveError(self.refusal)

    def _met(self, duel: Duel, move: Move) -> bool:
        if not move.word:
            return False
        outcome, setup = duel.preview(move), duel.setup
        weak_to, is_cast = setup.seats[OPPONENT].wizard.weak_to, move.action == "cast"
        does = {
            "strike": bool(outcome.strikes),
            "shatter": outcome.shatters,
            "earn_spark": outcome.earns_spark,
            "spend_spark": outcome.shatters and bool(outcome.sparks),
            "safe_chant": not is_cast and not duel.exposure(outcome.word).held,
            # The step's own word always passes, since the relic may have been sold.
            "relic": is_cast
            and (outcome.word == self.word or any(each.source == "relic" for each in outcome.steps)),
            "typed_tile": any(tile.type != NEUTRAL for tile in outcome.tiles),
            "weak_spot": weak_to is not None and outcome.word in setup.word_list(weak_to),
            "cursed_tile": {tile.id for tile in outcome.tiles} >= set(duel.actor.bank.curses),
        }
        return does.get(self.needs, False)
