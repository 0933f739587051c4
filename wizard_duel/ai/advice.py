"""The best common word in the bank, for a hint."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import nlargest
from typing import Literal, NamedTuple

from wizard_duel.ai.change_values import KILL
from wizard_duel.ai.forecast import ChantForecast, forecast
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer, worth_of
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import tile_picker_for
from wizard_duel.engine.playing.dare_progress import dare_progress, progress_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.lexicon import WILD

# Chants are discounted, since the duel can change in the turn before one lands.
_PATIENCE = 0.85
# A forecast costs as much as weighing a bank, so only the likeliest chants get one.
_CHANTS_FORECAST = 4


class WordPlay(NamedTuple):
    """A word, as it would be played."""

    worth: float
    action: Literal["cast", "chant"]
    outcome: Outcome
    forecast: ChantForecast | None = None
    """For a chant."""

    @property
    def least_damage(self) -> int:
        return self.forecast.range.least if self.forecast else self.outcome.impact.past_shield

    @property
    def most_damage(self) -> int:
        return self.forecast.range.most if self.forecast else self.outcome.impact.past_shield


@dataclass(frozen=True)
class Hint:
    word: str
    action: Literal["cast", "chant"]
    theme: str
    """A theme or list that the word is of, if any."""

    @property
    def steps(self) -> int:
        """How many hints it takes to give the word away."""
        return 4 if self.theme else 3


HintFinder = Callable[[Duel, str], Hint]


def hint(duel: Duel, target: str, *, may_chant: bool = True) -> Hint:
    play, weakness = best_play(duel, target, may_chant=may_chant), duel.wizards[target].spec.weak_to
    word = play.outcome.word
    is_weakness = weakness and word in duel.setup.word_list(weakness)
    return Hint(
        word,
        play.action,
        weakness if weakness and is_weakness else next(iter(duel.setup.language.themes_of(word)), ""),
    )


def best_play(duel: Duel, target: str, *, may_chant: bool = True) -> WordPlay:
    """The best cast or chant. A chant is valued at its lowest possible damage.

    Words that would lose the dare are left out, unless every word would.
    """
    scorer, words = WordScorer(duel, duel.wizards[target]), duel.words()
    casts = [] if duel.must_chant else [scorer.cast(word) for word in words]
    chants = [scorer.chant(word, 1) for word in words] if may_chant else []
    kept_casts, kept_chants = (
        [each for each in options if not _loses_dare(duel, each.action, each.outcome)]
        for options in (casts, chants)
    )
    if kept_casts or kept_chants:
        casts, chants = kept_casts, kept_chants
    return max(likely_plays(duel, casts, chants), key=lambda play: play.worth)


def likely_plays(duel: Duel, casts: list[ScoredWord], chants: list[ScoredWord]) -> list[WordPlay]:
    """Every cast, and the most promising chants, each with its forecast."""
    plays = [WordPlay(each.worth, "cast", each.outcome) for each in casts]

    def promise(chant: ScoredWord) -> float:
        held, needed = duel.exposure(chant.outcome.word)
        return chant.worth * (1 - held / len(chant.outcome.word)) * (1 if held < needed else 0.5)

    # Enemies can't spell with every letter that they hold, so the strongest chants are tried too.
    likely = nlargest(_CHANTS_FORECAST, chants, key=promise) + nlargest(2, chants, key=worth_of)
    plays += [
        forecast_play(duel, chant, 0) for chant in {each.outcome.word: each for each in likely}.values()
    ]
    return plays


def _loses_dare(duel: Duel, action: Literal["cast", "chant"], outcome: Outcome) -> bool:
    """Whether it is the first word to fail what the dare asks of every word."""
    dare, state = duel.setup.dare, duel.state
    if dare is None or dare.every_word is None or duel.actor.side != "a":
        return False
    if dare_progress(state).standing(dare, over=False) == "broken":
        return False
    return progress_after(state, dare, outcome, chanted=action == "chant").misses > 0


def forecast_play(duel: Duel, chant: ScoredWord, hope: float) -> WordPlay:
    """`hope` is how far to go from the least that it could land for towards the most."""
    seen, impact = forecast(duel, chant.move), chant.outcome.impact
    damage = impact.within_health_floor(seen.answered + hope * (seen.unanswered - seen.answered))
    share = damage / impact.allowed_damage if impact.allowed_damage else seen.risk != "shattered"
    worth = chant.worth * share
    if impact.kills and impact.damage >= (to_fell := impact.health + impact.enemy_shield):
        worth = chant.worth if damage >= to_fell else (chant.worth - KILL) * damage / to_fell
    return WordPlay(min(chant.worth, 0 if seen.doomed else worth * _PATIENCE), "chant", chant.outcome, seen)


def best_word(duel: Duel, target: str) -> ScoredWord:
    """A bank always spells a common word at the start of its turn, so there is always one."""
    scorer = WordScorer(duel, duel.wizards[target])
    return max([scorer.cast(word) for word in duel.words()], key=worth_of)


def wild_letters(duel: Duel, target: str, pattern: str) -> str:
    """The letters that make a word of `pattern`, which has one wild: common words first, then the best."""
    bank, scorer = duel.actor.bank, WordScorer(duel, duel.wizards[target])
    words = {
        letter: pattern.replace(WILD, letter)
        for letter in duel.setup.language.alphabet
        if letter not in bank.forbidden
    }
    picker = tile_picker_for(duel.state, duel.actor)
    fitting = [letter for letter, word in words.items() if duel.lexicon.accepts(word) and picker.spell(word)]
    fitting.sort(
        key=lambda letter: (not duel.lexicon.is_common(words[letter]), -scorer.cast(words[letter]).worth)
    )
    return "".join(fitting)
