"""The content that the window plays with, and its reloading when files change."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from wizard_duel.content.languages import LanguagePack, language_packs, translations_for
from wizard_duel.content.loading import UnknownLanguageError
from wizard_duel.content.mods.installed import fingerprint, open_library
from wizard_duel.content.reader.problems import ContentError, Problem
from wizard_duel.messages import translating, use_translations
from wizard_duel.translations import SOURCE_LANGUAGE


class LiveContent:
    def __init__(
        self,
        named: Sequence[Path] = (),
        folder: Path | None = None,
        language: str | None = None,
        menu_language: str = SOURCE_LANGUAGE,
    ) -> None:
        """Raises `ContentError` if there is no content to start with."""
        self.menu_language = menu_language
        self.folder = folder
        """The mods folder, unless it is left out."""
        self.named = named
        self._fingerprint = fingerprint(named, folder)
        self.library = open_library(named, folder, language)
        """The last content that loaded."""
        self.problems: Sequence[Problem] = self.library.problems

    @property
    def language(self) -> str:
        """That of the words."""
        return self.library.content.language.code

    @cached_property
    def languages(self) -> dict[str, LanguagePack]:
        return language_packs(self.named, self.folder)

    def switch_to(self, language: str, menu_language: str) -> None:
        """If the words can't be loaded, it raises `WizardDuelError` and changes nothing."""
        texts = translations_for(menu_language, self.named, self.folder)
        with translating(texts):
            self.library = open_library(self.named, self.folder, language)
        use_translations(texts)
        self.menu_language, self.problems = menu_language, self.library.problems

    def refresh(self) -> bool:
        """Whether any file had changed."""
        now = fingerprint(self.named, self.folder)
        if now == self._fingerprint:
            return False
        self._fingerprint = now
        vars(self).pop("languages", None)
        try:
            self.library = open_library(self.named, self.folder, self.language)
            self.problems = self.library.problems
        except ContentError as error:
            self.problems = error.problems
        except UnknownLanguageError:  # Its mod has been removed or turned off.
            self.switch_to(SOURCE_LANGUAGE, self.menu_language)
        return True
