"""What letter types and traits do, in words."""

from collections.abc import Callable, Iterable
from typing import Any

from wizard_duel.engine.effects import ENEMY_WORD, Condition, Effects, Moment, Trait
from wizard_duel.engine.specs import LetterType
from wizard_duel.phrases import counted, listed, sentence

_EFFECTS: dict[str, Callable[[Any], str]] = {
    "power": "{:+} power".format,
    "damage_percent": "{:+}% damage".format,
    "damage": "deal {} damage".format,
    "storm": "every enemy takes {}".format,
    "echo_percent": "repeat the enemy's last word at it for {}% of its power".format,
    "shield": "gain {} shield".format,
    "shield_percent": "gain {}% of the word's power as shield".format,
    "heal": "heal the side's most hurt by {}".format,
    "heal_percent": "heal the side's most hurt by {}% of the word's power".format,
    "drain_percent": "heal {}% of the health taken".format,
    "cleanse": "shed {} poison".format,
    "poison": "the enemy gains {} poison".format,
    "burn": lambda count: f"set {counted(count, 'enemy tile')} on fire",
    "freeze": lambda count: f"freeze {counted(count, 'enemy tile')}",
    "steal": lambda count: f"steal {counted(count, 'coloured tile')}",
    "self_damage": "lose {} health".format,
    "forbid": lambda letters: f"enemies can't spell with {listed(letters, 'or')}",
    "must_chant": lambda _: "always chants, never casts",
}

_WORD_CONDITIONS: dict[str, Callable[[Any], str]] = {
    "min_length": "of {} or more letters".format,
    "max_length": "of up to {} letters".format,
    "starts_with": lambda starts: f"starting with {listed(starts, 'or')}",
    "ends_with": lambda endings: f"ending in {listed(endings, 'or')}",
    "holds": lambda parts: f"with {listed(parts, 'or')}",
    "lacks": lambda parts: f"with no {listed(parts, 'or')}",
    "doubled_letter": lambda wanted: f"with {'a' if wanted else 'no'} doubled letter",
    "repeated_letter": lambda wanted: f"with {'a' if wanted else 'no'} repeated letter",
    "min_vowels": "with {} or more vowels".format,
    "max_vowels": lambda most: f"with at most {counted(most, 'vowel')}" if most else "with no vowel",
    "chain": lambda wanted: f"that {'start' if wanted else 'do not start'} with the last word's last letter",
    "tile_types": lambda types: f"using {listed(types, 'or')}",
}

_DUEL_CONDITIONS: dict[str, Callable[[Any], str]] = {
    "health_below": "below {}% health".format,
    "enemy_health_below": "the enemy is below {}% health".format,
    "enemy_poisoned": lambda wanted: f"the enemy is {'' if wanted else 'not '}poisoned",
    "enemy_chanting": lambda wanted: f"the enemy is {'' if wanted else 'not '}chanting",
}

# Each is followed by what the word must be like, where there is a word.
_MOMENTS: dict[Moment, str] = {
    "word": "words",
    "cast": "casts",
    "chant_landed": "landed chants",
    "chant_shattered": "chant-shattering words",
    "enemy_word": "when hit by words",
    "chant_lost": "on losing a chant to words",
    "turn_start": "each turn",
    "duel_start": "at the start of a duel",
    "always": "",
}

_PER = {"word": "", "letter": "per letter", "vowel": "per vowel", "held": "for each"}


def describe_trait(trait: Trait) -> str:
    effects, per = _describe_effects(trait.effects, trait.when), _PER[trait.per]
    if per:
        # After several effects, it would seem to belong to the last alone.
        effects = f"{per}, {effects}" if len(trait.effects.given) > 1 else f"{effects} {per}"
    condition = _describe_condition(trait.when)
    return sentence(f"{condition}: {effects}" if condition else effects)


def describe_traits(traits: Iterable[Trait], after_name: str = " – ") -> str:
    """A line for each, by name."""
    return "\n".join(f"{trait.name}{after_name}{describe_trait(trait)}" for trait in traits)


def describe_letter_type(kind: LetterType) -> str:
    sentences = ["Stands for any letter."] if kind.wild else []
    if kind.effects.given:
        condition = f"in {_describe_condition(kind.when)}: " if kind.when != Condition() else ""
        sentences.append(sentence(condition + _describe_effects(kind.effects, kind.when)))
    return " ".join(sentences) or "No effect."


def _describe_effects(effects: Effects, when: Condition) -> str:
    incoming = ("power", "damage_percent") if when.event in ENEMY_WORD else ()
    phrases = [
        ("they have " if name in incoming else "") + _EFFECTS[name](amount)
        for name, amount in effects.given.items()
    ]
    return listed(phrases or ["no effect"])


def _describe_condition(when: Condition) -> str:
    given = dict(when.given)
    of_word = []
    if when.min_length and when.max_length:
        lengths = dict.fromkeys((given.pop("min_length"), given.pop("max_length")))
        of_word.append(f"of {' to '.join(map(str, lengths))} letters")
    of_word += [_WORD_CONDITIONS[name](value) for name, value in given.items() if name in _WORD_CONDITIONS]
    of_duel = [_DUEL_CONDITIONS[name](value) for name, value in given.items() if name in _DUEL_CONDITIONS]
    text = " ".join([_MOMENTS[when.event], *of_word])
    if text == "words":
        text = "all words"
    return f"{text} while {listed(of_duel)}" if of_duel else text
