"""How the simulated player duels: with its preset's vocabulary, and for the good of the whole run."""

from dataclasses import dataclass, replace
from heapq import nlargest
from math import log
from typing import Literal

from wizard_duel.ai.change_values import guards_broken
from wizard_duel.ai.items import item_to_use
from wizard_duel.ai.player import best_option, pick_target, sample_words, skim_for_wanted_words, swap_tiles
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer, worth_of
from wizard_duel.engine.changes import CounterChange
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language.situation import memory_key
from wizard_duel.engine.moves import Move
from wizard_duel.engine.playing.dare_progress import dare_progress, progress_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import WordResolver
from wizard_duel.engine.specs import AiSpec
from wizard_duel.engine.wizard import Wizard

Ignored = Literal["", "chant", "shatter"]
"""An option that the stand-in plays without, to measure what the option is worth."""

_WORDS_GLANCED_AT, _WORDS_WEIGHED = 150, 8
_TURNS_A_DUEL = 4
# These are shares of the best hit in the bank.
_KNOCKOUT, _OVERKILL, _MOST_FOR_GROWTH, _DARE = 0.5, 0.02, 0.9, 0.4
# Some counters pay only for every few that they hold, so a gain is measured over several.
_COUNTER_STEP = 6
# If no threat is shown, an enemy's turn is assumed to cost this share of full health.
_USUAL_BLOW = 0.08
# Most threats are shattered or weakened, and most words hit for less than the bank's best.
_SHARE_THAT_LANDS, _SHARE_OF_THE_BEST_HIT = 0.3, 0.8


@dataclass(frozen=True)
class DuelPlayer:
    ai: AiSpec
    ignores: Ignored = ""

    def choose(self, duel: Duel, duels_left: float) -> Move:
        if use := item_to_use(duel):
            return use
        ai, rng = self.ai, duel.luck_for_choice()
        if not (words := sample_words(duel, ai, rng, ai.words_considered)):
            return swap_tiles(duel)
        # A preset's random chants are there to give its opponent a chance, and a careful player makes none.
        ai = replace(ai, chant_chance=0)
        if ai.look_ahead:
            # The look-ahead assumes two sides that hit alike, which is false in the Tower. These grades
            # choose their chants by the enemy's letters instead.
            ai = replace(ai, look_ahead=0, patience=1)
        if self.ignores == "shatter":
            duel = Duel(duel.state.copy(0))
            for enemy in duel.enemies:
                enemy.chant = None
        target = pick_target(duel, ai, rng)
        if target.spec.is_monster:
            # What its teeth will bite is certain, so there is nothing more to doubt.
            ai = replace(ai, patience=1)
        words = _worth_a_glance(words) + skim_for_wanted_words(duel, ai, rng, target)
        scorer = _RunScorer(duel, target, words, duels_left)
        if self.ignores == "chant" and not duel.must_chant:
            best = max(map(scorer.cast, scorer.shortlist), key=worth_of)
        else:
            best = best_option(duel, ai, scorer, scorer.shortlist, rng)
        return swap_tiles(duel) if best.worth < 0 else best.move


class _RunScorer(WordScorer):
    """Scores in points of the enemy's health, of which the party's own health is worth many."""

    def __init__(self, duel: Duel, target: Wizard, words: list[str], duels_left: float) -> None:
        super().__init__(duel, target)
        self._turns_left = duels_left * _TURNS_A_DUEL
        self._lasting = _lasting_counters(duel)
        dare, self._progress = duel.setup.dare, dare_progress(duel.state)
        self._dare = dare if dare and self._progress.standing(dare, over=False) != "broken" else None
        self._growth: dict[str, float] = {}
        glances = [self._glance(word) for word in dict.fromkeys(words)]
        self._hardest = max(glances, key=lambda each: each.impact.damage)
        self._hit = max(self._hardest.impact.damage, 1)
        # One more hit ends the duel a round sooner, and health is worth more as it runs low.
        scarcity = duel.actor.max_health / duel.actor.health
        self._health_price = max(self._hit / _cost_of_the_last_round(duel, self._hit), 1) * scarcity
        self._threat *= self._health_price
        # If the guards will outlast the target's health, each one that falls saves a turn.
        turns_to_fall = target.health / (_SHARE_OF_THE_BEST_HIT * self._hit)
        self._guard_price = self._hit * min(len(target.standing_guards) / turns_to_fall, 1) ** 2
        self.shortlist = [each.word for each in nlargest(_WORDS_WEIGHED, glances, key=self._promise)]
        if self._hardest.word not in self.shortlist:
            self.shortlist.append(self._hardest.word)

    def cast(self, word: str, sparks: int | None = None) -> ScoredWord:
        option = super().cast(word, sparks)
        option.worth += self._for_the_run(option.outcome) + self._for_the_guards(option.outcome)
        if option.outcome.impact.kills:
            option.worth += _KNOCKOUT * self._hit + _OVERKILL * option.outcome.impact.damage
        return option

    def chant(self, word: str, trust: float) -> ScoredWord:
        option = super().chant(word, trust)
        option.worth += trust * self._for_the_run(option.outcome)
        # Bitten letters lessen a chant's damage, but it breaks as many guards.
        option.worth += (1 if self.target.spec.is_monster else trust) * self._for_the_guards(option.outcome)
        return option

    def _glance(self, word: str) -> Outcome:
        tiles = self._picker.spell(word)
        assert tiles is not None
        return self._resolver.resolve("cast", word, tiles)

    def _promise(self, outcome: Outcome) -> float:
        """A rough worth, which leaves out what the word sets off."""
        stops_the_chant = outcome.shatters or outcome.impact.kills
        guard = self._for_the_guards(outcome)
        return (
            outcome.impact.allowed_damage
            + guard
            + self._threat * stops_the_chant
            + self._for_the_run(outcome)
        )

    def _for_the_guards(self, outcome: Outcome) -> float:
        return self._guard_price * guards_broken(self.target, outcome.guard_hit) if outcome.guard_hit else 0

    def _for_the_run(self, outcome: Outcome) -> float:
        """What it is worth beyond this duel."""
        return self._for_the_party(outcome) + self._hit * _DARE * self._steps_to_the_dare(outcome)

    def _steps_to_the_dare(self, outcome: Outcome) -> int:
        if (dare := self._dare) is None:
            return 0
        before, after = self._progress, progress_after(self._state, dare, outcome, chanted=False)
        words = min(after.words, dare.count) - min(before.words, dare.count)
        return words + min(after.shatters, dare.shatters) - min(before.shatters, dare.shatters) - after.misses

    def _for_the_party(self, outcome: Outcome) -> float:
        """The worth of the party's health and of its lasting counters."""
        impact = outcome.impact
        if not impact.changes and not outcome.backlash:
            return 0.0
        gains = (each for each in impact.changes if type(each) is CounterChange)
        growth = sum(each.amount * self._growth_of(memory_key(each.holder, each.name)) for each in gains)
        protection = impact.shield + impact.heal + impact.drain - outcome.cost
        return protection * (self._health_price - 1) + self._hit * min(
            growth * self._turns_left, _MOST_FOR_GROWTH
        )

    def _growth_of(self, key: str) -> float:
        """The share by which one more of a counter raises later hits."""
        if key not in self._lasting:
            return 0.0
        if key not in self._growth:
            self._growth[key] = log(self._damage_with(key, _COUNTER_STEP) / self._damage_with(key, 0))
        return self._growth[key] / _COUNTER_STEP

    def _damage_with(self, key: str, more: int) -> int:
        """The best word's damage, cast and chanted, with more of a counter."""
        state, best = self._state.copy(0), self._hardest
        state.memory[key] = state.memory.get(key, 0) + more
        resolver = WordResolver(state, state.actor, state.wizards[self.target.seat])
        cast, chant = (resolver.resolve(action, best.word, best.tiles) for action in ("cast", "chant"))
        return max(cast.impact.damage + chant.impact.damage, 1)


def _cost_of_the_last_round(duel: Duel, hit: int) -> float:
    """The health that the actor can expect to lose in it, to threats and to sudden death."""
    actor, rules = duel.actor, duel.setup.rules
    threats = filter(None, (duel.threat(enemy.seat) for enemy in duel.enemies))
    blows = max(sum(each.impact.damage for each in threats), _USUAL_BLOW * actor.max_health)
    turns = sum(
        max(enemy.health / (_SHARE_OF_THE_BEST_HIT * hit), len(enemy.standing_guards))
        for enemy in duel.enemies
    )
    last_round = duel.round + turns / len(duel.state.living(actor.seat[0]))
    percent = max(last_round - rules.sudden_death_round + 1, 0) * rules.sudden_death_percent
    # The party's health is gone within six rounds of sudden death.
    return _SHARE_THAT_LANDS * blows + actor.max_health * min(percent, 6 * rules.sudden_death_percent) / 100


def _worth_a_glance(words: list[str]) -> list[str]:
    """Limits the words to the longest and some of the rest, which are in a random order."""
    return list(dict.fromkeys(nlargest(_WORDS_GLANCED_AT // 2, words, key=len) + words))[:_WORDS_GLANCED_AT]


def _lasting_counters(duel: Duel) -> set[str]:
    """The keys of the actor's counters that last the run and are never reset."""
    gained, reset = set[str](), set[str]()
    for bound in duel.setup.loadouts[duel.actor.seat].traits:
        effects, holder = bound.trait.effects, bound.origin.holder
        if bound.trait.lasts == "run":
            gained.update(memory_key(holder, name) for name in effects.gain or ())
        reset.update(memory_key(holder, name) for name in effects.reset or ())
    return gained - reset
