"""What no single value can tell: whether the whole makes a playable game, and a good one."""

from collections.abc import Iterator
from functools import cache

from wizard_duel.content.reader.nodes import Node
from wizard_duel.content.reader.problems import Problem, quoted, suggestion
from wizard_duel.content.schema.catalog import Content
from wizard_duel.engine.fields import MIN_BANK_SIZE, NEUTRAL
from wizard_duel.engine.specs import HUMAN, LetterType
from wizard_duel.lexicon import bundled_lexicon

MIN_SHORT_WORDS = 100
# "About a quarter", with room for weights such as 3 in 11.
MAX_DEFENSIVE_PERCENT = 27
_MOST_WORDS_NAMED = 20


def errors(root: Node, layer: Node) -> Iterator[Problem]:
    """Asked after each layer, of nodes that may hold other mistakes."""
    if HUMAN in layer.section("ai").entries:
        message = f"an AI can't be called {HUMAN}: that means a person"
        yield root.section("ai", HUMAN).problem(("ai",), message)
    if not root.section("wizards").entries:
        yield root.section("wizards").problem(("wizards",), "expected at least one wizard")
    if NEUTRAL not in root.section("letter_types").entries:
        yield root.section("letter_types").problem(("letter_types",), f"expected a type called {NEUTRAL}")
    if layer.section("words", "ban").items:
        banned = root.section("words", "ban")
        if (left := len(_short_words().difference(banned.bare()))) < MIN_SHORT_WORDS:
            yield banned.problem(
                ("words", "ban"),
                f"too many words are banned: a bank of {MIN_BANK_SIZE} tiles needs at least "
                f"{MIN_SHORT_WORDS} common words to draw on, and this leaves {left}",
            )


def warnings(content: Content, root: Node) -> Iterator[Problem]:
    """Asked once, of the finished content, since a mod may mend what an earlier one would be warned of."""
    yield from _dragging_wizards(content, root)
    yield from _words_never_dealt(content, root)
    yield from _unknown_foes(content, root)


def _unknown_foes(content: Content, root: Node) -> Iterator[Problem]:
    for feat_id, feat in content.achievements.items():
        for place, name in enumerate(feat.beat):
            if name not in content.fighters:
                path = ("achievements", feat_id, "beat", place)
                message = f"nobody is called {quoted(name)}: {suggestion(name, content.fighters)}"
                yield root.find(path).problem(path, message, warning=True)


@cache
def _short_words() -> frozenset[str]:
    return frozenset(word for word in bundled_lexicon().common.words if len(word) <= MIN_BANK_SIZE)


def _words_never_dealt(content: Content, root: Node) -> Iterator[Problem]:
    """Of the wizards who share a list, the one with the smallest bank stands for all."""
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
            reason = (
                "it is banned"
                if word in banned
                else f"{key} has {size} tiles, and needs bank_size: {len(word)}"
            )
            yield node.problem(path, f"{word} is never dealt: {reason}", warning=True)
        if more := len(lost[_MOST_WORDS_NAMED:]):
            yield root.section(*path).problem(
                path, f"{more:,} more words are never dealt to {key}", warning=True
            )


def _dragging_wizards(content: Content, root: Node) -> Iterator[Problem]:
    defensive = {name for name, kind in content.letter_types.items() if _is_defensive(kind)}
    for wizard_id, wizard in content.wizards.items():
        weights = wizard.letter_weights
        names = [name for name in weights if name in defensive and weights[name]]
        percent = round(100 * sum(weights[name] for name in names) / sum(weights.values()))
        if percent > MAX_DEFENSIVE_PERCENT:
            path = ("wizards", wizard_id, "letter_weights")
            message = (
                f"{percent}% of the tiles shield or heal ({', '.join(names)}): "
                "more than about a quarter makes duels drag"
            )
            yield root.find(path).problem(path, message, warning=True)


def _is_defensive(kind: LetterType) -> bool:
    effects = kind.effects
    return any((effects.shield, effects.shield_percent, effects.heal, effects.heal_percent))
