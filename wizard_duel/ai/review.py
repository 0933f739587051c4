"""Looks for a move that was much better than a person's, and worse in no way."""

from collections import defaultdict
from dataclasses import replace

from wizard_duel.ai.advice import WordPlay, forecast_play, likely_plays
from wizard_duel.ai.change_values import impact_worth
from wizard_duel.ai.word_scorer import ScoredWord, WordScorer
from wizard_duel.engine.changes import CounterChange, StatusChange
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.moves import Move
from wizard_duel.engine.playing.dare_progress import dare_progress, progress_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.specs import AiSpec

# A move is much better if it deals this many times the damage, and at least this much more.
_TIMES_BETTER, _LEAST_GAIN = 2, 10
# A word is within reach if it has at most this many letters more than the one that was played.
_REACH = 3


def as_played(duel: Duel, move: Move) -> WordPlay | None:
    """With the tiles that the player chose. A chant is valued at the most that it could land for."""
    if move.action not in ("cast", "chant"):
        return None
    outcome = duel.preview(move)
    scorer = WordScorer(duel, duel.wizards[outcome.target])
    usual = scorer.cast(outcome.word, move.sparks) if move.action == "cast" else scorer.chant(outcome.word, 1)
    worth = usual.worth + outcome.impact.allowed_damage - usual.outcome.impact.allowed_damage
    if move.action == "cast":
        return WordPlay(worth, "cast", outcome)
    return forecast_play(duel, replace(usual, worth=worth, outcome=outcome), 1)


def better_play(duel: Duel, move: Move, level: AiSpec) -> WordPlay | None:
    """One of the words that `level` knows. Call it before the move is played."""
    played = as_played(duel, move)
    if move.action == "use" or (played and _ends_a_fight(duel, move, played)):
        return None
    length = len(played.outcome.word) if played else _REACH
    longest = min(level.max_word_length, length + _REACH)
    words = [word for word in duel.words(level.vocabulary) if len(word) <= longest]
    kept = _gains(duel, played.action, played.outcome) if played else {}
    dealt = played.most_damage if played else 0

    def loses_nothing(option: ScoredWord) -> bool:
        if option.outcome.impact.past_shield <= dealt:
            return False
        gains = _gains(duel, option.action, option.outcome)
        return all(gains.get(key, 0) >= kept.get(key, 0) for key in gains.keys() | kept.keys())

    def is_much_better(play: WordPlay) -> bool:
        if play.worth <= (played.worth if played else 0):
            return False
        if play.forecast and play.forecast.risk != "untouched" and any(each > 0 for each in kept.values()):
            return False  # A chant that loses letters may lose its gains too.
        if play.action == "cast" and play.outcome.impact.kills:
            return True
        return play.least_damage >= max(dealt * _TIMES_BETTER, dealt + _LEAST_GAIN)

    plays = []
    for enemy in duel.enemies:
        scorer = WordScorer(duel, enemy)
        casts = [] if duel.must_chant else [scorer.cast(word) for word in words]
        chants = [scorer.chant(word, 1) for word in words]
        plays += likely_plays(duel, list(filter(loses_nothing, casts)), list(filter(loses_nothing, chants)))
    return max(filter(is_much_better, plays), key=lambda play: play.worth, default=None)


def _ends_a_fight(duel: Duel, move: Move, played: WordPlay) -> bool:
    """It knocks its target out, or wins before anyone else moves, such as by poison."""
    trial = Duel(duel.state.copy(0))
    trial.play(move)
    return trial.wizards[played.outcome.target].fallen or trial.state.winner == duel.actor.side


def _gains(duel: Duel, action: str, outcome: Outcome) -> dict[tuple[object, ...], float]:
    """All that a word does besides its damage, each kind apart, and the more the better for its speller.

    They are never added up: nobody can say how much damage a gain for the whole run is worth to a player.
    """
    state, side = duel.state, duel.actor.side
    gains = defaultdict[tuple[object, ...], float](float)
    for impact in filter(None, (outcome.impact, outcome.backlash, *outcome.aftermath)):
        sign = 1 if impact.seat[0] == side else -1
        if impact is not outcome.impact:
            gains["damage to", impact.enemy] += sign * impact.damage
        for change in impact.changes:
            if isinstance(change, CounterChange):
                own = change.seat[0] == side
                gains["counter", change.holder, change.name] += change.amount if own else -change.amount
            else:
                alone = replace(impact, damage=0, kills=False, changes=(change,))
                status = change.status if isinstance(change, StatusChange) else ""
                gains[type(change), change.seat, status] += sign * impact_worth(state, alone)
    for firing in outcome.impact.firings:
        if firing.rule.trait.uses:
            gains["uses", firing.rule.tally] -= 1
    for tally in outcome.impact.tallies:
        gains["towards a firing", tally] += 1
    gains["sparks", side] = outcome.earns_spark - outcome.sparks
    if chant := duel.wizards[outcome.target].chant:
        ended = outcome.shatters or (action == "cast" and outcome.impact.kills)
        gains["letters knocked out", outcome.target] = len(chant.word) if ended else len(outcome.strikes)
    if outcome.guard_hit:
        gains["guard", outcome.target] = outcome.guard_hit.met * len(outcome.guard_hit.removed)
    if (dare := duel.setup.dare) and side == "a":
        before = dare_progress(state)
        if before.standing(dare, over=False) != "broken":
            after = progress_after(state, dare, outcome, chanted=action == "chant")
            gains["dare", "words"], gains["dare", "misses"] = after.words - before.words, -after.misses
    return gains
