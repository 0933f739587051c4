from tests.engine.table import chant, stack, table, trait, wizard
from wizard_duel.ai.advice import best_word, hint, review, wild_letters
from wizard_duel.engine.moves import Move
from wizard_duel.seat.advice import describe_advice, describe_hint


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


def advice(duel, action, word=""):
    return describe_advice(review(duel, Move(action, word)))


def facing(a1, b1="TOTOO", **spec):
    return table(a1, b1, b=wizard(bank_size=5, **spec))


def test_a_safe_chant_is_praised_and_never_held_against_a_cast():
    assert advice(facing("FLAYING SE"), "chant", "FLAYING").startswith(("Well spelled", "FLAYING was nearly"))
    assert advice(facing("BLACK"), "chant", "BLACK") == "Well spelled: no common word beat BLACK."


def test_damage_that_a_new_phase_would_stop_makes_no_word_better():
    second_wind = trait({"event": "health_crossed", "health_below": 99, "phase": 1}, next_phase=True)
    duel = table("FLAYING SE", b=wizard(second_wind))
    outcome = duel.preview(Move("cast", "FAILS"))
    assert outcome.impact.damage > outcome.impact.landing == 2
    assert review(duel, Move("cast", "FAILS")).better is None


def test_a_cast_is_held_against_a_safe_chant_with_both_numbers():
    duel = facing("BLACK")
    cast, chanted = (duel.preview(Move(action, "BLACK")).impact.damage for action in ("cast", "chant"))
    expected = f"Chanting BLACK instead would have landed for at least {chanted}, against your {cast}."
    assert advice(duel, "cast", "BLACK") == expected


def test_a_chant_that_can_be_shattered_is_never_advised():
    assert review(facing("BLACK", "BLACK"), Move("cast", "BLACK")).best
    assert advice(facing("BLACK", "BLACK"), "chant", "LAB").endswith("; your chant can be shattered.")


def test_the_reason_is_the_weightiest_that_the_better_word_had():
    assert advice(facing("BLACK", health=12), "cast", "LAB") == "Casting BLACK would have been a knockout."
    duel = table("QUIZZED", "QUIZ MOBY")
    chant(duel, "QUIZZED")
    assert advice(duel, "cast", "MOB").startswith("Casting QUIZ would have shattered the chant, and dealt ")
    assert advice(facing("BLACK", "BLACK"), "swap").startswith("Casting BLACK would have dealt ")


def test_hints_start_from_the_theme_that_the_enemy_fears_and_end_with_the_word():
    found = hint(facing("TIGER", "TIGER", weak_to="animal"), "b1")
    hints = [describe_hint(found, step) for step in range(1, found.steps + 1)]
    assert (hints[0], hints[-1], len(set(hints))) == ("Cast a word of the theme animal", "Cast TIGER", 4)


def test_advice_names_another_target_and_never_faults_a_knockout():
    duel = table("BLACK", "BLACK", b=[wizard(health=6), wizard(name="Moth", health=12)])
    stack(duel, "b2", "BLACK")
    assert describe_advice(review(duel, Move("cast", "LAB", "b1"))) == "Well spelled: LAB is a knockout."
    duel.wizards["b1"].health = duel.wizards["b1"].max_health = 100
    told = describe_advice(review(duel, Move("cast", "LAB", "b1")))
    assert told == "Casting BLACK at Moth would have been a knockout."


def test_a_rare_word_that_beats_every_common_one_is_praised():
    assert review(facing("SYZYGY PA"), Move("chant", "SYZYGY")).best


def test_a_chant_that_can_be_shattered_is_called_a_gamble_even_when_nothing_is_better():
    duel = table("BLACK", "BLACK", b=wizard(bank_size=5), chant_multiplier=4.0)
    assert advice(duel, "chant", "BLACK") == "BLACK was a fair gamble, but open to a shatter."


def test_advice_admits_that_a_stronger_word_would_not_have_shattered():
    duel = table("TEN", "TEN BLACK", b=wizard(trait({"starts_with": ("B",)}, power=60)))
    chant(duel, "TEN")
    assert advice(duel, "cast", "NET").endswith(", but shattered nothing.")


def test_advice_counts_only_a_harmful_rule_as_avoided():
    def named_rules(**effects):
        rule = trait({"event": "enemy_word", "starts_with": ("C",)}, **effects)
        return review(table("CAT DOG", b=wizard(rule)), Move("cast", "CAT")).played.harmful_rules

    assert named_rules(damage=5) == ("Knack",)
    assert named_rules(multiply=2) == ()


def test_a_cast_that_wins_by_poison_is_not_faulted():
    duel = table("C:POISON AT DOGE", b=wizard(health=1000))
    duel.wizards["b1"].health = duel.preview(Move("cast", "CAT")).impact.landing + 1
    assert review(duel, Move("cast", "CAT")).better is None
