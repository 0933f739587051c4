"""Random keys and clicks in duels with unruly mods. Whatever is pressed, the duel goes on to its end."""

from random import Random

import pytest

UNRULY = """
letter_types:
  CHAOS: {color: "#000000", effects: {steal: 3, burn: 2, freeze: 2, poison: 1, self_damage: 1, storm: 1}}
wizards:
  cinder: {name: "魔法使い Жаба مرحبا", bank_size: 5, letter_weights: {WILD: 1, CHAOS: 2, FROST: 1}}
  vesper:
    letter_weights: {THIEF: 1, FIRE: 1}
    traits:
      - {name: Seal, when: {event: always}, effects: {forbid: [E, A], must_chant: true}}
      - {name: Spite, when: {event: enemy_word}, effects: {steal: 1, freeze: 1, echo_percent: 50}}
"""
KEYS = ["ENTER", "SPACE", "TAB", "LEFT", "RIGHT", "BACKSPACE", "DELETE", "F1", "F3"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "sides", [("cinder", "vesper"), ("cinder,vesper,jinx", "vesper@human,cinder,isolde")]
)
def test_no_input_strands_or_crashes_a_duel(launch, write_mod, sides):
    write_mod(UNRULY)
    game, rng = launch(), Random(1)
    view = game.duel(*sides)

    def somewhere():
        return game.in_window((rng.uniform(0, 1280), rng.uniform(0, 655)))

    def play_a_word():
        if view.spelling:
            game.press("DELETE")
            game.type(game.hint().word)
            game.press("ENTER", modifiers=rng.choice([0, 1]))

    actions = [
        play_a_word,
        lambda: game.app.mouse.on_mouse_press(*somewhere(), rng.choice([1, 4]), 0),
        lambda: game.app.mouse.on_mouse_drag(*somewhere(), 0, 0, 1, 0),
        lambda: game.app.mouse.on_mouse_release(*somewhere(), 1, 0),
        lambda: game.press(rng.choice(KEYS), modifiers=rng.choice([0, 1, 2])),
        lambda: game.type(rng.choice("etaoinsrl123")),
        lambda: game.wait(rng.choice([0.1, 1])),
        game.draw,
    ]
    for _ in range(5000):
        if view.duel.over:
            break
        rng.choice(actions)()
    assert view.duel.over
