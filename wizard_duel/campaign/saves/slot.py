"""Keeps runs on disk, and records their results in the grimoire."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import has_ascensions
from wizard_duel.campaign.saves.catalogues import CatalogueFiles
from wizard_duel.campaign.saves.conversion import packed, unpacked
from wizard_duel.campaign.saves.format_1 import to_format_2
from wizard_duel.campaign.saves.format_3 import to_format_4
from wizard_duel.campaign.saves.shape import StoredRun
from wizard_duel.campaign.views import summary
from wizard_duel.messages import tr
from wizard_duel.player.announcements import Announcements, News, combined
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.records import RunRecord
from wizard_duel.referee.computer_players import fault_in_saved_seats
from wizard_duel.storage import (
    BackedUpFile,
    DamagedFileError,
    Format,
    NumberedFiles,
    StorageError,
    locked,
)
from wizard_duel.storage.duel_migrations import with_tiles_left


def _fault_in(run: StoredRun) -> str | None:
    return fault_in_saved_seats(run.duel.setup) if run.duel else None


SAVE = Format(
    "run", 4, StoredRun, [to_format_2, with_tiles_left, to_format_4], checksum_since=1, fault_in=_fault_in
)


class FoundRun(NamedTuple):
    run: Run | None
    """The run to continue, if there is one. Its duel is not over, and nor is it, unless it may climb on."""
    news: list[News]
    """What the grimoire gained, if the game was closed before it could record a result."""
    notices: list[str]


class _RunSave(NamedTuple):
    run: Run
    file: BackedUpFile[StoredRun]
    catalogue: str
    """Empty if the file holds the content itself."""
    unrecorded: bool
    """The file holds a result that the grimoire lacks. A won run may have climbed on since."""


class SaveSlot:
    """One window's saved run, beside the grimoire. Errors are returned as notices, and play goes on.

    Call `load` before offering Continue or a new run, and `save` after every action. A slot replaces
    only the save that it offered or wrote. If that has changed since, the run gets a file of its own.
    It remembers a run that it could not write, so keep one slot for as long as the window is open.
    """

    def __init__(self, grimoire: Grimoire, first_file: Path | None = None) -> None:
        """Without a file, it is the slot of the player's ordinary runs."""
        self.profile = profile = grimoire.profile
        self._files = NumberedFiles(first_file or profile.run_file, SAVE.with_mods_in(profile.shared.mods))
        self._catalogues = CatalogueFiles(profile.shared.mods)
        self._grimoire = grimoire
        self._found: list[_RunSave] = []
        self._current: _RunSave | None = None
        self._unwritten: Run | None = None
        self._reported: list[str] = []
        self._unusable: set[Path] = set()

    @property
    def saved(self) -> bool:
        """Whether the run that it was last given reached the disk."""
        return self._unwritten is None

    @property
    def any_on_disk(self) -> bool:
        """It reads no file, so the run may still fail to load."""
        return any(file.path not in self._unusable for file in self._files.existing())

    @property
    def runs(self) -> list[Run]:
        """Every run that `load` found to continue, starting with the one that it offered."""
        return [save.run for save in self._found]

    def switch_to(self, run: Run) -> None:
        """Makes another of `runs` the one that `save` replaces. Any other run will get a file of its own."""
        saves = (self._current, *self._found)
        self._current = next((save for save in saves if save and save.run is run), None)

    def discard(self, run: Run) -> list[str]:
        """Deletes one of `runs`, and records nothing. Returns notices."""
        return self._remove(next(save for save in self._found if save.run is run))

    def load(self) -> FoundRun:
        """The run that this slot could not write, or its own saved one, or else the one saved last."""
        self._reported, self._found, reports = [], [], []
        if run := self._unwritten:
            _leave_finished_duel(run)
            reports.append(self.save(run))
            if not (run.is_closed and self.saved):
                return FoundRun(None if run.is_closed else run, *reports[0])

        known_unusable, self._unusable = self._unusable, set()
        for file in sorted(self._files.existing(), key=self._precedence, reverse=True):
            notices: list[str] = []
            save = None
            try:
                save = self._read(file, notices)
            except StorageError as error:
                self._unusable.add(file.path)
                if file.path not in known_unusable:
                    notices.append(
                        tr(
                            "{error}. That run is left as it is, and a new one is saved beside it.",
                            error=error,
                        )
                    )
            reports.append(Announcements([], notices))
            if save:
                _leave_finished_duel(save.run)
                reports.append(self._record(save.run, save))
                self._found += [] if save.run.is_closed else [self._as_recorded(save)]
        self._current = self._found[0] if self._found else None
        return FoundRun(self._current.run if self._current else None, *combined(*reports))

    def save(self, run: Run) -> Announcements:
        """Writes the run, and records its duel and the run itself once they are over.

        A new run replaces the one that `load` offered. A lasting error is reported once, not at every move.
        """
        # A finished run is still on disk only if the grimoire has yet to record it.
        if (
            (old := self._current)
            and (old.unrecorded or old.run.is_closed)
            and not (old.run is run and run.over)
        ):
            self._current = None
        notices: list[str] = []
        try:
            self._write(run, notices)
            self._unwritten = None
        except StorageError as error:
            self._unwritten = run
            notices.append(tr("{error}. Play goes on, but this run is not being saved.", error=error))
        report = self._record(run, self._current)
        self._current = self._current and self._as_recorded(self._current)
        notices += report.notices
        fresh, self._reported = [notice for notice in notices if notice not in self._reported], notices
        return Announcements(report.news, fresh)

    def _as_recorded(self, save: _RunSave) -> _RunSave:
        return save._replace(unrecorded=save.unrecorded and not self._grimoire.written)

    def _precedence(self, file: BackedUpFile[StoredRun]) -> tuple[bool, int]:
        written = 0
        with suppress(OSError):
            written = file.path.stat().st_mtime_ns
        return self._current is not None and self._current.file.path == file.path, written

    def _read(self, file: BackedUpFile[StoredRun], notices: list[str]) -> _RunSave | None:
        if (stored := file.read(notices)) is None:
            return None
        if isinstance(stored.catalogue, str):
            name, content = stored.catalogue, self._catalogues.read(file.path, stored.catalogue, notices)
        else:
            name, content = "", stored.catalogue
        try:
            return _RunSave(unpacked(stored, content), file, name, stored.result is not None)
        except LookupError as error:
            raise DamagedFileError(tr("is damaged: it names what its catalogue lacks"), file.path) from error

    def _write(self, run: Run, notices: list[str]) -> None:
        """The save before this one may be of another run, whose catalogue stays for as long as it does."""
        before, name = self._current, self._catalogues.name_of(run.tower.content)
        with self._files.writable(before.file if before else None) as file:
            self._catalogues.ensure(file.path, run.tower.content)
            file.write(packed(run, name), notices)
            self._current = _RunSave(run, file, name, run.over)
            self._catalogues.keep_only(file.path, name, (before and before.catalogue) or name)
        if before and file is not before.file and not run.over:
            notices.append(tr("This run's save was changed outside this window, so both versions are kept."))

    def _record(self, run: Run, save: _RunSave | None) -> Announcements:
        """Recording twice is harmless, so the save is deleted last and a crash loses nothing."""
        reports = []
        if run.last_duel and run.last_duel.over:
            reports.append(self._grimoire.record_duel(run.last_duel, run.tower.mod_changes))
        if run.summit and not run.duel:
            journal, floor = run.journal, run.floor
            reports.append(self._grimoire.record_endless(run.id, floor, journal.best_word, journal.best_hit))
        elif run.over:
            unlocks = run.tower.campaign.unlocks_per_win if run.phase == "won" else 0
            reports.append(self._grimoire.record_run(_record_of(run), _locked_heroes(run), unlocks))
        if run.is_closed and self._grimoire.written:
            reports.append(Announcements([], self._remove(save)))
        return combined(*reports)

    def _remove(self, save: _RunSave | None) -> list[str]:
        try:
            if save:
                with locked(save.file.path):
                    save.file.delete()
                    if not save.file.path.exists():
                        self._catalogues.keep_only(save.file.path)
        except StorageError as error:
            return [error.notice]
        self._unwritten = None
        return []


def _leave_finished_duel(run: Run) -> None:
    if run.duel and run.duel.over:
        run.finish_duel()


def _locked_heroes(run: Run) -> dict[str, str]:
    roster = run.tower.content.wizards
    return {key: roster[key].name if key in roster else key for key in run.tower.campaign.locked_heroes}


def _record_of(run: Run) -> RunRecord:
    tower, party, result = run.tower, run.party, summary(run)
    return RunRecord(
        run.id, party.hero.id, result.hero, result.difficulty, result.floor, result.won, result.turns,
        ascension=tower.ascension if has_ascensions(tower.content, tower.difficulty_id) else None,
        score=result.score,
        seed=tower.seed,
        health=result.health,
        gold=party.pack.gold,
        allies=len(party.allies),
        engravings=len(party.hero.wizard.engravings),
        relics=tuple(party.relic_ids),
        stops=dict(Counter[str](visit.kind for visit in result.road)),
        puzzles_solved=run.journal.puzzles_solved,
        mod_changes=tower.mod_changes,
        best_word=result.best_word,
        best_hit=result.best_hit,
        day=run.day,
        language=run.tower.content.language.code,
    )  # fmt: skip
