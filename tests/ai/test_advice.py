from tests.engine.table import chant, table, trait, wizard
from wizard_duel.ai.advice import best_word, hint, wild_letters
from wizard_duel.seat.hints import describe_hint


def test_the_best_word_is_common_and_playable():
    duel = table("SYZYGY PA")
    best = best_word(duel, "b1")
    assert duel.lexicon.is_common(best.outcome.word)
    assert best.outcome.power == max(duel.preview(move).power for move in duel.moves())
    assert duel.preview(best.move) == best.outcome


def test_facing_a_chant_the_best_word_shatters_it():
    duel = table("THUNDER", "HUNT BLACK")
    chant(duel, "THUNDER")
    assert best_word(duel, "a1").outcome.shatters


def test_a_wild_offers_common_words_first_and_the_best_of_them_first():
    duel = table("?AT", a=wizard(trait({"starts_with": ("M",)}, power=5)))
    offered = wild_letters(duel, "b1", "?AT")
    common = [duel.lexicon.is_common(f"{letter}AT") for letter in offered]
    assert offered[0] == "M"
    assert common == sorted(common, reverse=True) != [True] * len(common)
    assert "X" not in offered


def test_a_wild_offers_no_sealed_letter():
    duel = table("?AT", b=wizard(trait({"event": "always"}, forbid=("C",))))
    assert {"B", "C"} & set(wild_letters(duel, "b1", "?AT")) == {"B"}


def facing(a1, b1="TOTOO", **spec):
    return table(a1, b1, b=wizard(bank_size=5, **spec))


def test_hints_start_from_the_theme_that_the_enemy_fears_and_end_with_the_word():
    found = hint(facing("TIGER", "TIGER", weak_to="animal"), "b1")
    hints = [describe_hint(found, step) for step in range(1, found.steps + 1)]
    assert (hints[0], hints[-1], len(set(hints))) == ("Cast a word of the theme animal", "Cast TIGER", 4)
