import pytest
from hypothesis import given
from hypothesis import strategies as st

from wizard_duel.campaign.tutorial import Tutorial, has_tutorial
from wizard_duel.engine.events import ChantLanded, Countered, Dealt, Shielded
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.player.profile import Profile
from wizard_duel.translations import bundled_languages

# The three chants that the Professor tries, and the learner's.
CHANTS = {
    "en": ("THUNDER", "WHIRLPOOL", "BLIZZARD", "FLAMES"),
    "es": ("TORNADO", "REMOLINOS", "VENDAVAL", "LLAMAS"),
}
pytestmark = pytest.mark.parametrize("code", list(filter(has_tutorial, bundled_languages())))


def suggested(tutorial):
    return Move("chant" if tutorial.lesson.focus == "chant" else "cast", tutorial.lesson.word)


def take_turn(tutorial, move):
    events = tutorial.referee.submit(move)
    return events if tutorial.duel.over else events + tutorial.referee.poll(None)


def every_word(tutorial):
    return sorted(tutorial.duel.lexicon.accepted_from(tutorial.duel.actor.bank.letters))


def test_following_the_lessons_shows_everything_and_wins(code):
    tutorial, events, focuses = Tutorial(Profile.default(), code), [], []
    while not tutorial.duel.over:
        focuses.append(tutorial.lesson.focus)
        events += take_turn(tutorial, suggested(tutorial))
    assert focuses[:7] == ["cast", "bank", "enemy_chant", "enemy_chant", "enemy_chant", "chant", ""]
    assert len(focuses) <= 9
    assert tutorial.duel.winner == "a"
    assert any(isinstance(event, Shielded) for event in events)
    shattered, worn, sparked, own = CHANTS[code]
    counters = [each for each in events if isinstance(each, Countered)]
    assert [(each.word, len(each.strikes), len(each.sparked), each.shattered) for each in counters] == [
        (shattered, 4, 0, True),
        (worn, 2, 0, False),
        (sparked, 2, 2, True),
    ]
    landed = [(each.word, len(each.tiles)) for each in events if isinstance(each, ChantLanded)]
    assert landed == [(worn, 7), (own, 6)]


def test_the_events_include_each_lessons_new_tiles(code):
    tutorial = Tutorial(Profile.default(), code)
    seen = list(tutorial.duel.events)
    seen += take_turn(tutorial, suggested(tutorial))
    assert seen == list(tutorial.duel.events)
    assert seen[-1] == Dealt("b1", tuple(tutorial.duel.wizards["b1"].bank.tiles))


@pytest.mark.slow
@given(st.randoms(use_true_random=True))
def test_no_moves_can_strand_it_lose_it_or_end_it_early(code, luck):
    tutorial = Tutorial(Profile.default(), code)
    duel = tutorial.duel
    while not duel.over:
        action, number = luck.choice(["cast", "chant", "swap"]), tutorial.lesson_number
        if action == "swap":
            move = Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles if luck.random() < 0.5))
        else:
            move = Move(action, luck.choice(every_word(tutorial)))
        before = len(duel.events)
        try:
            tutorial.referee.submit(move)
        except IllegalMoveError as refusal:
            assert tutorial.lesson.word in str(refusal)
            assert len(duel.events) == before
            tutorial.referee.submit(suggested(tutorial))
        if not duel.over:
            tutorial.referee.poll(None)
        assert tutorial.lesson_number == min(number + 1, tutorial.lesson_count)
        assert not duel.over or number == tutorial.lesson_count
    assert duel.winner == "a"


@pytest.mark.slow
def test_the_strongest_words_leave_the_enemy_standing_for_the_last_lesson(code):
    tutorial = Tutorial(Profile.default(), code)
    while tutorial.lesson_number < tutorial.lesson_count:
        moves = [Move(suggested(tutorial).action, word) for word in every_word(tutorial)]
        if tutorial.lesson.focus == "enemy_chant":
            wanted = "shatters" if tutorial.duel.preview(suggested(tutorial)).shatters else "strikes"
            moves = [move for move in moves if getattr(tutorial.duel.preview(move), wanted)]
        take_turn(tutorial, max(moves, key=lambda move: tutorial.duel.preview(move).impact.damage))
    assert not tutorial.duel.over


@pytest.mark.slow
def test_passing_for_ever_does_not_lose(code):
    tutorial = Tutorial(Profile.default(), code)
    while tutorial.lesson_number < tutorial.lesson_count:
        take_turn(tutorial, suggested(tutorial))
    with pytest.raises(IllegalMoveError, match="These tiles will do"):
        while True:
            take_turn(tutorial, Move("swap"))
    while not tutorial.duel.over:
        take_turn(tutorial, Move("chant", min(every_word(tutorial), key=len)))
    assert tutorial.duel.winner == "a"
