"""Any key that changes what a rule does changes its text, and the text uses names in place of ids."""

from dataclasses import fields, replace

import pytest

from tests.engine.strategies import CONDITION_VALUES, EFFECT_VALUES
from tests.engine.table import CONTENT
from tests.pseudo_language import escaped
from wizard_duel import load_content
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.nouns import THEME_NOUNS
from wizard_duel.engine.language.tile_effects import AddTilesSpec
from wizard_duel.engine.language.tile_filters import BankTiles, WordTile
from wizard_duel.engine.language.traits import PartTrait
from wizard_duel.engine.references import references
from wizard_duel.engine.specs import Engraving, LetterType, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.lexicon import THEMES
from wizard_duel.text import descriptions as says

HEAL, HURT = Effects(heal=3), Condition(health_below=40)
PART = PartTrait(effects=HEAL)
FILTERS = {"letters": ("Q",), "types": ("FIRE",), "typed": True, "curse": "rot", "min_value": 3}
LOOKS = "name color symbol picture flavour"


def of_effect(key):
    return lambda value, names: says.describe_trait(Trait("", Effects(**{key: value})), names=names)


# How to describe it, a plain one, another value for each key, and the keys that change no rule.
SPECS = [
    (
        says.describe_trait,
        Trait("Knack", HEAL, per="letter", every=2),
        {"effects": Effects(heal=4), "when": HURT, "per": "vowel", "per_every": 2, "max_times": 2}
        | {"every": 3, "uses": 2, "lasts": "run"},
        LOOKS,
    ),
    (
        says.describe_threat,
        Threat(("HOWL",), 5),
        {"damage": 6, "effects": HEAL, "when": HURT, "quotes": True, "deadly": True},
        "words label",
    ),
    (
        says.describe_status,
        StatusSpec(),
        {"damage": 2, "fade": 2, "fades_at": "turn_start", "max_stacks": 3, "traits": (PART,)},
        f"{LOOKS} worth",
    ),
    (says.describe_curse, CurseSpec(), {"locks": True, "traits": (PART,), "text": "It itches."}, LOOKS),
    (
        says.describe_letter_type,
        LetterType(effects=HEAL, when=Condition("cast")),
        {"effects": Effects(heal=4), "when": HURT, "wild": True, "in_bank": True},
        LOOKS,
    ),
    (
        lambda tile, names: says.describe_letter_type(
            LetterType(effects=HEAL, when=Condition(tile=tile)), names=names
        ),
        WordTile(place=1),
        FILTERS | {"place": 2},
        "",
    ),
    (
        lambda tile, names: says.describe_trait(Trait("", HEAL, Condition(tile=tile), "tile"), names=names),
        WordTile(place=1),
        FILTERS | {"place": 2},
        "",
    ),
    (of_effect("destroy"), BankTiles(), FILTERS | {"count": 2, "whose": "enemy", "pick": "worst"}, ""),
    (of_effect("add_tile"), AddTilesSpec(), {"letter": "Q", "type": "FIRE", "value": 0, "count": 2}, ""),
    (
        lambda each, names: says.describe_rules(WizardSpec(9, engravings={"E": each}), names=names),
        Engraving(),
        {"type": "FIRE", "value": 0},
        "",
    ),
]


@pytest.mark.parametrize(("describe", "plain", "changes", "untold"), SPECS)
def test_every_key_of_a_spec_changes_its_text(describe, plain, changes, untold):
    assert {each.name for each in fields(plain)} - set(untold.split()) == set(changes)
    specs = [plain, *(replace(plain, **{key: value}) for key, value in changes.items())]
    texts = [describe(each, names=CONTENT) for each in specs]
    assert len(set(map(str, texts))) == len(texts)


def texts_of(when, effects, names):
    """Of each kind of owner that may have this rule."""
    makers = {
        says.describe_trait: lambda: Trait("", effects, when),
        says.describe_relic: lambda: RelicSpec("Pebble", (PartTrait(effects=effects, when=when),)),
        says.describe_status: lambda: StatusSpec(traits=(PartTrait(effects=effects, when=when),)),
        says.describe_curse: lambda: CurseSpec(traits=(PartTrait(effects=effects, when=when),)),
        says.describe_letter_type: lambda: LetterType(effects=effects, when=when),
        says.describe_threat: lambda: Threat(("HOWL",), 0, effects, when),
    }
    texts = {}
    for describe, make in makers.items():
        try:
            texts[describe] = describe(make(), names=names)
        except ValueError:
            continue
    assert texts
    return texts


def rules():
    for key, values in CONDITION_VALUES.items():
        yield from ((Condition(**{key: value}), HEAL) for value in values)
    for key, values in EFFECT_VALUES.items():
        event = "about_to_fall" if key == "revive_percent" else "word"
        when = Condition("always" if EFFECTS[key].stage == "rules" else event)
        yield from ((when, Effects(**{key: value})) for value in values if key != "say")


def test_every_condition_and_effect_is_told_by_every_kind_of_owner():
    plain = texts_of(Condition(), HEAL, CONTENT)
    for when, effects in rules():
        for describe, text in texts_of(when, effects, CONTENT).items():
            assert text != plain[describe] or (when, effects) == (Condition(), HEAL), (when, effects)
            assert not set(text) & set("{}_[]|"), text


def test_statuses_and_curses_go_by_their_names():
    names = replace(
        CONTENT,
        statuses={
            key: replace(each, name=f"S{at}x") for at, (key, each) in enumerate(CONTENT.statuses.items())
        },
        curses={key: replace(each, name=f"C{at}x") for at, (key, each) in enumerate(CONTENT.curses.items())},
    )
    tables, seen = {"status": names.statuses, "curse": names.curses}, 0
    for when, effects in rules():
        for _, kind, key in (*references(when), *references(effects)):
            if kind in tables:
                seen += 1
                assert all(tables[kind][key].name in text for text in texts_of(when, effects, names).values())
    assert seen > 10
    potion = PotionSpec("Brew", Effects(give={"poison": 2}))
    assert says.describe_potion(potion, names.statuses, names=names) == "You give the enemy 2 S0x."


def test_a_list_is_not_shown_as_an_id():
    listed = Trait("", HEAL, Condition(in_list=("week_3",)))
    assert says.describe_trait(listed, names=CONTENT) == "Your words on the week 3 list heal 3 health."


def test_only_the_shield_is_called_one():
    assert says.describe_status(StatusSpec("Marked", fade=0), names=CONTENT) == "It has no effect of its own."
    thin = replace(CONTENT.statuses["shield"], fade=2)
    names = replace(CONTENT, statuses={"shield": thin})
    assert (
        says.describe_status(thin, names=names)
        == "Damage uses this up before it takes health. 2 stacks fade after each turn."
    )


def test_a_threat_tells_its_condition_until_it_is_chanted():
    threat = Threat(("HOWL",), 5, when=HURT)
    assert (
        says.describe_threat(threat, names=CONTENT)
        == "It deals 5 damage. It uses this only while it is below 40% health."
    )
    assert says.describe_threat(threat, 7, names=CONTENT) == "It deals 7 damage."


@pytest.mark.parametrize(("every", "opening"), [(12, "Every twelfth time,"), (13, "Once every 13 times,")])
def test_rules_that_fire_rarely(every, opening):
    assert says.describe_trait(Trait("", HEAL, HURT, every=every), names=CONTENT).startswith(opening)


@pytest.mark.usefixtures("pseudo_language")
def test_every_condition_and_effect_is_worded_by_messages():
    names = {each.name for each in (*CONTENT.statuses.values(), *CONTENT.curses.values())} | {"Knack"}
    for when, effects in rules():
        enemys = says.describe_trait(Trait("", effects, when), True, names=CONTENT)
        for text in (enemys, *texts_of(when, effects, CONTENT).values()):
            assert escaped(text, names) == [], text


@pytest.mark.usefixtures("pseudo_language")
def test_every_bundled_rule_is_worded_by_messages():
    """The ids of themes and counters are not allowed, so each needs its noun in engine/language/nouns.py."""
    content = load_content()
    fighters = [*content.wizards.values(), *content.monsters.values(), *content.bosses.values()]
    texts = [
        *(
            text
            for each in fighters
            for theirs in (False, True)
            for _, text in says.describe_rules(each, theirs, names=content)
        ),
        *(says.describe_threat(threat, names=content) for each in fighters for threat in each.pattern),
        *(says.describe_relic(each, names=content) for each in content.campaign.relics.values()),
        *(
            says.describe_potion(each, content.statuses, names=content)
            for each in content.campaign.potions.values()
        ),
        *(says.describe_status(each, names=content) for each in content.statuses.values()),
        *(says.describe_letter_type(each, names=content) for each in content.letter_types.values()),
    ]
    names = {each.name for each in (*content.statuses.values(), *content.curses.values())}
    assert [text for text in texts if escaped(text, names)] == []
    assert THEME_NOUNS.keys() == set(THEMES)
