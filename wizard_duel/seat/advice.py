"""Hints, and advice on a person's last move."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from wizard_duel.ai.advice import Advice, Hint, WordPlay, review
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import shown_rule_name
from wizard_duel.engine.moves import Move
from wizard_duel.messages import Message, join_and, tr, tr_plural
from wizard_duel.seat.view import AdviceView
from wizard_duel.text.naming import spaced

_EXECUTOR = ThreadPoolExecutor(1, "adviser")
_HINTS = {
    "cast": (
        Message("Cast a word of the theme {theme}"),
        Message("Cast a word that starts with {letter}"),
        Message("Cast a word of {length} letters that starts with {letter}"),
        Message("Cast {word}"),
    ),
    "chant": (
        Message("Chant a word of the theme {theme}"),
        Message("Chant a word that starts with {letter}"),
        Message("Chant a word of {length} letters that starts with {letter}"),
        Message("Chant {word}"),
    ),
}
_BETTER_MOVES = {
    ("cast", "other_word"): Message("Casting {word} would have {results}."),
    ("cast", "same_word"): Message("Casting {word} instead would have {results}."),
    ("cast", "other_target"): Message("Casting {word} at {target} would have {results}."),
    ("chant", "other_word"): Message("Chanting {word} would have {results}."),
    ("chant", "same_word"): Message("Chanting {word} instead would have {results}."),
    ("chant", "other_target"): Message("Chanting {word} at {target} would have {results}."),
}


class Adviser:
    """It works on a thread: against a team, advice can take half a second, which would stall the window."""

    def __init__(self) -> None:
        self._played: tuple[Duel, Move] | None = None
        self._advice: Future[AdviceView | None] | None = None

    def note(self, before: Duel, move: Move) -> None:
        """`before` is a copy of the duel as it stood, which nothing else may use."""
        self._played, self._advice = (before, move), None

    def advice(self, seconds: float | None) -> AdviceView | None:
        """Starts the work if need be, and waits that long for it. With None it waits until it is done."""
        if self._played:
            self._advice, self._played = _EXECUTOR.submit(_advise, *self._played), None
        return self._advice.result() if self._advice and wait([self._advice], seconds).done else None


def _advise(duel: Duel, move: Move) -> AdviceView | None:
    if (advice := review(duel, move)) is None:
        return None
    return AdviceView(
        describe_advice(advice), "missed" if advice.better else "best" if advice.best else "close"
    )


def describe_hint(hint: Hint, step: int) -> str:
    """Each step, from 1, gives more away."""
    steps, word = _HINTS[hint.action][0 if hint.theme else 1 :], hint.word
    return steps[min(step, len(steps)) - 1](
        theme=spaced(hint.theme), letter=word[0], length=len(word), word=word
    )


def describe_advice(advice: Advice) -> str:
    played, better = advice.played, advice.better
    if better is None:
        assert played is not None
        return _praise(played, advice.best)
    word = better.outcome.word
    same_word = played is not None and played.outcome.word == word
    difference = "other_target" if advice.elsewhere else "same_word" if same_word else "other_word"
    return _BETTER_MOVES[better.action, difference](
        word=word, target=advice.elsewhere, results=_results(better, played)
    )


def _praise(play: WordPlay, best: bool) -> str:
    word = play.outcome.word
    if play.forecast and play.forecast.risk == "shattered":
        return tr("{word} was a fair gamble, but open to a shatter.", word=word)
    if not best and play.outcome.whole_bank:
        return tr("Well spelled: {word} used your whole bank.", word=word)
    if not best:
        return tr("{word} was nearly the best word there.", word=word)
    if play.action == "cast" and play.outcome.impact.kills:
        return tr("Well spelled: {word} is a knockout.", word=word)
    if play.outcome.shatters:
        return tr("Well spelled: {word} shatters the chant, and no common word did better.", word=word)
    return tr("Well spelled: no common word beat {word}.", word=word)


def _results(better: WordPlay, played: WordPlay | None) -> str:
    """What the better word would have done that the played one did not, the most important first."""
    new = better.outcome
    if better.action == "cast" and new.impact.kills:
        return tr("been a knockout")
    least = better.forecast.range.least if better.forecast else new.impact.past_shield
    if better.forecast is None:
        damage = tr("dealt {amount:,}", amount=least)
    elif least:
        damage = tr("landed for at least {amount:,}", amount=least)
    else:
        damage = tr("landed for up to {amount:,}", amount=better.forecast.range.most)
    if new.shatters and not (played and played.outcome.shatters):
        return tr("shattered the chant, and {damage}", damage=damage)
    if played is None:
        return damage
    if (risk := played.forecast) and risk.doomed:
        return tr("{damage}; you fall before your chant lands", damage=damage)
    if risk and risk.risk == "shattered":
        return tr("{damage}; your chant can be shattered", damage=damage)
    gains, most = _gains(better, played), risk.range.most if risk else played.outcome.impact.past_shield
    if least > most and played.action == "cast" and played.outcome.shatters and not new.shatters:
        return tr("{damage}, against your {most:,}, but shattered nothing", damage=damage, most=most)
    if least > most and gains:
        return tr("{damage}, against your {most:,}, and {gain}", damage=damage, most=most, gain=gains[0])
    if least > most:
        return tr("{damage}, against your {most:,}", damage=damage, most=most)
    if risk and not gains and better.action == "cast":
        return tr("{damage} at once", damage=damage)
    if risk and not gains:
        return tr("{damage}, more safely", damage=damage)
    return join_and([damage, *(gains[:2] or [tr("made more of your tiles")])])


def _gains(better: WordPlay, played: WordPlay) -> list[str]:
    new, old = better.outcome, played.outcome
    struck, healed = len(new.strikes) + new.sparks, new.impact.heal + new.impact.drain
    unfired = [shown_rule_name(name) for name in new.impact.traits if name not in old.impact.traits]
    avoided = () if new.backlash else played.harmful_rules
    gains = [
        struck > len(old.strikes) + old.sparks
        and tr_plural("knocked out {count} letter", "knocked out {count} letters", struck),
        new.sparks < old.sparks and tr("kept your sparks"),
        new.earns_spark and not old.earns_spark and tr("earned a spark"),
        unfired and tr("set off {trait}", trait=unfired[0]),
        any(avoided[:1]) and tr("avoided {trait}", trait=avoided[0]),
        new.impact.shield > old.impact.shield and tr("given {amount} shield", amount=new.impact.shield),
        healed > old.impact.heal + old.impact.drain and tr("healed {amount}", amount=healed),
        new.impact.poison > old.impact.poison and tr("added {amount} poison", amount=new.impact.poison),
        new.impact.self_damage < old.impact.self_damage and tr("cost less health"),
    ]
    return [gain for gain in gains if isinstance(gain, str)]
