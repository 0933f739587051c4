"""The menus' languages: reads a pack's gettext catalogues, and finds which language the system uses."""

import locale
import re
import warnings
from collections.abc import Collection, Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_duel.cache_file import CacheFile
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.paths import LANGUAGES

if TYPE_CHECKING:
    from polib import POEntry, POFile

SOURCE_LANGUAGE = "en"
"""That of the code's messages and of the bundled content."""

USUAL_PLURALS = "nplurals=2; plural=(n != 1);"

_SLOT = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[srd](?![a-z])|</?[a-z][^<>]*>")
_SYNTAX = frozenset("{}<%")


def bundled_languages() -> list[str]:
    return sorted(file.parent.name for file in LANGUAGES.glob("*/language.yaml"))


def catalogue_files(code: str) -> list[Path]:
    return sorted((LANGUAGES / code / "texts").glob("*.po"))


def has_texts(code: str) -> bool:
    return code == SOURCE_LANGUAGE or (code in bundled_languages() and bool(catalogue_files(code)))


def best_language(wanted: Iterable[str], codes: Collection[str]) -> str:
    """The first of `wanted`, such as es-MX or es_MX, that is among `codes`. Failing that, English."""
    tags = (each.lower().replace("_", "-") for each in wanted)
    return next((code for tag in tags for code in (tag, tag.split("-")[0]) if code in codes), SOURCE_LANGUAGE)


def system_language() -> str:
    """The bundled language that the system is set to, or English."""
    try:
        # Its replacement, `getlocale`, gives no language code on Windows.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            name, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    except ValueError:
        name = None
    return best_language([name or ""], bundled_languages())


@cache
def bundled_translations(code: str) -> NullTranslations:
    """Parsing is slow, so the compiled form is cached."""
    files = catalogue_files(code) if has_texts(code) else []
    if not files:
        return NullTranslations()
    cached = CacheFile(f"texts-{code}", b"".join(file.read_bytes() for file in files))
    if (binary := cached.read()) is None:
        binary = _binary([parse_catalogue(file.read_text("utf-8-sig")) for file in files])
        cached.write(binary)
    return GNUTranslations(BytesIO(binary))


def parse_catalogue(text: str) -> "POFile":
    import polib

    try:
        # With its line break, the text is never taken for the name of a file.
        return polib.pofile(text + "\n")
    except (OSError, ValueError) as error:
        raise WizardDuelError(tr("this is not a gettext catalogue: {reason}", reason=error)) from None


def compiled(catalogues: "list[POFile]") -> NullTranslations:
    """A text that is missing, fuzzy or faulty stays English. The first catalogue gives the plural rule."""
    if not catalogues:
        return NullTranslations()
    try:
        return GNUTranslations(BytesIO(_binary(catalogues)))
    except (ValueError, IndexError):
        raise WizardDuelError(tr("its Plural-Forms header can't be read")) from None


def _binary(catalogues: "list[POFile]") -> bytes:
    import polib

    whole = polib.POFile()
    plural_rule = catalogues[0].metadata.get("Plural-Forms", USUAL_PLURALS)
    whole.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plural_rule}
    whole.extend(each for file in catalogues for each in file.translated_entries() if not foreign_slots(each))
    return whole.to_binary()


def slots(text: str) -> set[str]:
    """Its slots and HTML tags, and any character outside them that would begin one."""
    return {*_SLOT.findall(text), *_SYNTAX.intersection(_SLOT.sub("", text))}


def foreign_slots(entry: "POEntry") -> set[str]:
    """Those of the translation that the English lacks. They could not be filled, or would add markup."""
    allowed = slots(entry.msgid) | ({"{count}", *slots(entry.msgid_plural)} if entry.msgid_plural else set())
    return set().union(*map(slots, (entry.msgstr, *entry.msgstr_plural.values()))) - allowed
