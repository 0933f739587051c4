"""What the Workshop can show: every wizard, monster, boss and relic, each by where it is written."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from wizard_duel.content.mods.installed import InstalledContent
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import Message

KINDS = {
    "wizards": Message("Wizards"),
    "monsters": Message("Monsters"),
    "bosses": Message("Bosses"),
    "relics": Message("Relics"),
}


class WorkshopSubject(NamedTuple):
    kind: str
    path: tuple[str, ...]
    spec: WizardSpec | RelicSpec

    @property
    def id(self) -> str:
        return self.path[-1]


def subjects(content: Content) -> dict[tuple[str, ...], WorkshopSubject]:
    campaign = content.campaign
    tables: list[tuple[str, tuple[str, ...], Mapping[str, WizardSpec | RelicSpec]]] = [
        ("wizards", ("wizards",), content.wizards),
        ("monsters", ("monsters",), content.monsters),
        *(("bosses", ("campaign", *path, "bosses"), each.bosses) for path, each in campaign.places.items()),
        ("bosses", ("campaign", "final_bosses"), campaign.final_bosses),
        ("relics", ("campaign", "relics"), campaign.relics),
    ]
    found = [
        WorkshopSubject(kind, (*path, key), spec)
        for kind, path, table in tables
        for key, spec in table.items()
    ]
    return {subject.path: subject for subject in found}


def last_modded(library: InstalledContent) -> WorkshopSubject:
    """What the modder is most likely at work on: the last that any mod touches, or else the first wizard."""
    known = subjects(library.content)
    touched = (each.path for mod in reversed(library.mods) for each in reversed(mod.changes))
    found = (known.get(tuple(map(str, path[:end]))) for path in touched for end in range(len(path) + 1))
    return next(filter(None, found), next(iter(known.values())))


def content_to_test(content: Content, subject: WorkshopSubject) -> tuple[Content, str]:
    """Content in which the returned id is the subject itself, or for a relic, a wizard who holds it."""
    if isinstance(subject.spec, WizardSpec):
        key, spec = subject.id, subject.spec
    else:
        wizards, needs = content.wizards, subject.spec.needed_letter_types
        suited = (key for key, each in wizards.items() if any(map(each.letter_weights.get, needs)))
        key = next(suited, next(iter(wizards)))
        spec = replace(wizards[key], relics=(subject.id,))
    # Even a monster or boss whose id a mod's wizard has taken is reached this way.
    return replace(content, wizards=content.wizards | {key: spec}), key
