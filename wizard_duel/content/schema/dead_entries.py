"""Finds entries that can never appear, and keys that name nothing or that their entry ignores."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from wizard_duel.content.reader.nodes import KeyPath
from wizard_duel.content.reader.problems import quoted, suggestion, with_advice
from wizard_duel.content.schema.achievements import AchievementSpec
from wizard_duel.content.schema.campaign import EncounterSpec, PlaceSpec
from wizard_duel.content.schema.campaign_events import EventResultSpec, EventSpec
from wizard_duel.content.schema.campaign_rules import AscensionSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.owned_rules import LikelyMistake, RuleOwner
from wizard_duel.content.unknown_names import no_such
from wizard_duel.engine.specs import MonsterSpec, WizardSpec
from wizard_duel.lexicon import ENGLISH, MAX_LENGTH
from wizard_duel.messages import tr
from wizard_duel.paths import ASSETS

_ONLY_FOR_MONSTERS = ("teeth", "teeth_from")
_NOT_FOR_MONSTERS = ("ai", "bank_size", "refill", "deal_from")
_YES_OR_NO = (
    "word_palindrome", "word_whole_bank", "word_uncommon", "duel_won", "duel_sudden_death", "run_won",
)  # fmt: skip
_OF_LETTERS = ("word_length", "word_vowels", "word_rare_letters", "word_same_letter", "duel_longest_word")
_HIGHEST_FACTS = dict.fromkeys(_YES_OR_NO, 1) | dict.fromkeys(_OF_LETTERS, MAX_LENGTH)
_MOST_COMPARED = 100
# This similarity matches a word of six with two letters swapped, but not GOLD with COLD.
_MISSPELT = 0.8


def dead_entries(content: Content, owners: Sequence[RuleOwner]) -> Iterator[LikelyMistake]:
    called = {each.spec.friend for each in owners if isinstance(each.spec, WizardSpec)}
    called |= {key for each in owners if isinstance(each.spec, EncounterSpec) for key in each.spec.members}
    choices = (choice for event in content.campaign.events.values() for choice in event.every_choice)
    called |= {key for choice in choices for key in choice.fight}
    for path, spec in ((each.path, each.spec) for each in owners):
        if isinstance(spec, MonsterSpec):
            yield from _monster(path, spec, content, is_called=path[-1] in called)
        match spec:
            case WizardSpec():
                yield from _fighter(path, spec)
            case PlaceSpec():
                yield from _unknown((*path, "music"), "music", spec.music, _tunes())
            case EncounterSpec():
                yield from _encounter(path, spec, content)
            case AscensionSpec():
                yield from _ascension(path, spec)
            case EventSpec():
                yield from _event(path, spec, content)
            case AchievementSpec():
                yield from _achievement(path, spec, content)
    yield from _lone_builds(content)
    yield from _empty_odds(content)


def _unknown(path: KeyPath, what: str, name: str | None, known: Collection[str]) -> Iterator[LikelyMistake]:
    if name and name not in known:
        yield LikelyMistake(path, with_advice(no_such(what, name), suggestion(name, known)))


@cache
def _tunes() -> list[str]:
    return sorted(path.stem.removeprefix("music_") for path in (ASSETS / "sounds").glob("music_*"))


def _fighter(path: KeyPath, fighter: WizardSpec) -> Iterator[LikelyMistake]:
    yield from _unknown((*path, "music"), "music", fighter.music, _tunes())
    ignored, reason = (
        (_NOT_FOR_MONSTERS, tr("this has no effect on a monster, which follows its pattern and holds teeth"))
        if fighter.is_monster
        else (_ONLY_FOR_MONSTERS, tr("this has no effect without a pattern"))
    )
    yield from (
        LikelyMistake((*path, key), reason)
        for key in ignored
        if getattr(fighter, key) != getattr(WizardSpec, key)
    )
    if len(fighter.pattern) == 1 and fighter.pattern[0].when.given:
        message = tr("this has no effect, since a lone threat is never skipped")
        yield LikelyMistake((*path, "pattern", 0, "when"), message)


def _monster(
    path: KeyPath, monster: MonsterSpec, content: Content, is_called: bool
) -> Iterator[LikelyMistake]:
    yield from _unknown((*path, "act"), "act", monster.act, [key for _, key in content.campaign.places])
    if monster.minion and not is_called:
        message = tr("it is never met, since it is nobody's friend and no encounter names it")
        yield LikelyMistake((*path, "minion"), message)


def _encounter(path: KeyPath, encounter: EncounterSpec, content: Content) -> Iterator[LikelyMistake]:
    members = [content.fighters[key] for key in encounter.members]
    if members and encounter.size not in (1, len(members)):
        yield LikelyMistake((*path, "size"), tr("this has no effect on an encounter with members"))
    if members and all(each.is_monster for each in members) and encounter.ai != EncounterSpec.ai:
        yield LikelyMistake((*path, "ai"), tr("this has no effect on monsters, which follow their patterns"))


def _ascension(path: KeyPath, rule: AscensionSpec) -> Iterator[LikelyMistake]:
    if replace(rule, stops=()) == AscensionSpec(rule.name):
        yield LikelyMistake(path, tr("this ascension changes nothing"))
    elif rule.stops and not (rule.enemy_health_percent or rule.enemy_damage_percent or rule.enemy_traits):
        yield LikelyMistake((*path, "stops"), tr("this has no effect on an ascension that changes no enemy"))


def _event(path: KeyPath, event: EventSpec, content: Content) -> Iterator[LikelyMistake]:
    conditions = {(*path, "when"): event.when}
    pages = {path: event} | {(*path, "pages", key): each for key, each in event.pages.items()}
    for where, page in pages.items():
        for at, choice in enumerate(page.choices):
            conditions[*where, "choices", at, "when"] = choice.when
            if not choice.chance and choice.then != EventResultSpec():
                yield LikelyMistake(
                    (*where, "choices", at, "then"), tr("this never happens, since chance is 0")
                )
    reached = {result.page for result in event.every_result}
    for key in (key for key in event.pages if key not in reached):
        yield LikelyMistake((*path, "pages", key), tr("no result leads to this page"))
    for where, when in conditions.items():
        for name in (*when.at_least, *when.at_most):
            results = (result for each in content.campaign.events.values() for result in each.every_result)
            if not any(name in result.remember for result in results):
                yield LikelyMistake(
                    where, tr("no event has {name} under `remember`, so it is always 0", name=name)
                )


def _achievement(path: KeyPath, feat: AchievementSpec, content: Content) -> Iterator[LikelyMistake]:
    for at, name in enumerate(feat.beat):
        if name not in content.fighters:
            message = tr(
                "nobody is called {name}: {advice}",
                name=quoted(name),
                advice=suggestion(name, content.fighters),
            )
            yield LikelyMistake((*path, "beat", at), message)
    most_letters = max(len(ENGLISH.alphabet), len(content.language.alphabet))
    highest = _HIGHEST_FACTS | {"first_letters": most_letters}
    for fact, (low, _) in feat.bounds.items():
        if low > highest.get(fact, low):
            message = tr("this is never more than {limit}", limit=highest[fact])
            yield LikelyMistake((*path, "at_least", fact), message)


def _lone_builds(content: Content) -> Iterator[LikelyMistake]:
    """Builds that only one relic names. A mod may add a build, but one needs two relics."""
    relics = content.campaign.relics
    counts = Counter(build for relic in relics.values() for build in set(relic.builds))
    usual = [build for build, count in counts.most_common(_MOST_COMPARED) if count > 1]
    for key, relic in relics.items():
        for at, build in enumerate(relic.builds):
            path = ("campaign", "relics", key, "builds", at)
            commoner = [each for each in usual if counts[each] > counts[build]]
            if counts[build] == 1:
                message = tr(
                    "no other relic has the build {build}: {advice}",
                    build=quoted(build),
                    advice=suggestion(build, usual),
                )
                yield LikelyMistake(path, message)
            elif like := get_close_matches(build, commoner, 1, _MISSPELT):
                message = tr(
                    "few relics have the build {build}: did you mean {like}?",
                    build=quoted(build),
                    like=like[0],
                )
                yield LikelyMistake(path, message)


def _empty_odds(content: Content) -> Iterator[LikelyMistake]:
    campaign = content.campaign
    tables: dict[KeyPath, Mapping[str, float]] = {("shop", "rarities"): dict(campaign.shop.rarities.items())}
    for level, danger in vars(campaign.dangers).items():
        tables |= {("dangers", level, key): getattr(danger, key) for key in ("prizes", "rarities")}
    for path, odds in tables.items():
        if odds and not any(odds.values()):
            yield LikelyMistake(("campaign", *path), tr("these odds are all 0, so they count as left out"))
