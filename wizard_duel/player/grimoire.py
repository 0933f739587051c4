"""The player's records, kept between launches."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import WordCast, WordChanted
from wizard_duel.engine.specs import HUMAN
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.paths import user_folder
from wizard_duel.phrases import counted
from wizard_duel.player.records import GRIMOIRE, DailyRecord, DuelsRecord, Records, RunRecord
from wizard_duel.player.report import Report
from wizard_duel.storage import Store, Stored

_DUELS_REMEMBERED = 100


class Grimoire:
    """The records on disk. Recording the same result again changes nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_folder() / "grimoire.json"
        self._store = Store(self.path, GRIMOIRE, Records, earlier_copy=True)

    @property
    def written(self) -> bool:
        """Whether all that was recorded has reached the disk."""
        return self._store.written

    def read(self) -> Stored[Records]:
        """The records as they are now, and any notices."""
        return self._store.read()

    def record_duel(self, duel: Duel) -> Report:
        """Records a finished duel's human seats.

        Words that only a mod or the player's own list accepts never count, nor does a duel that used one.
        """
        if not duel.over:
            raise ValueError("only a finished duel can be recorded")
        before, after, notices = self._change(lambda records: _with_duel(records, duel))
        return Report(_word_news(before, after), notices)

    def record_run(self, run: RunRecord, locked_heroes: Mapping[str, str], unlocks: int) -> Report:
        """Also unlocks the next `unlocks` of `locked_heroes`, which holds names by id."""

        def add(records: Records) -> Records:
            # Two windows may finish one run, and a loss in one must not hide a win in the other.
            if any((each.id, each.won) == (run.id, run.won) for each in records.runs):
                return records
            heroes = [key for key in locked_heroes if key not in records.unlocked_heroes][:unlocks]
            return replace(
                records, runs=(*records.runs, run), unlocked_heroes=(*records.unlocked_heroes, *heroes)
            )

        before, after, notices = self._change(add)
        new = set(after.unlocked_heroes) - set(before.unlocked_heroes)
        return Report([f"New hero: {name}" for key, name in locked_heroes.items() if key in new], notices)

    def record_daily(self, day: str, result: DailyRecord) -> Report:
        """Only a day's first result is kept, since a second try knows the tiles."""
        before, _, notices = self._change(lambda old: replace(old, dailies={day: result} | old.dailies))
        scores = [each.score for each in before.dailies.values()]
        is_best = day not in before.dailies and scores and result.score > max(scores)
        return Report([f"New best daily score: {result.score}"] if is_best else [], notices)

    def mark_tutorial_offered(self) -> list[str]:
        """Returns notices."""
        return self._store.change(lambda records: replace(records, tutorial_offered=True)).notices

    def _change(self, edit: Callable[[Records], Records]) -> tuple[Records, Records, list[str]]:
        before, notices = self._store.read()
        if edit(before) == before and self.written:
            return before, before, notices
        after, more = self._store.change(edit)
        # A file that can't be read gives the same cause twice.
        notices = [notice for notice in notices if not any(each.startswith(notice) for each in more)]
        return before, after, notices + more


def _with_duel(records: Records, duel: Duel) -> Records:
    humans = {seat: entrant for seat, entrant in duel.setup.seats.items() if entrant.player == HUMAN}
    spells = [event for event in duel.events if isinstance(event, WordCast | WordChanted)]
    story = (duel.state.seed, [each.id for each in humans.values()], [each.word for each in spells])
    fingerprint = sha256(repr(story).encode()).hexdigest()[:16]
    if not humans or fingerprint in records.recent_duels:
        return records

    played = [spell for spell in spells if spell.seat in humans]
    fair = [spell for spell in played if bundled_lexicon().accepts(spell.word)]
    words, wizards = dict(records.words), dict(records.wizards)
    for spell in fair:
        words[spell.word] = max(spell.power, words.get(spell.word, 0))
    if len(fair) == len(played):
        for seat, entrant in humans.items():
            old = wizards.get(entrant.id, DuelsRecord(""))
            won = old.won + (seat[0] == duel.winner)
            wizards[entrant.id] = DuelsRecord(entrant.wizard.name, old.played + 1, won)
    recent = (*records.recent_duels, fingerprint)[-_DUELS_REMEMBERED:]
    return replace(records, words=words, wizards=wizards, recent_duels=recent)


def _word_news(before: Records, after: Records) -> list[str]:
    news = []
    if max(after.words.values(), default=0) > max(before.words.values(), default=0):
        news.append("New best word: {} ({} power)".format(*after.best_words[0]))
    if after.longest_words[:1] != before.longest_words[:1]:
        news.append(f"New longest word: {after.longest_words[0]}")
    if found := len(after.words.keys() - before.words.keys()):
        news.append(f"{counted(found, 'new word')} in your grimoire")
    return news
