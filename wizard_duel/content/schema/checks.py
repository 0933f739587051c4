"""What no single value can tell: whether names exist, and whether the whole makes a playable game."""

from collections.abc import Collection, Iterator
from functools import cache

from wizard_duel.content.reader.nodes import Node
from wizard_duel.content.reader.problems import Problem, quoted, suggestion
from wizard_duel.content.schema.catalog import Content
from wizard_duel.content.schema.pictures import ARENAS, PictureError, bundled_symbols, resolve_sprite
from wizard_duel.content.schema.references import Reference, trait_references, wizard_references
from wizard_duel.engine.fields import MIN_BANK_SIZE, NEUTRAL
from wizard_duel.engine.specs import HUMAN, LetterType
from wizard_duel.lexicon import MIN_LENGTH, bundled_lexicon, is_refused

MIN_SHORT_WORDS = 100
# "About a quarter", with room for weights such as 3 in 11.
MAX_DEFENSIVE_PERCENT = 27
# Thousands of unknown names, each held against thousands of known ones, would take minutes.
_MAX_COMPARISONS = 100_000


def references(content: Content) -> Iterator[Reference]:
    yield Reference(("letter_types",), "letter type", NEUTRAL)
    for name, kind in content.letter_types.items():
        yield Reference(("letter_types", name, "symbol"), "symbol", kind.symbol)
        yield from trait_references(("letter_types", name), kind)
    for name, wizard in content.wizards.items():
        yield from wizard_references(("wizards", name), wizard)
    yield from content.campaign.references()


def check(content: Content, root: Node) -> Iterator[Problem]:
    """`content` may be a sketch, in which a value that is already reported is ""."""
    yield from _unknown_names(content, root)
    yield from _word_problems(content, root)
    if HUMAN in content.ai:
        yield root.section("ai", HUMAN).problem(
            ("ai",), f"an AI can't be called {HUMAN}: that means a person"
        )
    if not content.wizards:
        yield root.section("wizards").problem(("wizards",), "expected at least one wizard")
    yield from _dragging_wizards(content, root)


def _unknown_names(content: Content, root: Node) -> Iterator[Problem]:
    known: dict[str, Collection[str]] = {
        "wizard": content.wizards,
        "letter type": content.letter_types,
        "AI": content.ai,
        "symbol": bundled_symbols(),
        "arena": ARENAS,
    }

    comparisons = 0

    @cache
    def advice(kind: str, name: str) -> str:
        nonlocal comparisons
        comparisons += len(known[kind])
        return f": {suggestion(name, known[kind])}" if comparisons <= _MAX_COMPARISONS else ""

    for path, kind, name in references(content):
        if kind == "sprite":
            node = root.find(path)
            try:
                if isinstance(node.value, str):
                    resolve_sprite(name, node.file)
            except PictureError as error:
                yield node.problem(path, str(error))
        elif name and name not in known[kind]:
            where = path[:-1] if path[-1] == name else path
            yield root.find(path).problem(
                where, f"there is no {kind} called {quoted(name)}{advice(kind, name)}"
            )


def _word_problems(content: Content, root: Node) -> Iterator[Problem]:
    for key, words in (("add", content.words.add), ("ban", content.words.ban)):
        path = ("words", key)
        for word, node in zip(words, root.section(*path).items, strict=True):
            if key == "add" and is_refused(word):
                yield node.problem(path, f"{word[0]}{'*' * len(word[1:])} is a slur, and can't be added")
            elif 0 < len(word) < MIN_LENGTH:
                message = f"{word} changes nothing, since a word needs at least {MIN_LENGTH} letters"
                yield node.problem(path, message, warning=True)
    if banned := set(content.words.ban):
        left = sum(
            len(word) <= MIN_BANK_SIZE and word not in banned for word in bundled_lexicon().common.words
        )
        if left < MIN_SHORT_WORDS:
            yield root.section("words", "ban").problem(
                ("words", "ban"),
                f"too many words are banned: a bank of {MIN_BANK_SIZE} tiles needs at least "
                f"{MIN_SHORT_WORDS} common words to draw on, and this leaves {left}",
            )


def _dragging_wizards(content: Content, root: Node) -> Iterator[Problem]:
    defensive = {name for name, kind in content.letter_types.items() if _is_defensive(kind)}
    for wizard_id, wizard in content.wizards.items():
        weights = wizard.letter_weights
        names = [name for name in weights if name in defensive and weights[name]]
        if not names or not all(isinstance(weight, float) for weight in weights.values()):
            continue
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
