"""The lists that all players share: a file for each, and the mods that were made from a list."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from wizard_duel.content.mods.file_names import replaced_mods, unused_path
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.list_mods import InstalledListMod, ids_like, installed_list_mods, write_list_mod
from wizard_duel.content.mods.starter import checked_id, file_for, taken_ids
from wizard_duel.content.reader.problems import did_you_mean, quoted
from wizard_duel.engine.fields import fold_id
from wizard_duel.engine.specs import Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import MAX_LENGTH, MIN_LENGTH
from wizard_duel.messages import tr
from wizard_duel.paths import UserFolder
from wizard_duel.practice.dictionary_check import resembles_any
from wizard_duel.practice.spelling_list import (
    ListWord,
    SpellingList,
    checked_list_name,
    checked_words,
    one_line,
)
from wizard_duel.storage import Format, StorageError, locked, read_bytes, remove, write_atomically
from wizard_duel.translations import bundled_languages


@dataclass(frozen=True)
class _StoredList:
    list: SpellingList
    mod_words: tuple[str, ...] = ()
    """What the list's mod held when this was written. A later edit to the mod shows as a difference."""


def _fault_in(stored: _StoredList) -> str | None:
    try:
        checked_id(stored.list.id)
    except WizardDuelError as error:
        return str(error)
    return None if all(each.spelling.strip() for each in stored.list.words) else tr("a word is empty")


LIST_FORMAT = Format("spelling list", 1, _StoredList, checksum_since=1, fault_in=_fault_in)
EXPORT_ENDING = ".wordlist"
"""The file ending of a list that is exported for another computer."""


def read_exported_list(file: Path) -> SpellingList:
    """Raises `WizardDuelError` unless `ListStore.export` wrote it."""
    try:
        exported = LIST_FORMAT.read(file).list
    except StorageError as error:
        raise WizardDuelError(error.notice) from None
    return replace(
        exported,
        name=checked_list_name(exported.name),
        words=checked_words(exported.words, exported.language),
    )


class ListStore:
    """Methods that write raise `WizardDuelError` with a message that is fit to show."""

    def __init__(self, shared: UserFolder) -> None:
        self._mods = shared.mods
        self._folder = shared.root / "lists"
        self._root = shared.root
        self._removed = shared.root / "removed lists"
        self.notices: list[str] = []
        """About the files that the last reading could not use. They are left as they are."""

    def all(self) -> list[SpellingList]:
        """By name."""
        mods, self.notices = installed_list_mods(self._mods), []
        lists = {list_id: _from_mod(list_id, mod) for list_id, mod in mods.items()}
        for path in sorted(self._folder.glob("*.json")):
            try:
                stored = LIST_FORMAT.read(path)
            except StorageError as error:
                self.notices.append(error.notice)
                continue
            # A copy made in a file manager has the id of its original, which must stay the one in use.
            if path == self._file(stored.list.id) or not self._file(stored.list.id).exists():
                lists[stored.list.id] = _with_edits(stored, mods.get(stored.list.id))
        return sorted(
            (each for each in lists.values() if each.words), key=lambda each: (each.name.casefold(), each.id)
        )

    def get(self, list_id: str) -> SpellingList:
        """Also finds a list by its name, if no other has that name."""
        lists, wanted = self.all(), fold_id(list_id)
        found = [each for each in lists if each.id == wanted] or [
            each for each in lists if fold_id(each.name) == wanted
        ]
        if len(found) == 1:
            return found[0]
        ids = [each.id for each in found or lists]
        advice = did_you_mean(wanted, ids) or (
            tr("the lists are {ids}", ids=", ".join(ids))
            if ids
            else tr("make one with wizard-duel new ID --list FILE")
        )
        missing = tr("there is no list with the id {name}: {advice}", name=quoted(list_id), advice=advice)
        raise WizardDuelError("\n".join([*self.notices, missing]))

    def may_be_a_slip(self, word: str, setup: Setup) -> bool:
        """Whether `word` may be a misspelling of a list's word, which must not become a pupil's own word."""
        if any(each.wizard.deal_from for each in setup.seats.values()):
            return True
        spellings = (each.spelling for spelling_list in self.all() for each in spelling_list.words)
        return resembles_any(word, map(setup.language.fold, spellings))

    def create(self, name: str, language: str, words: Iterable[ListWord]) -> SpellingList:
        """Its id is one that no list has had, so that it starts with no results."""
        taken = taken_ids(load_installed([], self._mods))
        free = (
            each
            for each in ids_like(checked_list_name(name))
            if each not in taken
            and not self._file(each).exists()
            and not (self._removed / self._file(each).name).exists()
        )
        return self.save(SpellingList(next(free), name, language, tuple(words)))

    def save(self, spelling_list: SpellingList) -> SpellingList:
        """Replaces the list of that id, and the words of its mod if it has one. Returns it tidied."""
        tidy = SpellingList(
            checked_id(spelling_list.id),
            checked_list_name(spelling_list.name),
            spelling_list.language,
            checked_words(spelling_list.words, spelling_list.language),
        )
        mod = installed_list_mods(self._mods).get(tidy.id)
        mod_words = tuple(mod.words) if mod else ()
        words = tidy.duel_words if tidy.language in bundled_languages() else ()
        if mod and words and (words, tidy.language) != (mod_words, mod.language.code):
            mod_words = self._write_mod(tidy)
        self._write(_StoredList(tidy, mod_words))
        return tidy

    def remove(self, spelling_list: SpellingList) -> None:
        """Keeps it in the folder "removed lists". Results stay, so `save` brings all of it back."""
        file = self._file(spelling_list.id)
        with locked(file):
            LIST_FORMAT.write(unused_path(self._removed / file.name), _StoredList(spelling_list))
            if mod := installed_list_mods(self._mods).get(spelling_list.id):
                self._set_aside(mod)
            remove(file)

    def removed(self) -> list[SpellingList]:
        """The last version of each list that was removed and has not come back, by name."""
        found = {}
        for path in sorted(self._removed.glob("*.json"), key=lambda path: path.stat().st_mtime_ns):
            try:
                each = LIST_FORMAT.read(path).list
            except StorageError:
                continue
            found[each.id] = each
        gone = (each for each in found.values() if not self._file(each.id).exists())
        return sorted(gone, key=lambda each: each.name.casefold())

    def export(self, spelling_list: SpellingList) -> Path:
        """One file with the name, language, words and clues, and nothing about any pupil."""
        return self._write_copy(spelling_list, "lists to give")

    def keep_earlier(self, spelling_list: SpellingList) -> Path:
        """Keeps a copy before the list is replaced. Dropping that file on the window restores it."""
        return self._write_copy(spelling_list, "replaced lists")

    def _write_copy(self, spelling_list: SpellingList, folder: str) -> Path:
        path = unused_path(file_for(self._root / folder, spelling_list.id).with_suffix(EXPORT_ENDING))
        LIST_FORMAT.write(path, _StoredList(spelling_list))
        return path

    def duel_wizard(self, spelling_list: SpellingList) -> str:
        """The id of the wizard who is dealt the list's words. Writes that mod if there is none."""
        if not spelling_list.duel_words:
            raise WizardDuelError(
                tr(
                    "A duel needs a word of {least} to {most} letters, with no hyphen, apostrophe or space.",
                    least=MIN_LENGTH,
                    most=MAX_LENGTH,
                )
            )
        self._write(_StoredList(spelling_list, self._write_mod(spelling_list)))
        return spelling_list.id

    def _write_mod(self, spelling_list: SpellingList) -> tuple[str, ...]:
        """Returns the words that it holds. A mod in another language is made anew."""
        mod, words = installed_list_mods(self._mods).get(spelling_list.id), spelling_list.duel_words
        if mod and mod.language.code != spelling_list.language:
            self._set_aside(mod)
        write_list_mod(self._mods, spelling_list.id, words, None, language=spelling_list.language)
        return words

    def _set_aside(self, mod: InstalledListMod) -> None:
        write_atomically(unused_path(replaced_mods(self._mods) / mod.path.name), read_bytes(mod.path))
        remove(mod.path)

    def _write(self, stored: _StoredList) -> None:
        file = self._file(stored.list.id)
        with locked(file):
            if file.exists():
                LIST_FORMAT.read(file)  # Raises for a damaged or newer file, which must not be replaced.
            LIST_FORMAT.write(file, stored)

    def _file(self, list_id: str) -> Path:
        return file_for(self._folder, list_id).with_suffix(".json")


def _from_mod(list_id: str, mod: InstalledListMod) -> SpellingList:
    words = tuple(ListWord(word.lower()) for word in mod.words)
    return SpellingList(list_id, one_line(mod.name) or list_id, mod.language.code, words)


def _with_edits(stored: _StoredList, mod: InstalledListMod | None) -> SpellingList:
    """With the words that were put into its mod, or taken out, since the list was written."""
    if not (mod and (now := mod.words)):
        return stored.list
    dropped = set(stored.mod_words) - set(now)
    known = {*stored.mod_words, *stored.list.duel_words}
    kept = [each for each in stored.list.words if mod.language.fold(each.spelling) not in dropped]
    return replace(stored.list, words=(*kept, *(ListWord(each.lower()) for each in now if each not in known)))
