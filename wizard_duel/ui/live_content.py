"""The content that the window plays with, and its reloading when files change."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_duel.content.reader.problems import ContentError, Problem
from wizard_duel.lexicon import Language
from wizard_duel.messages import translating, use_translations
from wizard_duel.translations import SOURCE_LANGUAGE

if TYPE_CHECKING:
    from wizard_duel.content.languages import LanguagePack
    from wizard_duel.content.mods.installed import InstalledContent


class LiveContent:
    """Loading is imported only when it is needed, so that the title's first frame need not wait for it."""

    def __init__(
        self,
        named: Sequence[Path] = (),
        folder: Path | None = None,
        language: str | None = None,
        menu_language: str = SOURCE_LANGUAGE,
        *,
        named_only: bool = False,
        deferred: bool = False,
    ) -> None:
        """Raises `ContentError` if there is no content to start with. If `deferred`, its first use does."""
        self.menu_language = menu_language
        self.folder = None if named_only else folder
        """The mods folder, unless it is left out."""
        self._mods_folder = folder
        self.named = named
        self.problems: Sequence[Problem] = ()
        self._first_language = language
        self._fingerprint: object = None
        self._library = None if deferred else self._first_library()

    @property
    def is_loaded(self) -> bool:
        return self._library is not None

    @property
    def library(self) -> InstalledContent:
        """The last content that loaded."""
        self._library = self._library or self._first_library()
        return self._library

    @property
    def has_tower(self) -> bool:
        """Whether the Tower can be played in the words' language. Before loading, mods are left out."""
        if self._library is None:
            return Language(code=self._first_language or SOURCE_LANGUAGE).has_every_theme
        return self._library.content.language.has_every_theme

    @property
    def language(self) -> str:
        """That of the words."""
        return self.library.content.language.code

    @cached_property
    def languages(self) -> dict[str, LanguagePack]:
        from wizard_duel.content.languages import language_packs

        return language_packs(self.named, self.folder)

    def switch_to(self, language: str, menu_language: str) -> None:
        """If the words can't be loaded, it raises `WizardDuelError` and changes nothing."""
        from wizard_duel.content.languages import translations_for

        texts = translations_for(menu_language, self.named, self.folder)
        with translating(texts):
            self._library = self._opened(language)
        use_translations(texts)
        self.menu_language = menu_language

    def refresh(self) -> bool:
        """Whether any file had changed."""
        from wizard_duel.content.loading import UnknownLanguageError
        from wizard_duel.content.mods.installed import input_versions

        now = input_versions(self.named, self.folder)
        if now == self._fingerprint:
            return False
        self._fingerprint = now
        vars(self).pop("languages", None)
        try:
            self._library = self._opened(self.language)
        except ContentError as error:
            self.problems = error.problems
        except UnknownLanguageError:  # Its mod has been removed or turned off.
            self.switch_to(SOURCE_LANGUAGE, self.menu_language)
        return True

    def _first_library(self) -> InstalledContent:
        from wizard_duel.content.mods.installed import input_versions

        self._fingerprint = input_versions(self.named, self.folder)
        return self._opened(self._first_language)

    def _opened(self, language: str | None) -> InstalledContent:
        from wizard_duel.content.mods.installed import load_installed

        library = load_installed(self.named, self._mods_folder, language, named_only=self.folder is None)
        self.problems = library.problems
        return library
