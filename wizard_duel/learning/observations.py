"""What an agent sees, as one array of numbers from 0 to 1. Its layout depends only on the alphabet."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import MAX_SIDE_SIZE
from wizard_duel.engine.wizard import Wizard
from wizard_duel.learning.draft import ITEM_SLOTS, MoveDraft
from wizard_duel.lexicon import MAX_LENGTH, WILD

Array = NDArray[np.float32]

_MOST_ALIKE = 4
_HALFWAY_POINTS = 50
_SCALARS_PER_WIZARD = 12


class ObservationEncoder:
    def __init__(self, alphabet: str) -> None:
        self._faces = {letter: place for place, letter in enumerate(alphabet + WILD)}
        self._wizard_size = _SCALARS_PER_WIZARD + 5 * len(self._faces)
        sizes = {
            "length": MAX_LENGTH + 1,
            "reach": len(alphabet),
            "preview": 8,
            "letters": len(self._faces),
            "aim": MAX_SIDE_SIZE,
            "items": 2 * ITEM_SLOTS,
            "clock": 2,
            "own": self._wizard_size,
            "allies": (MAX_SIDE_SIZE - 1) * self._wizard_size,
            "enemies": MAX_SIDE_SIZE * self._wizard_size,
        }
        spans = pairwise([0, *accumulate(sizes.values())])
        self.layout = {name: slice(*ends) for name, ends in zip(sizes, spans, strict=True)}
        self.size = sum(sizes.values())

    def table_seen_from(self, duel: Duel, seat: str) -> Array:
        """All but the draft's parts, which change at every step while these last a whole move."""
        seen = np.zeros(self.size, np.float32)
        last_round = duel.setup.rules.sudden_death_round
        seen[self.layout["clock"]] = min(duel.round / last_round, 1), duel.turn == 1
        allies = [each for each in duel.wizards if each[0] == seat[0] and each != seat]
        enemies = [each for each in duel.wizards if each[0] != seat[0]]
        for part, seats in (("own", [seat]), ("allies", allies), ("enemies", enemies)):
            for block, each in zip(
                seen[self.layout[part]].reshape(-1, self._wizard_size), seats, strict=False
            ):
                if not duel.wizards[each].fallen:
                    self._show_wizard(block, duel, duel.wizards[each], seat)
        if not duel.over and duel.actor.seat == seat:
            for slot, item in zip(seen[self.layout["items"]].reshape(-1, 2), duel.items(), strict=False):
                impact = duel.preview_use(Move("use", item=item.id))
                slot[:] = _points(impact.damage), _points(impact.heal + impact.shield)
        return seen

    def add_draft(self, seen: Array, duel: Duel, draft: MoveDraft) -> None:
        seen[self.layout["length"]][len(draft.letters)] = 1
        reach = seen[self.layout["reach"]]
        for letter, words in draft.onward.items():
            reach[self._faces[letter]] = max(map(len, words)) / MAX_LENGTH
        self._count(seen[self.layout["letters"]], draft.letters)
        if draft.target:
            seen[self.layout["aim"]][int(draft.target[1]) - 1] = 1
        if draft.is_word:
            chant = duel.preview(Move("chant", draft.letters, draft.target))
            held, needed = duel.exposure(draft.letters)
            preview = seen[self.layout["preview"]]
            preview[:3] = 1, _points(chant.impact.damage), held < needed
            if not duel.must_chant:
                cast = duel.preview(Move("cast", draft.letters, draft.target))
                struck = min(len(cast.strikes) / MAX_LENGTH, 1)
                preview[3:] = (
                    _points(cast.impact.damage),
                    cast.impact.kills,
                    struck,
                    cast.shatters,
                    cast.earns_spark,
                )

    def _show_wizard(self, block: Array, duel: Duel, wizard: Wizard, observer: str) -> None:
        bank, chant, threat = wizard.bank, wizard.chant, duel.threat(wizard.seat)
        block[:_SCALARS_PER_WIZARD] = (
            1,
            wizard is duel.actor,
            wizard.spec.is_monster,
            wizard.health / wizard.max_health,
            _points(wizard.health),
            _points(wizard.shield),
            _points(wizard.poison),
            min(wizard.sparks / _MOST_ALIKE, 1),
            chant is not None,
            min(chant.needed / MAX_LENGTH, 1) if chant else 0,
            _points(threat.impact.damage) if threat else 0,
            threat is not None and threat.target == observer,
        )
        usable, typed, burning, cursed, standing = block[_SCALARS_PER_WIZARD:].reshape(-1, len(self._faces))
        self._count(usable, (tile.letter for tile in bank.usable))
        self._count(typed, (tile.letter for tile in bank.tiles if tile.type in duel.setup.active_types))
        self._count(burning, (tile.letter for tile in bank.tiles if tile.id in bank.burning))
        self._count(cursed, (tile.letter for tile in bank.tiles if tile.id in bank.curses))
        self._count(standing, filter(self._faces.__contains__, chant.standing) if chant else "")

    def _count(self, row: Array, letters: Iterable[str]) -> None:
        for letter in letters:
            row[self._faces[letter]] = min(row[self._faces[letter]] + 1 / _MOST_ALIKE, 1)


def _points(amount: float) -> float:
    """Maps any amount into 0 to 1, with the most detail for small ones."""
    return max(amount, 0) / (abs(amount) + _HALFWAY_POINTS)
