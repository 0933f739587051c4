"""Terms have meanings with the rules' own numbers, and are found in text."""

from dataclasses import replace

from wizard_duel.text.glossary import Glossary


def used(content, text):
    return [term.id for term in Glossary(content).used_in(text)]


def test_terms_are_found_in_their_order_and_in_any_form(content):
    assert used(content, "Sparks help when you shattered a chant.") == ["spark", "shatter", "chant"]
    assert used(content, "×2 damage for each SWORD tile") == ["multiplier", "type:ATK+"]


def test_a_spelled_word_or_a_longer_word_is_no_term(content):
    assert used(content, "SPARK hit the castle of a merchant.") == []


def test_a_meaning_has_the_numbers_of_the_rules_in_use(content):
    changed = replace(content, rules=replace(content.rules, chant_multiplier=4))
    assert "×4 damage" in Glossary(changed).terms["chant"].meaning


def test_a_chants_meaning_says_when_it_is_judged(content):
    assert "judge it as it lands" in Glossary(content).terms["chant"].meaning
