"""The two halves of a rule's sentence: the occasion on which it fires, and its result."""

from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.conditions import during, qualified
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.moments import MOMENTS
from wizard_duel.engine.language.nouns import THEME_NOUNS, list_noun
from wizard_duel.engine.language.quantities import noun
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.traits import MAX_TIMES
from wizard_duel.engine.language.wording import (
    MAX_ORDINAL,
    RuleContext,
    WordingBySide,
    clause,
    ordinal,
)
from wizard_duel.messages import Message, PluralMessage, join_and, join_or, tr, tr_plural

_SHORTEST_WORD = 3
_WORDS_THAT_HIT = WordingBySide(Message("words that hit you"), Message("all your words"))
_THEN_RESET = WordingBySide(Message("{result}, then lose them"), Message("{result}, then it loses them"))
_FIRST_WORDS = {
    "duel": WordingBySide(
        PluralMessage("your first word of a duel", "your first {count} words of a duel"),
        PluralMessage("its first word of a duel", "its first {count} words of a duel"),
    ),
    "run": WordingBySide(
        PluralMessage("your first word of a run", "your first {count} words of a run"),
        PluralMessage("its first word of a run", "its first {count} words of a run"),
    ),
}
_USES = {
    "duel": PluralMessage("once a duel, {occasion}", "{count} times a duel, {occasion}"),
    "run": PluralMessage("once a run, {occasion}", "{count} times a run, {occasion}"),
}
_TWO_USES = {"duel": Message("twice a duel, {occasion}"), "run": Message("twice a run, {occasion}")}


def only_counts(trait: Trait) -> bool:
    """It changes a word's damage and nothing else."""
    return all(EFFECTS[name].phase == "count" for name in trait.effects.given)


def occasion_key(trait: Trait) -> object:
    """Equal for rules that can share one occasion."""
    when = _stated_condition(trait)
    if when.tile and when.tile == WordTile(types=when.tile.types) and not when.tile_types:
        when = Condition(**when.without("tile").given, tile_types=when.tile.types)  # These mean the same.
    return when, trait.every, trait.uses, trait.remembers and trait.lasts


def describe_occasion(trait: Trait, context: RuleContext, brief: bool = False) -> str:
    """`brief` shortens "all words while…" to "while…"."""
    when = _stated_condition(trait)
    if not when.given and trait.uses and trait.every == 1:
        return clause(_FIRST_WORDS[trait.lasts], context, trait.uses)
    if when.event == "health_crossed":
        # The moment's own clause gives the share of health.
        state = when.without("event", "health_below").about_duel(context)
    else:
        state = when.about_duel(context)
    if brief and state and when.event == "word" and not (when.needs_word or trait.remembers):
        return during("", state)
    occasion = during(_describe_moment(trait, when, context), state)
    if trait.every > 1:
        occasion = _every_nth(trait, when, occasion)
    if trait.uses == 2:
        return _TWO_USES[trait.lasts](occasion=occasion)
    return _USES[trait.lasts](trait.uses, occasion=occasion) if trait.uses else occasion


def describe_result(trait: Trait, context: RuleContext) -> str:
    effects, repeats = trait.effects, trait.per != "word"
    spends_counter = effects.reset == (trait.per,) and len(effects.given) > 1
    if spends_counter:
        effects = Effects(**{**effects.given, "reset": ()})
    context = context._replace(when=trait.when, repeats=repeats)
    result = describe_effects(effects, context)
    if repeats:
        for_each = _describe_per(trait, context)
        if len(effects.phrases(context)) > 1:
            # After several effects, it would seem to belong to the last alone.
            result = tr("{for_each}, {result}", for_each=for_each, result=result)
        else:
            result = tr("{result} {for_each}", for_each=for_each, result=result)
        if effects.multiply != 1:
            # Repeats of a multiplier add up, which its number alone doesn't say.
            doubled = max(2 * effects.multiply - 1, 0)
            result = tr(
                "{result} ({count} make ×{factor:g})",
                result=result,
                count=2 * trait.per_every,
                factor=doubled,
            )
        if trait.max_times < MAX_TIMES:
            result = tr(
                "{result}, counting at most {most}", result=result, most=trait.max_times * trait.per_every
            )
    if effects.gain and trait.lasts == "run":
        result = tr("{result} (kept all run)", result=result)
    return clause(_THEN_RESET, context, result=result) if spends_counter else result


def describe_effects(effects: Effects, context: RuleContext) -> str:
    return join_and(effects.phrases(context) or [tr("no effect")])


def _stated_condition(trait: Trait) -> Condition:
    """Leaves out a tile that every word has, if the result names it."""
    tile = trait.when.tile
    result_names_it = trait.per == "tile_value" or trait.effects.fire_again
    if result_names_it and tile and tile.is_any and abs(tile.place) <= _SHORTEST_WORD:
        return trait.when.without("tile")
    return trait.when


def _describe_moment(trait: Trait, when: Condition, context: RuleContext) -> str:
    moment = MOMENTS[when.event]
    if moment.themed and when.in_list and THEME_NOUNS.keys() >= set(when.in_list):
        words = clause(moment.themed, context, theme=join_or(map(list_noun, when.in_list)))
        return qualified(words, when.without("in_list").about_word(context))
    if clauses := when.about_word(context):
        return qualified(clause(moment.qualified or moment.says, context), clauses)
    if when.event == "enemy_word" and only_counts(trait):
        return clause(_WORDS_THAT_HIT, context)
    return clause(moment.says, context, when.health_below)


def _every_nth(trait: Trait, when: Condition, occasion: str) -> str:
    alone = MOMENTS[when.event].every
    if trait.every > MAX_ORDINAL:
        occasion = tr("{occasion}, one time in {every}", occasion=occasion, every=trait.every)
    elif alone and when.given.keys() <= {"event"}:
        occasion = alone(nth=ordinal(trait.every), count=trait.every)
    else:
        occasion = tr("{occasion}, every {nth} time", occasion=occasion, nth=ordinal(trait.every))
    return (
        tr("{occasion} of a run", occasion=occasion) if trait.lasts == "run" and not trait.uses else occasion
    )


def _describe_per(trait: Trait, context: RuleContext) -> str:
    count, tile = trait.per_every, trait.when.tile
    match trait.per:
        case "held" | "tile":
            return tr_plural("for each", "for every {count}", count)
        case "tile_value" if tile.place:
            return tr_plural(
                "for each point of the {place} tile's value",
                "for every {count} points of the {place} tile's value",
                count,
                place=tile.place_name,
            )
        case "tile_value":
            return tr_plural(
                "for each point of their value", "for every {count} points of their value", count
            )
    return tr_plural(
        "for each {things}", "for every {count} {things}", count, things=noun(trait.per, count, context)
    )
