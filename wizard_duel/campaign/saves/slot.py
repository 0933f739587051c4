"""Keeps the run on disk, and hands its results to the grimoire."""

from collections import Counter
from typing import NamedTuple

from wizard_duel.campaign.gate import is_on_the_ladder
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.catalogues import Catalogues
from wizard_duel.campaign.saves.format_1 import to_format_2
from wizard_duel.campaign.saves.packing import packed, unpacked
from wizard_duel.campaign.saves.shape import StoredRun
from wizard_duel.campaign.views import summary
from wizard_duel.engine.snapshot import with_tiles_left
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.records import RunRecord
from wizard_duel.player.report import Report
from wizard_duel.storage import Format, KeptFile, StorageError, locked, read_bytes

SAVE = Format("run", 3, StoredRun, [to_format_2, with_tiles_left], sealed=True)


class Found(NamedTuple):
    run: Run | None
    """The run to continue, if there is one. It is never over, and neither is a duel that it is in."""
    news: list[str]
    """What the grimoire gained, if the game was closed before it could record a result."""
    notices: list[str]


class SaveSlot:
    """The one saved run, beside the grimoire. Trouble comes back as notices, and play goes on.

    Call `load` before offering Continue or a new run, and `save` after every action. A slot replaces
    only the save that it last loaded or wrote, so one window never undoes another's progress.
    It remembers a run that it could not write, so keep one slot for as long as the window is open.
    """

    def __init__(self, grimoire: Grimoire) -> None:
        self.path = grimoire.path.with_name("run.json")
        self._file = KeptFile(self.path, SAVE)
        self.previous_path = self._file.earlier_path
        self._catalogues = Catalogues(self.path)
        self._catalogue_on_disk = ""
        self._grimoire = grimoire
        self._unwritten: Run | None = None
        self._told: list[str] = []

    @property
    def saved(self) -> bool:
        """Whether the run that it was last given reached the disk."""
        return self._unwritten is None

    def load(self) -> Found:
        """The run that this slot could not write, or the saved one, or the one before a damaged one."""
        self._told = []
        if run := self._unwritten:
            _leave_finished_duel(run)
            if not self._overtaken(run):
                return Found(None if run.over else run, *self.save(run))

        notices: list[str] = []
        self._unwritten = None
        try:
            run = self._read(notices)
        except StorageError as error:
            return Found(None, [], [*notices, f"{error}. It is left as it is."])
        if run is None:
            return Found(None, [], notices)
        _leave_finished_duel(run)
        report = self._record(run)
        return Found(None if run.over else run, report.news, notices + report.notices)

    def save(self, run: Run) -> Report:
        """Writes the run, and records its duel and the run itself once they are over.

        A new run replaces the one that `load` found. Lasting trouble is reported once, not at every move.
        """
        notices: list[str] = []
        try:
            with locked(self.path):
                self._write(run, notices)
            self._unwritten = None
        except StorageError as error:
            self._unwritten = run
            notices.append(f"{error}. Play goes on, but this run is not being saved.")
        report = self._record(run)
        notices += report.notices
        fresh, self._told = [notice for notice in notices if notice not in self._told], notices
        return Report(report.news, fresh)

    def _read(self, notices: list[str]) -> Run | None:
        if (stored := self._file.read(notices)) is None:
            return None
        if not isinstance(stored.catalogue, str):
            return unpacked(stored, stored.catalogue)
        self._catalogue_on_disk = stored.catalogue
        return unpacked(stored, self._catalogues.read(stored.catalogue, notices))

    def _write(self, run: Run, notices: list[str]) -> None:
        """The save before this one may be of another run, whose catalogue stays for as long as it does."""
        name = self._catalogues.name_of(run.tower.content)
        self._catalogues.ensure(run.tower.content)
        self._file.write(packed(run, name), notices)
        self._catalogues.keep_only(name, self._catalogue_on_disk or name)
        self._catalogue_on_disk = name

    def _overtaken(self, run: Run) -> bool:
        """Whether another window's save is the better offer: `run` is over, or is no further on than it."""
        try:
            raw = read_bytes(self.path)
            other = SAVE.decode(raw, self.path)
        except StorageError:
            return False
        return raw != self._file.seen and (
            run.over or (other.id == run.id and _progress(other) >= _progress(packed(run, "")))
        )

    def _record(self, run: Run) -> Report:
        """The grimoire takes each result once, so the save is removed last and a crash only repeats this."""
        reports = []
        if run.last_duel and run.last_duel.over:
            reports.append(self._grimoire.record_duel(run.duel))
        if run.over:
            unlocks = run.tower.campaign.unlocks_per_win if run.phase == "won" else 0
            reports.append(self._grimoire.record_run(_record_of(run), _locked_heroes(run), unlocks))
            if self._grimoire.written:
                reports.append(Report([], self._remove()))
        news = [line for report in reports for line in report.news]
        return Report(news, list(dict.fromkeys(line for report in reports for line in report.notices)))

    def _remove(self) -> list[str]:
        try:
            with locked(self.path):
                self._file.delete()
                if not self.path.exists():
                    self._catalogues.keep_only()
        except StorageError as error:
            return [f"{error}."]
        self._unwritten = None
        return []


def _leave_finished_duel(run: Run) -> None:
    if run.phase == "duel" and run.duel.over:
        run.finish_duel()


def _progress(run: StoredRun) -> tuple[int, ...]:
    return run.act, len(run.path), len(run.journal.log), len(run.duel.events) if run.duel else 0


def _locked_heroes(run: Run) -> dict[str, str]:
    roster = run.tower.content.wizards
    return {key: roster[key].name if key in roster else key for key in run.tower.campaign.locked_heroes}


def _record_of(run: Run) -> RunRecord:
    tower, party, result = run.tower, run.party, summary(run)
    return RunRecord(
        run.id, party.hero.id, result.hero, result.difficulty, result.floor, result.won, result.turns,
        ascension=tower.ascension if is_on_the_ladder(tower.content, tower.difficulty_id) else None,
        score=result.score,
        seed=tower.seed,
        health=result.health,
        gold=party.pack.gold,
        allies=len(party.allies),
        engravings=len(party.hero.wizard.engravings),
        relics=tuple(party.relic_ids),
        stops=dict(Counter[str](visit.kind for visit in result.road)),
        puzzles_solved=run.journal.puzzles_solved,
    )  # fmt: skip
