"""The stakes of a move and the forecast for a chant, as short labels."""

from collections.abc import Mapping

from wizard_duel.ai.forecast import ChantForecast, EnemyAnswer, Stakes
from wizard_duel.engine.events import GuardChanged
from wizard_duel.messages import Message, PluralMessage, grouped, join_and, join_list, tr, tr_plural
from wizard_duel.text.previews import with_sparks

_BITES = {
    "will": PluralMessage("{name} will bite out {count} letter", "{name} will bite out {count} letters"),
    "might": PluralMessage("{name} might bite out {count} letter", "{name} might bite out {count} letters"),
    "can": PluralMessage("{name} can bite out {count} letter", "{name} can bite out {count} letters"),
}
_GUARDS_STOP = Message("guards stop {amount:,} more")
_PHASE_STOPS = Message("a new phase stops {amount:,} more")
_KNOCKS = {
    "will": PluralMessage("{name} will knock out {count} letter", "{name} will knock out {count} letters"),
    "might": PluralMessage("{name} might knock out {count} letter", "{name} might knock out {count} letters"),
    "can": PluralMessage("{name} can knock out {count} letter", "{name} can knock out {count} letters"),
}


def describe_range(forecast: ChantForecast) -> str:
    least, most, open_ended = forecast.range
    top = f"{grouped(most)}+" if open_ended else grouped(most)
    if least == most:
        return tr("{most} damage", most=top)
    return tr("{least:,} to {most} damage", least=least, most=top)


def describe_risk(forecast: ChantForecast) -> str:
    touching = [each for each in forecast.answers if each.knocked]
    certain = all(each.certain for each in touching)
    if forecast.doomed:
        return tr("You would fall first")
    if forecast.too_late:
        return tr("It will flee first")
    if forecast.risk == "untouched":
        return tr("Can't lose letters")
    if forecast.risk == "shattered":
        return tr("Will be shattered") if certain else tr("Can be shattered")
    if not certain:
        return tr("Can lose letters")
    return tr("Will be bitten") if any(each.teeth for each in touching) else tr("Will lose letters")


def describe_stakes(stakes: Stakes, names: Mapping[str, str], sparks: int = 0) -> list[str]:
    """What decides a move, the most important first. `sparks` is how many the word spends."""
    others = [names[seat] for seat in stakes.fells if seat != stakes.target]
    stopper = _GUARDS_STOP if stakes.guards and not stakes.new_phase else _PHASE_STOPS
    phrases = [
        stakes.falls and tr("you fall"),
        stakes.target in stakes.fells and tr("a knockout"),
        others and tr("fells {names}", names=join_and(others)),
        stakes.cost and not stakes.falls and tr("you lose {amount:,} health", amount=stakes.cost),
        stakes.shatters and with_sparks(tr("a shatter"), sparks),
        stakes.guards and _describe_guard_hits(stakes.guards),
        stakes.flees and tr("it flees"),
        stakes.blocked and tr("{amount:,} blocked", amount=stakes.blocked),
        stakes.stopped and stopper(amount=stakes.stopped),
        stakes.shield and tr("+{amount:,} shield", amount=stakes.shield),
    ]
    return [phrase for phrase in phrases if isinstance(phrase, str)]


def _describe_guard_hits(hits: tuple[GuardChanged, ...]) -> str:
    if (hit := hits[0]).cause == "broken":
        return tr_plural("breaks a guard", "breaks {count} guards", len(hits))
    return tr("only cracks a guard") if hit.strength else tr("wears a guard away")


def describe_chant_stakes(forecast: ChantForecast, names: Mapping[str, str]) -> list[str]:
    """The damage that its chanter takes while it hangs, and then its landing if nobody answers it."""
    stakes = describe_stakes(forecast.stakes, names)
    if stakes and (forecast.range.least != forecast.range.most or forecast.range.open_ended):
        stakes = [tr("if unanswered: {stakes}", stakes=join_list(stakes))]
    if forecast.suffered and not forecast.doomed:
        stakes.insert(0, tr("you take {amount:,} first", amount=forecast.suffered))
    return stakes


def describe_answers(forecast: ChantForecast, names: Mapping[str, str]) -> list[str]:
    """A line for each enemy who moves before the chant lands. `names` is by seat."""
    lines = [_describe_answer(answer, names[answer.seat]) for answer in forecast.answers]
    if forecast.risk == "shattered" and not any(answer.shatters for answer in forecast.answers):
        lines.append(tr("Together they can knock out the {needed} that shatter it", needed=forecast.needed))
    return lines


def _describe_answer(answer: EnemyAnswer, name: str) -> str:
    if answer.mute:
        return tr("{name} can't cast", name=name)
    if not answer.knocked:
        return tr("{name} can't touch it", name=name)
    certainty = "will" if answer.certain else "might" if answer.unsure else "can"
    if not answer.shatters or answer.certain:
        text = (_BITES if answer.teeth else _KNOCKS)[certainty](answer.knocked, name=name)
    else:
        text = (
            tr("{name} might shatter it", name=name)
            if answer.unsure
            else tr("{name} can shatter it", name=name)
        )
    return text if answer.certain else with_sparks(text, answer.sparks)
