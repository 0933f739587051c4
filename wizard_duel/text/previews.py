"""What a word would do, in short phrases."""

from wizard_duel.engine.duel import Duel, Exposure
from wizard_duel.engine.impact import Impact
from wizard_duel.engine.outcome import Outcome, burn_damage
from wizard_duel.engine.tiles import spaced_letters
from wizard_duel.phrases import counted


def describe_damage(duel: Duel, outcome: Outcome) -> str:
    impact = outcome.impact
    blocked = min(duel.wizards[outcome.target].shield, impact.damage)
    note = ", a knockout" if impact.kills else f" ({blocked} blocked)" if blocked else ""
    return f"{impact.damage} damage{note}"


def describe_side_effects(duel: Duel, outcome: Outcome) -> list[str]:
    """All that the actor's word does besides its damage."""
    phrases = []
    if outcome.shatters:
        phrases.append("shatters the chant")
    elif outcome.strikes:
        phrases.append(f"knocks out {counted(len(outcome.strikes), 'letter')}")
    phrases += [f"{name}!" for name in outcome.impact.traits]
    phrases += _impact_phrases(outcome.impact)
    if backlash := outcome.backlash:
        returned = [f"{backlash.damage} damage"] if backlash.damage else []
        answer = ", ".join(returned + _impact_phrases(backlash))
        phrases.append(f"sets off {', '.join(backlash.traits)}" + (f" ({answer})" if answer else ""))
    if burn := burn_damage(duel.state, duel.actor, outcome.tiles):
        phrases.append(f"you burn for {burn}")
    return phrases


def describe_exposure(exposure: Exposure, enemy_count: int) -> str:
    holds = "The enemy holds" if enemy_count == 1 else "The enemies hold"
    return f"{holds} {exposure.held} of these letters; {exposure.needed} shatter it"


def describe_hint(word: str, step: int) -> str:
    """Each step, from 1, gives more away."""
    hints = (
        f"Try a word that starts with {word[0]}",
        f"Try a word of {len(word)} letters that starts with {word[0]}",
        f"Try {word}",
    )
    return hints[min(step, len(hints)) - 1]


def describe_missed(outcome: Outcome) -> str:
    shatters = ", shattering the chant" if outcome.shatters else ""
    return f"You could have cast {outcome.word}: {outcome.impact.damage} damage{shatters}."


def _impact_phrases(impact: Impact) -> list[str]:
    phrases = {
        "{} to every enemy": impact.storm,
        "+{} shield": impact.shield,
        "heals {}": impact.heal,
        "drains {}": impact.drain,
        "sheds {} poison": impact.cleanse,
        "{} poison": impact.poison,
        "burns {}": spaced_letters(impact.burned),
        "freezes {}": spaced_letters(impact.frozen),
        "steals {}": spaced_letters(impact.stolen),
        "echoes {}": impact.echo,
        "costs {} health": impact.self_damage,
    }
    return [phrase.format(amount) for phrase, amount in phrases.items() if amount]
