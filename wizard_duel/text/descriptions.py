"""Makes sentences of what letter types, traits, relics and monsters do.

Each condition and effect words its own clause, in engine/language. With `theirs`, a rule is worded as an
enemy's: "it" is the rule's owner, and "you" is the reader.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from itertools import groupby

from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.between_duels import TowerRule
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Trait
from wizard_duel.engine.language.conditions import qualified
from wizard_duel.engine.language.nouns import THEME_NOUNS, list_noun
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.wording import (
    OWN_RULE,
    RuleContext,
    WordingBySide,
    clause,
)
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import Engraving, LetterType, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.messages import (
    Message,
    join_and,
    join_list,
    join_or,
    tr,
    tr_plural,
)
from wizard_duel.text.naming import NameSource, spaced, type_name, with_names
from wizard_duel.text.rule_clauses import (
    describe_effects,
    describe_occasion,
    describe_result,
    occasion_key,
    only_counts,
)

_FADING = {
    "turn_start": Message("Fades by {stacks} as a turn starts."),
    "turn_end": Message("Fades by {stacks} after a turn."),
}
_WEAK_TO_THEME = WordingBySide(
    Message("{name} words deal ×{times:g} damage to you"),
    Message("{name} words deal ×{times:g} damage to it"),
)
_WEAK_TO_LIST = WordingBySide(
    Message("words on the {name} list deal ×{times:g} damage to you"),
    Message("words on the {name} list deal ×{times:g} damage to it"),
)
_DEALT_FROM = WordingBySide(
    Message("your tiles spell words on the {name} list"), Message("its tiles spell words on the {name} list")
)


def describe_trait(trait: Trait, theirs: bool = False, *, names: NameSource) -> str:
    trait, context = with_names(trait, names), RuleContext(theirs)
    return _sentence(describe_result(trait, context), describe_occasion(trait, context))


def describe_traits(
    traits: Iterable[Trait], after_name: str = " – ", theirs: bool = False, *, names: NameSource
) -> str:
    """A line for each, by name."""
    return "\n".join(
        f"{trait.name}{after_name}{describe_trait(trait, theirs, names=names)}" for trait in traits
    )


def without_phase(trait: Trait) -> Trait:
    """For describing a trait where its phase is shown beside it, or is the present one."""
    return replace(trait, when=trait.when.without("phase"))


def describe_letter_type(kind: LetterType, *, names: NameSource) -> str:
    kind = with_names(kind, names)
    sentences = [tr("Stands for any letter.")] if kind.wild else []
    if kind.effects.given:
        when = kind.when.without("tile")
        occasions = [_describe_own_tile(kind.when.tile)] if kind.when.tile else []
        if when.given:
            occasion = describe_occasion(Trait("", kind.effects, when), OWN_RULE)
            occasions.append(
                tr("while it lies in the bank, {words}", words=occasion)
                if kind.in_bank
                else tr("in {words}", words=occasion)
                if when.has_word
                else tr("{occasion} in the bank", occasion=occasion)
            )
        sentences.append(
            _sentence(describe_effects(kind.effects, RuleContext(of_tile=True)), join_list(occasions))
        )
    return " ".join(sentences) or tr("No effect.")


def describe_relic(relic: RelicSpec, *, names: NameSource) -> str:
    """Rules that share an occasion share a sentence."""
    sentences = []
    described = [with_names(each, names) for each in relic.traits if each.effects.is_described]
    for _, group in groupby(described, occasion_key):
        traits = list(group)
        occasion = describe_occasion(traits[0], OWN_RULE, brief=all(map(only_counts, traits)))
        sentences.append(
            _sentence(reduce(_and_also, (describe_result(each, OWN_RULE) for each in traits)), occasion)
        )
    sentences += describe_tower_rules(relic.between_duels)
    sentences += [tr("Then it is used up.")] if relic.used_up else []
    sentences += [] if relic.sellable else [tr("It can't be sold.")]
    return " ".join(sentences)


def describe_tower_rules(rules: Iterable[TowerRule]) -> list[str]:
    return [_sentence(rule.result, rule.occasion) for rule in rules]


def describe_potion(potion: PotionSpec, statuses: Mapping[str, StatusSpec], *, names: NameSource) -> str:
    """With what the statuses that it gives do, since a player buys it before seeing them on the table."""
    notes = [
        f"{statuses[name].name} – {describe_status(statuses[name], theirs, names=names)}"
        for theirs, stacks in ((True, potion.effects.give), (False, potion.effects.take))
        for name in stacks or ()
        if statuses[name].traits
    ]
    return "\n".join([_sentence(describe_effects(with_names(potion.effects, names), OWN_RULE)), *notes])


def describe_status(status: StatusSpec, theirs: bool = False, *, names: NameSource) -> str:
    sentences = [tr("Takes damage in place of health.")] if status == names.statuses.get(SHIELD) else []
    if status.damage:
        sentences.append(tr("Each stack costs {amount} health a turn.", amount=status.damage))
    sentences += _describe_each(status.traits, names, theirs)
    sentences = sentences or [tr("Has no effect of its own.")]
    changes_words = any(trait.when.event == "word" for trait in status.traits)
    if status.fade and status.fades_at == "turn_end" and changes_words:
        sentences.append(tr("Fades by {stacks} after a turn, before a chant can land.", stacks=status.fade))
    elif status.fade:
        sentences.append(_FADING[status.fades_at](stacks=status.fade))
    if status.max_stacks < MAX_AMOUNT:
        sentences.append(tr("Stacks up to {most}.", most=status.max_stacks))
    return " ".join(sentences)


def describe_curse(curse: CurseSpec, *, names: NameSource) -> str:
    sentences = [tr("The tile is unusable.")] if curse.locks else []
    return curse.text or " ".join(sentences + _describe_each(curse.traits, names)) or tr("No effect.")


def describe_threat(threat: Threat, damage: int | None = None, *, names: NameSource) -> str:
    """`damage` is what it would deal now. Without it, the text also says when the threat is chosen."""
    sentences = [_sentence(threat_clause(threat, threat.damage if damage is None else damage, names=names))]
    if threat.deadly and damage != 0:
        sentences.append(tr("Deadly: only a shatter stops it."))
    if damage is None and threat.when.given:
        state = with_names(threat.when, names).about_duel(RuleContext(theirs=True))
        sentences.append(tr("Only while {state}.", state=state))
    if damage is None and threat.quotes:
        sentences.append(tr("It chants words that you have played."))
    return " ".join(sentences)


def threat_clause(threat: Threat, damage: int, *, names: NameSource) -> str:
    """What it does, to go inside a sentence: "5 damage, and it calls a friend"."""
    clauses = [tr("{amount} damage", amount=damage)] if damage else []
    clauses += with_names(threat.effects, names).phrases(RuleContext(theirs=True))
    return _and_also(*clauses) if len(clauses) == 2 else join_and(clauses or [tr("nothing")])


def describe_letter_odds(odds: Mapping[str, float]) -> str:
    groups = (
        (Message("More of {letters}."), [letter for letter in odds if odds[letter] > 1]),
        (Message("Fewer of {letters}."), [letter for letter in odds if odds[letter] < 1]),
    )
    return " ".join(message(letters=join_and(sorted(letters))) for message, letters in groups if letters)


def guard_words(guard: Guard, *, names: NameSource) -> str:
    """The words that break it, as a label: "Words with no E"."""
    when = with_names(guard.when, names)
    words = tr("Words")
    if when.chanted:
        words, when = tr("Chants"), when.without("chanted")
    elif when.in_list and THEME_NOUNS.keys() >= set(when.in_list):
        words, when = (
            tr("{theme} words", theme=join_or(map(list_noun, when.in_list))),
            when.without("in_list"),
        )
    text = qualified(words, when.about_word(RuleContext(theirs=True)))
    return text[:1].upper() + text[1:]


def describe_guard(guard: Guard, strength: int | None = None, *, names: NameSource) -> str:
    """`strength` is what it has left."""
    return tr_plural(
        "{words} break it, and so does any chant. Others need {count} hit.",
        "{words} break it, and so does any chant. Others need {count} hits.",
        strength or guard.strength,
        words=guard_words(guard, names=names),
    )


def describe_guarding(rules: Rules) -> str:
    return tr(
        "Each guard keeps {share}% of its health safe. A cast breaks the first guard that it fits, and deals "
        "{damage}% damage if it fits none. A chant breaks any guard, and two if it fits one.",
        share=rules.guard_health_percent,
        damage=rules.guard_damage_percent,
    )


def describe_rules(wizard: WizardSpec, theirs: bool = False, *, names: NameSource) -> list[tuple[str, str]]:
    """All that sets a wizard or a monster apart, as names and sentences."""
    context = RuleContext(theirs)
    rules = [
        (_name_with_phase(trait), describe_trait(without_phase(trait), theirs, names=names))
        for trait in wizard.traits
        if trait.effects.is_described
    ]
    rules += [
        (tr("{name} (a guard)", name=guard.name), describe_guard(guard, names=names))
        for guard in wizard.guards
    ]
    if engraved := [
        text for pair in wizard.engravings.items() if (text := _describe_engraving(*pair, names))
    ]:
        rules.append((tr("Engravings"), " ".join(engraved)))
    if odds := describe_letter_odds(wizard.letter_odds):
        rules.append((tr("Letters"), odds))
    if wizard.between_duels and not theirs:
        rules.append((tr("In the Tower"), " ".join(describe_tower_rules(wizard.between_duels))))
    if wizard.weak_to and names.rules:
        wording = _WEAK_TO_THEME if wizard.weak_to in THEME_NOUNS else _WEAK_TO_LIST
        name, times = list_noun(spaced(wizard.weak_to)), names.rules.weakness_multiply
        rules.append((tr("Weak Spot"), _sentence(clause(wording, context, name=name, times=times))))
    if wizard.deal_from:
        rules.append(
            (tr("Word list"), _sentence(clause(_DEALT_FROM, context, list_noun(spaced(wizard.deal_from)))))
        )
    return rules


def _sentence(result: str, occasion: str = "") -> str:
    text = (
        tr("{occasion}: {result}.", occasion=occasion, result=result)
        if occasion
        else tr("{result}.", result=result)
    )
    # Almost any clause can come first, so the capital is added here and a clause needs only one message.
    return text[:1].upper() + text[1:]


def _and_also(first: str, second: str) -> str:
    return tr("{first}, and {second}", first=first, second=second)


def _name_with_phase(trait: Trait) -> str:
    phase = trait.when.phase
    return tr("{name} (phase {phase})", name=trait.name, phase=phase) if phase else trait.name


def _describe_each(traits: Iterable[Trait], names: NameSource, theirs: bool = False) -> list[str]:
    return [describe_trait(trait, theirs, names=names) for trait in traits if trait.effects.is_described]


def _describe_engraving(letter: str, engraving: Engraving, names: NameSource) -> str:
    kind, value = engraving.type and type_name(engraving.type, names), engraving.value
    if kind and value is not None:
        return tr("Every {letter} is {kind}, and worth {value}.", letter=letter, kind=kind, value=value)
    if kind:
        return tr("Every {letter} is {kind}.", letter=letter, kind=kind)
    return "" if value is None else tr("Every {letter} is worth {value}.", letter=letter, value=value)


def _describe_own_tile(tile: WordTile) -> str:
    """In a letter type, `tile` means the tile that has the rule."""
    if not tile.place:
        return tr("as {tile}", tile=tile.one())
    if tile.is_any:
        return tr("as a word's {place} tile", place=tile.place_name)
    return tr("as {tile} in a word's {place} place", tile=tile.one(), place=tile.place_name)
