"""Limits on a whole mod. Limits on each file are not enough, since a small zip can hold many files."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.files.disk import read_text
from wizard_duel.messages import Message


class BudgetLimit(NamedTuple):
    most: int
    name: Message


TEXT = BudgetLimit(10_000_000, Message("10 MB of YAML and lists, counting a list each time that it is named"))
VALUES = BudgetLimit(500_000, Message("500,000 keys and values in all its files"))
FILES_NAMED = BudgetLimit(2_000, Message("2,000 pictures and lists"))
PICTURE_BYTES = BudgetLimit(200_000_000, Message("200 MB of pictures"))
PIXELS = BudgetLimit(200_000_000, Message("200 megapixels of pictures"))


class OverBudgetError(Exception):
    """Reading the mod stops here. The message is the limit's name."""


@dataclass
class ReadingBudget:
    """How much of each limit one reading of a mod has used."""

    _spent: dict[BudgetLimit, int] = field(default_factory=dict)

    def spend(self, limit: BudgetLimit, amount: int) -> None:
        """Raises `OverBudgetError`."""
        self._spent[limit] = self._spent.get(limit, 0) + amount
        if self._spent[limit] > limit.most:
            raise OverBudgetError(limit.name())

    def read_text(self, file: Path) -> str:
        """Raises `ContentError` or `OverBudgetError`."""
        return read_text(file, lambda size: self.spend(TEXT, size))

    def copy(self) -> "ReadingBudget":
        return ReadingBudget(dict(self._spent))
