"""The moments at which a trait can fire."""

from typing import Literal, NamedTuple

from wizard_duel.engine.language.wording import Wording, WordingBySide
from wizard_duel.messages import Message, PluralMessage

Moment = Literal[
    "word",
    "cast",
    "chant_landed",
    "chant_shattered",
    "enemy_word",
    "chant_lost",
    "turn_start",
    "duel_start",
    "always",
    "chant_begun",
    "turn_end",
    "swap",
    "hurt",
    "health_crossed",
    "healed",
    "shielded",
    "about_to_fall",
    "enemy_fell",
    "ally_fell",
    "duel_won",
    "use",
    "set_off",
]


class MomentText(NamedTuple):
    about: str
    """For the modders' reference."""
    says: Wording
    """When it happens. The slot `{words}` takes the words that its condition asks for."""
    words: Wording | None = None
    """What its words are called as the subject of a sentence."""
    themed: Wording | None = None
    """In place of `words`, where they must be from a theme."""
    any_word: Wording | None = None
    """In place of `says`, where nothing is asked of the word."""
    every: PluralMessage | None = None
    """For a rule with `every` and no other condition."""


_HIT = Message("when {words} hit")
MOMENTS: dict[Moment, MomentText] = {
    "word": MomentText(
        "Your word lands, cast or chanted.",
        _HIT,
        WordingBySide(Message("your words"), Message("its words")),
        themed=WordingBySide(Message("your {theme} words"), Message("its {theme} words")),
        every=PluralMessage("on every word", "once every {count} words"),
    ),
    "cast": MomentText(
        "You cast a word.",
        _HIT,
        WordingBySide(Message("your casts"), Message("its casts")),
        every=PluralMessage("on every cast", "once every {count} casts"),
    ),
    "chant_landed": MomentText(
        "Your chant lands.",
        _HIT,
        WordingBySide(Message("your chants"), Message("its chants")),
        every=PluralMessage("on every chant", "once every {count} chants"),
    ),
    "chant_shattered": MomentText(
        "Your cast shatters a chant.",
        WordingBySide(
            Message("when you shatter a chant with {words}"), Message("when it shatters a chant with {words}")
        ),
        any_word=WordingBySide(Message("when you shatter a chant"), Message("when it shatters a chant")),
    ),
    "enemy_word": MomentText(
        "An enemy's word lands on you.",
        WordingBySide(Message("when you are hit by {words}"), Message("when it is hit by {words}")),
        WordingBySide(Message("enemy words"), Message("your words")),
        themed=WordingBySide(Message("enemy {theme} words"), Message("your {theme} words")),
        any_word=WordingBySide(Message("when a word hits you"), Message("when you hit it")),
    ),
    "chant_lost": MomentText(
        "An enemy's word shatters your chant.",
        WordingBySide(
            Message("when your chant is shattered by {words}"),
            Message("when its chant is shattered by {words}"),
        ),
        any_word=WordingBySide(
            Message("when your chant is shattered"), Message("when its chant is shattered")
        ),
    ),
    "turn_start": MomentText(
        "Your turn starts, after your chant has landed.",
        Message("each turn"),
        every=PluralMessage("every turn", "every {count} turns"),
    ),
    "duel_start": MomentText("The banks have been dealt.", Message("at the start of a duel")),
    "always": MomentText("All the time: it changes your rules while the condition holds.", lambda *_: ""),
    "chant_begun": MomentText(
        "You begin a chant.", WordingBySide(Message("each time you chant"), Message("each time it chants"))
    ),
    "turn_end": MomentText(
        "Your turn ends, before the bank refills.",
        WordingBySide(Message("after each of your turns"), Message("after each of its turns")),
    ),
    "swap": MomentText(
        "You swap tiles or pass.",
        WordingBySide(Message("when you swap or pass"), Message("when it swaps or passes")),
    ),
    "hurt": MomentText(
        "You lose health, and still stand.",
        WordingBySide(Message("when you lose health"), Message("when it loses health")),
    ),
    "health_crossed": MomentText(
        "Your health drops past `health_below`, which must be given.",
        WordingBySide(
            Message("when you drop below {amount}% health"), Message("when it drops below {amount}% health")
        ),
    ),
    "healed": MomentText(
        "You gain health.", WordingBySide(Message("when you are healed"), Message("when it is healed"))
    ),
    "shielded": MomentText(
        "You gain shield.", WordingBySide(Message("when you gain shield"), Message("when it gains shield"))
    ),
    "about_to_fall": MomentText(
        "Your health reaches 0. See `revive_percent`.",
        WordingBySide(Message("when you run out of health"), Message("when it runs out of health")),
    ),
    "enemy_fell": MomentText(
        "An enemy falls, and the duel goes on.",
        WordingBySide(Message("when an enemy falls"), Message("when one of you falls")),
    ),
    "ally_fell": MomentText(
        "An ally falls.", WordingBySide(Message("when an ally falls"), Message("when its ally falls"))
    ),
    "duel_won": MomentText(
        "Your side wins.", WordingBySide(Message("when you win a duel"), Message("when it wins a duel"))
    ),
    "use": MomentText(
        "You choose to use it, on your turn. It needs `uses`.",
        WordingBySide(Message("when you use this"), Message("when it chooses")),
    ),
    "set_off": MomentText(
        "Only when another trait's `fire_trait` names it.",
        Message("when {words} set this off"),
        any_word=Message("when this is set off"),
    ),
}

OWN_WORD: frozenset[Moment] = frozenset({"word", "cast", "chant_landed", "chant_shattered"})
ENEMY_WORD: frozenset[Moment] = frozenset({"enemy_word", "chant_lost"})
WITH_WORD = OWN_WORD | ENEMY_WORD
# Effects cause these, so through them one trait can set off another.
REACTIONS: frozenset[Moment] = frozenset(
    {"hurt", "health_crossed", "healed", "shielded", "about_to_fall", "enemy_fell", "ally_fell"}
)
# These happen to a whole side, so a relic fires once, however many wizards share it.
OF_A_SIDE: frozenset[Moment] = frozenset({"enemy_fell", "ally_fell", "duel_won"})

MAX_DEPTH = 3
"""How many times over one trait can set off another."""
