"""The built-in computer player. It reads only what a person in its seat can see."""

from dataclasses import dataclass
from heapq import nlargest
from random import Random

from wizard_duel.ai.items import item_to_use
from wizard_duel.ai.planner import best_plan
from wizard_duel.ai.wanted_words import wanted_words
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer, worth_of
from wizard_duel.engine.chant import matches, tiles_to_shatter
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import AiSpec
from wizard_duel.engine.tiles import letters_of
from wizard_duel.engine.wizard import Wizard
from wizard_duel.errors import require
from wizard_duel.lexicon import WILD

# A bank spells hundreds of words, and the best answer is nearly always long or counters well.
_ANSWERS_WEIGHED = 8
# Seeing whether a word meets one condition is this many times quicker than weighing it.
_SKIMMED_PER_WEIGHED = 4


@dataclass(frozen=True)
class PresetBot:
    """An AI as a bot."""

    ai: AiSpec

    def choose(self, duel: Duel, rng: Random) -> Move:
        require(duel, Duel, "a bot chooses in a Duel")
        require(rng, Random | None, "a bot's luck is a random.Random")
        if duel.over:
            raise IllegalMoveError.because("over")
        return choose_move(duel, self.ai, rng)


def choose_move(duel: Duel, ai: AiSpec, rng: Random | None = None) -> Move:
    if use := item_to_use(duel):
        return use
    rng = rng or duel.luck_for_choice()
    words = sample_words(duel, ai, rng, ai.words_considered)
    if not words:
        return swap_tiles(duel)
    target = pick_target(duel, ai, rng)
    if ai.strategy == "longest":
        return Move("chant" if duel.must_chant else "cast", max(words, key=len), target.seat)
    if ai.strategy == "plan":
        best = best_plan(duel, ai, words, target, rng.getrandbits(63))
    else:
        words += skim_for_wanted_words(duel, ai, rng, target)
        scorer = WordScorer(duel, target)
        best = best_option(duel, ai, scorer, words, rng)
        if best.outcome.sparks and not best.outcome.impact.kills:
            # A weak chant may not be worth the sparks.
            best = max(best, scorer.cast(best.outcome.word, sparks=0), key=worth_of)
    return swap_tiles(duel) if best.worth < 0 else best.move


def swap_tiles(duel: Duel) -> Move:
    """Swaps every tile except a wild that is not burning."""
    bank = duel.actor.bank
    leaving = [tile.id for tile in bank.tiles if tile.letter != WILD or tile.id in bank.burning]
    return Move("swap", tiles=tuple(leaving))


def sample_words(duel: Duel, ai: AiSpec, rng: Random, count: int) -> list[str]:
    bank, words = duel.actor.bank, duel.lexicon.common.words
    found = duel.lexicon.find(letters_of(bank.usable), ai.vocabulary, ai.max_word_length, bank.forbidden)
    picks = rng.sample(range(len(found)), min(count, len(found)))
    return [words[at] for at in found.take(picks).tolist()]


def skim_for_wanted_words(duel: Duel, ai: AiSpec, rng: Random, target: Wizard) -> list[str]:
    if not (target.standing_guards or target.has_deadly_chant):
        return []
    return wanted_words(duel, sample_words(duel, ai, rng, _SKIMMED_PER_WEIGHED * ai.words_considered), target)


def pick_target(duel: Duel, ai: AiSpec, rng: Random) -> Wizard:
    return max(
        [enemy for enemy in duel.enemies if enemy.has_deadly_chant] or duel.enemies,
        key=lambda enemy: 1 - enemy.health / enemy.max_health + rng.uniform(0, ai.target_randomness),
    )


def best_option(duel: Duel, ai: AiSpec, scorer: WordScorer, words: list[str], rng: Random) -> ScoredWord:
    if duel.must_chant:
        return max([scorer.chant(word, 1) for word in words], key=worth_of)
    casts = [scorer.cast(word) for word in words]
    best_cast = max(casts, key=worth_of)
    if best_cast.outcome.impact.kills:
        return best_cast
    sparks = sum([enemy.sparks for enemy in duel.enemies])
    # Each of the enemies' sparks makes a cautious AI's random chant less likely.
    if rng.random() < ai.chant_chance ** (1 + 3 * ai.caution * sparks):
        return max(best_cast, scorer.chant(best_cast.outcome.word, 1), key=worth_of)
    options = casts + _likely_chants(duel, ai, scorer, casts, sparks)
    if ai.look_ahead:
        return _look_ahead(duel, ai, scorer, options, rng.getrandbits(63))
    return max(options, key=worth_of)


def _likely_chants(
    duel: Duel, ai: AiSpec, scorer: WordScorer, casts: list[ScoredWord], sparks: int
) -> list[ScoredWord]:
    """The words that the enemy can't shatter, and the best that it can shatter only with sparks."""
    letters, shatter_percent = duel.enemy_letters(), duel.rules_of(duel.actor.seat).shatter_percent
    chants, risky = [], []
    for cast in casts:
        word = cast.outcome.word
        held = matches(word, letters)
        short, share_left = tiles_to_shatter(len(word), shatter_percent) - held, 1 - held / len(word)
        if short > sparks:
            chants.append(scorer.chant(word, ai.patience * share_left))
        elif short > 0:
            risky.append((cast.outcome.impact.damage * share_left, word, share_left))
    if risky:
        _, word, share_left = max(risky)
        chants.append(scorer.chant(word, ai.patience * share_left * (1 - ai.caution)))
    return chants


def _look_ahead(
    duel: Duel, ai: AiSpec, scorer: WordScorer, options: list[ScoredWord], luck: int
) -> ScoredWord:
    """Tries the best words, cast and chanted, and subtracts the value of the enemy's best reply."""
    ranked = sorted(options, key=worth_of, reverse=True)
    words = list(dict.fromkeys(option.outcome.word for option in ranked))[: ai.look_ahead]
    tried = [option for word in words for option in (scorer.cast(word), scorer.chant(word, 1))]
    return max(tried, key=lambda option: option.worth - _best_answer(duel, ai, option, luck))


def _best_answer(duel: Duel, ai: AiSpec, option: ScoredWord, luck: int) -> float:
    trial = option.played_in(duel, luck)
    me = trial.wizards[duel.actor.seat]
    if me.fallen:
        return float("inf")
    if trial.over or me not in trial.enemies:
        return 0.0
    scorer, chant = WordScorer(trial, me), me.chant.word if me.chant else ""
    likely = nlargest(
        _ANSWERS_WEIGHED, trial.words(ai.vocabulary), key=lambda word: len(word) + 2 * matches(chant, word)
    )
    return max((scorer.cast(word).worth for word in likely), default=0.0)
