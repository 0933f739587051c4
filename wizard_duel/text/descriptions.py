"""What letter types, traits, relics and monsters do, in words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby

from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.fighter import SHIELD
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.moments import MOMENTS
from wizard_duel.engine.language.quantities import noun
from wizard_duel.engine.language.tile_filters import WordTile
from wizard_duel.engine.language.traits import MAX_TIMES
from wizard_duel.engine.specs import WEAK_SPOT, Engraving, LetterType, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.lexicon import THEMES
from wizard_duel.phrases import counted, listed, ordinal, sentence, with_article
from wizard_duel.text.naming import BUILT_IN, NameSource, spaced, with_names

_VOICES = re.compile(r"\[([^][|]*)\|([^][|]*)\]")
_THEME_LIST = re.compile(r"\b(words|casts|chants)((?: of [^:]*?)?) on the ([a-z, ]+?) list\b")
_ALL_WORDS = "[all words|all its words]"
_ANY_WORD = {
    "word": _ALL_WORDS,
    "enemy_word": "[when you are hit by a word|all your words]",
    "chant_lost": "when [your|its] chant is shattered",
    "chant_shattered": "when [you shatter|it shatters] a chant",
}
_FADING = {"turn_start": "Fades by {stacks} as a turn starts.", "turn_end": "Fades by {stacks} after a turn."}
_TIMES = {1: "once", 2: "twice"}


def describe_trait(trait: Trait, theirs: bool = False, *, names: NameSource = BUILT_IN) -> str:
    """`theirs` words it as an enemy's rule: "it" is its owner, and "you" the reader."""
    trait = with_names(trait, names)
    occasion, result = _describe_occasion(trait), _describe_result(trait)
    return _spoken(f"{occasion}: {result}" if occasion else result, theirs)


def describe_traits(
    traits: Iterable[Trait], after_name: str = " – ", theirs: bool = False, *, names: NameSource = BUILT_IN
) -> str:
    """A line for each, by name."""
    return "\n".join(
        f"{trait.name}{after_name}{describe_trait(trait, theirs, names=names)}" for trait in traits
    )


def without_phase(trait: Trait) -> Trait:
    """For describing a trait where its phase is shown beside it, or is the present one."""
    return replace(trait, when=replace(trait.when, phase=None)) if trait.when.phase else trait


def describe_letter_type(kind: LetterType, *, names: NameSource = BUILT_IN) -> str:
    kind = with_names(kind, names)
    sentences = ["Stands for any letter."] if kind.wild else []
    if kind.effects.given:
        when = replace(kind.when, tile=None)
        occasion = _describe_occasion(Trait("", kind.effects, when))
        occasions = [_describe_itself(kind.when.tile)] if kind.when.tile else []
        if when.given:
            occasions.append(f"in {occasion}" if when.has_word else f"{occasion} in the bank")
        effects = _describe_effects(kind.effects, tiles="it fires")
        sentences.append(_spoken(f"{', '.join(occasions)}: {effects}" if occasions else effects))
    return " ".join(sentences) or "No effect."


def describe_relic(relic: RelicSpec, *, names: NameSource = BUILT_IN) -> str:
    """Rules that share an occasion share a sentence."""
    sentences = []
    told = [with_names(each, names) for each in relic.traits if each.effects.phrases()]
    for occasion, rules in groupby(told, _describe_occasion):
        traits = list(rules)
        result = ", and ".join(map(_describe_result, traits))
        if all(map(_only_counts, traits)):
            occasion = occasion.removeprefix(f"{_ALL_WORDS} ")
        sentences.append(_spoken(f"{occasion}: {result}" if occasion else result))
    return " ".join(sentences)


def describe_potion(
    potion: PotionSpec, statuses: Mapping[str, StatusSpec], *, names: NameSource = BUILT_IN
) -> str:
    """With what the statuses that it gives do, since a player buys it before seeing them on the table."""
    notes = [
        f"{statuses[name].name} – {describe_status(statuses[name], theirs, names=names)}"
        for theirs, stacks in ((True, potion.effects.give), (False, potion.effects.take))
        for name in stacks or ()
        if statuses[name].traits
    ]
    return "\n".join([_spoken(_describe_effects(with_names(potion.effects, names))), *notes])


def describe_status(status: StatusSpec, theirs: bool = False, *, names: NameSource = BUILT_IN) -> str:
    sentences = ["Takes damage in place of health."] if status == names.statuses.get(SHIELD) else []
    if status.damage:
        sentences.append(f"Each stack costs {status.damage} health a turn.")
    sentences += _in_turn(status.traits, names, theirs)
    sentences = sentences or ["Has no effect of its own."]
    if status.fade:
        sentences.append(_FADING[status.fades_at].format(stacks=status.fade))
    if status.max_stacks < MAX_AMOUNT:
        sentences.append(f"Stacks up to {status.max_stacks}.")
    return " ".join(sentences)


def describe_curse(curse: CurseSpec, *, names: NameSource = BUILT_IN) -> str:
    sentences = ["The tile is unusable."] if curse.locks else []
    return curse.text or " ".join(sentences + _in_turn(curse.traits, names)) or "No effect."


def describe_threat(threat: Threat, damage: int | None = None, *, names: NameSource = BUILT_IN) -> str:
    """`damage` is what it would deal now. Without it, the text also says when the threat is chosen."""
    threat, amount = with_names(threat, names), threat.damage if damage is None else damage
    phrases = [f"{amount} damage"] * bool(amount) + threat.effects.phrases()
    if threat.effects.fire_again:
        phrases = [phrase.replace("{tiles}", "every tile fires") for phrase in phrases]
    sentences = [", and ".join(phrases) if len(phrases) < 3 else listed(phrases)] if phrases else ["nothing"]
    if damage is None and threat.when.given:
        sentences.append(f"only while {threat.when.describe(after_words=False)}")
    if damage is None and threat.quotes:
        sentences.append("it chants words that you have played")
    return " ".join(_spoken(each, theirs=True) for each in sentences)


def outline_threat(threat: Threat, damage: int | None = None) -> str:
    """For where there is no room to describe it."""
    damage = threat.damage if damage is None else damage
    return f"{damage} damage{', and more' * bool(threat.effects.phrases())}." if damage else "No damage."


def describe_rules(
    wizard: WizardSpec, theirs: bool = False, *, names: NameSource = BUILT_IN
) -> list[tuple[str, str]]:
    """All that sets a wizard or a monster apart, as names and sentences."""
    rules = [
        (_with_phase(trait), describe_trait(without_phase(trait), theirs, names=names))
        for trait in wizard.traits
        if trait.effects.phrases()
    ]
    if engraved := [text for pair in wizard.engravings.items() if (text := _describe_engraving(*pair))]:
        rules.append(("Engravings", " ".join(engraved)))
    if wizard.weak_to:
        text = f"words on the {spaced(wizard.weak_to)} list hurt [you|it] more"
        rules.append((WEAK_SPOT, _spoken(text, theirs)))
    if wizard.deal_from:
        text = f"[your|its] tiles spell words on the {spaced(wizard.deal_from)} list"
        rules.append(("Word list", _spoken(text, theirs)))
    return rules


def in_voice(text: str, theirs: bool = False) -> str:
    """Picks one side of each `[you|it]`."""
    return _VOICES.sub(r"\2" if theirs else r"\1", text)


def _with_phase(trait: Trait) -> str:
    return f"{trait.name} (phase {trait.when.phase})" if trait.when.phase else trait.name


def _in_turn(traits: Iterable[Trait], names: NameSource, theirs: bool = False) -> list[str]:
    return [describe_trait(trait, theirs, names=names) for trait in traits if trait.effects.phrases()]


def _describe_engraving(letter: str, engraving: Engraving) -> str:
    kind, value = engraving.type, engraving.value
    if kind and value is not None:
        return f"Every {letter} is {kind}, and worth {value}."
    if kind:
        return f"Every {letter} is {kind}."
    return "" if value is None else f"Every {letter} is worth {value}."


def _describe_itself(tile: WordTile) -> str:
    """In a letter type, `tile` means the tile that has the rule."""
    if not tile.place:
        return f"as {with_article(tile.noun())}"
    if tile.noun() == "tile":
        return f"as a word's {tile.place_name} tile"
    return f"as {with_article(tile.noun())} in a word's {tile.place_name} place"


def _spoken(text: str, theirs: bool = False) -> str:
    def theme_first(match: re.Match[str]) -> str:
        themes = set(re.split(r", | or ", match[3])) <= set(THEMES)
        return f"{match[3]} {match[1]}{match[2]}" if themes else match[0]

    return sentence(_THEME_LIST.sub(theme_first, in_voice(text, theirs)))


def _only_counts(trait: Trait) -> bool:
    return len(trait.effects.works("count")) == len(trait.effects.given)


def _describe_result(trait: Trait) -> str:
    effects, per = trait.effects, _describe_per(trait)
    spends = trait.per in effects.reset and len(effects.reset) == 1 < len(effects.given)
    if spends:
        effects = Effects(**{**effects.given, "reset": ()})
    text = _describe_effects(effects, trait.when, bool(per))
    if per:
        # After several effects, it would seem to belong to the last alone.
        text = f"{per}, {text}" if len(effects.phrases()) > 1 else f"{text} {per}"
    if per and trait.max_times < MAX_TIMES:
        text += f", counting at most {trait.max_times * trait.per_every}"
    if effects.gain and trait.lasts == "run":
        text += " (kept all run)"
    return f"{text}, then [lose|it loses] them" if spends else text


def _describe_effects(
    effects: Effects, when: Condition | None = None, scaled: bool = False, tiles: str = ""
) -> str:
    phrases = effects.phrases()
    if scaled and effects.multiply != 1:
        phrases[phrases.index(Effects(multiply=effects.multiply).phrases()[0])] = (
            f"{effects.multiply - 1:+g}× damage"
        )
    wanted = when and when.tile
    if not tiles:
        tiles = (
            "every tile fires" if not wanted else "that tile fires" if wanted.place else "those tiles fire"
        )
        if wanted and wanted.place and wanted.noun() == "tile":
            tiles = f"the {wanted.place_name} tile fires"
    return listed([phrase.replace("{tiles}", tiles) for phrase in phrases] or ["no effect"])


def _describe_per(trait: Trait) -> str:
    count, wanted = trait.per_every, trait.when.tile
    match trait.per:
        case "word":
            return ""
        case "held" | "tile":
            return "for each" if count == 1 else f"for every {count}"
        case "tile_value":
            whose = f"the {wanted.place_name} tile's" if wanted.place else "their"
            return f"for {'each point' if count == 1 else f'every {count} points'} of {whose} value"
    return f"for each {noun(trait.per)}" if count == 1 else f"for every {count} {noun(trait.per, count)}"


def _nth(number: int) -> str:
    if number <= 12:
        return ordinal(number)
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _describe_occasion(trait: Trait) -> str:
    when = trait.when
    moment, of_word, of_duel = MOMENTS[when.event].says, when.phrases(True), when.phrases(False)
    result_names_it = trait.per == "tile_value" or trait.effects.fire_again
    if result_names_it and when.tile and when.tile.noun() == "tile" and abs(when.tile.place) <= 3:
        of_word = [phrase for phrase in of_word if phrase != when.tile.describe()]  # Every word has one.
    if when.event == "health_crossed":
        moment, of_duel = f"when [you drop|it drops] below {when.health_below}% health", of_duel[1:]
    if not of_word:
        moment = _ANY_WORD.get(when.event, moment)
        if when.event == "enemy_word" and _only_counts(trait):
            moment = "[words that hit you|all your words]"
    text = " ".join(filter(None, [moment, *of_word, f"while {listed(of_duel)}" if of_duel else ""]))
    if trait.every > 1:
        nth = _nth(trait.every)
        plain = {"word": "word", "cast": "cast", "chant_landed": "chant", "turn_start": "turn"}.get(
            when.event
        )
        text = f"every {nth} {plain}" if plain and not (of_word or of_duel) else f"{text}, every {nth} time"
    if trait.every > 1 and trait.lasts == "run" and not trait.uses:
        text = f"{text} of a run"
    if trait.uses and text == _ALL_WORDS:
        first = "word" if trait.uses == 1 else counted(trait.uses, "word")
        return f"[your|its] first {first} of a {trait.lasts}"
    if trait.uses:
        text = f"{_TIMES.get(trait.uses) or counted(trait.uses, 'time')} a {trait.lasts}, {text}"
    return text
