"""A language's .po files: one for each area of the game, so that translators can work side by side."""

from collections.abc import Iterator, Sequence
from functools import cache

from polib import POEntry, POFile

from tools.languages.content_texts import content_texts
from tools.messages import extract
from wizard_duel.content.reader.problems import quoted
from wizard_duel.paths import LANGUAGES
from wizard_duel.translations import (
    USUAL_PLURALS,
    bundled_languages,
    catalogue_files,
    foreign_slots,
    parse_catalogue,
    slots,
)

AREAS = {
    "rules": (
        "engine/language/",
        "engine/between_duels",
        "engine/events",
        "engine/moves",
        "text/",
        "seat/",
        "ai/",
        "messages",
    ),
    "window": ("ui/",),
    "tower": ("campaign/", "player/", "tutorial.", "first_climb.", "daily."),
    "friends": ("practice/", "hosting/", "referee/", "storage/"),
    "commands": ("cli/", "reports/", "matches/"),
    "relics": tuple(f"content.campaign.{key}." for key in ("relics", "potions", "ways", "engravings")),
    "events": ("content.campaign.events.",),
    "characters": ("content.",),
    "modding": ("",),
}
"""How the places of each one's texts begin. A text belongs to the first area that uses it."""

_Key = tuple[str | None, str]
_PLACES_SHOWN = 3


def update(code: str, areas: Sequence[str]) -> list[POFile]:
    """Rewrites these areas' files with today's texts. A translation is kept, whichever file it was in.

    So is the first file's `Plural-Forms`.
    """
    known, first = _translated(code), catalogue_files(code)[:1]
    header = parse_catalogue(first[0].read_text("utf-8-sig")).metadata if first else {}
    plurals = header.get("Plural-Forms", USUAL_PLURALS)
    forms = int(plurals.partition(";")[0].removeprefix("nplurals="))
    written = []
    for area in areas:
        file = POFile(wrapwidth=0)
        file.metadata = {
            "Language": code,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": plurals,
        }
        for source in _sources()[area]:
            entry = POEntry(
                **{key: getattr(source, key) for key in ("msgctxt", "msgid", "msgid_plural", "comment")}
            )
            entry.msgstr_plural = dict.fromkeys(range(forms if entry.msgid_plural else 0), "")
            if (old := known.get(_key(entry))) and old.msgid_plural == entry.msgid_plural:
                entry.msgstr, entry.msgstr_plural, entry.tcomment = (
                    old.msgstr,
                    old.msgstr_plural,
                    old.tcomment,
                )
            file.append(entry)
        written.append(file)
        (folder := LANGUAGES / code / "texts").mkdir(parents=True, exist_ok=True)
        file.save(str(folder / f"{area}.po"), newline="\n")
    return written


def faults(code: str, areas: Sequence[str] = tuple(AREAS)) -> Iterator[str]:
    """Texts that have no translation, or whose translation has other slots."""
    known = _translated(code)
    for area in areas:
        for source in _sources()[area]:
            entry, where = known.get(_key(source)), f"{area}.po: {quoted(source.msgid)}"
            if entry is None or entry.msgid_plural != source.msgid_plural:
                yield f"{where} is not translated"
            elif foreign := foreign_slots(entry):
                yield f"{where} has no {' '.join(sorted(foreign))}, and its translation has"
            elif lost := _lost_slots(entry):
                yield f"{where} has {' '.join(sorted(lost))}, and its translation has not"


def _lost_slots(entry: POEntry) -> set[str]:
    """The form for one may leave out the count."""
    last_form = entry.msgstr_plural[max(entry.msgstr_plural)] if entry.msgid_plural else entry.msgstr
    return {each for each in slots(entry.msgid_plural or entry.msgid) - slots(last_form) if len(each) > 1}


def _translated(code: str) -> dict[_Key, POEntry]:
    files = (parse_catalogue(file.read_text("utf-8-sig")) for file in catalogue_files(code))
    return {_key(entry): entry for file in files for entry in file.translated_entries()}


def _key(entry: POEntry) -> _Key:
    return entry.msgctxt, entry.msgid


@cache
def _sources() -> dict[str, list[POEntry]]:
    """Every English text, by area. The content's are those for the words of any bundled language."""
    catalog = extract()
    for code in bundled_languages():
        for path, text in content_texts(code):
            catalog.add(text.english, context=text.context, locations=[(path, 0)])
    found: dict[str, list[POEntry]] = {area: [] for area in AREAS}
    for message in (each for each in catalog if each.id):
        places = list(dict.fromkeys(place for place, _ in message.locations))
        area = next(area for area, starts in AREAS.items() if any(each.startswith(starts) for each in places))
        singular, plural = (message.id, "") if isinstance(message.id, str) else message.id
        comment = "\n".join([*message.auto_comments, " ".join(places[:_PLACES_SHOWN])])
        found[area].append(
            POEntry(msgctxt=message.context, msgid=singular, msgid_plural=plural, comment=comment)
        )
    return found
