"""The moments at which a trait can fire."""

from typing import Literal, NamedTuple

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
    says: str
    """Where there is a word, what it must be like follows."""
    about: str


MOMENTS: dict[Moment, MomentText] = {
    "word": MomentText("[words|its words]", "One's own word lands, cast or chanted."),
    "cast": MomentText("[casts|its casts]", "One casts a word."),
    "chant_landed": MomentText("[chants|its chants]", "One's own chant lands."),
    "chant_shattered": MomentText("[shattering casts|its shattering casts]", "One's cast shatters a chant."),
    "enemy_word": MomentText("[when you are hit by words|your words]", "An enemy's word lands on one."),
    "chant_lost": MomentText(
        "[when your chant is shattered by words|when its chant is shattered by words]",
        "An enemy's word shatters one's chant.",
    ),
    "turn_start": MomentText("[each turn|each turn]", "One's turn starts, after one's chant has landed."),
    "duel_start": MomentText("at the start of a duel", "The banks have been dealt."),
    "always": MomentText("", "No moment: it changes one's own rules for as long as the condition holds."),
    "chant_begun": MomentText("each time [you chant|it chants]", "One hangs a chant."),
    "turn_end": MomentText("after each of [your|its] turns", "One's turn ends, before the bank refills."),
    "swap": MomentText("when [you swap or pass|it swaps or passes]", "One swaps tiles or passes."),
    "hurt": MomentText("when [you lose|it loses] health", "One loses health, and still stands."),
    "health_crossed": MomentText(
        "on dropping", "One's health drops past `health_below`, which must be given."
    ),
    "healed": MomentText("when [you are|it is] healed", "One gains health."),
    "shielded": MomentText("when [you gain|it gains] shield", "One gains shield."),
    "about_to_fall": MomentText("when [you|it] would fall", "One's health reaches 0. See `revive_percent`."),
    "enemy_fell": MomentText("when [an enemy|one of you] falls", "An enemy falls, and the duel goes on."),
    "ally_fell": MomentText("when [an ally|its ally] falls", "An ally falls."),
    "duel_won": MomentText("when [you win|it wins] a duel", "One's side wins."),
    "use": MomentText("as a free action", "One chooses to, on one's turn. It needs `uses`."),
    "set_off": MomentText("when set off", "Only when another trait's `fire_trait` names it."),
}

OWN_WORD: frozenset[Moment] = frozenset({"word", "cast", "chant_landed", "chant_shattered"})
ENEMY_WORD: frozenset[Moment] = frozenset({"enemy_word", "chant_lost"})
WITH_WORD = OWN_WORD | ENEMY_WORD
# These follow from what effects do, so they are how one blow leads to another.
REACTIONS: frozenset[Moment] = frozenset(
    {"hurt", "health_crossed", "healed", "shielded", "about_to_fall", "enemy_fell", "ally_fell"}
)
# These happen to a whole side, so a relic answers them once, however many wizards share it.
OF_A_SIDE: frozenset[Moment] = frozenset({"enemy_fell", "ally_fell", "duel_won"})

MAX_DEPTH = 3
"""How many times over one trait can set off another."""
