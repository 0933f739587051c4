"""The player's attempt at a day's duel. The one that counts is saved after every move."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import NamedTuple

from wizard_duel.campaign.daily import scoring
from wizard_duel.campaign.daily.matchup import matchup_on
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.snapshot import Snapshot, restore, take
from wizard_duel.messages import tr
from wizard_duel.player.announcements import Announcements, combined
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.records import DailyRecord
from wizard_duel.referee.computer_players import fault_in_saved_seats
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.storage import BackedUpFile, Format, NumberedFiles, StorageError, locked, unchanged
from wizard_duel.storage.duel_migrations import with_tiles_left
from wizard_duel.translations import SOURCE_LANGUAGE


@dataclass(frozen=True)
class SavedDaily:
    day: date
    par: int
    duel: Snapshot


# Format 3 only adds keys. The release that wrote format 2 would set a file with new keys aside as damaged.
DAILY = Format(
    "daily duel",
    3,
    SavedDaily,
    [with_tiles_left, unchanged],
    checksum_since=1,
    fault_in=lambda saved: fault_in_saved_seats(saved.duel.setup),
)
UNFINISHED_KEPT = 7
"""Unfinished duels of other days. It is a count, not an age, so a wrong clock can't delete today's."""


class _DailySave(NamedTuple):
    day: date
    par: int
    duel: Duel
    file: BackedUpFile[SavedDaily]


class DailyAttempt:
    """Resumes the day's duel. Once the day has a result, it is a fresh one, for practice."""

    def __init__(self, grimoire: Grimoire, day: date | None = None, language: str = SOURCE_LANGUAGE) -> None:
        """With no date, it is today's. One that was begun in another language goes on in that."""
        self.day = day or today()
        self.notices: list[str] = []
        """Errors with the saved duel."""
        self._grimoire = grimoire
        self._files = NumberedFiles(grimoire.profile.folder / "daily.json", DAILY)
        self._reported: list[str] = []
        setup, seed, self.arena, self.twist = matchup_on(self.day, language)
        saves = self._read_saves()
        for save in saves:
            if save.duel.over and (save.day == self.day or not self._result_of(save.day)):
                # The game may have been closed between the last move and its record.
                self.notices += _record(grimoire, save.day, save.par, save.duel).notices
        self.counts = self.earlier_result is None
        self._delete_old(saves)
        begun = [save for save in saves if save.day == self.day and self.counts]
        self._file: BackedUpFile[SavedDaily] | None = None
        if begun:
            _, self.par, self.duel, self._file = max(begun, key=lambda save: len(save.duel.events))
            self.twist = matchup_on(self.day, self.duel.setup.language.code).twist
        else:
            self.duel, self.par = Duel.start(setup, seed), scoring.par_for(setup, seed)

    @property
    def under_way(self) -> bool:
        """Whether the duel that counts is begun and not finished."""
        return self.counts and self.duel.turn > 1 and not self.duel.over

    @property
    def earlier_result(self) -> DailyRecord | None:
        """The result that is already recorded for this day."""
        return self._result_of(self.day)

    @property
    def result(self) -> DailyRecord:
        return _result(self.day, self.par, self.duel)

    def score_text(self) -> str:
        return scoring.score_text(self.duel, self.par)

    def referee(self) -> Referee:
        saves = [self._save] if self.counts else []
        return Referee(
            self.duel,
            after_move=saves,
            at_end=[self._record, replay_keeper(self._grimoire.profile, self.arena)],
        )

    def _result_of(self, day: date) -> DailyRecord | None:
        return self._grimoire.read().data.dailies.get(day.isoformat())

    def _read_saves(self) -> list[_DailySave]:
        saves = []
        for file in self._files.existing():
            try:
                if saved := file.read(self.notices):
                    saves.append(_DailySave(saved.day, saved.par, Duel(restore(saved.duel)), file))
            except StorageError as error:
                self.notices.append(
                    tr("{error}. It is left as it is, and today's duel is saved beside it.", error=error)
                )
        return saves

    def _delete_old(self, saves: list[_DailySave]) -> None:
        """Deletes other days' duels that have a recorded result, and the oldest unfinished ones."""
        if not self._grimoire.written:
            return
        others = sorted((each for each in saves if each.day != self.day), key=lambda each: each.day)
        unfinished = [save for save in others if not self._result_of(save.day)]
        for save in others:
            if save not in unfinished[-UNFINISHED_KEPT:]:
                with suppress(StorageError), locked(save.file.path):
                    save.file.delete()

    def _save(self, duel: Duel) -> Announcements:
        """A lasting error is reported once, not at every move."""
        notices: list[str] = []
        try:
            with self._files.writable(self._file) as file:
                file.write(SavedDaily(self.day, self.par, take(duel.state)), notices)
                self._file = file
        except StorageError as error:
            notices.append(tr("{error}. Play goes on, but this duel is not being saved.", error=error))
        fresh, self._reported = [notice for notice in notices if notice not in self._reported], notices
        return Announcements([], fresh)

    def _record(self, duel: Duel) -> Announcements:
        report = _record(self._grimoire, self.day, self.par, duel)
        if self.counts and self.earlier_result != self.result:
            report.notices.append(tr("Another window finished this daily duel first, so its result stands."))
        return report


def _result(day: date, par: int, duel: Duel) -> DailyRecord:
    return scoring.result_of(duel, matchup_on(day, duel.setup.language.code).twist.name, par)


def _record(grimoire: Grimoire, day: date, par: int, duel: Duel) -> Announcements:
    score = grimoire.record_daily(day.isoformat(), _result(day, par, duel))
    return combined(score, grimoire.record_duel(duel))


def today() -> date:
    return datetime.now(UTC).date()
