"""Plays practice through the window."""

from tests.practice.lists import make_list, wanted
from wizard_duel.practice.spelling_list import ListWord


def set_off(game):
    """From the title, with the first list."""
    from wizard_duel.ui.practice.start_screen import PracticeStartScreen

    for label in ("Practice", "Practise"):
        game.click(label)
    assert isinstance(game.view, PracticeStartScreen)
    game.view._voice.wait()
    game.click("Set off")
    return game.view.adventure


def steps(game, adventure, slips=()):
    """Yields before each answer or press. Each word of `slips` is first misspelled in that way."""
    screen, slips = game.view, dict(slips)
    while game.view is screen:
        yield screen._step.name
        if screen.takes_text:
            word = wanted(adventure)
            game.type(slips.pop(word, word))
        game.press("ENTER")
        game.wait(0.8, frame=0.2)


def finish(game, adventure):
    for _ in steps(game, adventure):
        pass


def practice(game):
    """A tour. The teacher's texts come from the content, which the check for translation allows."""
    content = game.app.content
    words = [ListWord(each, content.wizards["pip"].blurb) for each in ("gnash", "chomp", "snarl", "gobble")]
    game.click("Practice")
    yield "no lists"
    game.click("New list")
    yield "a new list"
    game.press("ESCAPE", "ESCAPE")
    make_list(game.app.profile, words, content.wizards["pip"].name, content.language.code)
    game.click("Practice")
    yield "lists"
    for label in ("Share", "Delete"):
        game.click(label)
        yield f"lists, {label}"
        game.press("ESCAPE")
    game.click("Practise")
    yield "before practice"
    game.click("Set off")
    for step in steps(game, game.view.adventure, {"snarl": "prowl", "gobble": "devour"}):
        yield f"practice, {step}"
    yield "after practice"
    game.click("Done")
    yield "treasures"
    game.press("ESCAPE")
    game.click("Results")
    for tab in ("By pupil", "By word"):
        game.click(tab)
        yield tab
        game.click(game.view.controls()[2].box)
        yield f"{tab}, one row"
