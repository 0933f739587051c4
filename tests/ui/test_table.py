"""What a person can read on the table: rules, relics, sparks, items, monsters and bosses."""

from itertools import combinations, product

import pytest

from wizard_duel.engine import events as ev
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import kept_replays, read_replay
from wizard_duel.ui.duel import layout
from wizard_duel.ui.toolkit.geometry import PAGE

SHIFT, CTRL = 1, 2
BREAD = {"a1": "B R E:FIRE A D S O N H T"}


@pytest.fixture
def game(staged_game):
    return staged_game


def events(view, kind):
    return [event for event in view.duel.events if isinstance(event, kind)]


def tip_at(game, box):
    game.draw()
    return next(tip for tip in reversed(game.app.canvas.tips) if tip.area.holds(box.centre))


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@pytest.mark.parametrize(("a", "b"), list(product((1, 2, 3), repeat=2)))
def test_cards_and_chants_keep_apart_and_on_the_page(a, b):
    seats = [f"a{n + 1}" for n in range(a)] + [f"b{n + 1}" for n in range(b)]
    places, round_box = layout.arrange(dict.fromkeys(seats, 1.5))
    boxes = [round_box, *(box for place in places.values() for box in (place.card, place.chant))]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(PAGE.holds(box[:2]) and PAGE.holds((box.right, box.bottom)) for box in boxes)


def test_the_health_that_a_word_would_take_is_the_engines(game):
    view = game.staged({"a1": "B:STORM R:STORM E:STORM A:STORM D:STORM S O N H T"})
    game.type("bread")
    loss, enemy = view.highlights.losses["b1"], view.duel.wizards["b1"]
    game.press("ENTER")
    assert loss == enemy.max_health - enemy.health > events(view, ev.WordCast)[0].hit


@pytest.mark.slow
def test_both_sides_rules_stay_in_view_beside_advice_and_hints(game):
    game.staged(BREAD, "collector", "caller")
    game.type("hot")
    game.press("ENTER")
    game.until_my_turn()
    game.press("F1")
    for rule in ("Kindling – ", "Thick Fur – ", "Sharp Ears – ", "HOT shattered", "a word "):
        assert game.shows(rule)


def test_what_a_word_would_fire_lights_up(game):
    view = game.staged(BREAD, "collector", "caller")

    def lit():
        return {key.name for key in view.highlights.firing if key.source in ("trait", "relic")}

    game.type("hot")
    assert lit() == {"test_grower", "Thick Fur"}
    game.press("DELETE")
    game.type("breads")
    assert lit() == {"test_grower", "test_long", "test_s", "test_purse", "Kindling", "Sharp Ears"}


def test_what_only_a_chant_would_fire_is_told_apart(game):
    view = game.staged(BREAD, "collector", "author")
    game.type("hot")
    names = {key.name for key in view.highlights.only_if_chanted}
    assert "Overheard" in names
    assert "test_grower" not in names


def test_relics_show_their_counters_and_the_purse_its_gold(game):
    view = game.staged(BREAD, "collector", "caller")
    game.type("bread")
    game.press("ENTER")
    game.until_my_turn()
    assert view.board.belongings["a"].relics["test_grower"].counters == {"edge": 1}
    assert [text for text, box in game.texts() if layout.GOLD.holds(box.centre)] == ["2"]


def test_the_last_moves_stay_on_the_table_at_instant_speed(game):
    game.app.change_settings(speed="instant")
    view = game.staged({**BREAD, "b1": "B R D"}, b="caller")
    game.type("bread")
    game.press("ENTER", modifiers=SHIFT)
    game.until_my_turn()
    game.wait(10)
    assert view.board.figures["a1"].chant is None
    assert game.shows("BREAD was shattered")
    assert game.shows("HOWL hit for 4")


def test_what_a_word_costs_its_speller_is_said_first_and_kept_on_the_table(game):
    view = game.staged(BREAD, b="caller")
    game.type("hot")
    assert game.shows("Thick Fur -50%")
    game.press("DELETE")
    game.type("shone")
    assert view.highlights.losses["a1"] == 2
    assert any(text.startswith("you lose 2 health") for text, _ in game.texts())
    game.press("ENTER")
    game.until_my_turn()
    assert "Lost 2 to Sharp Ears" in view.board.log.recent_news("a1")


def test_a_chant_allows_for_the_shield_that_will_come_first(game):
    view = game.staged({**BREAD, "b1": "Q Z X"}, b="shielder")
    game.type("north")
    assert game.shows("5 blocked")
    game.press("ENTER", modifiers=SHIFT)
    assert [hit.absorbed for hit in events(view, ev.Damaged) if hit.seat == "b1"] == [5]


def test_passing_asks_first(game):
    view = game.staged(BREAD)
    game.click("Swap")
    game.click("Keep playing")
    assert (game.view, events(view, ev.Swapped)) == (view, [])
    game.pass_turn()
    assert len(events(view, ev.Swapped)) == 1


def test_leaving_during_the_winning_blow_loses_nothing(game):
    view = game.duel("collector", "curser")
    while not view.duel.over:
        game.until_my_turn()
        game.play_best_word()
    assert view.playback.busy
    game.press("ESCAPE")
    game.click("Leave the duel")
    assert read_replay(kept_replays(Profile.default())[0]).backdrop == view.arena
    assert read_replay(kept_replays(Profile.default())[0]).events[-1] == ev.Ended("a")


@pytest.mark.slow
@pytest.mark.parametrize("by_mouse", [False, True])
def test_an_item_says_what_it_would_do_and_leaves_the_turn_and_the_word(game, by_mouse):
    view = game.staged(BREAD, "collector", "caller")
    game.type("bre")
    game.click("Tonic") if by_mouse else game.press("KEY_1", modifiers=CTRL)
    assert game.shows("7 damage to The Caller")
    game.press("ENTER")
    game.until_my_turn()
    assert (view.duel.turn, view.board.figures["b1"].health, view.spelling.line.word) == (1, 83, "BRE")
    assert "Tonic" not in [getattr(control, "label", "") for control in view.controls()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("word", "toggles", "spent", "shattered"),
    [
        ("hat", 0, 1, True),
        ("hat", 1, 0, False),
        ("hat", 2, 1, True),
        ("hot", 0, 0, True),
        ("hot", 1, 2, True),  # Some relics pay for each spark spent.
        ("bad", 0, 2, True),
    ],
)
def test_sparks_complete_a_shatter_unless_they_are_held(game, word, toggles, spent, shattered):
    view = game.staged(BREAD, "collector", "caller")
    game.click("Flint")
    game.press("ENTER")
    game.until_my_turn()
    game.type(word)
    game.press(*["S"] * toggles, modifiers=CTRL)
    assert len(view.highlights.sparked) == spent
    assert game.shows("Hold your sparks" if spent else "Spend your sparks")
    game.press("ENTER")
    (counter,) = events(view, ev.Countered)
    assert (len(counter.sparked), counter.shattered) == (spent, shattered)


def test_a_monster_shows_its_threat_what_comes_next_and_the_teeth_that_would_bite(game):
    view = game.staged({**BREAD, "b1": "B R Z"}, "collector", "caller")
    assert game.shows("4 damage")
    assert "with 2 of its letters" in tip_at(game, view.board.figures["b1"].place.chant).text
    assert game.shows("calls")
    tip = tip_at(game, view.board.figures["b1"].place.name)
    assert "After this threat – It deals 12 damage." in tip.text
    game.type("bread")
    assert [
        piece.tile.letter for piece in view.board.figures["b1"].bank if piece in view.highlights.glows
    ] == [
        "B",
        "R",
    ]


@pytest.mark.slow
def test_a_friend_is_not_drawn_until_it_is_summoned(game):
    game.staged(BREAD, "collector", "caller")
    assert not game.shows("The Curser")
    game.pass_turn()
    assert game.shows("The Curser")


def test_a_curse_shows_on_its_tiles_with_its_remedy_and_a_word_its_themes(game):
    view = game.staged(BREAD, "collector", "curser")
    assert game.shows("Weak spot: food")
    game.pass_turn()
    assert [piece.curse for piece in view.turn.bank].count("rot") == 2
    assert game.shows(f"Rot – {view.duel.setup.curses['rot'].text}")
    game.type("bread")
    game.draw()
    assert [tip.title for tip in game.app.canvas.tips if layout.STATUS.holds(tip.area.centre)] == [
        "Theme: food"
    ]


def test_against_a_team_the_chant_says_how_much_each_enemy_could_knock_out(game):
    banks = {"b1": "B U L L Y F I G U P", "b2": "Q U I C K L Y J I G", "b3": "D I M L Y F U N K P"}
    game.staged(BREAD | banks, b="pip@human,rook@human,jinx@human")
    game.type("bread")
    assert game.shows("Can lose letters · 3 shatter it: Pip Quickwick 1, Jinx 1")


def test_a_team_duel_shows_the_turns_to_come(game):
    from wizard_duel.ui.duel.painting.rounds import turns_to_come

    view = game.staged(BREAD, "cinder,rook", "pip@human,jinx@human")
    game.pass_turn()
    assert turns_to_come(view.board) == ["b1", "a2", "b2", "a1"]


def test_a_boss_is_introduced_speaks_and_changes_its_rules(game):
    view = game.duel("collector", "author")
    assert view.music == "music_duel", "the game has no such tune as the boss names"
    game.wait(1.2)
    assert view.board.introducing
    game.until(lambda: view.board.figures["b1"].speech)
    assert game.shows("Do sit down.")
    game.until_my_turn()
    assert not game.shows("Red Pen")
    while view.board.figures["b1"].phase == 1:
        game.play_best_word()
        game.until_my_turn()
    assert game.shows("Red Pen")


def test_an_entrance_can_be_skipped_and_the_log_keeps_it(game):
    view = game.duel("collector", "author")
    game.wait(0.5)
    game.press("SPACE")
    assert view.spelling
    assert view.board.introducing is None
    game.press("F2")
    assert game.shows("Do sit down.")
