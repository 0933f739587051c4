"""The strongest AI: it weighs all its words, then plays the best out against the enemy's best answers.

It looks ahead in copies of the duel that have their own seeds, so it sees no tile to come.
"""

from collections.abc import Sequence
from heapq import nlargest
from itertools import islice
from statistics import fmean

from wizard_duel.ai.estimates import chance_to_win, kept_tiles_worth, share_that_lands
from wizard_duel.ai.wanted_words import wanted_words
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer, worth_of
from wizard_duel.engine.chant import matches
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import WordCast, WordChanted
from wizard_duel.engine.specs import AiSpec
from wizard_duel.engine.wizard import Wizard

# These bound a move's time, whatever the banks spell and however many wizards there are.
_WORDS_WEIGHED = 400
_WORDS_FOR_OTHER_TARGETS = 30
_SPARK_CHOICES_WEIGHED = 3
_CHANTS_WEIGHED = 10
_ENEMY_WORDS_WEIGHED = 100
_ANSWERS_WEIGHED = 4
_ANSWERS_PLAYED = 2
_FINALISTS, _REFILLS = 5, 5
_HITS_REMEMBERED = 5


def best_plan(duel: Duel, ai: AiSpec, words: list[str], target: Wizard, luck: int) -> ScoredWord:
    """Most words are weighed against `target`, and the likeliest against the other enemies too."""
    words = sorted(words, key=duel.state.power_of, reverse=True)
    options = []
    for enemy in duel.enemies:
        count = _WORDS_WEIGHED if enemy is target else _WORDS_FOR_OTHER_TARGETS
        likely = _likeliest(duel, words, enemy, count) + wanted_words(duel, words, enemy)
        options += _options(duel, list(dict.fromkeys(likely)), enemy)
    for option in options:
        option.worth += kept_tiles_worth(duel, option.outcome.tiles)
    options.sort(key=worth_of, reverse=True)
    if not ai.look_ahead or options[0].worth < 0:
        return options[0]
    casts = [each for each in options if each.action == "cast"][: ai.look_ahead]
    chants = [each for each in options if each.action == "chant"][: ai.look_ahead]
    search = _Search(duel, ai, _usual_hit(duel, max(each.outcome.impact.damage for each in casts or chants)))
    chances = [(search.chance_after(option, luck), option) for option in casts + chants]
    # One lucky refill can overrate a move, so the best are tried again on others.
    finalists = nlargest(_FINALISTS, chances, key=_chance_then_worth)
    chances = [
        (chance + sum(search.chance_after(option, luck + each) for each in range(1, _REFILLS)), option)
        for chance, option in finalists
    ]
    return max(chances, key=_chance_then_worth)[1]


def _chance_then_worth(tried: tuple[float, ScoredWord]) -> tuple[float, float]:
    return tried[0], tried[1].worth


def _usual_hit(duel: Duel, best_now: int) -> float:
    """The typical hit. One bank is too small a sample, so both sides' latest words count too."""
    words = (each for each in reversed(duel.events) if isinstance(each, WordCast | WordChanted) and each.hit)
    hits = [best_now, *(each.hit for each in islice(words, _HITS_REMEMBERED))]
    # While the duel's first word is among them, undo its reduction.
    if len(hits) == duel.turn:
        hits[-1] = hits[-1] * 100 // (duel.setup.rules.first_turn_percent or 100)
    return fmean(hits)


def _options(duel: Duel, words: Sequence[str], target: Wizard) -> list[ScoredWord]:
    scorer, actor = WordScorer(duel, target), duel.actor
    casts = [scorer.cast(word) for word in words]
    if target.chant:
        for cast in nlargest(_SPARK_CHOICES_WEIGHED, casts, key=worth_of):
            other_choices = set(range(actor.sparks + 1)) - {cast.outcome.sparks}
            casts += [scorer.cast(cast.outcome.word, sparks) for sparks in other_choices]
    shares = share_that_lands(duel, actor)
    hits = {cast.outcome.word: cast.outcome.impact.damage for cast in casts}
    likely = nlargest(_CHANTS_WEIGHED, hits, key=lambda word: hits[word] * shares(word))
    if target.standing_guards:
        likely += [word for word in wanted_words(duel, words, target) if word not in likely]
    chants = [scorer.chant(word, shares(word)) for word in likely]
    return chants if duel.must_chant else casts + chants


def _likeliest(duel: Duel, ranked: list[str], target: Wizard, count: int) -> list[str]:
    """The first of `ranked`, and the first that shatter the target's chant with no spark, one, and so on."""
    words = ranked[:count]
    if (chant := target.chant) and len(ranked) > count:
        struck = {word: matches(chant.standing, word) for word in ranked}
        most = min(max(struck.values()), chant.needed)
        for least in range(max(most - max(duel.actor.sparks, 1), 1), most + 1):
            words += [word for word in ranked if struck[word] >= least][: min(count, _ANSWERS_WEIGHED) // 2]
    return list(dict.fromkeys(words))


class _Search:
    """Plays a move, then each of the best answers of the enemy who comes next."""

    def __init__(self, duel: Duel, ai: AiSpec, usual_hit: float) -> None:
        self._duel, self._vocabulary = duel, ai.vocabulary
        self._seat = duel.actor.seat
        self._usual_hit = usual_hit
        self._rankings: dict[tuple[str, str], list[str]] = {}

    def chance_after(self, option: ScoredWord, luck: int) -> float:
        trial = option.played_in(self._duel, luck)
        ends = [answer.played_in(trial, luck) for answer in self._answers(trial)] or [trial]
        lead = kept_tiles_worth(self._duel, option.outcome.tiles)
        return min(chance_to_win(end, self._seat[0], self._usual_hit, lead) for end in ends)

    def _answers(self, trial: Duel) -> list[ScoredWord]:
        if trial.over or trial.actor.side == self._seat[0]:
            return []
        planner = trial.wizards[self._seat]
        target = trial.enemies[0] if planner.fallen else planner
        words = _likeliest(trial, self._ranking(trial, target), target, _ANSWERS_WEIGHED)
        return nlargest(_ANSWERS_PLAYED, _options(trial, words, target), key=worth_of)

    def _ranking(self, trial: Duel, target: Wizard) -> list[str]:
        """The enemy's words, hardest hit first. Most moves leave its bank as it was."""
        key = trial.actor.seat, repr(trial.actor.bank.usable)
        if key not in self._rankings:
            words = sorted(trial.words(self._vocabulary), key=trial.state.power_of, reverse=True)
            scorer, strongest = WordScorer(trial, target), words[:_ENEMY_WORDS_WEIGHED]
            strongest.sort(key=lambda word: scorer.cast(word).outcome.impact.damage, reverse=True)
            self._rankings[key] = strongest + words[_ENEMY_WORDS_WEIGHED:]
        return self._rankings[key]
