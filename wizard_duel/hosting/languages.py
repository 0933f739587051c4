"""The languages in which a guest can read the page."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from wizard_duel.content.languages import language_packs, translations_for


class GuestLanguages:
    def __init__(self, named_mods: Sequence[Path] = (), mods_folder: Path | None = None) -> None:
        packs = language_packs(named_mods, mods_folder)
        self.names = {code: pack.name for code, pack in packs.items() if pack.has_texts}
        self.translations = cache(partial(translations_for, named=named_mods, folder=mods_folder))
        """By code. Each is read when a guest first wants it."""
