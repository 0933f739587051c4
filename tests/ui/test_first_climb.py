"""The path from the first launch to the first boss, as someone who has read nothing."""

from gettext import NullTranslations
from random import Random

import pytest

from tests.campaign.newcomer import Newcomer, note_on_screen
from tests.campaign.test_first_climb import step_of, suggested
from tests.ui.test_everyone import misfits
from wizard_duel.messages import translating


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
