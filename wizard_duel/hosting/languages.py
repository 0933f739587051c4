"""The languages in which a guest can read the page."""

from collections.abc import Sequence
from functools import cache, partial
from gettext import NullTranslations
from pathlib import Path
from typing import TypeVar

from wizard_duel.content.languages import language_packs, translations_for
from wizard_duel.messages import current_translations, retranslated

T = TypeVar("T")


class GuestLanguages:
    def __init__(self, named_mods: Sequence[Path] = (), mods_folder: Path | None = None) -> None:
        packs = language_packs(named_mods, mods_folder)
        self.names = {code: pack.name for code, pack in packs.items() if pack.has_texts}
        self.translations = cache(partial(translations_for, named=named_mods, folder=mods_folder))
        """By code. Each is read when a guest first wants it."""
        self._hosts = current_translations()

    def content_in(self, code: str, value: T) -> T:
        """`value`, with the content's names and lines in that language. Call it while `translating` to it.

        The content was loaded in the host's language, so a guest who shares it needs no translation.
        """
        theirs = self.translations(code)
        both_english = type(theirs) is type(self._hosts) is NullTranslations
        return value if both_english or theirs is self._hosts else retranslated(value)
