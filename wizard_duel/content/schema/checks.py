"""Checks across values: errors that make the game unplayable, and warnings of likely mistakes."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from wizard_duel.content.reader.nodes import YamlNode
from wizard_duel.content.reader.problems import Problem
from wizard_duel.content.schema.campaign_rules import AscensionSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.counters import unknown_counters
from wizard_duel.content.schema.dead_entries import dead_entries
from wizard_duel.content.schema.dead_rules import dead_rules
from wizard_duel.content.schema.languages import MIN_SHORT_WORDS, language_errors, short_words
from wizard_duel.content.schema.owned_rules import LikelyMistake, RuleOwner, rule_owners
from wizard_duel.engine.fields import MIN_BANK_SIZE, NEUTRAL
from wizard_duel.engine.language.tile_filters import TileFilter
from wizard_duel.engine.specs import HUMAN, LetterType
from wizard_duel.lexicon import Language
from wizard_duel.messages import join_list, tr, tr_plural
from wizard_duel.paths import is_bundled

# "About a quarter", with room for weights such as 3 in 11.
MAX_DEFENSIVE_PERCENT = 27
_MOST_WORDS_NAMED = 20
# Limited because explaining each one may compare a name with all the others.
_MOST_MISTAKES = 200
_ALLOWING = ("starts_with", "ends_with", "holds", "in_list", "tile_types", "any")
_TILES_ALLOWED = ("letters", "types")


def errors(root: YamlNode, layer: YamlNode, language: Language) -> Iterator[Problem]:
    """Run after each layer. The nodes may hold other mistakes."""
    if HUMAN in layer.section("ai").entries:
        message = tr("an AI can't be called {human}: that means a person", human=HUMAN)
        yield root.section("ai", HUMAN).problem(("ai",), message)
    if not root.section("wizards").entries:
        yield root.section("wizards").problem(("wizards",), tr("expected at least one wizard"))
    if NEUTRAL not in root.section("letter_types").entries:
        message = tr("expected a type called {neutral}", neutral=NEUTRAL)
        yield root.section("letter_types").problem(("letter_types",), message)
    if layer.section("words", "ban").items and (short := short_words(root, language)):
        banned = root.section("words", "ban")
        if (left := len(short.difference(banned.bare()))) < MIN_SHORT_WORDS:
            message = tr(
                "too many words are banned: a bank of {min_bank_size} tiles needs at least "
                "{min_short_words} common words to draw on, and this leaves {left}",
                min_bank_size=MIN_BANK_SIZE,
                min_short_words=MIN_SHORT_WORDS,
                left=left,
            )
            yield banned.problem(("words", "ban"), message)
    yield from islice(language_errors(layer, language), _MOST_MISTAKES)
    yield from unknown_counters(root, layer)
    yield from _no_acts_or_stops(root, layer)


def warnings(content: Content, root: YamlNode) -> Iterator[Problem]:
    """Run once, on the finished content, since a mod may fix what an earlier one would be warned of."""
    yield from _too_defensive_wizards(content, root)
    yield from _words_never_dealt(content, root)
    owners = rule_owners(content)
    mistakes = chain(
        dead_rules(owners),
        dead_entries(content, owners),
        _empty_lists(owners, root),
        _free_heroes(content, root),
    )
    for path, message in islice(mistakes, _MOST_MISTAKES):
        yield root.find(path).problem(path, message, warning=True)


def _free_heroes(content: Content, root: YamlNode) -> Iterator[LikelyMistake]:
    """Heroes that an achievement unlocks but that are not locked.

    The game's own achievements are skipped, since a mod may unlock every hero.
    """
    for key, feat in content.achievements.items():
        path = ("achievements", key, "unlocks_heroes")
        if not is_bundled(root.find(path).file):
            free = [hero for hero in feat.unlocks_heroes if hero not in content.campaign.locked_heroes]
            yield from (
                LikelyMistake(path, tr("{hero} is not among campaign.locked_heroes", hero=hero))
                for hero in free
            )


def _no_acts_or_stops(root: YamlNode, layer: YamlNode) -> Iterator[Problem]:
    """Refuses an event with no acts and stops whose odds are all 0. Each would be read as the opposite."""
    for key, event in layer.section("campaign", "events").entries.items():
        if (acts := event.section("acts")).value == [] and not acts.reported:
            message = tr("expected at least one act. A new event that leaves this key out may happen in any")
            yield acts.problem(("campaign", "events", key, "acts"), message)
    stops = root.section("campaign", "stops")
    if layer.section("campaign", "stops").entries and all(map(_is_zero, stops.entries.values())):
        yield stops.problem(("campaign", "stops"), tr("at least one kind of stop needs odds above 0"))


def _is_zero(node: YamlNode) -> bool:
    try:
        return float(str(node.value)) == 0
    except ValueError:
        return False


def _empty_lists(owners: Sequence[RuleOwner], root: YamlNode) -> Iterator[LikelyMistake]:
    """An empty list seems to allow nothing, but allows all. Only the nodes tell it from a missing key."""
    places = [(owner.path, "stops") for owner in owners if isinstance(owner.spec, AscensionSpec)]
    for rule in (rule for owner in owners for rule in owner.rules):
        for path, when in rule.conditions:
            places += [(path, key) for key in root.find(path).entries if key in _ALLOWING]
            places += [((*path, "tile"), key) for key in _TILES_ALLOWED if when.tile]
        filters = [key for key, value in rule.effects.given.items() if isinstance(value, TileFilter)]
        places += [((*rule.path, "effects", effect), key) for effect in filters for key in _TILES_ALLOWED]
    for path, key in places:
        if root.find(path).section(key).value == []:
            yield LikelyMistake((*path, key), tr("an empty list counts as left out, so it allows everything"))


def _words_never_dealt(content: Content, root: YamlNode) -> Iterator[Problem]:
    """Of the wizards who share a list, only the one with the smallest bank is checked."""
    by_size = sorted(content.fighters.items(), key=lambda each: -each[1].bank_size)
    dealt = {spec.deal_from: (key, spec.bank_size) for key, spec in by_size if spec.deal_from}
    banned = set(content.words.ban)
    for name, (key, size) in dealt.items():
        path = ("words", "lists", name)
        lost = [
            node for node in root.section(*path).items if len(str(node.value)) > size or node.value in banned
        ]
        for node in lost[:_MOST_WORDS_NAMED]:
            word = str(node.value)
            if word in banned:
                message = tr("{word} is never dealt: it is banned", word=word)
            else:
                message = tr(
                    "{word} is never dealt: {wizard} has {size} tiles, and needs bank_size: {length}",
                    word=word,
                    wizard=key,
                    size=size,
                    length=len(word),
                )
            yield node.problem(path, message, warning=True)
        if more := len(lost[_MOST_WORDS_NAMED:]):
            message = tr_plural(
                "{count:,} more word is never dealt to {wizard}",
                "{count:,} more words are never dealt to {wizard}",
                more,
                wizard=key,
            )
            yield root.section(*path).problem(path, message, warning=True)


def _too_defensive_wizards(content: Content, root: YamlNode) -> Iterator[Problem]:
    defensive = {name for name, kind in content.letter_types.items() if _is_defensive(kind)}
    for wizard_id, wizard in content.wizards.items():
        weights = wizard.letter_weights
        names = [name for name in weights if name in defensive and weights[name]]
        percent = round(100 * sum(weights[name] for name in names) / sum(weights.values()))
        if percent > MAX_DEFENSIVE_PERCENT:
            path = ("wizards", wizard_id, "letter_weights")
            message = tr(
                "{percent}% of the tiles shield or heal ({names}): more than about a quarter makes "
                "duels drag",
                percent=percent,
                names=join_list(names),
            )
            yield root.find(path).problem(path, message, warning=True)


def _is_defensive(kind: LetterType) -> bool:
    effects = kind.effects
    return any((effects.shield, effects.shield_percent, effects.heal, effects.heal_percent))
