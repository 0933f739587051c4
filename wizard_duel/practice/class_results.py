"""Every player's results for one list, totalled by pupil and by word."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from wizard_duel.paths import UserFolder
from wizard_duel.player.players import Players
from wizard_duel.practice.letters import as_tiles
from wizard_duel.practice.results import PupilResults, WordResult
from wizard_duel.practice.spelling_list import SpellingList


@dataclass(frozen=True)
class ResultRow:
    """A pupil's results for several words, or a word's for several pupils."""

    name: str
    results: tuple[WordResult, ...]

    @property
    def known(self) -> int:
        return sum(each.known for each in self.results)

    @property
    def tries(self) -> int:
        return sum(each.tries for each in self.results)

    @property
    def first_tries(self) -> int:
        return sum(each.adventures for each in self.results)

    @property
    def right_first_time(self) -> int:
        return sum(each.right_first_time for each in self.results)

    @property
    def hints(self) -> int:
        return sum(each.hints for each in self.results)

    @property
    def misspellings(self) -> Counter[str]:
        return sum((Counter(each.misspellings) for each in self.results), Counter[str]())

    @property
    def last_day(self) -> date | None:
        return max((each.last_day for each in self.results if each.last_day), default=None)


@dataclass(frozen=True)
class ClassResults:
    list: SpellingList
    pupils: tuple[ResultRow, ...]
    """Each has a result for each of `words`."""
    words: tuple[ResultRow, ...]
    """The list's words in order, each with a result for each of `pupils`."""
    former_words: tuple[ResultRow, ...]
    """Those that were practised, and then corrected or taken off the list."""
    notices: tuple[str, ...]


def class_results(shared: UserFolder, spelling_list: SpellingList) -> ClassResults:
    players = Players(shared)
    names, found, notices = [], [], []
    for player in players.all():
        results = PupilResults(player.profile)
        practised = results.of(spelling_list.id).words
        notices += results.take_notices()
        # The player who is there from the start is no pupil until they are named or practise.
        if player.details.name or practised:
            names.append(player.name)
            found.append(practised)
    listed = {as_tiles(each.spelling): each.spelling for each in spelling_list.words}
    former = {key: result.spelling for each in found for key, result in each.items() if key not in listed}

    def rows(spellings: dict[str, str]) -> tuple[ResultRow, ...]:
        return tuple(
            ResultRow(spelling, tuple(each.get(key) or WordResult(spelling) for each in found))
            for key, spelling in spellings.items()
        )

    words = rows(listed)
    return ClassResults(
        spelling_list,
        tuple(ResultRow(name, tuple(word.results[at] for word in words)) for at, name in enumerate(names)),
        words,
        rows(former),
        (*players.take_notices(), *notices),
    )
