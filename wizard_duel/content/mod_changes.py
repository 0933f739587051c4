"""What mods change in one duel or one Tower, which decides its achievements and its seed's label.

Content is compared with the bundled content, so a mod that is loaded and takes no part changes nothing.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from itertools import islice

from wizard_duel.content.loading import bundled_content
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.names import table_of
from wizard_duel.engine.fields import Spec
from wizard_duel.engine.language import Trait
from wizard_duel.engine.references import references
from wizard_duel.engine.specs import Setup, WordChanges
from wizard_duel.lexicon import THEMES

ModChanges = tuple[str, ...]
"""The entries that mods have added or changed, as they are written: `wizards.pip`, `rules`."""

MAX_HARMLESS_BANS = 1_000
"""Bans change the tiles that are dealt, but only a long list leaves the computer short of words."""

_HARMLESS_BANS = "words.ban"
_COSMETIC_KEYS = frozenset(
    [
        "name",
        "title",
        "blurb",
        "sprite",
        "height",
        "lines",
        "ending",
        "music",
        "color",
        "symbol",
        "picture",
        "arena",
        "final_arena",
        "opening",
        "asks",
        "suits",
        "premise",
    ]
)
# These take no part in a run unless it is chosen with them, which is compared separately.
_CHOSEN_AT_THE_START = ("difficulties", "ascensions", "locked_heroes")


def earns_achievements(changes: ModChanges) -> bool:
    """Whether a game with these changes earns the game's own achievements and unlocks."""
    return set(changes) <= {_HARMLESS_BANS}


def changes_in_duel(setup: Setup) -> ModChanges:
    """For a setup made by `Content.setup`. The Tower and the daily duel adjust theirs afterwards."""
    game, seats = bundled_content(setup.language.code), setup.seats.values()
    found: list[str] = []
    for each in seats:
        table = "monsters" if each.wizard.is_monster and each.id not in game.bosses else "wizards"
        found += _differing(table, {each.id: each.wizard}, game.fighters)
        found += _differing("ai", {each.player: each.ai} if each.ai else {}, game.ai)
    for pack in setup.packs.values():
        relics, potions = ({each.id: each.spec for each in held} for held in (pack.relics, pack.potions))
        found += _differing("campaign.relics", relics, game.campaign.relics)
        found += _differing("campaign.potions", potions, game.campaign.potions)
    for table in ("letter_types", "statuses", "curses"):
        found += _differing(table, getattr(setup, table), getattr(game, table))
    if not _plays_alike(setup.rules, game.rules):
        found.append("rules")
    lists = {each.name for each in references(setup) if each.kind == "list"}
    return tuple(dict.fromkeys([*found, *_changes_in_words(setup.words, lists)]))


def changes_in_tower(
    content: Content, hero: str | None, difficulty: str | None = None, level: int = 0
) -> ModChanges:
    """With no hero or difficulty, it is what mods change for all of them."""
    game, campaign = bundled_content(content.language.code), content.campaign
    ascensions = dict(islice(campaign.ascensions.items(), level))
    chosen = {difficulty: campaign.difficulties[difficulty]} if difficulty else {}
    found = [
        *_tower_entries(content, hero, [*chosen.values(), *ascensions.values()]),
        *_differing("campaign.difficulties", chosen, game.campaign.difficulties),
        *_differing("campaign.ascensions", ascensions, game.campaign.ascensions),
    ]
    if not _plays_alike(content.rules, game.rules):
        found.append("rules")
    if content.lockable_relics != game.lockable_relics:
        found.append("achievements")
    return (*found, *_changes_in_words(content.words, THEMES))


def content_for_tower(content: Content, hero: str | None) -> Content:
    """Without the added wizards who take no part, since rivals and allies are drawn from the whole roster."""
    if not (added := content.wizards.keys() - bundled_content(content.language.code).wizards.keys()):
        return content
    taking_part = _tower_entries(content, hero)
    absent = {key for key in added if f"wizards.{key}" not in taking_part}
    return replace(content, wizards={key: each for key, each in content.wizards.items() if key not in absent})


def _tower_entries(content: Content, hero: str | None, chosen: Iterable[Spec] = ()) -> list[str]:
    """The game's entries that are changed or removed, the Tower's that are added, and any that those name."""
    game = bundled_content(content.language.code)
    found: dict[str, object] = {}
    for key in (each.name for each in fields(content.campaign) if each.name not in _CHOSEN_AT_THE_START):
        mine, games = getattr(content.campaign, key), getattr(game.campaign, key)
        if key == "ways":
            mine, games = (
                {name: way for name, way in ways.items() if way.hero in (hero, None)}
                for ways in (mine, games)
            )
        if isinstance(mine, dict):
            found |= _differing(f"campaign.{key}", mine, games) | _removed(f"campaign.{key}", mine, games)
        elif key not in _COSMETIC_KEYS and not _plays_alike(mine, games):
            found[f"campaign.{key}"] = mine
    added: dict[str, object] = {}
    for table in ("wizards", "monsters", "letter_types", "statuses", "curses", "ai"):
        mine, games = getattr(content, table), getattr(game, table)
        found |= _differing(table, {key: mine[key] for key in games if key in mine}, games)
        found |= _removed(table, mine, games)
        added |= {f"{table}.{key}": mine[key] for key in mine if key not in games}
    wanted = [f"wizards.{hero}", *_named_by([*found.values(), *chosen])]
    wanted += [f"monsters.{key}" for key, each in content.monsters.items() if each.act and not each.minion]
    for path in wanted:
        if path in added:
            found[path] = added.pop(path)
            wanted += _named_by([found[path]])
    return list(found)


def _named_by(specs: Iterable[object]) -> Iterator[str]:
    for spec in filter(is_dataclass, specs):
        for each in references(spec):
            kinds = ("wizard", "monster") if each.kind == "fighter" else (each.kind,)
            yield from (".".join((*table_of(kind), each.name)) for kind in kinds)


def _changes_in_words(words: WordChanges, lists_in_use: Iterable[str]) -> Iterator[str]:
    """Added words change nothing until one is played, which the grimoire checks."""
    if words.language != bundled_content(words.language.code).language:
        yield "words.language"
    yield from (f"words.lists.{name}" for name in sorted(lists_in_use) if words.lists.get(name))
    if words.ban:
        yield _HARMLESS_BANS if len(set(words.ban)) <= MAX_HARMLESS_BANS else "words"


def _differing(table: str, mine: Mapping[str, object], games: Mapping[str, object]) -> dict[str, object]:
    return {f"{table}.{key}": each for key, each in mine.items() if not _plays_alike(each, games.get(key))}


def _removed(table: str, mine: Mapping[str, object], games: Mapping[str, object]) -> dict[str, object]:
    return {f"{table}.{key}": None for key in games if key not in mine}


def _plays_alike(one: object, other: object) -> bool:
    """Equal in all but names, pictures and story. The order of a table counts, as random draws use it."""
    if isinstance(one, dict) and isinstance(other, dict):
        return list(one) == list(other) and all(map(_plays_alike, one.values(), other.values()))
    # Rules refer to a trait by its name, so that name affects play.
    if not is_dataclass(one) or type(one) is not type(other) or isinstance(one, Trait):
        return one == other
    keys = (each.name for each in fields(one) if each.name not in _COSMETIC_KEYS)
    return all(_plays_alike(getattr(one, key), getattr(other, key)) for key in keys)
