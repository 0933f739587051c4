"""Any key that changes what a rule does changes its text, and the text uses names in place of ids."""

from dataclasses import fields, replace

import pytest

from tests.engine.strategies import CONDITION_VALUES, EFFECT_VALUES
from tests.engine.table import CONTENT
from wizard_duel.engine.belongings import PotionSpec, RelicSpec
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.effect_context import EFFECTS
from wizard_duel.engine.language.tile_effects import AddTilesSpec
from wizard_duel.engine.language.tile_filters import BankTiles, WordTile
from wizard_duel.engine.language.traits import PartTrait
from wizard_duel.engine.references import references
from wizard_duel.engine.specs import Engraving, LetterType, WizardSpec
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.engine.threats import Threat
from wizard_duel.text import descriptions as says

HEAL, HURT = Effects(heal=3), Condition(health_below=40)
PART = PartTrait(effects=HEAL)
FILTERS = {"letters": ("Q",), "types": ("FIRE",), "typed": True, "curse": "rot", "min_value": 3}
LOOKS = "name color symbol picture flavour"


def of_effect(key):
    return lambda value: says.describe_trait(Trait("", Effects(**{key: value})))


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
        {"damage": 6, "effects": HEAL, "when": HURT, "quotes": True},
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
        LetterType(effects=HEAL),
        {"effects": Effects(heal=4), "when": HURT, "wild": True},
        LOOKS,
    ),
    (
        lambda tile: says.describe_letter_type(LetterType(effects=HEAL, when=Condition(tile=tile))),
        WordTile(place=1),
        FILTERS | {"place": 2},
        "",
    ),
    (
        lambda tile: says.describe_trait(Trait("", HEAL, Condition(tile=tile), "tile")),
        WordTile(place=1),
        FILTERS | {"place": 2},
        "",
    ),
    (of_effect("destroy"), BankTiles(), FILTERS | {"count": 2, "whose": "enemy", "pick": "worst"}, ""),
    (of_effect("add_tile"), AddTilesSpec(), {"letter": "Q", "type": "FIRE", "value": 0, "count": 2}, ""),
    (
        lambda each: says.describe_rules(WizardSpec(9, engravings={"E": each})),
        Engraving(),
        {"type": "FIRE", "value": 0},
        "",
    ),
]


@pytest.mark.parametrize(("describe", "plain", "changes", "untold"), SPECS)
def test_every_key_of_a_spec_changes_its_text(describe, plain, changes, untold):
    assert {each.name for each in fields(plain)} - set(untold.split()) == set(changes)
    texts = [describe(plain), *(describe(replace(plain, **{key: value})) for key, value in changes.items())]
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
        when = Condition("always" if EFFECTS[key].phase == "rules" else event)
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
    assert says.describe_potion(potion, names.statuses, names=names) == "Give the enemy 2 S0x."


def test_a_list_is_not_shown_as_an_id():
    listed = Trait("", HEAL, Condition(in_list=("week_3",)))
    assert says.describe_trait(listed) == "Words on the week 3 list: heal 3 health."


def test_only_the_shield_is_called_one():
    assert says.describe_status(StatusSpec("Marked", fade=0), names=CONTENT) == "Has no effect of its own."
    thin = replace(CONTENT.statuses["shield"], fade=2)
    names = replace(CONTENT, statuses={"shield": thin})
    assert (
        says.describe_status(thin, names=names) == "Takes damage in place of health. Fades by 2 after a turn."
    )


def test_a_threat_tells_its_condition_until_it_is_chanted():
    threat = Threat(("HOWL",), 5, when=HURT)
    assert says.describe_threat(threat) == "5 damage. Only while it is below 40% health."
    assert says.describe_threat(threat, 7) == "7 damage."


@pytest.mark.parametrize(("every", "nth"), [(13, "13th"), (21, "21st"), (22, "22nd"), (112, "112th")])
def test_large_ordinals(every, nth):
    assert says.describe_trait(Trait("", HEAL, every=every)).startswith(f"Every {nth} word")
