"""One pupil's results, in a file for each list. They are kept by the list's id and the word's tiles."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from wizard_duel.content.mods.starter import file_for
from wizard_duel.player.profile import Profile
from wizard_duel.practice.letters import as_tiles
from wizard_duel.practice.spelling_list import SpellingList
from wizard_duel.storage import Format, Store


class HelpLevel(StrEnum):
    """From the most help to the least."""

    LOOK = "look"
    """The word is shown and then hidden."""
    LETTERS = "letters"
    """Only the word's own letters are given."""
    MIXED = "mixed"
    """Its letters are given among others."""

    @property
    def rank(self) -> int:
        return list(HelpLevel).index(self)


@dataclass(frozen=True)
class WordResult:
    spelling: str
    tries: int = 0
    adventures: int = 0
    """The number of adventures in which it was tried."""
    right_first_time: int = 0
    """The number of those in which the first try was right, with no hint."""
    hints: int = 0
    """The number of tries that had a hint."""
    misspellings: dict[str, int] = field(default_factory=dict)
    least_help: HelpLevel | None = None
    """The hardest level at which it was right first time."""
    last_day: date | None = None
    slipped: bool = False
    """Whether it was misspelled or hinted on `last_day`."""

    @property
    def known(self) -> bool:
        """A word that was missed is known only once it is right on another day."""
        return self.tries > 0 and not self.slipped

    def is_due(self, today: date) -> bool:
        return self.slipped and self.last_day != today

    def after_hint(self, today: date) -> "WordResult":
        return replace(self, hints=self.hints + 1, last_day=today, slipped=True)

    def after_try(
        self, today: date, level: HelpLevel, misspelling: str = "", *, first: bool, hinted: bool
    ) -> "WordResult":
        clean = not (misspelling or hinted)
        best = max(level, self.least_help or level, key=lambda each: each.rank)
        made = {misspelling: self.misspellings.get(misspelling, 0) + 1} if misspelling else {}
        return replace(
            self,
            tries=self.tries + 1,
            adventures=self.adventures + first,
            right_first_time=self.right_first_time + (first and clean),
            misspellings=self.misspellings | made,
            least_help=best if first and clean else self.least_help,
            last_day=today,
            # Only a first try shows what the pupil knew beforehand, even if the adventure passes midnight.
            slipped=not clean or (self.slipped and (self.last_day == today or not first)),
        )


@dataclass(frozen=True)
class ListResult:
    words: dict[str, WordResult] = field(default_factory=dict)
    best_score: int = 0
    stars: int = 0
    treasures: tuple[str, ...] = ()
    """The ids of the relics that were won with this list."""

    def of(self, spelling: str) -> WordResult:
        return self.words.get(as_tiles(spelling)) or WordResult(spelling)

    def known_count(self, spelling_list: SpellingList) -> int:
        return sum(self.of(each.spelling).known for each in spelling_list.words) if self.words else 0


RESULTS_FORMAT = Format("practice results", 1, ListResult, checksum_since=1)


class PupilResults:
    """Nothing here raises. An error with a file becomes a notice, and practice goes on."""

    def __init__(self, profile: Profile) -> None:
        self._folder = profile.folder / "practice"
        self._stores: dict[str, Store[ListResult]] = {}
        self._latest: dict[str, ListResult] = {}
        self._told: set[str] = set()
        self._notices: list[str] = []

    def take_notices(self) -> list[str]:
        """Each is given once."""
        new, self._notices = [each for each in dict.fromkeys(self._notices) if each not in self._told], []
        self._told.update(new)
        return new

    def of(self, list_id: str) -> ListResult:
        """As it was when this object first read it, or last changed it."""
        if list_id not in self._latest:
            self._latest[list_id], notices = self._store(list_id).read()
            self._notices += notices
        return self._latest[list_id]

    def treasures(self) -> list[str]:
        """From every list, removed ones too."""
        # The earlier copies, and the damaged files that were set aside, have a second dot in their names.
        stems = sorted(path.stem for path in self._folder.glob("*.json") if "." not in path.stem)
        return list(dict.fromkeys(relic for stem in stems for relic in self.of(stem).treasures))

    def change(self, list_id: str, edit: Callable[[ListResult], ListResult]) -> None:
        self._latest[list_id], notices = self._store(list_id).change(edit)
        self._notices += notices

    def change_word(self, list_id: str, spelling: str, edit: Callable[[WordResult], WordResult]) -> None:
        key = as_tiles(spelling)
        self.change(list_id, lambda old: replace(old, words=old.words | {key: edit(old.of(spelling))}))

    def _store(self, list_id: str) -> Store[ListResult]:
        if list_id not in self._stores:
            path = file_for(self._folder, list_id).with_suffix(".json")
            self._stores[list_id] = Store(path, RESULTS_FORMAT, ListResult)
        return self._stores[list_id]
