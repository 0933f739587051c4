"""Achievements: bounds on the facts of a word, a duel, a run or the whole grimoire."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from wizard_duel.engine.fields import Id, Name, RefersTo, Sentence, Spec, Symbol
from wizard_duel.messages import tr

Amount = Annotated[int, Field(ge=0, le=1_000_000_000)]


@dataclass(frozen=True)
class AchievementFacts(Spec):
    """Numbers that the grimoire measures. Yes is 1, and no is 0."""

    word_length: Amount | None = None
    """The letters in one word that you played."""
    word_hit: Amount | None = None
    """Its damage as a cast."""
    word_vowels: Amount | None = None
    """Its vowels: A, E, I, O and U."""
    word_rare_letters: Amount | None = None
    """How many of its letters are J, Q, X or Z."""
    word_same_letter: Amount | None = None
    """How often its commonest letter comes."""
    word_tile_types: Amount | None = None
    """How many letter types with an effect it holds."""
    word_palindrome: Amount | None = None
    """It reads the same backwards."""
    word_whole_bank: Amount | None = None
    """It used every tile."""
    word_uncommon: Amount | None = None
    """It is too rare for any computer player to know."""

    duel_won: Amount | None = None
    """You won the duel."""
    duel_turns: Amount | None = None
    """Your side's turns in it."""
    duel_casts: Amount | None = None
    """Your casts."""
    duel_longest_word: Amount | None = None
    """The letters in your longest word."""
    duel_shatters: Amount | None = None
    """The chants that you shattered."""
    duel_spark_shatters: Amount | None = None
    """Those of them that took a spark."""
    duel_health_lost: Amount | None = None
    """The health that your side lost."""
    duel_health_left: Amount | None = None
    """The health that your side ended with."""
    duel_outnumbered_by: Amount | None = None
    """How many more the enemy's side was than yours."""
    duel_poison_kills: Amount | None = None
    """The enemies who fell to poison."""
    duel_overkill: Amount | None = None
    """The most damage that an enemy took beyond its last health."""
    duel_potions: Amount | None = None
    """The potions that you drank."""
    duel_themes: Amount | None = None
    """How many themes your words were of."""
    duel_word_chain: Amount | None = None
    """The most words in a row that each began with the last letter of the one before."""
    duel_sudden_death: Amount | None = None
    """It reached sudden death."""

    run_won: Amount | None = None
    """You won the run."""
    run_floor: Amount | None = None
    """The floor on which it ended."""
    run_ascension: Amount | None = None
    """Its ascension. A run on easy has none."""
    run_gold: Amount | None = None
    """The gold held at its end."""
    run_allies: Amount | None = None
    """The allies at its end."""
    run_engravings: Amount | None = None
    """The engravings at its end."""
    run_elites: Amount | None = None
    """The elites faced."""
    run_rests: Amount | None = None
    """The rests taken."""
    run_shops: Amount | None = None
    """The shops visited."""
    run_puzzles: Amount | None = None
    """The puzzles solved."""

    words_found: Amount | None = None
    """The different words in the grimoire."""
    first_letters: Amount | None = None
    """How many different letters they start with."""
    shatters: Amount | None = None
    """The chants that you have ever shattered."""
    monsters_beaten: Amount | None = None
    """The different monsters that you have beaten."""
    relics_found: Amount | None = None
    """The different relics that you have carried into a duel."""
    heroes_won_with: Amount | None = None
    """The different heroes with whom you have won a run."""
    daily_streak: Amount | None = None
    """The most days in a row on which you finished the daily duel."""
    dailies_at_par: Amount | None = None
    """The daily duels in which you reached par."""


@dataclass(frozen=True)
class AchievementSpec(Spec):
    """A feat. A word's facts may be asked with its duel's, and the grimoire's with any."""

    name: Name
    """The name that players see."""
    text: Sentence
    """What to do, in a sentence."""
    symbol: Symbol = "star"
    """The name of the symbol on its badge."""
    at_least: AchievementFacts = field(default_factory=AchievementFacts)
    """The lowest that each fact may be."""
    at_most: AchievementFacts = field(default_factory=AchievementFacts)
    """The highest that each fact may be."""
    beat: tuple[Id, ...] = ()
    """Monsters, bosses or wizards, all of whom you must have beaten at some time."""
    unlocks_relics: tuple[Annotated[Id, RefersTo("relic")], ...] = ()
    """Relics that no run offers until this is earned."""
    unlocks_heroes: tuple[Annotated[Id, RefersTo("wizard")], ...] = ()
    """Locked heroes that it frees early."""

    def __post_init__(self) -> None:
        scopes = {fact.partition("_")[0] for fact in self.bounds}
        if not (scopes or self.beat):
            raise ValueError(tr("an achievement needs at_least, at_most or beat"))
        if "run" in scopes and scopes & {"word", "duel"}:
            raise ValueError(tr("a run's facts can't be asked together with a word's or a duel's"))
        for fact, (low, high) in self.bounds.items():
            if high is not None and low > high:
                raise ValueError(
                    tr("{fact} can't be at least {low} and at most {high}", fact=fact, low=low, high=high)
                )

    @property
    def bounds(self) -> dict[str, tuple[int, int | None]]:
        """The lowest and highest of each fact that it asks about."""
        lows, highs = vars(self.at_least), vars(self.at_most)
        return {
            fact: (low or 0, highs[fact]) for fact, low in lows.items() if (low, highs[fact]) != (None, None)
        }
