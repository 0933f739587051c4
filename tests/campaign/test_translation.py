"""No text of a run escapes gettext, and no save holds any that the game made."""

import pytest

from tests.pseudo_language import content_texts, escaped
from wizard_duel.campaign.saves.conversion import packed
from wizard_duel.campaign.saves.slot import SAVE
from wizard_duel.campaign.views import log_lines
from wizard_duel.cli.campaign import run_text


@pytest.mark.slow
def test_a_run_in_the_terminal_has_no_text_outside_messages(easily, step, pseudo_language):
    run = easily("campaign: {stops: {event: 60, shop: 30, rest: 30}}", seed=3, guided=True)
    lines = set()
    while run.climb.act == 0:
        lines.update(run_text.view_lines(run), run_text.party_lines(run))
        step(run)
    run.give_up()
    lines.update(list(run_text.ending_lines(run))[:-1], (text for _, text in log_lines(run)))
    allowed = content_texts(run.tower.content)
    assert {line: words for line in lines if (words := escaped(line, allowed))} == {}


@pytest.mark.slow
def test_a_save_is_the_same_in_every_language(easily, step, request):
    def saves():
        run = easily("campaign: {stops: {event: 60, shop: 30, rest: 30, rival: 60}}", seed=3)
        run.id = "same"
        while run.floor < 9:
            yield SAVE.encode(packed(run, "0" * 12))
            step(run)

    english = list(saves())
    request.getfixturevalue("pseudo_language")
    assert list(saves()) == english
