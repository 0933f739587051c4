"""All the content by kind, as the game describes it."""

from collections.abc import Callable
from typing import Any

from wizard_duel.content.reader.problems import quoted, suggestion
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.language.nouns import list_noun
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import THEMES
from wizard_duel.messages import join_list, tr, tr_plural
from wizard_duel.text import descriptions as says
from wizard_duel.text.naming import NameSource, id_as_text, type_name

Entry = dict[str, Any]
"""Its `name` and `text`, and whatever else its kind has, all ready for JSON."""


def codex(content: Content, kind: str | None = None) -> dict[str, dict[str, Entry]]:
    """The entries by kind and id. `kind` may be in any letter case, and singular."""
    return {each: KINDS[each](content) for each in (KINDS if kind is None else [_kind_named(kind)])}


def describe_pattern(fighter: WizardSpec, *, names: NameSource) -> list[str]:
    """A line for each of a monster's threats, in their order, named by its first words as in a duel."""
    return [
        f"{join_list(threat.words[:2])} – {says.describe_threat(threat, names=names)}"
        for threat in fighter.pattern
    ]


def _fighter(content: Content, spec: WizardSpec, **more: object) -> Entry:
    rules = [f"{name} – {text}" for name, text in says.describe_rules(spec, theirs=bool(more), names=content)]
    text = "\n".join([*rules, *describe_pattern(spec, names=content)]) or tr("No rule of its own.")
    return {"name": spec.name, "text": text, "flavour": spec.blurb, "health": spec.health, **more}


def _bosses(content: Content) -> dict[str, Entry]:
    acts = {key: act_id for (_, act_id), act in content.campaign.places.items() for key in act.bosses}
    return {key: _fighter(content, boss, act=acts.get(key)) for key, boss in content.bosses.items()}


def _lists(content: Content, names: list[str]) -> dict[str, Entry]:
    banned = set(content.words.ban)
    lists = {name: sorted(content.words.listed(name) - banned) for name in names}
    return {
        name: {
            "name": list_noun(id_as_text(name)).title(),
            "text": tr_plural("{count} word.", "{count} words.", len(words)),
            "words": words,
        }
        for name, words in lists.items()
    }


KINDS: dict[str, Callable[[Content], dict[str, Entry]]] = {
    "wizards": lambda content: {key: _fighter(content, each) for key, each in content.wizards.items()},
    "monsters": lambda content: {
        key: _fighter(content, each, act=each.act, elite=each.elite, minion=each.minion)
        for key, each in content.monsters.items()
    },
    "bosses": _bosses,
    "relics": lambda content: {
        key: {
            "name": each.name,
            "text": says.describe_relic(each, names=content),
            "flavour": each.flavour,
            "rarity": each.rarity,
        }
        for key, each in content.campaign.relics.items()
    },
    "potions": lambda content: {
        key: {
            "name": each.name,
            "text": says.describe_potion(each, content.statuses, names=content),
            "flavour": each.flavour,
        }
        for key, each in content.campaign.potions.items()
    },
    "events": lambda content: {
        key: {"name": each.name, "text": "\n".join(each.text), "choices": [one.label for one in each.choices]}
        for key, each in content.campaign.events.items()
    },
    "achievements": lambda content: {
        key: {"name": each.name, "text": each.text} for key, each in content.achievements.items()
    },
    "letter_types": lambda content: {
        key: {"name": type_name(key, content), "text": says.describe_letter_type(each, names=content)}
        for key, each in content.letter_types.items()
    },
    "statuses": lambda content: {
        key: {"name": each.name, "text": says.describe_status(each, names=content)}
        for key, each in content.statuses.items()
    },
    "curses": lambda content: {
        key: {"name": each.name, "text": says.describe_curse(each, names=content)}
        for key, each in content.curses.items()
    },
    "themes": lambda content: _lists(content, list(THEMES)),
    "lists": lambda content: _lists(content, [name for name in content.words.lists if name not in THEMES]),
}


def _kind_named(kind: str) -> str:
    name = kind.strip().lower().replace("-", "_").replace(" ", "_")
    for each in (name, f"{name}s", f"{name}es"):
        if each in KINDS:
            return each
    raise WizardDuelError(
        tr(
            "the codex has no kind called {kind}: {suggestion}",
            kind=quoted(kind),
            suggestion=suggestion(kind, KINDS),
        )
    )
