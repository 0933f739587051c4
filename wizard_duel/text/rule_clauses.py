"""Builds a rule's sentence: the occasion on which it fires, its subject, and what the subject does."""

from collections.abc import Iterable, Sequence

from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.conditions import qualified
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.moments import ENEMY_WORD, MOMENTS, OWN_WORD
from wizard_duel.engine.language.nouns import are_themes, list_noun
from wizard_duel.engine.language.quantities import QUANTITIES, noun
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.traits import MAX_TIMES
from wizard_duel.engine.language.wording import MAX_ORDINAL, RuleContext, WordingBySide, clause, ordinal
from wizard_duel.messages import Message, PluralMessage, join_and, join_list, join_or, tr, tr_plural

_SHORTEST_WORD = 3
_DONE_BY_WORDS = frozenset({"word", "cast", "chant_landed"})
_OWNER = WordingBySide(Message("you {do}"), Message("it {do}"))
_OWNER_ALSO = WordingBySide(Message("you also {do}"), Message("it also {do}"))
_AND_OWNER = WordingBySide(Message("{first}, and you {do}"), Message("{first}, and it {do}"))
_THEN_RESET = WordingBySide(Message("Then you lose your {things}."), Message("Then it loses its {things}."))
_FIRST_WORDS = {
    "duel": WordingBySide(
        PluralMessage("with your first word of a duel", "with your first {count} words of a duel"),
        PluralMessage("with its first word of a duel", "with its first {count} words of a duel"),
    ),
    "run": WordingBySide(
        PluralMessage("with your first word of a run", "with your first {count} words of a run"),
        PluralMessage("with its first word of a run", "with its first {count} words of a run"),
    ),
}
_FOR_TWO = Message("{effect} (×{factor:g} for two)")
_FOR_SOME = Message("{effect} (×{factor:g} for {count})")
_AT_MOST = Message("{effect} (up to ×{factor:g}, for {count})")
_USES = {
    "duel": PluralMessage("once a duel", "{count} times a duel"),
    "run": PluralMessage("once a run", "{count} times a run"),
}
_TWO_USES = {"duel": Message("twice a duel"), "run": Message("twice a run")}


def capitalised(text: str) -> str:
    """Almost any clause can come first, so the capital is added here and a clause needs only one message."""
    return text[:1].upper() + text[1:]


def sentence(main: str, openings: Iterable[str] = ()) -> str:
    """`openings` say when, and may be empty."""
    if opening := join_list(filter(None, openings)):
        return capitalised(tr("{opening}, {main}.", opening=opening, main=main))
    return capitalised(tr("{main}.", main=main))


def owner_does(phrases: Iterable[str], context: RuleContext) -> str:
    """Such as "you gain 3 shield and heal 2 health"."""
    nothing = WordingBySide(Message("do nothing"), Message("does nothing"))
    return clause(_OWNER, context, do=join_and(list(phrases) or [clause(nothing, context)]))


def words_that_meet(when: Condition, context: RuleContext) -> str:
    """Such as "food words" or "chants with no E"."""
    words = tr("words")
    if when.chanted:
        words, when = tr("chants"), when.without("chanted")
    elif are_themes(when.in_list):
        words, when = tr("{theme} words", theme=_themes(when)), when.without("in_list")
    return qualified(words, when.about_word(context))


def describe_rule(
    trait: Trait, context: RuleContext, before: Trait | None = None, openings: Sequence[str] = ()
) -> str:
    """If the rule `before` it has the same occasion, it says "also" and does not repeat the occasion."""
    effects, event = trait.effects, trait.when.event
    context = context._replace(
        when=trait.when, repeats=trait.per != "word", of_enemy_word=event in ENEMY_WORD
    )
    afterwards = [tr("It doesn't take a turn.")] if event == "use" else []
    # A hero's panel has no room for this, and the log names any bonus of its own that a chant loses.
    if event == "enemy_word" and _asks_the_round(trait.when):
        afterwards.append(tr("A chant counts in the round it lands in."))
    if effects.reset == (trait.per,) and len(effects.given) > 1:
        effects = Effects(**{**effects.given, "reset": ()})
        afterwards.insert(0, clause(_THEN_RESET, context, things=noun(trait.per, 2)))
    by_words = _done_by_words(trait, effects, context)
    by_owner = {key: text for key, text in effects.phrases(context).items() if key not in by_words}
    # After several effects, "for each" would seem to belong to the last alone.
    several = len(by_words) + len(by_owner) > 1
    of_words, of_owner = (
        [_in_full(key, text, trait, context, several) for key, text in phrases.items()]
        for phrases in (by_words, by_owner)
    )
    also = before is not None and _can_follow(trait, before, context)
    if not also:
        openings = [*openings, *_describe_occasion(trait, context, words_lead=bool(of_words))]
    elif event in OWN_WORD and any(EFFECTS[key].stage == "count" for key in by_owner):
        # Alone, "you also deal ×2 damage" would seem to hold for every word.
        openings, also = [*openings, tr("with that word")], bool(of_words)
    if several and context.repeats:
        openings = [*openings, _describe_per(trait, context)]
    main = _main_clause(trait, context, of_words, of_owner, also)
    return " ".join([sentence(main, openings), *afterwards])


def _asks_the_round(when: Condition) -> bool:
    return when.chanted is not False and any(part.even_round is not None for part in (when, *when.parts))


def _main_clause(
    trait: Trait, context: RuleContext, of_words: list[str], of_owner: list[str], also: bool
) -> str:
    if trait.when.event == "always" and of_owner:
        return join_and(of_owner)
    if not of_words:
        return (
            clause(_OWNER_ALSO, context, do=join_and(of_owner))
            if also and of_owner
            else owner_does(of_owner, context)
        )
    if also:
        main = tr("they also {do}", do=join_and(of_words))
    elif trait.when.event == "chant_lost":
        main = tr("they {do}", do=join_and(of_words))
    else:
        main = tr("{words} {do}", words=_words(trait, context), do=join_and(of_words))
    return clause(_AND_OWNER, context, first=main, do=join_and(of_owner)) if of_owner else main


def _occasion_key(trait: Trait) -> object:
    """Equal for rules that fire on the same occasions."""
    when = trait.when
    if when.tile and when.tile == WordTile(types=when.tile.types) and not when.tile_types:
        when = Condition(**when.without("tile").given, tile_types=when.tile.types)  # These mean the same.
    return when, trait.every, trait.uses, trait.remembers and trait.lasts


def _can_follow(trait: Trait, before: Trait, context: RuleContext) -> bool:
    """The sentence before it must have said the whole occasion, with the same subject."""
    same_subject = bool(_done_by_words(before, before.effects, context)) == bool(
        _done_by_words(trait, trait.effects, context)
    )
    stated = _stated_condition(before) == before.when or _stated_condition(trait) != trait.when
    return (
        _occasion_key(trait) == _occasion_key(before)
        and trait.when.event != "always"
        and same_subject
        and stated
    )


def _done_by_words(trait: Trait, effects: Effects, context: RuleContext) -> dict[str, str]:
    """The clauses that have the words as their subject. Only the reader's own do more than deal damage."""
    event = trait.when.event
    if event not in _DONE_BY_WORDS | ENEMY_WORD or _counts_words(trait):
        return {}
    phrases = effects.phrases(context._replace(of_words=True))
    if event in _DONE_BY_WORDS and not context.theirs:
        return phrases
    return {key: text for key, text in phrases.items() if EFFECTS[key].stage == "count"}


def _in_full(key: str, phrase: str, trait: Trait, context: RuleContext, one_of_several: bool) -> str:
    """An effect's clause, with how long it lasts and how it repeats."""
    if key == "gain" and trait.lasts == "run":
        phrase = tr("{effect} (kept all run)", effect=phrase)
    if not context.repeats:
        return phrase
    # Repeats of a multiplier add up, which its number alone doesn't say.
    multiplies, capped = key == "multiply", trait.max_times < MAX_TIMES
    if not one_of_several:
        for_each = _describe_per(trait, context, with_limit=not multiplies)
        phrase = tr("{effect} {for_each}", effect=phrase, for_each=for_each)
    if not multiplies:
        return phrase
    times = trait.max_times if capped else 2
    example = _AT_MOST if capped else _FOR_TWO if trait.per_every == 1 else _FOR_SOME
    return example(effect=phrase, count=times * trait.per_every, factor=trait.effects.boost.factor_for(times))


def _stated_condition(trait: Trait) -> Condition:
    """Leaves out the tile or the letters that it asks for, if the rest of the sentence names them."""
    when, tile = trait.when, trait.when.tile
    only_again = trait.effects.given.keys() == {"fire_again"}
    if trait.remembers:
        return when
    if trait.per == "held":
        return when.without("holds")
    if tile and not tile.place and (trait.per in ("tile", "tile_value") or only_again):
        return when.without("tile")
    names_place = trait.per == "tile_value" or trait.effects.fire_again
    if names_place and tile and tile.is_any and abs(tile.place) <= _SHORTEST_WORD:
        return when.without("tile")
    return when


def _words(trait: Trait, context: RuleContext) -> str:
    """Such as "your food words of 5 or more letters". Empty at a moment that has no word."""
    when = _stated_condition(trait)
    moment = MOMENTS[when.event]
    if moment.themed and are_themes(when.in_list):
        words = clause(moment.themed, context, theme=_themes(when))
        return qualified(words, when.without("in_list").about_word(context))
    if when.event == "enemy_word" and not (when.needs_word or context.theirs):
        return tr("words that hit you")
    return qualified(clause(moment.words, context), when.about_word(context)) if moment.words else ""


def _themes(when: Condition) -> str:
    return join_or(map(list_noun, when.in_list))


def _counts_words(trait: Trait) -> bool:
    """Its occasion is only a count, as in "every 3 turns" or "with your first word"."""
    when = trait.when
    if trait.every > 1:
        return when.given.keys() <= {"event"} and MOMENTS[when.event].every is not None
    return bool(trait.uses) and not when.given


def _describe_occasion(trait: Trait, context: RuleContext, words_lead: bool) -> list[str]:
    """How often, when, and in what state of the duel. Words that are the subject need no "when"."""
    when = _stated_condition(trait)
    moment = MOMENTS[when.event]
    if _counts_words(trait) and trait.every == 1:
        return [clause(_FIRST_WORDS[trait.lasts], context, trait.uses)]
    often = [_describe_uses(trait), _describe_every(trait)]
    if _counts_words(trait):
        return often
    # At health_crossed, the moment's own clause gives the share of health.
    unsaid = when.without("event", "health_below") if when.event == "health_crossed" else when
    state = unsaid.about_duel(context)
    if when.event == "always" or (words_lead and when.event != "chant_lost"):
        return [*often, state and tr("while {state}", state=state)]
    if context.of_tile and when.event == "word" and not when.needs_word:
        return [state and tr("if {state}", state=state)]
    says = moment.says if when.needs_word or words_lead else moment.any_word or moment.says
    words = _words(trait, context) if when.event in _DONE_BY_WORDS else words_that_meet(when, context)
    happens = clause(says, context, when.health_below, words=words)
    return [*often, happens, state and tr("if {state}", state=state)]


def _describe_uses(trait: Trait) -> str:
    if trait.uses == 2:
        return _TWO_USES[trait.lasts]()
    return _USES[trait.lasts](trait.uses) if trait.uses else ""


def _describe_every(trait: Trait) -> str:
    if trait.every == 1:
        return ""
    if (alone := MOMENTS[trait.when.event].every) and _counts_words(trait):
        every = alone(trait.every)
    elif trait.every > MAX_ORDINAL:
        every = tr("once every {count} times", count=trait.every)
    else:
        every = tr("every {nth} time", nth=ordinal(trait.every))
    return tr("{every} (counted all run)", every=every) if trait.lasts == "run" and not trait.uses else every


def _describe_per(trait: Trait, context: RuleContext, with_limit: bool = True) -> str:
    count, tile = trait.per_every, trait.when.tile
    match trait.per:
        case "held":
            things = join_or(trait.when.holds)
        case "tile" if tile.place:
            things = tr_plural("such tile", "such tiles", count)
        case "tile":
            things = tr_plural("{tiles} in the word", "{tiles} in the word", count, tiles=tile.noun(count))
        case "tile_value" if tile.place:
            things = tr_plural(
                "point on the {place} tile", "points on the {place} tile", count, place=tile.place_name
            )
        case "tile_value":
            things = tr_plural(
                "point on the word's {tiles}", "points on the word's {tiles}", count, tiles=tile.noun(2)
            )
        case name:
            things = noun(name, count, context)
    capped = trait.max_times < MAX_TIMES
    if capped and not with_limit and count == 1:
        return tr("per {thing}", thing=things)
    if not (capped and with_limit):
        return tr_plural("for each {things}", "for every {count} {things}", count, things=things)
    # A bare number would seem to limit the effect, so the limit says what it counts.
    most = trait.max_times * count
    if count > 1:
        return tr("per {count} of the first {most} {things}", count=count, most=most, things=things)
    return tr("per {thing} (up to {most} {units})", thing=things, most=most, units=_units(trait, context))


def _units(trait: Trait, context: RuleContext) -> str:
    """The short name of what `per` counts, to follow `max_times`."""
    most = trait.max_times
    match trait.per:
        case "held":
            return tr_plural("match", "matches", most)
        case "tile":
            return tr_plural("tile", "tiles", most)
        case "tile_value":
            return tr_plural("point", "points", most)
    unit = QUANTITIES[trait.per].unit if trait.per in QUANTITIES else None
    return unit(most) if unit else noun(trait.per, most, context)
