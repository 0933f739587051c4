"""What the grimoire's file holds, and its migrations."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from wizard_duel.content.loading import bundled_language
from wizard_duel.content.mod_changes import earns_achievements
from wizard_duel.engine.fields import StoredName
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.lexicon.language import LanguageCode
from wizard_duel.storage import Format
from wizard_duel.translations import SOURCE_LANGUAGE, bundled_languages

_Day = Annotated[str, AfterValidator(lambda text: date.fromisoformat(text).isoformat())]


@dataclass(frozen=True)
class DuelsRecord:
    name: StoredName
    played: int = 0
    won: int = 0
    played_with_mods: int = 0
    """Those among `played` that mods had changed."""
    won_with_mods: int = 0


@dataclass(frozen=True)
class RunRecord:
    id: str
    hero: str
    hero_name: StoredName
    difficulty: StoredName
    """Its name, as players see it."""
    floor: int
    won: bool
    turns: int
    ascension: int | None = None
    """0 on normal or harder, and None on a difficulty that is easier than normal."""
    score: int | None = None
    """None for a first-release run, which had none of what follows either."""
    seed: int = 0
    health: int = 0
    """The hero's, at the end."""
    gold: int = 0
    allies: int = 0
    engravings: int = 0
    relics: tuple[str, ...] = ()
    """The ids of those held at the end."""
    stops: dict[str, int] = field(default_factory=dict)
    """How many of each kind were visited, such as `elite`, `shop` and `rest`."""
    puzzles_solved: int = 0
    mod_changes: tuple[str, ...] = ()
    """The entries of its Tower that mods had changed."""
    best_word: str = ""
    best_hit: int = 0
    """With `best_word`, it counts the endless climb too."""
    endless_floor: int = 0
    """The floor that a won run reached by climbing on, if it did."""
    day: date | None = None
    """The date of a daily Tower. The first run of a date is that day's result."""
    language: LanguageCode = SOURCE_LANGUAGE


@dataclass(frozen=True)
class DailyRecord:
    score: int
    won: bool
    twist: StoredName = ""
    """Its name. A first-release result has no twist and no par."""
    par: int | None = None
    drawn: bool = False
    shatters: int = 0
    moves: tuple[tuple[Literal["cast", "chant", "swap"], int], ...] = ()
    """Each of the player's turns, with the length of its word."""
    language: LanguageCode = SOURCE_LANGUAGE


@dataclass(frozen=True)
class Records:
    words: dict[str, int] = field(default_factory=dict)
    """Every English word found, oldest first, with the most power that it has had."""
    wizards: dict[str, DuelsRecord] = field(default_factory=dict)
    """Duels by the id of the wizard that the player used."""
    runs: tuple[RunRecord, ...] = ()
    """Finished runs, oldest first."""
    unlocked_heroes: tuple[str, ...] = ()
    dailies: dict[_Day, DailyRecord] = field(default_factory=dict)
    """The first result of each day, by ISO date."""
    tutorial_offered: bool = False
    """Unused. Released files hold it, and an unknown key counts as damage."""
    recent_duels: tuple[str, ...] = ()
    """Fingerprints, so that recording a duel twice counts it once."""
    foes: dict[str, DuelsRecord] = field(default_factory=dict)
    """The bestiary: duels by the id of the enemy."""
    relics: dict[str, DuelsRecord] = field(default_factory=dict)
    """The collection: duels by the id of a relic carried."""
    achievements: tuple[str, ...] = ()
    """Those earned, oldest first."""
    unlocked_relics: tuple[str, ...] = ()
    shatters: int = 0
    shatters_with_mods: int = 0
    """Those among `shatters` in duels that mods had changed."""
    rivals: dict[str, DuelsRecord] = field(default_factory=dict)
    """Duels against the other players of this computer, by their number."""
    other_words: dict[LanguageCode, dict[str, int]] = field(default_factory=dict)
    """As `words`, for each other language."""

    def words_in(self, language: str) -> dict[str, int]:
        return self.words if language == SOURCE_LANGUAGE else self.other_words.get(language, {})

    def with_words(self, language: str, words: dict[str, int]) -> "Records":
        if language == SOURCE_LANGUAGE:
            return replace(self, words=words)
        return replace(self, other_words=self.other_words | {language: words})

    def without_mods(self) -> "Records":
        """Only the records that count for the game's own achievements."""
        return replace(
            self,
            runs=tuple(run for run in self.runs if earns_achievements(run.mod_changes)),
            foes=_without_mods(self.foes),
            relics=_without_mods(self.relics),
            shatters=self.shatters - self.shatters_with_mods,
            shatters_with_mods=0,
        )

    @property
    def highest_ascension_won(self) -> int | None:
        """0 after a win on normal, and None before."""
        return highest_ascension_won(self.without_mods().runs)

    @property
    def deepest_floor(self) -> int:
        """Among the runs without mods."""
        return max(
            (max(run.floor, run.endless_floor) for run in self.runs if earns_achievements(run.mod_changes)),
            default=0,
        )

    @property
    def biggest_hit(self) -> tuple[int, str]:
        """The hit and its word, among runs without mods. Words that a player or mod added don't count."""
        runs = (
            run
            for run in self.runs
            if earns_achievements(run.mod_changes) and run.language in bundled_languages()
        )
        listed = (
            run
            for run in runs
            if bundled_lexicon((), (), bundled_language(run.language)).accepts(run.best_word)
        )
        return max(((run.best_hit, run.best_word) for run in listed), default=(0, ""))


def highest_ascension_won(runs: Iterable[RunRecord]) -> int | None:
    return max((run.ascension for run in runs if run.won and run.ascension is not None), default=None)


def _without_mods(tally: dict[str, DuelsRecord]) -> dict[str, DuelsRecord]:
    return {
        key: DuelsRecord(each.name, each.played - each.played_with_mods, each.won - each.won_with_mods)
        for key, each in tally.items()
        if each.played > each.played_with_mods
    }


def _add_ascensions(data: Any) -> Any:
    """Format 1 had no ascensions. A win on normal or hard opens the first."""
    for run in data.get("runs", ()):
        run["ascension"] = 0 if run["difficulty"] in ("Normal", "Hard") else None
    return data


def _read_shared_texts(data: Any) -> Any:
    """Formats 1 and 2 held the details of a daily result only in its English text to share."""
    for result in data.get("dailies", {}).values():
        text = result.pop("share")
        if twist := re.search(r"^(.*), (?:level with|\d+ above|\d+ below) par$", text, re.MULTILINE):
            result["twist"] = twist[1]
        if outcome := re.search(r"^(Won|Lost|Drew) in \d+ turns?, (\d+) chant", text, re.MULTILINE):
            result |= {"drawn": outcome[1] == "Drew", "shatters": int(outcome[2])}
        result["moves"] = [
            ["chant" if bracket else "cast", int(length)] if length else ["swap", 0]
            for bracket, length in re.findall(r"(\(?)(\d+)|-", text.partition("Word lengths:")[2])
        ]
    return data


GRIMOIRE = Format("grimoire", 3, Records, [_add_ascensions, _read_shared_texts], checksum_since=3)
