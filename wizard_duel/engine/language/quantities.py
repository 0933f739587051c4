"""What an amount can scale with. Any other name is a counter, which a trait's `gain` raises."""

from collections.abc import Callable
from typing import NamedTuple

from wizard_duel.engine.language.situation import Situation, memory_key
from wizard_duel.engine.language.tile_filters import VOWELS
from wizard_duel.lexicon import ALPHABET
from wizard_duel.phrases import plural

_CONSONANTS = bytes(set(ALPHABET.encode()).difference(VOWELS.encode()))


class Quantity(NamedTuple):
    one: str
    many: str
    measure: Callable[[Situation], int]
    of_word: bool = False
    clause: tuple[str, str] | None = None
    """How a bound on it reads, where the usual way won't do: a phrase, and the unit that goes in it."""


def vowels_in(word: str) -> int:
    return len(word.encode().translate(None, _CONSONANTS))


def _stacks(now: Situation) -> int:
    if now.origin.source != "curse":
        return now.owner.statuses.get(now.origin.id, 0)
    curses = now.owner.bank.curses
    return sum(curses.get(tile.id) == now.origin.id for tile in now.left(now.owner))


QUANTITIES = {
    "letter": Quantity("letter", "letters", lambda now: len(now.word), True),
    "vowel": Quantity("vowel", "vowels", lambda now: vowels_in(now.word), True),
    "consonant": Quantity("consonant", "consonants", lambda now: len(now.word) - vowels_in(now.word), True),
    "repeat": Quantity(
        "repeated letter", "repeated letters", lambda now: len(now.word) - len(set(now.word)), True
    ),
    "shared_letter": Quantity(
        "letter shared with the word before",
        "letters shared with the word before",
        lambda now: len(set(now.word).intersection(now.previous_word)),
        True,
        clause=("that share {} with the word before", "letter"),
    ),
    "colour": Quantity(
        "colour of tile in the word",
        "colours of tile in the word",
        lambda now: len({tile.type for tile in now.tiles if tile.type in now.scene.active_types}),
        True,
    ),
    "knocked_out": Quantity(
        "letter knocked out",
        "letters knocked out",
        lambda now: len(now.strikes) + len(now.sparked),
        True,
        clause=("that knock out {}", "letter"),
    ),
    "spark_spent": Quantity(
        "spark spent", "sparks spent", lambda now: len(now.sparked), True, clause=("that spend {}", "spark")
    ),
    "tile_left": Quantity(
        "tile left unspent",
        "tiles left unspent",
        lambda now: now.tiles_left,
        True,
        clause=("that leave {} in the bank", "tile"),
    ),
    "shield": Quantity("point of [your|its] shield", "shield", lambda now: now.owner.shield),
    "poison": Quantity("point of [your|its] poison", "poison", lambda now: now.owner.poison),
    "missing_health": Quantity(
        "point of missing health",
        "missing health",
        lambda now: now.owner.max_health - now.owner.health,
        clause=("[you are|it is] missing {} of health", "point"),
    ),
    "spark": Quantity("spark held", "sparks held", lambda now: now.owner.sparks),
    "cursed_tile": Quantity("cursed tile held", "cursed tiles held", lambda now: len(now.owner.bank.curses)),
    "chant_letter": Quantity(
        "letter in [your|its] chant",
        "letters in [your|its] chant",
        lambda now: len(now.own_chant),
        clause=("[your|its] chant has {}", "letter"),
    ),
    "enemy_cursed_tile": Quantity(
        "cursed tile in [the enemy's|your] bank",
        "cursed tiles in [the enemy's|your] bank",
        lambda now: len(now.enemy.bank.curses),
        clause=("[the enemy holds|you hold] {}", "cursed tile"),
    ),
    "enemy_shield": Quantity(
        "point of [the enemy's|your] shield",
        "shield on [the enemy|you]",
        lambda now: now.enemy.shield,
        clause=("[the enemy has|you have] {} of shield", "point"),
    ),
    "enemy_poison": Quantity(
        "point of [the enemy's|your] poison",
        "poison on [the enemy|you]",
        lambda now: now.enemy.poison,
        clause=("[the enemy has|you have] {} of poison", "point"),
    ),
    "enemy_marked_tile": Quantity(
        "burning or frozen tile [the enemy holds|you hold]",
        "burning or frozen tiles [the enemy holds|you hold]",
        lambda now: len(now.enemy.bank.burning | now.enemy.bank.frozen),
        clause=("[the enemy holds|you hold] {}", "burning or frozen tile"),
    ),
    "enemy": Quantity(
        "enemy",
        "enemies",
        lambda now: len(now.scene.enemies_of(now.owner)),
        clause=("[you face|it faces] {}", "enemy"),
    ),
    "ally": Quantity("ally", "allies", lambda now: max(len(now.scene.allies_of(now.owner)) - 1, 0)),
    "turn": Quantity(
        "turn already taken",
        "turns already taken",
        lambda now: now.turns_taken,
        clause=("[you have|it has] taken {}", "turn"),
    ),
    "gold": Quantity("piece of gold", "gold", lambda now: now.scene.gold_of(now.owner)),
    "relic": Quantity("relic held", "relics held", lambda now: now.scene.relics_of(now.owner)),
    "potion": Quantity("potion held", "potions held", lambda now: now.scene.potions_of(now.owner)),
    "stack": Quantity("stack", "stacks", _stacks),
}


def measure(name: str, now: Situation) -> int:
    if quantity := QUANTITIES.get(name):
        return quantity.measure(now)
    return now.scene.memory.get(memory_key(now.origin.holder, name), 0)


def is_of_word(name: str) -> bool:
    return name in QUANTITIES and QUANTITIES[name].of_word


def bounded(name: str, bound: str, count: int) -> str:
    """Such as "that knock out at least 2 letters"."""
    quantity = QUANTITIES.get(name)
    amount = "no" if (bound, count) == ("at most", 0) else f"{bound} {count}"
    if quantity and quantity.clause:
        phrase, unit = quantity.clause
        return phrase.format(f"{amount} {unit if count == 1 else plural(unit)}")
    opening = "with" if is_of_word(name) else "[you have|it has]"
    return f"{opening} {amount} {noun(name, count).removesuffix(' held')}"


def noun(name: str, count: int = 1) -> str:
    if quantity := QUANTITIES.get(name):
        return quantity.one if count == 1 else quantity.many
    return name.replace("_", " ") if count == 1 else plural(name.replace("_", " "))
