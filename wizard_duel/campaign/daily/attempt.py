"""The player's go at a day's duel. The one that counts is saved after every move."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from wizard_duel.campaign.daily import scoring
from wizard_duel.campaign.daily.terms import draw
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.snapshot import Snapshot, restore, take, with_tiles_left
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.records import DailyRecord
from wizard_duel.player.report import Report, combined
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.storage import Format, KeptFile, StorageError, locked


@dataclass(frozen=True)
class SavedDaily:
    day: date
    par: int
    duel: Snapshot


DAILY = Format("daily duel", 2, SavedDaily, [with_tiles_left], sealed=True)


class Daily:
    """Takes up the day's duel where it was left. Once a result stands, it is a fresh one, for practice."""

    def __init__(self, grimoire: Grimoire, day: date | None = None) -> None:
        """With no date, it is today's."""
        self.day = day or today()
        self.notices: list[str] = []
        """Trouble with the saved duel."""
        self._grimoire = grimoire
        self._file = KeptFile(grimoire.path.with_name("daily.json"), DAILY)
        self._trouble: list[str] = []
        setup, seed, self.arena, self.twist = draw(self.day)
        if saved := self._saved():
            self.duel, self.par = Duel(restore(saved.duel)), saved.par
            if self.duel.over:
                # The game was closed between the last move and its record.
                self.notices += self._record(self.duel).notices
        self.counts = self.earlier_result is None
        if not (saved and self.counts):
            self.duel, self.par = Duel.start(setup, seed), scoring.par_for(setup, seed)

    @property
    def under_way(self) -> bool:
        """Whether the duel that counts is begun and not finished."""
        return self.counts and self.duel.turn > 1 and not self.duel.over

    @property
    def earlier_result(self) -> DailyRecord | None:
        """The result that stands for this day."""
        return self._grimoire.read().data.dailies.get(self.day.isoformat())

    @property
    def score_parts(self) -> dict[str, int]:
        return scoring.score_parts(self.duel)

    @property
    def result(self) -> DailyRecord:
        share = scoring.share_text(self.duel, self.day, self.twist.name, self.par)
        return DailyRecord(sum(self.score_parts.values()), self.duel.winner == "a", share, self.par)

    def referee(self) -> Referee:
        saves = [self._save] if self.counts else []
        return Referee(self.duel, after_move=saves, at_end=[self._record, replay_keeper(self.arena)])

    def _saved(self) -> SavedDaily | None:
        """An earlier day's unfinished duel has lapsed."""
        try:
            saved = self._file.read(self.notices)
        except StorageError as error:
            self.notices.append(f"{error}. It is left as it is.")
            return None
        return saved if saved and saved.day == self.day else None

    def _save(self, duel: Duel) -> Report:
        """Lasting trouble is reported once, not at every move."""
        notices: list[str] = []
        try:
            with locked(self._file.path):
                self._file.write(SavedDaily(self.day, self.par, take(duel.state)), notices)
        except StorageError as error:
            notices.append(f"{error}. Play goes on, but this duel is not being saved.")
        fresh, self._trouble = [notice for notice in notices if notice not in self._trouble], notices
        return Report([], fresh)

    def _record(self, duel: Duel) -> Report:
        score = self._grimoire.record_daily(self.day.isoformat(), self.result)
        return combined(score, self._grimoire.record_duel(duel))


def today() -> date:
    return datetime.now(UTC).date()
