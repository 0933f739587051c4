from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.strategies import seeds, setups
from tests.engine.table import CONTENT, chant, table, trait, wizard
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.specs import AiSpec

# Each sees every word, and has no whims.
SHARP = AiSpec("everyday", words_considered=1000, target_randomness=0, chant_chance=0, patience=0.8)
IMPATIENT = replace(SHARP, patience=0)
NO_ANSWER = "ZOO"
EVERY_ANSWER = "THUNDER"

presets = st.sampled_from(list(CONTENT.ai.values()))


def choices(duel, ai, count=60):
    """What `ai` plays in one position, under different luck."""
    return [choose_move(Duel(duel.state.copy(seed)), ai) for seed in range(count)]


def test_it_plays_the_strongest_word_not_the_longest():
    duel = table("QUIZ ET", max_sparks=0)
    assert "QUIET" in duel.words("everyday")
    assert choose_move(duel, IMPATIENT).word == "QUIZ"


def test_it_keeps_to_its_vocabulary_and_length():
    duel = table("THUNDERSAL")
    words = {move.word for move in choices(duel, AiSpec("basic", max_word_length=4, words_considered=1))}
    assert len(words) > 20
    assert words <= {word for word in duel.words("basic") if len(word) <= 4}


def test_the_more_words_it_considers_the_better_it_plays():
    duel = table("THUNDERSAL")
    power = [
        sum(duel.preview(move).power for move in choices(duel, replace(IMPATIENT, words_considered=count)))
        for count in (1, 5, 50)
    ]
    assert power[0] < power[1] < power[2]


def test_it_attacks_the_most_hurt_unless_randomness_spreads_its_attacks():
    duel = table(b=[wizard(health=60), wizard(health=300), wizard()])
    duel.wizards["b2"].health = 210
    assert {move.target for move in choices(duel, replace(SHARP, target_randomness=0.29))} == {"b2"}
    spread = Counter(move.target for move in choices(duel, replace(SHARP, target_randomness=1)))
    assert (len(spread), spread.most_common(1)[0][0]) == (3, "b2")


def test_it_chants_when_the_enemy_has_no_answer_and_casts_when_it_has():
    assert choose_move(table("THUNDER", NO_ANSWER), SHARP).action == "chant"
    assert choose_move(table("THUNDER", EVERY_ANSWER), SHARP).action == "cast"


def test_it_also_chants_on_a_whim():
    moves = choices(table("THUNDER", EVERY_ANSWER), replace(SHARP, chant_chance=0.3), 200)
    assert 40 <= sum(move.action == "chant" for move in moves) <= 80


def test_it_takes_a_knockout_at_once_whatever_its_whims():
    duel = table("BREAD", NO_ANSWER, b=wizard(health=10))
    duel.play(choose_move(duel, replace(SHARP, chant_chance=1)))
    assert duel.winner == "a"


def test_it_prefers_a_short_word_that_shatters_a_chant():
    duel = table("THUNDER", "HUNT BLACK")
    chant(duel, "THUNDER")
    assert duel.preview(choose_move(duel, IMPATIENT)).shatters


def test_it_spends_a_burning_tile():
    duel = table("BLACK E")
    assert choose_move(duel, IMPATIENT).word == "BLACK"
    duel.actor.bank.burning = frozenset({duel.actor.bank.tiles[-1].id})
    assert "E" in choose_move(duel, IMPATIENT).word


def test_it_swaps_only_when_every_word_is_worse():
    duel = table("TEA QXZ")
    assert choose_move(duel, IMPATIENT).action == "cast"
    duel.actor.bank.burning = burning = frozenset(tile.id for tile in duel.actor.bank.tiles[3:])
    move = choose_move(duel, IMPATIENT)
    assert move.action == "swap"
    assert burning <= set(move.tiles)


def test_it_will_not_spell_itself_to_death():
    assert choose_move(table(a=wizard(trait(self_damage=100))), IMPATIENT).action == "swap"


def test_knowing_no_word_it_swaps_all_but_a_wild():
    duel = table("QQQQ?")
    assert choose_move(duel, SHARP).tiles == tuple(tile.id for tile in duel.actor.bank.tiles[:4])


@pytest.mark.parametrize(
    "effects",
    [{"power": 20}, {"storm": 20}, {"shield": 20}, {"heal": 20}, {"poison": 6}, {"burn": 5}, {"freeze": 5}],
    ids=str,
)
def test_it_seeks_what_a_modded_trait_rewards(effects):
    duel = table("BREAD", a=wizard(trait({"max_length": 3}, **effects)), max_sparks=0)
    duel.actor.health = 50
    assert len(choose_move(duel, IMPATIENT).word) == 3


def test_it_avoids_what_an_enemys_trait_punishes():
    duel = table("BREAD", b=wizard(trait({"event": "enemy_word", "holds": ("B",)}, damage=20)))
    assert "B" not in choose_move(duel, IMPATIENT).word


def test_longest_casts_its_longest_word_whatever_it_faces():
    duel = table("THUNDER", "HUNT BLACK")
    chant(duel, "THUNDER")
    move = choose_move(duel, replace(SHARP, strategy="longest"))
    assert (move.action, len(move.word)) == ("cast", max(map(len, duel.words("everyday"))))


def test_looking_ahead_sees_that_held_letters_spell_no_answer():
    duel = table("THUNDER", "THNDR ZOO", ban=["NORTH", "THORN", "HORN", "TORN", "THRONG"])
    assert choose_move(duel, SHARP).action == "cast"
    assert choose_move(duel, replace(SHARP, look_ahead=3)).action == "chant"


@pytest.mark.slow
@given(setups, seeds, presets)
def test_every_preset_plays_legal_common_words_in_any_mod(setup, seed, ai):
    duel = Duel.start(setup, seed)
    while not duel.over:
        move = choose_move(duel, ai)
        assert move.action in ("swap", "use") or move.word in duel.words(ai.vocabulary)
        duel.play(move)


@pytest.mark.slow
@given(setups, seeds, presets)
def test_choosing_changes_nothing_and_does_not_peek(setup, seed, ai):
    """With the same table and the same dice of its own, other tiles to come make no difference."""
    duel = Duel.start(setup, seed)
    while not duel.over and duel.turn <= 6:
        before, move = repr(duel.state), choose_move(duel, ai)
        assert repr(duel.state) == before
        other_future = duel.copy()
        other_future.luck_for_choice = duel.luck_for_choice
        assert choose_move(other_future, ai) == move == choose_move(duel, ai)
        duel.play(move)


@pytest.mark.parametrize(("health", "uses_it"), [(20, False), (21, True)])
def test_it_never_uses_an_item_that_would_kill_it(health, uses_it):
    bomb = Trait("Bomb", Effects(damage=60, self_damage=20), Condition("use"), uses=1)
    duel = table(a=wizard(bomb))
    duel.actor.health = health
    assert (choose_move(duel, SHARP).action == "use") is uses_it
