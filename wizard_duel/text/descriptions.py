"""Makes sentences of what letter types, traits, relics and monsters do.

Each condition and effect has its own clause, in engine/language. With `theirs`, a rule is worded as an
enemy's: "it" is the rule's owner, and "you" is the reader.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.between_duels import TOWER_MOMENTS, TowerRule
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.nouns import THEME_NOUNS, list_noun
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.wording import OWN_RULE, RuleContext, WordingBySide, clause
from wizard_duel.engine.rules import Rules
from wizard_duel.engine.specs import Engraving, LetterType, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.messages import Message, PluralMessage, join_and, tr, tr_plural
from wizard_duel.text.naming import NameSource, id_as_text, type_name, with_names
from wizard_duel.text.rule_clauses import capitalised, describe_rule, owner_does, sentence, words_that_meet

_FADING = {
    "turn_start": PluralMessage(
        "{count} stack fades as each turn starts.", "{count} stacks fade as each turn starts."
    ),
    "turn_end": PluralMessage("{count} stack fades after each turn.", "{count} stacks fade after each turn."),
}
_FADING_BEFORE_CHANT = PluralMessage(
    "{count} stack fades after each turn, before a chant can land.",
    "{count} stacks fade after each turn, before a chant can land.",
)
_THEIRS = RuleContext(theirs=True)
_WEAK_TO_THEME = WordingBySide(
    Message("{name} words deal ×{times:g} damage to you"),
    Message("{name} words deal ×{times:g} damage to it"),
)
_WEAK_TO_LIST = WordingBySide(
    Message("words on the {name} list deal ×{times:g} damage to you"),
    Message("words on the {name} list deal ×{times:g} damage to it"),
)
_DRAIN_LIMIT = WordingBySide(
    Message("One blow heals at most {amount}% of your full health."),
    Message("One blow heals at most {amount}% of its full health."),
)
_DEALT_FROM = WordingBySide(
    Message("your tiles spell words on the {name} list"), Message("its tiles spell words on the {name} list")
)


def describe_trait(trait: Trait, theirs: bool = False, *, names: NameSource, brief: bool = False) -> str:
    """`brief` leaves out the limit on draining, for a crowded panel."""
    rule = describe_rule(with_names(trait, names), RuleContext(theirs))
    return rule if brief else " ".join([rule, *_drain_limit([trait.effects], names, theirs)])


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
    sentences = [tr("It stands for any letter. A bank holds only one.")] if kind.wild else []
    if kind.effects.given:
        when = kind.when.without("tile")
        openings = [_describe_own_tile(kind.when.tile)] if kind.when.tile else []
        if kind.in_bank or not when.has_word:
            openings.append(tr("with this tile in your bank"))
        elif when.given:
            openings.append(tr("with this tile"))
        rule, context = Trait("", kind.effects, when), RuleContext(of_tile=True)
        sentences.append(
            describe_rule(rule, context, openings=openings)
            if when.given or kind.in_bank
            else sentence(owner_does(kind.effects.phrases(context).values(), context), openings)
        )
    return " ".join(sentences + _drain_limit([kind.effects], names)) or tr("It has no effect.")


def describe_relic(relic: RelicSpec, *, names: NameSource) -> str:
    sentences = _describe_each(relic.traits, names) + describe_tower_rules(relic.between_duels)
    sentences += [tr("Then this relic is used up.")] if relic.used_up else []
    sentences += [] if relic.sellable else [tr("This relic can't be sold.")]
    return " ".join(sentences)


def describe_tower_rules(rules: Iterable[TowerRule]) -> list[str]:
    return [_describe_tower_rule(rule) for rule in rules]


def describe_potion(potion: PotionSpec, statuses: Mapping[str, StatusSpec], *, names: NameSource) -> str:
    """With what the statuses that it gives do, since a player buys it before seeing them on the table."""
    notes = [
        f"{statuses[name].name} – {describe_status(statuses[name], theirs, names=names)}"
        for theirs, stacks in ((True, potion.effects.give), (False, potion.effects.take))
        for name in stacks or ()
        if statuses[name].traits
    ]
    does = owner_does(with_names(potion.effects, names).phrases().values(), OWN_RULE)
    return "\n".join([sentence(does), *notes])


def describe_status(status: StatusSpec, theirs: bool = False, *, names: NameSource) -> str:
    sentences = (
        [tr("Damage uses this up before it takes health.")] if status == names.statuses.get(SHIELD) else []
    )
    if status.damage:
        sentences.append(tr("Each stack costs {amount} health a turn.", amount=status.damage))
    sentences += _describe_each(status.traits, names, theirs)
    sentences = sentences or [tr("It has no effect of its own.")]
    changes_words = any(trait.when.event == "word" for trait in status.traits)
    if status.fade and status.fades_at == "turn_end" and changes_words:
        sentences.append(_FADING_BEFORE_CHANT(status.fade))
    elif status.fade:
        sentences.append(_FADING[status.fades_at](status.fade))
    if status.max_stacks < MAX_AMOUNT:
        sentences.append(
            tr_plural("The limit is {count} stack.", "The limit is {count} stacks.", status.max_stacks)
        )
    return " ".join(sentences)


def describe_curse(curse: CurseSpec, *, names: NameSource) -> str:
    sentences = [tr("The tile can't be used.")] if curse.locks else []
    return curse.text or " ".join(sentences + _describe_each(curse.traits, names)) or tr("It has no effect.")


def describe_threat(threat: Threat, damage: int | None = None, *, names: NameSource) -> str:
    """`damage` is what it would deal now. Without it, the text also says when the threat is chosen."""
    sentences = [sentence(threat_clause(threat, threat.damage if damage is None else damage, names=names))]
    if threat.deadly and damage != 0:
        sentences.append(tr("Only a shatter weakens this deadly threat."))
    if damage is None and threat.when.given:
        state = with_names(threat.when, names).about_duel(_THEIRS)
        sentences.append(tr("It uses this only while {state}.", state=state))
    if damage is None and threat.quotes:
        sentences.append(tr("It chants words that you have played."))
    return " ".join(sentences)


def threat_clause(threat: Threat, damage: int, *, names: NameSource) -> str:
    """What it does, to go inside a sentence: "it deals 5 damage and calls a friend"."""
    harm = [tr("deals {amount:,} damage", amount=damage)] if damage else []
    return owner_does([*harm, *with_names(threat.effects, names).phrases(_THEIRS).values()], _THEIRS)


def describe_letter_odds(odds: Mapping[str, float]) -> str:
    more = PluralMessage("{letters} turns up more often.", "{letters} turn up more often.")
    less = PluralMessage("{letters} turns up less often.", "{letters} turn up less often.")
    groups = (
        (more, [each for each in odds if odds[each] > 1]),
        (less, [each for each in odds if odds[each] < 1]),
    )
    return " ".join(
        says(len(letters), letters=join_and(sorted(letters))) for says, letters in groups if letters
    )


def guard_words(guard: Guard, *, names: NameSource) -> str:
    """The words that break it, as a label: "Words with no E"."""
    return capitalised(words_that_break(guard, names=names))


def words_that_break(guard: Guard, *, names: NameSource) -> str:
    return words_that_meet(with_names(guard.when, names), _THEIRS._replace(of_enemy_word=True))


def describe_guard(guard: Guard, strength: int | None = None, *, names: NameSource) -> str:
    """`strength` is what it has left."""
    if guard.when == Condition(chanted=True):
        breaks = tr("Any chant breaks it.")
    else:
        breaks = sentence(tr("{words} break it", words=words_that_break(guard, names=names)))
    others = tr_plural(
        "Other words need {count} hit.", "Other words need {count} hits.", strength or guard.strength
    )
    return f"{breaks} {others}"


def describe_guarding(rules: Rules) -> str:
    return tr(
        "Each guard keeps {share}% of its health safe. A cast breaks the first guard that it fits, and a "
        "chant the first two. A word that fits none deals {damage}% damage.",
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
    if wizard.weak_to:
        wording = _WEAK_TO_THEME if wizard.weak_to in THEME_NOUNS else _WEAK_TO_LIST
        name, times = list_noun(id_as_text(wizard.weak_to)), names.rules.weakness_multiply
        rules.append((tr("Weak Spot"), sentence(clause(wording, context, name=name, times=times))))
    if wizard.deal_from:
        rules.append(
            (tr("Word list"), sentence(clause(_DEALT_FROM, context, list_noun(id_as_text(wizard.deal_from)))))
        )
    return rules


def _describe_tower_rule(rule: TowerRule) -> str:
    if rule.at == "always":
        return " ".join(map(sentence, rule.phrases))
    text = sentence(owner_does(rule.phrases, OWN_RULE), [TOWER_MOMENTS[rule.at]()])
    if not rule.uses:
        return text
    limit = tr_plural("This happens only once.", "This happens only {count} times.", rule.uses)
    return f"{text} {limit}"


def _name_with_phase(trait: Trait) -> str:
    phase = trait.when.phase
    return tr("{name} (phase {phase})", name=trait.name, phase=phase) if phase else trait.name


def _describe_each(traits: Iterable[Trait], names: NameSource, theirs: bool = False) -> list[str]:
    described = [with_names(trait, names) for trait in traits if trait.effects.is_described]
    rules = [
        describe_rule(trait, RuleContext(theirs), before)
        for before, trait in zip([None, *described], described, strict=False)
    ]
    return rules + _drain_limit((trait.effects for trait in described), names, theirs)


def _drain_limit(effects: Iterable[Effects], names: NameSource, theirs: bool = False) -> list[str]:
    """A sentence if any of the effects drains and the rules limit that."""
    limit = names.rules.drain_limit_percent
    if limit < 100 and any(each.drain_percent for each in effects):
        return [clause(_DRAIN_LIMIT, RuleContext(theirs), limit)]
    return []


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
        return tr("if this is {tile}", tile=tile.one())
    if tile.is_any:
        return tr("if this tile is in {place} place", place=tile.place_name)
    return tr("if this is {tile} in {place} place", tile=tile.one(), place=tile.place_name)
