"""The game's terms: the one name of each, what it means, and which of them a text uses."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import NamedTuple

from wizard_duel.messages import Message
from wizard_duel.text.descriptions import describe_curse, describe_letter_type, describe_status
from wizard_duel.text.naming import NameSource, type_name


@dataclass(frozen=True)
class Term:
    id: str
    """Such as `spark`, `status:poison`, `curse:rot` or `type:FIRE`."""
    name: str
    meaning: str
    forms: tuple[str, ...]
    """The ways in which a text may write it."""


class _Wording(NamedTuple):
    forms: Message
    """Separated by commas. The first is the name."""
    meaning: Message
    """Its slots are the fields of `Rules`."""


_WORDINGS = {
    "bank": _Wording(
        Message("Bank, banks"), Message("The tiles that a wizard spells with. It refills after each turn.")
    ),
    "cast": _Wording(Message("Cast, casts, casting"), Message("A word that hits at once.")),
    "chant": _Wording(
        Message("Chant, chants, chanted, chanting"),
        Message(
            "A word that hangs for a turn, and then hits for ×{chant_multiplier:g} damage."
            " Meanwhile enemies can knock letters out of it. Rules judge it as it lands: all its"
            " letters count, but only the tiles that still stand. A monster's threat is a chant too."
        ),
    ),
    "threat": _Wording(
        Message("Threat, threats"), Message("The word that a monster will hit with as its next turn starts.")
    ),
    "knock_out": _Wording(
        Message("Knock out, knocks out, knocked out"),
        Message("Each letter of your cast removes the same letter from a word on its way, which hits less."),
    ),
    "shatter": _Wording(
        Message("Shatter, shatters, shattered, shattering"),
        Message("A word on its way that loses {shatter_percent}% of its letters breaks, and does nothing."),
    ),
    "deadly": _Wording(Message("Deadly"), Message("A deadly threat lands in full unless it is shattered.")),
    "teeth": _Wording(
        Message("Teeth, tooth, bite out, bitten"),
        Message("A monster's letters. Each bites the same letter out of your chant. Casts are safe."),
    ),
    "spark": _Wording(
        Message("Spark, sparks"),
        Message(
            "Spent with a cast, it knocks one more letter out of a chant. A shatter earns one, and so"
            " does a cast of {spark_length} or more letters, unless it spends any."
        ),
    ),
    "swap": _Wording(
        Message("Swap, swaps, swapped"),
        Message("Use your turn to trade the tiles that you choose for new ones."),
    ),
    "power": _Wording(
        Message("Power"),
        Message("The numbers on a word's tiles, plus a bonus for length. Damage starts from it."),
    ),
    "multiplier": _Wording(
        Message("Multiplier, multipliers, ×, % damage, % more damage, % less damage"),
        Message("Percentages add up, and then each × multiplies: 10 power with +25%, +25% and ×2 deals 30."),
    ),
    "theme": _Wording(Message("Theme, themes"), Message("A family of words, such as animals or food.")),
    "weak_spot": _Wording(
        Message("Weak spot, weak spots"),
        Message("The theme whose words deal ×{weakness_multiply:g} damage to an enemy."),
    ),
    "guard": _Wording(
        Message("Guard, guards"),
        Message(
            "It keeps {guard_health_percent}% of an enemy's health safe until the right kind of word breaks"
            " it. Other words deal {guard_damage_percent}% of their damage. A chant that fits two guards"
            " breaks both."
        ),
    ),
    "burning": _Wording(
        Message("Burning, on fire, burns"),
        Message("Use or swap a burning tile this turn, or take {burn_damage} damage."),
    ),
    "frozen": _Wording(
        Message("Frozen, freeze, freezes"), Message("A frozen tile can't be used for a turn.")
    ),
    "curse": _Wording(
        Message("Curse, curses, cursed"),
        Message("A bad rule on one of your tiles. Swapping the tile away removes it."),
    ),
    "stack": _Wording(
        Message("Stack, stacks"), Message("The number on a lasting effect: 3 poison is 3 stacks of poison.")
    ),
    "phase": _Wording(Message("Phase, phases"), Message("A stage of a boss's fight, with rules of its own.")),
    "sudden_death": _Wording(
        Message("Sudden death"),
        Message(
            "From round {sudden_death_round}, nothing heals and each of your turns costs you"
            " {sudden_death_percent}% of your full health. The cost grows by as much every round."
        ),
    ),
    "relic": _Wording(
        Message("Relic, relics"),
        Message("A treasure whose rule helps you all the way up the Tower."),
    ),
    "potion": _Wording(
        Message("Potion, potions"), Message("It is used once, in a duel, and doesn't take your turn.")
    ),
    "engraving": _Wording(
        Message("Engraving, engravings, engrave, engraved"),
        Message("It changes every tile of one of your hero's letters for the rest of a run."),
    ),
    "training": _Wording(
        Message("Training, trainings"), Message("It changes which tiles your hero draws, and adds health.")
    ),
    "ally": _Wording(
        Message("Ally, allies"),
        Message("A wizard who joins you. You play its turns, and it uses a relic slot."),
    ),
    "dare": _Wording(
        Message("Dare, dares"), Message("A challenge for one fight. It pays a prize, and missing it is free.")
    ),
    "elite": _Wording(Message("Elite, elites"), Message("A large monster that guards a rarer relic.")),
    "ascension": _Wording(
        Message("Ascension, ascensions"),
        Message("A harder Tower for those who have won. Each adds a handicap."),
    ),
}


class Glossary:
    def __init__(self, source: NameSource) -> None:
        self.terms = {term.id: term for term in terms_of(source)}
        self.used_in = lru_cache(maxsize=512)(self._used_in)
        """The terms in a text, in the order in which it first uses them."""
        self._patterns = [(term, _pattern(term)) for term in self.terms.values()]

    def _used_in(self, text: str) -> tuple[Term, ...]:
        found = [(match.start(), term) for term, pattern in self._patterns if (match := pattern.search(text))]
        return tuple(term for _, term in sorted(found, key=lambda each: each[0]))


def terms_of(source: NameSource) -> Iterator[Term]:
    numbers = asdict(source.rules)
    for key, (listed, meaning) in _WORDINGS.items():
        forms = [form.strip() for form in listed().split(",")]
        yield Term(key, forms[0], meaning(**numbers), _in_running_text(*forms))
    for key, status in source.statuses.items():
        name = status.name or key
        yield Term(f"status:{key}", name, describe_status(status, names=source), _in_running_text(name))
    for key, curse in source.curses.items():
        name = curse.name or key
        yield Term(f"curse:{key}", name, describe_curse(curse, names=source), (name,))
    for key, kind in source.letter_types.items():
        if not kind.plain:
            name = type_name(key, source)
            yield Term(f"type:{key}", name, describe_letter_type(kind, names=source), (name,))


def _in_running_text(*forms: str) -> tuple[str, ...]:
    """Each form as given, in lower case and capitalised. SPARK in capitals would be a spelled word."""
    return tuple(dict.fromkeys(each for form in forms for each in (form, form.lower(), form.capitalize())))


def _pattern(term: Term) -> re.Pattern[str]:
    def whole(form: str) -> str:
        return r"(?<!\w)" * form[:1].isalpha() + re.escape(form) + r"(?!\w)" * form[-1:].isalpha()

    return re.compile("|".join(map(whole, term.forms)))
