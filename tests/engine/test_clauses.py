"""The clause that a condition or an effect gives to a rule's text. tests/text checks whole sentences."""

import pytest

from tests.engine.table import rule
from wizard_duel.engine.between_duels import TowerEffects, TowerRule
from wizard_duel.engine.language.wording import RuleContext


@pytest.mark.parametrize(
    ("when", "clause"),
    [
        ({"min_length": 5}, "of 5 or more letters"),
        ({"max_length": 4}, "of up to 4 letters"),
        ({"min_length": 4, "max_length": 4}, "of exactly 4 letters"),
        ({"min_length": 4, "max_length": 6}, "of 4 to 6 letters"),
        ({"min_vowels": 2}, "with 2 or more vowels"),
        ({"max_vowels": 0}, "with no vowels"),
        ({"max_vowels": 1}, "with at most 1 vowel"),
        ({"min_vowels": 2, "max_vowels": 2}, "with exactly 2 vowels"),
        ({"min_vowels": 1, "max_vowels": 2}, "with 1 to 2 vowels"),
        ({"holds": ["E"], "even_length": False}, "of odd length with E"),
        ({"length_is": "chant_letter"}, "that are as long as your chant"),
        ({"length_is": "charge"}, "with as many letters as there are charges"),
        ({"starts_with": ["A", "B", "C"]}, "that start with A, B or C"),
        ({"starts_with": ["A", "B", "C", "D"]}, "that start with A to D"),
        ({"starts_with": ["A", "B", "C", "E"]}, "that start with A, B, C or E"),
        ({"lacks": ["E", "S"]}, "with no E or S"),
        ({"in_list": ["animal", "food"]}, "from the animal or food theme"),
        ({"in_list": ["animal", "mine"]}, "on the animal or mine list"),
        ({"any": [{"max_length": 3}, {"holds": ["Z"]}]}, "of up to 3 letters or with Z"),
        ({"all": [{"holds": ["A"]}, {"holds": ["B", "C"]}]}, "with A and with B or C"),
        ({"not": {"starts_with": ["S"]}}, "that don't start with S"),
        ({"not": {"palindrome": True}}, "that read differently backwards"),
        ({"not": {"min_length": 4, "holds": ["S"]}}, "other than those of 4 or more letters with S"),
        ({"not": {"health_below": 50}}, "it is not so that you are below 50% health"),
        ({"min_length": 4, "health_below": 50}, "of 4 or more letters while you are below 50% health"),
        ({"at_least": {"knocked_out": 2}}, "that knock out at least 2 letters"),
        ({"at_least": {"vowel": 1}}, "with at least 1 vowel"),
        ({"at_most": {"spark": 0}}, "you have no sparks"),
        ({"at_most": {"hoop": 2}}, "you have at most 2 Hoop"),
        ({"tile": {"letters": list("AEIOU")}}, "with a vowel"),
        ({"tile": {"letters": ["S"]}}, "with any S tile"),
        ({"tile": {"typed": True, "min_value": 3}}, "with a coloured tile worth 3 or more"),
        ({"tile": {"types": ["FIRE", "NEUTRAL"]}}, "with any FIRE or plain tile"),
        ({"tile": {"place": 6}}, "that reach the sixth letter"),
        ({"tile": {"place": 1, "typed": False}}, "that start with a plain tile"),
        ({"tile": {"place": -1, "curse": "rot"}}, "that end with any rot tile"),
        ({"tile": {"place": -2, "types": ["NEUTRAL"]}}, "with a plain tile in second to last place"),
        ({"tile": {"place": -3, "min_value": 2}}, "with a tile worth 2 or more in third to last place"),
        ({"not": {"tile": {"letters": list("AEIOU")}}}, "with no vowels"),
        ({"not": {"tile": {"place": 6}}}, "that don't reach the sixth letter"),
        ({"not": {"tile": {"place": 1, "typed": True}}}, "that don't start with a coloured tile"),
        ({"not": {"tile": {"place": 2, "letters": ["S"]}}}, "without any S tile in second place"),
    ],
)
def test_a_conditions_clause(when, clause):
    condition = rule(when, {"power": 1}).when
    assert condition.describe(RuleContext(), after_words=condition.needs_word) == clause


@pytest.mark.parametrize(
    ("effects", "clause"),
    [
        ({"power": 1}, "add 1 power"),
        ({"power": -1}, "lose 1 power"),
        ({"multiply": 0}, "deal no damage"),
        ({"multiply": 0.25}, "deal a quarter of the damage"),
        ({"multiply": 0.5}, "deal half damage"),
        ({"multiply": 1.5}, "deal ×1.5 damage"),
        ({"freeze": 11}, "freeze 11 of the enemy's tiles"),
        ({"freeze": 12}, "freeze all the enemy's tiles"),
        ({"fire_again": 1}, "count every tile twice"),
        ({"give": {"fury": 2, "shield": -1}}, "give the enemy 2 fury and take 1 shield from the enemy"),
        ({"gain": {"charge": -1, "hoop": 2}}, "lose 1 charge and gain 2 Hoop"),
        ({"reset": ["charge"]}, "lose your charges"),
        ({"add_tile": {"letter": "S", "value": 0}}, "gain 1 S tile worth 0"),
        ({"add_tile": {"type": "FIRE", "count": 2}}, "gain 2 FIRE tiles"),
        ({"retype": {"to": "NEUTRAL", "count": 12}}, "change all your tiles to plain"),
        (
            {"revalue": {"by": -2, "whose": "enemy", "pick": "worst", "count": 2}},
            "make the enemy's 2 lowest tiles worth 2 less",
        ),
    ],
)
def test_an_effects_clause(effects, clause):
    assert list(rule({}, effects).effects.phrases().values()) == [clause]


@pytest.mark.parametrize(
    ("effects", "clause"),
    [
        ({"forbid": ["S", "T"]}, "enemies can't spell with S or T"),
        ({"copy_relic": "left"}, "this copies the relic to its left"),
        ({"copy_relic": "right"}, "this copies the relic to its right"),
        ({"attract": "food"}, "your tiles spell food words more often"),
    ],
)
def test_the_clause_of_a_change_to_the_rules(effects, clause):
    assert list(rule({"event": "always"}, effects).effects.phrases().values()) == [clause]


@pytest.mark.parametrize(
    ("tile", "of_tile", "counted"),
    [
        ({"place": -1}, False, "the last tile"),
        ({"letters": ["S"]}, False, "each S tile"),
        (None, True, "this tile"),
    ],
)
def test_a_clause_names_the_tiles_that_count_again(tile, of_tile, counted):
    trait = rule({"tile": tile}, {"fire_again": 2})
    context = RuleContext(when=trait.when, of_tile=of_tile)
    assert trait.effects.phrases(context) == {"fire_again": f"count {counted} 2 extra times"}


def test_a_clause_depends_on_whose_rule_it_is_and_a_spoken_line_has_none():
    effects = rule({}, {"poison": 2, "say": "Hiss."}).effects
    assert effects.phrases(RuleContext(theirs=True)) == {"poison": "gives you 2 poison"}
    assert (effects.is_described, rule({}, {"say": "Hiss."}).effects.is_described) == (True, False)


def test_the_clauses_of_a_rule_between_duels():
    effects = TowerEffects(gold=-5, upgrade="left", gain={"charge": 1})
    assert TowerRule(effects, "shop").phrases == [
        "lose 5 gold",
        "upgrade the relic to the left of this one",
        "gain 1 charge",
    ]
