"""What a word would do as a cast and as a chant, in full and in summary."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from wizard_duel.ai.forecast import ChantForecast, Stakes
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Step
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.messages import join_list, tr
from wizard_duel.seat import stakes_text
from wizard_duel.seat.view import Tone, WordPreview
from wizard_duel.text.previews import describe_first_turn, describe_side_effects

_GLANCE = 76
"""How many characters can be read at a glance."""
_LONGEST = 96
"""How many a summary may have, if all are decisive."""
_RISK_TONES: dict[str, Tone] = {"untouched": "good", "weakened": "caution", "shattered": "warning"}


def cast_preview(duel: Duel, outcome: Outcome, stakes: Stakes, names: Mapping[str, str]) -> WordPreview:
    decisive = [*stakes_text.describe_stakes(stakes, names, outcome.sparks), *_reductions(outcome.steps)]
    breaks = outcome.guard_hit and outcome.guard_hit.met
    effects = (*decisive, *_details(duel, outcome, wins=len(stakes.fells) >= len(duel.enemies)))
    return WordPreview(
        least=stakes.dealt,
        most=stakes.dealt,
        headline=tr("{damage:,} damage", damage=stakes.dealt),
        summary=_summary(decisive, _details(duel, outcome, brief=True)),
        verdict=(),
        effects=effects,
        tone="danger" if stakes.cost else "counter" if stakes.shatters or breaks else "plain",
        steps_title=tr("As a cast"),
        steps=outcome.steps,
        count=_count(outcome.steps),
    )


def chant_preview(duel: Duel, forecast: ChantForecast, names: Mapping[str, str]) -> WordPreview:
    never_lands = (
        forecast.doomed or forecast.too_late or (forecast.risk == "shattered" and not forecast.range.most)
    )
    stakes = stakes_text.describe_chant_stakes(forecast, names)
    verdict = brief_verdict = [
        stakes_text.describe_risk(forecast),
        *stakes_text.describe_answers(forecast, names),
    ]
    touching = [each for each in forecast.answers if each.knocked]
    if len(forecast.answers) == 1 and forecast.answers[0].certain and not never_lands:
        verdict = brief_verdict = verdict[1:]
    elif len(touching) == 1 and touching[0].certain and not never_lands:
        brief_verdict = [verdict[1 + forecast.answers.index(touching[0])]]
    elif len(forecast.answers) > 1:
        brief_verdict = [verdict[0], *_team_reach(forecast, names, stakes)]
    elif forecast.risk == "untouched":
        brief_verdict = verdict[:1]
    headline = stakes_text.describe_range(forecast)
    if _has_a_likely_damage(forecast):
        verdict = [*verdict, tr("Other moves could make it {damage}", damage=headline)]
        headline = tr("likely {damage:,} damage", damage=forecast.stakes.dealt)
    brief_details, details = [], []
    if not never_lands:
        stakes += _reductions(forecast.steps)
        brief_details = _details(duel, forecast.outcome, brief=True)
        details = _details(duel, forecast.outcome)
    tone = _RISK_TONES[forecast.risk]
    if never_lands or forecast.stakes.cost:
        tone = "danger"
    elif forecast.suffered and forecast.risk == "untouched":
        tone = "plain"
    bitten = any(answer.teeth for answer in forecast.answers)
    steps = forecast.steps if forecast.unanswered or not bitten else ()
    return WordPreview(
        least=forecast.range.least,
        most=forecast.range.most,
        headline=headline,
        summary=_summary([*brief_verdict, *stakes], brief_details),
        verdict=tuple(verdict),
        effects=(*stakes, *details),
        tone=tone,
        steps_title=tr("Chanted, after the bite") if bitten else tr("Chanted, if unanswered"),
        steps=steps,
        count=_count(steps),
    )


def _has_a_likely_damage(forecast: ChantForecast) -> bool:
    """Every enemy's answer is known, as a monster's bite is, and the range allows for the allies' moves."""
    known = bool(forecast.answers) and all(each.certain for each in forecast.answers)
    return known and forecast.range.least < forecast.range.most and forecast.stakes.dealt > 0


def _team_reach(forecast: ChantForecast, names: Mapping[str, str], stakes: list[str]) -> list[str]:
    """How many letters each enemy could knock out, unless the stakes need the room."""
    reach = [f"{names[each.seat]} {each.knocked}" for each in forecast.answers if each.knocked]
    text = tr("{needed} shatter it: {enemies}", needed=forecast.needed, enemies=join_list(reach))
    return [text] if reach and len(_in_a_row([text, *stakes])) <= _GLANCE else []


def _count(steps: Sequence[Step]) -> tuple[tuple[str, str], ...]:
    return tuple((step.name, step.note) for step in steps if step.note)


def _reductions(steps: Sequence[Step]) -> list[str]:
    """The traits and curses that lessen a word's damage."""
    return [
        f"{step.name} {step.note}"
        for before, step in pairwise(steps)
        if step.multiplier < before.multiplier and step.source != "rule"
    ]


def _details(duel: Duel, outcome: Outcome, brief: bool = False, wins: bool = False) -> list[str]:
    return [*filter(None, [describe_first_turn(duel)]), *describe_side_effects(duel, outcome, brief, wins)]


def _summary(decisive: list[str], details: list[str]) -> str:
    """The decisive facts, most important first, and then details. It is never only "and 3 more"."""
    facts = decisive + details
    shown = len(facts)
    while shown > 1 and len(_abridged(facts, shown)) > (_GLANCE if shown > len(decisive) else _LONGEST):
        shown -= 1
    return _abridged(facts, shown)


def _abridged(facts: list[str], shown: int) -> str:
    more = [tr("and {count} more", count=len(facts) - shown)] if shown < len(facts) else []
    return _in_a_row(facts[:shown] + more)


def _in_a_row(phrases: Sequence[str]) -> str:
    return " · ".join(phrases)
