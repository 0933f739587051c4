"""Forecasts, advice and hints as sentences, for the window and the terminal alike."""

from collections.abc import Mapping

from wizard_duel.ai.advice import Advice, Hint, WordPlay
from wizard_duel.ai.chant_forecast import ChantForecast, EnemyAnswer
from wizard_duel.ai.stakes import Stakes
from wizard_duel.phrases import counted, listed


def describe_range(forecast: ChantForecast) -> str:
    least, most, open_ended = forecast.range
    top = f"{most:,}{'+' * open_ended} damage"
    return top if least == most else f"{least:,} to {top}"


def describe_risk(forecast: ChantForecast) -> str:
    if forecast.doomed:
        return "You would fall first"
    touching = [each for each in forecast.answers if each.knocked]
    certain = all(each.certain for each in touching)
    return {
        "untouched": "Can't be countered",
        "weakened": "Can be weakened"
        if not certain
        else "Will be bitten"
        if any(each.teeth for each in touching)
        else "Will be weakened",
        "shattered": "Will be shattered" if certain else "Can be shattered",
    }[forecast.risk]


def describe_stakes(stakes: Stakes, names: Mapping[str, str], sparks: int = 0) -> list[str]:
    """What decides a move, the weightiest first. `sparks` is how many the word spends."""
    others = [names[seat] for seat in stakes.fells if seat != stakes.target]
    with_sparks = f" with {counted(sparks, 'spark')}" if sparks else ""
    phrases = [
        (stakes.falls, "you fall"),
        (stakes.target in stakes.fells, "a knockout"),
        (others, f"fells {listed(others) if others else ''}"),
        (stakes.cost and not stakes.falls, f"you lose {stakes.cost:,} health"),
        (stakes.shatters, f"shatters the chant{with_sparks}"),
        (stakes.blocked, f"{stakes.blocked:,} blocked"),
        (stakes.stopped, f"a new phase stops {stakes.stopped:,} more"),
        (stakes.shield, f"+{stakes.shield:,} shield"),
    ]
    return [phrase for applies, phrase in phrases if applies]


def describe_chant_stakes(forecast: ChantForecast, names: Mapping[str, str]) -> list[str]:
    """What comes before its landing, and then that landing if nobody answers it."""
    stakes = describe_stakes(forecast.stakes, names)
    if stakes and (forecast.range.least != forecast.range.most or forecast.range.open_ended):
        stakes = [f"if unanswered: {', '.join(stakes)}"]
    return [*filter(None, [describe_wait(forecast)]), *stakes]


def describe_answers(forecast: ChantForecast, names: Mapping[str, str]) -> list[str]:
    """A line for each enemy who moves before the chant lands. `names` is by seat."""
    lines = [f"{names[answer.seat]} {_what_it_could_do(answer)}" for answer in forecast.answers]
    if forecast.risk == "shattered" and not any(answer.shatters for answer in forecast.answers):
        lines.append(f"Together they can knock out the {forecast.needed} that shatter it")
    return lines


def describe_wait(forecast: ChantForecast) -> str:
    """A chant that no enemy can touch still leaves its chanter open."""
    return f"you take {forecast.suffered:,} first" if forecast.suffered and not forecast.doomed else ""


def describe_advice(advice: Advice) -> str:
    played, better = advice.played, advice.better
    if better is None:
        assert played is not None
        if played.forecast and played.forecast.risk == "shattered":
            return f"{played.outcome.word} was a fair gamble, but open to a shatter."
        if played.outcome.whole_bank and not advice.best:
            return f"Well spelled: {played.outcome.word} used your whole bank."
        if not advice.best:
            return f"{played.outcome.word} was nearly the best word there."
        return f"Well spelled: {_praise(played)}."
    same_word = played is not None and played.outcome.word == better.outcome.word
    aim = f" at {advice.elsewhere}" if advice.elsewhere else " instead" if same_word else ""
    return f"{better.action.capitalize()}ing {better.outcome.word}{aim} {_reason(better, played)}."


def describe_hint(hint: Hint, step: int) -> str:
    """Each step, from 1, gives more away."""
    word, verb = hint.word, hint.action.capitalize()
    hints = [
        *([f"{verb} a word of the theme {hint.theme.replace('_', ' ')}"] if hint.theme else []),
        f"{verb} a word that starts with {word[0]}",
        f"{verb} a word of {len(word)} letters that starts with {word[0]}",
        f"{verb} {word}",
    ]
    return hints[min(step, len(hints)) - 1]


def _what_it_could_do(answer: EnemyAnswer) -> str:
    sparks = f" with {counted(answer.sparks, 'spark')}" if answer.sparks else ""
    if answer.mute:
        return "can't cast"
    if not answer.knocked:
        return "can't touch it"
    verb = "will" if answer.certain else "might" if answer.unsure else "can"
    if answer.shatters and not answer.certain:
        return f"{verb} shatter it{sparks}"
    letters = counted(answer.knocked, "letter")
    return (
        f"{verb} bite out {letters}"
        if answer.teeth
        else f"{verb} knock out {letters}{sparks * (not answer.certain)}"
    )


def _praise(play: WordPlay) -> str:
    word = play.outcome.word
    if play.action == "cast" and play.outcome.impact.kills:
        return f"{word} is a knockout"
    if play.outcome.shatters:
        return f"{word} shatters the chant, and no common word did better"
    return f"no common word beat {word}"


def _reason(better: WordPlay, played: WordPlay | None) -> str:
    """What the better word had that the played one lacked, the weightiest first."""
    new, old = better.outcome, played.outcome if played else None
    least = better.forecast.range.least if better.forecast else new.impact.past_shield
    deals = f"landed for at least {least:,}" if better.forecast else f"dealt {least:,}"
    if better.forecast and not least:
        deals = f"landed for up to {better.forecast.range.most:,}"
    if better.action == "cast" and new.impact.kills:
        return "would have been a knockout"
    if new.shatters and not (old and old.shatters):
        return f"would have shattered the chant, and {deals}"
    if played is None or old is None:
        return f"would have {deals}"
    if (risk := played.forecast) and risk.doomed:
        return f"would have {deals}; you fall before your chant lands"
    if risk and risk.risk == "shattered":
        return f"would have {deals}; your chant can be shattered"
    gains = _gains(better, played)
    if least > (most := risk.range.most if risk else old.impact.past_shield):
        return f"would have {deals}, against your {most:,}" + "".join(f", and {gain}" for gain in gains[:1])
    if risk and not gains:
        return (
            f"would have {deals} at once" if better.action == "cast" else f"would have {deals}, more safely"
        )
    return f"would have {listed([deals, *(gains[:2] or ['made more of your tiles'])])}"


def _gains(better: WordPlay, played: WordPlay) -> list[str]:
    new, old = better.outcome, played.outcome
    struck = len(new.strikes) + new.sparks
    unfired = [name for name in new.impact.traits if name not in old.impact.traits]
    answered_by = old.backlash.traits if old.backlash and not new.backlash else []
    gains = {
        f"knocked out {counted(struck, 'letter')}": struck > len(old.strikes) + old.sparks,
        "kept your sparks": new.sparks < old.sparks,
        "earned a spark": new.earns_spark and not old.earns_spark,
        f"set off {''.join(unfired[:1])}": bool(unfired),
        f"avoided {''.join(answered_by[:1])}": any(answered_by[:1]),
        f"given {new.impact.shield} shield": new.impact.shield > old.impact.shield,
        f"healed {new.impact.heal + new.impact.drain}": (
            new.impact.heal + new.impact.drain > old.impact.heal + old.impact.drain
        ),
        f"added {new.impact.poison} poison": new.impact.poison > old.impact.poison,
        "cost less health": new.impact.self_damage < old.impact.self_damage,
    }
    return [gain for gain, holds in gains.items() if holds]
