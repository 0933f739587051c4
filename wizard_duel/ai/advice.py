"""The best common word in the bank: for a hint, and for advice on the move that a player chose."""

from dataclasses import dataclass, replace
from heapq import nlargest
from typing import Literal, NamedTuple

from wizard_duel.ai.change_values import KILL, impact_worth
from wizard_duel.ai.forecast import ChantForecast, forecast
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer, worth_of
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move, speller_for
from wizard_duel.engine.playing.dare_keeping import dare_progress, progress_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.lexicon import WILD

# Chants are discounted, since the duel can change in the turn before one lands.
_PATIENCE = 0.85
# A forecast costs as much as weighing a bank, so only the likeliest chants get one.
_CHANTS_FORECAST = 4
# A word must be this much better, as a share and in health, to be worth mentioning.
_MARGIN, _LEAST_GAIN = 0.1, 3


class WordPlay(NamedTuple):
    """A word, as it would be played."""

    worth: float
    action: Literal["cast", "chant"]
    outcome: Outcome
    forecast: ChantForecast | None = None
    """For a chant."""
    harmful_rules: tuple[str, ...] = ()
    """For a word that was played: the target's rules that it set off, if on balance they cost the player."""


@dataclass(frozen=True)
class Advice:
    played: WordPlay | None
    """None after a swap."""
    better: WordPlay | None
    """Only if it is clearly better."""
    best: bool
    """It was a knockout, or no common word was better at all."""
    elsewhere: str = ""
    """The name of the better word's target, if that is not the obvious one."""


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


def review(duel: Duel, move: Move) -> Advice | None:
    """Call it before the move is played. A free action gets no advice."""
    if move.action == "use":
        return None
    played = _as_played(duel, move) if move.action != "swap" else None
    if played and (backlash := played.outcome.backlash) and impact_worth(duel.state, backlash) > 0:
        played = played._replace(harmful_rules=tuple(backlash.traits))
    keep_dare = played is None or not _loses_dare(duel, played.action, played.outcome)
    best = max(
        (best_play(duel, enemy.seat, keep_dare=keep_dare) for enemy in duel.enemies),
        key=lambda play: play.worth,
    )
    if played and keep_dare and _loses_dare(duel, best.action, best.outcome):
        return Advice(played, None, True)
    target = best.outcome.target
    obvious = played.outcome.target == target if played else len(duel.enemies) == 1
    elsewhere = "" if obvious else duel.wizards[target].spec.name
    if played is None:
        return Advice(None, best, False, elsewhere) if best.worth >= _LEAST_GAIN else None
    gain = best.worth - played.worth
    if gain <= 0 or (played.action == "cast" and played.outcome.impact.kills) or _wins(duel, move):
        return Advice(played, None, True)
    clearly = gain >= max(_MARGIN * abs(played.worth), _LEAST_GAIN)
    return Advice(played, best if clearly else None, False, elsewhere)


def hint(duel: Duel, target: str) -> Hint:
    play, weakness = best_play(duel, target), duel.wizards[target].spec.weak_to
    word = play.outcome.word
    is_weakness = weakness and word in duel.setup.word_list(weakness)
    return Hint(
        word,
        play.action,
        weakness if weakness and is_weakness else next(iter(duel.setup.language.themes_of(word)), ""),
    )


def best_play(duel: Duel, target: str, *, keep_dare: bool = True) -> WordPlay:
    """The best cast or chant. A chant is valued at its lowest possible damage.

    With `keep_dare`, words that would lose the dare are left out, unless every word would.
    """
    scorer, words = WordScorer(duel, duel.wizards[target]), duel.words()
    casts = [] if duel.must_chant else [scorer.cast(word) for word in words]
    chants = [scorer.chant(word, 1) for word in words]
    if keep_dare:
        kept_casts, kept_chants = (
            [each for each in options if not _loses_dare(duel, each.action, each.outcome)]
            for options in (casts, chants)
        )
        if kept_casts or kept_chants:
            casts, chants = kept_casts, kept_chants
    plays = [WordPlay(each.worth, "cast", each.outcome) for each in casts]

    def promise(chant: ScoredWord) -> float:
        held, needed = duel.exposure(chant.outcome.word)
        return chant.worth * (1 - held / len(chant.outcome.word)) * (1 if held < needed else 0.5)

    # Enemies can't spell with every letter that they hold, so the strongest chants are tried too.
    likely = nlargest(_CHANTS_FORECAST, chants, key=promise) + nlargest(2, chants, key=worth_of)
    plays += [
        _forecast_play(duel, chant, 0) for chant in {each.outcome.word: each for each in likely}.values()
    ]
    return max(plays, key=lambda play: play.worth)


def _wins(duel: Duel, move: Move) -> bool:
    """Before anyone else moves, such as by poison."""
    trial = Duel(duel.state.copy(0))
    trial.play(move)
    return trial.state.winner == duel.actor.seat[0]


def _loses_dare(duel: Duel, action: Literal["cast", "chant"], outcome: Outcome) -> bool:
    """Whether it is the first word to fail what the dare asks of every word."""
    dare, state = duel.setup.dare, duel.state
    if dare is None or dare.every_word is None or duel.actor.seat[0] != "a":
        return False
    if dare_progress(state).standing(dare, over=False) == "broken":
        return False
    return progress_after(state, dare, outcome, chanted=action == "chant").misses > 0


def _as_played(duel: Duel, move: Move) -> WordPlay:
    """A chant is valued halfway between its least and its most, and with the tiles that the player chose."""
    outcome = duel.preview(move)
    scorer = WordScorer(duel, duel.wizards[outcome.target])
    if move.action == "cast":
        usual = scorer.cast(outcome.word, move.sparks)
        return WordPlay(usual.worth + outcome.impact.landing - usual.outcome.impact.landing, "cast", outcome)
    usual = scorer.chant(outcome.word, 1)
    worth = usual.worth + outcome.impact.landing - usual.outcome.impact.landing
    return _forecast_play(duel, replace(usual, worth=worth, outcome=outcome), 0.5)


def _forecast_play(duel: Duel, chant: ScoredWord, hope: float) -> WordPlay:
    """`hope` is how far to go from the least that it could land for towards the most."""
    seen, impact = forecast(duel, chant.move), chant.outcome.impact
    damage = impact.up_to_a_phase(seen.answered + hope * (seen.unanswered - seen.answered))
    share = damage / impact.landing if impact.landing else seen.risk != "shattered"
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
    speller = speller_for(duel.state, duel.actor)
    fitting = [letter for letter, word in words.items() if duel.lexicon.accepts(word) and speller.spell(word)]
    fitting.sort(
        key=lambda letter: (not duel.lexicon.is_common(words[letter]), -scorer.cast(words[letter]).worth)
    )
    return "".join(fitting)
