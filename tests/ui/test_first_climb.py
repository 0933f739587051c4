"""The path from the first launch to the first boss, as someone who has read nothing."""

from gettext import NullTranslations
from random import Random

import pytest

from tests.campaign.newcomer import Newcomer, note_on_screen
from tests.campaign.test_first_climb import climb_to, step_of, suggested
from tests.ui.climber import meet, new_run, show
from tests.ui.test_everyone import misfits
from wizard_duel.engine.moves import Move
from wizard_duel.messages import translating
from wizard_duel.player.announcements import News
from wizard_duel.ui.duel import layout
from wizard_duel.ui.toolkit.tooltip import place


def walk(game, seed=0):
    """Yields each screen's name and its lesson, and then makes a move on it."""
    luck = Random(seed)
    yield "title", None
    game.click("Play")
    yield "first climb", None
    game.click(game.view.controls()[0].box)
    run = game.view.controller.run
    while True:
        game.until_my_turn()
        game.wait(2)
        where = f"floor {run.floor}, {run.phase}"
        if not run.duel:
            yield where, note_on_screen(run)
            number = run.offered().index(
                luck.choice([each for each in run.choices() if each.kind != "leave"] or run.choices())
            )
            if run.phase == "map":
                game.click(game.view.choices()[number].box)
            else:
                game.view.choose(number)
            game.wait(1)
            continue
        step = step_of(run)
        # The move is read from the command that a terminal would be given.
        with translating(NullTranslations()):
            move = suggested(run)
        where += f", turn {run.duel.actor.turns + 1}"
        yield where, step
        game.type(move.word or step.word)
        game.wait(1)
        yield f"{where}, spelled", step
        if run.floor == 12:
            return
        game.click(next(each.box for each in game.view.controls() if _action_of(each) == move.action))
        game.wait(0.1)


def _action_of(control):
    return getattr(control, "kind", None) or (control.command and control.command.name.lower())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_each_screen_fits_and_brings_at_most_two_terms_which_it_explains(launch, monkeypatch, seed):
    game, reader = launch(), Newcomer()
    game.app.change_settings(speed="instant", large_text=bool(seed), easy_font=bool(seed))
    game.resize(960, 540)
    for where, note in walk(game, seed):
        reader.read(where, [text for text, _ in game.texts()], note)
        if note or "duel" not in where:
            reader.faults += [f"{where}: {each}" for each in misfits(game, monkeypatch)]
    assert not reader.faults, "\n".join(reader.faults)
    assert reader.known >= {"threat", "teeth", "spark", "relic", "theme", "curse", "boss"}


@pytest.mark.slow
def test_each_screen_fits_in_spanish(game, monkeypatch):
    assert game.app.use_languages("es", "es")
    game.app.change_settings(speed="instant")
    game.resize(960, 540)
    found = [f"{where}: {each}" for where, _ in walk(game) for each in misfits(game, monkeypatch)]
    assert not found, "\n".join(found)


def test_a_newcomer_can_skip_the_lessons(game):
    game.click("Play")
    assert game.shows("Your first climb is guided")
    game.click("Skip the lessons")
    game.click("New run")
    assert not game.view.controller.run.in_lessons


def tips_of(game):
    game.draw()
    return game.app.canvas.tips


def test_the_first_fight_shows_no_theme_and_hints_at_no_chant(game):
    *_, run = climb_to("en", 1)
    show(game, run)
    game.until_my_turn()
    game.click("Hint")
    assert game.shows("Cast a word that starts with C")
    game.type("CAT")
    assert game.view.spelling.themes
    assert not [tip for tip in tips_of(game) if tip.title.startswith("Theme")]


def test_a_boss_with_many_rules_still_shows_its_hit_and_the_words_meaning(game):
    game.app.change_settings(speed="instant")
    *_, run = climb_to("en", 12)
    boss = run.duel.wizards["b1"]
    boss.health = boss.max_health // 2 + 1
    run.play(suggested(run))
    assert boss.phase
    run.duel.stack_bank("b1", [(letter, "NEUTRAL") for letter in "CAB"])
    run.duel.play(Move("swap"))
    run.duel.play(Move("cast", word := "CAB"))
    show(game, run)
    game.until_my_turn()
    assert game.shows(f"{word} hit for")
    on_its_side = [tip for tip in tips_of(game) if layout.RULES["b"].holds(tip.area.centre) and tip.more]
    assert [tip for tip in on_its_side if tip.more().startswith(word)]


def test_a_win_says_what_each_achievement_was_for_and_still_praises_a_best_word(game):
    *_, run = climb_to("en", 1)
    while run.duel:
        run.play(suggested(run))
    controller, earned = show(game, run).controller, next(iter(game.app.content.achievements.values()))
    controller.add_news([News("achievement", earned.name), News("best_word", "PLANET", 12)])
    controller.move_on()
    game.wait(2)
    assert game.shows("New best word: PLANET")
    assert f"{earned.name} – {earned.text}" in [tip.text for tip in tips_of(game)]


@pytest.mark.slow
@pytest.mark.parametrize("event", ["", "owl"])
def test_a_tooltip_covers_no_other_choice_on_the_map_or_in_an_event(game, event):
    run = new_run(game)
    screen = show(game, meet(run, event) if event else run)
    game.draw()
    boxes = [each.box for each in screen.choices()[: len(run.offered())]]
    for box in boxes:
        _, note = place(box, 306, 150, tuple(game.app.canvas.protected))
        assert not [each for each in boxes if note.overlap(each)]
