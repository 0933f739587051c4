"""What an amount can scale with. Any other name is a counter, which a trait's `gain` raises."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from wizard_duel.engine.language.nouns import counter_noun
from wizard_duel.engine.language.situation import Situation, memory_key
from wizard_duel.engine.language.wording import (
    OWN_RULE,
    RuleContext,
    Wording,
    WordingBySide,
    clause,
)
from wizard_duel.messages import Message, PluralMessage, tr

AT_LEAST = PluralMessage("at least {count} {things}", "at least {count} {things}")
AT_MOST = PluralMessage("at most {count} {things}", "at most {count} {things}")
_OWNER_HAS = WordingBySide(Message("you have {things}"), Message("it has {things}"))
_ENEMY_HOLDS = WordingBySide(Message("the enemy holds {things}"), Message("you hold {things}"))
_LETTER = PluralMessage("letter", "letters")
_SPARK = PluralMessage("spark", "sparks")
_POINT = PluralMessage("point", "points")
_CURSED_TILE = PluralMessage("cursed tile", "cursed tiles")


class Quantity(NamedTuple):
    noun: Wording
    measure: Callable[[Situation], int]
    of_word: bool = False
    bound: Wording | None = None
    """The clause for `at_least` and `at_most`, where "with {things}" or "you have {things}" reads badly."""
    unit: PluralMessage | None = None
    """What that clause counts, if not `noun`."""


def vowels_in(now: Situation) -> int:
    return now.duel.language.vowels_in(now.word)


def _stacks(now: Situation) -> int:
    if now.origin.source != "curse":
        return now.owner.statuses.get(now.origin.id, 0)
    curses = now.owner.bank.curses
    return sum(curses.get(tile.id) == now.origin.id for tile in now.tiles_staying(now.owner))


QUANTITIES = {
    "letter": Quantity(_LETTER, lambda now: len(now.word), of_word=True),
    "vowel": Quantity(PluralMessage("vowel", "vowels"), vowels_in, of_word=True),
    "consonant": Quantity(
        PluralMessage("consonant", "consonants"),
        lambda now: len(now.word) - vowels_in(now),
        of_word=True,
    ),
    "repeat": Quantity(
        PluralMessage("repeated letter", "repeated letters"),
        lambda now: len(now.word) - len(set(now.word)),
        of_word=True,
    ),
    "shared_letter": Quantity(
        PluralMessage("letter shared with {previous_word}", "letters shared with {previous_word}"),
        lambda now: len(set(now.word).intersection(now.previous_word)),
        of_word=True,
        bound=Message("that share {things} with {previous_word}"),
        unit=_LETTER,
    ),
    "colour": Quantity(
        PluralMessage("tile colour", "tile colours"),
        lambda now: len({tile.type for tile in now.tiles if tile.type in now.duel.active_types}),
        of_word=True,
    ),
    "knocked_out": Quantity(
        PluralMessage("letter knocked out", "letters knocked out"),
        lambda now: len(now.strikes) + len(now.sparked),
        of_word=True,
        bound=Message("that knock out {things}"),
        unit=_LETTER,
    ),
    "spark_spent": Quantity(
        PluralMessage("spark spent", "sparks spent"),
        lambda now: len(now.sparked),
        of_word=True,
        bound=Message("that spend {things}"),
        unit=_SPARK,
    ),
    "tile_left": Quantity(
        PluralMessage("tile left in the bank", "tiles left in the bank"),
        lambda now: now.tiles_left,
        of_word=True,
        bound=Message("that leave {things} in the bank"),
        unit=PluralMessage("tile", "tiles"),
    ),
    "shield": Quantity(
        WordingBySide(
            PluralMessage("point of your shield", "points of your shield"),
            PluralMessage("point of its shield", "points of its shield"),
        ),
        lambda now: now.owner.shield,
        bound=WordingBySide(Message("you have {things} of shield"), Message("it has {things} of shield")),
        unit=_POINT,
    ),
    "poison": Quantity(
        WordingBySide(
            PluralMessage("point of your poison", "points of your poison"),
            PluralMessage("point of its poison", "points of its poison"),
        ),
        lambda now: now.owner.poison,
        bound=WordingBySide(Message("you have {things} of poison"), Message("it has {things} of poison")),
        unit=_POINT,
    ),
    "missing_health": Quantity(
        PluralMessage("point of health lost", "points of health lost"),
        lambda now: now.owner.max_health - now.owner.health,
        bound=WordingBySide(
            Message("you are missing {things} of health"), Message("it is missing {things} of health")
        ),
        unit=_POINT,
    ),
    "spark": Quantity(
        WordingBySide(
            PluralMessage("spark you have", "sparks you have"), PluralMessage("spark it has", "sparks it has")
        ),
        lambda now: now.owner.sparks,
        unit=_SPARK,
    ),
    "cursed_tile": Quantity(
        WordingBySide(
            PluralMessage("cursed tile you have", "cursed tiles you have"),
            PluralMessage("cursed tile it has", "cursed tiles it has"),
        ),
        lambda now: len(now.owner.bank.curses),
        unit=_CURSED_TILE,
    ),
    "chant_letter": Quantity(
        WordingBySide(
            PluralMessage("letter in your chant", "letters in your chant"),
            PluralMessage("letter in its chant", "letters in its chant"),
        ),
        lambda now: len(now.own_chant),
        bound=WordingBySide(Message("your chant has {things}"), Message("its chant has {things}")),
        unit=_LETTER,
    ),
    "enemy_cursed_tile": Quantity(
        WordingBySide(
            PluralMessage("cursed tile in the enemy's bank", "cursed tiles in the enemy's bank"),
            PluralMessage("cursed tile in your bank", "cursed tiles in your bank"),
        ),
        lambda now: len(now.enemy.bank.curses),
        bound=_ENEMY_HOLDS,
        unit=_CURSED_TILE,
    ),
    "enemy_shield": Quantity(
        WordingBySide(
            PluralMessage("point of the enemy's shield", "points of the enemy's shield"),
            PluralMessage("point of your shield", "points of your shield"),
        ),
        lambda now: now.enemy.shield,
        bound=WordingBySide(
            Message("the enemy has {things} of shield"), Message("you have {things} of shield")
        ),
        unit=_POINT,
    ),
    "enemy_poison": Quantity(
        WordingBySide(
            PluralMessage("point of the enemy's poison", "points of the enemy's poison"),
            PluralMessage("point of your poison", "points of your poison"),
        ),
        lambda now: now.enemy.poison,
        bound=WordingBySide(
            Message("the enemy has {things} of poison"), Message("you have {things} of poison")
        ),
        unit=_POINT,
    ),
    "enemy_marked_tile": Quantity(
        WordingBySide(
            PluralMessage(
                "burning or frozen tile the enemy holds", "burning or frozen tiles the enemy holds"
            ),
            PluralMessage("burning or frozen tile you hold", "burning or frozen tiles you hold"),
        ),
        lambda now: len(now.enemy.bank.burning | now.enemy.bank.frozen),
        bound=_ENEMY_HOLDS,
        unit=PluralMessage("burning or frozen tile", "burning or frozen tiles"),
    ),
    "enemy": Quantity(
        PluralMessage("enemy", "enemies"),
        lambda now: len(now.duel.enemies_of(now.owner)),
        bound=WordingBySide(Message("you face {things}"), Message("it faces {things}")),
    ),
    "ally": Quantity(
        PluralMessage("ally", "allies"), lambda now: max(len(now.duel.allies_of(now.owner)) - 1, 0)
    ),
    "turn": Quantity(
        PluralMessage("turn so far", "turns so far"),
        lambda now: now.turns_taken,
        bound=WordingBySide(Message("you have taken {things}"), Message("it has taken {things}")),
        unit=PluralMessage("turn", "turns"),
    ),
    "gold": Quantity(
        WordingBySide(
            PluralMessage("gold coin you have", "gold you have"),
            PluralMessage("gold coin it has", "gold it has"),
        ),
        lambda now: now.duel.gold_of(now.owner),
        unit=PluralMessage("gold coin", "gold"),
    ),
    "relic": Quantity(
        PluralMessage("relic you have", "relics you have"),
        lambda now: now.duel.relics_of(now.owner),
        unit=PluralMessage("relic", "relics"),
    ),
    "relic_to_left": Quantity(
        PluralMessage("relic to the left of this one", "relics to the left of this one"),
        lambda now: now.origin.relics_to_left,
    ),
    "relic_to_right": Quantity(
        PluralMessage("relic to the right of this one", "relics to the right of this one"),
        lambda now: now.origin.relics_to_right,
    ),
    "potion": Quantity(
        PluralMessage("potion you have", "potions you have"),
        lambda now: now.duel.potions_of(now.owner),
        unit=PluralMessage("potion", "potions"),
    ),
    "stack": Quantity(PluralMessage("stack", "stacks"), _stacks),
}


def measure(name: str, now: Situation) -> int:
    if quantity := QUANTITIES.get(name):
        return quantity.measure(now)
    return now.duel.memory.get(memory_key(now.origin.holder, name), 0)


def check_counter_names(names: Iterable[str]) -> None:
    if taken := QUANTITIES.keys() & names:
        raise ValueError(
            tr("{name} is a quantity that the game counts: give the counter another name", name=min(taken))
        )


def is_of_word(name: str) -> bool:
    return name in QUANTITIES and QUANTITIES[name].of_word


def bounded(name: str, limit: PluralMessage, count: int, context: RuleContext) -> str:
    """Such as "that knock out at least 2 letters". `limit` is `AT_LEAST` or `AT_MOST`."""
    quantity = QUANTITIES.get(name)
    unit = quantity.unit(count) if quantity and quantity.unit else noun(name, count, context)
    things = tr("no {things}", things=unit) if limit is AT_MOST and not count else limit(count, things=unit)
    if quantity and quantity.bound:
        return clause(quantity.bound, context, things=things)
    return (
        tr("with {things}", things=things) if is_of_word(name) else clause(_OWNER_HAS, context, things=things)
    )


def noun(name: str, count: int, context: RuleContext = OWN_RULE) -> str:
    return clause(QUANTITIES[name].noun, context, count) if name in QUANTITIES else counter_noun(name, count)
