from tests.engine.table import cast, chant, pass_until, table, trait, wizard
from wizard_duel.campaign.journal import Journal


def best_of(duel):
    journal = Journal()
    journal.add_duel(1, duel)
    return journal.best_word, journal.best_hit


def test_the_best_hit_is_what_a_chant_landed_for():
    duel = table("FLAMES", "TOWNY")
    chant(duel, "FLAMES")
    assert best_of(duel) == ("", 0)
    pass_until(duel, "a1")
    assert best_of(duel) == ("FLAMES", 100 - duel.wizards["b1"].health)


def test_the_best_hit_leaves_out_what_a_new_phase_stopped():
    second_wind = trait({"event": "health_crossed", "health_below": 99, "phase": 1}, next_phase=True)
    duel = table("FLAMES", "TOWNY", b=wizard(second_wind))
    spell, *_ = cast(duel, "FLAMES")
    assert spell.hit > 2
    assert best_of(duel) == ("FLAMES", 2)
