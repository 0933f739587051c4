"""The moments at which a trait can fire."""

from typing import Literal, NamedTuple

from wizard_duel.engine.language.wording import Wording, WordingBySide
from wizard_duel.messages import Message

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
    qualified: Wording | None = None
    """In place of `says`, where clauses about the word follow."""
    themed: Wording | None = None
    """In place of `says`, where the word must be on a theme."""
    every: Message | None = None
    """For a rule with `every` and no other condition."""


MOMENTS: dict[Moment, MomentText] = {
    "word": MomentText(
        "One's own word lands, cast or chanted.",
        WordingBySide(Message("all words"), Message("all its words")),
        qualified=WordingBySide(Message("words"), Message("its words")),
        themed=WordingBySide(Message("{theme} words"), Message("its {theme} words")),
        every=Message("every {nth} word"),
    ),
    "cast": MomentText(
        "One casts a word.",
        WordingBySide(Message("casts"), Message("its casts")),
        every=Message("every {nth} cast"),
    ),
    "chant_landed": MomentText(
        "One's own chant lands.",
        WordingBySide(Message("chants"), Message("its chants")),
        every=Message("every {nth} chant"),
    ),
    "chant_shattered": MomentText(
        "One's cast shatters a chant.",
        WordingBySide(Message("when you shatter a chant"), Message("when it shatters a chant")),
        qualified=WordingBySide(Message("shattering casts"), Message("its shattering casts")),
    ),
    "enemy_word": MomentText(
        "An enemy's word lands on one.",
        WordingBySide(Message("when you are hit by a word"), Message("all your words")),
        qualified=WordingBySide(Message("when you are hit by words"), Message("your words")),
        themed=WordingBySide(Message("when you are hit by {theme} words"), Message("your {theme} words")),
    ),
    "chant_lost": MomentText(
        "An enemy's word shatters one's chant.",
        WordingBySide(Message("when your chant is shattered"), Message("when its chant is shattered")),
        qualified=WordingBySide(
            Message("when your chant is shattered by words"), Message("when its chant is shattered by words")
        ),
    ),
    "turn_start": MomentText(
        "One's turn starts, after one's chant has landed.",
        Message("each turn"),
        every=Message("every {nth} turn"),
    ),
    "duel_start": MomentText("The banks have been dealt.", Message("at the start of a duel")),
    "always": MomentText(
        "No moment: it changes one's own rules for as long as the condition holds.", lambda *_: ""
    ),
    "chant_begun": MomentText(
        "One begins a chant.", WordingBySide(Message("each time you chant"), Message("each time it chants"))
    ),
    "turn_end": MomentText(
        "One's turn ends, before the bank refills.",
        WordingBySide(Message("after each of your turns"), Message("after each of its turns")),
    ),
    "swap": MomentText(
        "One swaps tiles or passes.",
        WordingBySide(Message("when you swap or pass"), Message("when it swaps or passes")),
    ),
    "hurt": MomentText(
        "One loses health, and still stands.",
        WordingBySide(Message("when you lose health"), Message("when it loses health")),
    ),
    "health_crossed": MomentText(
        "One's health drops past `health_below`, which must be given.",
        WordingBySide(
            Message("when you drop below {amount}% health"), Message("when it drops below {amount}% health")
        ),
    ),
    "healed": MomentText(
        "One gains health.", WordingBySide(Message("when you are healed"), Message("when it is healed"))
    ),
    "shielded": MomentText(
        "One gains shield.", WordingBySide(Message("when you gain shield"), Message("when it gains shield"))
    ),
    "about_to_fall": MomentText(
        "One's health reaches 0. See `revive_percent`.",
        WordingBySide(Message("when you would fall"), Message("when it would fall")),
    ),
    "enemy_fell": MomentText(
        "An enemy falls, and the duel goes on.",
        WordingBySide(Message("when an enemy falls"), Message("when one of you falls")),
    ),
    "ally_fell": MomentText(
        "An ally falls.", WordingBySide(Message("when an ally falls"), Message("when its ally falls"))
    ),
    "duel_won": MomentText(
        "One's side wins.", WordingBySide(Message("when you win a duel"), Message("when it wins a duel"))
    ),
    "use": MomentText("One chooses to, on one's turn. It needs `uses`.", Message("as a free action")),
    "set_off": MomentText(
        "Only when another trait's `fire_trait` names it.",
        Message("when set off"),
        qualified=Message("when set off by words"),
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
