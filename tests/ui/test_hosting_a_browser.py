"""The window against a phone's browser, on the loopback address."""

import pytest
from playwright.sync_api import expect

from tests.hosting.browser import browser_guests
from wizard_duel.hosting import host


@pytest.mark.slow
def test_the_window_plays_a_phone_to_the_end(game, monkeypatch):
    monkeypatch.setattr(host, "DEFAULT_PORT", 0)
    game.click("Host a duel")
    record, lexicon = game.view.room.record, game.app.content.words.lexicon
    with browser_guests() as guests:
        ben = guests.open(f"http://127.0.0.1:{record.port}/")
        ben.introduce("Ben", "vesper")
        ben["input.code"].fill(record.code)
        ben.press("Join the duel")
        expect(ben[".waiting"]).to_contain_text("Waiting for the duel to begin")
        game.click("Duel!")
        screen = game.view
        while game.until_my_turn() or game.view is screen:
            game.play_best_word()
            if ben.wait_for_turn():
                ben.move(lexicon)
        headings = {game.view.heading, ben[".result h1"].text_content()}
        assert headings == {"Victory!", "Defeat"}
        guests.check_and_close()
    game.app.pop(9)
