"""The languages that a player can choose: those of the game, and those that mods add."""

from collections.abc import Sequence
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.files.packs import in_mods_folder
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.loading import bundled_language
from wizard_duel.content.mods.switches import disabled_mods
from wizard_duel.lexicon import Language
from wizard_duel.translations import bundled_languages, bundled_translations, has_texts


class LanguagePack(NamedTuple):
    code: str
    name: str
    has_texts: bool
    """The menus can be in it."""


def language_packs(named: Sequence[Path] = (), folder: Path | None = None) -> dict[str, LanguagePack]:
    packs = {
        code: LanguagePack(code, bundled_language(code).name, has_texts(code)) for code in bundled_languages()
    }
    for source in _sources(named, folder):
        code = source.language_code
        if code in packs and source.catalogue_files:
            packs[code] = packs[code]._replace(has_texts=True)
        elif code not in packs and (language := source.defined_language):
            packs[code] = LanguagePack(code, language.name, bool(source.catalogue_files))
    return packs


def translations_for(code: str, named: Sequence[Path] = (), folder: Path | None = None) -> NullTranslations:
    """The game's own texts in that language, or else those of the last mod that has some, or else English."""
    if not has_texts(code):
        for source in reversed(_sources(named, folder)):
            if source.language_code == code and source.catalogue_files:
                return source.texts.translations
    return bundled_translations(code)


def language_of(named: Sequence[Path], folder: Path | None = None) -> str:
    """The first language that one of these mods is for, or ""."""
    return next(filter(None, (ModSource(path, folder).language_code for path in named)), "")


def is_slur(word: str) -> bool:
    """In any of the game's languages."""
    return any(language.is_refused(language.fold(word)) for language in _bundled())


@cache
def _bundled() -> list[Language]:
    return [bundled_language(code) for code in bundled_languages()]


def _sources(named: Sequence[Path], folder: Path | None) -> list[ModSource]:
    off = disabled_mods(folder) if folder else frozenset()
    installed = (ModSource(path, folder) for path in in_mods_folder(folder)[0])
    return [
        *(each for each in installed if each.name not in off),
        *(ModSource(each, folder) for each in named),
    ]
